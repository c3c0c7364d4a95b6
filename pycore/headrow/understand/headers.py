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
# A typed report shows with dashes how far a group reaches.
_BETWEEN_DASHES = re.compile(r"<?[-=_]{2,}([^-=_](?:.*[^-=_])?)[-=_]{2,}>?")
# A name comes this often within one run of names at most, and a run has no more columns.
_RECURRING = 12
_WIDEST_RUN = 60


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
        _spread_groups(upper, lower, is_printed=grid.context.markup.kind == "pdf")
    groups = {cell for level in levels for cell in _grouping_cells(level)}
    return [_path(stack, groups, unit_rows) for stack in zip(*levels, strict=True)]


def _spread_groups(upper: list[Cell], lower: Sequence[Cell], *, is_printed: bool) -> None:
    """Widen group headings that stand over only some of their columns.

    The evidence is that the same run of headings stands under each of them.
    """
    names = [cell.text for cell in lower]
    places: dict[str, list[int]] = {}
    for at, name in enumerate(names):
        places.setdefault(name, []).append(at)
    done = 1
    for start, *again in places.values():
        for end in again[:_RECURRING] if start >= done else ():
            groups = _groups_over_runs(upper, names, start, end - start)
            if groups and not _is_out_of_step(groups, upper, names, is_printed):
                for group in groups:
                    done = group.column_end + 1
                    upper[group.column : done] = [group] * group.columns
                break


def _is_out_of_step(
    groups: Sequence[Cell], upper: Sequence[Cell], names: Sequence[str], is_printed: bool
) -> bool:
    """Where the names go on past the runs, as in "All, Men, All, Men, All", they may start later.

    Then a heading must stand over the start of its run, or in print over the middle.
    """
    first, after = groups[0], groups[-1].column_end + 1
    if first.column == 1 and names[0] == names[first.column_end]:
        return True  # the rows' names again, before each group
    if after == len(names) or names[after] != names[first.column] or upper[after].text:
        return False
    over = [bool(cell.text) for cell in upper[first.column : first.column_end + 1]]
    return not over[0] and not (is_printed and over == over[::-1])


def _groups_over_runs(
    upper: Sequence[Cell], names: Sequence[str], start: int, width: int
) -> list[Cell]:
    """Widened, if each copy of a run of names has exactly one heading above it."""
    run, groups, is_first = names[start : start + width], [], True
    for left in range(start, len(names), width) if 1 < width <= _WIDEST_RUN and all(run) else ():
        if names[left : left + width] != run:
            break
        over = {cell for cell in upper[left : left + width] if cell.text}
        if len(over) != 1:
            return []
        (cell,) = over
        if cell.column < left or cell.column_end >= left + width or cell.text in run:
            return []
        is_first = is_first and cell.column == cell.column_end == left
        groups.append(cell._replace(column=left, columns=width))
    # One word over the same column of each run is the first line of that column's name.
    is_named = is_first or len({cell.text for cell in groups}) == len(groups)
    return groups if is_named and len(groups) > 1 else []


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
    return tuple(_without_reach(one_line(level)) for level in levels)


def _without_reach(name: str) -> str:
    return found[1].strip() if (found := _BETWEEN_DASHES.fullmatch(name)) else name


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
