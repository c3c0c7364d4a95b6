"""The tables of all pages as fragments, each with its place in the document."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import count, dropwhile, takewhile

from ....model import Box, Context, Fragment, Grid, Message, Row
from ....text.captions import is_aside
from ....text.years import years_of_dates
from ..geometry import width
from ..paragraphs import Paragraph
from ..reading import Item, PageTable, Reading
from .furniture import without_furniture
from .keys import key_at
from .outline import headings_in, title_and_sections
from .places import (
    Place,
    direct_successions,
    is_at_page_break,
    is_said_to_go_on,
    places_of,
    subheadings_of,
)
from .running_rows import without_running_rows
from .short_parts import with_short_parts_settled
from .subheadings import are_subheadings, row_of
from .surroundings import (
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
    "Compare it with the page, or have it read from its pixels.",
)

# Row ids count from a multiple of this on each page, so they hold whichever pages are chosen.
_IDS_PER_PAGE = 1_000_000
# A title and its subtitle.
_TITLE_LINES = 2


def fragments_of(readings: Mapping[int, Reading], document: Context) -> list[Fragment]:
    readings = without_running_rows(readings)
    body_size = _body_size(readings)
    pages = with_short_parts_settled(without_furniture(readings, body_size), readings)
    title, headings = title_and_sections(
        {
            number: {} if readings[number].is_contents else headings_in(items, body_size)
            for number, items in pages.items()
        }
    )
    prose = (p.text for reading in readings.values() for p in _paragraphs(reading.items))
    years = sorted({year for text in prose for year in years_of_dates(text)})
    document = document._replace(document_title=title, years=tuple(years))
    mentions = mentions_in(
        paragraph for items in pages.values() for paragraph in _paragraphs(items)
    )
    footnotes = {n: [p for p in _paragraphs(items) if p.mark] for n, items in pages.items()}
    ids = {number: count(number * _IDS_PER_PAGE) for number in pages}

    places = list(places_of(pages, headings))
    fragments = []
    for at, follows in enumerate(
        direct_successions(places, {n: r.box for n, r in readings.items()})
    ):
        place = places[at]
        context = _context(place, document, places[at - 1] if at else None, pages[place.page])
        context = context._replace(
            references=tuple(mentions.get(label_of(context.caption), ())),
            footnotes=footnotes_of(place.table, footnotes[place.page]),
        )
        fragment = _fragment(place, context, ids[place.page], width(readings[place.page].box))
        if at:
            previous, box = places[at - 1], readings[place.page].box
            fragment = fragment._replace(
                follows_directly=follows,
                at_page_break=is_at_page_break(previous, place, box),
                said_to_go_on=is_said_to_go_on(previous, place, box),
                subheadings=_subheadings(previous, place, box, ids[place.page]),
            )
        fragments.append(fragment)
    return fragments


def _fragment(place: Place, context: Context, ids: Iterator[int], page_width: float) -> Fragment:
    table = place.table
    rows = [row._replace(id=next(ids), page=place.page) for row in table.grid.rows]
    return Fragment(
        Grid(rows, table.grid.spans, context),
        key=key_at(place.page, table.shown),
        page=place.page,
        box=table.shown,
        turns=table.turns % 4,
        column_edges=table.column_edges,
        column_texts=table.column_texts,
        open_below=table.open_below,
        row_edges=table.row_edges,
        alignments=table.alignments,
        page_width=page_width,
        reasons=table.reasons,
        soundness=table.soundness,
    )


def _subheadings(
    previous: Place, place: Place, page: Box, ids: Iterator[int]
) -> tuple[Row, ...] | None:
    if (lines := subheadings_of(previous, place, page)) is None:
        return None
    pages = (place.page if line in place.before else previous.page for line in lines)
    return tuple(
        row_of(line, next(ids), place.table, page) for line, page in zip(lines, pages, strict=True)
    )


def _paragraphs(items: Sequence[Item]) -> Iterator[Paragraph]:
    return (item for item in items if isinstance(item, Paragraph))


def _body_size(readings: Mapping[int, Reading]) -> float:
    """The size of most of the text."""
    lengths = Counter[float]()
    for item in (item for reading in readings.values() for item in reading.items):
        rows = [(item.text,)] if isinstance(item, Paragraph) else [r.texts for r in item.grid.rows]
        lengths[round(item.size, 1)] += sum(len(text) for row in rows for text in row)
    return max(lengths, key=lengths.__getitem__, default=0.0)


def _is_name(paragraph: Paragraph, table: PageTable) -> bool:
    return paragraph.bold and not is_note(paragraph, table) and are_subheadings([paragraph], table)


def _title_left_behind(earlier: Sequence[Paragraph], table: PageTable) -> Sequence[Paragraph]:
    """At the foot of the page before, perhaps over an aside such as its unit."""
    has_aside = bool(earlier) and is_aside(earlier[-1].text)
    lines = reversed(earlier[-_TITLE_LINES - has_aside : len(earlier) - has_aside])
    title = list(takewhile(lambda line: is_caption(line) or _is_name(line, table), lines))
    if title:
        return earlier[-len(title) - has_aside :]
    return [line for line in earlier[-1:] if is_caption(line) or _is_name(line, table)]


def _context(
    place: Place, document: Context, previous: Place | None, page: Sequence[Item]
) -> Context:
    table = place.table
    context = document._replace(headings=tuple(heading.text for heading in place.headings))
    context = context._replace(warnings=(*context.warnings, *table.grid.context.warnings))
    if not table.legible:
        warning = _ILLEGIBLE.about(place.page).at(place.page, table.shown)
        context = context._replace(warnings=(*context.warnings, warning))
    before = place.before or _title_left_behind(place.earlier, table)
    # The last table's notes are its own.
    if previous and previous.page == place.page:
        before = list(dropwhile(lambda p: is_note(p, previous.table), before))
    context = with_text_before(context, table, before, page)
    context = context._replace(caption=place.caption_below or context.caption)
    return with_text_after(context, table, place.after)
