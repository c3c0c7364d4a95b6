"""Print that passes for a rule or a control, and the reverse. An em is 30 pixels."""

import numpy as np
import pytest

from headrow.model import Box
from headrow.read.layout.geometry import Index
from headrow.read.layout.page import Rule, Shade
from headrow.read.picture.ink.clutter import clutter_in
from headrow.read.picture.lines.paper import Paper
from headrow.read.picture.lines.rules import rules_in
from headrow.read.picture.lines.shades import is_black_cell
from headrow.read.picture.patches import patches
from headrow.read.picture.screens.controls import controls_in, is_triangle
from tests.read.picture.test_cutting import EM, sheet, zeros

TOPS = range(20, 260, 30)


def walls_and_marks(*boxes, cores=()):
    pixels = sheet(*boxes, size=(300, 200))
    return rules_in(pixels, Paper(pixels, cores, EM), cores, EM)[1:]


def test_a_column_of_lone_zeros_is_no_wall():
    walls, marks = walls_and_marks(*(box for top in TOPS for box in zeros(100, top=top)))
    assert not walls
    assert not marks.any()


def test_a_dashed_wall_is_no_column_of_ones():
    assert walls_and_marks(*((100, top, 103, top + 22) for top in TOPS))[0]


def test_a_stem_that_blurs_into_a_wall_is_not_wiped():
    stem = (103, 100, 104, 122, 120), (104, 100, 107, 122, 40)
    _, marks = walls_and_marks((100, 10, 103, 290), *stem, cores=[Box(106, 104, 180, 118)])
    assert marks[20:280, 100:103].all()
    assert not marks[100:122, 104:107].any()


@pytest.mark.parametrize(("pitch", "wiped"), [(24, True), (12, False)], ids=["stops", "stars"])
def test_heavy_dots_are_a_leader_if_they_stand_apart(pitch, wiped):
    ink = sheet(*((x, 50, x + 9, 59) for x in range(20, 20 + 5 * pitch, pitch))) < 128
    assert bool(clutter_in(ink, ink, patches(ink), EM).boxes) == wiped


@pytest.mark.parametrize(("letters", "wiped"), [(zeros(98), False), ([], True)])
def test_an_accent_is_no_sort_arrow(letters, wiped):
    ink = sheet(*((100 + at, 33 + at, 110 - at, 34 + at) for at in range(5)), *letters) < 128
    assert bool(controls_in(ink, patches(ink), Index[Box]([]), EM)) == wiped


def test_a_small_triangle_may_be_a_little_higher_than_wide():
    assert is_triangle(np.abs(np.arange(11) - 5) <= np.linspace(5, 0, 12)[:, None])


@pytest.mark.parametrize(
    ("colour", "own", "is_lost"),
    [("#000000", [], True), ("#c0c0c0", [], False), ("#000000", [Box(220, 62, 260, 78)], False)],
    ids=["black", "grey", "with white print"],
)
def test_a_black_cell_may_hide_a_figure(colour, own, is_lost):
    cores = Index([Box(10, 62, 90, 78), Box(210, 22, 280, 38), *own])
    shade = Shade(200, 50, 300, 90, colour)
    assert is_black_cell(shade, [Rule(0, 90, 400, 90)], cores, EM) == is_lost


def test_a_header_that_is_deeper_over_the_stub_still_has_a_shade():
    pixels = sheet((30, 30, 570, 90, 60), (30, 90, 150, 180, 60), size=(300, 600))
    (shade,) = Paper(pixels, [], EM).shades()
    assert shade[:4] == pytest.approx((30, 30, 570, 90), abs=EM / 4)
