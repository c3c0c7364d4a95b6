"""Joins a row that only continues a record to the row where that record began."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from ..model import Column, Marks, Table
from ..text.joining import joint
from .columns import taken
from .matching import Match
from .schema import Join

_SEPARATORS: dict[Join, str] = {"space": " ", "direct": "", "line": "\n"}


def _separator(first: str, second: str, rule: Join) -> str:
    """No rule takes away the line break before a list item or between two numbers."""
    usual = joint(first, second)
    return usual if rule == "auto" or usual == "\n" else _SEPARATORS[rule]


def join_rows(table: Table, match: Match) -> tuple[Table, dict[int, list[int]]]:
    """The table without its continuing rows, and the grid rows of each record that had some."""
    groups = _records(table, match)
    if len(groups) == len(table.rows):
        return table, {}
    joins = {at: rule.join for at, rule in match.rules.items()}
    columns = [_joined(table, c, groups, joins.get(at)) for at, c in enumerate(table.columns)]
    sources = [[table.rows[at].source for at in group] for group in groups]
    return (
        replace(table, columns=columns, rows=[table.rows[group[0]] for group in groups]),
        {rows[0]: rows for rows in sources if len(rows) > 1},
    )


def _records(table: Table, match: Match) -> list[list[int]]:
    """The positions of each record's rows.

    A row continues a record when it has no identifier and no parent, has text in a column with a
    joining rule, and whatever else it holds falls in cells that the record left empty.
    """
    joinable = {at for at, rule in match.rules.items() if rule.join}
    identifiers = {at for at, rule in match.rules.items() if rule.name in match.type.identifier}
    if not joinable or not identifiers:
        return [[at] for at in range(len(table.rows))]
    starting = identifiers | {at for at, r in match.rules.items() if r.fill_down and not r.join}
    groups: list[list[int]] = []
    held: set[int] = set()
    for at, row in enumerate(table.rows):
        texts = table.grid.rows[row.source].texts
        own = {place for place, column in enumerate(table.columns) if texts[column.source]}
        spanned = table.grid.spanned.get(row.source, {})
        above = table.rows[at - 1]
        if (
            groups
            and row.role == above.role == "data"
            and row.section_rows == above.section_rows
            and not any(table.columns[place].source in spanned for place in identifiers)
            and own & joinable
            and not own & (starting | (held - joinable))
        ):
            groups[-1].append(at)
            held |= own
        else:
            groups.append([at])
            held = {place for place, column in enumerate(table.columns) if column.texts[at]}
    return groups


def _joined(
    table: Table, column: Column, groups: Sequence[Sequence[int]], rule: Join | None
) -> Column:
    """A cell without a joining rule has at most one fragment, which keeps its value."""
    fragments = [_fragments(table, column, group) for group in groups]
    first = taken(column, [positions[0] for positions in fragments])
    texts, values, marks = list(first.texts), list(first.values), dict(first.marks)
    looks = list(first.looks)
    for to, positions in enumerate(fragments):
        if rule and len(positions) > 1:
            texts[to] = values[to] = _join_all([column.texts[at] for at in positions], rule)
            looks[to] = None
            if marked := [column.marks[at] for at in positions if at in column.marks]:
                marks[to] = _merged_marks(marked, column.marks.get(positions[0]))
    return first._replace(texts=texts, values=values, looks=looks, marks=marks)


def _fragments(table: Table, column: Column, group: Sequence[int]) -> Sequence[int]:
    """The positions that hold some of a record's cell. A merged cell counts once."""
    first, *rest = group
    own = [at for at in rest if table.grid.rows[table.rows[at].source].texts[column.source]]
    return [first, *own] if column.texts[first] or not own else own


def _join_all(fragments: Sequence[str], rule: Join) -> str:
    rest = (_separator(first, second, rule) + second for first, second in pairwise(fragments))
    return "".join((*fragments[:1], *rest))


def _merged_marks(marks: Sequence[Marks], first: Marks | None) -> Marks:
    return Marks(
        notes=tuple(dict.fromkeys(note for each in marks for note in each.notes)),
        links=tuple(dict.fromkeys(link for each in marks for link in each.links)),
        struck=first.struck if first else (),
        cues=tuple(dict.fromkeys(cue for each in marks for cue in each.cues)),
        comments=tuple(dict.fromkeys(comment for each in marks for comment in each.comments)),
    )
