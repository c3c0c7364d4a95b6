"""Warnings about a PDF's table, where it may well have been read wrongly."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from ...model import Assembled, Fragment, Message, Origin
from ...read.layout import reasons
from ...read.layout.geometry import overlap, padded
from ...text.joining import quoted
from .heads import Head

_BOUND = Message(
    "pdfDoubtBound",
    "On page {0} the table may start or end elsewhere than at “{1}”. Check the lines around it.",
)
_HEADER = Message(
    "pdfDoubtHeader",
    "On page {0} the header at “{1}” may have more or fewer lines. Check the names.",
)
_GROUP = Message(
    "pdfDoubtGroup", "On page {0} “{1}” may stand for other columns. Check the names under it."
)
_COLUMN = Message(
    "pdfDoubtColumn", "On page {0} it is unclear whether columns part near “{1}”. Check the values."
)
_ROW = Message(
    "pdfDoubtRow", "On page {0} it is unclear whether a row starts at “{1}”. Check the rows there."
)
_REST = Message(
    "pdfDoubtRest",
    "On page {0} the rows from “{1}” on have no header. They may be more of this table.",
)
_LEFT_OUT = Message(
    "pdfDoubtLeftOut", "On page {0} some text near “{1}” is in no cell. Check what is missing."
)
_IRREGULAR = Message(
    "pdfDoubtIrregular",
    "On page {0} the table from “{1}” on is irregular. Check its bounds, columns and rows.",
)
_DOUBTS = {
    reason.key: doubt
    for doubt, own in (
        (_BOUND, (reasons.STARTS, reasons.GOES_ON, reasons.ENDS)),
        (_HEADER, (reasons.HEADER, reasons.NO_HEADER)),
        (_LEFT_OUT, (reasons.LEFT_OVER,)),
        (_GROUP, (reasons.SPANS,)),
        (_COLUMN, (reasons.COLUMN_GAP, reasons.NO_COLUMN_GAP)),
        (_ROW, (reasons.NEW_ROW, reasons.WRAPS)),
    )
    for reason in own
}
# A part is doubted below this soundness. In cross-validation that is so for about three in four of
# the wrong ones, and for one in seven of the others.
_SOUND = 0.65
# Its closest verdict is named below the first confidence, and any other below the second.
_OPEN, _CLOSE = 0.95, 0.75
_OF_HEAD = {one.key for one in (reasons.STARTS, reasons.HEADER, reasons.NO_HEADER, reasons.SPANS)}
_MOST_DOUBTS = 3


def with_doubts(tables: Sequence[Assembled], joins: Mapping[str, bool]) -> Iterator[Assembled]:
    for table, following in zip(tables, [*tables[1:], None], strict=False):
        doubts = _close_verdicts(table.fragments)
        if following and following.fragments[0].key not in joins:
            doubts += _rest_in(following.fragments[0], table.fragments[-1])
        context = table.grid.context
        context = context._replace(warnings=(*context.warnings, *doubts))
        yield table._replace(grid=table.grid.with_context(context)) if doubts else table


class _Doubt(NamedTuple):
    confidence: float
    message: Message
    place: Origin
    fragment: Fragment


def _close_verdicts(fragments: Sequence[Fragment]) -> list[Message]:
    """The closest of each kind."""
    doubts = (doubt for one in fragments for doubt in _doubts_in(one, is_first=one is fragments[0]))
    found: dict[str, Message] = {}
    for _, message, place, fragment in sorted(doubts, key=lambda one: one.confidence):
        if message.key not in found:
            found[message.key] = _about(message, place, fragment)
    return list(found.values())[:_MOST_DOUBTS]


def _doubts_in(fragment: Fragment, *, is_first: bool) -> list[_Doubt]:
    """Only the first part's head counts, since repeats are dropped."""
    verdicts = [
        (reason.key, _Doubt(place.confidence, _DOUBTS[reason.key], place, fragment))
        for reason in fragment.reasons
        if reason.key in _DOUBTS and (place := reason.place) and place.confidence
        if place.confidence < _OPEN
    ]
    if fragment.soundness >= _SOUND:
        return [doubt for _, doubt in verdicts if doubt.message == _LEFT_OUT]
    if verdicts:
        least = min(doubt.confidence for _, doubt in verdicts)
        return [
            doubt
            for key, doubt in verdicts
            if doubt.confidence <= max(least, _CLOSE) and (is_first or key not in _OF_HEAD)
        ]
    # A later part fits the first, and a drawn one has the user's word.
    is_vouched = not is_first or any(one.key == reasons.DRAWN.key for one in fragment.reasons)
    if is_vouched or not (fragment.page and fragment.box):
        return []
    return [_Doubt(_OPEN, _IRREGULAR, Origin(fragment.page, fragment.box), fragment)]


def _rest_in(fragment: Fragment, last: Fragment) -> list[Message]:
    if not (fragment.page and fragment.box and last.page):
        return []
    is_near = fragment.page - last.page <= 1 and not fragment.grid.context.caption
    is_alike = abs(fragment.grid.width - last.grid.width) <= (last.grid.width > 3)
    if is_near and is_alike and not Head(fragment.grid).rows:
        return [_about(_REST, Origin(fragment.page, fragment.box), fragment)]
    return []


def _about(doubt: Message, place: Origin, fragment: Fragment) -> Message:
    """It quotes the first text at the place."""
    near = padded(place.box, 1)
    texts = (
        row.texts[at]
        for row in fragment.grid.rows
        for at, origin in row.origins.items()
        if row.texts[at] and overlap(origin.box, near)
    )
    return doubt.about(place.page, quoted(next(texts, "…"))).at(place.page, place.box)
