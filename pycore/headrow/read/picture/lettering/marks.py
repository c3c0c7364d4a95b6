"""A second opinion on small marks. The model goes by what is usual, the ink by what is there."""

import re
from bisect import bisect
from collections.abc import Mapping, Sequence
from math import sqrt
from operator import attrgetter
from typing import NamedTuple, TypeVar

from ....model import DOUBTFUL
from ....text.joining import CJK
from .recognition import UNSEEN, Character, Glimpse, Recognised, completeness_of, folded
from .spotting import FAMILIES, NOTHING, Spot

# The model's other forms of the marks that the ink tells apart.
_AS_MARK = str.maketrans("，．。：；−－‐―～〜ー／（）℃＄", ",..:;–—-—~~一/()°$")
_FAMILY_OF = {mark: family for family in FAMILIES for mark in family}
# In capitals' heights. The model sees a mark this far after its centre, give or take the second.
_LAG, _REACH = 0.09, 0.5
# The model is surer than it should be, so its chances count to this power.
_TRUST = 0.75
# The ink's chance of anything is at least this, since print can be stranger than what it learned.
_STRANGE = 0.004
# The ink makes a reading no surer than this, so that it is still read again. Both opinions
# err on the same worn marks, so the ink takes away only about half of the model's doubt.
_FAIRLY_SURE = 0.9
_NUMERAL = "[一二三四五六七八九十〇]"

# All odds are those against what was read, before either opinion. What a mark may be instead:
_INSTEAD: Mapping[str, Mapping[str, float]] = {
    "一": {"~": 10},
    "-": {"~": 0.3},
    "–": {"-": 1},
    "{": {"(": 3},
    "}": {")": 3},
}
# And what a character may be in some surroundings. It is the last that the pattern matches,
# and a later line goes before an earlier one.
_IN_CONTEXT = (
    # A comma may lose its tail, and a point seldom gains one.
    (re.compile(r"(?<![.,])\.(?![.,])"), ",", 1),
    (re.compile(r"(?<![.,]),(?![.,])"), ".", 0.08),
    # Before one or two digits either is a decimal mark, and a column should keep to one.
    (re.compile(r"(?<=\d)\.(?=\d\d?(?!\d))"), ",", 0.1),
    (re.compile(f"(?<![第ァ-ヶ])(?<!{_NUMERAL})一(?![年月日]|{_NUMERAL})"), "－", 20),
    # In a range or between words the model reads every dash as a hyphen. A phone number has none.
    (re.compile(r"(?<![\d-])(?!\d{3,4}-\d{4})\d+-(?=<?\d+(?![\d-]))|\S -(?= \S)"), "–", 3),
    (re.compile(r"(?<!\S)(?:19|20)\d\d-$"), "–", 3),  # the years go on in the next line
    (re.compile(r"(?<!\w)[Ss](?= ?[\d(]|$)"), "$", 10),
    (re.compile(r"(?<!\S)[1l](?!\S)"), "/", 10),
    (re.compile(r"\([^(){}[\]]+[}\]]"), ")", 10_000),
    (re.compile(r"[{[](?=[^(){}[\]]+\))"), "(", 10_000),
    (re.compile(r"^[.,](?=[^.])|(?<=[^.])[.,]$"), NOTHING, 3),
    (re.compile(r"^\.(?=\d)"), NOTHING, 0.5),
    (re.compile(r"(?<=[\d%])\.$"), NOTHING, 50),
    # One mark may be read twice, or with a speck above it.
    (re.compile(r"(?<=\d)\.(?=,\d)|(?<=\d,)\.(?=\d)|°(?=[℃℉])"), NOTHING, 1e9),
    (re.compile(r"(?<=\d);(?=\d{3})"), ",", 10),
)
# The marks that the model passes over.
_DROPPED = {".": 3, ",": 1, ":": 0.5, "、": 10, "/": 1, "_": 0.3, "°": 100}
# A point is so many times as likely if it is squeezed in before a digit, as in "3.3".
_SQUEEZED = 5
# And so many if a small letter follows it.
_AMID_WORDS = 0.1
_X = attrgetter("x")
_Placed = TypeVar("_Placed", Spot, Glimpse)


class _Site(NamedTuple):
    """A place on the line, with what the ink shows there and what the model saw."""

    spot: Spot | None
    glimpses: Sequence[Glimpse]

    def weight(self, text: str, read: str) -> float:
        """Of both opinions, for `text` standing where `read` was read."""
        mark = text.translate(_AS_MARK)
        inked = float(mark not in _FAMILY_OF)
        if self.spot:
            inked = self.spot.chances.get(mark, self.spot.chances[NOTHING])
        seen = self._seen(mark) if text != NOTHING else 1 - self._seen(_FAMILY_OF[read])
        return max(inked, _STRANGE) * float(min(max(seen, UNSEEN), 1) ** _TRUST)

    def _seen(self, marks: str) -> float:
        return sum(one.chance for one in self.glimpses if one.text.translate(_AS_MARK) in marks)


def with_marks(read: Recognised, spots: Sequence[Spot], capital: float) -> Recognised:
    """`capital` is the height of the line's capitals, in the pixels of the places."""
    spots = [spot._replace(x=spot.x + _LAG * capital) for spot in spots]
    reach, settled = _REACH * capital, set[Glimpse]()
    characters = []
    for one, odds in zip(read.characters, _alternatives(read.text), strict=True):
        forms = (one.text.translate(_AS_MARK), *odds)
        family = next((_FAMILY_OF[form] for form in forms if form in _FAMILY_OF), "")
        # A long dash is read anywhere along its stroke.
        near = _near(spots, one.x, reach * (2 if "-" in family else 1)) if family else ()
        spot = min(
            (spot for spot in near if spot.mark in family),
            key=lambda spot: abs(spot.x - one.x),
            default=None,
        )
        if spot:
            spots.remove(spot)
        if odds and (spot or NOTHING in odds):
            site = _Site(spot, _near(read.glimpses, one.x, reach))
            characters += _judged(one, odds, site)
        else:
            characters.append(one)
    most = 1.0
    for spot in spots:
        site = _Site(spot, _near(read.glimpses, spot.x, reach))
        at = bisect(characters, spot.x, key=_X)
        before, after = _text(characters[max(at - 2, 0) : at]), _text(characters[at : at + 2])
        if not _may_be_dropped(spot.mark, before, after):
            continue
        weight = _DROPPED[spot.mark] * site.weight(spot.mark, spot.mark)
        if spot.mark == "." and after[:1].isdecimal() and before[-1:].isalnum():
            weight *= _SQUEEZED
        elif spot.mark == "." and before[-1:].isalpha() and after.lstrip()[:1].islower():
            weight *= _AMID_WORDS
        chance = weight / (weight + site.weight(NOTHING, spot.mark))
        if chance > 1 / 2:
            # The model may have read a space in its place.
            start = at - before.endswith(" ") * (spot.mark not in "°/")
            end = at + after.startswith(" ") * (spot.mark in "_、" or start < at)
            spaces = [Character(" ", spot.x, 1.0)] * (start < at and spot.mark in ".,:")
            characters[start:end] = [
                Character(spot.mark, spot.x, min(chance, _FAIRLY_SURE)),
                *spaces,
            ]
            settled.update(one for one in site.glimpses if not one.text.isalnum())
        elif before[-1:].isdecimal() and after[:1].isdecimal():
            most = min(most, 1 - chance, DOUBTFUL / 2 if _is_plain(spot) else 1)
    completeness = completeness_of([one for one in read.glimpses if one not in settled])
    return Recognised((), 0.0, min(completeness, most)).with_characters(characters)


def _alternatives(text: str) -> list[dict[str, float]]:
    found = [dict(_INSTEAD.get(one, {})) for one in text]
    for pattern, mark, odds in _IN_CONTEXT:
        for match in pattern.finditer(text):
            found[match.end() - 1][mark] = odds
    return found


def _judged(one: Character, odds: Mapping[str, float], site: _Site) -> list[Character]:
    weights = {
        text: prior * site.weight(text, one.text) for text, prior in {one.text: 1, **odds}.items()
    }
    chances = {text: weight / sum(weights.values()) for text, weight in weights.items()}
    # What is taken away cannot be warned of.
    if chances.pop(NOTHING, 0) > DOUBTFUL:
        return []
    text, *others = sorted(chances, key=chances.__getitem__, reverse=True)
    confidence = sum(chance for form, chance in chances.items() if folded(form) == folded(text))
    if text == one.text and text not in ".,":
        return [one]
    if folded(text) == folded(one.text) and text not in ".,":
        return [one._replace(text=text)]
    if text == one.text:
        confidence = min(confidence, max(one.confidence, min(sqrt(one.confidence), _FAIRLY_SURE)))
    else:
        confidence = min(confidence, _FAIRLY_SURE)
    rivals = {**one.rivals, **{form: chances[form] for form in others}}
    likeliest = sorted(rivals.items(), key=lambda rival: -rival[1])
    return [Character(text, one.x, confidence, {k: v for k, v in likeliest if k != text})]


def _may_be_dropped(mark: str, before: str, after: str) -> bool:
    """Beside another sign, the spot is likely to be that sign."""
    if mark == "°":
        return after[:1] in ("C", "F") and not before.endswith(("°", "˚", "º", "o", "*"))
    beside = before.rstrip()[-1:] + after.lstrip()[:1].strip(")")
    if before[-1:].isdecimal() and not after:  # a speck, or what is left of a rule
        return False
    if "₀" <= before[-1:] <= "₉":  # the subscript itself
        return False
    if mark in "/_":
        return len(beside) == 2 and beside.isalnum() and not CJK.search(beside)
    is_in_script = mark != "、" or bool(CJK.search(before + after))
    return mark in _DROPPED and bool(before.strip()) and beside.isalnum() and is_in_script


def _is_plain(spot: Spot) -> bool:
    return spot.chances[NOTHING] < 1 - DOUBTFUL


def _near(ordered: Sequence[_Placed], x: float, reach: float) -> Sequence[_Placed]:
    return ordered[bisect(ordered, x - reach, key=_X) : bisect(ordered, x + reach, key=_X)]


def _text(characters: Sequence[Character]) -> str:
    return "".join(one.text for one in characters)
