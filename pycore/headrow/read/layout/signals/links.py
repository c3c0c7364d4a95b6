"""Whether two lines are in one table, before anything is known of its columns."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from functools import cache
from operator import attrgetter

from ....learned import Signals
from ....text.captions import starts_like_note
from ....text.joining import CJK
from ..geometry import around, centre, width
from ..lines import Line, Phrase
from ..rules import Ruling
from . import ABSENT, FLUSH, named, only, share, typical
from .spaces import Space, cover, space_signals, spaces_of
from .texts import line_signals

# The fullest of the next few lines stands for a table's columns. Where these have one text each,
# as in a long wrapped cell, it is looked for further off.
_NEAR = 4
_FAR = 30
_WINDOW = 8
# So many lines show where the texts of a column stand.
_COLUMN = 16
# Of a width: that of a zone for a line of prose, that of a table for a rule along it.
_NEARLY_ALL = 0.8

_OF_NEIGHBOUR = ("texts", "values", "years", "bold", "longest", "starts_midway", "caption")
_OF_SAMPLE = ("texts", "values", "numeric", "labelled", "most_words", "width", "starts_item")
_OF_NEXT_SPLIT = ("texts", "values", "years", "numeric", "bold", "ends_value")
_OF_SPACE = ("gap", "inked", "shaded", "rule_start", "shade_below", "step")
_FIT = ("single", "most_covered", "flush", "left", "right", "centre", "size", "first", "beyond")
_OF_BLOCK = ("left", "centre", "size")
_LEFT, _RIGHT = attrgetter("left"), attrgetter("right")


def link_signals(lines: Sequence[Line], ruling: Ruling) -> Iterator[Signals | bool]:
    """For each line after the first; or the answer, where it is plain."""
    zone, spaces = around(lines), spaces_of(lines, ruling)
    counts = [len(line.phrases) for line in lines]
    repeats = _repeats(lines)
    ruled = [at for at, space in enumerate(spaces) if space.inked or space.shaded]

    @cache
    def own(at: int) -> Signals:
        return line_signals(lines[at]) if 0 <= at < len(lines) else {}

    @cache
    def sample(start: int, step: int) -> int:
        places = range(start, max(-1, min(start + step * _FAR, len(lines))), step)
        fullest = max(places[:_NEAR], key=counts.__getitem__, default=-1)
        if fullest >= 0 and counts[fullest] > 1:
            return fullest
        return next((at for at in places if counts[at] > 1), -1)

    @cache
    def fit(at: int, other: int) -> Signals:
        return _fit(lines[at], lines[other]) if min(at, other) >= 0 else only({}, _FIT)

    @cache
    def marks(at: int) -> set[tuple[int, int]]:
        """Where the texts of a line of several start, end and have their centres."""
        phrases = lines[at].phrases if counts[at] > 1 else ()
        return {(way, x + by) for one in phrases for way, x in _marks(one) for by in (-1, 0, 1)}

    def in_line(at: int, step: int) -> Signals:
        """With how many of the lines on one side its first and its last text are flush."""
        places = range(at + step, max(-1, min(at + step * _COLUMN, len(lines))), step)
        ends = _marks(lines[at].phrases[0]), _marks(lines[at].phrases[-1])
        first, last = (sum([not marks(one).isdisjoint(end) for one in places]) for end in ends)
        return {"first": first, "last": last}

    def side(places: range, nearest: int, at: int) -> Signals:
        gaps = [spaces[one + (one < at)].gap for one in places[1:]]
        return {
            **only(own(nearest), _OF_SAMPLE),
            "distance": abs(nearest - at + 0.5) if nearest >= 0 else ABSENT,
            "split_lines": sum([counts[one] > 1 for one in places]),
            "alike_lines": sum([counts[one] == counts[nearest] > 1 for one in places]),
            "value_lines": share([own(one)["ends_value"] for one in places]),
            "over_usual_gap": spaces[at].gap - typical(gaps) if gaps else ABSENT,
            "over_widest_gap": spaces[at].gap - max(gaps) if gaps else ABSENT,
            "ruled_lines": share([bool(spaces[one].inked or spaces[one].shaded) for one in places]),
        }

    for at in range(1, len(lines)):
        above, below = sample(at - 1, -1), sample(at, 1)
        if max(above, below) < 0 or _is_amid_prose(lines[max(at - 2, 0) : at + 1], width(zone)):
            yield False
            continue
        if spaces[at].gap < 1 and _are_twins(own(at - 1), own(at), fit(at, at - 1)):
            yield True
            continue
        if spaces[at].gap < 1.5 and _names(own(at - 1), own(at), fit(at, at - 1)):
            yield True
            continue
        upper, lower = lines[at - 1], lines[at]
        if spaces[at].gap < 1 < counts[at] and _is_spread(upper):
            yield True
            continue
        split = next((one for one in range(at, below + 1) if counts[one] > 1), -1)
        table = around(lines[one] for one in (above, below) if one >= 0)
        signals = named(
            upper=own(at - 1),
            lower=own(at),
            before=only(own(at - 2), _OF_NEIGHBOUR),
            after=only(own(at + 1), _OF_NEIGHBOUR),
            next_split=only(own(split), _OF_NEXT_SPLIT),
            next_split_to_above=fit(split, above),
            space=space_signals(spaces[at], table),
            space_before=only(space_signals(spaces[at - 1], table), _OF_SPACE),
            space_after=only(space_signals(spaces[at + 1], table), _OF_SPACE),
            above=side(range(at - 1, max(at - 1 - _WINDOW, -1), -1), above, at),
            below=side(range(at, min(at + _WINDOW, len(lines))), below, at),
            upper_to_below=fit(at - 1, below),
            upper_to_above=fit(at - 1, sample(at - 2, -1)),
            lower_to_above=fit(at, above),
            lower_to_below=fit(at, sample(at + 1, 1)),
            lower_to_upper=fit(at, at - 1),
            above_to_below=fit(above, below),
            below_to_above=fit(below, above),
            upper_to_before=only(fit(at - 1, at - 2), _OF_BLOCK),
            lower_to_after=only(fit(at, at + 1) if at + 1 < len(lines) else {}, _OF_BLOCK),
            upper_in_line=in_line(at - 1, 1),
            lower_in_line=in_line(at, -1),
            enclosing=_enclosing(at, ruled, spaces, lines[below if below >= 0 else above]),
        )
        signals["next_split.distance"] = split - at if split >= 0 else ABSENT
        signals["upper.off_centre"] = abs(centre(upper) - centre(zone)) / upper.size
        signals["lower.off_centre"] = abs(centre(lower) - centre(zone)) / lower.size
        signals["upper.indent"] = (upper.left - zone.left) / upper.size
        signals["lower.indent"] = (lower.left - zone.left) / lower.size
        signals["upper.tone"] = ruling.tone_behind(upper.phrases[-1])
        signals["lower.tone"] = ruling.tone_behind(lower.phrases[-1])
        signals["lower.like_note"] = starts_like_note(lower.text)
        signals["bolder"] = own(at)["bold"] - own(at - 1)["bold"]
        signals["over_gap_before"] = spaces[at].gap - spaces[at - 1].gap
        signals["over_gap_after"] = spaces[at].gap - spaces[at + 1].gap
        signals["repeat_in"] = next(
            (n for n, is_one in enumerate(repeats[at : at + 3]) if is_one), 3
        )
        yield signals


def _marks(text: Phrase) -> list[tuple[int, int]]:
    """In half points."""
    return list(enumerate(round(2 * x) for x in (text.left, centre(text), text.right)))


def _are_twins(upper: Signals, lower: Signals, fit: Signals) -> bool:
    return (
        upper["texts"] == lower["texts"] > 1
        and fit["flush"] == fit["size"] == 1
        and (upper["bold"], upper["values"]) == (lower["bold"], lower["values"])
        and (not upper["labelled"] or upper["labelled"] == lower["labelled"] < 1)
        and not (lower["starts_item"] or lower["starts_midway"])
    )


def _names(upper: Signals, lower: Signals, fit: Signals) -> bool:
    """Whether bold words stand one over each text of a plain line with figures."""
    return (
        upper["texts"] == lower["texts"] > 2
        and upper["bold"] == 1 >= fit["most_covered"]
        and upper["numeric"] == upper["labelled"] == lower["bold"] == 0
        and lower["values"] > 0
    )


def _is_spread(line: Line) -> bool:
    """Chinese names of columns are set a character at a time over their columns' width."""
    return len(line.phrases) > 3 and all(
        len(p.text) == 1 and CJK.match(p.text) for p in line.phrases
    )


def _is_amid_prose(lines: Sequence[Line], zone_width: float) -> bool:
    return len(lines) > 2 and all(
        len(line.phrases) == 1 and width(line) > _NEARLY_ALL * zone_width for line in lines
    )


def _repeats(lines: Sequence[Line]) -> list[bool]:
    """Whether each line names columns as an earlier one did."""
    firsts: dict[tuple[str, ...], int] = {}
    names = [tuple(phrase.text for phrase in line.phrases[1:]) for line in lines]
    return [
        firsts.setdefault(texts, at) < at and len(texts) > 1 and any(map(str.isalpha, texts[0]))
        for at, texts in enumerate(names)
    ]


def _fit(line: Line, sample: Line) -> Signals:
    """How a line's texts stand to those of another."""
    others, em = sample.phrases, sample.size
    reach, covered, flush = FLUSH * em, [], 0
    for phrase in line.phrases:
        first = bisect_right(others, phrase.left, key=_RIGHT)
        count = bisect_left(others, phrase.right, first, key=_LEFT) - first
        covered.append(count)
        if count == 1:
            left, right = phrase.left - others[first].left, phrase.right - others[first].right
            flush += abs(left) < reach or abs(right) < reach or abs(left + right) < 2 * reach
    return {
        "single": covered.count(1) / len(covered),
        "most_covered": max(covered),
        "flush": flush / len(covered),
        "left": (line.left - sample.left) / em,
        "right": (line.right - sample.right) / em,
        "centre": abs(centre(line) - centre(sample)) / em,
        "size": line.size / em,
        "first": bisect_right(others, line.left, key=_RIGHT),
        "beyond": (line.phrases[0].right - others[len(others) > 1].left) / em,
    }


def _enclosing(at: int, ruled: Sequence[int], spaces: Sequence[Space], sample: Line) -> Signals:
    """The nearest rules along the table, above the upper line and below the lower."""

    def nearest(places: Sequence[int]) -> tuple[float, float]:
        for one in places:
            drawn = spaces[one].inked or spaces[one].shaded
            if cover(drawn, sample) > _NEARLY_ALL:
                return abs(one - at), (drawn[-1][1] - drawn[0][0]) / sample.size
        return _FAR, ABSENT

    first, after = bisect_left(ruled, at), bisect_right(ruled, at)
    up, upper_length = nearest(ruled[max(first - _NEAR, 0) : first][::-1])
    down, lower_length = nearest(ruled[after : after + _NEAR])
    is_both = ABSENT not in (upper_length, lower_length)
    return {
        "up": up,
        "down": down,
        "unlike": abs(upper_length - lower_length) if is_both else ABSENT,
    }
