"""Signals that tell a section's name from a row that has only its name filled in."""

from itertools import islice

from ....text.captions import key_of, numbering_of
from ....text.totals import label_of
from ...sampling import share
from ..line import Line, look_of
from ..lines import Lines
from .registry import ABSENT, MANY, signal

# A section's total, or the same labels under the next section, come within this many rows.
SECTION_ROWS = 40


def _texts_below(line: Line, lines: Lines) -> list[str]:
    column = lines.grid.column_texts[line.cells[0].column]
    return [*filter(None, column[line.at + 1 : line.at + 1 + SECTION_ROWS])]


def _peers(line: Line, lines: Lines) -> list[int]:
    """The places of the lone rows that look like this one, its own included."""
    return lines.lone_places.get(look_of(line.cells[0]), []) if line.is_lone else []


@signal
def peers(line: Line, lines: Lines) -> float:
    return min(len(_peers(line, lines)), MANY)


@signal
def full_rows_above_peers(line: Line, lines: Lines) -> float:
    """Sections begin right under the header. Rows without values begin anywhere."""
    if not (places := _peers(line, lines)):
        return ABSENT
    return sum(place < places[0] for place in lines.full[:MANY])


@signal
def peers_without_rows(line: Line, lines: Lines) -> float:
    """A section has rows, so it is not the last, nor straight above another of its kind."""
    places = _peers(line, lines)
    return share([place + 1 in places or place + 1 == len(lines.shown) for place in places])


@signal
def set_like_neighbours(line: Line, lines: Lines) -> float:
    """The share of the nearest full rows whose cell in that column has the same look."""
    if not line.is_lone:
        return ABSENT
    (cell,) = line.cells
    rows = (near for step in (1, -1, 2, -2) if (near := lines.near(line, step)) and near.place)
    others = [lines.grid.cell(near.at, cell.column) for near in rows if not near.is_lone]
    return share([look_of(other) == look_of(cell) for other in others])


@signal
def in_label_column(line: Line, lines: Lines) -> float:
    """The names may stand in the second column, after numbers or codes."""
    return line.cells[0].column == lines.body.label_column


@signal
def numbered_unlike_below(line: Line, lines: Lines) -> float:
    """As "1. Governance" is above its questions, or "II. Assets" above "(a) Land"."""
    below = lines.near(line, 1)
    own = numbering_of(line.cells[0].text) if line.is_lone else 0
    return bool(own and below and numbering_of(below.cells[0].text) != own)


@signal
def named_by_total(line: Line, lines: Lines) -> float:
    name = key_of(line.cells[0].text) if line.is_lone else ""
    totals = filter(label_of, _texts_below(line, lines)) if name else ()
    return any(name in key_of(text) for text in totals)


@signal
def labels_below_recur(line: Line, lines: Lines) -> float:
    """Under each section stand the same few names."""
    if not line.is_lone:
        return ABSENT
    column = lines.grid.column_texts[line.cells[0].column]
    nearby = column[max(line.at - SECTION_ROWS, 0) : line.at + SECTION_ROWS]
    return share([nearby.count(text) > 1 for text in islice(_texts_below(line, lines), 2)])


@signal
def in_alphabetical_order(line: Line, lines: Lines) -> float:
    """In a sorted list, 1 for a row in its place and -1 for one out of it; else 0."""
    column = lines.body.label_column
    if not lines.body.is_sorted or not (own := line.slots[column].casefold()):
        return 0
    above, below = lines.near(line, -1), lines.near(line, 1)
    is_after = not above or above.place <= lines.full[0] or above.slots[column].casefold() <= own
    return 1 if is_after and (not below or own <= below.slots[column].casefold()) else -1
