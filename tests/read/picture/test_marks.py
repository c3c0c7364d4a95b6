"""The ink's second opinion on marks, of texts that are printed here and misread on purpose."""

import numpy as np
import pytest

from headrow.model import DOUBTFUL, Box
from headrow.read.picture.lettering.letters import as_inked
from headrow.read.picture.lettering.marks import with_marks
from headrow.read.picture.lettering.recognition import (
    Character,
    Glimpse,
    Recognised,
    completeness_of,
)
from headrow.read.picture.lettering.spotting import MARKS, Spot, spots_in
from tests.pictures import printed, slip

CAPITAL, PITCH = 14, 10


def spotted(text):
    tones = np.asarray(printed(slip([[text]], widths=(120,)), 200))
    rows, columns = np.nonzero(tones < 150)
    inside = tones[rows.min() + 5 : rows.max() - 5, columns.min() + 5 : columns.max() - 5]
    rows, columns = np.nonzero(inside < 150)
    own = inside[max(rows.min() - 2, 0) : rows.max() + 3, columns.min() - 2 : columns.max() + 3]
    spots, _ = spots_in(1 - own / np.float32(255), 26, 2)
    return "".join(spot.mark for spot in spots if spot.chances[spot.mark] > 0.5)


@pytest.mark.parametrize(
    ("text", "marks"), [("1,250.75", ",."), ("$48", "$"), ("S48", ""), ("(3/4)", "(/)")]
)
def test_marks_are_spotted_in_print(text, marks):
    assert spotted(text) == marks


def mended(text, place=0, inked=None, seen=None):
    """At `place`, which counts characters, the ink shows `inked` and the model has `seen`."""
    characters = [Character(one, PITCH * at, 1.0) for at, one in enumerate(text)]
    glimpses = [
        Glimpse(one, PITCH * place, chance, one not in text) for one, chance in (seen or {}).items()
    ]
    read = Recognised((), 0, completeness_of(glimpses), glimpses).with_characters(characters)
    spots = [Spot(PITCH * place - 1, dict.fromkeys(MARKS, 0.0) | inked)] if inked else []
    return with_marks(read, spots, CAPITAL)


@pytest.mark.parametrize(
    ("read", "place", "inked", "seen", "wanted"),
    [
        ("1.250", 1, {",": 0.99}, {".": 0.9, ",": 0.1}, "1,250"),
        ("1.250", 1, {",": 0.8, ".": 0.2}, {".": 1}, "1.250"),
        ("2764", 1.5, {".": 0.99}, {".": 0.3}, "27.64"),
        ("2,099.", 5, None, {".": 0.9}, "2,099"),
        ("4.,928", 2, {",": 0.99}, {",": 0.9, ".": 0.6}, "4,928"),
        ("Max.", 3, {".": 0.9}, {".": 0.9}, "Max."),
        ("S", 0, {"$": 0.99}, {"S": 0.99, "$": 0.01}, "$"),
        ("Sun", 0, {"$": 0.99}, {"S": 0.99, "$": 0.01}, "Sun"),
        ("(18.7}", 5, {"}": 0.6, ")": 0.4}, {"}": 0.9}, "(18.7)"),
        ("C", -0.6, {"°": 0.99}, {"°": 0.2}, "°C"),
        ("13-16", 2, {"–": 0.99}, {"-": 0.9, "–": 0.1}, "13–16"),
        ("2013-", 4, {"–": 0.99}, {"-": 0.9, "–": 0.1}, "2013–"),
        ("555-0142", 3, {"–": 0.99}, {"-": 0.9, "–": 0.1}, "555-0142"),
        ("一其他", 0, {"—": 0.99}, {"一": 0.9}, "－其他"),
        ("十一月", 1, {"—": 0.99}, {"一": 0.9}, "十一月"),
    ],
)
def test_both_opinions_settle_a_mark(read, place, inked, seen, wanted):
    assert mended(read, place, inked, seen).text == wanted


@pytest.mark.parametrize(
    ("read", "place", "inked", "seen"),
    [
        ("1.250", 1, {",": 0.9, ".": 0.1}, {".": 0.95, ",": 0.05}),
        ("2764", 1.5, {".": 0.9, " ": 0.1}, {}),
    ],
)
def test_a_figure_on_which_they_differ_is_doubted(read, place, inked, seen):
    assert mended(read, place, inked, seen).confidence < DOUBTFUL


def test_no_capital_is_made_amid_small_letters():
    read = Recognised([Character(one, 5 * at + 2, 1) for at, one in enumerate("Else")], 1)
    read = read._replace(characters=[*read.characters[:3], Character("o", 17, 1)])
    glyphs = [Box(5 * at, 7 - high, 5 * at + 4, 7) for at, high in enumerate((7, 7, 7, 5))]
    assert as_inked(read, glyphs, 10).text == "Elso"
