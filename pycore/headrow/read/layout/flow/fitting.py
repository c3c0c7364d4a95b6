"""Where the columns of a few rows belong in a table that was set with other widths."""

import re
from collections.abc import Sequence
from math import sqrt
from typing import NamedTuple

from ....model import Grid
from ....text.kinds import is_figure, is_year
from ..geometry import Interval

# So many of a table's last rows show what its columns hold.
_SAMPLE = 12
# What speaks against a place, in columns of distance: another form or kind, or an odd digit.
_OTHER_FORM = 0.7
_OTHER_KIND = 2.0
_OTHER_LENGTH = 0.5
# One text in so many may be a word among figures, such as "none".
_ODD_ONE = 4

_WHOLE_PART = re.compile(r"[-−–+(]?\d+(?:[,. ]\d{3}(?!\d))*")
_SIGNS = re.compile(r"[$€£¥₹()*\s]")
_DIGIT = re.compile(r"\d")


class Column(NamedTuple):
    place: Interval
    forms: frozenset[str]  # of its figures, such as "9.00%"; "a" for any words
    digits: tuple[int, int]  # of its shortest figure and its longest

    @property
    def has_figures(self) -> bool:
        return bool(self.forms - {"a"})


def column_of(place: Interval, texts: Sequence[str]) -> Column:
    forms = {text: _form_of(text) for text in texts if any(map(str.isalnum, text))}
    digits = [sum(map(str.isdigit, text)) for text, form in forms.items() if form != "a"] or [0]
    return Column(place, frozenset(forms.values()), (min(digits), max(digits)))


def columns_of(grid: Grid, places: Sequence[Interval], start: int) -> list[Column]:
    """`start` is the first row under the header."""
    rows = grid.rows[start:][-_SAMPLE:]
    return [column_of(place, [row.texts[at] for row in rows]) for at, place in enumerate(places)]


def fitted(own: Sequence[Column], known: Sequence[Column]) -> list[int]:
    """For each column one of the known, of which there are no fewer. They keep their order."""
    pitch = max(known[-1].place[1] - known[0].place[0], 1.0) / len(known)
    spare = len(known) - len(own)
    # The cheapest way so far, for each number of known columns passed over.
    ways: list[tuple[float, tuple[int, ...]]] = [(0.0, ())] * (spare + 1)
    for at, column in enumerate(own):
        best = ways[0]
        for passed in range(spare + 1):
            best, other = min(best, ways[passed]), known[at + passed]
            cost = sqrt(distance(column, other) / pitch) + _unlikeness(column, other)
            cost += _OTHER_LENGTH * _odd_digits(column, other)
            ways[passed] = best[0] + cost, (*best[1], at + passed)
    return list(min(ways)[1])


def are_alike(own: Sequence[Column], known: Sequence[Column]) -> bool:
    """Whether, pair by pair, figures stand under figures and words under words."""
    odd = sum(_unlikeness(a, b) == _OTHER_KIND for a, b in zip(own, known, strict=True))
    return odd * _ODD_ONE <= len(own)


def have_same_forms(own: Sequence[Column], known: Sequence[Column]) -> bool:
    """Whether, pair by pair, the columns have a form in common. The first may say "Total"."""
    return not any(map(_unlikeness, own[1:], known[1:]))


def holds_records(own: Sequence[Column], known: Sequence[Column]) -> bool:
    """Whether, wherever they stand, the columns are most of the known, with the same figures."""
    if not min(len(known), max(len(known) / 2, 3)) <= len(own) <= len(known):
        return False
    theirs = [known[at] for at in fitted(own, known)]
    shared = sum(bool((a.forms & b.forms) - {"a"}) for a, b in zip(own, theirs, strict=True))
    return are_alike(own, theirs) and 2 * shared >= sum(a.has_figures for a in own) > 0


def distance(a: Column, b: Column) -> float:
    """Between their left edges, their right edges or their centres, whichever is least."""
    left, right = a.place[0] - b.place[0], a.place[1] - b.place[1]
    return min(abs(left), abs(right), abs(left + right) / 2)


def _unlikeness(a: Column, b: Column) -> float:
    if not (a.forms and b.forms) or a.forms & b.forms:
        return 0.0
    return _OTHER_FORM if a.has_figures and b.has_figures else _OTHER_KIND


def _odd_digits(own: Column, known: Column) -> int:
    """Beyond one more or less, as a total may have."""
    beyond = max(own.digits[1] - known.digits[1], known.digits[0] - own.digits[1])
    return max(beyond - 1, 0) if own.has_figures and known.has_figures else 0


def _form_of(text: str) -> str:
    if is_year(text):
        return "year"
    if not is_figure(text):
        return "a"
    return _SIGNS.sub("", _DIGIT.sub("0", _WHOLE_PART.sub("#", text, 1))).replace("#", "9")
