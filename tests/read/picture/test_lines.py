"""Rules and controls, found in drawn pixels. An em is 20 of them."""

import numpy as np
from PIL import Image, ImageDraw

from headrow.model import Box
from headrow.read.layout.geometry import Index
from headrow.read.layout.page import Rule, Shade
from headrow.read.picture.ink.clutter import clutter_in
from headrow.read.picture.ink.darkness import paper_and_contrast, without_blanks
from headrow.read.picture.ink.pieces import pieces_of
from headrow.read.picture.lines.mending import mended
from headrow.read.picture.lines.paper import Paper
from headrow.read.picture.lines.rules import rules_in
from headrow.read.picture.lines.shades import reaching, seams_in, sharpened, without_lettering
from headrow.read.picture.lines.stems import without_stems
from headrow.read.picture.patches import patches
from headrow.read.picture.screens.controls import (
    controls_in,
    is_control,
)
from headrow.read.picture.screens.overlays import without_overlays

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


def test_a_thick_rule_is_one_rule_and_is_wiped_with_its_fringe():
    pixels = paper()
    pixels[95:102, 20:380] = np.array([190, 120, 30, 20, 30, 120, 190])[:, None]
    level, plumb, marks = rules_in(pixels, Paper(pixels, [], EM), [], EM)
    echo = Rule(60, 103, 140, 103)
    assert len(mended([*level, echo], plumb, pixels, Index([]), EM)) == 1
    assert pixels[:, 30:370][~marks[:, 30:370]].min() == 240


def test_a_letter_in_line_with_a_wall_is_no_part_of_it():
    pixels = paper()
    pixels[50:190, 99:101] = pixels[50:52, 20:380] = pixels[24:42, 99:101] = 20
    floor, wall = Rule(20, 51, 380, 51), Rule(100, 24, 100, 190)
    rules, stems = without_stems([floor, wall], pixels, Index([Box(102, 28, 200, 38)]), EM)
    assert (rules, stems) == ([floor, wall._replace(top=51)], [wall._replace(bottom=51)])
    pixels[42:50, 99:101] = 20
    assert not without_stems([floor, wall], pixels, Index([Box(102, 28, 200, 38)]), EM)[1]


def test_a_shades_sides_are_put_where_its_tone_ends_or_on_a_rule():
    pixels = paper()
    pixels[40:80, 30:370] = 180
    rough, rule = Shade(22, 45, 376, 88, "#b4b4b4"), Rule(30, 82, 370, 82)
    assert sharpened([rough], [rule], pixels, EM) == [Shade(30, 40, 370, 82, "#b4b4b4")]


def test_a_wall_goes_on_as_a_light_seam_through_a_dark_header():
    pixels, wall = paper(), Rule(201, 70, 201, 190)
    pixels[40:70, 30:370] = 90
    pixels[40:70, 198:203] = pixels[48:62, 100:103] = 230  # the second is a letter
    seam, *_ = seams = [*seams_in(Shade(30, 40, 370, 70, "#5a5a5a"), [wall], pixels, EM)]
    assert ({one.left for one in seams}, round(seam.top), seam.inked) == ({201}, 40, True)


def test_crumbs_of_a_hairline_mend_it():
    pixels, pieces = paper(), [Rule(20, 100, 150, 100), Rule(190, 100, 380, 100)]
    pixels[100, [158, 171, 180]] = 0
    assert mended(pieces, [], pixels, Index([]), EM) == [Rule(20, 100, 380, 100)]


def test_a_wall_reaches_the_shade_that_it_faded_before():
    shade = Shade(30, 40, 370, 70, "#5a5a5a")
    assert reaching([Rule(200, 84, 200, 190)], [shade], EM) == [Rule(200, 70, 200, 190)]


def test_heavy_type_is_no_shade():
    header, word = Shade(30, 40, 370, 70, "#5a5a5a"), Shade(30, 100, 90, 116, "#5a5a5a")
    cores = Index([Box(40, 49, 100, 61), Box(30, 102, 90, 114)])
    assert without_lettering([header, word], cores) == [header]


def test_dark_grit_beside_a_letter_goes_and_a_pale_full_stop_stays():
    ink = inked()
    ink[108:122, 40:52] = ink[121, 54] = True
    assert len(clutter_in(ink, ink, patches(ink), EM).boxes) == 1
    assert not clutter_in(ink, inked(), patches(ink), EM).boxes


def test_the_grain_of_empty_paper_is_no_text():
    pixels = (paper(230) + np.random.default_rng(1).normal(0, 5, (200, 400))).astype(np.uint8)
    pixels[20:34, 20:100:6] = 30
    word, grain = Box(20, 22, 100, 32), Box(20, 150, 380, 162)
    assert without_blanks([word, grain], pixels) == [word]


def test_typed_dashes_are_a_rule_unless_they_lead_from_a_word():
    ink = inked()
    for x in range(60, 300, 12):
        ink[50:52, x : x + 8] = ink[120:122, x : x + 8] = True
    ink[108:122, 40:52] = True
    clutter = clutter_in(ink, ink, patches(ink), EM)
    assert (len(clutter.boxes), clutter.rules) == (2, [Rule(60, 51, 296, 51)])


def down(x, y):
    return [(x, y), (x + 12, y), (x + 6, y + 7)]


def test_a_sort_arrow_is_found_but_not_a_column_of_arrows():
    ink = inked(down(50, 20), down(200, 20), down(200, 50))
    assert [round(box.left) for box in controls_in(ink, patches(ink), Index([]), EM)] == [48]


def test_a_filter_button_is_painted_over():
    pixels = paper(90)
    pixels[10:34, 100:124] = 245
    pixels[inked(down(106, 18))] = 60
    assert np.ptp(without_overlays(pixels, EM)) <= 1


def test_a_letter_is_no_filter_button():
    pixels = paper(90)
    pixels[10:28, 100:118] = 245
    pixels[inked([(103, 21), (115, 21), (109, 28)])] = 90
    assert (without_overlays(pixels, EM) == pixels).all()


def test_a_funnel_and_a_check_box_are_controls_but_a_chinese_three_is_not():
    ink = inked()
    for y, funnel, three in ((20, 8, 7), (26, 5, 5), (32, 2, 9)):
        ink[y : y + 2, 50 - funnel : 50 + funnel] = ink[y : y + 2, 150 - three : 150 + three] = True
    ink[20:38, 250:268] = True
    ink[21:37, 251:267] = False
    assert sorted(round(box.left) for box in controls_in(ink, patches(ink), Index([]), EM)) == [
        40,
        248,
    ]


def lettered(pixels, left, right, tone=30):
    for x in range(left, right, 6):
        pixels[100:114, x : x + 2] = tone
    return pixels


def spans(pixels, core, rules=()):
    pieces = pieces_of(pixels, np.zeros(pixels.shape, bool), [core], rules, [], EM)
    return [(piece.left, piece.right) for piece in pieces]


def test_a_typewriters_comma_belongs_to_its_figure():
    pixels = lettered(lettered(paper(), 40, 60), 72, 100)
    pixels[109:119, 61:65] = 30
    assert spans(pixels, Box(42, 102, 96, 112)) == [(40, 98)]


def test_close_texts_are_cut_in_line_with_a_wall():
    pixels, core = lettered(lettered(paper(), 40, 60), 70, 100), Box(42, 102, 94, 112)
    assert spans(pixels, core) == [(40, 96)]
    assert spans(pixels, core, [Rule(65, 130, 65, 190)]) == [(40, 60), (70, 96)]


def test_heavy_type_is_not_taken_for_the_paper():
    word = np.full((20, 60), 240, np.uint8)
    word[2:-2, 2:-2] = 20
    assert paper_and_contrast(word) == (240, -220)


def test_the_ends_of_a_badge_are_no_brackets():
    badge = Image.fromarray(paper(20))
    ImageDraw.Draw(badge).rounded_rectangle((31, 93, 68, 121), 14, 240)
    assert spans(lettered(np.array(badge), 40, 60), Box(41, 102, 59, 112)) == [(40, 60)]


def test_a_pale_gridline_is_found_between_close_texts():
    pixels = paper(250)
    pixels[20:180, 200:202] = 220
    cores = [Box(172, y + 2, 230, y + 12) for y in range(30, 170, 26)]
    for y in range(30, 170, 26):
        pixels[y : y + 14, 194:198] = pixels[y : y + 14, 204:208] = 30
    (wall,) = rules_in(pixels, Paper(pixels, cores, EM), cores, EM)[1]
    assert wall.bottom - wall.top > 150


def test_a_rule_at_the_pictures_edge_takes_no_ink_of_the_line_under_it():
    pixels = paper()
    pixels[:2, 20:380] = pixels[8:40, 100:104] = 30
    assert not rules_in(pixels, Paper(pixels, [], 50), [], 50)[2][8:].any()


def test_the_tops_of_letters_are_no_rule():
    pixels, cores = lettered(paper(), 40, 160), [Box(42, 104, 156, 112)]
    pixels[100:102, 80:124] = 30
    assert not rules_in(pixels, Paper(pixels, cores, EM), cores, EM)[0]


def test_a_seam_between_close_names_is_found():
    pixels = lettered(lettered(paper(80), 140, 197, 250), 205, 260, 250)
    pixels[92:122, 200:202] = 220
    seams = seams_in(Shade(30, 92, 370, 122, "#505050"), [], pixels, EM)
    assert {seam.left for seam in seams} == {201}


def test_a_check_box_is_no_zero():
    box, zero = (Image.new("L", (20, 20)) for _ in range(2))
    ImageDraw.Draw(box).rectangle(Box(2, 2, 17, 17), outline=1)
    ImageDraw.Draw(zero).ellipse(Box(2, 2, 17, 17), outline=1)
    assert [is_control(np.array(one) > 0, "0", EM) for one in (box, zero)] == [True, False]


def test_a_line_from_a_label_is_a_leader_unless_it_runs_through_ruled_columns():
    def level_rules(*walls):
        pixels, label = paper(), Box(20, 90, 70, 102)
        pixels[100:102, 80:390] = 60
        pixels[20:180, list(walls)] = 60
        return len(rules_in(pixels, Paper(pixels, [label], EM), [label], EM)[0])

    assert (level_rules(392), level_rules(200, 300, 392)) == (0, 1)


def test_dark_print_in_a_dark_cell_is_dark_though_white_paper_shows_at_its_rim():
    cell = np.full((24, 60), 100, np.uint8)
    cell[:2], cell[6:18, 10:50:5] = 250, 30
    assert paper_and_contrast(cell) == (100, -70)
    cell[6:18, 10:50:5], cell[-2:] = 250, 30
    assert paper_and_contrast(cell) == (100, 150)
