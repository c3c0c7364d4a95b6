"""Where a table's columns part: at its vertical rules, and at gaps that run down its text."""

import math
from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import dropwhile, groupby, pairwise, zip_longest
from statistics import median

from ....text.joining import CJK, has_open_bracket
from ..geometry import Index, Interval, centre, middle, shared_width, united
from ..judging import Judge
from ..lines import Line, Phrase, line_of, phrase_of, within_dates
from ..page import Rule, Run
from ..reasons import COLUMN_GAP, COLUMN_RULE, NO_COLUMN_GAP, Reason
from ..rules import SNAP, Edge
from ..signals.columns import Piece, Strip, column_signals, cut_signals, is_sign
from ..signals.texts import wording_of
from .columns import Columns

# A gap is weighed if the texts that cross it are at most this share of those on each side.
_MOST_CROSSING = 0.67
# Words this many em apart may be in two cells; so may closer ones with no space typed between.
_TIGHT_GAP = 0.36
_TIGHTEST_GAP = 0.15
# A sentence has at least so many words.
_SENTENCE = 4
# The log odds against a mere gap, in a table that has vertical rules.
_AGAINST_WALLS = 1.5
# And against cutting a text that has a ruled box to itself.
_IN_ONE_BOX = 3.0
# The log odds of a gap that surely goes, but only after all those that the model is against.
_AT_LAST = -1e-9


def find_columns(
    lines: Sequence[Line], walls: Sequence[Edge], rules: Sequence[Rule], em: float, judge: Judge
) -> tuple[Columns, list[Reason]]:
    """`walls` are the vertical rules, with the table's two sides. `rules` are the level ones."""
    # Where walls only part groups of columns, they say nothing against a gap.
    is_walled = len(walls) > max(3, median(len(line.phrases) for line in lines) / 2 + 1)

    def odds(left: Strip, right: Strip) -> float:
        if _parts_signs(left, right):
            return -math.inf
        is_in_box = len(walls) > 2 and min(len(left.lasts), len(right.lasts)) < 2 < len(lines)
        if is_in_box and _share_phrase(left, right):
            return 2 * _AT_LAST
        if left.alternates_with(right) or any(
            one.is_above(other) or one.strays_from(other)
            for one, other in ((left, right), (right, left))
        ):
            return _odds_within_column(left, right)
        if _ends_spread_name(left, right) or _is_bracketed(left, right):
            return -math.inf
        if is_in_box:
            # A lone text between walls goes later still, and to the nearer side.
            return _AT_LAST / (2 + left.right.high - left.right.low)
        signals = column_signals(left, right, lines, rules, len(walls) - 2)
        found = judge.odds("columns", signals, left.typical_text, right.typical_text)
        return found - _AGAINST_WALLS * is_walled

    def reason(edge: Edge, lead: float) -> Reason:
        message = COLUMN_RULE if edge.drawn else COLUMN_GAP if lead > 0 else NO_COLUMN_GAP
        return Reason.down(message, edge, lines, abs(lead))

    edges, reasons = [walls[0]], [reason(wall, math.inf) for wall in walls[1:-1]]
    for (left, right), pieces in zip(pairwise(walls), _between(walls, lines), strict=True):
        strips = _strips(left, right, pieces, em)
        found = [odds(*pair) for pair in pairwise(strips)]
        # The least likely gap goes first, since that changes what its neighbours part. Of equals it
        # is the last, so that names pair off with values even where the first column has no name.
        while found and (least := min(found)) <= 0:
            at = len(found) - 1 - found[::-1].index(least)
            reasons.append(reason(strips[at].right, least if least < 2 * _AT_LAST else -math.inf))
            strips[at : at + 2] = [strips[at].merged(strips[at + 1])]
            near = max(at - 1, 0)
            found[near : at + 2] = [odds(*pair) for pair in pairwise(strips[near : at + 2])]
        edges += [*(strip.right for strip in strips[:-1]), right]
        reasons += (reason(strip.right, lead) for strip, lead in zip(strips, found, strict=False))
    return Columns(edges), reasons


def _signs_of(strip: Strip) -> Sequence[Piece]:
    """Its texts, if they are signs of numbers under nothing but scraps of other strips' names."""
    signs = list(dropwhile(lambda piece: not is_sign(piece.text.text), strip.own))
    is_nameless = all(
        strip.firsts[piece.line].follows or strip.lasts[piece.line].leads or _is_character(piece)
        for piece in strip.own[: len(strip.own) - len(signs)]
    )
    return signs if is_nameless and all(is_sign(piece.text.text) for piece in signs) else ()


def _trails(sign: Piece) -> bool:
    return sign.text.text[0] in "%)" or (sign.follows and not sign.leads)


def _parts_signs(left: Strip, right: Strip) -> bool:
    """Whether one has the signs of the other's numbers."""
    before, after = _signs_of(left), _signs_of(right)
    if before and not _trails(before[0]) and any(sign.line in right.firsts for sign in before):
        return True
    return bool(after) and all(
        _trails(sign)
        and (text := left.lasts.get(sign.line))
        and (sign.follows or wording_of(text.text.text).numeric)
        for sign in after
    )


def _share_phrase(left: Strip, right: Strip) -> bool:
    return any(piece.follows and at in left.lasts for at, piece in right.firsts.items())


def _odds_within_column(left: Strip, right: Strip) -> float:
    """For texts of one column, some set to one side and some to the other.

    A name between two such gaps goes to the side where a text of the body crosses.
    """
    x, end = left.right.at, min(left.own[-1].line, right.own[-1].line)
    cut = [p for p in (*left.pieces, *right.pieces) if p.text.left < x < p.text.right]
    if any(wording_of(piece.text.text).value for piece in cut):
        return -math.inf
    return 2 * _AT_LAST if any(piece.line > end for piece in cut) else _AT_LAST


def _is_bracketed(left: Strip, right: Strip) -> bool:
    """Whether the left one opens a bracket on most of its lines, and no text of its closes one."""
    opened = {piece.line for piece in left.own if has_open_bracket(piece.text.text)}
    closes = any(")" in piece.text.text for piece in left.own if piece.line in opened)
    return not closes and 2 * len(opened & right.firsts.keys()) > max(len(left.lasts), 2)


def _ends_spread_name(left: Strip, right: Strip) -> bool:
    """Whether the right one has only the last character of a name that is spread over both."""
    if len(right.own) > 1:
        return False
    before = [piece for piece in left.own if piece.line == right.own[0].line]
    return len(before) > 1 and all(map(_is_character, [*before, *right.own]))


def _is_character(piece: Piece) -> bool:
    return len(text := piece.text.text) == 1 and text.isalpha() and bool(CJK.match(text))


def parted(line: Line, place: int, columns: Columns, rules: Index[Rule], judge: Judge) -> Line:
    """With its phrases cut where two tight cells ran together. `place` counts from the top."""
    phrases = []
    for phrase in line.phrases:
        runs, cuts = phrase.runs, []
        for at, edge in _over_gutters(phrase, columns):
            signals = cut_signals(phrase, at, line, place, columns, edge, rules)
            odds = judge.odds("cuts", signals, runs[at - 1], runs[at])
            if odds > _IN_ONE_BOX * _is_boxed(phrase, edge, columns):
                cuts.append(at)
        ends = pairwise([0, *cuts, len(runs)])
        phrases += [phrase_of(runs[start:end]) for start, end in ends] if cuts else [phrase]
    return line_of(phrases) if len(phrases) > len(line.phrases) else line


def _is_boxed(phrase: Phrase, edge: int, columns: Columns) -> bool:
    """Whether the wall at an edge leaves off for it, while those on both its sides go on."""
    first, last = columns.reach(phrase)
    y, wall, sides = middle(phrase), columns.edges[edge], (first, last + 1)
    is_left_off = bool(wall.drawn) and not wall.is_drawn_at(y)
    return is_left_off and all(columns.edges[at].is_drawn_at(y) for at in sides)


def _over_gutters(phrase: Phrase, columns: Columns) -> Iterator[tuple[int, int]]:
    """Each run that is the phrase's first in a column, with that column."""
    if (
        len(phrase.runs) > 1
        and not phrase.is_whole
        and columns.at(phrase.left) != columns.at(phrase.right)
    ):
        in_dates = within_dates(phrase.runs)
        for at, (before, after) in enumerate(pairwise(phrase.runs), 1):
            column = columns.at(centre(after))
            if columns.at(centre(before)) < column and not after.script and after not in in_dates:
                yield at, max(columns.at(after.left + after.size), columns.at(centre(before)) + 1)


def _between(walls: Sequence[Edge], lines: Sequence[Line]) -> list[list[Piece]]:
    """For each ruled column, the pieces that lie wholly in it, line by line."""
    places = [wall.at for wall in walls[1:-1]]
    columns: list[list[Piece]] = [[] for _ in walls[1:]]
    for at, line in enumerate(lines):
        for phrase in line.phrases:
            column = bisect_right(places, phrase.left + SNAP)
            if column >= bisect_right(places, phrase.right - SNAP):
                texts = [phrase] if phrase.is_whole else _cut(phrase)
                columns[column] += (
                    Piece(at, text, text is not texts[0], text is not texts[-1]) for text in texts
                )
    return columns


def _cut(phrase: Phrase) -> list[Phrase]:
    runs = phrase.runs
    cuts = [at for at in range(1, len(runs)) if _may_part(runs[at - 1], runs[at])]
    if cuts and (in_dates := within_dates(runs)):
        cuts = [at for at in cuts if runs[at] not in in_dates]
    return [phrase_of(runs[a:b]) for a, b in pairwise([0, *cuts, len(runs)])] if cuts else [phrase]


def _may_part(before: Run, after: Run) -> bool:
    gap = (after.left - before.right) / after.size
    return not after.script and gap > (_TIGHT_GAP if after.spaced else _TIGHTEST_GAP)


def _strips(left: Edge, right: Edge, pieces: Sequence[Piece], em: float) -> list[Strip]:
    """The text between two walls, parted at every gap that could be a gutter."""
    gutters = list(_valleys(_shaping(pieces)))
    if not gutters:
        return []
    places = [gutter.at for gutter in gutters]
    inside: dict[int, list[Piece]] = {}
    for piece in pieces:
        inside.setdefault(bisect_left(places, centre(piece.text)), []).append(piece)
    filled = sorted(inside)
    edges = [left, *(gutters[at - 1] for at in filled[1:]), right]
    return [
        Strip(*sides, inside[at], em) for sides, at in zip(pairwise(edges), filled, strict=True)
    ]


def _shaping(pieces: Sequence[Piece]) -> list[Interval]:
    """The texts that show the columns. One that is alone on its line may be a heading over all."""
    lines = [_texts_of(list(own)) for _, own in groupby(pieces, lambda piece: piece.line)]
    shaping: list[Interval] = []
    lone: list[Interval] = []
    for texts, below in zip_longest(lines, lines[1:], fillvalue=list[Phrase]()):
        # The cells of a row may stand half a line apart.
        is_abreast = below and below[0].top < middle(texts[0]) + texts[0].size / 4
        others = (
            [b for b in below if all(shared_width(a, b) < 0 for a in texts)] if is_abreast else []
        )
        (shaping if len(texts) + len(others) > 1 else lone).extend(
            (text.left, text.right) for text in (*texts, *others)
        )
    covered = united(shaping)
    apart = [(a, b) for a, b in lone if all(b < start or end < a for start, end in covered)]
    return shaping + apart if shaping else []


def _texts_of(line: Sequence[Piece]) -> list[Phrase]:
    """The spaces of a sentence that has the line to itself show no columns."""
    texts = [piece.text for piece in line]
    is_sentence = (
        len(line) >= _SENTENCE
        and all(piece.follows for piece in line[1:])
        and 2 * sum(wording_of(text.text).midway for text in texts) > len(texts)
    )
    return [phrase_of([run for text in texts for run in text.runs])] if is_sentence else texts


def _valleys(texts: Sequence[Interval]) -> Iterator[Edge]:
    """Where the number of lines with text falls well below what it is on both sides."""
    steps = Counter[float]()
    for left, right in texts:
        steps[left] += 1
        steps[right] -= 1
    depth = peak = floor = 0
    valley: Edge | None = None  # the lowest stretch since the peak, and the widest of those
    for x, next_x in pairwise(sorted(steps)):
        depth += steps[x]
        is_past_valley = depth > floor and floor <= _MOST_CROSSING * min(peak, depth)
        if valley and is_past_valley:
            yield valley
        if (valley and is_past_valley) or depth >= peak:
            peak, valley = depth, None
        elif not valley or (depth, x - next_x) < (floor, valley.low - valley.high):
            floor, valley = depth, Edge(x, next_x)
