"""Each column's header path and name."""

import re
from collections.abc import Iterable, Sequence
from itertools import groupby, pairwise

from ..model import Cell, Grid
from ..naming import Names

_CJK = "\u3040-\u30ff\u3400-\u9fff"
# Left to be compiled on first use: its ranges are slow to compile, and few headings need it.
_SEAMLESS_BREAK = rf"(?<=[{_CJK}])\n(?=[{_CJK}])|(?<=\w[-/])\n"
_DRAWN_RULE = re.compile(r"[-=_]{2,}")


def one_line(text: str) -> str:
    """A heading's line breaks only make it fit its cell."""
    return re.sub(_SEAMLESS_BREAK, "", text).replace("\n", " ") if "\n" in text else text


def header_paths(
    grid: Grid, header_rows: Sequence[int], unit_rows: Sequence[int]
) -> list[tuple[str, ...]]:
    """One path for each column of the grid. `unit_rows` are those with a unit for each column."""
    rows = sorted([*header_rows, *unit_rows])
    if not rows:
        return [()] * grid.width
    levels = [[grid.cell(row, column) for column in range(grid.width)] for row in rows]
    for upper, lower in reversed(list(pairwise(levels))):
        _spread_groups(upper, lower)
    groups = {cell for level in levels for cell in _grouping_cells(level)}
    return [_path(stack, groups, unit_rows) for stack in zip(*levels, strict=True)]


def _spread_groups(upper: list[Cell], lower: Sequence[Cell]) -> None:
    """Widen group headings that were typed in their first column instead of being merged.

    The evidence is that the same run of headings stands under each of them.
    """
    starts = [at for at, cell in enumerate(upper) if cell.text and at > 0]
    if len(starts) < 2:
        return
    blocks = [range(start, end) for start, end in pairwise([*starts, len(upper)])]
    runs = {tuple(lower[at].text for at in block) for block in blocks}
    if len(runs) == 1 and all(runs.pop()):
        for block in blocks:
            group = upper[block.start]._replace(columns=len(block))
            upper[block.start : block.stop] = [group] * len(block)


def _grouping_cells(level: Sequence[Cell]) -> Iterable[Cell]:
    """Headings that stand over several columns, merged or written out in each."""
    for left, right in pairwise(level):
        if left.text == right.text:
            yield from (left, right)


def _path(stack: Sequence[Cell], groups: set[Cell], unit_rows: Sequence[int]) -> tuple[str, ...]:
    cells = [next(same) for text, same in groupby(stack, lambda cell: cell.text) if text]
    if len(cells) > 1 and _DRAWN_RULE.fullmatch(cells[-1].text):
        cells.pop()
    levels = [cell.text for cell in cells[:1]]
    for upper, lower in pairwise(cells):
        # Without header markup, a heading over one column is a line of a phrase, not a level.
        if upper in groups or upper.style.header or lower.row in unit_rows:
            levels.append(lower.text)
        else:
            levels[-1] += "\n" + lower.text
    return tuple(map(one_line, levels))


def unique_names(wanted: Sequence[str]) -> list[str]:
    """Names that differ even ignoring case, as Excel and SQL need. A blank one gets its number."""
    names = [name or f"Column {number}" for number, name in enumerate(wanted, 1)]
    # Every name is reserved, so that a repeat never takes the one that a later column has.
    numbered = Names(taken=names)
    first = {name.casefold(): at for at, name in reversed(list(enumerate(names)))}
    return [
        name if first[name.casefold()] == at else numbered.claim(name)
        for at, name in enumerate(names)
    ]
