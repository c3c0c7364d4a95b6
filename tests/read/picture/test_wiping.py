"""Dots, rules and shadows go, and the letters stay. An em is 20 pixels."""

import numpy as np
import pytest

from headrow.model import Box
from headrow.read.layout.geometry import Index
from headrow.read.layout.page import Rule, Shade
from headrow.read.picture.lines.drawings import without_drawings
from headrow.read.picture.lines.halftones import without_halftones
from headrow.read.picture.lines.mending import mended
from headrow.read.picture.lines.paper import Paper
from headrow.read.picture.lines.rules import rules_in
from headrow.read.picture.lines.shades import without_shadows
from headrow.read.picture.lines.stems import without_stems

EM = 20
NO_TEXT = Index[Box]([])


def paper(tone=255):
    return np.full((200, 400), tone, np.uint8)


def grid(xs=(20, 200, 380), ys=(20, 100, 180)):
    return [Rule(xs[0], y, xs[-1], y) for y in ys], [Rule(x, ys[0], x, ys[-1]) for x in xs]


def found(pixels, *cores):
    return rules_in(pixels, Paper(pixels, cores, EM), cores, EM)


@pytest.mark.parametrize("dot", [1, 2])
def test_a_halftone_becomes_an_even_tone_under_its_print(dot):
    pixels = paper()
    pixels[60:120, 80:320][np.outer(np.arange(60) % 4 < dot, np.arange(240) % 4 < 2)] = 0
    pixels[80:100, 150:154] = pixels[96:100, 162:166] = 0
    even = without_halftones(pixels)
    assert np.ptp(even[70:110, 180:310]) == 0
    assert 150 < even[90, 200] < 240
    assert max(even[90, 152], even[98, 164]) < 60


def test_dot_matrix_print_is_no_halftone():
    pixels = paper()
    for left in range(20, 380, 24):
        pixels[60:96:3, left : left + 12 : 3] = 0
    assert (without_halftones(pixels) == pixels).all()


def test_a_tail_through_an_underline_is_not_wiped():
    pixels = paper()
    pixels[100:102, 42:198] = pixels[86:107, 120:123] = 0
    (rule,), _, marks = found(pixels, Box(44, 85, 196, 96))
    assert (rule.left, rule.right) == (42, 198)
    assert not marks[86:107, 120:123].any()
    assert marks[100:102, 42:116].all()


def test_a_letter_on_a_pale_gridline_is_not_wiped():
    pixels = paper()
    pixels[10:190, 200:202] = 220
    pixels[100:103, 194:208] = 0
    assert not found(pixels)[2][100:103].any()


def test_thick_rules_leave_no_smudge_where_they_cross():
    pixels = paper()
    pixels[97:105] = pixels[:, 197:205] = 0
    Paper(pixels, [], EM).wipe(pixels, pixels == 0)
    assert pixels.min() == 255


def test_pale_text_among_dark_is_ink():
    pixels, cores = paper(), [Box(20, y, 100, y + 12) for y in (20, 60, 100)]
    pixels[20:32, 20:100:6] = pixels[60:72, 20:100:6] = 0
    pixels[100:112, 20:100:6] = 200
    assert (Paper(pixels, cores, EM).ink(pixels, 64) == (pixels < 255)).all()


def test_dashes_that_start_a_text_are_no_rule():
    pixels = paper()
    pixels[100:102, 60:116] = 0
    assert not found(pixels, Box(120, 95, 220, 107))[0]


def test_a_worn_hairline_is_one_rule_and_a_few_crumbs_are_none():
    pixels = paper()
    pixels[100, 20:150:7] = pixels[100, 220:380:7] = pixels[150, 20:70:7] = 0
    pieces = [Rule(20, 100, 150, 100), Rule(220, 100, 380, 100), Rule(20, 150, 70, 150)]
    assert mended(pieces, [], pixels, NO_TEXT, EM) == [Rule(20, 100, 380, 100)]


def test_a_gap_in_the_middle_of_a_cell_is_mended():
    (top, middle, foot), walls = grid()
    broken = [top, middle._replace(right=90), middle._replace(left=120), foot]
    assert mended(broken, walls, paper(), NO_TEXT, EM) == [top, middle, foot, *walls]


def test_a_pens_stroke_in_a_cell_is_no_wall():
    floors, walls = grid()
    assert mended(floors, [*walls, Rule(90, 68, 90, 100)], paper(), NO_TEXT, EM) == floors + walls


def test_a_crease_through_a_line_of_text_is_no_rule():
    pieces = [Rule(4, 100, 110, 100), Rule(220, 101, 330, 101)]
    assert not mended(pieces, [], paper(), Index([Box(100, 94, 200, 106)]), EM)


def test_lone_ones_in_tight_rows_are_no_wall():
    pixels, floors = paper(), grid(ys=(50, 74, 98))[0]
    pixels[[50, 74, 98], 20:380] = pixels[55:70, 99:101] = pixels[79:94, 99:101] = 0
    assert without_stems([*floors, Rule(100, 50, 100, 98)], pixels, NO_TEXT, EM)[0] == floors


def test_a_drawing_in_a_cell_has_no_rules_but_a_table_in_one_has():
    table = [rule for side in grid() for rule in side]
    nested = [rule for side in grid((220, 280, 340), (120, 140, 160)) for rule in side]
    circuit = [Rule(60, 60, 140, 60), Rule(100, 35, 100, 85)]
    assert without_drawings(table + nested + circuit, EM) == table + nested


def test_a_shadow_whose_edge_runs_through_text_is_no_shade():
    band, shadow = Shade(0, 20, 300, 50, "#cccccc"), Shade(0, 106, 300, 200, "#cccccc")
    cores = Index([Box(40, 29, 100, 41), Box(40, 100, 100, 112)])
    assert without_shadows([band, shadow], cores) == [band]


def test_a_rule_that_fades_in_a_cell_goes_on_across_its_grid():
    pixels, ((top, middle, foot), walls) = paper(), grid()
    pixels[100, 150:380:2] = 0
    faded = [top, middle._replace(left=150), foot]
    assert middle in mended(faded, walls, pixels, NO_TEXT, EM)
    assert middle not in mended(faded, walls, pixels, Index([Box(40, 94, 120, 106)]), EM)


def test_a_walls_edge_is_wiped_beside_a_close_figure():
    pixels = paper()
    pixels[10:190, 200:204] = pixels[90:104, 194:196] = pixels[80:114, 199] = 0
    marks = found(pixels, Box(184, 91, 196, 103))[2]
    assert marks[20:180, 199:204][pixels[20:180, 199:204] == 0].all()
    assert not marks[90:104, 194:196].any()


def test_a_wall_does_not_go_on_into_the_tail_of_a_letter_above_it():
    pixels = paper()
    pixels[50:190, 99:101] = pixels[50:52, 20:380] = pixels[26:42, 99:101] = 0
    floor, wall = Rule(20, 51, 380, 51), Rule(100, 32, 100, 190)
    rules, _ = without_stems([floor, wall], pixels, Index([Box(60, 22, 160, 34)]), EM)
    assert rules == [floor, wall._replace(top=51)]
