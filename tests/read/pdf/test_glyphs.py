"""Glyphs whose font names them falsely, or not at all."""

from itertools import count
from pathlib import Path

import pytest
import reportlab
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont

from headrow.read.pdf import PdfReader
from tests.pdfs import Pdf, fragments_in, rows_of, with_entries

ROWS = [["Probe", "Reading", "Count"], ["North", "", "12"], ["South", "7", "15"]]
SERIALS = count()


def read(text, drawn_as, name="MathPi", place=(0, 0, 0)):
    """The cell and the warnings, where a font draws other glyphs for some characters."""
    font = TTFont(f"{name}{next(SERIALS)}", "Vera.ttf")
    face = font.face
    face.name = font.fontName.encode()
    for named, shown in drawn_as.items():
        face.charToGlyph[ord(named)] = face.charToGlyph[ord(shown)]
        face.charWidths[ord(named)] = face.charWidths[ord(shown)]
    pdfmetrics.registerFont(font)
    pdf = Pdf().table(ROWS)
    x, y, turn = place
    pdf.canvas.translate(230 + x, pdf.height - 104 + y)
    pdf.canvas.rotate(turn)
    pdf.canvas.setFont(font.fontName, 10)
    pdf.canvas.drawString(0, 0, text)
    (fragment,) = fragments_in(pdf)
    return rows_of(fragment.grid)[1][1], [one.key for one in fragment.grid.context.warnings]


@pytest.mark.parametrize(
    ("named", "shown"), [("š", "±"), ("C", "+"), ("u", "°"), ("m", "µ"), (",", "<"), ("1", "+")]
)
def test_a_font_of_signs_is_read_by_what_it_draws(named, shown):
    assert read(f"4 {named} 2", {named: shown}) == (f"4 {shown} 2", [])


@pytest.mark.parametrize(("shown", "expected"), [("ﬁ", "fi"), ("≥", "≥"), ("×", "×"), ("π", "π")])
def test_a_glyph_without_a_character_is_read_by_its_shape(shown, expected):
    assert read("a\ue001b", {"\ue001": shown}, "Text") == (f"a{expected}b", [])


@pytest.mark.parametrize("place", [(10, -4, 90), (10, 8, -90), (20, 6, 180)])
def test_a_turned_glyph_is_judged_upright(place):
    assert read("\ue001", {"\ue001": "≤"}, "Text", place) == ("≤", [])


def test_a_font_of_signs_that_tells_the_truth_is_believed():
    assert read("Olé 10 l/min", {}) == ("Olé 10 l/min", [])


def test_a_shape_that_cannot_be_told_gives_a_warning():
    assert read("4\ue001", {"\ue001": "Æ"}, "Text")[1] == ["pdfIllegible"]


def test_a_digit_that_is_known_only_by_its_shape_gives_a_warning():
    assert read("4\ue001", {"\ue001": "7"}, "Text") == ("47", ["pdfIllegible"])


def test_a_raised_digit_that_its_font_names_as_a_plain_one_stays_raised():
    assert read("10 m9", {"9": "²"}, "Text")[0] == "10 m⁹"


def test_a_bitmap_font_has_one_size_whatever_letter_starts_a_word():
    heights = [45, 45, 70, 70, 70, 70, 45, 70]
    names = [f"/g{at}" for at in range(len(heights))]
    font = (
        "/Bits << /Type /Font /Subtype /Type3 /FontBBox [0 0 0 0] /FontMatrix [1 0 0 1 0 0] "
        f"/FirstChar 97 /LastChar 104 /Widths [{'50 ' * 8}] "
        f"/Encoding << /Differences [97 {''.join(names)}] >> /CharProcs << "
        f"{' '.join(f'{name} {tall} 0 R' for name, tall in zip(names, heights, strict=True))} >> >>"
    )
    glyphs = {tall: f"50 0 0 0 45 {tall} d1 0 0 45 {tall} re f" for tall in heights}
    objects = "\n".join(
        f"{tall} 0 obj << /Length {len(text)} >>\nstream\n{text}\nendstream endobj"
        for tall, text in glyphs.items()
    )
    pdf = Pdf()
    pdf.canvas.addLiteral("BT /Bits 0.1 Tf 100 700 Td (abcd) Tj 40 0 Td (efgh) Tj ET")
    page = PdfReader(with_entries(pdf.data(), {"/F1 2 0 R": font}, objects), "test.pdf").page(1)
    assert [round(run.size) for run in page.runs] == [10, 10]


def test_nameless_letters_that_look_alike_are_told_apart_by_their_numbers():
    outlines = Path(reportlab.__file__).with_name("fonts").joinpath("VeraBd.ttf").read_bytes().hex()
    font = (
        "/Bare << /Type /Font /Subtype /Type0 /BaseFont /Bare /Encoding /Identity-H "
        "/DescendantFonts [<< /Type /Font /Subtype /CIDFontType2 /BaseFont /Bare /DW 900 "
        "/CIDSystemInfo << /Registry (Adobe) /Ordering (Identity) /Supplement 0 >> "
        "/CIDToGIDMap /Identity /FontDescriptor << /Flags 32 /FontFile2 70 0 R >> >>] >>"
    )
    stream = f"<< /Filter /ASCIIHexDecode /Length {len(outlines)} >>\nstream\n{outlines}\nendstream"
    numbers = "".join(f"{ord(letter) - 29:04x}" for letter in "IllOil10")
    pdf = Pdf()
    pdf.canvas.addLiteral(f"BT /Bare 10 Tf 100 700 Td <{numbers}> Tj ET")
    data = with_entries(pdf.data(), {"/F1 2 0 R": font}, f"70 0 obj {stream} endobj")
    runs = PdfReader(data, "test.pdf").page(1).runs
    assert "".join(run.text for run in runs).replace(" ", "") == "IllOil10"
