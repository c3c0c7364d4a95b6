"""A table's cells: its slots, merged where neither a rule nor the text keeps them apart."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from ....text.joining import CJK, ends_open, starts_midway
from ....text.kinds import is_figure
from ..geometry import around, centre, middle, width
from ..lines import Line, Phrase
from ..rules import Edge
from ..signals.texts import first_word_width, wording_of
from .columns import Columns
from .rows import Rows

# Lines further apart than this many em are not one text.
_WIDEST_LEADING = 1.75
# Those that are nearer than this are set as a paragraph is.
_CLOSE_LEADING = 1.5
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


def find_cells(rows: Rows, columns: Columns, start: int) -> list[PlacedCell]:
    """Every slot from the row `start` on is in exactly one."""
    cells: list[PlacedCell] = []
    stacks: dict[tuple[int, int], list[PlacedCell]] = {}
    for row in range(start, len(rows.lines)):
        above, stacks = stacks, {}
        for placed in _cells_in(row, rows, columns):
            place = placed.column, placed.last_column
            is_open = place in above and _is_open_above(placed, rows, columns)
            stacks[place] = above.pop(place) if is_open else []
            stacks[place].append(placed)
        cells += (cell for stack in above.values() for cell in _stacked(stack, rows, columns))
    cells += (cell for stack in stacks.values() for cell in _stacked(stack, rows, columns))
    return cells


def is_one_text(slots: Sequence[PlacedCell], rows: Rows, columns: Columns) -> bool:
    """Whether slots under one another have some text, all of which goes on from its first line."""
    filled = [slot for slot in slots if slot.phrases]
    return bool(filled) and not any(_starts_text(*pair, rows, columns) for pair in pairwise(filled))


def _starts_text(above: PlacedCell, placed: PlacedCell, rows: Rows, columns: Columns) -> bool:
    return _is_own_text(above, placed, rows) and not _runs_over(above, placed, columns)


def _cells_in(row: int, rows: Rows, columns: Columns) -> list[PlacedCell]:
    texts = _texts_in(row, rows.lines[row], columns)
    if columns.ruled:
        texts = _filling_boxes(texts, row, rows, columns)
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
    cells = []
    for start, end in pairwise(wall for wall in walls if wall not in reached):
        inside = [starting[column] for column in range(start, end) if column in starting]
        phrases = [phrase for text in inside for phrase in text.phrases]
        spread = all(len(phrase.text) == 1 and CJK.match(phrase.text) for phrase in phrases)
        ruled_elsewhere = all(edge.drawn for edge in columns.edges[start + 1 : end])
        heads_group = row < rows.header and _heads_box(inside, range(start, end), rows, columns)
        is_placed = row >= rows.header and _is_placed(
            inside, columns.edges[start], columns.edges[end]
        )
        if (len(inside) <= 1 or spread) and (ruled_elsewhere or heads_group) and not is_placed:
            start += row < max(rows.header, 1) and _leaves_corner(inside, start, end, columns)
            cells.append(PlacedCell(row, row, start, end - 1, phrases))
        else:
            cells += inside
    return cells


def _leaves_corner(texts: Sequence[PlacedCell], start: int, end: int, columns: Columns) -> bool:
    """Whether a name is set over the columns after the first, whose corner is left open."""
    if start or not texts or not texts[0].column:
        return False
    text, (side, wall), right = around(texts[0].phrases), columns.edges[:2], columns.edges[end]
    if side.is_drawn_at(middle(text)):
        return False
    off = min(abs(centre(text) - (wall.at + right.at) / 2), text.left - wall.at)
    return off < texts[0].phrases[0].size < abs(centre(text) - (side.at + right.at) / 2)


def _heads_box(texts: Sequence[PlacedCell], box: range, rows: Rows, columns: Columns) -> bool:
    """Whether a name is for all the columns between two walls, though no rule parts those."""
    if not texts:
        return False
    row = texts[0].row
    if row < rows.header - 1 and any(text.column < text.last_column for text in texts):
        return True
    named = [
        {first for p in line.phrases if (first := columns.reach(p)[0]) in box}
        for lines in rows.lines[: rows.header]
        for line in lines
    ]
    is_ruled_off = rows.edges[row + 1].is_drawn_at(columns.centres[texts[0].column])
    return box.start > 0 and (is_ruled_off or all(len(own) < 2 for own in named))


def _is_placed(texts: Sequence[PlacedCell], left: Edge, right: Edge) -> bool:
    """Whether a lone figure stands in one column, right of its box's centre."""
    if len(texts) != 1 or texts[0].column < texts[0].last_column or not is_figure(texts[0].text):
        return False
    figure = texts[0].phrases[0]
    return figure.left > (left.at + right.at) / 2


def _is_open_above(placed: PlacedCell, rows: Rows, columns: Columns) -> bool:
    edge = rows.edges[placed.row]
    if any(map(edge.is_drawn_at, columns.centres[placed.column : placed.last_column + 1])):
        return False
    return placed.row < rows.header or ((columns.ruled or rows.ruled) and bool(edge.drawn))


def _stacked(stack: Sequence[PlacedCell], rows: Rows, columns: Columns) -> Iterator[PlacedCell]:
    """Slots with no rule between them are one cell, unless they hold the texts of several rows."""
    if len(stack) == 1:
        yield stack[0]
        return
    filled = [placed for placed in stack if placed.phrases]
    is_list = len(filled) == len(stack) > _WRAPPED_ROWS and all(_is_level(b, rows) for b in stack)
    starts = [
        placed.row
        for above, placed in pairwise(filled)
        if placed.row >= rows.header and (is_list or _starts_text(above, placed, rows, columns))
    ]
    top = stack[0].row
    if top < rows.header <= stack[-1].row and _is_first_label(stack[rows.header - top], rows):
        starts = sorted({rows.header, *starts})
    for start, end in pairwise([top, *starts, stack[-1].row + 1]):
        phrases = [phrase for placed in stack[start - top : end - top] for phrase in placed.phrases]
        yield stack[0]._replace(row=start, last_row=end - 1, phrases=phrases)


def _is_first_label(placed: PlacedCell, rows: Rows) -> bool:
    """The rule under the header may leave out the labels' column."""
    texts = (phrase.text for line in rows.lines[placed.row] for phrase in line.phrases)
    has_values = any(wording_of(text).value for text in texts)
    if not (placed.phrases and has_values):
        return False
    row = around(rows.lines[placed.row])
    is_centred = abs(middle(around(placed.phrases)) - middle(row)) < _LEVEL
    return _is_level(placed, rows) or (is_centred and len(placed.phrases) > 1)


def _runs_over(above: PlacedCell, placed: PlacedCell, columns: Columns) -> bool:
    """Whether a text fills its box from wall to wall, and goes on in the slot below."""
    last, first = max(above.phrases, key=lambda p: (middle(p), p.right)), placed.phrases[0]
    left, wall = columns.edges[above.column], columns.edges[above.last_column + 1]
    if not wall.drawn or is_figure(last.text):
        return False
    is_drawn_next = min(placed.phrases, key=middle).runs[0].order == last.runs[-1].order + 1
    if is_drawn_next or _is_last_word(first, last):
        room = wall.low - left.high - width(around(above.phrases)) - last.size
        if room < first_word_width(first):
            return True
    return (
        bool(CJK.match(last.text[-1]) and CJK.match(first.text))
        and wall.low - last.right < last.size < wall.low - first.right - last.size
        and abs(first.left - min(phrase.left for phrase in above.phrases)) < _LEVEL
        and len(placed.phrases) == 1
    )


def _is_last_word(text: Phrase, above: Phrase) -> bool:
    """One word, close under several. Conditions, which hold numbers, are each their own row's."""
    words, more = wording_of(above.text), wording_of(text.text)
    is_close = middle(text) - middle(above) < _CLOSE_LEADING * text.size
    return is_close and words.words > 1 == more.words and "9" not in words.form + more.form


def _is_level(placed: PlacedCell, rows: Rows) -> bool:
    """Whether a line of it stands level with another text of its row."""
    own = set(map(id, placed.phrases))
    others = [
        middle(p) for line in rows.lines[placed.row] for p in line.phrases if id(p) not in own
    ]
    y = middle(min(placed.phrases, key=middle))
    return any(abs(other - y) < _LEVEL for other in others)


def _is_own_text(above: PlacedCell, placed: PlacedCell, rows: Rows) -> bool:
    last, first = max(above.phrases, key=middle), min(placed.phrases, key=middle)
    if middle(first) - middle(last) > _WIDEST_LEADING * first.size:
        # A Chinese label may be spread down its cell, a character at a time.
        return _is_level(placed, rows) and not (len(first.text) == 1 and CJK.match(first.text))
    if is_figure(last.text) and is_figure(first.text):
        return True
    wraps = ends_open(last.text) or starts_midway(first.text) or CJK.match(first.text)
    return not wraps and _is_level(above, rows) and _is_level(placed, rows)
