"""A table's cells: its slots, merged where neither a rule nor the text keeps them apart."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from ....text.joining import CJK, ends_open, starts_midway
from ....text.kinds import is_figure
from ..geometry import centre, middle
from ..lines import Line, Phrase
from .columns import Columns
from .rows import Rows
from .wrapping import WIDEST_LEADING

# A header is centred over columns if it is within this many em of their centre.
_OFF_CENTRE = 1.5
# Texts within this many points are level. One wrapped text may be level with this many rows.
_LEVEL = 1.0
_WRAPPED_ROWS = 3


class PlacedCell(NamedTuple):
    """Slots that make one cell. Both ends are inclusive."""

    row: int
    last_row: int
    column: int
    last_column: int
    phrases: Sequence[Phrase]

    @property
    def text(self) -> str:
        """Roughly: enough to judge it by."""
        return " ".join(phrase.text for phrase in self.phrases)


def find_cells(rows: Rows, columns: Columns) -> list[PlacedCell]:
    """Every slot is in exactly one."""
    cells: list[PlacedCell] = []
    stacks: dict[tuple[int, int], list[PlacedCell]] = {}
    for row in range(len(rows.lines)):
        above, stacks = stacks, {}
        for block in _blocks_in(row, rows, columns):
            place = block.column, block.last_column
            is_open = place in above and _is_open_above(block, rows, columns)
            stacks[place] = above.pop(place) if is_open else []
            stacks[place].append(block)
        cells += (cell for stack in above.values() for cell in _stacked(stack, rows))
    cells += (cell for stack in stacks.values() for cell in _stacked(stack, rows))
    return cells


def _blocks_in(row: int, rows: Rows, columns: Columns) -> list[PlacedCell]:
    texts = _texts_in(row, rows.lines[row], columns)
    if columns.ruled:
        texts = _filling_boxes(texts, row, rows, columns)
    elif row < rows.header - 1:
        texts = _over_their_columns(texts, rows, columns)
    taken = {column for text in texts for column in range(text.column, text.last_column + 1)}
    return texts + [
        PlacedCell(row, row, at, at, ()) for at in range(columns.count) if at not in taken
    ]


def _texts_in(row: int, lines: Sequence[Line], columns: Columns) -> list[PlacedCell]:
    reaches = sorted((columns.reach(phrase), phrase) for line in lines for phrase in line.phrases)
    groups: list[tuple[int, int, list[Phrase]]] = []
    for (first, last), phrase in reaches:
        if groups and first <= groups[-1][1]:
            groups[-1] = groups[-1][0], max(last, groups[-1][1]), groups[-1][2]
        else:
            groups.append((first, last, []))
        groups[-1][2].append(phrase)
    return [PlacedCell(row, row, *group) for group in groups]


def _filling_boxes(
    texts: Sequence[PlacedCell], row: int, rows: Rows, columns: Columns
) -> list[PlacedCell]:
    """A text that is alone between two vertical rules has all the columns between them."""
    y = (rows.edges[row].high + rows.edges[row + 1].low) / 2
    inner = range(1, columns.count)
    walls = [0, *(at for at in inner if columns.edges[at].is_drawn_at(y)), columns.count]
    starting = {text.column: text for text in texts}
    reached = {column for text in texts for column in range(text.column + 1, text.last_column + 1)}
    blocks = []
    for start, end in pairwise(wall for wall in walls if wall not in reached):
        inside = [starting[column] for column in range(start, end) if column in starting]
        phrases = [phrase for text in inside for phrase in text.phrases]
        spread = all(len(phrase.text) == 1 and CJK.match(phrase.text) for phrase in phrases)
        ruled_elsewhere = all(edge.drawn for edge in columns.edges[start + 1 : end])
        heads_group = row < rows.header - 1 and any(t.column < t.last_column for t in inside)
        if (len(inside) <= 1 or spread) and (ruled_elsewhere or heads_group):
            blocks.append(PlacedCell(row, row, start, end - 1, phrases))
        else:
            blocks += inside
    return blocks


def _over_their_columns(
    texts: Sequence[PlacedCell], rows: Rows, columns: Columns
) -> list[PlacedCell]:
    """A group's header has the columns that its rule covers, or those that it is centred over."""
    widened: list[PlacedCell] = []
    for at, text in enumerate(texts):
        low = widened[-1].last_column + 1 if widened else 1
        high = texts[at + 1].column - 1 if at + 1 < len(texts) else columns.count - 1
        first, last = text.column, text.last_column
        ruled = _underlined(text, rows, columns)
        if ruled and low <= ruled[0] <= first and last <= ruled[1] <= high:
            first, last = ruled
        elif ruled:
            first, last = _centred(text, max(low, ruled[0]), min(high, ruled[1]), columns)
        elif first < last or _are_groups(texts, rows, columns):
            first, last = _centred(text, low, high, columns)
        widened.append(text._replace(column=first, last_column=last))
    return widened


def _are_groups(texts: Sequence[PlacedCell], rows: Rows, columns: Columns) -> bool:
    """Whether a few texts stand over names that repeat, as "2023" and "2024" over "No.", "%"."""
    if texts[0].row > 0 or rows.header < 2 or not 1 < len(texts) <= columns.count / 2:
        return False
    names = [phrase.text for line in rows.lines[rows.header - 1] for phrase in line.phrases]
    repeat = len(set(names)) <= len(names) // len(texts) + 1 < len(names)
    return repeat and not any(map(starts_midway, names))


def _underlined(text: PlacedCell, rows: Rows, columns: Columns) -> tuple[int, int] | None:
    """The columns of the next short rule under a text, if no other headers come before it."""
    x = centre(text.phrases[0])
    for row in range(text.row + 1, rows.header):
        for start, end in rows.edges[row].drawn:
            if start <= x <= end:
                first, after = (
                    bisect_left(columns.centres, start),
                    bisect_right(columns.centres, end),
                )
                between = (line for lines in rows.lines[text.row + 1 : row] for line in lines)
                crowded = any(
                    sum(start < centre(p) < end for p in line.phrases) > 1 for line in between
                )
                return (first, after - 1) if 0 < first < after and not crowded else None
    return None


def _centred(text: PlacedCell, low: int, high: int, columns: Columns) -> tuple[int, int]:
    first, last = text.column, text.last_column
    if first == 0:
        return first, last
    phrase = text.phrases[0]
    best = first, last
    while True:
        off = (columns.edges[first].high + columns.edges[last + 1].low) / 2 - centre(phrase)
        if abs(off) < _OFF_CENTRE * phrase.size:
            best = first, last
        first, last = (first - 1, last) if off > 0 else (first, last + 1)
        if first < max(low, 1) or last > high:
            return best


def _is_open_above(block: PlacedCell, rows: Rows, columns: Columns) -> bool:
    edge = rows.edges[block.row]
    if any(map(edge.is_drawn_at, columns.centres[block.column : block.last_column + 1])):
        return False
    return block.row < rows.header or ((columns.ruled or rows.ruled) and bool(edge.drawn))


def _stacked(stack: Sequence[PlacedCell], rows: Rows) -> Iterator[PlacedCell]:
    """Slots with no rule between them are one cell, unless they hold the texts of several rows."""
    if len(stack) == 1:
        yield stack[0]
        return
    filled = [block for block in stack if block.phrases]
    is_list = len(filled) == len(stack) > _WRAPPED_ROWS and all(_is_level(b, rows) for b in stack)
    starts = [
        block.row
        for above, block in pairwise(filled)
        if block.row >= rows.header and (is_list or _is_own_text(above, block, rows))
    ]
    top = stack[0].row
    for start, end in pairwise([top, *starts, stack[-1].row + 1]):
        phrases = [phrase for block in stack[start - top : end - top] for phrase in block.phrases]
        yield stack[0]._replace(row=start, last_row=end - 1, phrases=phrases)


def _is_level(block: PlacedCell, rows: Rows) -> bool:
    """Whether a line of it stands level with another text of its row."""
    own = set(map(id, block.phrases))
    others = [middle(p) for line in rows.lines[block.row] for p in line.phrases if id(p) not in own]
    y = middle(min(block.phrases, key=middle))
    return any(abs(other - y) < _LEVEL for other in others)


def _is_own_text(above: PlacedCell, block: PlacedCell, rows: Rows) -> bool:
    last, first = max(above.phrases, key=middle), min(block.phrases, key=middle)
    if middle(first) - middle(last) > WIDEST_LEADING * first.size:
        # A Chinese label may be spread down its cell, a character at a time.
        return _is_level(block, rows) and not (len(first.text) == 1 and CJK.match(first.text))
    if is_figure(last.text) and is_figure(first.text):
        return True
    wraps = ends_open(last.text) or starts_midway(first.text) or CJK.match(first.text)
    return not wraps and _is_level(above, rows) and _is_level(block, rows)
