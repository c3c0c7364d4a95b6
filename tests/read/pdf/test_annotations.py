from contextlib import closing

import pytest

from headrow.read.pdf import PdfReader
from tests.pdfs import Pdf, grids_in, tables_in, with_entries

ROWS = [["Port", "Ships"], ["Bergen", ""], ["Cork", "5"], ["Split", "7"]]
PLACE = "/Rect [300 732 400 748]"
LOOK = (
    "98 0 obj << /Subtype /Form /BBox [0 0 100 16] /Resources << /Font 1 0 R >> /Length 31 >>\n"
    "stream\nBT /F1 10 Tf 4 4 Td (12) Tj ET\nendstream endobj"
)


def annotated(entries, catalogue=""):
    added = {"/Contents": "/Annots [99 0 R]", "/Type /Catalog": catalogue}
    return with_entries(
        Pdf().table(ROWS).data(), added, f"{LOOK}\n99 0 obj << {PLACE} {entries} >> endobj"
    )


@pytest.mark.parametrize(
    ("entries", "read"),
    [
        ("/Subtype /FreeText", "12"),
        ("/Subtype /Stamp", "12"),
        ("/Subtype /FreeText /F 2", ""),
        ("/Subtype /FreeText /F 36", ""),
        ("/Subtype /Text /Contents (12)", ""),
    ],
)
def test_text_added_to_a_page_is_read_if_it_shows(entries, read):
    assert tables_in(annotated(f"{entries} /AP << /N 98 0 R >>"))[0][1] == ["Bergen", read]


def test_a_field_that_holds_only_its_value_is_read():
    field = "/Subtype /Widget /FT /Tx /T (ships) /V (12) /DA (/F1 10 Tf 0 g)"
    form = "/AcroForm << /Fields [99 0 R] /NeedAppearances true /DR << /Font 1 0 R >> >>"
    assert tables_in(annotated(field, form))[0][1] == ["Bergen", "12"]


def test_a_field_with_a_border_fills_its_cell_and_links_stay():
    pdf = Pdf().table(ROWS)
    pdf.canvas.acroForm.textfield("12", x=302, y=732, width=100, height=16, fontSize=10)
    pdf.canvas.linkURL("https://example.org/", (76, 736, 110, 746))
    (grid,) = grids_in(pdf)
    assert (grid.width, grid.height, grid.cell(1, 1).text) == (2, 4, "12")
    assert grid.cell(1, 0).marks.links[0].url == "https://example.org/"


def test_reading_additions_does_not_change_the_picture():
    with closing(PdfReader(annotated("/Subtype /Stamp /AP << /N 98 0 R >>"), "test.pdf")) as reader:
        before = reader.render(1, 300)
        reader.read_page(1)
        assert reader.render(1, 300) == before
