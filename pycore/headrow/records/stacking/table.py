"""The Table that a stack is shown and written as."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import accumulate

from ...model import (
    PLAIN,
    BodyRow,
    Column,
    ColumnOverrides,
    Grid,
    Message,
    Overrides,
    PlacedNote,
    Row,
    Table,
    Verdict,
)
from ...naming import free_names
from ...understand.table import IN_COLUMN
from ..aligning import Aligned
from ..columns import NO_SOURCE, added_column, text_column
from ..data_sets import combined, field_columns, in_table
from ..parts import Member, Part, StackedTable
from .columns import StackColumn

_HEADER = Verdict("header", Message("rowOfStack", "It names the columns of the stacked tables."))
_UNTITLED = "Stacked tables"

Shares = Mapping[int, Column]  # of one column of the stack, by the number of each table that has it


def stacked_table(
    parts: Sequence[Part],
    matching: Sequence[StackColumn],
    shares: Sequence[Shares],
    overrides: Overrides,
) -> StackedTable:
    """Its grid has one row of names and then every table's body. Added columns are not in it."""
    tables = [part.table for part in parts]
    starts = accumulate((len(table.rows) for table in tables), initial=1)
    members = [
        Member(part, start, _sources(part.table, number, matching))
        for number, (part, start) in enumerate(zip(parts, starts, strict=False))
    ]
    whole = combined([Aligned(part, _laid_out(part, n, shares)) for n, part in enumerate(parts)])
    own = [_own(whole.columns[at], at, each, members) for at, each in enumerate(shares)]
    titles = [table.title or "".join(table.context.headings[-1:]) for table in tables]
    leading = [_for_each_row("Source", [table.context.source for table in tables], tables)]
    if len(set(titles)) > 1:
        leading.append(_for_each_row("Table", titles, tables))
    columns = _named(leading, own, [*whole.columns[len(own) :], *field_columns(parts)], overrides)
    labels = {column.id for column in columns[: len(leading)] if column.added}
    labels.update(range(min(table.row_header_columns for table in tables)))
    doubts = (IN_COLUMN.about(one.name, one.doubt.message) for one in columns if one.doubt)
    grid = _grid(own, whole)
    table = replace(
        whole,
        source_grid=grid,
        grid=grid,
        mended_grid=grid,
        overrides=overrides,
        verdicts=[_HEADER, *(table.verdicts[row.source] for table in tables for row in table.rows)],
        columns=columns,
        rows=list(map(_under_the_header, whole.rows)),
        title=(len(set(titles)) == 1 and titles[0]) or _UNTITLED,
        notes=[note for member in members for note in _notes(member)],
        row_header_columns=sum(column.id in labels for column in columns),
        warnings=[*_warnings(tables), *whole.warnings, *doubts],
        scale="; ".join(dict.fromkeys(table.scale for table in tables if table.scale)),
        unscaled=list(dict.fromkeys(name for table in tables for name in table.unscaled)),
    )
    return StackedTable(**vars(table), members=members)


def _sources(table: Table, number: int, matching: Sequence[StackColumn]) -> dict[str, int]:
    held = ((source, places) for source, (_, places) in enumerate(matching) if number in places)
    return {table.columns[places[number]].name: source for source, places in held}


def _laid_out(part: Part, number: int, shares: Sequence[Shares]) -> list[Column]:
    absent = text_column(NO_SOURCE, (), [""] * len(part.table.rows))
    return [each.get(number, absent) for each in shares]


def _own(column: Column, source: int, shares: Shares, members: Sequence[Member]) -> Column:
    number, first = next(iter(shares.items()))
    table, sources = members[number].part.table, members[number].sources
    moved = {one.source: sources[one.name] for one in table.columns} if first.sums else {}
    return column._replace(
        source=source,
        part="",
        path=first.path,
        name=first.name,
        reason=first.reason if column.type == "text" else column.reason,
        half=first.half,
        offer=None,
        sums=tuple(moved[at] for at in first.sums if moved.keys() >= set(first.sums)),
    )


def _for_each_row(name: str, texts: Sequence[str], tables: Sequence[Table]) -> Column:
    pairs = zip(texts, tables, strict=True)
    return added_column(name, [text or None for text, table in pairs for _ in table.rows])


def _named(
    leading: Sequence[Column],
    own: Sequence[Column],
    trailing: Sequence[Column],
    overrides: Overrides,
) -> list[Column]:
    """Programs rely on the leading names, so a column of the tables that has one gives way."""
    kept = []
    for at, column in enumerate([*leading, *own, *trailing]):
        if column.added:
            column = column._replace(source=NO_SOURCE - at)  # for corrections to tell them apart
        chosen = overrides.columns.get(column.id, ColumnOverrides())
        if chosen.name:
            column = column._replace(name=chosen.name, path=(chosen.name,))
        if not chosen.omit:
            kept.append(column)
    names = free_names(column.name for column in kept)
    return [column._replace(name=name) for column, name in zip(kept, names, strict=True)]


def _grid(own: Sequence[Column], whole: Table) -> Grid:
    styles = (PLAIN,) * len(own)
    texts = zip(*((column.name, *column.texts) for column in own), strict=True)
    return Grid([Row(at, row, styles) for at, row in enumerate(texts)], context=whole.context)


def _under_the_header(row: BodyRow) -> BodyRow:
    return row._replace(
        source=row.source + 1,
        parents=tuple(at + 1 for at in row.parents),
        covers=[at + 1 for at in row.covers],
    )


def _notes(member: Member) -> Iterator[PlacedNote]:
    """A note on a whole table says which, since its mark may mean something else in the next."""
    table = member.part.table
    rows = member.rows if table.notes else {}
    columns = {column.source: member.sources[column.name] for column in table.columns}
    for note, row, column in table.notes:
        if row in rows:
            yield PlacedNote(note, rows[row], None if column is None else columns.get(column))
        else:
            yield PlacedNote(note._replace(text=f"{table.context.source}: {note.text}"))


def _warnings(tables: Sequence[Table]) -> Iterator[Message]:
    """A doubt about a column is said once, of the stack."""
    for table in tables:
        yield from (in_table(table, one) for one in table.warnings if one.key != IN_COLUMN.key)
