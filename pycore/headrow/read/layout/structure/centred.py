"""Labels that stand in the middle of the rows that they are for, with no rule to show it."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise
from typing import NamedTuple

from ..geometry import around, middle
from ..lines import Phrase
from ..signals.texts import wording_of
from .boxed import bands_of
from .columns import Columns
from .rows import Rows
from .spans import PlacedCell

# In em: how far a label may be off the middle of its rows, how far apart its lines may be, and
# within how much two texts are level.
_OFF_MIDDLE = 0.4
_LEADING = 1.5
_LEVEL = 0.25
_MOST_LINES = 4
# Labels are looked for in so many columns at the left.
_LABEL_COLUMNS = 3


class _Rest(NamedTuple):
    """The texts of a row to the right of its label."""

    top: float
    bottom: float
    order: int  # of the one that is drawn first


def with_centred_labels(
    cells: Sequence[PlacedCell], rows: Rows, columns: Columns
) -> list[PlacedCell]:
    """Each is merged with the empty slots above and below it."""
    found = list(cells)
    grouped = set(range(rows.header, len(rows.lines)))  # the rows that share a label to the left
    for column in range(min(_LABEL_COLUMNS, columns.count)):
        body = [cell for cell in found if cell.row in grouped and cell.row == cell.last_row]
        slots = sorted(cell for cell in body if cell.column == cell.last_column == column)
        if not all(slot.phrases for slot in slots):
            labels = list(_labels(slots, _rests(body, column), rows, columns.centres[column]))
            taken = {(at, column) for one in labels for at in range(one.row, one.last_row + 1)}
            found = [*(cell for cell in found if (cell.row, cell.column) not in taken), *labels]
        tall = (cell for cell in found if cell.column == column and cell.row < cell.last_row)
        grouped &= {row for cell in tall for row in range(cell.row, cell.last_row + 1)}
    return found


def _rests(body: Sequence[PlacedCell], column: int) -> dict[int, _Rest]:
    """Of the rows that have several texts there."""
    texts: dict[int, list[Phrase]] = {}
    for cell in body:
        if cell.column > column:
            texts.setdefault(cell.row, []).extend(cell.phrases)
    return {
        row: _Rest(around(own).top, around(own).bottom, min(text.runs[0].order for text in own))
        for row, own in texts.items()
        if len(own) > 1
    }


def _labels(
    slots: Sequence[PlacedCell], rests: Mapping[int, _Rest], rows: Rows, x: float
) -> Iterator[PlacedCell]:
    for band in bands_of([slot for slot in slots if slot.row in rests], rows, x):
        labels = _shared_out(band, rests)
        tall = [label for label in labels if label.row < label.last_row]
        is_boxed = len(labels) == 1 and rows.edges[labels[0].row].is_drawn_at(x)
        if is_boxed or any(_is_merged(label, rests) for label in tall):
            yield from tall


def _shared_out(slots: Sequence[PlacedCell], rests: Mapping[int, _Rest]) -> list[PlacedCell]:
    """None, unless every slot goes to a label."""
    filled = [at for at, slot in enumerate(slots) if slot.phrases]
    labels, start, first = [], 0, 0
    while start < len(slots):
        for after in range(first + 1, min(first + _MOST_LINES, len(filled)) + 1):
            limit = filled[after] if after < len(filled) else len(slots)
            if after < len(filled) and _are_drawn_in(slots[filled[after - 1]], slots[limit], rests):
                continue
            if label := _centred(slots[start:limit], rests):
                break
        else:
            return []
        labels.append(label)
        start, first = start + label.last_row - label.row + 1, after
    return labels


def _are_drawn_in(upper: PlacedCell, lower: PlacedCell, rests: Mapping[int, _Rest]) -> bool:
    """Whether two lines of a label are closer together than the rows that they are beside."""
    last, first = max(upper.phrases, key=middle), min(lower.phrases, key=middle)
    above, below = rests[upper.row], rests[lower.row]
    slack = _LEVEL * first.size
    is_close = last.bottom > above.bottom + slack and first.top < below.top - slack
    return is_close and _may_wrap(last, first)


def _centred(slots: Sequence[PlacedCell], rests: Mapping[int, _Rest]) -> PlacedCell | None:
    """Their text, over as many of them from the first as it is in the middle of."""
    filled = [slot for slot in slots if slot.phrases]
    phrases = sorted((phrase for slot in filled for phrase in slot.phrases), key=middle)
    em, first = phrases[0].size, slots[0]
    if filled != [first] and not all(_may_wrap(*pair) for pair in pairwise(phrases)):
        return None
    y, top = middle(around(phrases)), rests[first.row].top
    off, last = min(
        (abs((top + rests[slot.row].bottom) / 2 - y), slot.row)
        for slot in slots
        if slot.row >= filled[-1].row
    )
    if off < _OFF_MIDDLE * em:
        return first._replace(last_row=last, phrases=phrases)
    # A label at the top of one tall row.
    return first if filled == [first] else None


def _may_wrap(upper: Phrase, lower: Phrase) -> bool:
    form = wording_of(lower.text).form
    is_code = "9" in form and form == wording_of(upper.text).form
    return middle(lower) - middle(upper) < _LEADING * lower.size and not is_code


def _is_merged(label: PlacedCell, rests: Mapping[int, _Rest]) -> bool:
    """A label at the top of its rows can look centred too, but is level and drawn with one row."""
    text = label.phrases[0]
    own = [rests[row] for row in range(label.row, label.last_row + 1)]
    level = next((rest for rest in own if abs(rest.top - text.top) < _LEVEL * text.size), None)
    is_drawn_ahead = label.phrases[-1].runs[-1].order + 1 == own[0].order
    return not level or (level is not own[0] and is_drawn_ahead)
