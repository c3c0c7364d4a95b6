"""What the texts around a cell lead one to expect of it."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from math import prod
from typing import Literal

from ....text.joining import CJK
from ....text.shapes import plain
from .choosing import Slot, gap_at
from .vocabulary import ends_in_unit

# Each peer of a text's shape makes it this much likelier, and each of its wording this much.
# More than so many say no more, so that a clear reading always stands against a plain rival.
_SAME_SHAPE, _SAME_WORDING, _ENOUGH = 2, 1, 4
# In characters. A longer text is prose, and has no pattern.
_LONGEST = 32
# What is left of the chance of a text that nobody would print.
_MALFORMED = 0.1
# The chance that a character is its twin, however sure the model is.
_TWIN = 0.04
_TWINS = {
    **dict.fromkeys("Oo。〇", "0"),
    **dict.fromkeys("lI|", "1"),
    "1": "lI",
    "0": "O",
    ".": ",",
    ",": ".",
    ";": ",",
    "·": ".",
    "}": ")",
    "{": "(",
}
# A worn or written digit is read as one of these, and then the model is unsure.
_WORN = {**dict.fromkeys("CDQUacdqσθ", "0"), **dict.fromkeys("i!", "1"), "S": "5", "B": "8"}
_SUFFIXES = frozenset("BDSacdi")  # of scales, units and notes
# The chance that a 1 after a letter is an l. A typewriter has one key for both.
_TYPED_L = 0.2
_PERIODS = frozenset("QH")  # quarters and half years
_SPECK = re.compile(r"\d\|[.,]\||\|['`]\|\d")
# A figure with so many peers, which all have two decimals, may have lost its point.
_MANY, _POINTLESS = 5, re.compile(r"\d{2,}[1-9]")
# A mark between digits is seldom a speck, and dropping it costs much: its chance counts so little.
_NO_SPECK = 0.1
# A text that ends in a known unit is this many times as likely.
_UNIT = 5
# A comma says more than a point, since one that lost its tail is a point.
_MARK_WEIGHTS = {".": 1.0, ",": 2.5}
# Specks do not give tails to this share of a page's points.
_WORN_COMMAS = 1 / 3
# The votes that each mark starts with, and the most from other columns for one before three digits.
_NO_VOTE, _FAR_GROUPS = 0.7, 2
# A mark in the same column has so many times the vote of one in another.
_NEAR = 2
# What is left of the chance of a mark that all the others speak against.
_AGAINST_ALL = 0.005

# Before another mark, or else before three digits that may be a group, or before decimals.
_Place = Literal["inner", "three", "last"]

_AROUND_FIGURE = re.compile(r"^[-+($€£¥<>△▲]+(?=[.\d])|(?<=[\d%])\)$")
_WHOLE_DIGITS = re.compile(r"(?<![\d.,])\d+")
_GROUPS = re.compile(r"([.,]999)\1+(?!9)")
_RUN = re.compile(r"([Aaア字])\1{2,}")
_MARK = re.compile(r"(?<=\d)([.,])(\d+)")
_AMOUNT = re.compile(r"\d+(?:[.,]\d{3})*[.,]\d+")
_FIGURE = re.compile(r"[\d.,]*\d")
_MISPRINT = re.compile(
    r"""
      \d[.,]\d+[.,]$ | ^['`,:]\d[\d.,]*$                    # a speck beside a figure
    | ^\d{1,3}(?P<mark>[.,])\d{3}(?P=mark)\d\d?$           # one mark for groups and decimals
    | \d[.,]{2} | \d;\d | \.\d{3},\d{3}[.,] | ,\d{3}\.\d{3}[.,]  # marks where no figure has them
    | ^[\d.,]*\d[.,]?[Ool][\d.,]+$ | ^0\.[A-Z][a-z]         # a letter for a digit, or the reverse
    | \([^)]*[}\]]$ | ^[{\[][^}\]]*\) | ^[^(]*[^\d(]\)$     # brackets that make no pair
    """,
    re.VERBOSE,
)


class Marks(Counter[tuple[str, _Place]]):
    """How often points and commas stand in each place of some figures."""

    @classmethod
    def among(cls, texts: Iterable[str]) -> "Marks":
        return cls(mark for text in texts for mark in _marks(text))


class Peers:
    """The texts of one column, or of a table's head, with the marks of the whole page."""

    def __init__(self, texts: Sequence[str], page: Marks, has_figures: bool = False) -> None:
        self._page, self._has_figures = page, has_figures
        self._marks = Marks.among(texts)
        self._wordings = Counter(_wording(self._counted(text)) for text in texts)
        self._shapes = Counter(map(_shape, self._wordings.elements()))

    def is_usual(self, own: str) -> bool:
        """Whether a text is so like its peers that no other would be expected more."""
        wording = _wording(own)
        return self._wordings[wording] > _ENOUGH and self._convention(own, own) == 1

    def expects(self, text: str, own: str) -> float:
        """Of the peer that was first read as `own`. No digit is likelier than another."""
        if len(own) > _LONGEST:
            return 1.0
        wording, counted = _wording(text), _wording(self._counted(own))
        shaped = self._shapes[_shape(wording)] - (_shape(wording) == _shape(counted))
        worded = self._wordings[wording] - (wording == counted)
        return (
            (1 + _SAME_SHAPE * min(max(shaped, 0), _ENOUGH))
            * (1 + _SAME_WORDING * min(max(worded, 0), _ENOUGH))
            * self._convention(text, own)
            * (_MALFORMED if not text or _MISPRINT.search(text) else 1)
            * (_UNIT if ends_in_unit(text) else 1)
        )

    def _counted(self, text: str) -> str:
        """Where every zero is read as an O, those are no precedent for each other."""
        return "0" if self._has_figures and text in ("O", "o") else text

    def _convention(self, text: str, own: str) -> float:
        """One page has one decimal mark. Three digits may be decimals in one column alone."""
        shares, mine = [], _marks(own)
        for mark, place in _marks(text):
            far = {
                each: weight * (self._page[each, place] - self._marks[each, place])
                for each, weight in _MARK_WEIGHTS.items()
            }
            heard = _FAR_GROUPS / max(sum(far.values()), _FAR_GROUPS) if place == "three" else 1
            votes = {
                each: _NO_VOTE
                + _NEAR * weight * max(self._marks[each, place] - mine.count((each, place)), 0)
                + heard * far[each]
                for each, weight in _MARK_WEIGHTS.items()
            }
            if self._has_worn_commas(place):
                votes["."] = _NO_VOTE
            shares.append(max((votes[mark] / max(votes.values())) ** 2, _AGAINST_ALL))
        return prod(shares)

    def _has_worn_commas(self, place: _Place) -> bool:
        """Then its points are those that lost their tails, and no precedent for each other."""
        commas, points = self._page[",", place], self._page[".", place]
        return self._marks[",", place] > 1 and commas >= _WORN_COMMAS * (commas + points)

    def widened(self, slots: Sequence[Slot], is_misfit: bool) -> list[Slot]:
        """With what the model does not think of: twins, specks and a point that faded."""
        if len(slots) > _LONGEST:
            return list(slots)
        wide = list(_with_twins(slots))
        text = "".join(slot.read.text for slot in slots)
        has_cents = self._wordings["9.99"] >= max(_MANY, self._wordings.total() - 2)
        if is_misfit and has_cents and self._wordings["9"] == 1 and _POINTLESS.fullmatch(text):
            wide.insert(-2, gap_at(slots[-2].read.x).allowing(".,", _TWIN))
        return wide


def _with_twins(slots: Sequence[Slot]) -> Iterator[Slot]:
    texts = ["", *(slot.read.text for slot in slots), ""]
    for before, slot, after in zip(texts, slots, texts[2:], strict=False):
        text, is_by_letter = slot.read.text, before.isalpha() or after.isalpha()
        if text in ".," and before.isdigit() and after.isdigit():
            kept = {**slot.chances, "": slot.chances.get("", 0) * _NO_SPECK}
            yield slot._replace(chances=kept).allowing(_TWINS[text], _TWIN)
        elif _SPECK.fullmatch(f"{before}|{text}|{after}"):
            yield slot.allowing([""], _TWIN)
        elif text in _WORN and not is_by_letter:
            is_in_figure = before.isdigit() and text not in _SUFFIXES
            yield slot.allowing(_WORN[text], max(_TWIN * is_in_figure, 1 - slot.read.confidence))
        elif text == "1" and before.isalpha() and before not in _PERIODS:
            yield slot.allowing("l", _TYPED_L * slot.read.confidence)
        elif text.isdigit() and not is_by_letter and before != "/":
            yield slot
        else:
            yield slot.allowing(_TWINS.get(text, ""), _TWIN)


@lru_cache(maxsize=4096)
def _marks(text: str) -> tuple[tuple[str, _Place], ...]:
    """Names, dates and numbered sections keep to no convention."""
    figures = () if text[:1].isalpha() and text[1:2].isalnum() else _FIGURE.findall(text)
    return tuple(
        (mark[1], _place(mark, figure))
        for figure in figures
        if _AMOUNT.fullmatch(figure)
        for mark in _MARK.finditer(figure)
    )


def _place(mark: re.Match[str], figure: str) -> _Place:
    if mark.end() < len(figure):
        return "inner"
    return "three" if len(mark[2]) == 3 and not figure.startswith("0") else "last"


@lru_cache(maxsize=4096)
def _wording(text: str) -> str:
    """Without a figure's sign, size and kind of marks, which say nothing of its peers'."""
    bare = _AROUND_FIGURE.sub("", plain(text).replace(" ", "").replace("℃", "°C"))
    nines = _MARK.sub(lambda mark: "." + "9" * len(mark[2]), _WHOLE_DIGITS.sub("9", bare))
    return _GROUPS.sub(r"\1", re.sub(r"\d", "9", nines))


@lru_cache(maxsize=4096)
def _shape(wording: str) -> str:
    return _RUN.sub(r"\1\1", "".join(map(_class, wording)))


def _class(one: str) -> str:
    if one in "ー°":  # as much a part of a word or a unit as its letters
        return ""
    if not one.isalpha():
        return one
    if CJK.match(one):
        return "ア" if "ァ" <= one <= "ヺ" else "字"
    return "A" if one.isupper() else "a"
