"""Chooses among all that a text may be, by how it looks and by what is expected in its place."""

import re
from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from difflib import SequenceMatcher
from functools import lru_cache
from heapq import nlargest
from typing import NamedTuple

from ..lettering.recognition import Character, Recognised, folded

# How many times as likely a text is as one of which nothing is known.
Expectation = Callable[[str], float]

# So many texts are weighed. A rival with less of a chance is in none of them.
_WEIGHED, _LEAST_CHANCE = 24, 0.01
# A reading's vote is its confidence to this power: one that is sure outweighs two that are not.
_DECISIVENESS = 2
# The model loses a small mark more readily than it makes one up, by this factor.
_LOST_MARK = 3
_SMALL_MARKS = frozenset(".,、・_:-–+")
# At a text's end a mark may be a speck, but for the sign of a terminal such as "VREF-".
_SIGNED = re.compile("^[A-Z]{2,5}[-+]$")
_NOTHING = ""

_form = lru_cache(maxsize=4096)(folded)


class Slot(NamedTuple):
    """A place in a text, with the chance of each character, or of none, being there."""

    read: Character
    chances: Mapping[str, float]

    def allowing(self, texts: Sequence[str], chance: float) -> "Slot":
        more = {text: max(chance, self.chances.get(text, 0)) for text in texts}
        return self._replace(chances={**self.chances, **more})


def slot_of(one: Character) -> Slot:
    """What the model gave to no character, it gave to there being none."""
    others = {text: chance for text, chance in one.rivals.items() if not _is_form(text, one)}
    rest, given = max(1 - one.confidence, 0), sum(others.values())
    chances = {text: chance * min(rest / given, 1) for text, chance in others.items()}
    return Slot(one, {one.text: one.confidence, **chances, _NOTHING: max(rest - given, 0)})


def gap_at(x: float) -> Slot:
    return Slot(Character(_NOTHING, x, 1.0), {_NOTHING: 1.0})


def votes_of(reads: Sequence[Recognised]) -> list[float]:
    weights = [max(read.confidence, _LEAST_CHANCE) ** _DECISIVENESS for read in reads]
    return [weight / sum(weights) for weight in weights]


def pooled(reads: Sequence[Recognised]) -> list[Slot]:
    """Several readings of one piece as one, with the spaces of the first."""
    first = reads[0].characters
    aligned = [_aligned(read.characters, first) for read in reads]
    slots, votes = [], votes_of(reads)
    spaces = {(at, 0) for at, one in enumerate(first) if one.text == " "}
    for place in sorted(spaces.union(*aligned)):
        seen = [each.get(place) for each in aligned]
        if place in spaces:
            slots.append(Slot(first[place[0]], {" ": 1.0}))
            continue
        is_inner = (0, 0) < place < (len(first) - 1, 0)
        is_sign = bool(seen[0] and _SIGNED.search(reads[0].text[: place[0] + 1]))
        slots.append(_pooled_slot(seen, reads, votes, is_inner or is_sign))
    return slots


def _pooled_slot(
    seen: Sequence[Character | None],
    reads: Sequence[Recognised],
    votes: Sequence[float],
    is_no_speck: bool,
) -> Slot:
    some = next(filter(None, seen))
    forms = [
        (v, one) for v, one in zip(votes, seen, strict=True) if one and _is_form(one.text, some)
    ]
    some = some._replace(text=max(forms, key=lambda form: form[0])[1].text)
    lost = _LOST_MARK if is_no_speck and some.text in _SMALL_MARKS else 1
    chances = defaultdict[str, float](float)
    for one, read, vote in zip(seen, reads, votes, strict=True):
        # What a reading passed over may well be what another one saw.
        absent = {_NOTHING: read.completeness, some.text: 1 - read.completeness}
        for text, chance in (slot_of(one).chances if one else absent).items():
            chances[some.text if _is_form(text, some) else text] += vote * chance
    chances[_NOTHING] /= lost
    total = sum(chances.values())
    return Slot(some, {text: chance / total for text, chance in chances.items()})


def _is_form(text: str, of: Character) -> bool:
    return _form(text) == _form(of.text)


def _aligned(
    characters: Sequence[Character], first: Sequence[Character]
) -> dict[tuple[int, int], Character]:
    """By their place in the first reading, and how many places they stand after it."""
    places = [at for at, one in enumerate(first) if one.text != " "]
    own = [one for one in characters if one.text != " "]
    forms = [_form(first[at].text) for at in places], [_form(one.text) for one in own]
    found = {}
    for _, start, end, own_start, own_end in SequenceMatcher(None, *forms).get_opcodes():
        for count, one in enumerate(own[own_start:own_end]):
            at = min(start + count, end - 1)
            found[places[at] if at >= 0 else -1, start + count - at] = one
    return found


def likeliest_text(slots: Sequence[Slot]) -> str:
    """By its looks alone."""
    return "".join(max(slot.chances, key=slot.chances.__getitem__) for slot in slots)


def likeliest(slots: Sequence[Slot], expected: Expectation) -> list[Character]:
    """Each character is as sure as the texts that have it are likely."""
    options = [_options(slot) for slot in slots]
    texts: list[tuple[float, tuple[str, ...]]] = [(1.0, ())]
    for each in options:
        longer = ((odds * chance, (*text, one)) for odds, text in texts for one, chance in each)
        texts = nlargest(_WEIGHED, longer)
    weighed = [(odds * expected("".join(text)), text) for odds, text in texts]
    (most, best), characters, doubt = max(weighed), [], 0.0
    for at, (slot, chosen) in enumerate(zip(slots, best, strict=True)):
        chances = defaultdict[str, float](float)
        for odds, text in weighed:
            chances[text[at]] += odds
        # Its rivals that were not weighed are taken to fit as well as it does.
        unweighed = sum(c for text, c in slot.chances.items() if text not in chances)
        total = sum(chances.values()) + most * unweighed / max(slot.chances.values())
        sure = sum(odds for text, odds in chances.items() if _form(text) == _form(chosen)) / total
        if chosen:
            rivals = {
                text: odds / total for text, odds in chances.items() if text and text != chosen
            }
            rivals = {**slot.read.rivals, **rivals}
            characters.append(slot.read._replace(text=chosen, confidence=sure, rivals=rivals))
        else:
            doubt = max(doubt, 1 - sure)
    inked = [at for at, one in enumerate(characters) if one.text != " "]
    kept = characters[inked[0] : inked[-1] + 1] if inked else []
    return [one._replace(confidence=min(one.confidence, 1 - doubt)) for one in kept]


def _options(slot: Slot) -> list[tuple[str, float]]:
    most = max(slot.chances.values())
    return [(text, c / most) for text, c in slot.chances.items() if c >= _LEAST_CHANCE * most]
