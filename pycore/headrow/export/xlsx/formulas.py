"""Totals as formulas: only exact ones, so that recalculating never changes what the page said."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from itertools import groupby

from ...understand.totals.misses import exact_sums
from ..flat import Sheet

Place = tuple[int, int]  # a column of the sheet, and a row of its body
Cells = frozenset[Place]

# Excel's limit. With the longest addresses this is still short of its 8,192 characters.
_MOST_ARGUMENTS = 255


def formulas_of(sheet: Sheet, address: Callable[[int, int], str]) -> dict[Place, str]:
    """The sheet has its table's rows. The formulas are without their "="."""
    (table,) = sheet.tables
    places = {column.name: at for at, column in enumerate(sheet.columns)}
    sums: dict[Place, tuple[Cells, Cells]] = {}
    for at, column, (columns, added, deducted), *_ in exact_sums(table):
        across = [places[part.name] for part in columns]
        sums[places[column.name], at] = (
            frozenset((part, row) for part in across for row in added),
            frozenset((part, row) for part in across for row in deducted),
        )
    subtotals = _by_first_cell({place: cells for place, (cells, less) in sums.items() if not less})
    formulas = {}
    for place, (plus, minus) in sums.items():
        terms = [_ranges(_with_subtotals(place, plus, subtotals), address), _ranges(minus, address)]
        if sum(map(len, terms)) <= _MOST_ARGUMENTS:
            signed = zip(("", "-"), terms, strict=True)
            formulas[place] = "".join(f"{sign}SUM({','.join(of)})" for sign, of in signed if of)
    return formulas


def _by_first_cell(sums: Mapping[Place, Cells]) -> dict[Place, list[tuple[Place, Cells]]]:
    """The larger ones first."""
    found: dict[Place, list[tuple[Place, Cells]]] = {}
    for place, cells in sorted(sums.items(), key=lambda each: -len(each[1])):
        found.setdefault(min(cells), []).append((place, cells))
    return found


def _with_subtotals(
    total: Place, cells: Cells, sums: Mapping[Place, list[tuple[Place, Cells]]]
) -> set[Place]:
    """A grand total adds the subtotals, so that a row inserted in a section reaches it."""
    left = set(cells)
    for cell in sorted(cells):
        for subtotal, parts in sums.get(cell, ()):
            is_in_line = subtotal[0] == total[0] or subtotal[1] == total[1]
            if is_in_line and parts < cells and parts <= left and subtotal not in left:
                left -= parts
                left.add(subtotal)
                break
    return left


def _ranges(cells: Iterable[Place], address: Callable[[int, int], str]) -> list[str]:
    return [
        address(*first) if first == last else f"{address(*first)}:{address(*last)}"
        for first, last in _runs(sorted(cells))
    ]


def _runs(cells: list[Place]) -> Iterator[tuple[Place, Place]]:
    """The cells lie in one row or in one column."""
    for _, run in groupby(enumerate(cells), key=lambda each: sum(each[1]) - each[0]):
        members = [cell for _, cell in run]
        yield members[0], members[-1]
