"""What a screen draws among its text. These pictures are made of boxes, and need no model."""

import numpy as np
import pytest

from headrow.model import Box
from headrow.read.layout.geometry import Index
from headrow.read.layout.page import Rule
from headrow.read.picture.ink.piece import Piece
from headrow.read.picture.lettering.recognition import Character, Recognised
from headrow.read.picture.lettering.words import Word
from headrow.read.picture.lines.typed import typed_grid
from headrow.read.picture.patches import patches
from headrow.read.picture.screens.controls import controls_in
from headrow.read.picture.screens.icons import without_icons
from headrow.read.picture.screens.overlays import without_overlays

EM = 24


def test_the_frame_of_the_chosen_cell_fades_and_its_handle_goes():
    pixels = np.full((150, 300), 255, np.uint8)
    pixels[40:80, 50:200] = 100
    pixels[43:77, 53:197] = 255
    framed = pixels.copy()
    pixels[71:87, 191:207] = 255
    pixels[73:85, 193:205] = 100
    result = without_overlays(pixels, EM)
    assert result[45:70].min() > 200 and result[70:90, 192:].min() > 200
    assert (without_overlays(framed, EM) == framed).all()


@pytest.mark.parametrize("high, walls", [(24, [52, 202]), (17, [])], ids=["bars", "ones"])
def test_typed_bars_are_walls(high, walls):
    ink = np.zeros((220, 300), bool)
    for top in (20, 84, 116, 148):
        ink[top : top + high, 50:54] = ink[top : top + high, 200:204] = True
    rules = typed_grid(ink, patches(ink), [Rule(10, 64, 290, 64)], EM).rules
    assert [rule.left for rule in rules if rule.left == rule.right] == walls


def test_a_column_of_letters_that_stand_on_the_baseline_is_no_wall():
    ink = np.zeros((220, 300), bool)
    for top in (20, 48, 76, 104):
        ink[top : top + 21, 50:64] = ink[top : top + 21, 200:204] = True
    assert typed_grid(ink, patches(ink), [], EM) == ([], [])


@pytest.mark.parametrize(
    "heading, count",
    [([], 4), ([Box(10, 10, 60, 24)], 3), ([Box(80, 5, 120, 19), Box(240, 5, 280, 19)], 3)],
    ids=["selection", "named", "no box in the header"],
)
def test_a_ticked_box_goes_only_if_it_chooses_its_row(heading, count):
    ink = np.zeros((220, 300), bool)
    for top in (40, 80, 120, 160):
        ink[top : top + 20, 20:40] = True
        ink[top + 2 : top + 18, 22:38] = top == 80
    ink[88:92, 24:36] = False
    cores = [Box(x, top, x + 50, top + 14) for top in (43, 83, 123, 163) for x in (80, 240)]
    assert len(set(controls_in(ink, patches(ink), Index(cores + heading), EM))) == count


def triangle(ink, x, y):
    for row in range(6):
        ink[y + row, x + row : x + 12 - row] = True


@pytest.mark.parametrize("rows, count", [((60,), 1), ((20, 60), 0)], ids=["header", "body"])
def test_a_lone_triangle_is_wiped_only_from_a_header(rows, count):
    ink = np.zeros((120, 300), bool)
    triangle(ink, 220, 64)
    cores = Index(Box(x, y, x + 50, y + 14) for x in (20, 120) for y in rows)
    assert len(controls_in(ink, patches(ink), cores, EM)) == count


@pytest.mark.parametrize("tops, stays", [((40,), False), ((8, 40), True)], ids=["button", "cell"])
def test_a_square_cell_with_a_triangle_is_no_filter_button(tops, stays):
    ink = np.zeros((120, 200), bool)
    for top in tops:
        ink[top : top + 34, 100:134] = True
        ink[top + 2 : top + 32, 102:132] = False
    triangle(ink, 111, 54)
    pixels = np.where(ink, 0, 255).astype(np.uint8)
    assert (without_overlays(pixels, EM) == pixels).all() == stays


class Screen:
    """Draws each letter as a box, and reads back those in a piece."""

    def __init__(self):
        self.pixels, self.em, self.drawn = np.full((300, 400), 255, np.uint8), EM, []
        self.unsure = ""

    def draw(self, text, x, y, wide=11, high=17, tone=0):
        for letter in text:
            self.pixels[y - high : y, x : x + wide] = tone
            self.drawn.append((Box(x, y - high, x + wide, y), letter.strip()))
            x += wide + 3

    def read(self, piece):
        own = [(b, t) for b, t in sorted(self.drawn) if Index([b]).inside(piece)]
        x, y = piece[:2]
        glyphs = [Box(b.left - x, b.top - y, b.right - x, b.bottom - y) for b, _ in own]
        letters = [Character(text, box.left - x + 5, 1.0) for box, text in own if text]
        letters = [
            one._replace(confidence=0.5) if one.text in self.unsure else one for one in letters
        ]
        return Word(piece, Recognised((), 1.0).with_characters(letters), 0, glyphs, 1.0)

    def word(self, piece):
        yield from ()
        return self.read(piece)

    def texts(self, *boxes):
        with pytest.raises(StopIteration) as end:
            next(without_icons([self.read(Piece(*box)) for box in boxes], self))
        return [word.read.text for word in end.value.value]


def test_a_flag_that_was_read_as_a_letter_goes_if_it_is_in_line_with_others():
    screen = Screen()
    for y, flag, name in ((40, " ", "Peru"), (80, " ", "Chad"), (120, "I", "Mali")):
        screen.draw(flag, 20, y, wide=30)
        screen.draw(name, 60, y)
    screen.draw("A", 36, 160)
    screen.draw("team", 55, 160)
    lines = [(20, y - 17, 120, y) for y in (40, 80, 120, 160)]
    assert screen.texts(*lines) == ["Peru", "Chad", "Mali", "Ateam"]


@pytest.mark.parametrize("tone, text", [(140, "Dues"), (0, "#Dues")])
def test_a_grey_sign_before_a_heading_is_an_icon(tone, text):
    screen = Screen()
    screen.draw("#", 20, 40, tone=tone)
    screen.draw("Dues", 40, 40)
    assert screen.texts((20, 23, 100, 40)) == [text]


def test_a_grey_letter_in_a_tables_body_is_a_value():
    screen = Screen()
    for y, head, name in ((40, "Z", "one"), (80, "B", "east")):
        screen.draw(head, 20, y, tone=0 if y == 40 else 140)
        screen.draw(name, 40, y)
        screen.draw("Cork", 200, y)
    boxes = [(x, y - 17, x + 80, y) for y in (40, 80) for x in (20, 200)]
    assert screen.texts(*boxes)[2] == "Beast"


def test_a_large_sign_before_a_name_is_no_icon():
    screen = Screen()
    screen.unsure = "∅"
    screen.draw("∅", 20, 40, 20, 20)
    screen.draw("bore", 50, 40)
    assert screen.texts((20, 20, 110, 40)) == ["∅bore"]


@pytest.mark.parametrize(
    "name, side, unsure, stays",
    [
        ("Cork", 26, "Q", False),
        ("Cork", 17, "Q", True),
        ("Cork", 26, "", True),
        ("rome", 26, "Q", True),
    ],
    ids=["icon", "small", "sure", "beside small letters"],
)
def test_an_unsure_letter_that_is_too_large_for_its_line_is_an_icon(name, side, unsure, stays):
    screen = Screen()
    screen.unsure = unsure
    screen.draw(name, 20, 40)
    screen.draw("Q", 200, 40, side, side)
    assert ("Q" in screen.texts((20, 23, 80, 40), (200, 40 - side, 200 + side, 40))) == stays


@pytest.mark.parametrize("high, stays", [(32, False), (200, True)], ids=["disc", "shaded column"])
def test_an_initial_is_an_avatar_only_on_a_disc(high, stays):
    screen = Screen()
    screen.pixels[max(92 - high // 2, 0) : 92 + high // 2, 50 - high // 6 - 8 : 72] = 220
    screen.draw("C", 50, 100)
    screen.draw("Cork", 90, 100)
    assert ("C" in screen.texts((50, 83, 61, 100), (90, 83, 150, 100))) == stays


@pytest.mark.parametrize("starred, count", [((40, 80, 120, 160), 0), ((40, 120, 160), 3)])
def test_stars_are_values_unless_every_row_has_one(starred, count):
    screen = Screen()
    for y in (40, 80, 120, 160):
        screen.draw("☆" * (y in starred), 20, y, 18, 18)
        screen.draw("Cork", 90, y)
    names = [(90, y - 17, 150, y) for y in (40, 80, 120, 160)]
    assert screen.texts(*names, *((20, y - 18, 38, y) for y in starred)).count("☆") == count
