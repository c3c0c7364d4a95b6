import pytest

from headrow.read.layout.direction import in_reading_order
from headrow.read.layout.page import Run
from headrow.read.layout.tidy.letters import with_whole_words
from tests.pdfs import BOOK, Pdf, tables_in, with_entries

ROWS = [
    ["Port", "Name", "Ships"],
    ["Bergen", "", "12"],
    ["Cork", "Quay", "5"],
    ["Split", "Pier", "7"],
]


def read(operators, letters=""):
    """Bergen's name, as drawn. With `letters`, the codes from A on stand for those."""
    pdf = Pdf().table(ROWS)
    font = "Own" if letters else "F1"
    pdf.canvas.addLiteral(f"BT /{font} 10 Tf 230 {pdf.height - 104} Td {operators} ET")
    return tables_in(pdf.data_with_font("Own", letters) if letters else pdf)[0][1][1]


def test_the_ring_of_a_thai_sara_am_that_is_named_a_space():
    assert read("[(AB) 780 (C)] TJ", "จ า") == "จำ"


@pytest.mark.parametrize(
    ("operators", "expected"),
    [
        (r"[(Caf) -110 (\264) 445 (e)] TJ", "Café"),
        (r"[(Mu) 445 (\250) -112 (nster)] TJ", "Münster"),
        (r"1.7 2 Td (\264) Tj -1.7 -2 Td (Evian) Tj", "Évian"),
        (r"(d`Arc ~5) Tj", "d`Arc ~5"),
        (r"2.5 Tc (NORTH QUAY) Tj", "NORTH QUAY"),
        (r"2 Tc (1,250) Tj", "1,250"),
        (r"[(A) -300 ( B) -300 ( C)] TJ", "A B C"),
        (r"[(n) -280 (=) -280 (1)] TJ", "n = 1"),
        (r"(y) Tj 8 0 Td (o) Tj 5.6 0 Td (f) Tj 5.8 0 Td (t) Tj", "y of t"),
        (r"/Span << /ActualText (999) >> BDC (123) Tj EMC", "123"),
        (r"(Rent) Tj /Span << /ActualText <FEFFFFFDFFFDFFFD> >> BDC (......) Tj EMC", "Rent"),
    ],
)
def test_a_word_in_pieces_is_whole(operators, expected):
    assert read(operators) == expected


def test_a_syllable_is_spelled_once_as_the_file_states():
    drawn = "/Span << /ActualText <FEFF0924093F> >> BDC (A) Tj 7.8 0 Td (B) Tj EMC 7.8 0 Td (C) Tj"
    assert read(drawn, "ितल") == "तिल"


@pytest.mark.parametrize(
    ("printed", "expected"),
    [("ितल", "तिल"), ("िस्थित", "स्थिति"), ("तिल", "तिल"), ("ﬁﬂ", "fifl"), ("⼈⼝", "人口")],
)
def test_letters_come_in_their_usual_form_and_order(printed, expected):
    assert read(f"({'ABCDEFG'[: len(printed)]}) Tj", printed) == expected


def test_a_mark_follows_its_letter_beside_hebrew():
    assert read("(A) Tj 20 0 Td [(B) 780 (C)] TJ", "םம்") == "ம் ם"


def test_thai_marks_that_are_drawn_apart_stay_on_their_letters():
    pieces = [("น", 0, 6, 0), ("้", 2, 5, -3), ("ํ", 1, 4, 0), ("า", 6, 11, 0)]
    runs = [Run(left, top, right, top + 10, text, 10) for text, left, right, top in pieces]
    assert [run.text for run in with_whole_words(runs, [])] == ["น้ำ"]


@pytest.mark.parametrize(
    ("printed", "expected"),
    [("םי 1,250 למנ", "נמל 1,250 ים"), ("USB-C לבכ", "כבל USB-C"), ("ﻡﻼﺳ", "سلام")],
)
def test_one_piece_of_right_to_left_text_is_read_from_the_right(printed, expected):
    assert read(f"({'ABCDEFGHIJKLMNOP'[: len(printed)]}) Tj", printed) == expected


@pytest.mark.parametrize(
    ("printed", "expected"),
    [
        ("(ןוט 12) למנ", "נמל (12 טון)"),
        (")ןוט 12( למנ", "נמל (12 טון)"),
        (")1,200.5(", "(1,200.5)"),
        ("-3.5% יוניש", "שינוי -3.5%"),
        ("Port of הפיח למנ today", "Port of נמל חיפה today"),
    ],
)
def test_numbers_and_brackets_keep_their_direction(printed, expected):
    assert in_reading_order(printed) == expected


def test_indices_that_are_drawn_last_stay_in_their_places():
    pdf = Pdf().table(ROWS, style=BOOK).put("C", 226, 96).put("H", 237, 96).put("O", 248, 96)
    pdf.put("2", 233.2, 100.5, 7).put("6", 244.2, 100.5, 7)
    assert tables_in(pdf)[0][1][1] == "C₂H₆O"


def test_a_font_that_claims_very_tall_glyphs_glues_no_rows():
    rows = [ROWS[0], *ROWS[2:]]
    tall = "/FontDescriptor << /Flags 32 /Ascent 3000 /Descent -999 /FontBBox [0 -999 9 3000] >>"
    data = Pdf().table(rows).data().replace(b"/Helvetica ", b"/Tallfaces ")
    assert tables_in(with_entries(data, {"/BaseFont /Tallfaces": tall})) == [rows]


def test_borders_typed_with_pipes_and_dashes_are_rules():
    pdf = Pdf()
    lines = [
        "|Port  |Ships|",
        "|======+=====|",
        "|Bergen|   12|",
        "|Cork  |    5|",
        "|Split |    7|",
    ]
    pdf.canvas.setFont("Courier", 10)
    for at, line in enumerate(lines):
        pdf.canvas.drawString(72, 700 - 12 * at, line)
    assert tables_in(pdf) == [[[row[0], row[2]] for row in ROWS]]


def test_a_pipe_inside_a_name_is_text():
    rows = [ROWS[0], *([port, "NO|Quay", ships] for port, _, ships in ROWS[1:])]
    assert tables_in(Pdf().table(rows)) == [rows]


@pytest.mark.parametrize("angle", [0, 25])
def test_a_stamp_across_a_table_takes_nothing_and_adds_nothing(angle):
    pdf = Pdf().table(ROWS, style=BOOK)
    pdf.canvas.translate(150, 695)
    pdf.canvas.rotate(angle)
    pdf.canvas.setFillGray(0.5, 0.3)
    pdf.canvas.setFont("Helvetica", 80)
    pdf.canvas.drawString(0, 0, "COPY")
    if angle:
        pdf.canvas.rect(-10, -10, 250, 80)
    assert tables_in(pdf) == [ROWS]
