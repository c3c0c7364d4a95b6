"""How many of a table's lines make its header, whose cells are stacked by other rules than rows.

Which rows are the header in the end is for `understand` to say.
"""

from collections.abc import Sequence

from ....text.joining import starts_midway
from ....text.kinds import is_year
from ..lines import Line
from ..rules import Edge
from .columns import Columns
from .wrapping import Entry

# A rule under this share of the columns runs across the table.
_ACROSS = 0.85
# No header has more lines than the first, or more than the second with text in every column.
_MOST_LINES = 12
_MOST_FULL_LINES = 3
# The lines of one cell have less than this many em between them.
_SET_OFF = 0.7
# A labelled line with numbers in this share of its cells is a row of the body.
_VALUES = 0.25


def header_lines(bands: Sequence[Sequence[Entry]], floors: Sequence[Edge], columns: Columns) -> int:
    """`bands` are the lines between each two `floors`."""
    top = [entry for band in bands for entry in band][: _MOST_LINES + 1]
    end = _above_rule(bands, floors, columns)
    if columns.ruled:
        return 0 if any(map(_has_values, top[:end])) else end
    if _starts_with_row(top):
        return 0
    full = [2 * len(entry.cells) > columns.count for entry in top]

    is_alone = end > 1 and any(band == top[end - 1 : end] for band in bands[:_MOST_LINES])
    if is_alone and top[end - 1].is_record and any(full[: end - 1]):
        end -= 1
    end = end or _above_body(top, full, columns)
    # A heading, or the first lines of a wrapped label, may come before the first numbers.
    while end and not full[end - 1] and 0 in top[end - 1].cells and any(full[:end]):
        if starts_midway(top[end - 1].cells[0].text) and 0 in top[end - 2].cells:
            break
        end -= 1
    return end


def _starts_with_row(top: Sequence[Entry]) -> bool:
    """Whether the first column starts with a row's number, with nothing bold above it."""
    for entry in top:
        if any(phrase.bold for phrase in entry.line.phrases):
            return False
        if label := entry.cells.get(0):
            return label.text.isdecimal() and not is_year(label.text)
    return False


def _above_rule(bands: Sequence[Sequence[Entry]], floors: Sequence[Edge], columns: Columns) -> int:
    """The lines above the first rule across the table, if they can be a header."""
    above: list[Entry] = []
    total = sum(map(len, bands))
    for band, floor in zip(bands, floors[1:-1], strict=False):
        above += band
        if len(above) > _MOST_LINES or sum(entry.is_record for entry in above) > 1:
            break
        is_split = any(len(entry.cells) > 1 for entry in above)
        if is_split and _runs_across(floor, columns) and len(above) < total:
            has_body = any(entry.is_record for entry in above[:-1]) and not columns.ruled
            return 0 if has_body else len(above)
    return 0


def _runs_across(floor: Edge, columns: Columns) -> bool:
    drawn = [floor.is_drawn_at(x) for x in columns.centres]
    return drawn[0] and sum(drawn) >= _ACROSS * columns.count


def _above_body(top: Sequence[Entry], full: Sequence[bool], columns: Columns) -> int:
    """The bold lines at the top, or else those above the first with numbers."""
    bold = next((at for at, e in enumerate(top) if not all(p.bold for p in e.line.phrases)), 0)
    end = next((at for at, entry in enumerate(top) if _has_values(entry)), 0)
    if any(full[:bold]) and (not end or bold < end):
        return bold
    complete = [at for at in range(end) if len(top[at].cells) == columns.count]
    if not any(full[:end]) or len(complete) > _MOST_FULL_LINES:
        return 0
    # Once every column has a name, a line set further off than a wrapped one is not part of it.
    under = range(complete[0] + 1 if complete else end, end)
    return next((at for at in under if _is_set_off(top[at].line, top[at - 1].line)), end)


def _is_set_off(line: Line, above: Line) -> bool:
    return line.top - above.bottom > _SET_OFF * line.size


def _has_values(entry: Entry) -> bool:
    texts = [entry.cells[column].text for column in entry.figures]
    values = [text for text in texts if not is_year(text) and text[0] != "("]
    return 0 in entry.cells and (0 in entry.figures or len(values) >= _VALUES * len(entry.cells))
