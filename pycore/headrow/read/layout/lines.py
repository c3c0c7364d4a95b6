"""Runs gathered into lines, and lines cut into phrases: the texts that could each be a cell."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Sequence
from itertools import accumulate, pairwise
from statistics import median
from typing import NamedTuple

from ...text.joining import BULLETS, CJK, word_count
from ...text.kinds import is_figure
from .geometry import around, centre, middle, width
from .page import NO_GAP, Run
from .rules import SNAP, Edge

# Distances in em. Runs whose middles differ by less than this are on one line.
_LINE_REACH = 0.45
# A gap wider than the first is a space; one wider than the second ends a phrase.
_SPACE = 0.13
_PHRASE_GAP = 0.7
# Two capitalised words are apart at this, which is too much for kerning and too little for a space.
_NAME_GAP = 0.08
# Numbers are apart at less, and a bullet is not apart from its text until much more.
_FIGURE_GAP = 0.35
_BULLET_GAP = 3.2
# The parts of a date that is spread out are closer than this.
_DATE_GAP = 2.0
# A typewriter's space is 0.6 em wide, and a sentence ends with two.
_MONOSPACED_PHRASE_GAP = 1.0
# Justified text stretches the spaces of a line up to the first, and alike within the second.
_WIDEST_STRETCH = 1.6
_EVEN_STRETCH = 1.2
# It takes this many spaces to show it.
_STRETCHED_SPACES = 4
# A line of prose has this many words and is this many em long.
_PROSE_WORDS = 5
_PROSE_LENGTH = 13

_THOUSANDS = re.compile(r"\d{3}(?:[.,]\d+)?\W*")
_WHOLE_NUMBER = re.compile(r"\W*\d{1,3}")
_DATE = re.compile(r"(?:(?:民國|令和|平成)?\d{2,4}年|至)\d\d?月\d\d?日")
_WORD_END = re.compile(r"[a-zß-ÿ]{3}")
_NAME_START = re.compile(r"[A-ZÀ-Þ][a-zß-ÿ]{2}")
_CURRENCY = frozenset("$€£¥")


class Phrase(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float
    text: str
    size: float
    bold: bool
    runs: Sequence[Run]
    is_whole: bool = False  # one text, however wide its gaps


class Line(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float
    size: float
    phrases: Sequence[Phrase]

    @property
    def text(self) -> str:
        return " ".join(phrase.text for phrase in self.phrases)


def is_wordy(phrase: Phrase) -> bool:
    """Whether it could be a line of prose."""
    return width(phrase) >= _PROSE_LENGTH * phrase.size and word_count(phrase.text) >= _PROSE_WORDS


def lines_of(runs: Iterable[Run], walls: Sequence[Edge] = ()) -> list[Line]:
    """From the top down. `walls` are vertical rules, which no phrase passes."""
    places = [wall.at for wall in walls]
    return [line_of(_phrases(level, walls, places)) for level in levels(runs)]


def line_of(phrases: Sequence[Phrase]) -> Line:
    main = max(phrases, key=lambda phrase: len(phrase.text))
    right = max(phrase.right for phrase in phrases)
    return Line(phrases[0].left, main.top, right, main.bottom, main.size, phrases)


def cut_at(lines: Sequence[Line], x: float) -> tuple[list[Line], list[Line]]:
    """What lies to the left of a place, and what lies to its right."""
    left = ([phrase for phrase in line.phrases if centre(phrase) < x] for line in lines)
    right = ([phrase for phrase in line.phrases if centre(phrase) >= x] for line in lines)
    return [line_of(part) for part in left if part], [line_of(part) for part in right if part]


def levels(runs: Iterable[Run]) -> list[list[Run]]:
    """The runs of each line, from the left."""
    groups: list[list[Run]] = []
    y = size = 0.0
    for run in sorted(runs, key=middle):
        if groups and middle(run) - y <= _LINE_REACH * min(run.size, size):
            groups[-1].append(run)
        else:
            groups.append([run])
            y, size = middle(run), run.size
    return [sorted(group) for group in groups]


def space_between(before: Run, after: Run) -> str:
    gap = max(after.left - before.right, before.left - after.right) / after.size
    if CJK.match(before.text[-1]) or CJK.match(after.text[0]):
        # Such text is spread out to fill its cell, and set off from digits, with no space meant.
        both = CJK.match(before.text[-1]) and CJK.match(after.text[0])
        spread = both and len(before.text) == len(after.text) == 1
        return " " if gap > (_SPACE if after.spaced else _FIGURE_GAP) and not spread else ""
    is_typed = after.spaced and gap > NO_GAP
    return " " if gap > _SPACE or is_typed or _are_two_names(before, after, gap) else ""


def _are_two_names(before: Run, after: Run, gap: float) -> bool:
    """The headings of narrow columns may all but touch, with no space typed between them."""
    if gap <= _NAME_GAP or after.spaced or after.script:
        return False
    return bool(_NAME_START.match(after.text) and _WORD_END.fullmatch(before.text[-3:]))


def phrase_of(runs: Sequence[Run]) -> Phrase:
    """It has the type and the height of its longest run."""
    main = runs[0]
    if len(runs) == 1:
        return Phrase(
            main.left, main.top, main.right, main.bottom, main.text, main.size, main.bold, runs
        )
    text = main.text + "".join(space_between(a, b) + b.text for a, b in pairwise(runs))
    main = max(runs, key=lambda run: len(run.text))
    bold = main.bold and all(run.bold or run.script or not run.text.isalpha() for run in runs)
    box = around(runs)
    return Phrase(box.left, main.top, box.right, main.bottom, text, main.size, bold, runs)


def _phrases(runs: Sequence[Run], walls: Sequence[Edge], places: Sequence[float]) -> list[Phrase]:
    stretch = _stretch(runs)
    groups, in_dates = [[runs[0]]], within_dates(runs)
    for before, after in pairwise(runs):
        is_apart = _apart(groups[-1], after, stretch) and after not in in_dates
        if is_apart or (walls and _walled(before, after, walls, places)):
            groups.append([])
        groups[-1].append(after)
    return [phrase_of(group) for group in groups]


def within_dates(runs: Sequence[Run]) -> set[Run]:
    """Those that go on with a Chinese date, which is often spread over its columns."""
    text = "".join([run.text for run in runs])
    if "日" not in text:
        return set()
    starts = list(accumulate((len(run.text) for run in runs), initial=0))
    found: set[Run] = set()
    for date in _DATE.finditer(text):
        own = runs[bisect_right(starts, date.start()) - 1 : bisect_left(starts, date.end())]
        if all(b.left - a.right < _DATE_GAP * b.size for a, b in pairwise(own)):
            found.update(own[1:])
    return found


def _walled(before: Run, after: Run, walls: Sequence[Edge], places: Sequence[float]) -> bool:
    """Whether a rule stands where `after` starts. Text that overflows its cell passes through."""
    overflows = before.right > after.left + SNAP
    start = centre(before) if overflows else max(centre(before), before.right - SNAP)
    end = min(centre(after), after.left + SNAP)
    near = walls[bisect_left(places, min(start, after.left - SNAP)) : bisect_right(places, end)]
    return any(wall.is_drawn_at(middle(after)) for wall in near)


def _apart(phrase: Sequence[Run], after: Run, stretch: float) -> bool:
    before = phrase[-1]
    gap = (after.left - before.right) / max(before.size, after.size)
    if before.turns or after.turns:
        return True
    if gap <= _SPACE or after.script:
        return gap > _PHRASE_GAP or _are_two_names(before, after, gap)
    if len(phrase) == 1 and _leads(before.text, after.text, gap):
        return False
    usual = _MONOSPACED_PHRASE_GAP if before.monospaced else _PHRASE_GAP
    return gap > max(stretch, usual) or (gap > _FIGURE_GAP and _are_two_numbers(phrase, after))


def _leads(sign: str, text: str, gap: float) -> bool:
    """A currency sign or a bullet may stand well ahead of what it belongs to."""
    if sign in _CURRENCY:
        return is_figure(text)
    return len(sign) == 1 < len(text) and sign in BULLETS and gap < _BULLET_GAP


def _are_two_numbers(phrase: Sequence[Run], after: Run) -> bool:
    before = phrase[-1]
    if after.text in _CURRENCY:
        return is_figure(before.text) or before.text in ("%", ")")
    if not (before.text[-1].isdigit() and after.text[0].isdigit()):
        return False
    grouped = _WHOLE_NUMBER.fullmatch(before.text) and _THOUSANDS.fullmatch(after.text)
    return (
        is_figure(phrase[0].text) and is_figure(after.text) and (before.monospaced or not grouped)
    )


def _stretch(runs: Sequence[Run]) -> float:
    """How wide the spaces of a justified line are, in em; 0 for other lines."""
    gaps = [(b.left - a.right) / b.size for a, b in pairwise(runs) if b.text[0].islower()]
    gaps = [gap for gap in gaps if _SPACE < gap < _WIDEST_STRETCH]
    return _EVEN_STRETCH * median(gaps) if len(gaps) >= _STRETCHED_SPACES else 0.0
