"""Columns that are kept in a table of their own, so that the others can scroll past them.

Two tables of one height side by side may as well be two teams' line-ups, so the page must call one
of them frozen.
"""

import re

from ... import limits
from ...model import Grid, Row
from .parts import names_of, whole_context
from .stacking import is_only_header

_FROZEN = re.compile(
    r" (?:frozen|freeze|locked|pinned|(?:fixed|sticky) (?:left|right|columns?|cols?)"
    r"|(?:left|right) (?:body |head |foot )?(?:wrapper|liner)|fixed (?:body|header) wrapper) "
)


def joined_across(first: Grid, second: Grid) -> Grid | None:
    named = [len(_FROZEN.findall(names_of(grid))) for grid in (first, second)]
    # A name on a wrapper around both says nothing about either.
    if named[0] == named[1] or first.height != second.height:
        return None
    pairs = zip(first.rows, second.rows, strict=True)
    if any(one.group != other.group for one, other in pairs):
        return None
    if is_only_header(first) != is_only_header(second):
        return None
    frozen, main = (first, second) if named[0] > named[1] else (second, first)
    is_right = " right " in names_of(frozen)
    context = whole_context(first, second, main)
    if rows := _overlaid(frozen, main, main.width - frozen.width if is_right else 0):
        return Grid(rows, main.spans, context)
    if first.height * (first.width + second.width) > limits.CELLS:
        return None
    left, right = (main, frozen) if is_right else (frozen, main)
    return left.beside(right).with_context(context)


def _overlaid(copy: Grid, main: Grid, start: int) -> list[Row]:
    """The rows of `main`, if `copy` only lies over some of its columns; either may be blank."""
    if copy.width > main.width:
        return []
    rows = []
    for at, (over, row) in enumerate(zip(copy.rows, main.rows, strict=True)):
        texts, marks = list(row.texts), dict(row.marks)
        for column, text in enumerate(over.texts, start):
            if text and text != texts[column]:
                if texts[column] or main.cell(at, column)[:2] != (at, column):
                    return []
                texts[column] = text
                if column - start in over.marks:
                    marks[column] = over.marks[column - start]
        rows.append(row._replace(texts=tuple(texts), marks=marks))
    return rows
