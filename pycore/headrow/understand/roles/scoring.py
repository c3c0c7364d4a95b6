"""Which rows the model is asked about, and which roles it may give them."""

from collections.abc import Hashable

from ...learned import Model
from ...text.captions import starts_like_note
from ...text.totals import label_of, states_total
from .line import Line
from .lines import HEAD_ROWS, PROSE, Lines
from .sequence import Chances
from .signals import RowSignals
from .weights import header_odds, section_odds

DATA: Chances = {"data": 1.0}

# The header is over after this many rows running that are this surely data.
SETTLING_ROWS = 2
SETTLED = 0.97
# A title, section or note has no more cells than this.
REMARK_CELLS = 2
# A note in two cells has its mark, such as `[12]`, in the first.
MARK_LENGTH = 4
# Notes may run over more rows, but not over a table's worth.
NOTE_ROWS = 60
# Past this many sparse rows, those of one shape share one answer.
SEPARATE_ROWS = 60
# A data row taken for anything else is lost, so data wins a close call.
DATA_BIAS = 1.3


def chances_by_place(lines: Lines, model: Model) -> dict[int, Chances]:
    """In order, for each row that may be other than data, and for the first of each run between."""
    signals = RowSignals(lines)
    notes_start = _notes_start(lines)

    def ask(place: int, in_head: bool) -> Chances:
        line = lines.line(place)
        roles = _possible_roles(line, lines, in_head, notes_start)
        if len(roles) == 1:
            return DATA
        odds = model.chances(signals.of(place), roles)
        odds["data"] *= DATA_BIAS
        if "header" in odds:
            odds["header"] *= header_odds(line, lines)
        if "section" in odds:
            odds["section"] *= section_odds(line)
        whole = sum(odds.values())
        return {role: value / whole for role, value in odds.items()}

    chances: dict[int, Chances] = {}
    settled = 0
    while settled < SETTLING_ROWS and len(chances) < min(HEAD_ROWS, len(lines.shown)):
        place = len(chances)
        chances[place] = ask(place, in_head=True)
        settled = settled + 1 if chances[place]["data"] >= SETTLED else 0

    by_shape: dict[Hashable, Chances] = {}
    for count, place in enumerate(sparse_places(lines, len(chances))):
        if place - 1 not in chances:
            chances[place - 1] = DATA
        shape = place if count < SEPARATE_ROWS or place >= notes_start else _shape(lines, place)
        if shape not in by_shape:
            by_shape[shape] = ask(place, in_head=False)
        chances[place] = by_shape[shape]
    chances.setdefault(len(lines.shown) - 1, DATA)
    return chances


def sparse_places(lines: Lines, start: int = 0) -> list[int]:
    """The rows with few enough cells to be a section or a note."""
    most, filled = _most_remark_cells(lines), lines.filled
    return [place for place, at in enumerate(lines.shown[start:], start) if filled[at] <= most]


def _most_remark_cells(lines: Lines) -> int:
    return min(REMARK_CELLS, lines.width - 1)


def _notes_start(lines: Lines) -> int:
    """Where the closing run of sparse rows without values or ticks begins."""
    place, most = len(lines.shown), _most_remark_cells(lines)
    earliest = max(place - NOTE_ROWS, 1)
    while place > earliest and lines.filled[lines.shown[place - 1]] <= most:
        line = lines.line(place - 1)
        if _has_values(line) or (len(line.cells) > 1 and len(line.cells[1].text) <= MARK_LENGTH):
            break
        place -= 1
    return place


def _possible_roles(line: Line, lines: Lines, in_head: bool, notes_start: int) -> list[str]:
    is_remark = len(line.cells) <= _most_remark_cells(lines) and not line.inherited
    is_label = line.is_lone or line.cells[0].text.endswith((":", "："))
    is_last, in_tail = line.place == len(lines.shown) - 1, line.place >= notes_start
    tail = map(lines.line, range(notes_start, line.place + 1))
    possible = {
        "data": True,
        "header": in_head and (lines.width > 1 or not line.place),
        "title": in_head and is_remark and not is_last and not _names_column_below(line, lines),
        "section": lines.spans_values(line)
        or (is_remark and is_label and not in_tail and not _has_values(line)),
        "note": in_tail and is_remark and any(map(_may_open_notes, tail)),
    }
    return [role for role, allowed in possible.items() if allowed]


def _has_values(line: Line) -> bool:
    first = line.cells[0]
    is_total = len(line.cells) > 1 and label_of(first.text) == "bare"
    is_total = is_total or (first.column > 0 and states_total(first.text))
    return is_total or "number" in line.kinds[1:] or line.kinds == ["number"]


def _may_open_notes(line: Line) -> bool:
    """A line that only one later column holds is the end of a cell's text instead."""
    first = line.cells[0]
    if starts_like_note(first.text):
        return True
    if len(line.cells) > 1:
        return len(first.text) <= MARK_LENGTH
    return first.column == 0 or first.columns > 1


def _names_column_below(line: Line, lines: Lines) -> bool:
    """A narrow cell that reaches down beside other texts is a heading, not a title."""
    first, below = line.cells[0], lines.near(line, 1)
    return below is not None and first.row_end >= below.at and first.columns == 1


def _shape(lines: Lines, place: int) -> Hashable:
    at = lines.shown[place]
    row = lines.grid.rows[at]
    texts = tuple([text and (text[-1] in ":：", len(text) > PROSE) for text in row.texts])
    spans = tuple((span.row < at, span.columns) for span in lines.grid.spanned.get(at, {}).values())
    return texts, row.styles, spans, tuple(count > 1 for count in lines.filled[at - 1 : at + 2])
