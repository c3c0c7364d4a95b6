"""Joins `$`, `%` and `)` that stand in cells of their own to their numbers."""

import re
from collections.abc import Sequence
from itertools import pairwise

from ..model import Cell

_CURRENCIES = ["$", "€", "£", "¥", "₩", "₹", "US$", "C$", "Cdn$", "A$", "HK$", "NT$", "R$", "S$"]
PREFIXES = frozenset(["(", "RMB", *_CURRENCIES, *(f"{sign}(" for sign in _CURRENCIES)])
SUFFIXES = frozenset([")", "%", ")%", "%)", ") %", "% )", "％", "€", "："])
AFFIXES = PREFIXES | SUFFIXES
_AMOUNT = re.compile(r"\D{0,5}[\d.,'\s]*\d[\s)%]*|[-–—−]+")


def glue_affixes(rows: Sequence[list[Cell]]) -> list[list[Cell]]:
    """Each row's filled cells, left to right, with every affix made part of its number's cell."""
    separate = _columns_of_their_own(rows)
    separate |= {(column - 1, column) for column in _columns_before_amounts(rows)}
    return [_glued(cells, separate) for cells in rows]


def _columns_before_amounts(rows: Sequence[list[Cell]]) -> set[int]:
    """`€` may stand on either side. With no digits before it in any row, it leads an amount."""
    signs = {cell.column for cells in rows for cell in cells if cell.text in PREFIXES & SUFFIXES}
    return signs - {
        right.column
        for cells in (rows if signs else ())
        for left, right in pairwise(cells)
        if left.column_end + 1 == right.column and any(map(str.isdecimal, left.text))
    }


def _columns_of_their_own(rows: Sequence[list[Cell]]) -> set[tuple[int, int]]:
    """Neighbouring columns that both hold real content in some row.

    A column of units or currencies under its own heading is data, though it may hold only `%`.
    """
    return {
        (left.column_end, right.column)
        for cells in rows
        for left, right in pairwise(cells)
        if AFFIXES.isdisjoint((left.text, right.text))
    }


def _glued(cells: list[Cell], separate: set[tuple[int, int]]) -> list[Cell]:
    glued: list[Cell] = []
    for cell in cells:
        if glued and _belong_together(glued[-1], cell, separate):
            glued[-1] = _joined(glued[-1], cell)
        else:
            glued.append(cell)
    return glued


def _belong_together(left: Cell, right: Cell, separate: set[tuple[int, int]]) -> bool:
    if left.rows != right.rows or left.row != right.row:
        return False
    if right.text == "：":  # a long label may push it into the next column
        return left.column == 0 and left.column_end + 1 == right.column
    if right.text.startswith(")") and right.text in SUFFIXES:
        return left.text.count("(") > left.text.count(")")
    if (left.column_end, right.column) in separate:
        return False
    if left.text in PREFIXES:
        return bool(_AMOUNT.fullmatch(right.text))
    adjacent = left.column_end + 1 == right.column
    return adjacent and right.text in SUFFIXES and bool(_AMOUNT.fullmatch(left.text))


def _joined(left: Cell, right: Cell) -> Cell:
    number = right if left.text in PREFIXES else left
    text = left.text + right.text
    merged = left.merged(right, text)
    struck = ((0, len(text)),) if number.marks.struck else ()
    return merged._replace(style=number.style, marks=merged.marks._replace(struck=struck))
