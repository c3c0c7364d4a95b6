"""Rules and controls, found in drawn pixels. An em is 20 of them."""

import numpy as np
from PIL import Image, ImageDraw

from headrow.model import Box
from headrow.read.layout.geometry import Index
from headrow.read.layout.page import Rule
from headrow.read.picture.clutter import clutter_in
from headrow.read.picture.controls import is_control, sort_arrows_in, without_filter_buttons
from headrow.read.picture.mending import mended
from headrow.read.picture.paper import Paper
from headrow.read.picture.patches import patches
from headrow.read.picture.rules import rules_in

EM = 20


def paper(tone=240):
    return np.full((200, 400), tone, np.uint8)


def inked(*polygons):
    picture = Image.new("1", (400, 200))
    for corners in polygons:
        ImageDraw.Draw(picture).polygon(corners, 1)
    return np.array(picture.convert("L")) > 0


def test_a_faint_rule_is_found_in_noise():
    pixels = paper()
    pixels[100:102, 20:380] = 232
    pixels = (pixels + np.random.default_rng(1).normal(0, 3, pixels.shape)).astype(np.uint8)
    level, plumb, _ = rules_in(pixels, Paper(pixels, [], EM), [], EM)
    (rule,) = mended(level, plumb, pixels, Index([]), EM)
    assert abs(rule.top - 101) < 2
    assert rule.right - rule.left > 300


def test_a_rule_is_mended_only_where_a_trace_of_it_shows():
    pixels, pieces = paper(), [Rule(20, 100, 150, 100), Rule(190, 102, 380, 102)]
    assert mended(pieces, [], pixels, Index([]), EM) == pieces
    pixels[101, 150:190] = 234
    assert [(rule.left, rule.right) for rule in mended(pieces, [], pixels, Index([]), EM)] == [
        (20, 380)
    ]


def test_walls_are_not_joined_across_the_gap_between_two_tables():
    floors = [Rule(20, y, 380, y) for y in (10, 90, 102, 190)]
    walls = [Rule(200, 10, 200, 90), Rule(200, 102, 200, 190)]
    assert mended(floors, walls, paper(), Index([]), EM) == floors + walls


def test_typed_dashes_are_a_rule_unless_they_lead_from_a_word():
    ink = inked()
    for x in range(60, 300, 12):
        ink[50:52, x : x + 8] = ink[120:122, x : x + 8] = True
    ink[108:122, 40:52] = True
    clutter = clutter_in(ink, patches(ink), EM)
    assert (len(clutter.boxes), clutter.rules) == (2, [Rule(60, 51, 296, 51)])


def down(x, y):
    return [(x, y), (x + 12, y), (x + 6, y + 7)]


def test_a_sort_arrow_is_found_but_not_a_column_of_arrows():
    ink = inked(down(50, 20), down(200, 20), down(200, 50))
    assert [round(box.left) for box in sort_arrows_in(ink, patches(ink), EM)] == [48]


def test_a_filter_button_is_painted_over():
    pixels = paper(90)
    pixels[10:34, 100:124] = 245
    pixels[inked(down(106, 18))] = 60
    assert np.ptp(without_filter_buttons(pixels, EM)) <= 1


def test_a_check_box_is_no_zero():
    box, zero = (Image.new("L", (20, 20)) for _ in range(2))
    ImageDraw.Draw(box).rectangle(Box(2, 2, 17, 17), outline=1)
    ImageDraw.Draw(zero).ellipse(Box(2, 2, 17, 17), outline=1)
    assert [is_control(np.array(one) > 0, "0", EM) for one in (box, zero)] == [True, False]
