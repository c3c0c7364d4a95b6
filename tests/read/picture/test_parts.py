"""The stages that need no model."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis.extra.numpy import arrays
from scipy import ndimage

from headrow.model import Box, Cell, Grid
from headrow.read.picture.columns import misfits
from headrow.read.picture.patches import patches
from headrow.read.picture.recognition import Character, Recognised
from headrow.read.picture.runs import _as_typed
from headrow.read.picture.spelling import respelled
from headrow.read.picture.straightening import Slant, slant_of
from headrow.read.picture.words import Word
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
        ("Calvillo", "Cálvillo", "Calvillo"),
        ("Dolores", "Cálvillo", "Cálvillo"),
    ],
)
def test_the_rest_of_the_page_settles_a_spelling(others, read, wanted):
    def word(text):
        characters = [Character(one, 0, 0.9, "録" * (one == "錄")) for one in text]
        return Word(None, Recognised(characters, 0.9), 0, (), 1)

    assert respelled([word(read), *[word(others)] * 4])[0].read.text == wanted


def test_a_typewriters_narrow_letter_is_neither_a_one_nor_a_space():
    glyphs = [Box(6 * at + 1, 0, 6 * at + 5, 7) for at in (0, 1, 2, 3, 5, 6)]
    places = [3, 9, 12, 15, 21, 27, 33, 39]
    read = [Character(text, x, 1) for text, x in zip("S1 ag B1", places, strict=True)]
    assert "".join(one.text for one in _as_typed(read, glyphs, 10)) == "Slag B1"


def page():
    return Pdf().prose().table(PORTS * 4, style=BOOK)


@pytest.mark.parametrize("degrees", [-12, -0.4, 3])
def test_skew_is_measured_to_a_twentieth_of_a_degree(degrees):
    slant = slant_of(np.asarray(scanned(page(), degrees, dpi=100)))
    assert -np.degrees(np.arctan(slant.level)) == pytest.approx(degrees, abs=0.05)


def test_a_straight_page_is_left_alone():
    assert slant_of(np.asarray(printed(page()))) == Slant()


@pytest.mark.parametrize(
    ("column", "mended"),
    [
        ("Dues 1.50 2.75 3,10 4.00", {"3,10": "3.10"}),
        ("Dues 1.50 2.75 310 4.00", {"310": "310"}),
        ("Ships 1,204 5,1O6 2,861 7 930", {"5,1O6": "5,106"}),
        ("Ships 1,204 1.310,442 2,861 9,000", {"1.310,442": "1,310,442"}),
        ("2024 1,204 930 1.25 2,861 n/a 5,400", {}),
        ("Site 6 7 7B 8 9", {}),
    ],
)
def test_a_figure_that_breaks_its_columns_shape_is_found(column, mended):
    grid = Grid.from_cells(Cell(row, 0, text) for row, text in enumerate(column.split()))
    assert {cell.text: figures.mended(cell.text) for cell, figures in misfits(grid)} == mended
