"""Whether a text of the header stands for a range of columns."""

import math
from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from ....learned import Signals
from ....model import Extent
from ....text.totals import label_of
from ..geometry import Interval, centre, middle, width
from ..lines import Phrase
from ..page import Rule
from ..structure.columns import Columns
from . import ABSENT, FLUSH, share
from .texts import first_word_width, type_of, wording_of

# The lines of one name are less than this many em apart.
_LEADING = 1.5


class Name(NamedTuple):
    """One line of a header's cell."""

    row: int
    first: int
    last: int
    text: Phrase


class SpanSignals:
    """Of one text. The lines `below` are settled, and `abreast` are the texts of its own."""

    def __init__(
        self,
        text: Phrase,
        abreast: Sequence[Phrase],
        above: Sequence[Phrase],
        below: Sequence[Name],
        columns: Columns,
        extents: Sequence[Interval],
        rules: Sequence[Rule],
    ) -> None:
        self._text, self._below, self._columns, self._extents = text, below, columns, extents
        em, x, y = text.size, centre(text), middle(text)
        at = abreast.index(text)
        self._before = abreast[at - 1] if at else None
        self._after = abreast[at + 1] if at + 1 < len(abreast) else None
        self._abreast = len([one for one in abreast if columns.at(centre(one)) or one is text])
        # For each column, the nearest name below and all that names it alone.
        self._nearest = {c: name for name in below for c in range(name.first, name.last + 1)}
        self._names = [""] * columns.count
        for name in below:
            self._names[name.first] += name.text.text
        self._forms = [wording_of(name).form if name else "" for name in self._names]
        self._level = {columns.at(centre(one)) for one in above if one.bottom > text.top + em / 4}
        self._level |= {name.first for name in below if name.text.top < text.bottom - em / 4}
        self._over = [columns.at(centre(one)) for one in above]
        self._walls = [at for at, edge in enumerate(columns.edges) if edge.is_drawn_at(y)]
        passing = [rule for rule in rules if rule.left < x < rule.right]
        under = next((rule for rule in passing if rule.top > y), None)
        over = next((rule for rule in reversed(passing) if rule.top < y), None)
        self._under, self._roof = self._columns_of(under), self._columns_of(over)
        self._own = columns.at(x)
        lower = self._nearest.get(self._own)
        words = wording_of(text.text)
        floor = under.top if under else y
        self._lower, self._rule = lower, under
        self._taken = {columns.at(centre(one)) for one in (*abreast, *above)}
        self._is_underlined = bool(
            under
            and sum([under.left < centre(one) < under.right for one in abreast]) == 1
            and not (lower and middle(lower.text) < floor)
            and self._under != (0, columns.count - 1)
        )
        self._wraps = bool(
            lower
            and middle(lower.text) < min(y + _LEADING * em, floor if under else math.inf)
            and type_of(lower.text) == type_of(text)
        )
        self._own_fit = self._fit(text, self._own, self._own)
        room = columns.edges[self._own + 1].low - columns.edges[self._own].high - width(text)
        starts = [(one, self._nearest.get(columns.at(one.left + em / 2))) for one in abreast]
        self._signals = {
            "columns": columns.count,
            "abreast": self._abreast,
            "filled": len(abreast) / columns.count,
            "lines_below": len({name.row for name in below}),
            "texts_above": len(above),
            "words": words.words,
            "year": words.year,
            "numeric": words.numeric,
            "bracket": words.bracket,
            "open": words.open,
            "midway": words.midway,
            "turned": text.runs[0].turns > 0,
            "in_first_column": self._own == 0,
            "rule_drop": (under.top - text.bottom) / em if under else ABSENT,
            "rule_inked": under.inked if under else ABSENT,
            "rule_texts": sum([under.left < centre(one) < under.right for one in abreast])
            if under
            else ABSENT,
            "names_above_rule": len([name for name in below if middle(name.text) < floor]),
            "lower_pitch": (middle(lower.text) - y) / em if lower else ABSENT,
            "lower_flush": min(
                abs(lower.text.left - text.left),
                abs(lower.text.right - text.right),
                abs(centre(lower.text) - x),
            )
            / em
            if lower
            else ABSENT,
            "lower_off_centre": abs(centre(lower.text) - x) / em if lower else ABSENT,
            "lower_midway": wording_of(lower.text.text).midway if lower else ABSENT,
            "lower_drawn_next": lower.text.runs[0].order == text.runs[-1].order + 1
            if lower
            else ABSENT,
            "underlined": self._is_underlined,
            "rule_off_centre": abs(centre(under) - x) / em if under else ABSENT,
            "wraps": self._wraps,
            "own_fit": self._own_fit,
            "own_room": room / em,
            "room_for_lower": (room - first_word_width(lower.text)) / em if lower else ABSENT,
            "lower_fit": self._fit(lower.text, lower.first, lower.last) if lower else ABSENT,
            "lower_longer": (width(lower.text) - width(text)) / em if lower else ABSENT,
            "lower_capital": lower.text.text[0].isupper() if lower else ABSENT,
            "lower_step": max(-9, min(lower.text.runs[0].order - text.runs[-1].order, 9))
            if lower
            else ABSENT,
            "abreast_flush": share(
                [abs(name.text.left - one.left) < FLUSH * em for one, name in starts if name]
            ),
            "lower_repeats": self._names.count(self._names[self._own]) if lower else ABSENT,
        }

    def over(self, first: int, last: int) -> Signals:
        text, edges, extents, names = self._text, self._columns.edges, self._extents, self._names
        em, x, size = text.size, centre(text), last - first + 1
        left, right = extents[first][0], extents[last][1]
        span = range(first, last + 1)
        lower = [self._nearest[at] for at in span if at in self._nearest]
        off = x - (left + right) / 2
        # A cell's padding is not known, so its centre lies between that of its text and its gaps.
        offs = (
            off,
            x - (edges[first].at + edges[last + 1].at) / 2,
            x - (edges[first].low + edges[last + 1].low) / 2,
            x - (edges[first].high + edges[last + 1].high) / 2,
        )
        own = names[first : last + 1]
        before, after, under = self._before, self._after, self._rule
        is_as_lower = bool(self._lower and (self._lower.first, self._lower.last) == (first, last))
        named = [name.text for name in lower]
        fit = self._fit(text, first, last)
        fits = [
            self._fit(one, start, start + size - 1)
            for one, start in ((before, first - size), (after, last + 1))
            if one and 0 <= start <= self._columns.at(centre(one)) < start + size <= len(names)
        ]
        return self._signals | {
            "fit": fit,
            "fit_over_own": fit - self._own_fit,
            "neighbours_alike": len(fits),
            "neighbours_fit": max([fit, *fits]) if fits else ABSENT,
            "as_lower": is_as_lower,
            "as_next_line": is_as_lower if self._wraps else ABSENT,
            "as_underlined": _misfit(self._under, first, last) if self._is_underlined else ABSENT,
            "rule_left": (under.left - left) / em if under else ABSENT,
            "rule_right": (right - under.right) / em if under else ABSENT,
            "off_names_centre": abs(x - (named[0].left + named[-1].right) / 2) / em
            if named
            else ABSENT,
            "off_names_left": abs(text.left - named[0].left) / em if named else ABSENT,
            "nameless_before": self._is_nameless(first - 1),
            "nameless_after": self._is_nameless(last + 1),
            "nameless_within": sum([self._is_nameless(at) for at in span]),
            "rule_left_over": self._left_over(first, last),
            "series_before": self._is_series(first - 1),
            "series_after": self._is_series(last),
            "total_first": _is_total(self._nearest.get(first)),
            "total_last": _is_total(self._nearest.get(last)),
            **self._of_order(first, last),
            "up_to_next": (after.left - right) / em if after else ABSENT,
            "boxed": first in self._walls
            and self._walls[bisect_right(self._walls, first) :][:1] == [last + 1],
            "size": size,
            "first": first,
            "columns_after": len(names) - 1 - last,
            "own_place": self._own - first,
            "off_centre": abs(off) / em,
            "off_centre_share": abs(off) / max(right - left, 1),
            "off_gaps_centre": abs(offs[1]) / em,
            "least_off_centre": min(map(abs, offs)) / em,
            "left": (text.left - left) / em,
            "right": (right - text.right) / em,
            "length": width(text) / max(right - left, 1),
            "into_previous": (extents[first - 1][1] - text.left) / em if first else ABSENT,
            "into_next": (text.right - extents[last + 1][0]) / em if names[last + 1 :] else ABSENT,
            "gap_before": (edges[first].high - edges[first].low) / em,
            "gap_after": (edges[last + 1].high - edges[last + 1].low) / em,
            "widest_gap_within": max(
                [e.high - e.low for e in edges[first + 1 : last + 1]], default=0
            )
            / em,
            "rule_misfit": _misfit(self._under, first, last),
            "within_rule": self._under[0] <= first <= last <= self._under[1]
            if self._under
            else ABSENT,
            "roof_misfit": _misfit(self._roof, first, last),
            "walls_within": bisect_right(self._walls, last) - bisect_right(self._walls, first),
            "walls_at_sides": (first in self._walls) + (last + 1 in self._walls),
            "named_below": len(lower) / size,
            "names_below": len({name.first for name in lower}),
            "cuts_name_below": any(name.first < first or name.last > last for name in lower),
            "level_texts": len(self._level.intersection(span)),
            "texts_over": len([at for at in self._over if first <= at <= last]),
            "distinct_below": len(set(own)) / size,
            "repeats_before": any(own) and names[max(first - size, 0) : first] == own,
            "repeats_after": any(own) and names[last + 1 : last + 1 + size] == own,
            "next_starts_alike": any(own) and names[last + 1 : last + 2] == own[:1],
            "free_before": first - (self._columns.at(centre(before)) if before else -1) - 1,
            "free_after": (self._columns.at(centre(after)) if after else len(names)) - last - 1,
            "step_before": self._own - self._columns.at(centre(before)) - size
            if before
            else ABSENT,
            "step_after": self._columns.at(centre(after)) - self._own - size if after else ABSENT,
            "columns_left_over": len(names) - self._abreast * size,
        }

    def _fit(self, text: Phrase, first: int, last: int) -> float:
        """How far it is from being set to the left, the right or the centre of some columns."""
        start, end = self._columns.edges[first], self._columns.edges[last + 1]
        left, right, x = self._extents[first][0], self._extents[last][1], centre(text)
        centres = left + right, start.at + end.at, start.low + end.low, start.high + end.high
        offsets = [text.left - left, text.right - right, *(x - twice / 2 for twice in centres)]
        if (a := self._nearest.get(first)) and (b := self._nearest.get(last)):
            offsets += text.left - a.text.left, text.right - b.text.right
            offsets.append(x - (a.text.left + b.text.right) / 2)
        return min(map(abs, offsets)) / text.size

    def _of_order(self, first: int, last: int) -> Signals:
        """A name beside a group is often drawn in its row, and set higher than those under it."""
        text = self._text
        before, *within, after = (self._nearest.get(at) for at in range(first - 1, last + 2))
        names = [name.text for name in within if name]
        orders = [text.runs[0].order, *(name.runs[0].order for name in names)]
        pitches = [(middle(name) - middle(text)) / text.size for name in names]
        return {
            "drawn_back": sum([b < a for a, b in pairwise(orders)]),
            "previous_drawn_between": orders[0] < before.text.runs[0].order < orders[-1]
            if before
            else ABSENT,
            "next_drawn_later": after.text.runs[0].order > max(orders) if after else ABSENT,
            "least_pitch": min(pitches, default=ABSENT),
            "pitch_spread": max(pitches) - min(pitches) if pitches else ABSENT,
            "previous_higher": (names[0].top - before.text.top) / text.size
            if before and names
            else ABSENT,
            "next_higher": (names[-1].top - after.text.top) / text.size
            if after and names
            else ABSENT,
        }

    def _left_over(self, first: int, last: int) -> float:
        """The columns by which it misses those ends of its rule that no other text is nearer to."""
        rule, before, after = self._rule, self._before, self._after
        if not rule or not self._under:
            return ABSENT
        is_first = not before or centre(before) < rule.left
        is_last = not after or centre(after) > rule.right
        return is_first * abs(first - self._under[0]) + is_last * abs(last - self._under[1])

    def _is_series(self, column: int) -> bool:
        """Whether its name and the next one's are numbered alike."""
        forms = self._forms[max(column, 0) : column + 2]
        return len(forms) == 2 and forms[0] == forms[1] and "9" in forms[0]

    def _is_nameless(self, column: int) -> bool:
        """Whether no text of the header stands over it, so that a neighbour's must be meant."""
        return 0 < column < len(self._names) and not (
            column in self._nearest or column in self._taken
        )

    def _columns_of(self, rule: Rule | None) -> Extent | None:
        if not rule:
            return None
        centres = [(left + right) / 2 for left, right in self._extents]
        return bisect_left(centres, rule.left), bisect_right(centres, rule.right) - 1


def _is_total(name: Name | None) -> bool:
    return name is not None and label_of(name.text.text) is not None


def _misfit(extent: Extent | None, first: int, last: int) -> float:
    return abs(extent[0] - first) + abs(extent[1] - last) if extent else ABSENT
