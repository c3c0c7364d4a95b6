"""Running headers, footers and page numbers: what belongs to the page, not to the document."""

import re
from collections.abc import Mapping

from ....text.captions import CAPTION, PAGE_LABEL, is_annotation, key_of, numbering_of
from ..geometry import height, middle, overlap, shared_height
from ..paragraphs import Paragraph
from ..reading import Item, PageTable, Reading

# Shares of the page's height. Text that repeats within the first of an end is furniture; small
# text within the second is furniture even if it is there only once.
_MARGIN = 0.15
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

_BARE_NUMBER = re.compile(
    r"[-–—~～(\[ ]*(?:(?:[A-Z]{1,3}|\d{1,2}) ?[-–/] ?)?(?:\d{1,4}|[ivxl]{1,6})[-–—~～)\] ]*"
    r"|\d{1,4} ?\| ?P ?a ?g ?e|P ?a ?g ?e ?\| ?\d{1,4}"  # as Word offers them
)
_NUMBER_AT_AN_END = re.compile(r"^\d{1,3}\b|\b\d{1,3}$")


def without_furniture(readings: Mapping[int, Reading], body_size: float) -> dict[int, list[Item]]:
    margins = {number: _in_margins(reading) for number, reading in readings.items()}
    letterheads = {number: _letterhead(reading) for number, reading in readings.items()}
    pages = {}
    for number, reading in readings.items():
        near = {step: margins.get(number + step, {}) for step in _NEIGHBOURS}
        furniture = {
            id(paragraph)
            for key, paragraph in margins[number].items()
            if _is_furniture(paragraph, key, near, reading, body_size)
        }
        this, last = letterheads[number], letterheads.get(number - 1)
        if this and last and this[1] == last[1]:
            furniture.add(id(this[0]))
        pages[number] = [
            item
            for item in reading.items
            if id(item) not in furniture
            and not (isinstance(item, Paragraph) and _is_page_number(item, reading))
        ]
    return pages


def _depth(paragraph: Paragraph, reading: Reading) -> float:
    """How far it reaches into the page from the nearer end, as a share of the page's height."""
    page = reading.box
    return min(paragraph.bottom - page.top, page.bottom - paragraph.top) / height(page)


def _is_page_number(paragraph: Paragraph, reading: Reading) -> bool:
    bare = _depth(paragraph, reading) < _MARGIN and _BARE_NUMBER.fullmatch(paragraph.text)
    return bool(bare or PAGE_LABEL.fullmatch(paragraph.text))


def _in_margins(reading: Reading) -> dict[str, Paragraph]:
    """By their text without what may be a page number."""
    return {
        _words(item.text if item.bold else _NUMBER_AT_AN_END.sub("", item.text)): item
        for item in reading.items
        if isinstance(item, Paragraph) and _depth(item, reading) < _MARGIN
    }


def _words(text: str) -> str:
    return key_of(PAGE_LABEL.sub("", text))


def _letterhead(reading: Reading) -> tuple[PageTable, str] | None:
    """A small table in the top margin, above another table, with its words."""
    tables = [item for item in reading.items if isinstance(item, PageTable) and not item.is_short]
    if len(tables) < 2 or tables[0].bottom - reading.box.top > _MARGIN * height(reading.box):
        return None
    return tables[0], _words(" ".join(text for row in tables[0].grid.rows for text in row.texts))


def _is_furniture(
    paragraph: Paragraph,
    key: str,
    near: Mapping[int, Mapping[str, Paragraph]],
    reading: Reading,
    body_size: float,
) -> bool:
    if paragraph.mark or is_annotation(paragraph.text):
        return False
    repeats = [
        step
        for step, page in near.items()
        if key in page and shared_height(page[key], paragraph) > 0
    ]
    is_plain = paragraph.size < _LARGER * body_size and not paragraph.bold
    is_outermost = is_plain and _depth(paragraph, reading) < _OUTER_MARGIN
    if paragraph.top > middle(reading.box):
        return bool(repeats) or is_outermost
    if numbering_of(paragraph.text):
        return False  # it names the section, and a section that is named again does not change
    gap = _gap_to_table(paragraph, reading)
    if gap is not None and gap <= _TITLE_GAP:
        return -1 in repeats and _words(near[-1][key].text) == _words(paragraph.text)
    if any(step < 0 for step in repeats):
        return True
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


def _gap_to_table(paragraph: Paragraph, reading: Reading) -> float | None:
    """In em, if it could be the title of the page's first table."""
    for item in reading.items[:_TOP_ITEMS]:
        if isinstance(item, PageTable):
            if not item.is_short:
                return (item.top - paragraph.bottom) / paragraph.size
        elif item is not paragraph and (item.lines > _TITLE_LINES or CAPTION.match(item.text)):
            break
    return None
