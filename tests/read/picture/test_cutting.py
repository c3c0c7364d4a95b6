"""Every printed text becomes one piece, and nothing else does. No model is run."""

import numpy as np
import pytest

from headrow.model import Box
from headrow.read.layout.geometry import Index
from headrow.read.layout.page import Rule
from headrow.read.picture.ink.piece import Piece
from headrow.read.picture.ink.pieces import pieces_of
from headrow.read.picture.lettering.recognition import Character, Recognised
from headrow.read.picture.lettering.stacks import words_in
from headrow.read.picture.lettering.upright import read_upright
from headrow.read.picture.lettering.words import Word
from headrow.read.picture.stray.diagrams import without_symbols
from headrow.read.picture.stray.strays import fills_a_cell, without_strays

EM = 30


def word(text, *box, confidence=1.0, **options):
    read = Recognised([Character(one, 0, confidence) for one in text], confidence)
    return Word(Piece(*box, **options), read, 0, [], 2)


def sheet(*boxes, size=(120, 200)):
    pixels = np.full(size, 255, np.uint8)
    for left, top, right, bottom, *tone in boxes:
        pixels[top:bottom, left:right] = tone or 0
    return pixels


def zeros(*lefts, top=40):
    """Rings of 14 by 22 pixels."""
    return [
        box
        for x in lefts
        for box in ((x, top, x + 14, top + 22), (x + 3, top + 3, x + 11, top + 19, 255))
    ]


def cut(pixels, rules=(), end=96):
    cores = [Box(52, 44, end, 58)]
    return [piece[:4] for piece in pieces_of(pixels, pixels < 128, cores, rules, [], EM)]


def finished(steps):
    with pytest.raises(StopIteration) as end:
        next(steps)
    return end.value.value


@pytest.mark.parametrize(
    ("mark", "left", "right"),
    [
        ((102, 58, 106, 62), 50, 106),  # a full stop
        ((42, 58, 46, 62), 42, 98),  # a leading point
        ((43, 50, 47, 52), 43, 98),  # what is left of a minus sign
        ((102, 40, 104, 47), 50, 104),  # a quote
        ((102, 61, 103, 62), 50, 98),
        ((44, 41, 46, 43), 50, 98),
        ((103, 49, 105, 52), 50, 98),
    ],
)
def test_a_speck_is_no_part_of_a_figure_and_a_sign_is(mark, left, right):
    assert cut(sheet(*zeros(50, 67, 84), mark)) == [(left, 40, right, 62)]


def test_a_sliver_of_a_wall_does_not_heighten_the_digit_that_it_touches():
    pixels = sheet(*zeros(50, 67, 84), (98, 33, 100, 68, 90))
    assert cut(pixels, [Rule(102, 0, 102, 120)], 103)[0][1::2] == (40, 62)


@pytest.mark.parametrize(("gap", "bottom"), [((), 69), ((67,), 62)])
def test_an_underscore_belongs_to_its_line(gap, bottom):
    assert cut(sheet(*zeros(50, 84, *gap), (66, 67, 82, 69))) == [(50, 40, 98, bottom)]


class Reader:
    """Reads what it is told to, by the height of a piece."""

    em = EM

    def __init__(self, texts, pixels=None):
        self.texts, self.pixels = texts, pixels

    def word(self, piece):
        yield from ()
        text = self.texts[piece.bottom - piece.top]
        return word(text, *piece[:4], confidence=0.9)._replace(turns=int(piece.sideways))

    def between(self, unsure, _):
        yield from ()
        return word(self.texts[0], *unsure.piece[:4], confidence=0.9)


@pytest.mark.parametrize(("turned", "wanted"), [("E", ["IC", "IC"]), ("Total", ["Total"])])
def test_a_stack_of_lines_is_told_from_turned_text_by_reading_both(turned, wanted):
    reader = Reader({22: "IC", 47: turned}, sheet(*zeros(50, 67), *zeros(50, 67, top=65)))
    words = finished(words_in(Piece(50, 40, 81, 87, sideways=True), reader, Index([])))
    assert [one.read.text for one in words] == wanted


@pytest.mark.parametrize(("alone", "between", "wanted"), [("3", "(V)", "(V)"), ("0", "O", "0")])
def test_an_unsure_sign_is_read_between_upright_words(alone, between, wanted):
    words = [word("Unit", 10, 0, 60, 22), word(alone, 100, 0, 125, 28, confidence=0.6)]
    assert finished(read_upright(words, Reader({0: between})))[1].read.text == wanted


def box_of_rules(left, top, right, bottom):
    level = [Rule(left, y, right, y) for y in (top, bottom)]
    return level + [Rule(x, top, x, bottom) for x in (left, right)]


@pytest.mark.parametrize(
    ("text", "confidence", "is_kept"),
    [("t2", 0.9, False), ("43", 0.6, False), ("$", 0.6, True), ("△", 0.6, True), ("kg", 1, True)],
)
def test_a_tally_leaves_a_figures_cell_and_a_sign_stays(text, confidence, is_kept):
    mark, figure = word(text, 20, 5, 60, 38, confidence=confidence), word("47", 200, 12, 235, 34)
    others = [word("Votes", 10, -40, 90, -18)]
    assert (
        mark in without_strays([mark, figure, *others], box_of_rules(0, 0, 240, 45), EM)
    ) == is_kept


@pytest.mark.parametrize(
    ("high", "heading", "is_kept"), [(32, 0, False), (32, 1, True), (22, 0, True)]
)
def test_a_tick_beside_a_figure_needs_a_heading_to_stay(high, heading, is_kept):
    tick, figure = word("V", 120, 100, 150, 100 + high), word("47", 60, 100, 95, 122)
    above = [word("Paid", 110, 40, 170, 62)] * heading
    assert (tick in without_strays([tick, figure, *above], [], EM)) == is_kept


@pytest.mark.parametrize(("left", "fills"), [(200, True), (140, False)])
def test_overlooked_ink_fills_a_cell_if_it_has_a_row_and_a_column(left, fills):
    texts = [Piece(0, 50, 80, 72), Piece(180, 0, 214, 22), Piece(180, 100, 214, 122)]
    assert fills_a_cell(Piece(left, 50, left + 14, 72, False), Index(texts), EM) == fills


def test_a_diagram_in_a_cell_leaves_only_its_labels():
    grid = [*box_of_rules(0, 0, 900, 400), Rule(0, 50, 900, 50), Rule(450, 0, 450, 400)]
    label, symbol = word("10k", 520, 150, 570, 172), word("M", 690, 230, 720, 260, confidence=0.5)
    pin = word("7", 200, 200, 214, 222, confidence=0.5)
    strokes, words = [(x, 180, x + 4, 210) for x in (620, 650, 680)], [pin, label, symbol]
    assert without_symbols(words, grid, sheet(*strokes, size=(400, 900)), EM) == [pin, label]
    assert without_symbols(words, grid, sheet(strokes[0], size=(400, 900)), EM) == words
