"""Whether a gap that runs down a table parts two columns, and whether it parts one line's words."""

from collections import Counter
from collections.abc import Sequence
from functools import cached_property, lru_cache
from itertools import pairwise
from typing import NamedTuple

from ....learned import Signals
from ....text.joining import has_open_bracket
from ....text.numerals import is_currency
from ..geometry import Index, centre, middle, width
from ..lines import Line, Phrase, phrase_of
from ..page import Rule
from ..rules import SNAP, Edge
from ..structure.columns import Columns
from . import ABSENT, flush_share, named, share, typical
from .texts import wording_of

# The names of columns are looked for in so many lines.
_NAME_LINES = 4
# The rule under a name lies within this many em of it.
_RULE_DROP = 1.0


class Piece(NamedTuple):
    """A phrase, or as much of one as lies between two gaps that could part columns."""

    line: int
    text: Phrase
    follows: bool  # another piece of the same phrase
    leads: bool  # to another


class Strip:
    """The pieces whose centres lie between two edges."""

    def __init__(self, left: Edge, right: Edge, pieces: Sequence[Piece], em: float) -> None:
        self.left, self.right, self.pieces, self.em = left, right, pieces, em
        start, end = left.at - SNAP, right.at + SNAP
        inside = [p for p in pieces if start < p.text.left and p.text.right < end]
        self.own = inside or pieces
        self.firsts = {piece.line: piece for piece in reversed(self.own)}
        self.lasts = {piece.line: piece for piece in self.own}

    def merged(self, other: "Strip") -> "Strip":
        return Strip(self.left, other.right, sorted([*self.pieces, *other.pieces]), self.em)

    def is_above(self, other: "Strip") -> bool:
        """Whether it ends before the other starts, but for a group's name that strayed there."""
        end = self.own[-1].line
        lines = sorted(other.firsts)
        has_stray = len(lines) > 2 and lines[0] < self.own[0].line
        return end < lines[has_stray and wording_of(other.firsts[lines[1]].text.text).numeric]

    def alternates_with(self, right: "Strip") -> bool:
        """Whether nameless values take turns with its own, close by. Credits have a name."""
        return (
            self.right.high - self.right.low < self.em
            and self.lasts.keys().isdisjoint(right.firsts)
            and bool(self.signals["starts_with_name"] > right.signals["starts_with_name"])
        )

    def strays_from(self, other: "Strip") -> bool:
        """Whether it is one nameless value, on a line that a named column of values skips."""
        return (
            len(self.own) == 1
            and self.signals["values"] == 1
            and self.own[0].line not in other.lasts
            and bool(other.signals["starts_with_name"] and other.signals["values"] > 0.5)
        )

    @property
    def typical_text(self) -> Phrase:
        return self.own[len(self.own) * 2 // 3].text

    @cached_property
    def signals(self) -> Signals:
        em, texts = self.em, [piece.text for piece in self.own]
        words = [wording_of(text.text) for text in texts]
        lefts = [piece.text.left for piece in reversed(self.firsts.values())]
        rights = [piece.text.right for piece in self.lasts.values()]
        return {
            "lines": len(lefts),
            "pieces_a_line": len(texts) / len(lefts),
            "first_line": self.own[0].line,
            "width": (max(rights) - min(lefts)) / em,
            "length": typical([width(text) for text in texts]) / em,
            "flush_left": flush_share(lefts, em),
            "flush_right": flush_share(rights, em),
            "centred": flush_share([(a + b) / 2 for a, b in zip(lefts, rights, strict=True)], em),
            "values": share([one.value for one in words]),
            "numeric": share([one.numeric for one in words]),
            "midway": share([one.midway for one in words]),
            "colons": share([one.colon for one in words]),
            "markers": share([one.marker for one in words]),
            "characters": share([one.cjk and one.words < 1 for one in words]),
            "signs": share([is_sign(text.text) for text in texts]),
            "same_text": max(Counter(text.text for text in texts).values()) / len(texts),
            "starts_with_name": not words[0].value and not is_sign(texts[0].text),
            "starts_bold": texts[0].bold,
            "late_signs": share([is_sign(text.text) for text in texts[len(texts) // 2 :]]),
            "amounts": share([one.amount for one in words]),
            "open": share([one.open for one in words]),
            "ends_numeric": words[-1].numeric,
        }


@lru_cache(maxsize=8192)
def is_sign(text: str) -> bool:
    """What belongs to a number, yet may be set apart from it."""
    rest = text.replace("-", "", len(text) > 1).strip("%()*:")
    return len(text) < 4 and (not rest or is_currency(rest))


def _are_like_values(first: Phrase, second: Phrase) -> bool:
    """Two times or two prices, say, which cannot be parts of one number."""
    a, b = wording_of(first.text), wording_of(second.text)
    return a.numeric and b.numeric and a.form == b.form != "9"


def _names_apart(pairs: Sequence[tuple[Piece, Piece]], em: float) -> float:
    """The gap between two names at the very top, if each side has one."""
    for a, b in pairs[:1]:
        if a.line < _NAME_LINES and not any(wording_of(p.text.text).value for p in (a, b)):
            return (b.text.left - a.text.right) / em
    return ABSENT


def column_signals(
    left: Strip, right: Strip, lines: Sequence[Line], rules: Sequence[Rule], walls: int
) -> Signals:
    """`rules` are the table's level ones, and `walls` counts its inner vertical ones."""
    gutter, em = left.right, left.em
    x = gutter.at
    pairs = [(a, b) for line, a in left.lasts.items() if (b := right.firsts.get(line))]
    gaps = [(b.text.left - a.text.right) / em for a, b in pairs]
    crossing = [p for p in (*left.pieces, *right.pieces) if p.text.left < x < p.text.right]
    fewer, more = sorted((len(left.lasts), len(right.lasts)))
    first_pair = pairs[0][0].line if pairs else len(lines)
    start = min(piece.text.left for piece in left.own)
    end = max(piece.text.right for piece in right.own)
    top = min((*left.pieces[:1], *right.pieces[:1])).text
    lowest = max(crossing, default=None)
    low, high = gutter.low - em, gutter.high + em
    return named(left=left.signals, right=right.signals) | {
        "width": (gutter.high - gutter.low) / em,
        "least_gap": min(gaps, default=ABSENT),
        "usual_gap": typical(gaps),
        "first_gap": gaps[0] if gaps else ABSENT,
        "even_gaps": flush_share(gaps, 1),
        "lines": len(lines),
        "pairs": len(pairs),
        "pairs_of_fewer": len(pairs) / fewer,
        "pairs_of_more": len(pairs) / more,
        "pairs_of_lines": len(pairs) / len(lines),
        "fewer_of_lines": fewer / len(lines),
        "first_pair": first_pair,
        "first_line_offset": right.own[0].line - left.own[0].line,
        "left_ends_above": (right.own[0].line - left.own[-1].line) > 0,
        "right_ends_above": (left.own[0].line - right.own[-1].line) > 0,
        "one_phrase": share([b.follows for _, b in pairs]),
        "typed_space": share([b.text.runs[0].spaced for _, b in pairs]),
        "drawn_next": share([b.text.runs[0].order == a.text.runs[-1].order + 1 for a, b in pairs]),
        "value_pairs": share(
            [wording_of(a.text.text).value and wording_of(b.text.text).value for a, b in pairs]
        ),
        "like_values": share([_are_like_values(a.text, b.text) for a, b in pairs]),
        "bracketed": share([has_open_bracket(a.text.text) for a, _ in pairs]),
        "names_apart": _names_apart(pairs, em),
        "follows_on": share([a.text.runs[-1].order < b.text.runs[0].order for a, b in pairs]),
        "walled_in": bool(left.left.drawn and right.right.drawn) * walls,
        "top_off_walls": abs(centre(top) - (left.left.at + right.right.at) / 2) / em,
        "crossing": len(crossing),
        "crossing_of_fewer": len(crossing) / fewer,
        "crossing_below_pair": sum([piece.line > first_pair for piece in crossing]) / fewer,
        "crossing_line_texts": len(lines[lowest.line].phrases) if lowest else ABSENT,
        "crossing_numeric": share([wording_of(piece.text.text).numeric for piece in crossing]),
        "top_off_centre": abs(centre(top) - (start + end) / 2) / em,
        "monospaced": top.runs[0].monospaced,
        "walls": walls,
        "wall_at_left": bool(left.left.drawn),
        "wall_at_right": bool(right.right.drawn),
        "place": (x - min(line.left for line in lines[-3:])) / em,
        "rules_ending": len([r for r in rules if start < r.right and low < r.right < high]),
        "rules_starting": len([r for r in rules if r.left < end and low < r.left < high]),
        "rules_under_both": len(
            [r for r in rules if left.left.low - SNAP < r.left < low and high < r.right < end + em]
        ),
    }


def cut_signals(
    phrase: Phrase, at: int, line: Line, place: int, columns: Columns, edge: int, rules: Index[Rule]
) -> Signals:
    """The cut would come before run `at` of the phrase. `place` counts lines from the top."""
    runs, em = phrase.runs, phrase.size
    before, after = runs[at - 1], runs[at]
    left, gutter, right = columns.edges[edge - 1 : edge + 2]
    first = phrase_of([run for run in runs[: at - 1] if centre(run) > left.at] + [before])
    second = phrase_of([after] + [run for run in runs[at + 1 :] if centre(run) < right.at])
    gaps = [(b.left - a.right) / em for a, b in pairwise(runs) if b is not after]
    gap = (after.left - before.right) / em
    words, more = wording_of(first.text), wording_of(second.text)
    near = rules.between(middle(phrase), phrase.bottom + _RULE_DROP * em)
    under = next((rule for rule in near if rule.left < centre(before) < rule.right), None)
    return {
        "rule_past": min((under.right - after.left) / em, 9) if under else ABSENT,
        "rule_texts": sum([under.left < centre(one) < under.right for one in line.phrases])
        if under
        else ABSENT,
        "rule_off_centre": abs(centre(under) - centre(phrase)) / em if under else ABSENT,
        "off_centre": abs(centre(phrase) - (left.high + right.low) / 2) / em,
        "gap": gap,
        "over_other_gaps": gap - typical(gaps) if gaps else ABSENT,
        "typed_space": after.spaced,
        "drawn_next": after.order == before.order + 1,
        "monospaced": before.monospaced,
        "same_type": (before.bold, before.size) == (after.bold, after.size),
        "gutter": (gutter.high - gutter.low) / em,
        "before_ends": (before.right - gutter.low) / em,
        "after_starts": (after.left - gutter.high) / em,
        "before_starts": (first.left - left.high) / em,
        "after_ends": (second.right - right.low) / em,
        "before_off_centre": abs(centre(first) - columns.centres[edge - 1]) / em,
        "after_off_centre": abs(centre(second) - columns.centres[edge]) / em,
        "before_numeric": words.numeric,
        "after_numeric": more.numeric,
        "before_open": words.open,
        "after_midway": more.midway,
        "cjk": more.cjk,
        "words": wording_of(phrase.text).words,
        "place": place,
        "texts": len(line.phrases),
        "filled": len(line.phrases) / columns.count,
        "columns_reached": columns.at(phrase.right) - columns.at(phrase.left),
        "column": edge,
        "before_sign": is_sign(first.text),
        "after_sign": is_sign(second.text),
        "after_bracket": more.bracket,
        "after_capital": second.text[0].isupper(),
        "like_forms": words.form == more.form,
        "lacking": columns.count - len(line.phrases),
        "before_outside": max(left.low - first.left, first.right - gutter.high) / em,
        "after_outside": max(gutter.low - second.left, second.right - right.high) / em,
        "after_in_gutter": (second.right - gutter.high) / em,
    }
