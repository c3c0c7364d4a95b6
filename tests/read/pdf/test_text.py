from datetime import date

import pytest
from PIL import Image, ImageDraw
from pypdfium2 import PdfDocument

from headrow.model import Link, Note
from headrow.read.layout.page import Run
from headrow.read.layout.structure.text import text_of
from headrow.read.pdf import read_pdf
from headrow.read.pdf.load import load_page
from headrow.text.joining import joined
from headrow.understand import understand
from tests.pdfs import BOOK, GRID, Pdf, grids_in, tables_in

ROWS = [
    ["Port", "Ships", "Tonnes"],
    ["Bergen", "12", "88"],
    ["Cork", "5", "9"],
    ["Split", "7", "3"],
]


def with_cell(text):
    return [ROWS[0], ["Bergen", text, "88"], *ROWS[2:]]


@pytest.mark.parametrize(
    ("before", "after", "expected"),
    [
        ("基隆港西", "岸碼頭", "基隆港西岸碼頭"),
        ("107年4月", "30日", "107年4月30日"),
        ("North", "Quay", "North Quay"),
        ("부산항", "북쪽", "부산항 북쪽"),
        ("long-", "term", "long-term"),
        ("52-", "97-2", "52-97-2"),
        ("Cranes", "• Lights", "Cranes\n• Lights"),
        ("1. Cranes", "2. Lights", "1. Cranes\n2. Lights"),
        ("一、起重機", "二、燈塔", "一、起重機\n二、燈塔"),
        ("12", "345", "12\n345"),
        ("1.5", "-2", "1.5\n-2"),
        ("12,", "345", "12,\n345"),
        ("2018,", "2019", "2018,\n2019"),
        ("–", "1,234.5", "–\n1,234.5"),
        ("1,234.5", "-", "1,234.5\n-"),
        ("Sodium", "ion", "Sodium ion"),
    ],
)
def test_two_lines_are_joined_as_their_script_asks(before, after, expected):
    assert joined(before, after) == expected


def test_a_letter_that_overlaps_its_twin_is_still_read():
    """PDFium takes the second f, drawn by itself and kerned, for the first one printed again."""
    pdf = Pdf().table(with_cell(""))
    pdf.canvas.setFont("Times-Italic", 10)
    for text, x in (("Cardi", 226), ("f", 249.3), ("f", 251.6)):
        pdf.canvas.drawString(x, pdf.height - 104, text)
    assert tables_in(pdf) == [with_cell("Cardiff")]


def test_a_font_that_does_not_name_its_characters_gives_a_warning():
    data = Pdf(pageCompression=0).table(with_cell("港口")).data()
    (fragment,) = read_pdf(
        data.replace(b"UniGB-UCS2-H", b"Identity-H  ").replace(b"(GB1)", b"(Own)"), "test.pdf"
    )
    assert [(w.key, w.details) for w in fragment.grid.context.warnings] == [
        ("pdfIllegible", ("1",))
    ]


def test_text_printed_twice_for_fake_bold_is_read_once():
    (grid,) = grids_in(Pdf().table(ROWS).put("Bergen", 76.3, 96))
    assert (grid.cell(1, 0).text, grid.cell(1, 0).style.bold) == ("Bergen", True)


def test_white_digits_that_only_pad_a_number_are_not_read():
    pdf = Pdf().table(ROWS)
    pdf.canvas.setFillGray(1)
    assert tables_in(pdf.put("10", 356.8, 96, align="right")) == [ROWS]


def test_white_text_on_a_dark_band_is_read():
    pdf = Pdf().box(72, 72, 522, 92).table([["", "", ""], *ROWS[1:]])
    pdf.canvas.setFillGray(1)
    for at, name in enumerate(ROWS[0]):
        pdf.put(name, 76 + 150 * at, 76)
    assert tables_in(pdf) == [ROWS]


@pytest.mark.parametrize(("prose", "text"), [("Harbour dues", "Harbour"), ("Dues", "Harbo ur")])
def test_a_word_that_a_cell_broke_is_whole_if_the_page_has_it(prose, text):
    assert tables_in(Pdf().text(prose).table(with_cell("Harbo\nur")))[0][1][1] == text


def test_a_slanted_name_keeps_its_centred_lines():
    pdf = Pdf()
    names = [(100, 0, "Bergen"), (200, 0, "Cork"), (300, 0, "Port of Split"), (316, 12, "East")]
    for x, inset, name in names:
        pdf.canvas.saveState()
        pdf.canvas.translate(x, 600)
        pdf.canvas.rotate(45)
        pdf.canvas.drawString(inset, 0, name)
        pdf.canvas.restoreState()
    assert {run.text for run in runs_in(pdf)} == {name for *_, name in names}


def runs_in(pdf):
    return load_page(PdfDocument(pdf.data())[0]).runs


def before_a_stencil(draw):
    """The runs of an F that follows a stencil of 6 by 8 points."""
    stencil = Image.new("1", (48, 64))
    draw(ImageDraw.Draw(stencil))
    pdf = Pdf().put("F", 106, 100)
    pdf.canvas.addLiteral(
        f"q 6 0 0 8 100 {pdf.height - 110} cm BI /W 48 /H 64 /IM true /D [1 0] /F /AHx "
        f"ID {stencil.tobytes().hex()}> EI Q"
    )
    return [(run.text, run.legible) for run in runs_in(pdf)]


def test_a_sign_that_is_a_stencil_is_read():
    def plus_or_minus(pen):
        for box in ((4, 16, 43, 20), (22, 0, 26, 36), (4, 43, 43, 47)):
            pen.rectangle(box, 1)

    assert before_a_stencil(plus_or_minus) == [("±", True), ("F", True)]


def test_an_unknown_stencil_leaves_its_neighbour_in_doubt():
    assert before_a_stencil(lambda pen: pen.ellipse((4, 4, 43, 59), 1)) == [("F", False)]


def test_a_slanted_watermark_is_not_read():
    pdf = Pdf().table(ROWS)
    pdf.canvas.translate(200, 700)
    pdf.canvas.rotate(30)
    pdf.canvas.drawString(0, 0, "DRAFT")
    assert tables_in(pdf) == [ROWS]


def test_a_hyphen_at_the_end_of_a_line_is_a_hyphen():
    assert tables_in(Pdf().table(with_cell("long-\nterm")))[0][1][1] == "long-term"


@pytest.mark.parametrize("style", [GRID, BOOK])
@pytest.mark.parametrize(
    ("printed", "read"), [("10{3}", "10³"), ("12{7}", "12⁷"), ("5 km{2}", "5 km²")]
)
def test_raised_digits_never_join_a_number(style, printed, read):
    pdf = Pdf().table(with_cell(printed), style=style).text("{2}Estimated.\n{3}Revised.", 8)
    assert tables_in(pdf) == [with_cell(read)]


@pytest.mark.parametrize("style", [GRID, BOOK])
@pytest.mark.parametrize("mark", ["1", "a", "*"])
def test_a_note_mark_leaves_the_text_and_finds_its_note(style, mark):
    pdf = Pdf().table(with_cell(f"12{{{mark}}}"), style=style).text(f"{{{mark}}}Estimated.", 8)
    (grid,) = grids_in(pdf)
    assert (grid.cell(1, 1).text, grid.cell(1, 1).marks.notes) == ("12", (mark,))
    assert grid.context.footnotes == (Note(mark, "Estimated."),)


@pytest.mark.parametrize("style", [GRID, BOOK])
def test_struck_out_text_is_marked(style):
    (grid,) = grids_in(Pdf().table(ROWS, style=style).line(356.5, 101, 368.5, 101))
    assert [(c.text, c.marks.struck) for c in grid.cells() if c.marks.struck] == [("12", ((0, 2),))]


def test_only_web_links_are_kept_and_without_credentials():
    pdf = Pdf().table(ROWS)
    for y, url in ((96, "https://me:secret@example.org/bergen"), (116, "javascript:alert(1)")):
        pdf.canvas.linkURL(url, (76, pdf.height - y - 10, 100, pdf.height - y))
    (grid,) = grids_in(pdf)
    links = [link for cell in grid.cells() for link in cell.marks.links]
    assert links == [Link("Bergen", "https://example.org/bergen")]


def test_a_line_that_its_cell_hides_does_not_turn_up_in_the_next_row():
    pdf = Pdf().table(with_cell(""))
    window = pdf.canvas.beginPath()
    window.rect(222, pdf.height - 112, 150, 20)
    pdf.canvas.clipPath(window, stroke=0)
    assert tables_in(pdf.put("Closed", 226, 98).put("for now", 226, 112)) == [with_cell("Closed")]


def test_words_written_from_the_right_are_read_from_the_right():
    left, right = Run(0, 0, 20, 10, "חיפה"[::-1], 10), Run(24, 0, 44, 10, "נמל"[::-1], 10)
    assert text_of([left, right]) == ("נמל חיפה", ())


@pytest.mark.parametrize(
    ("above", "read"),
    [
        ("Statement of 30 November 2024", date(2024, 11, 14)),
        ("The office, founded in 1921, is open daily.", "14/11/24"),
    ],
)
def test_a_date_above_the_table_gives_the_century(above, read):
    rows = [["Date", "Dues"], ["14/11/24", "5"], ["29/11/24", "7"]]
    (grid,) = grids_in(Pdf().text("Harbour dues", 16).text(above).prose().table(rows))
    assert understand(grid).columns[0].values[0] == read
