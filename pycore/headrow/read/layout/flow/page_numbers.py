"""Lines that only number their page."""

import re
from collections.abc import Mapping

from ....text.captions import PAGE_LABEL
from ..geometry import height
from ..paragraphs import Paragraph
from ..reading import Item, Reading

# Running text and page numbers stand within this share of the page's height from its ends.
MARGIN = 0.15

_BARE_NUMBER = re.compile(
    r"[-–—~～(\[ ]*(?:(?:[A-Z]{1,3}|\d{1,3}) ?(?:[-–/]|of) ?)?(?:\d{1,4}|[ivxl]{1,6})[-–—~～)\] ]*"
    r"|\d{1,4} ?\| ?P ?a ?g ?e|P ?a ?g ?e ?\| ?\d{1,4}"  # as Word offers them
)
_DIGITS = re.compile(r"\d{1,4}")


def depth_of(item: Item, reading: Reading) -> float:
    """How far it reaches into the page from the nearer end, as a share of the page's height."""
    page = reading.box
    return min(item.bottom - page.top, page.bottom - item.top) / height(page)


def is_page_number(text: str) -> bool:
    return bool(_BARE_NUMBER.fullmatch(text) or PAGE_LABEL.fullmatch(text))


def page_numbers(readings: Mapping[int, Reading]) -> set[int]:
    """The `id` of each such paragraph."""
    return _counting_pages(readings) | {
        id(item)
        for reading in readings.values()
        for item in reading.items
        if isinstance(item, Paragraph) and is_page_number(item.text)
        if depth_of(item, reading) < MARGIN or PAGE_LABEL.fullmatch(item.text)
    }


def _counting_pages(readings: Mapping[int, Reading]) -> set[int]:
    """A printed web page has its number right under its text, however high that ends."""
    lowest = {
        number: last
        for number, reading in readings.items()
        if isinstance(last := max(reading.items, key=lambda i: i.top, default=None), Paragraph)
        and _DIGITS.fullmatch(last.text)
    }
    offsets = {number: int(last.text) - number for number, last in lowest.items()}
    return {
        id(last)
        for number, last in lowest.items()
        if offsets[number] in (offsets.get(number - 1), offsets.get(number + 1))
    }
