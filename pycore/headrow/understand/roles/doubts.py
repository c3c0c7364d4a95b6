"""Warnings about the rows whose role is in doubt, where another role would change the data."""

from collections.abc import Iterator, Sequence

from ...model import SURE, Grid, Message, Verdict
from ...text.joining import quoted

_ROW = Message("doubtRow", "Check row {0} (“{1}”): {2}")
_ROWS = Message("doubtRows", "Check rows {0} (“{1}”) and {3}: {2}")
_MAY_BE_HEADER = Message("doubtMayBeHeader", "read as data, but may belong to the header.")
_DOUBTS = {
    "title": Message("doubtTitle", "read as a title, but may belong to the table."),
    "header": Message("doubtHeader", "read as a header, but may be a title or data."),
    "section": Message("doubtSection", "read as a name for the rows below, but may not be one."),
    "data": Message("doubtData", "read as data, but may be a heading or a note."),
    "total": Message("doubtTotal", "read as a total, but may be data."),
    "note": Message("doubtNote", "read as a note, but may be data."),
}

# A warning lists this many rows; the header picker leads to all of them.
LISTED_ROWS = 5


def role_doubts(grid: Grid, verdicts: Sequence[Verdict]) -> Iterator[Message]:
    """One for each kind of doubt. Rows are counted from 1, as in the header picker."""
    doubtful: dict[Message, list[int]] = {}
    for at in [at for at, verdict in enumerate(verdicts) if verdict.confidence < SURE]:
        if doubt := _DOUBTS.get(verdicts[at].role):
            is_full = verdicts[at].role == "data" and grid.filled[at] > 1
            doubtful.setdefault(_MAY_BE_HEADER if is_full else doubt, []).append(at)
    for doubt, (first, *others) in doubtful.items():
        cell = next((c for c in grid.cells_in(first) if c.text), grid.cell(first, 0))
        text = quoted(cell.text)
        listed = ", ".join(str(at + 1) for at in others[: LISTED_ROWS - 1])
        warning = (
            _ROWS.about(first + 1, text, doubt, listed + "…" * (len(others) >= LISTED_ROWS))
            if others
            else _ROW.about(first + 1, text, doubt)
        )
        yield warning._replace(place=cell.origin)
