"""Blocks of names, dates and numbers that are printed at an end of every page."""

from collections.abc import Mapping, Sequence
from itertools import takewhile
from typing import NamedTuple

from ....text.captions import reprint_key
from ..geometry import Index, middle
from ..paragraphs import Paragraph
from ..reading import Item, PageTable, Reading
from .cutting import box_of
from .page_numbers import depth_of, is_page_number

# A block lies within this share of the page's height from an end.
_DEPTH = 0.25


class _Text(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float
    key: str


def letterheads(readings: Mapping[int, Reading]) -> set[int]:
    """The `id` of each item that only repeats such a block, or a part of it.

    One page's block may be read as a table and the next one's as lines of text. It is offered
    above the first page's table, where it parts nothing. At the foot of many pages it is not.
    """
    blocks = {number: _blocks(reading) for number, reading in readings.items()}
    texts = {
        number: Index(text for item in items for text in _texts(item))
        for number, items in blocks.items()
    }
    boxed = {
        number: Index(t for item in items if isinstance(item, PageTable) for t in _texts(item))
        for number, items in blocks.items()
    }
    found: set[int] = set()
    for number, items in blocks.items():
        half = middle(readings[number].box)
        for is_foot in (False, True):
            side = [item for item in items if (item.top >= half) == is_foot]
            side.sort(key=lambda item: item.top, reverse=is_foot)
            steps = (1, 2, -2) if is_foot else (-1, -2)
            near = [number + step for step in steps if number + step in blocks]
            again = _repeated(side, [texts[n] for n in near])
            # Lines alone may be a title that is printed again.
            if any(
                isinstance(item, PageTable) or any(_is_in(item, boxed[n]) for n in near)
                for item in again
            ):
                found.update(map(id, again))
    return found


def _repeated(side: Sequence[Item], near: Sequence[Index[_Text]]) -> list[Item]:
    """From the page's end inwards. Under a new title, even the same table is a new one."""
    return list(takewhile(lambda item: any(_is_in(item, page) for page in near), side))


def _blocks(reading: Reading) -> list[Item]:
    """What stands near the ends of a page that holds more."""
    items = [
        item
        for item in reading.items
        if not (item.is_short if isinstance(item, PageTable) else is_page_number(item.text))
    ]
    return [item for item in items if len(items) > 1 and depth_of(item, reading) < _DEPTH]


def _texts(item: Item) -> Sequence[_Text]:
    if isinstance(item, Paragraph):
        return [_Text(*item[:4], reprint_key(item.text))]
    return [
        _Text(*box_of(cell, item), reprint_key(cell.text))
        for cell in item.grid.cells()
        if cell.text and not is_page_number(f"{cell.text} 1")
    ]


def _is_in(item: Item, page: Index[_Text]) -> bool:
    """But for one number, which may be the page's."""
    texts = [text for text in _texts(item) if text.key]
    others = [text for text in texts if not _is_said(text, page)]
    return len(others) < min(len(texts), 2) and all(text.key.isdecimal() for text in others)


def _is_said(text: _Text, page: Index[_Text]) -> bool:
    there = sorted(page.touching(text), key=lambda other: (round(other.top), other.left))
    return text.key in "".join(other.key for other in there)
