"""Texts that only the size or the place of their ink tells from others."""

import pytest

from headrow.model import DOUBTFUL, Box
from headrow.read.picture.ink.piece import Piece
from headrow.read.picture.lettering.cases import in_printed_case
from headrow.read.picture.lettering.numerals import with_numerals
from headrow.read.picture.lettering.recognition import Character, Recognised
from headrow.read.picture.lettering.words import Word, _as_printed
from headrow.read.picture.native import finished

EM = 20


def word(text, left, bottom, high=14, wide=10):
    glyphs = [Box(12 * at, 0, 12 * at + wide, high) for at in range(len(text))]
    characters = [Character(one, 12 * at + 5, 1.0) for at, one in enumerate(text)]
    piece = Piece(left, bottom - high, left + glyphs[-1].right, bottom)
    return Word(piece, Recognised(characters, 1.0), 0, glyphs, 2)


@pytest.mark.parametrize(
    ("read", "high", "beside", "wanted"),
    [
        ("CSV", 10, (14, 14), "csv"),
        ("CSV", 14, (14, 14), "CSV"),
        ("V", 14, (20, 14), "V"),
        ("V", 10, (14,), "V"),
        ("wOS", 14, (14, 14), "WOS"),
    ],
)
def test_the_words_around_tell_the_case(read, high, beside, wanted):
    others = [word("B12", 100 * at, 50, own) for at, own in enumerate(beside, 1)]
    assert in_printed_case([word(read, 0, 50, high), *others], EM)[0].read.text == wanted


@pytest.mark.parametrize(
    ("read", "gap", "wanted"), [("1,2", 8, "1, 2"), ("1,2", 3, "1,2"), ("1,200", 8, "1,200")]
)
def test_a_space_after_a_comma_makes_a_list(read, gap, wanted):
    digits = [Box(15 + gap + 12 * at, 0, 25 + gap + 12 * at, 14) for at in range(len(read) - 2)]
    glyphs = [Box(0, 0, 10, 14), Box(12, 12, 15, 17), *digits]
    assert _as_printed(word(read, 0, 14).read, glyphs, EM).text == wanted


class Reader:
    em = EM

    def word(self, piece):
        yield from ()
        return word("二", 0, 0)._replace(piece=piece)


@pytest.mark.parametrize(
    ("name", "bottoms", "wanted"),
    [
        ("等級", (40, 68, 80, 110), [("一", False), ("二", False), ("一", True)]),
        ("等級", (40, 70), [("—", False)] * 2),
        ("Grade", (68, 80), [("—", False)] * 2),
    ],
)
def test_stacked_strokes_are_a_chinese_numeral(name, bottoms, wanted):
    strokes = [word("—", 0, bottom, 2, 18) for bottom in bottoms]
    words = finished(with_numerals([word(name, 0, 16), *strokes], Reader()))
    found = sorted(words, key=lambda one: one.piece.top)[1:]
    assert [(one.read.text, one.confidence < DOUBTFUL) for one in found] == wanted


def test_small_letters_of_one_height_are_of_one_case():
    read = word("VcC", 0, 50, 10)
    read = read._replace(glyphs=[read.glyphs[0]._replace(top=-4), *read.glyphs[1:]])
    assert in_printed_case([read], EM)[0].read.text == "Vcc"
