"""Finds the columns that hold nothing but the signs of the numbers beside them.

A dash more often stands for no value, or between the two ends of a range or a score.
"""

from collections.abc import Iterator

from ..model import Cell, Grid
from ..text.kinds import kind_of

_MINUS = frozenset("-–−－")
_SIGNS = _MINUS | {"+"}
_CELLS = _SIGNS | {""}
# A heading of the column's own lies within so many rows of the top.
_HEAD_ROWS = 6


def sign_columns(grid: Grid) -> dict[int, int]:
    """For each such column, the side on which its numbers stand: 1 for right, -1 for left."""
    candidates = (
        column
        for column, texts in enumerate(grid.column_texts)
        if _CELLS.issuperset(texts[_HEAD_ROWS:]) and not _MINUS.isdisjoint(texts)
    )
    return {column: side for column in candidates if (side := _side_of_numbers(grid, column))}


def with_signs(cells: list[Cell], columns: dict[int, int]) -> list[Cell]:
    """A row's filled cells, with each sign written before its number."""
    signed = list(cells)
    for sign in cells:
        if sign.column in columns and sign.text in _SIGNS:
            at, side = signed.index(sign), columns[sign.column]
            if 0 <= at + side < len(signed) and _is_amount(number := signed[at + side]):
                first = min(at, at + side)
                left, right = signed[first : first + 2]
                whole = left.merged(right, sign.text + number.text)
                signed[first : first + 2] = [whole._replace(style=number.style)]
    return signed


def _side_of_numbers(grid: Grid, column: int) -> int:
    slots = [grid.cell(row, column) for row in range(grid.height)]
    headings = [cell for cell in slots if cell.text not in _CELLS]
    if any(cell.columns == 1 for cell in headings):
        return 0
    heading = min(headings, key=lambda cell: cell.columns, default=None)
    first, last = (heading.column, heading.column_end) if heading else (column, grid.width - 1)
    reaches = {1: range(column + 1, last + 1), -1: range(column - 1, first - 1, -1)}
    rows = [cell for cell in slots if cell.text in _CELLS]
    numbered = {
        side: [sign for sign in rows if any(map(_is_amount, _beside(grid, sign.row, reach)))]
        for side, reach in reaches.items()
    }
    if bool(numbered[1]) == bool(numbered[-1]):
        return 0
    side = 1 if numbered[1] else -1
    signs = [cell.text for cell in numbered[side]]
    if sum(map(bool, signs)) < sum(bool(cell.text) for cell in rows):
        return 0
    return side if "−" in signs or not _MINUS.issuperset(signs) else 0


def _beside(grid: Grid, row: int, reach: range) -> Iterator[Cell]:
    """The nearest cell, and the next too if that one may be a currency sign."""
    for column in reach[:2]:
        yield (cell := grid.cell(row, column))
        if any(map(str.isalnum, cell.text)):
            return


def _is_amount(cell: Cell) -> bool:
    return kind_of(cell.text) in ("number", "year") and cell.text[0] not in _SIGNS
