"""Running headers, footers and page numbers: what belongs to the page, not to the document."""

import re
from collections.abc import Mapping

from ....text.captions import CAPTION, is_annotation, numbering_of, reprint_key
from ..geometry import centre, middle, overlap, shared_height
from ..paragraphs import Paragraph
from ..reading import Item, PageTable, Reading
from .letterheads import letterheads
from .page_numbers import MARGIN, depth_of, page_numbers

# Small text within this share of the page's height from an end is furniture even if it is there
# only once.
_OUTER_MARGIN = 0.075
# Text within this many em above a table is its title, however often it is repeated.
_TITLE_GAP = 2.5
# A title and what stands round it are among this many things at the top of the page.
_TOP_ITEMS = 12
# A paragraph of more lines than this is prose, and no title stands above it.
_TITLE_LINES = 2
# Text under this share of the body's size does not stand out.
_LARGER = 1.05
# Left and right pages have different headers, so a page is compared with two on each side.
_NEIGHBOURS = (-2, -1, 1, 2)

_LEADING_NUMBER = re.compile(r"\d{1,4}(?= )")
_NUMBER_AT_AN_END = re.compile(r"^\d{1,3}\b|\b\d{1,3}$")


def without_furniture(readings: Mapping[int, Reading], body_size: float) -> dict[int, list[Item]]:
    margins = {number: _in_margins(reading) for number, reading in readings.items()}
    known = page_numbers(readings) | letterheads(readings)
    pages = {}
    for number, reading in readings.items():
        near = {step: margins.get(number + step, {}) for step in _NEIGHBOURS}
        furniture = {
            id(paragraph)
            for key, paragraph in margins[number].items()
            if _is_furniture(paragraph, key, near, reading, body_size)
            or _counts_pages(paragraph, key, number, near, reading, body_size)
        }
        pages[number] = [
            item for item in reading.items if id(item) not in furniture and id(item) not in known
        ]
    return pages


def _in_margins(reading: Reading) -> dict[str, Paragraph]:
    """By their text without what may be a page number."""
    return {
        reprint_key(item.text if item.bold else _NUMBER_AT_AN_END.sub("", item.text)): item
        for item in reading.items
        if isinstance(item, Paragraph) and depth_of(item, reading) < MARGIN
    }


def _is_furniture(
    paragraph: Paragraph,
    key: str,
    near: Mapping[int, Mapping[str, Paragraph]],
    reading: Reading,
    body_size: float,
) -> bool:
    if paragraph.mark or is_annotation(paragraph.text):
        return False
    twins = {step: twin for step in near if (twin := _twin(paragraph, key, near[step]))}
    repeats = list(twins)
    is_plain = paragraph.size < _LARGER * body_size and not paragraph.bold
    is_outermost = is_plain and depth_of(paragraph, reading) < _OUTER_MARGIN
    if paragraph.top > middle(reading.box):
        return bool(repeats) or is_outermost
    if numbering_of(paragraph.text):
        return False  # it names the section, and a section that is named again does not change
    gap = _gap_to_table(paragraph, reading)
    if gap is not None and gap <= _TITLE_GAP:
        return -1 in twins and reprint_key(twins[-1].text).startswith(reprint_key(paragraph.text))
    if any(step < 0 for step in repeats):
        return True
    if _tops_a_title(paragraph, reading):
        return False
    if gap is None:
        return bool(repeats) or is_outermost
    # A header that takes the place of another names a new part of the document.
    replaces = any(
        overlap(other, paragraph)
        and other_key not in near[1]
        and other.size < _LARGER * paragraph.size
        for other_key, other in near[-1].items()
    )
    return not replaces and (is_outermost or (is_plain and bool(repeats)))


def _counts_pages(
    paragraph: Paragraph,
    key: str,
    number: int,
    near: Mapping[int, Mapping[str, Paragraph]],
    reading: Reading,
    body_size: float,
) -> bool:
    """As "14 Annual Review" does, which looks like a numbered heading but for its small type."""
    own = _LEADING_NUMBER.match(paragraph.text)
    if not own or paragraph.mark or paragraph.bold or paragraph.size > body_size:
        return False
    twins = ((step, page[key].text) for step, page in near.items() if key in page)
    is_apart = paragraph.size < body_size or depth_of(paragraph, reading) < _OUTER_MARGIN
    is_header = is_apart and paragraph.top < middle(reading.box)
    return (is_header and int(own[0]) == number > 1) or any(
        text.startswith(f"{int(own[0]) + step} ") for step, text in twins
    )


def _twin(paragraph: Paragraph, key: str, page: Mapping[str, Paragraph]) -> Paragraph | None:
    """The same words at the same height of another page, where more lines may be joined to them."""
    alike = (
        other
        for words, other in page.items()
        if words == key or (key and other.lines > paragraph.lines and words.startswith(key))
    )
    return next((other for other in alike if shared_height(other, paragraph) > 0), None)


def _tops_a_title(paragraph: Paragraph, reading: Reading) -> bool:
    """Whether it is centred over the first table, with only the lines of a title between."""
    bottom = paragraph.bottom
    for item in reading.items[:_TOP_ITEMS]:
        if item.top < paragraph.top or (isinstance(item, PageTable) and item.is_short):
            continue
        if item.top - bottom > _TITLE_GAP * paragraph.size:
            break
        if isinstance(item, PageTable):
            return abs(centre(item) - centre(paragraph)) < _TITLE_GAP * paragraph.size
        if item.lines > _TITLE_LINES or CAPTION.match(item.text):
            break
        bottom = max(bottom, item.bottom)
    return False


def _gap_to_table(paragraph: Paragraph, reading: Reading) -> float | None:
    """In em, if it could be the title of the page's first table."""
    for item in reading.items[:_TOP_ITEMS]:
        if isinstance(item, PageTable):
            if not item.is_short:
                return (item.top - paragraph.bottom) / paragraph.size
        elif item is not paragraph and (item.lines > _TITLE_LINES or CAPTION.match(item.text)):
            break
    return None
