"""Scattered headers: rows inside the body that name the rows below them."""

from typing import Literal

from ..learned.sampling import share
from .survey import PROSE, Line, Survey

Scattered = Literal["single-cell", "middle", "first-cell"]

# Gaps in this many rows above or below show a sparse table, where a lone cell means little.
NEARBY_ROWS = 3


def scattered_kind(line: Line, survey: Survey) -> Scattered | None:
    """A cell across the table always is one. Any other lone cell must stand out in a full table."""
    if not line.is_lone or survey.width == 1 or survey.near(line, 1) is None:
        return None
    cell = line.cells[0]
    if cell.columns == survey.width:
        return "single-cell"
    if not is_decorated(line, survey) or gaps_nearby(line, survey) or has_twin(line, survey):
        return None
    return "middle" if cell.column else "first-cell"


def describes_row_above(line: Line, survey: Survey) -> bool:
    """A paragraph across the table under a row, as under each episode of a series."""
    above = survey.near(line, -1)
    if above is None or above.is_lone or not line.is_lone or line.cells[0].columns < 2:
        return False
    return len(line.cells[0].text) > PROSE or paragraphs_in_body(survey) > 1


def paragraphs_in_body(survey: Survey) -> int:
    return sum(len(cell.text) > PROSE for cell in survey.lone_cells_in_body)


def is_decorated(line: Line, survey: Survey) -> bool:
    """Whether the row's first cell is set apart from the body, by its style or its spelling."""
    style, text, body = line.cells[0].style, line.cells[0].text, survey.body
    below = survey.near(line, 1)
    return (
        (style.header and body.th_labels < 0.5)
        or (style.bold and body.bold_labels < 0.5)
        or style.italic
        or style.background not in body.backgrounds
        or text.endswith((":", "："))
        or (below is not None and text.isupper() and not below.cells[0].text.isupper())
        or (below is not None and below.cells[0].style.indent > style.indent)
    )


def gaps_nearby(line: Line, survey: Survey) -> float:
    """The share of nearby rows with empty cells. Other lone cells may be headers, and are left."""
    start = max(line.place - NEARBY_ROWS, 0)
    rows = [
        at for at in survey.shown[start : line.place + NEARBY_ROWS + 1] if survey.filled[at] > 1
    ]
    spanned = survey.grid.spanned
    return share([survey.filled[at] + len(spanned.get(at, ())) < survey.width for at in rows])


def has_twin(line: Line, survey: Survey) -> bool:
    """Whether the row above or below is a lone cell of the same place and style."""
    cell = line.cells[0]
    others = [survey.near(line, -1), survey.near(line, 1)]
    return any(
        (twin.column, twin.columns, twin.style) == (cell.column, cell.columns, cell.style)
        for twin in (other.cells[0] for other in others if other and other.is_lone)
    )
