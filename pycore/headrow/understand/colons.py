"""A form sets the colon after each key in line with the others, where it is read as a value."""

from ..model import Cell, Grid
from ..text.kinds import kind_of

_COLONS = (":", "：")
# Rows enough to rule out nearly every column at once.
_SAMPLE_ROWS = 6


def without_colons(grid: Grid) -> Grid:
    """Such a colon stands alone in its column, or before each of the column's texts."""
    columns = [at for at in range(1, grid.width) if _starts_with_colons(grid, at)]
    if not columns:
        return grid
    cells = [cell for cell in grid.cells() if cell.column in columns and cell.text[:1] in _COLONS]
    return grid.replacing(cells, [_stripped(cell) for cell in cells])


def _starts_with_colons(grid: Grid, column: int) -> bool:
    """Statistics print a colon for a missing figure, but under a header, or beside figures."""
    keys, texts = grid.column_texts[column - 1 : column + 1]
    if not any(text.startswith(_COLONS) for text in texts[:_SAMPLE_ROWS]):
        return False
    pairs = [(key, text) for key, text in zip(keys, texts, strict=True) if key and text]
    return bool(pairs) and all(_is_set_off(text) and kind_of(key) == "text" for key, text in pairs)


def _is_set_off(text: str) -> bool:
    """Not as in ":hover"."""
    return text[0] == "：" or text[:2].rstrip() == ":"


def _stripped(cell: Cell) -> Cell:
    text = cell.text[1:].lstrip()
    shift = len(cell.text) - len(text)
    struck = tuple((max(start - shift, 0), end - shift) for start, end in cell.marks.struck)
    return cell._replace(text=text, marks=cell.marks._replace(struck=struck))
