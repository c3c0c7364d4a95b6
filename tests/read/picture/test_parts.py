"""The stages that need no model."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis.extra.numpy import arrays
from reportlab.pdfbase.pdfmetrics import stringWidth
from scipy import ndimage

from headrow.model import Box
from headrow.read.layout.page import Rule
from headrow.read.picture.checks.checking import _as_percent
from headrow.read.picture.checks.spelling import Spelling
from headrow.read.picture.ink.piece import Piece
from headrow.read.picture.lettering.letters import as_inked
from headrow.read.picture.lettering.recognition import Character, Recognised
from headrow.read.picture.lettering.words import Word, _with_sign_apart
from headrow.read.picture.patches import patches
from headrow.read.picture.pose.straightening import Slant, slant_of
from headrow.read.picture.setting.pitch import as_typed, pitch_of
from headrow.read.picture.setting.runs import runs_of
from headrow.read.picture.stray.strays import without_strays
from tests.pdfs import BOOK, Pdf
from tests.pictures import PORTS, printed, scanned


@given(arrays(bool, (9, 12)))
def test_patches_are_the_connected_parts(mask):
    labels, _ = ndimage.label(mask)
    wanted = [
        (across.start, down.start, across.stop, down.stop, (labels == number).sum())
        for number, (down, across) in enumerate(ndimage.find_objects(labels), 1)
    ]
    assert patches(mask) == wanted


@pytest.mark.parametrize(
    ("others", "read", "wanted"),
    [
        ("所在地の変更届", "登錄", "登録"),
        ("臺灣總計處錄", "登錄", "登錄"),
        ("TextIn", "Textln", "TextIn"),
        ("voltage", "yoltage", "voltage"),
        ("fall", "fail", "fail"),
        ("Oslo", "lndia", "India"),
        ("Oslo", "less llamas", "less llamas"),
        ("Oslo", "日", "0"),
        ("月火", "日", "日"),
        ("月火", "ホ一ム", "ホーム"),
        ("月火", "出カ電圧", "出力電圧"),
        ("月火", "数カ月", "数カ月"),
        ("月火", "O歳児", "0歳児"),
        ("Dolores", "Cálvillo", "Cálvillo"),
        ("Oslo", "SI. No.", "Sl. No."),
        ("Oslo", "65°℃", "65℃"),
        ("Oslo", "40*C", "40°C"),
        ("月火", "4一12", "4-12"),
        ("Total weight", "net ralnfall", "net rainfall"),
        ("Total weight", "Oty", "Qty"),
        ("Total weight", "San Blas", "San Blas"),
        ("Total weight", "mall", "mall"),
        ("Peso del buque", "galn", "galn"),
        ("dB", "d8", "dB"),
        ("A4", "A8", "A8"),
    ],
)
def test_the_rest_of_the_page_settles_a_spelling(others, read, wanted):
    reads = [recognised(read), *[recognised(others)] * 4]
    assert Spelling(reads).mended(reads[0]).text == wanted


def recognised(text):
    rivals = {
        "錄": {"録": 0.04},
        "y": {"v": 0.04},
        "w": {"W": 0.04},
        "H": {"μ": 0.04},
        "8": {"B": 0.04, "%": 0.01},
        "-": {"–": 0.04},
    }
    return Recognised([Character(one, 0, 0.96, rivals.get(one, {})) for one in text], 0.96)


@pytest.mark.parametrize(
    ("read", "heights", "wanted"),
    [
        ("ware", [7, 5, 5, 5], "Ware"),
        ("ware", [5, 5, 5, 5], "ware"),
        ("Nv", [7, 7], "NV"),
        ("w", [7], "W"),
        ("w", [5], "w"),
    ],
)
def test_a_letters_height_tells_its_case(read, heights, wanted):
    assert as_inked(recognised(read), [Box(0, 0, 4, high) for high in heights], 10).text == wanted


@pytest.mark.parametrize(("foot", "wanted"), [(9, "μA"), (7, "HA")])
def test_a_tail_tells_a_letter_from_its_rival(foot, wanted):
    assert (
        as_inked(recognised("HA"), [Box(0, foot - 7, 4, foot), Box(5, 0, 9, 7)], 10).text == wanted
    )


@pytest.mark.parametrize(
    ("font", "wanted"), [("Courier", 0.6), ("Helvetica", 0), ("Times-Roman", 0)]
)
def test_a_few_short_words_show_a_fixed_pitch(font, wanted):
    texts = ["Port", "Ships", "Bergen", "1,204", "Lille", "Malmo", "18.50"]
    words = [
        Word(Piece(0, 0, stringWidth(text, font, 20) - 2, 14), recognised(text), 0, [], 2)
        for text in texts
    ]
    assert pitch_of(words, [20] * len(words)) == pytest.approx(wanted, abs=0.02)


@pytest.mark.parametrize(("high", "is_kept"), [(24, False), (15, True)])
def test_a_pen_stroke_in_a_figures_cell_is_left_out(high, is_kept):
    mark = Word(Piece(20, 3, 28, 3 + high), recognised("1"), 0, [], 2)
    figure = Word(Piece(120, 8, 145, 23), recognised("47"), 0, [], 2)
    cell = [Rule(0, 0, 150, 0), Rule(0, 30, 150, 30), Rule(0, 0, 0, 30), Rule(150, 0, 150, 30)]
    assert (mark in without_strays([mark, figure], cell, 20)) == is_kept


@pytest.mark.parametrize(("row", "wide", "count"), [(6, 18, 2), (0, 18, 1), (8, 11, 1)])
def test_a_minus_sign_is_parted_from_the_digit_that_it_touches(row, wide, count):
    ink = np.zeros((14, wide), bool)
    ink[:, 9:] = ink[row : row + 2] = True
    assert len(_with_sign_apart([Box(0, 0, wide, 14)], ink, 0, 20)) == count


@pytest.mark.parametrize(("read", "wanted"), [("12.58", "12.5%"), ("12.57", "12.57")])
def test_an_eight_among_percentages_may_be_their_sign(read, wanted):
    assert _as_percent(recognised(read)).text == wanted


def test_a_negative_figure_is_parted_from_the_one_before_it():
    read = Recognised([Character(*one, 1) for one in (("8", 5), ("-", 27), ("3", 37))], 1)
    glyphs = [Box(0, 0, 10, 14), Box(24, 7, 30, 9), Box(32, 0, 42, 14)]
    runs = runs_of([Word(Piece(0, 0, 42, 14), read, 0, glyphs, 2)], 20)
    assert [run.text for run in runs] == ["8", "-3"]


def test_a_typewriters_narrow_letter_is_neither_a_one_nor_a_space():
    glyphs = [Box(6 * at + 1, 0, 6 * at + 5, 7) for at in (0, 1, 2, 3, 5, 6)]
    places = [3, 9, 12, 15, 21, 27, 33, 39]
    read = [Character(text, x, 1) for text, x in zip("S1 ag B1", places, strict=True)]
    assert "".join(one.text for one in as_typed(read, glyphs, 6)) == "Slag B1"


def page():
    return Pdf().prose().table(PORTS * 4, style=BOOK)


@pytest.mark.parametrize("degrees", [-12, -0.4, 3])
def test_skew_is_measured_to_a_twentieth_of_a_degree(degrees):
    slant = slant_of(np.asarray(scanned(page(), degrees, dpi=100)))
    assert -np.degrees(np.arctan(slant.level)) == pytest.approx(degrees, abs=0.05)


def test_a_page_number_on_its_side_is_no_column():
    digits = [Word(Piece(10, y, 24, y + 9), recognised("5"), 0, [], 2) for y in (100, 112)]
    label = Word(Piece(80, 100, 160, 116), recognised("Bergen"), 0, [], 2)
    assert without_strays([*digits, label], [], 20) == [label]


def test_a_straight_page_is_left_alone():
    assert slant_of(np.asarray(printed(page()))) == Slant()
