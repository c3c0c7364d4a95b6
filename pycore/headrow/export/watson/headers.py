"""The headers of each column and each row, from outermost to innermost."""

import re
from collections.abc import Iterable, Mapping, Sequence

from ...model import Column, Table
from ...text.kinds import kind_of
from ...understand.headers import one_line
from .cells import Placed

Links = Mapping[int, Sequence[Placed]]  # by grid column, or by grid row

# The dots that lead the eye to a figure, and the colon after a label.
_TRAILER = re.compile(r"(?<![\s.…])(?:\s*+[:：]|(?:\s*+[.…]){2,}+|\s*+…)$")


def column_links(table: Table, cells: Sequence[Placed], labels: Sequence[int]) -> Links:
    first_body_row = table.rows[0].source if table.rows else table.grid.height
    levels: dict[int, dict[int, Placed]] = {}
    for placed in cells:
        cell = placed.cell
        if placed.kind == "colHeader" and cell.row < first_body_row:
            over = dict.fromkeys(range(cell.column, cell.column_end + 1), placed)
            levels.setdefault(cell.row, {}).update(over)
    groups = [_nearest_on_left(level) for level in levels.values()]
    links = {}
    for column in table.columns:
        stack = [level[column.source] for level in levels.values() if column.source in level]
        named = [p for level in groups if (p := level.get(column.source)) and _heads(p, column)]
        # Without a header of its own, a client could not tell the column from its neighbour.
        has_own = column.source in labels or any(len(placed.columns) == 1 for placed in named)
        links[column.source] = named if has_own else _distinct([*named, *stack[-1:]])
    return links


def _nearest_on_left(level: Mapping[int, Placed]) -> dict[int, Placed]:
    """A group's heading may be typed over its first column instead of being merged."""
    nearest = {}
    latest = None
    for column, placed in level.items():
        latest = placed if placed.cell.text else latest
        if latest:
            nearest[column] = latest
    return nearest


def _heads(placed: Placed, column: Column) -> bool:
    cell = placed.cell
    return cell.column_end >= column.source or one_line(cell.text) in column.path[:-1]


def row_links(table: Table, cells: Sequence[Placed]) -> Links:
    """Sections, then the rows that it is indented under, then its own labels."""
    in_row: dict[int, list[Placed]] = {}
    for placed in cells:
        if placed.kind == "rowHeader":
            for at in range(placed.cell.row, placed.cell.row_end + 1):
                in_row.setdefault(at, []).append(placed)
    links = {}
    for row in table.rows:
        own = sorted(in_row.get(row.source, ()), key=lambda placed: placed.cell.column)
        above = [placed for at in row.section_rows for placed in in_row.get(at, ())]
        above += [placed for at in row.parents for placed in in_row.get(at, ())[:1]]
        named = [placed for placed in own if placed.cell.text]
        has_own = any(len(placed.rows) == 1 for placed in named)
        named = [placed for placed in above if placed.cell.text] + named
        links[row.source] = _distinct(named if has_own else [*named, *own[-1:]])
    return links


def _distinct(headers: Iterable[Placed]) -> list[Placed]:
    return list({placed.id: placed for placed in headers}.values())


def headers_over(links: Links, first: int, count: int) -> list[Placed]:
    """Those of every row or column that a merged cell covers, level by level."""
    stacks = [links.get(at, ()) for at in range(first, first + count)]
    depth = max(map(len, stacks))
    return _distinct(
        stack[level] for level in range(depth) for stack in stacks if level < len(stack)
    )


def normalized_texts(headers: Iterable[Placed]) -> dict[str, str]:
    """By id. Years are numbered as they first appear, so that tables of different years agree."""
    years: dict[str, str] = {}
    texts = {}
    for placed in headers:
        text = _TRAILER.sub("", one_line(placed.cell.text))
        if kind_of(text) == "year":
            text = years.setdefault(text, f"Year {len(years) + 1}")
        texts[placed.id] = text
    return texts


def chosen_names(table: Table, links: Links) -> dict[str, str]:
    """The user's name for a column, by the id of the header that is that column's alone."""
    return {
        innermost.id: chosen.name
        for id, chosen in table.overrides.columns.items()
        if isinstance(id, int)
        for innermost in links.get(id, ())[-1:]
        if chosen.name and len(innermost.columns) == 1
    }
