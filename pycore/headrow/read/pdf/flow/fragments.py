"""The tables of all pages as fragments, each with its place in the document."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence, Set
from itertools import dropwhile
from typing import NamedTuple

from ....model import Context, Fragment, Grid, Message
from ..paragraphs import Paragraph
from ..reading import Item, PageTable, Reading
from ..wording import CONTINUED, key_of
from .furniture import without_furniture
from .outline import Heading, entered, headings_in, is_open
from .scraps import with_scraps_settled
from .surroundings import (
    caption_below,
    footnotes_of,
    is_caption,
    is_note,
    label_of,
    mentions_in,
    with_text_after,
    with_text_before,
)

_ILLEGIBLE = Message(
    "pdfIllegible",
    "A font on page {0} does not say which characters it shows, so some text may be wrong. "
    "Compare it with the page, or run the PDF through text recognition (OCR).",
)

# Row ids count from a multiple of this on each page, so they hold whichever pages are chosen.
_IDS_PER_PAGE = 1_000_000


class _Place(NamedTuple):
    """A table with the paragraphs between it and its neighbours."""

    table: PageTable
    page: int
    headings: Sequence[Heading]
    earlier: Sequence[Paragraph]  # since the last table, on pages before this one
    before: Sequence[Paragraph]
    after: Sequence[Paragraph]
    caption_below: str


def fragments_of(readings: Mapping[int, Reading], document: Context) -> list[Fragment]:
    body_size = _body_size(readings)
    pages = with_scraps_settled(without_furniture(readings, body_size))
    headings = {
        number: {} if readings[number].is_contents else headings_in(items, body_size)
        for number, items in pages.items()
    }
    document = document._replace(document_title=_take_title(headings))
    paragraphs = {
        n: [item for item in items if isinstance(item, Paragraph)] for n, items in pages.items()
    }
    marked = {number: [p for p in page if p.mark] for number, page in paragraphs.items()}
    mentions = mentions_in(paragraph for page in paragraphs.values() for paragraph in page)

    fragments: list[Fragment] = []
    next_ids = {number: number * _IDS_PER_PAGE for number in pages}
    previous: _Place | None = None
    familiar: set[str] = set()  # what stood above the table that may be going on
    places = list(_places(pages, headings))
    below = Counter(key_of(paragraph.text) for place in places for paragraph in place.after)
    usual = {key for key, count in below.items() if count > 1}  # such as a line for signatures
    for place in places:
        table, number = place.table, place.page
        context = _context(place, document, previous)
        context = context._replace(
            references=tuple(mentions.get(label_of(context.caption), ())),
            footnotes=footnotes_of(table, marked[number]),
        )
        follows = previous is not None and _follows(previous, place, familiar, usual)
        familiar = (familiar if follows else set()) | {
            key for p in place.before for key in (key_of(p.text), label_of(p.text)) if key
        }
        rows = [
            row._replace(id=next_ids[number] + at, page=number)
            for at, row in enumerate(table.grid.rows)
        ]
        next_ids[number] += len(rows)
        fragments.append(
            Fragment(
                Grid(rows, table.grid.spans, context),
                key=f"{number}:" + ",".join(str(round(side)) for side in table.shown),
                page=number,
                box=table.shown,
                column_edges=table.column_edges,
                column_texts=table.column_texts,
                open_below=table.open_below,
                follows_directly=follows,
            )
        )
        previous = place
    return fragments


def _body_size(readings: Mapping[int, Reading]) -> float:
    """The size of most of the text."""
    lengths = Counter[float]()
    for reading in readings.values():
        for item in reading.items:
            texts = (
                [item.text]
                if isinstance(item, Paragraph)
                else [t for row in item.grid.rows for t in row.texts]
            )
            lengths[round(item.size, 1)] += sum(map(len, texts))
    return max(lengths, key=lengths.__getitem__, default=0.0)


def _take_title(headings: Mapping[int, dict[int, Heading]]) -> str:
    """The first heading is the document's title, and no section, if no other is as large."""
    if not headings.get(1):
        return ""
    first = max(headings[1].values(), key=lambda heading: heading.size)
    others = (
        h
        for page in headings.values()
        for h in page.values()
        if key_of(h.text) != key_of(first.text)
    )
    if first.numbering or any(round(other.size) >= round(first.size) for other in others):
        return ""
    for page in headings.values():
        for at in [
            at for at, heading in page.items() if key_of(heading.text) == key_of(first.text)
        ]:
            del page[at]
    return first.text


def _places(
    pages: Mapping[int, Sequence[Item]], headings: Mapping[int, Mapping[int, Heading]]
) -> Iterator[_Place]:
    path: tuple[Heading, ...] = ()
    earlier: list[Paragraph] = []
    for number, items in pages.items():
        before: list[Paragraph] = []
        taken = -1  # the place of a caption that belongs to the table above it
        for at, item in enumerate(items):
            if isinstance(item, PageTable):
                after = list(_paragraphs_after(items, at, headings[number]))
                caption = caption_below(item, before, items[at + 1 : at + 3])
                taken = at + bool(caption)
                yield _Place(item, number, path, earlier, before, after[bool(caption) :], caption)
                earlier, before = [], []
            elif at != taken:
                before.append(item)
                if at in headings[number]:
                    path = entered(path, headings[number][at])
        earlier += before


def _paragraphs_after(
    items: Sequence[Item], table: int, headings: Mapping[int, Heading]
) -> Iterator[Paragraph]:
    for at in range(table + 1, len(items)):
        item = items[at]
        if at in headings or not isinstance(item, Paragraph):
            return
        yield item


def _context(place: _Place, document: Context, previous: _Place | None) -> Context:
    table = place.table
    context = document._replace(headings=tuple(heading.text for heading in place.headings))
    if not table.legible:
        context = context._replace(warnings=(*context.warnings, _ILLEGIBLE.about(place.page)))
    # A caption may be left at the foot of the page before. The last table's notes are its own.
    before = place.before or [p for p in place.earlier[-1:] if is_caption(p)]
    if previous and previous.page == place.page:
        before = list(dropwhile(lambda p: is_note(p, previous.table), before))
    context = with_text_before(context, table, before)
    context = context._replace(caption=place.caption_below or context.caption)
    return with_text_after(context, table, place.after)


def _follows(previous: _Place, place: _Place, familiar: Set[str], usual: Set[str]) -> bool:
    """Whether nothing but a page or column break parts two tables."""
    next_column = place.page == previous.page and place.table.left >= previous.table.right
    if place.page != previous.page + 1 and not next_column:
        return False
    if any(CONTINUED.search(p.text) and label_of(p.text) in familiar for p in place.before):
        return True
    if place.headings != previous.headings or previous.caption_below:
        return False
    return all(
        is_note(p, previous.table) or key_of(p.text) in usual for p in place.earlier
    ) and all(
        key_of(p.text) in familiar
        or not key_of(p.text)
        or is_open(place.headings, p.text)
        or (CONTINUED.search(p.text) and not label_of(p.text))
        for p in place.before
    )
