"""The lines of text that the user's dividers cut."""

from collections.abc import Sequence
from itertools import pairwise

from ...model import Box
from ...text.kinds import is_figure
from .geometry import centre, united
from .lines import Line, Phrase, lines_of, space_between
from .page import Run
from .rules import Edge

# In em. Words that are further apart were not typed as one text.
_WIDEST_SPACE = 0.35


def cuts_of(dividers: Sequence[float], box: Box, runs: Sequence[Run]) -> list[Edge]:
    """Each is drawn only through the lines that it cuts, and leaves a heading over it whole."""
    lines = lines_of(runs)
    return [_cut(x, lines) for x in dividers if box.left < x < box.right]


def _cut(x: float, lines: Sequence[Line]) -> Edge:
    crossed = [(line, one) for line in lines for one in line.phrases if one.left < x < one.right]
    # A divider that crosses most lines was put there to part their words.
    parts_words = 2 * len(crossed) > sum(line.left < x < line.right for line in lines)
    cut = [line for line, phrase in crossed if _is_cut(phrase, x, parts_words=parts_words)]
    return Edge(x, x, united((line.top, line.bottom) for line in cut))


def _is_cut(phrase: Phrase, x: float, *, parts_words: bool) -> bool:
    """Never inside a word or a number, which a PDF may draw in several pieces."""
    for before, after in pairwise(phrase.runs):
        if centre(before) < x <= centre(after):
            has_figure = is_figure(before.text) or is_figure(after.text)
            if after.left - before.right > _WIDEST_SPACE * after.size:
                return True
            is_apart = space_between(before, after) or (parts_words and _are_whole(before, after))
            return bool(is_apart) and (parts_words or has_figure)
    return False


def _are_whole(*runs: Run) -> bool:
    """The texts of two narrow cells may touch."""
    return all(len(run.text) > 1 for run in runs)
