"""Characters that only their width tells from others. A digit is 22 pixels high."""

import pytest

from headrow.model import DOUBTFUL, Box
from headrow.read.picture.ink.piece import Piece
from headrow.read.picture.lettering.recognition import Character, Recognised
from headrow.read.picture.lettering.widths import by_width
from headrow.read.picture.lettering.words import Word

WIDTHS = {"1": 11, "I": 4, "l": 4, "O": 22, ",": 4, "-": 8, " ": 6}


def word(printed, read, row):
    glyphs, x = [], 0
    for one in printed:
        if one != " ":
            glyphs.append(Box(x, -(one == "l"), x + WIDTHS.get(one, 16), 22))
        x += WIDTHS.get(one, 16) + 3
    inks = iter(glyphs)
    characters = [
        Character(one, 0 if one == " " else next(inks).left + 2, 1.0, {"1": 0.1}) for one in read
    ]
    return Word(Piece(0, 40 * row, x, 40 * row + 22), Recognised(characters, 1.0), 0, glyphs, 2)


@pytest.mark.parametrize(
    ("printed", "read", "count", "wanted", "is_doubtful"),
    [
        ("101", "101", 1, "101", False),
        ("1O1", "101", 1, "101", True),
        ("I95", "195", 1, "195", True),
        ("1", "1", 3, "1", False),
        ("I", "1", 1, "1", True),
        ("I", "1", 3, "I", True),
        ("l", "1", 3, "l", True),
        ("Para1", "Paral", 1, "Para1", False),
        ("Coral", "Coral", 1, "Coral", False),
        ("150", "15O", 1, "150", False),
        ("Pure O2", "Pure 02", 1, "Pure O2", True),
        ("1, 200", "1,200", 1, "1, 200", True),
        ("1,200", "1,200", 1, "1,200", False),
        ("Oslo - N", "Oslo – N", 1, "Oslo - N", False),
        ("Oslo – N", "Oslo – N", 1, "Oslo – N", False),
    ],
)
def test_the_page_shows_how_wide_each_is(printed, read, count, wanted, is_doubtful):
    others = ["2,100", "3,010", "4,101", "NORTH", "Wales"]
    words = [word(text, text, row) for row, text in enumerate(others)]
    last = by_width([*words, *(word(printed, read, 9 + row) for row in range(count))])[-1]
    assert (last.read.text, last.confidence < DOUBTFUL) == (wanted, is_doubtful)


def test_type_whose_ones_are_plain_strokes_keeps_them():
    words = [word(text, text.replace("I", "1"), row) for row, text in enumerate(["2I", *"III"])]
    assert by_width(words) == words
