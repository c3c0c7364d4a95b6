import pytest

from headrow.api.reading import read_document
from tests.pdfs import Pdf

ROWS = [["Berth", "Calls"], ["North", "12"], ["South", "31"], ["Ferry", "8"]]


def titles_in(pdf, folder):
    path = folder / "test.pdf"
    path.write_bytes(pdf.data())
    return [table.model.title for table in read_document(path).tables]


@pytest.mark.parametrize("name", ["Share of calls", "Export berths"])
@pytest.mark.parametrize("remark", ["Week of 3 March", "Unaudited; vessels over 20 m"])
def test_a_name_in_bold_wins_over_a_plain_line_under_it(name, remark, tmp_path):
    pdf = Pdf().prose().text(name, bold=True).text(remark).table(ROWS)
    assert titles_in(pdf, tmp_path) == [name]


def test_tables_side_by_side_each_have_the_name_above_them(tmp_path):
    pdf = Pdf().prose()
    top = pdf.y
    for name, left in (("Arrivals", 72), ("Departures", 330)):
        pdf.y = top
        pdf.text(name, bold=True, left=left).table(ROWS, [100, 80], left=left)
    assert titles_in(pdf, tmp_path) == ["Arrivals", "Departures"]


@pytest.mark.parametrize("names", [("■入港船舶", "■出港船舶"), ("□進港船舶", "□出港船舶")])
def test_a_line_with_a_heading_sign_wins_over_the_title_of_the_page(names, tmp_path):
    pdf = Pdf().text("港務統計月報", size=16, align="center")
    for name in names:
        pdf.text(name).table(ROWS)
    assert titles_in(pdf, tmp_path) == list(names)
