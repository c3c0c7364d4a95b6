"""Glyphs for which the file states a text: a ligature, or a syllable of an Indic script."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from ..layout.direction import RIGHT_TO_LEFT
from ..layout.geometry import around, height, width
from ..layout.page import Run
from .glyphs import UNKNOWN, spelled
from .marks import Marks
from .objects import PageObject

# A longer text describes its glyphs, and is used only if they have no names.
_LONGEST_CLUSTER = 12
# Glyphs that reach over more em than this are on several lines.
_TALLEST_LINE = 1.9

Texts = Sequence[tuple[PageObject, list[Run]]]


def with_stated_texts(texts: Texts, marks: Marks) -> Iterator[tuple[PageObject, list[Run]]]:
    for span, group in groupby(texts, lambda text: marks.of(text[0]).span):
        together = list(group)
        runs = [run for _, own in together for run in own]
        if span and runs and _is_spelling(span.text, runs):
            yield together[0][0], [_as_stated(span.text, runs)]
        else:
            yield from together


def _is_spelling(text: str, runs: Sequence[Run]) -> bool:
    across = width if runs[0].turns % 2 else height
    if across(around(runs)) > _TALLEST_LINE * runs[0].size:
        return False
    # InDesign states a leader's dots as unknown characters.
    if any(spelled(letter, "") == UNKNOWN for letter in text):
        return False
    if not all(run.legible for run in runs):
        return True
    # No statement outweighs a figure that is plain to see.
    shown = "".join(run.text for run in runs)
    is_figure = shown.isascii() and any(map(str.isdigit, shown)) and text.isascii()
    return len(text) <= _LONGEST_CLUSTER and not is_figure


def _as_stated(stated: str, runs: Sequence[Run]) -> Run:
    text = "".join(spelled(letter, "") for letter in stated).strip()
    main = max(runs, key=width)
    left, top, right, bottom = around(runs)
    placed = (
        main._replace(top=top, bottom=bottom)
        if main.turns % 2
        else main._replace(left=left, right=right)
    )
    printed = text[::-1] if RIGHT_TO_LEFT.search(text) else text
    return placed._replace(text=printed, spaced=runs[0].spaced, legible=True)
