"""Columns that are kept in a table of their own, so that the others can scroll past them.

Two tables of one height side by side may as well be two teams' line-ups, so one must lie on the
other's edge, be called frozen, or hold only what the other also has or leaves blank.
"""

import re

from ... import limits
from ...model import Grid, Row
from .parts import names_of, whole_context
from .stacking import is_only_header

_FROZEN = re.compile(
    r" (?:frozen|freeze|locked|pinned|clone|(?:fixed|sticky) (?:left|right|columns?|cols?)"
    r"|(?:left|right) (?:body |head |foot )?(?:wrapper|liner)|fixed (?:body|header) wrapper) "
)
_FEWEST_COPIED_ROWS = 3  # fewer may be alike by chance


def joined_across(first: Grid, second: Grid) -> Grid | None:
    if first.height != second.height:
        return None
    pairs = zip(first.rows, second.rows, strict=True)
    if any(one.group != other.group for one, other in pairs):
        return None
    if is_only_header(first) != is_only_header(second):
        return None
    # A name on a wrapper around both says nothing about either.
    signs = [
        (bool(grid.context.markup.pinned), len(_FROZEN.findall(names_of(grid))))
        for grid in (first, second)
    ]
    if signs[0] == signs[1]:
        return _without_copy(first, second)
    frozen, main = (first, second) if signs[0] > signs[1] else (second, first)
    is_right = "right" in (frozen.context.markup.pinned or names_of(frozen)).split()
    context = whole_context(first, second, main)
    if rows := _overlaid(frozen, main, main.width - frozen.width if is_right else 0):
        return Grid(rows, main.spans, context)
    if first.height * (first.width + second.width) > limits.CELLS:
        return None
    left, right = (main, frozen) if is_right else (frozen, main)
    return left.beside(right).with_context(context)


def _without_copy(first: Grid, second: Grid) -> Grid | None:
    """With no other sign, a pinned copy is known by having text in only some of the columns."""
    if first.height < _FEWEST_COPIED_ROWS or is_only_header(first):
        return None
    copy, main = sorted((first, second), key=lambda grid: len(_used_columns(grid)))
    if not 0 < len(_used_columns(copy)) < len(_used_columns(main)):
        return None
    for start in (0, main.width - copy.width):
        if rows := _overlaid(copy, main, start):
            return Grid(rows, main.spans, whole_context(first, second, main))
    return None


def _used_columns(grid: Grid) -> list[tuple[str, ...]]:
    return [texts for texts in grid.column_texts if any(texts)]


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
