import pytest

from tests.pdfs import NONE, Pdf, tables_in, with_entries

ROWS = [
    ["Port", "Ships", "Tonnes"],
    ["Bergen", "12", "88"],
    ["Cork", "5", "9"],
    ["Split", "7", "3"],
]
STRAY = "40", 345.7, 96  # printed there, it would make 12 into 4012
PICTURE = "BI /W 2 /H 1 /BPC 8 /CS /G /F /AHx ID E0F0> EI"


def pictured(pdf, left, top, right, bottom):
    pdf.canvas.addLiteral(
        f"q {right - left} 0 0 {bottom - top} {left} {pdf.height - bottom} cm {PICTURE} Q"
    )
    return pdf


def stray(pdf, operators=""):
    pdf.canvas.saveState()
    pdf.canvas.addLiteral(operators)
    pdf.put(*STRAY).canvas.restoreState()
    return pdf


def faded(pdf):
    pdf.canvas.setFillAlpha(0.005)
    stray(pdf).canvas.setFillAlpha(1)
    return pdf


def in_a_form(pdf):
    pdf.canvas.beginForm("note")
    pdf.put(*STRAY).canvas.endForm()
    pdf.canvas.addLiteral("q 0 0 10 10 re W n")
    pdf.canvas.doForm("note")
    pdf.canvas.addLiteral("Q")
    return pdf


HIDDEN = {
    "unpainted": lambda pdf: stray(pdf, "3 Tr"),
    "nearly white": lambda pdf: stray(pdf, "0.99 g"),
    "white outline": lambda pdf: stray(pdf, "1 Tr 1 G"),
    "tiny": lambda pdf: pdf.put("40", 356, 103.6, 0.4),
    "transparent": faded,
    "covered": lambda pdf: stray(pdf).box(340, 94, 370, 108, 1),
    "under a picture": lambda pdf: pictured(stray(pdf), 340, 94, 370, 108),
    "under a broad pen": lambda pdf: stray(pdf).draw("1 G 14 w", (340, 101), (370, 101)),
    "of the fill's colour": lambda pdf: stray(pdf.box(300, 93, 371, 111, 0.4), "0.4 g"),
    "outside a slanted window": lambda pdf: stray(pdf, "0 0 m 595 0 l 0 841 l h W n"),
    "in a form that is clipped away": in_a_form,
    "unpainted, on a letterhead": lambda pdf: stray(pictured(pdf, 0, 0, 595, 841), "3 Tr"),
}


def test_the_stray_digits_would_join_the_number():
    assert tables_in(stray(Pdf()).table(ROWS))[0][1][1] == "4012"


@pytest.mark.parametrize("way", HIDDEN)
def test_text_that_does_not_show_is_not_read(way):
    assert tables_in(HIDDEN[way](Pdf()).table(ROWS).prose()) == [ROWS]


@pytest.mark.parametrize(("state", "read"), [("ON", "4012"), ("OFF", "12")])
def test_a_layer_is_read_only_if_it_is_on(state, read):
    pdf = Pdf()
    pdf.canvas.addLiteral("/OC /Trade BDC")
    stray(pdf).canvas.addLiteral("EMC")
    data = with_entries(
        pdf.table(ROWS).data(),
        {
            "/Type /Catalog": f"/OCProperties << /OCGs [99 0 R] /D << /{state} [99 0 R] >> >>",
            "/ProcSet": "/Properties << /Trade 99 0 R >>",
        },
        "99 0 obj << /Type /OCG /Name (Trade) >> endobj",
    )
    assert tables_in(data)[0][1][1] == read


def test_a_correction_replaces_only_the_word_that_it_covers():
    rows = [["Port", "Dues"], ["Quay 15 north", "4"], ["Cork", "5"]]
    pdf = Pdf().table(rows).box(101, 94, 114, 108, 1).put("27", 102, 96)
    assert tables_in(pdf)[0][1][0] == "Quay 27 north"


def test_pale_text_and_text_under_a_highlight_are_read():
    pdf = Pdf()
    pdf.canvas.setFillGray(0.85)
    pdf.table(ROWS).canvas.setFillAlpha(0.4)
    assert tables_in(pdf.box(72, 92, 522, 112, 0.6)) == [ROWS]


def test_faint_text_under_a_veil_keeps_its_points_and_its_letters_without_glyphs():
    rows = [ROWS[0], ["港口 4", "-1.25", "8.5"], *ROWS[2:]]
    pdf = Pdf()
    pdf.canvas.setFillGray(0.8)
    pdf.table(rows, size=8).canvas.setFillAlpha(0.7)
    assert tables_in(pdf.box(60, 60, 540, 160, 1)) == [rows]


def test_white_text_in_a_font_that_cannot_be_drawn_here_is_judged_by_its_colour():
    pdf = Pdf().box(72, 72, 522, 92).table([["", "Ships", "Tonnes"], *ROWS[1:]])
    pdf.canvas.setFillGray(1)
    pdf.put("港口", 76, 76).put("隱藏", 150, 96)
    assert [row[0] for row in tables_in(pdf)[0][:2]] == ["港口", "Bergen"]


@pytest.mark.parametrize("is_over", [True, False])
def test_a_scan_is_read_from_its_hidden_layer_of_recognised_text(is_over):
    pdf = Pdf()
    if is_over:
        pictured(pdf, 0, 0, 595, 841).put("Received", 400, 700).canvas.addLiteral("3 Tr")
    pdf.table(ROWS, style=NONE).prose()
    assert tables_in(pdf if is_over else pictured(pdf, 0, 0, 595, 841)) == [ROWS]
