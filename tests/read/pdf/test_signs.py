import pytest

from headrow.read.layout.geometry import Index
from headrow.read.layout.page import Run
from headrow.read.layout.tidy.signs import with_signs_joined
from tests.pdfs import BOOK, GRID, NONE, Pdf, tables_in

ROWS = [
    ["Port", "Dues", "Balance"],
    ["Bergen", "12.50", "88.00"],
    ["Cork", "15.25", "19.75"],
    ["Split", "17.00", "23.10"],
]
START, END = 343, 368  # of the dues; Bergen's line has its top at 96


def dues(pdf):
    (table,) = tables_in(pdf)
    assert len(table[0]) == 3
    return [row[1] for row in table[1:]]


@pytest.mark.parametrize("style", [GRID, BOOK])
def test_a_minus_drawn_as_a_stroke_or_a_bar_is_read(style):
    pdf = Pdf().table(ROWS, style=style).line(START - 6, 101, START - 1, 101)
    assert dues(pdf.box(START - 7, 120.6, START - 2, 121.4)) == ["−12.50", "−15.25", "17.00"]


def test_a_broken_line_that_leads_to_a_number_is_no_minus():
    pdf = Pdf().table(ROWS)
    for x in range(START - 6, 260, -8):
        pdf.line(x, 101, x + 5, 101)
    assert dues(pdf) == ["12.50", "15.25", "17.00"]


@pytest.mark.parametrize("named", ["\x01", "\x0c", "2", "À", "\ue001"])
def test_a_glyph_that_is_a_bar_is_a_minus_whatever_its_font_calls_it(named):
    pdf = Pdf().table(ROWS)
    pdf.canvas.addLiteral(f"BT /Maths 10 Tf {START - 8} {pdf.height - 104} Td (A) Tj ET")
    data = pdf.data_with_font("Maths", named, "60 220 660 60")
    assert dues(data)[0] == "−12.50"


@pytest.mark.parametrize("style", [BOOK, NONE])
def test_a_minus_in_a_sign_position_trails_its_amount(style):
    pdf = Pdf().table(ROWS, style=style).put("-", END + 9, 96).put("-", END + 9, 136)
    assert dues(pdf) == ["12.50-", "15.25", "17.00-"]


def test_a_minus_at_the_left_of_its_cell_leads_its_amount():
    assert dues(Pdf().table(ROWS, style=BOOK).put("-", 260, 116)) == ["12.50", "-15.25", "17.00"]


def test_a_minus_before_a_currency_sign_that_stands_apart_goes_to_the_amount():
    pdf = Pdf().table(ROWS, style=BOOK).put("$", 260, 96).put("-$", 256.7, 116).put("$", 260, 136)
    assert dues(pdf) == ["$ 12.50", "$ -15.25", "$ 17.00"]


@pytest.mark.parametrize("others", [("", ""), ("-", "-"), ("4", "")])
@pytest.mark.parametrize("width", [40, 120])
def test_a_dash_in_a_column_of_its_own_is_a_missing_value(others, width):
    rows = [[a, b, new, c] for (a, b, c), new in zip(ROWS, ["Fee", "-", *others], strict=True)]
    assert tables_in(Pdf().table(rows, [100, 80, width, 80], BOOK)) == [rows]


def test_a_hyphen_that_is_drawn_by_itself_is_no_sign():
    runs = [Run(0, 0, 5, 10, "8", 10), Run(5, 0, 8, 10, "-", 10), Run(8, 0, 14, 10, "K", 10)]
    runs.append(Run(0, 12, 5, 22, "4", 10))
    assert with_signs_joined(runs, Index([])) == runs


def test_a_dash_between_two_numbers_is_a_range():
    pdf = Pdf().table([ROWS[0], ["Bergen", "", "88.00"], *ROWS[2:]])
    assert dues(pdf.put("10", 320, 96).put("-", 336, 96).put("20", 344, 96))[0] == "10 - 20"


@pytest.mark.parametrize("size", [7, 9, 10])
def test_a_raised_digit_of_any_size_stays_out_of_the_number(size):
    pdf = Pdf().table(ROWS, style=BOOK).put("3", END, 100.5 - 0.8 * size, size)
    assert dues(pdf)[0] == "12.50³"


def test_drawn_ticks_and_crosses_are_values():
    pdf = Pdf().table([ROWS[0], *([name, "", rest] for name, _, rest in ROWS[1:])])
    pdf.draw("", (290, 102), (293, 106), (300, 97))
    pdf.draw("", (290, 122), (293, 127), (301, 118), (300, 117), (293, 124), (291, 121), paint="f")
    pdf.canvas.lines([(290, 696, 298, 704), (290, 704, 298, 696)])
    assert dues(pdf) == ["✓", "✓", "✗"]


def test_a_tick_in_a_font_of_pictures_is_a_tick():
    pdf = Pdf().table([ROWS[0], ["Bergen", "", "88.00"], *ROWS[2:]])
    pdf.canvas.addLiteral(f"BT /Wingdings 10 Tf 300 {pdf.height - 104} Td (A) Tj ET")
    assert dues(pdf.data_with_font("Wingdings", "ü"))[0] == "✓"


@pytest.mark.parametrize(
    ("font", "named", "sign"), [("RupeeForadian", "`", "₹"), ("MS-PGothic", "\\", "¥")]
)
def test_a_currency_in_the_place_of_another_character(font, named, sign):
    pdf = Pdf().table(ROWS)
    pdf.canvas.addLiteral(f"BT /{font} 10 Tf {START - 8} {pdf.height - 104} Td (A) Tj ET")
    assert dues(pdf.data_with_font(font, named))[0] == f"{sign}12.50"
