"""Scattered headers: rows inside the body that name the rows below them."""

from typing import Literal

from ..sampling import share
from .line import Line, look_of
from .lines import PROSE, Lines

Scattered = Literal["single-cell", "middle", "first-cell"]

# Gaps in this many rows above or below show a sparse table, where a lone cell means little.
NEARBY_ROWS = 3


def scattered_kind(line: Line, lines: Lines) -> Scattered | None:
    """A cell across the table always is one. Any other lone cell must stand out in a full table."""
    if not line.is_lone or lines.width == 1 or lines.near(line, 1) is None:
        return None
    cell = line.cells[0]
    if cell.columns == lines.width:
        return "single-cell"
    if not is_decorated(line, lines) or gaps_nearby(line, lines) or has_twin(line, lines):
        return None
    return "middle" if cell.column else "first-cell"


def describes_row_above(line: Line, lines: Lines) -> bool:
    """A paragraph across the table under a row, as under each episode of a series."""
    above = lines.near(line, -1)
    if above is None or above.is_lone or not line.is_lone or line.cells[0].columns < 2:
        return False
    (cell,) = line.cells
    # The rows that look the same are all paragraphs, or all names, whatever this one's length.
    peers = [one for one in (*lines.lone_cells_in_body, cell) if look_of(one) == look_of(cell)]
    paragraphs = share([len(one.text) > PROSE for one in dict.fromkeys(peers)])
    is_heading = cell.style.header or cell.style.bold
    return paragraphs >= 0.5 and (not is_heading or lines.near(line, 1) is None)


def paragraphs_in_body(lines: Lines) -> int:
    return sum(len(cell.text) > PROSE for cell in lines.lone_cells_in_body)


def is_decorated(line: Line, lines: Lines) -> bool:
    """Whether the row's first cell is set apart from the body, by its style or its spelling."""
    style, text, body = line.cells[0].style, line.cells[0].text, lines.body
    below = lines.near(line, 1)
    return (
        (style.header and body.th_labels < 0.5)
        or (style.bold and body.bold_labels < 0.5)
        or style.italic
        or style.background not in body.backgrounds
        or text.endswith((":", "："))
        or (below is not None and text.isupper() and not below.cells[0].text.isupper())
        or (below is not None and below.cells[0].style.indent > style.indent)
    )


def gaps_nearby(line: Line, lines: Lines) -> float:
    """The share of nearby rows with empty cells. Other lone cells may be headers, and are left."""
    start = max(line.place - NEARBY_ROWS, 0)
    rows = [at for at in lines.shown[start : line.place + NEARBY_ROWS + 1] if lines.filled[at] > 1]
    spanned = lines.grid.spanned
    return share([lines.filled[at] + len(spanned.get(at, ())) < lines.width for at in rows])


def has_twin(line: Line, lines: Lines) -> bool:
    """Whether the row above or below is a lone cell of the same place and style."""
    cell = line.cells[0]
    others = [lines.near(line, -1), lines.near(line, 1)]
    return any(
        (twin.column, twin.columns, twin.style) == (cell.column, cell.columns, cell.style)
        for twin in (other.cells[0] for other in others if other and other.is_lone)
    )
