"""Words with made-up ink, as runs."""

import pytest

from headrow.model import Box
from headrow.read.layout.page import baseline
from headrow.read.picture.ink.piece import Piece
from headrow.read.picture.lettering.recognition import Character, Recognised
from headrow.read.picture.lettering.words import Word
from headrow.read.picture.setting.runs import runs_of

EM = 30


def word(text, left=0, base=100, size=EM, space=0.4):
    """Each letter is half an em wide, and a tenth from the next."""
    x, glyphs, characters = 0, [], []
    for letter in text:
        if letter == " ":
            characters.append(Character(letter, x + size / 10, 1.0))
            x += (space - 0.1) * size
            continue
        high = 0.51 if letter in "acemnorsuvwxz" else 0.15 if letter == "," else 0.7
        glyphs.append(Box(x, size * (0.7 - high), x + size / 2, size * 0.7))
        characters.append(Character(letter, x + size / 4, 1.0))
        x += 0.6 * size
    piece = Piece(left, base - 0.7 * size, left + glyphs[-1].right, base)
    return Word(piece, Recognised(characters, 1.0), 0, glyphs, 2.0)


BODY = [word("Harbour", base=200 + 40 * row) for row in range(4)]


def test_a_speck_under_one_letter_changes_neither_size_nor_baseline():
    clean = word("Total 2048")
    first, *rest = clean.glyphs
    run, *others = runs_of([clean._replace(glyphs=[first._replace(bottom=35), *rest]), *BODY], EM)
    assert run.size == others[-1].size
    assert baseline(run) == pytest.approx(100, abs=1)


def test_a_title_that_is_a_little_larger_keeps_its_size():
    title, *body = runs_of([word("DUES", size=1.16 * EM), *BODY], EM)
    assert title.size / body[0].size == pytest.approx(1.16, abs=0.02)


def test_a_short_text_takes_the_size_of_its_line():
    runs = runs_of([word("TONNAGE", size=40), word("No", left=400, size=34), *BODY], EM)
    assert runs[0].size == runs[1].size > runs[2].size


@pytest.mark.parametrize(("space", "is_typed"), [(0.42, True), (0.52, False)])
def test_only_a_space_of_usual_width_was_typed(space, is_typed):
    runs = runs_of([word("North Dock", space=space)], EM)
    assert [(run.text, run.spaced) for run in runs] == [("North", False), ("Dock", is_typed)]


@pytest.mark.parametrize(("left", "texts"), [(42, ["2,482"]), (50, ["2,", "482"])])
def test_a_figure_that_was_found_in_two_pieces_is_one_run(left, texts):
    assert [run.text for run in runs_of([word("2,"), word("482", left)], EM)] == texts


def shifted(text, start, end, rise, share=0.62):
    """With those glyphs smaller, and so many em above the line."""
    plain = word(text)
    foot = (0.7 - rise) * EM
    glyphs = list(plain.glyphs)
    glyphs[start:end] = [
        one._replace(top=foot - share * 0.7 * EM, bottom=foot) for one in glyphs[start:end]
    ]
    return plain._replace(glyphs=glyphs)


@pytest.mark.parametrize(
    ("one", "parts"),
    [
        (shifted("m2/h", 1, 2, 0.4), [("m", ""), ("2", "raised"), ("/h", "")]),
        (shifted("4871", 3, 4, 0.4), [("487", ""), ("1", "raised")]),
        (shifted("14C", 0, 2, 0.4), [("14", "raised"), ("C", "")]),
        (shifted("H2S", 1, 2, -0.2), [("H", ""), ("2", "lowered"), ("S", "")]),
        (shifted("VDD", 1, 3, -0.2), [("V", ""), ("DD", "lowered")]),
        (shifted("4871", 1, 2, 0.3, share=1), [("4871", "")]),
        (shifted("1942", 1, 3, -0.2, share=1), [("1942", "")]),
        (shifted("Total", 3, 5, -0.12), [("Total", "")]),
    ],
)
def test_scripts_are_runs_of_their_own_but_jumping_letters_are_not(one, parts):
    runs = runs_of([one], EM)
    assert [(run.text, run.script) for run in runs] == parts
    assert [baseline(run) for run in runs] == pytest.approx([100] * len(runs), abs=4)


def test_figures_alone_show_no_fixed_pitch():
    figures = [word(f"{7**row}.5", base=40 * row) for row in range(2, 9)]
    assert not any(run.monospaced for run in runs_of([word("Dues"), *figures], EM))


def test_a_typewriter_has_no_multiplication_sign():
    texts = ["Millimetre", "Will", "Hammer", "Lift", "WOMB", "2×4"]
    runs = runs_of([word(text, base=40 * row) for row, text in enumerate(texts, 1)], EM)
    assert (runs[-1].text, runs[-1].monospaced) == ("2x4", True)
