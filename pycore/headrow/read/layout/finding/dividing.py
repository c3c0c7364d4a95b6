"""One grid or one stretch of lines may hold several tables, each with its own header."""

import math
from collections.abc import Iterator
from typing import NamedTuple

from ....learned import Signals
from ....text.captions import key_of
from ..geometry import around
from ..judging import Judge
from ..rules import Ruling
from ..signals.joins import start_signals
from ..signals.parts import Cells, Part
from ..signals.texts import wording_of

# A title and the names of groups take at most so many rows above the names of the columns.
_TITLE_ROWS = 4
# Rows of a grid that are fewer than this many em apart have no empty row between them.
_APART = 1.5
# Log odds for a start, in text and in a grid. Few are there to learn from, and a missed one puts
# figures under the wrong names.
_FOR_A_START = {False: 2.0, True: 1.0}
# Those of a start that is likely, and not sure.
_LIKELY = 1.5


class Start(NamedTuple):
    top: float  # of its title, if it has one
    odds: float


def later_starts(part: Part, ruling: Ruling, judge: Judge) -> Iterator[Start]:
    """For each row that looks like a header, the log odds that another table starts there."""
    rows, header = part.rows, part.layout.header
    record = -1  # the last row that was none
    for at, cells in enumerate(rows[:-1]):
        is_titled = part.layout.ruled and len(rows[at - 1]) == 1
        # The end of the last page's table may have been taken for the start of a header.
        if cells[0].row < max(header, 1) and not (is_titled and record >= 0):
            record = at if _has_value(cells) else record
        elif not _may_name(cells, part, is_titled=is_titled):
            is_record = 2 * len(cells) > part.count or _has_value(cells)
            record = at if is_record and len(cells) > 1 else record
        elif record >= 0:
            title = max(record + 1, at - _TITLE_ROWS)
            above, own = (around(p for c in rows[n] for p in c.phrases) for n in (record, at))
            signals = start_signals(part, title, at, ruling)
            odds = _plainly(signals) or judge.odds("starts", signals, above, own)
            odds += _FOR_A_START[part.layout.ruled]
            yield Start(part.layout.rows[rows[title][0].row].at, odds)
            record = -1


def _plainly(signals: Signals) -> float:
    """A new count or other names start a table. A grid may just repeat its names."""
    is_titled = signals["title.lines"] > 0
    if (is_titled and signals["counts_anew"]) or signals["other_corner"]:
        return math.inf
    if _is_second_header(signals):
        return _LIKELY
    if not signals["table.ruled"]:
        return 0
    if signals["names.same_names"] == 1 and signals["title.caption"] <= 0:
        return -math.inf if signals["gap"] < _APART else 0
    is_variant = signals["titled_before"] and signals["names.same_names"] > 0
    return math.inf if is_titled and is_variant and not signals["names.numeric"] else 0


def _is_second_header(signals: Signals) -> bool:
    """Other names over the figures, of the same shape and type as the header's."""
    is_set_off = signals["look.body.bold"] > 0.5 or signals["look.body.tone"] > 0
    return (
        signals["names.names_values"] == signals["names.like_names"] == signals["names.differ"] == 1
        and signals["names.same_names"] < 1
        and signals["names.like_body"] < 0.4
        and signals["look.head.bold"] == signals["look.head.tone"] == 0
        and (is_set_off or not signals["names.label"])
    )


def _has_value(cells: Cells) -> bool:
    return any(wording_of(cell.text).value for cell in cells[1:])


def _may_name(cells: Cells, part: Part, *, is_titled: bool) -> bool:
    """The header's own texts; or words under a title row, over numbers, or in the header's type."""
    names = {key_of(name.text) for name in part.head}
    if len(cells) > 2 and all(key_of(cell.text) in names for cell in cells[1:]):
        return True
    # The same corner over other numbers, or the name of the group alone.
    first, places = cells[0], {(key_of(name.text), name.column > 0) for name in part.head}
    if (key_of(first.text), first.column > 0) in places and (len(cells) == 1) == (first.column > 0):
        return not wording_of(first.text).numeric
    if len(cells) < 2 or _has_value(cells):
        return False
    if is_titled and part.numeric.get(0, 0) > 0.5 and not wording_of(cells[0].text).numeric:
        return True
    known = [(cell, part.body[cell.column]) for cell in cells[1:] if cell.column in part.body]
    return any(
        2 * sum(wording_of(one.text).value for one in column) >= len(column)
        or (cell.phrases[0].bold and 2 * sum(c.phrases[0].bold for c in column) < len(column))
        or key_of(cell.text) in names
        for cell, column in known
    )
