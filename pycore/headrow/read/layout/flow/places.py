"""Each table's place in the document, and whether it follows straight on from the one before."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence, Set
from typing import NamedTuple

from ....model import Box
from ....text.captions import (
    CONTINUED,
    NOTE,
    PAGE_LABEL,
    is_annotation,
    reprint_key,
    starts_like_note,
    words_of,
)
from ..geometry import centre, height, middle, shared_height, shared_width
from ..paragraphs import Paragraph
from ..reading import Item, PageTable
from .cutting import box_of
from .outline import Heading, Headings, entered, is_open
from .subheadings import are_subheadings, stands_close
from .surroundings import caption_below, is_caption, is_note, label_of

# A page's margin, with its running header or footer, takes at most this share of its height.
_MARGIN = 0.2
# Within this share of its top stands nothing but a running header.
_EDGE = 0.05
# A running header's type is less than this many times as large as a table's.
_LARGER = 1.15
# So many paragraphs above a table may be its caption and what goes with that.
_NEAR = 3
# A header's names are in so many rows at a table's top.
_HEADER_ROWS = 2

_FOOTNOTE = re.compile(r"(?:\d{1,2}|[a-z]) [A-Z]")
_ACCOUNT = re.compile(
    r"(?<![\d.,])(?!\d{4}-\d\d-\d\d\b|(?:19|20)\d\d-(?:19|20)\d\d\b)\d(?:-?\d){6,}"
)


class Place(NamedTuple):
    """A table with the paragraphs between it and its neighbours."""

    table: PageTable
    page: int
    headings: Sequence[Heading]
    earlier: Sequence[Paragraph]  # since the last table, on pages before this one
    before: Sequence[Paragraph]
    after: Sequence[Paragraph]
    caption_below: str


def places_of(
    pages: Mapping[int, Sequence[Item]], headings: Mapping[int, Headings]
) -> Iterator[Place]:
    path: tuple[Heading, ...] = ()
    earlier: list[Paragraph] = []
    turns = None  # of the last table
    for number, items in pages.items():
        before: list[Paragraph] = []
        # A turned table's text is not among the page's paragraphs, so these do not interrupt it.
        tables: list[PageTable] = [t for t in items if isinstance(t, PageTable)]
        going_on = next((t for t in tables if t.turns == turns and _is_on_its_side(t, items)), None)
        if going_on:
            yield Place(going_on, number, path, earlier, [], [], "")
            earlier = []
        ending = _ending(items, tables)
        taken = -1  # the place of a caption that belongs to the table above it
        for at, item in enumerate(items):
            if item is going_on:
                continue
            if isinstance(item, PageTable):
                after = list(_paragraphs_after(items, at, headings[number]))
                caption = caption_below(item, before, items[at + 1 : at + 3])
                taken = at + bool(caption)
                yield Place(item, number, path, earlier, before, after[bool(caption) :], caption)
                earlier, before, turns = [], [], item.turns
            elif at != taken and not (ending and _is_side_bar(item, ending)):
                before.append(item)
                if at in headings[number]:
                    path = entered(path, headings[number][at])
        earlier += before


def _ending(items: Sequence[Item], tables: Sequence[PageTable]) -> PageTable | None:
    """The page's last table, if nothing reaches further down."""
    return tables[-1] if tables and tables[-1].bottom >= max(one.bottom for one in items) else None


def _is_side_bar(paragraph: Paragraph, table: PageTable) -> bool:
    """It is read after the table, yet does not part that from the next page's."""
    return table.right <= paragraph.left and table.top - paragraph.size < paragraph.top


def _is_on_its_side(table: PageTable, items: Sequence[Item]) -> bool:
    """Turned about the origin, it lies in another quadrant than the page's upright text."""
    paragraphs = [item for item in items if isinstance(item, Paragraph)]
    return bool(paragraphs) and not any(
        centre(p) * centre(table) > 0 < middle(p) * middle(table) for p in paragraphs
    )


def _paragraphs_after(items: Sequence[Item], table: int, headings: Headings) -> Iterator[Paragraph]:
    for at in range(table + 1, len(items)):
        item = items[at]
        if at in headings or not isinstance(item, Paragraph):
            return
        yield item


def direct_successions(places: Sequence[Place], pages: Mapping[int, Box]) -> Iterator[bool]:
    """For each table, whether nothing but a page or column break parts it from the last."""
    below = Counter(reprint_key(paragraph.text) for place in places for paragraph in place.after)
    usual = {key for key, count in below.items() if count > 1}  # such as a line for signatures
    familiar: set[str] = set()  # what stood above the table that may be going on
    for at, place in enumerate(places):
        follows = at > 0 and _follows(
            places[at - 1],
            place,
            familiar | _running_heads(places[at - 1 : at + 2], pages[place.page]),
            usual,
        )
        if not follows:
            familiar = set()
        familiar.update(
            key for p in place.before for key in (reprint_key(p.text), label_of(p.text)) if key
        )
        yield follows


def _running_heads(places: Sequence[Place], page: Box) -> set[str]:
    """The keys of the lines over the second of the tables that a first page often goes without.

    They are plain, stand at the paper's edge or over the next page's table too, and take the place
    of no like line.
    """
    previous, place, *rest = places
    again = {reprint_key(p.text) for one in rest if one.page > place.page for p in one.before}
    top = min([previous.table.top, *(line.top for line in previous.before)])
    plain = [line for line in place.before if not (line.bold or is_annotation(line.text))]
    return {
        key
        for line in plain
        if (key := reprint_key(line.text)) in again or PAGE_LABEL.search(line.text)
        if line.size <= place.table.size
        if not any(_is_like(line, other) for other in previous.before)
    } | {
        reprint_key(line.text)
        for line in plain
        if line.bottom - page.top < _EDGE * height(page) and line.size < _LARGER * place.table.size
        if line.bottom < top
    }


def _is_like(line: Paragraph, other: Paragraph) -> bool:
    is_short = other.lines <= line.lines
    return is_short and (round(line.size), line.bold) == (round(other.size), other.bold)


def _follows(previous: Place, place: Place, familiar: Set[str], usual: Set[str]) -> bool:
    next_column = place.page == previous.page and place.table.left >= previous.table.right
    if place.page != previous.page + 1 and not next_column:
        return False
    if any(CONTINUED.search(p.text) and label_of(p.text) in familiar for p in place.before):
        return True
    captions = [at for at, line in enumerate(place.before) if is_caption(line)]
    if captions and all(reprint_key(p.text) in familiar for p in place.before[captions[-1] :]):
        return True
    reprinted = {line.text for line in place.before if _is_reprinted(line, previous, place)}
    new_headings = {h.text for h in place.headings if h not in previous.headings} - reprinted
    if new_headings or previous.caption_below:
        return False
    is_open_ended = all(
        is_note(p, previous.table) or reprint_key(p.text) in usual or _reads_as_footnote(p)
        for p in place.earlier
    )
    before = (p for p in place.before if not (next_column and (p.mark or NOTE.match(p.text))))
    return is_open_ended and not any(
        _is_new(p.text, place, familiar) for p in before if p.text not in reprinted
    )


def _reads_as_footnote(line: Paragraph) -> bool:
    """Its mark is not always raised, nor its type smaller."""
    is_marked = starts_like_note(line.text) or _FOOTNOTE.match(line.text)
    return bool(is_marked) and not line.bold and line.text.endswith((".", "。"))


def _is_reprinted(line: Paragraph, previous: Place, place: Place) -> bool:
    """Whether the last page has it too, in a longer paragraph or in its table's header."""
    key = reprint_key(line.text)
    if any(
        other.lines > line.lines
        and shared_height(other, line) > 0
        and reprint_key(other.text).startswith(key)
        for other in previous.before
    ):
        return True
    table = previous.table
    names = (
        cell
        for row in range(min(table.grid.height - 1, _HEADER_ROWS))
        for cell in table.grid.cells_in(row)
        if cell.row == row and shared_width(box_of(cell, table), line) > 0
    )
    is_close = place.table.top - line.bottom < _HEADER_ROWS * line.size
    return is_close and not words_of(line.text) - words_of(*(cell.text for cell in names))


def is_at_page_break(previous: Place, place: Place, page: Box) -> bool:
    """Whether the paper ran out between the two, whatever else is printed there."""
    room = max(page.bottom - previous.table.bottom, place.table.top - page.top)
    return place.page == previous.page + 1 and room < _MARGIN * height(page)


def subheadings_of(previous: Place, place: Place, page: Box) -> Sequence[Paragraph] | None:
    """The lines between the two, unless more than a section's name stands there."""
    if place.page == previous.page:
        lines = list(place.before)
        is_near = stands_close(place.table, previous.table, lines)
    else:
        # At the foot of a page, only type tells a heading from a remark.
        lines = [p for p in place.earlier if p.bold]
        lines += (p for p in place.before if p.bottom - page.top > _EDGE * height(page))
        is_near = is_at_page_break(previous, place, page)
    is_plain = not previous.caption_below and place.table.turns == previous.table.turns
    return lines if is_near and is_plain and are_subheadings(lines, place.table) else None


def is_said_to_go_on(previous: Place, place: Place, page: Box) -> bool:
    if is_at_page_break(previous, place, page) and _names_same_account(previous, place):
        return True
    between = (*place.earlier, *place.before)
    return place.page == previous.page + 1 and any(
        CONTINUED.search(p.text) for p in between[:1] + between[-_NEAR:]
    )


def _names_same_account(previous: Place, place: Place) -> bool:
    """A statement has a letterhead on its first page, and only its number on the others."""
    above, again = (
        {number for p in one.before for number in _ACCOUNT.findall(p.text)}
        for one in (previous, place)
    )
    return place.headings == previous.headings and not above.isdisjoint(again)


def _is_new(text: str, place: Place, familiar: Set[str]) -> bool:
    key = reprint_key(text)
    says_continued = CONTINUED.search(text) and not label_of(text)
    return bool(key) and not (key in familiar or is_open(place.headings, text) or says_continued)
