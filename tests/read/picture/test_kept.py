"""Print that looks like dirt, a leader or a pen's mark, and stays. An em is 30 pixels."""

import pytest

from headrow.model import Box
from headrow.read.layout.geometry import holds
from headrow.read.layout.page import Rule
from headrow.read.picture.ink.clutter import clutter_in
from headrow.read.picture.patches import patches
from headrow.read.picture.stray.diagrams import without_symbols
from headrow.read.picture.stray.strays import without_strays
from tests.read.picture.test_cutting import EM, box_of_rules, sheet, word, zeros


def is_wiped(mark, *boxes):
    ink = sheet(mark, *boxes) < 128
    return any(holds(box, Box(*mark)) for box in clutter_in(ink, ink, patches(ink), EM).boxes)


@pytest.mark.parametrize(("end", "wiped"), [(100, False), (110, True)])
def test_a_point_after_a_space_is_no_part_of_a_leader(end, wiped):
    leader = [(x, 58, x + 4, 62) for x in range(20, end + 1, 10)]
    assert is_wiped((120, 58, 124, 62), *leader, *zeros(128)) == wiped


@pytest.mark.parametrize(("stroke", "top", "wiped"), [(1, 60, False), (1, 45, True), (3, 60, True)])
def test_the_point_of_light_type_is_no_speck(stroke, top, wiped):
    zero = (128, 40, 142, 62), (128 + stroke, 40 + stroke, 142 - stroke, 62 - stroke, 255)
    assert is_wiped((122, top, 124, top + 2), *zero) == wiped


@pytest.mark.parametrize(
    ("mark", "figure"),
    [
        (word("+2", 20, 5, 60, 34), word("47", 200, 12, 235, 34)),
        (word("1", 180, 5, 194, 38), word("99", 200, 5, 225, 22)),
        (word("1", 20, 12, 30, 34), word("-", 200, 22, 215, 25)),
    ],
    ids=["on the baseline", "before small cents", "beside a dash"],
)
def test_large_print_beside_a_figure_is_no_tally(mark, figure):
    assert mark in without_strays([mark, figure], box_of_rules(0, 0, 240, 45), EM)


@pytest.mark.parametrize(("rules", "stays"), [(box_of_rules(180, 0, 240, 45), True), ([], False)])
def test_an_unsure_sign_with_a_cell_of_its_own_is_no_stray(rules, stays):
    sign = word("■", 200, 12, 220, 32, confidence=0.5)
    assert (sign in without_strays([word("Cork", 10, 12, 80, 34), sign], rules, EM)) == stays


def test_a_price_beside_a_sketch_is_no_symbol():
    grid = [*box_of_rules(0, 0, 900, 400), Rule(0, 50, 900, 50), Rule(450, 0, 450, 400)]
    price, strokes = word("$5", 690, 230, 720, 252), [(x, 180, x + 4, 210) for x in (620, 650, 680)]
    assert without_symbols([price], grid, sheet(*strokes, size=(400, 900)), EM) == [price]
