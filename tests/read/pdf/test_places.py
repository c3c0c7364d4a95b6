"""What leads from a table back to its page, and from the user's word to the table."""

import pytest

from headrow.model import Box
from headrow.read.pdf import Region
from tests.pdfs import GRID, NONE, Pdf, fragments_in, rows_of

ROWS = [["Port", "Ships", "Tonnes"], ["Bergen", "12", "88"], ["Cork", "3", "9"], ["Riga", "7", "5"]]
AREA = Box(60, 60, 540, 160)


@pytest.mark.parametrize("style", [GRID, NONE])
def test_dividers_are_the_only_edges_between_columns(style):
    (fragment,) = fragments_in(Pdf().table(ROWS, style=style), regions=[Region(1, AREA, (372,))])
    assert rows_of(fragment.grid) == [[f"{port} {ships}", tonnes] for port, ships, tonnes in ROWS]


def test_a_divider_parts_texts_that_stand_too_close_to_be_found_apart():
    pdf = Pdf()
    for at, (port, ships, _) in enumerate(ROWS):
        pdf.put(port, 200, 72 + 14 * at, align="right").put(ships, 204, 72 + 14 * at)
    (fragment,) = fragments_in(pdf, regions=[Region(1, AREA, (202,))])
    assert rows_of(fragment.grid) == [row[:2] for row in ROWS]


def test_a_cell_has_its_page_and_box():
    (fragment,) = fragments_in(Pdf().prose().page().table(ROWS))
    origin = fragment.grid.cell(1, 1).origin
    assert (origin.page, origin.box) == (2, pytest.approx(Box(222, 92, 372, 112), abs=0.1))


def test_a_table_says_why_its_columns_part_where_they_do():
    (fragment,) = fragments_in(Pdf().table(ROWS))
    lefts = [round(why.place.box.left) for why in fragment.reasons if why.key == "pdfWhyColumnRule"]
    assert lefts == [222, 372]
