"""A text that is alone in a ruled box, beside the several rows that share the box's height."""

from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise

from ..geometry import middle, width
from ..signals.texts import first_word_width, wording_of
from .columns import Columns
from .rows import Rows
from .spans import PlacedCell, is_one_text

# A column has a text for each box if it has just one in this share of them. Other columns may have
# a remark on one row alone.
_USUALLY = 0.6
# Past the labels, boxes of more rows than this are not cells.
_MOST_ROWS = 6
_MOST_LINES = 3
_LABEL_COLUMNS = 2

Band = Sequence[PlacedCell]  # a column's slots from one rule to the next


def with_boxed_texts(cells: Sequence[PlacedCell], rows: Rows, columns: Columns) -> list[PlacedCell]:
    """Each is merged with the empty slots of its box."""
    drawn = {bool(edge.drawn) for edge in rows.edges[rows.header + 1 : -1]}
    if len(drawn) < 2 or not any(edge.drawn for edge in columns.edges[1:-1]):
        return list(cells)
    body = [cell for cell in cells if cell.row >= rows.header]
    # A section's name, alone in its row, shares nothing with the rows under it.
    filled = sorted(cell.row for cell in body if cell.phrases)
    records = {row for row, again in pairwise(filled) if row == again}
    slots = sorted((c for c in body if c.column == c.last_column), key=lambda c: (c.column, c.row))
    merged: list[PlacedCell] = []
    labels = 0  # how many columns at the left have a text for each box
    for column, own in groupby(slots, lambda slot: slot.column):
        bands = list(bands_of([s for s in own if s.row in records], rows, columns.centres[column]))
        single = [band for band in bands if _has_one_text(band, rows, columns)]
        is_walled = columns.edges[min(column + 1, columns.count - 1)].drawn
        if not is_walled or len(single) < max(_USUALLY * len(bands), 2):
            continue
        is_words = 2 * sum(map(_has_figure, bands)) < len(bands)
        # Only the first may be of numbers, and rows that are each ruled off show no groups.
        if column == labels < _LABEL_COLUMNS and (is_words or not column):
            labels += any(len(band) > 1 for band in single)
        elif is_words:
            # A unit or a condition is shared. A figure, or what stands for one, is not.
            single = [band for band in single if len(band) <= _MOST_ROWS and not _has_figure(band)]
        else:
            continue
        merged += (_as_one(band) for band in single if len(band) > 1)
    taken = {(row, one.column) for one in merged for row in range(one.row, one.last_row + 1)}
    return [*(cell for cell in cells if (cell.row, cell.column) not in taken), *merged]


def bands_of(slots: Sequence[PlacedCell], rows: Rows, x: float) -> Iterator[Band]:
    """Those that follow one another with no rule between them at `x`."""
    starts = [
        at
        for at, (above, slot) in enumerate(pairwise(slots), 1)
        if above.last_row + 1 < slot.row or rows.edges[slot.row].is_drawn_at(x)
    ]
    return (slots[start:end] for start, end in pairwise([0, *starts, len(slots)]) if start < end)


def _has_one_text(band: Band, rows: Rows, columns: Columns) -> bool:
    filled = [slot for slot in band if slot.phrases]
    if len(filled) > _MOST_LINES or any(a.last_row + 1 < b.row for a, b in pairwise(filled)):
        return False
    return is_one_text(band, rows, columns) and all(
        _wraps(*pair, columns) for pair in pairwise(filled)
    )


def _wraps(above: PlacedCell, slot: PlacedCell, columns: Columns) -> bool:
    """Whether words fill their line. Conditions, which hold numbers, are each their own row's."""
    left, right = columns.edges[above.column : above.column + 2]
    last, first = max(above.phrases, key=middle), min(slot.phrases, key=middle)
    words, more = wording_of(last.text), wording_of(first.text)
    room = right.low - left.high - width(last) - last.size
    return room < first_word_width(first) and words.words > 1 and "9" not in words.form + more.form


def _as_one(band: Band) -> PlacedCell:
    phrases = [phrase for slot in band for phrase in slot.phrases]
    return band[0]._replace(last_row=band[-1].last_row, phrases=phrases)


def _has_figure(band: Band) -> bool:
    return any(wording_of(slot.text).numeric for slot in band if slot.phrases)
