"""Lines that only number their page."""

import re
from collections.abc import Mapping

from ....text.captions import PAGE_LABEL, is_annotation
from ..geometry import centre, height, shared_height
from ..paragraphs import Paragraph
from ..reading import Item, Reading

# Running text and page numbers stand within this share of the page's height from its ends.
MARGIN = 0.15
# A book's running header stands within this share.
_TOP = 0.1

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
    """The `id` of each such paragraph, and of a book's running headers beside them."""
    return (
        _counting_pages(readings)
        | _beside_outer_numbers(readings)
        | {
            id(item)
            for reading in readings.values()
            for item in reading.items
            if isinstance(item, Paragraph) and is_page_number(item.text)
            if depth_of(item, reading) < MARGIN or PAGE_LABEL.fullmatch(item.text)
        }
    )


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


def _beside_outer_numbers(readings: Mapping[int, Reading]) -> set[int]:
    """Where the number changes sides, left and right pages have headers of their own."""
    numbers = {
        number: item
        for number, reading in readings.items()
        for item in reading.items
        if isinstance(item, Paragraph) and _DIGITS.fullmatch(item.text)
        if item.bottom - reading.box.top < _TOP * height(reading.box)
    }
    found: set[int] = set()
    for number, own in numbers.items():
        last, axis = numbers.get(number - 1), centre(readings[number].box)
        if last and int(own.text) == int(last.text) + 1 and (own.left < axis) != (last.left < axis):
            found.update(
                id(item)
                for page, mark in ((number - 1, last), (number, own))
                for item in readings[page].items
                if isinstance(item, Paragraph) and item.lines == 1 and not is_annotation(item.text)
                if shared_height(item, mark) > 0
            )
    return found
