"""A table's header: how many lines it has, and which columns each of its texts stands for.

Its lines are stacked into cells by other rules than those of the body. Which rows are the header in
the end is for `understand` to say.
"""

import math
from collections.abc import Container, Iterator, Sequence
from itertools import groupby, pairwise

from ....model import Box, Extent
from ..geometry import Interval, around, centre, middle
from ..judging import Choice, Judge, best_of, prefix_scores
from ..lines import Line, Phrase, phrase_of
from ..page import Rule
from ..reasons import SPANS, Reason
from ..rules import Edge
from ..signals.head import before_body, head_signals
from ..signals.spaces import Space
from ..signals.spans import Name, SpanSignals
from ..signals.texts import wording_of
from .columns import Columns, Entry
from .rows import Rows
from .spans import PlacedCell

_MOST_LINES = 16
# If a rule ends them, there may be more: the lines of tall cells are seldom level.
_MOST_RULED_LINES = 32
_HEADER_RULES = 4
# Lines less than this many em apart stand beside each other.
_STAGGERED = 0.9
# The log odds against a header that passes a rule of a grid, and then ends within a box.
_PAST_RULE = 3.0
# And against each further line: one left out can still get the role of a header, but one stacked
# into the names is lost. More if it is like a record.
_FURTHER_LINE = 0.25
_LIKE_RECORD = 1.5
# The log odds that a header ends where its turned names do.
_TURNED_NAMES = 6.0
# The log odds that a text in line with a group's name is one too, though it fits a middle column.
_BESIDE_GROUP = 1.5
# And that one stands for the columns between the two walls beside it.
_BOXED = 2.0
# A group reaches at most this many columns to each side of its text, unless it has them all.
_WIDEST_REACH = 14


def header_lines(
    entries: Sequence[Entry], spaces: Sequence[Space], columns: Columns, judge: Judge
) -> Choice:
    floors = [at for at, space in enumerate(spaces[:_MOST_RULED_LINES]) if space.inked]
    most = floors[-1] + 1 if floors and len(floors) <= _HEADER_RULES else 0
    found = head_signals(entries, spaces, columns, before_body(entries[: max(most, _MOST_LINES)]))
    last = entries[-1].line
    odds = [judge.odds("header", one, e.line, last) for one, e in zip(found, entries, strict=False)]
    scores = prefix_scores(
        [
            one - (at > 0) * (_FURTHER_LINE + _LIKE_RECORD * _is_record(entries[at]))
            for at, one in enumerate(odds)
        ]
    )
    first = min(entries[0].cells)
    split = next((at for at, entry in enumerate(entries) if entry.cells.keys() != {first}), 0)
    for count in range(1, min(len(scores), len(entries))):
        # Unless a rule ends it, it names several columns and has no staggered line below.
        is_lone_name = not columns.ruled and 0 not in entries[count - 1].cells
        is_named = count > split or spaces[count].inked or is_lone_name
        if not is_named or (spaces[count].pitch < _STAGGERED and not spaces[count].inked):
            scores[count] = -math.inf
        elif columns.ruled and not spaces[count].inked:
            scores[count] -= _PAST_RULE * any(one.inked for one in spaces[split + 1 : count])
    turned = [at for at, one in enumerate(found) if one["line.turned"]]
    if (
        turned
        and 2 * sum(p.runs[0].turns > 0 for at in turned for p in entries[at].line.phrases)
        > columns.count
    ):
        floor = max(p.bottom for at in turned for p in entries[at].line.phrases)
        scores[min(sum(middle(entry.line) < floor for entry in entries), len(found))] += (
            _TURNED_NAMES
        )
    count = best_of(scores).at
    # One line makes the same cells whether it is a header or not.
    return Choice(count, best_of([max(scores[:2]), *scores[2:]]).lead)


def _is_record(entry: Entry) -> bool:
    """A label, and then only values."""
    first, *others = (wording_of(text.text).value for text in entry.cells.values())
    return 0 in entry.cells and not first and len(others) > 1 and all(others)


def is_walled(rows: Rows, columns: Columns) -> bool:
    """Whether vertical rules show the header's cells."""
    lines = [line for lines in rows.lines[: rows.header] for line in lines]
    heights, inner = list(map(middle, lines)), columns.edges[1:-1]
    if 2 * sum(any(map(edge.is_drawn_at, heights)) for edge in inner) <= len(inner):
        return False
    if any(_shares_box(line, columns) for line in lines[:-1]) or _lacks_wall(rows, columns):
        return False
    return all(
        len(line.phrases) < 2 or any(edge.is_drawn_at(middle(line)) for edge in inner[1:] or inner)
        for line in lines
    )


def _lacks_wall(rows: Rows, columns: Columns) -> bool:
    """Whether a wall, or the rule under a group's name, ends with no wall going on down from it."""
    heights = [middle(line) for lines in rows.lines[: rows.header] for line in lines]
    floors = [floor for floor in rows.edges[1 : rows.header] if floor.drawn]
    return any(
        any(map(wall.is_drawn_at, heights))
        or any(floor.is_drawn_at(left) != floor.is_drawn_at(right) for floor in floors)
        for wall, (left, right) in zip(columns.edges[1:], pairwise(columns.centres), strict=False)
        if heights and not wall.is_drawn_at(heights[-1])
    )


def _shares_box(line: Line, columns: Columns) -> bool:
    """Whether two of its names have columns between them, yet no wall."""
    return any(
        len(between := columns.edges[columns.reach(a)[1] + 1 : columns.reach(b)[0] + 1]) > 1
        and not any(edge.is_drawn_at(middle(a)) for edge in between)
        for a, b in pairwise(line.phrases)
        if len(a.text) > 1 < len(b.text)
    )


def header_cells(
    rows: Rows, columns: Columns, rules: Sequence[Rule], judge: Judge
) -> tuple[list[PlacedCell], list[Reason]]:
    """Every slot of the header's rows is in exactly one."""
    lines = [(row, line) for row in range(rows.header) for line in rows.lines[row]]
    body = [line for own in rows.lines[rows.header :] for line in own]
    boxes = _boxes([line for _, line in lines], body, columns)
    columns = _widened(columns, boxes)
    extents = _extents(boxes, columns)
    rules = [rule for rule in rules if rule.top <= rows.edges[rows.header].high]
    names: list[Name] = []
    reasons = []
    # From the bottom up, since a group is told by the names under it.
    while lines:
        row, line = lines.pop()
        texts = _texts_of(
            line, columns, {at for one in names for at in range(one.first, one.last + 1)}
        )
        above = [phrase for _, upper in lines for phrase in upper.phrases]
        options: list[dict[Extent, float]] = []
        for text, ranges in zip(texts, _ranges(texts, columns), strict=True):
            if len(ranges) == 1:
                options.append({ranges[0]: 0.0})
                continue
            signals = SpanSignals(text, texts, above, names, columns, extents, rules)
            options.append({})
            for first, last in ranges:
                own = signals.over(first, last)
                box = Box(extents[first][0], text.top, extents[last][1], text.bottom)
                is_boxed = columns.ruled and own["walls_at_sides"] == 2 and not own["walls_within"]
                options[-1][first, last] = judge.odds("spans", own, text, box) + _BOXED * is_boxed
        if names and any(first < last for first, last in _apart(options)):
            options = list(map(_beside_groups, options))
        for text, odds, (first, last) in zip(texts, options, _apart(options), strict=True):
            names.append(Name(row, first, last, text))
            if others := [one for extent, one in odds.items() if extent != (first, last)]:
                box = Box(extents[first][0], text.top, extents[last][1], text.bottom)
                reasons.append(Reason(SPANS.about(text.text), box, odds[first, last] - max(others)))
    return list(_placed(_stacked(names[::-1], rules), rows.header, columns.count)), reasons


def _boxes(header: Sequence[Line], body: Sequence[Line], columns: Columns) -> list[Box | None]:
    """Round the texts of each column's body, and its own name: the lowest."""
    texts: list[list[Phrase]] = [[] for _ in range(columns.count)]
    for phrase in (phrase for line in body for phrase in line.phrases):
        first, last = columns.reach(phrase)
        if first == last:
            texts[first].append(phrase)
    named = set[int]()
    for line in reversed(header):
        reaches = [(columns.reach(phrase), phrase) for phrase in line.phrases]
        for (first, last), phrase in reaches:
            if first == last and first not in named and not columns.edges[first].drawn:
                texts[first].append(phrase)
        named.update(first for (first, last), _ in reaches if first == last)
    return [around(own) if own else None for own in texts]


def _widened(columns: Columns, boxes: Sequence[Box | None]) -> Columns:
    """A group's name may stand in a gutter, which then seemed to end at it."""
    inner = (
        Edge(min(left.right, edge.low), max(right.left, edge.high))
        if left and right and not edge.drawn
        else edge
        for edge, (left, right) in zip(columns.edges[1:-1], pairwise(boxes), strict=True)
    )
    return Columns([columns.edges[0], *inner, columns.edges[-1]])


def _extents(boxes: Sequence[Box | None], columns: Columns) -> list[Interval]:
    """From where to where each column has text."""
    return [
        (left.high, right.low)
        if not box
        else (box.left if left.drawn else left.high, box.right if right.drawn else right.low)
        for box, left, right in zip(boxes, columns.edges, columns.edges[1:], strict=False)
    ]


def _texts_of(line: Line, columns: Columns, named: Container[int]) -> list[Phrase]:
    """Each has a column of its own under its centre.

    A Chinese group's name may be spread out over columns that are `named` further down.
    """
    groups = groupby(
        line.phrases,
        lambda p: len(p.text) == 1 and wording_of(p.text).cjk and columns.at(centre(p)) in named,
    )
    phrases = [
        text
        for is_spread, own in groups
        for text in (_evenly_spread(list(own)) if is_spread else own)
    ]
    texts: list[Phrase] = []
    for phrase in phrases:
        while texts and columns.at(centre(texts[-1])) >= columns.at(centre(phrase)):
            phrase = phrase_of([*texts.pop().runs, *phrase.runs])
        texts.append(phrase)
    return texts


def _evenly_spread(characters: Sequence[Phrase]) -> Iterator[Phrase]:
    start = 0
    for at in range(2, len(characters) + 1):
        a, b, c = characters[at - 2], characters[at - 1], characters[min(at, len(characters) - 1)]
        if at - start > 1 and abs(c.left - 2 * b.left + a.left) > a.size / 2:
            yield phrase_of([run for one in characters[start:at] for run in one.runs])
            start = at
    yield from characters[start:]


def _ranges(texts: Sequence[Phrase], columns: Columns) -> Iterator[list[Extent]]:
    """For each text, those that hold the column under its centre and no other text's."""
    places = [-1, *(columns.at(centre(text)) for text in texts), columns.count]
    for before, own, after in zip(places, places[1:], places[2:], strict=False):
        firsts = range(own, before, -1)
        lasts = range(own, after)
        yield [
            (first, last)
            for first in dict.fromkeys((*firsts[:_WIDEST_REACH], *firsts[-2:]))
            for last in dict.fromkeys((*lasts[:_WIDEST_REACH], lasts[-1]))
        ]


def _beside_groups(odds: dict[Extent, float]) -> dict[Extent, float]:
    return {(a, b): one + _BESIDE_GROUP * (b - a > 1) for (a, b), one in odds.items()}


def _apart(options: Sequence[dict[Extent, float]]) -> tuple[Extent, ...]:
    """The likeliest range for each text of a line, such that no two overlap."""
    best: dict[int, tuple[float, tuple[Extent, ...]]] = {-1: (0.0, ())}  # by the last column taken
    for odds in options:
        earlier, best = best, {}
        for (first, last), own in odds.items():
            score, chosen = max(one for end, one in earlier.items() if end < first)
            if last not in best or score + own > best[last][0]:
                best[last] = score + own, (*chosen, (first, last))
    return max(best.values())[1]


def _stacked(names: Sequence[Name], rules: Sequence[Rule]) -> list[list[list[Name]]]:
    """Level by level, the cells: lines over the same columns, with no rule between them."""
    levels: list[list[list[Name]]] = []
    lowest: dict[int, tuple[int, list[Name]]] = {}  # the level and the cell, by column
    for name in names:
        span = range(name.first, name.last + 1)
        above = [lowest[at] for at in span if at in lowest]
        level, cell = max(above, key=lambda one: one[0], default=(-1, []))
        is_same = cell and (cell[-1].first, cell[-1].last) == (name.first, name.last)
        if not is_same or _is_ruled_off(cell[-1].text, name.text, rules):
            level, cell = level + 1, []
            if level == len(levels):
                levels.append([])
            levels[level].append(cell)
        cell.append(name)
        lowest.update(dict.fromkeys(span, (level, cell)))
    return levels


def _is_ruled_off(upper: Phrase, lower: Phrase, rules: Sequence[Rule]) -> bool:
    x = centre(lower)
    return any(
        rule.inked and middle(upper) < rule.top < middle(lower) and rule.left < x < rule.right
        for rule in rules
    )


def _placed(
    levels: Sequence[Sequence[Sequence[Name]]], height: int, width: int
) -> Iterator[PlacedCell]:
    """A level starts in the row of its first line, and a cell goes down until it meets another."""
    floors = [height] * width
    for level, cells in reversed(list(enumerate(levels))):
        row = min(cell[0].row for cell in cells) if level else 0
        for cell in cells:
            first, last = cell[0].first, cell[0].last
            end = min(floors[first : last + 1])
            yield PlacedCell(row, end - 1, first, last, [name.text for name in cell])
            for at in range(first, last + 1):
                if floors[at] > end:
                    yield PlacedCell(end, floors[at] - 1, at, at, ())
                floors[at] = row
    yield from (PlacedCell(0, end - 1, at, at, ()) for at, end in enumerate(floors) if end)
