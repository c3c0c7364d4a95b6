"""Why a PDF's table lies where it does, for a person at a terminal."""

from collections import defaultdict
from collections.abc import Iterator

from ..model import Box, Fragment, Origin
from ..read.layout.reasons import NO_COLUMN_GAP

# Enough to see the pattern. A page has a reason for every line.
_MOST_PLACES = 5
# Many gaps between words are weighed as columns. Only a closer call than this is worth telling.
_PLAIN_GAP = 0.9


def reasons_in(fragment: Fragment) -> dict[str, list[Box]]:
    """Each sentence once, with all the places that it speaks of."""
    places = defaultdict(list)
    for reason in fragment.reasons:
        if reason.place and not (reason.key == NO_COLUMN_GAP.key and _is_sure(reason.place)):
            places[str(reason)].append(reason.place.box)
    return places


def _is_sure(place: Origin) -> bool:
    return place.confidence is None or place.confidence >= _PLAIN_GAP


def reason_rows(fragment: Fragment) -> Iterator[tuple[str, str]]:
    """Where, in points from the page's top left corner, and why."""
    if not (box := fragment.box):
        return
    area = ",".join(f"{side:.0f}" for side in (box.top, box.left, box.bottom, box.right))
    dividers = ",".join(f"{at:.0f}" for at in fragment.dividers)
    yield "", f"Read as --area {area}" + f" --columns {dividers}" * bool(dividers)
    for text, boxes in reasons_in(fragment).items():
        yield _where(boxes, box), text


def _where(boxes: list[Box], table: Box) -> str:
    """A place that runs down the table is told by its x, and one across it by its y."""
    first = boxes[0]
    if first == table:
        return ""
    is_down = (first.bottom - first.top) / (table.bottom - table.top) > (
        first.right - first.left
    ) / (table.right - table.left)
    middles = sorted((b.left + b.right if is_down else b.top + b.bottom) / 2 for b in boxes)
    listed = ",".join(f"{at:.0f}" for at in middles[:_MOST_PLACES])
    return f"{'x' if is_down else 'y'} {listed}{',…' * (len(middles) > _MOST_PLACES)}"
