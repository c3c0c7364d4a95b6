"""What a screen draws among its text. These pictures are made of boxes, and need no model."""

import numpy as np
import pytest

from headrow.model import Box
from headrow.read.layout.geometry import Index
from headrow.read.layout.page import Rule
from headrow.read.picture.controls import controls_in
from headrow.read.picture.icons import without_icons
from headrow.read.picture.overlays import without_overlays
from headrow.read.picture.patches import patches
from headrow.read.picture.pieces import Piece
from headrow.read.picture.recognition import Character, Recognised
from headrow.read.picture.typed import typed_grid
from headrow.read.picture.words import Word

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


@pytest.mark.parametrize("heading, count", [([], 4), ([Box(10, 10, 60, 24)], 3)])
def test_a_ticked_box_goes_unless_its_column_has_a_name(heading, count):
    ink = np.zeros((220, 300), bool)
    for top in (40, 80, 120, 160):
        ink[top : top + 20, 20:40] = True
        ink[top + 2 : top + 18, 22:38] = top == 80
    cores = [Box(80, top, 200, top + 14) for top in (43, 83, 123, 163)]
    assert len(set(controls_in(ink, patches(ink), Index(cores + heading), EM))) == count


class Screen:
    """Draws each letter as a box, and reads back those in a piece."""

    def __init__(self):
        self.pixels, self.em, self.drawn = np.full((300, 400), 255, np.uint8), EM, []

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
        return Word(piece, Recognised(letters, 1.0), 0, glyphs, 1.0)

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


@pytest.mark.parametrize("side, texts", [(26, ["Cork"]), (17, ["Cork", "Q"])])
def test_a_letter_that_is_too_large_for_its_line_is_an_icon(side, texts):
    screen = Screen()
    screen.draw("Cork", 20, 40)
    screen.draw("Q", 200, 40, side, side)
    assert screen.texts((20, 23, 80, 40), (200, 40 - side, 200 + side, 40)) == texts
