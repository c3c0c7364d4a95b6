"""Lines up the parts of many items in columns, though some items lack a part or have one more."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from .parts import COLONS, Part

# Items that share no structure would give a column for every part of every item.
_MOST_COLUMNS = 200
_SAME_EDGE = 3  # pixels
# What two parts gain by standing in one column. A part in a column of its own gains nothing.
_ANY_TWO, _TAG, _CLASSES, _DIGITS, _EDGE, _LABEL = 1.0, 1.0, 2.0, 0.5, 3.0, 4.0
_OTHER_TAG, _OTHER_CLASSES, _OTHER_LABEL = -1.2, -1.0, -100.0


class _Traits(NamedTuple):
    tag: str
    classes: frozenset[str]
    has_text: bool
    has_digits: bool
    label: str  # a text that many items start this part with
    edges: tuple[int, ...]  # left and right, from those of its item


class Aligned(NamedTuple):
    columns: list[list[Part | None]]  # an entry for each item
    doubtful: list[int]  # items whose parts fit other columns just as well


def aligned(items: Sequence[Sequence[Part]]) -> Aligned | None:
    """None if they have too little in common."""
    labels = _labels(items)
    described = [_traits(parts, labels) for parts in items]
    counts = Counter(described)
    if _are_regular([traits for traits in counts if traits]):
        width = max(map(len, items))
        return Aligned(
            [[parts[at] if parts else None for parts in items] for at in range(width)], []
        )
    columns: list[_Traits] = []
    for traits in sorted(counts, key=lambda traits: (-len(traits), -counts[traits])):
        if len(traits) > _MOST_COLUMNS:
            return None
        at = added = 0
        for own, place in zip(traits, _best_places(traits, columns), strict=True):
            if place is None:
                columns.insert(at, own)
                added += 1
            at = at + 1 if place is None else place + added + 1
        if len(columns) > _MOST_COLUMNS:
            return None
    placed = {traits: _best_places(traits, columns, is_final=True) for traits in counts}
    unsure = {traits for traits in counts if placed[traits] != _from_the_right(traits, columns)}
    entries: list[list[Part | None]] = [[None] * len(items) for _ in columns]
    for row, (parts, traits) in enumerate(zip(items, described, strict=True)):
        for part, place in zip(parts, placed[traits], strict=True):
            entries[place or 0][row] = part
    return Aligned(entries, [row for row, traits in enumerate(described) if traits in unsure])


def _labels(items: Sequence[Sequence[Part]]) -> set[str]:
    firsts = Counter(text for parts in items for text in {p.texts[0] for p in parts if p.texts})
    named = {
        part.texts[0]
        for parts in items
        for part in parts
        if len(part.texts) > 1 and (part.texts[0].endswith(COLONS) or _starts_with_term(part))
    }
    common = {text for text, count in firsts.items() if 2 * count > len(items) and count > 1}
    return {text for text in named | common if any(map(str.isalpha, text))}


def _starts_with_term(part: Part) -> bool:
    return any(isinstance(child, Part) and child.tag == "dt" for child in part.children)


def _traits(parts: Sequence[Part], labels: set[str]) -> tuple[_Traits, ...]:
    start = next((part.box[0] for part in parts if part.box), 0)
    return tuple(
        _Traits(
            part.tag,
            part.classes,
            bool(part.texts),
            any(map(str.isdecimal, part.text)),
            part.texts[0] if part.texts and part.texts[0] in labels else "",
            _edges(part, start),
        )
        for part in parts
    )


def _edges(part: Part, start: int) -> tuple[int, ...]:
    if not part.box or "block" in part.style:
        return ()
    left, _, width, _ = part.box
    return left - start, left + width - start


def _are_regular(kinds: Sequence[tuple[_Traits, ...]]) -> bool:
    """All have as many parts, and no part that can be told from the others moves."""
    if len(set(map(len, kinds))) != 1:
        return False
    places: dict[object, int] = {}
    for traits in kinds:
        for names in ([(t.tag, t.classes) for t in traits], [t.label for t in traits]):
            counts = Counter(names)
            for at, name in enumerate(names):
                if name and counts[name] == 1 and places.setdefault(name, at) != at:
                    return False
    labels = ({traits[at].label for traits in kinds} - {""} for at in range(len(kinds[0])))
    return all(len(stated) < 2 for stated in labels)


def _gain(one: _Traits, other: _Traits) -> float:
    gain = _ANY_TWO + (_TAG if one.tag == other.tag else _OTHER_TAG)
    if shared := one.classes & other.classes:
        gain += _CLASSES * len(shared) / len(one.classes | other.classes)
    elif one.classes and other.classes:
        gain += _OTHER_CLASSES
    if (one.has_text, one.has_digits) == (other.has_text, other.has_digits):
        gain += _DIGITS
    if one.label and other.label:
        gain += _LABEL if one.label == other.label else _OTHER_LABEL
    is_in_line = any(abs(a - b) <= _SAME_EDGE for a, b in zip(one.edges, other.edges, strict=False))
    return gain + _EDGE * is_in_line


def _best_places(
    traits: Sequence[_Traits], columns: Sequence[_Traits], is_final: bool = False
) -> list[int | None]:
    """Each part's column, in order and as far left as is best. None where it needs a new one."""
    unplaced = 2 * _OTHER_LABEL if is_final else 0.0
    gains = [[_gain(own, column) for column in columns] for own in traits]
    best = [[0.0] * (len(columns) + 1) for _ in range(len(traits) + 1)]
    for at in reversed(range(len(traits))):
        row, below = best[at], best[at + 1]
        row[-1] = below[-1] + unplaced
        for c in reversed(range(len(columns))):
            row[c] = max(gains[at][c] + below[c + 1], row[c + 1], below[c] + unplaced)
    places: list[int | None] = []
    c = 0
    for at in range(len(traits)):
        row, below = best[at], best[at + 1]
        fitting = (n for n in range(c, len(columns)) if gains[at][n] + below[n + 1] == row[c])
        places.append(place := next(fitting, None))
        c = c if place is None else place + 1
    return places


def _from_the_right(traits: Sequence[_Traits], columns: Sequence[_Traits]) -> list[int | None]:
    places = _best_places(traits[::-1], columns[::-1], is_final=True)
    return [None if place is None else len(columns) - 1 - place for place in reversed(places)]
