"""Grain, streaks, holes and shadows make no text and no grid. An em is 20 pixels."""

import numpy as np
import pytest

from headrow.model import Box
from headrow.read.layout.geometry import Index
from headrow.read.layout.page import Rule, Shade
from headrow.read.picture.ink.pieces import pieces_of
from headrow.read.picture.lines.mending import mended
from headrow.read.picture.lines.shades import without_shadows
from headrow.read.picture.lines.stems import short_walls
from headrow.read.picture.patches import patches, sparsest_patches
from headrow.read.picture.pose.flattening import Bend, bend_of
from headrow.read.picture.pose.straightening import Slant, slant_of, straightened

EM = 20
NO_TEXT = Index[Box]([])


def paper(rows=400, columns=400):
    return np.full((rows, columns), 255, np.uint8)


def floors(*ys):
    return [Rule(20, y, 380, y) for y in ys]


def walls_of(level, plumb, pixels, cores=NO_TEXT):
    return sorted(
        one[:4] for one in mended(level, plumb, pixels, cores, EM) if one.top < one.bottom
    )


def test_grain_is_not_gone_through_speck_by_speck():
    ink = np.zeros((200, 400), bool)
    ink[::2, :200:2] = ink[50:64, 300:310] = True
    assert sparsest_patches(ink, EM) == [(300, 50, 310, 64, 140)]
    assert sparsest_patches(np.zeros((3, 3), bool), EM) == []


def test_a_long_hatched_strip_is_not_turned_into_a_huge_square():
    strip = (np.add(*np.mgrid[:12000, :200]) // 8 % 2 * 255).astype(np.uint8)
    assert straightened(strip, slant_of(strip)).size <= 3 * strip.size


@pytest.mark.parametrize("shape", [(1, 1), (2, 2), (3, 2000), (2000, 1)])
def test_a_sliver_of_a_picture_is_left_as_it_is(shape):
    assert (slant_of(paper(*shape)), bend_of(paper(*shape))) == (Slant(), Bend())


def test_pale_print_in_dim_light_is_flattened():
    ys, xs = np.mgrid[:600, :600]
    ys = ys + (6 * np.sin(xs / 600 * np.pi)).round().astype(int)
    is_ink = (ys % 16 < 8) & (xs % 6 < 3)
    assert bend_of(np.where(is_ink, 100, 120).astype(np.uint8)).sags


def test_a_streak_down_the_page_is_no_wall_but_the_side_of_a_pane_is():
    line = Rule(200, 0, 200, 400)
    assert not walls_of(floors(120, 160), [line], paper())
    assert walls_of([Rule(200, 120, 380, 120)], [line], paper())


def test_a_pen_stroke_beside_a_wall_is_no_wall():
    level, wall, stroke = floors(100, 130, 160, 190), Rule(200, 100, 200, 190), (225, 130, 225, 160)
    assert walls_of(level, [wall, Rule(*stroke)], paper()) == [wall[:4]]
    assert stroke in walls_of(
        level, [wall, Rule(*stroke)], paper(), Index([Box(206, 140, 218, 152)])
    )


@pytest.mark.parametrize(("tone", "bottom"), [(245, 150), (0, 300)])
def test_a_line_that_shows_through_joins_no_tables(tone, bottom):
    pixels = paper()
    pixels[150:180, 199:201] = tone
    plumb = [Rule(x, y, x, y + 120) for x in (20, 200, 380) for y in (30, 180)]
    assert (200, 30, 200, bottom) in walls_of(floors(30, 150, 180, 300), plumb, pixels)


@pytest.mark.parametrize(("top", "bottom", "count"), [(100, 125, 1), (104, 120, 0)])
def test_a_wall_of_one_tight_row_is_told_from_a_one(top, bottom, count):
    pixels = paper()
    pixels[top:bottom, 199:202] = 0
    marks = patches(pixels[:123] == 0)
    pixels[99:101, 20:380] = pixels[124:126, 20:380] = 0
    assert len([*short_walls(marks, floors(100, 125), pixels, EM)]) == count


def test_the_rim_of_a_hole_is_no_dash():
    pixels, ink = paper(), np.zeros((400, 400), bool)
    pixels[100:114, 200:260:4] = pixels[106:140, 20:54] = pixels[106:108, 300:314] = 0
    ink[106:108, 28:46] = ink[106:108, 300:314] = True
    pieces = pieces_of(pixels, ink, [Box(200, 102, 258, 112)], [], [], EM)
    assert sorted(piece.left for piece in pieces) == [200, 300]


def test_the_paper_under_all_text_is_no_shade():
    cores = Index(Box(40, y, 90, y + 8) for y in range(20, 380, 16))
    row = Shade(0, 15, 400, 33, "#cccccc")
    assert without_shadows([Shade(0, 0, 400, 400, "#dddddd"), row], cores) == [row]
