"""The section and subsection at each place of a document, from its headings' looks and numbers."""

import re
from collections.abc import Mapping, Sequence
from itertools import groupby
from typing import NamedTuple

from ....text.captions import is_annotation, is_aside, key_of, numbering_of
from ....text.joining import word_count
from ..paragraphs import Paragraph
from ..reading import Item

# Text this much larger than the body's stands out.
_LARGER = 1.12
# A heading is short. A numbered one in the body's own type must be shorter still, to tell it from
# an item of a list.
_HEADING_LINES = 3
_HEADING_WORDS = 25
_PLAIN_HEADING_WORDS = 14
# So many like headings with nothing between them only list the sections, as a summary does.
_LISTED = 3
# A section of a financial report, and no footnote: "Note 2. Income Taxes".
_NOTE_TO_ACCOUNTS = re.compile(r"note \d+\b.*\w", re.IGNORECASE)
# Often in bold, yet no name of a section: a date, a label with its figure, an address, a link.
_NAMES_NOTHING = re.compile(
    r"\d\d?[- ][^\W\d]{3}[- ]\d{2,4}|(?:date|fecha|datum|tel|fax|isbn) ?[:：].*\d"
    r"|\d+ [\w ]+ (?:st|street|ave|avenue|road|rd|blvd)\.?(?:,.*)?|.*(?:www\.|https?:).*",
    re.IGNORECASE,
)


class Heading(NamedTuple):
    text: str
    size: float
    bold: bool
    numbering: int  # its rank, from 1 for the outermost kind; 0 without a number

    @property
    def look(self) -> tuple[int, bool, int]:
        # Like numbers make a level, whatever the type.
        return (0, False, self.numbering) if self.numbering else (round(self.size), self.bold, 0)


Headings = Mapping[int, Heading]  # by their place among a page's items


def headings_in(items: Sequence[Item], body_size: float) -> Headings:
    found = [_heading(item, body_size) if isinstance(item, Paragraph) else None for item in items]
    headings: dict[int, Heading] = {}
    for _, group in groupby(enumerate(found), lambda pair: pair[1] and pair[1].look):
        alike = {at: heading for at, heading in group if heading}
        headings |= alike if len(alike) < _LISTED else {}
    return headings


def title_and_sections(pages: Mapping[int, Headings]) -> tuple[str, Mapping[int, Headings]]:
    """The first page's largest heading is the title, and no section, if no other is as large."""
    title = max(pages.get(1, {}).values(), key=lambda heading: heading.size, default=None)
    if not title or title.numbering:
        return "", pages
    key = key_of(title.text)
    rest = {
        number: {at: heading for at, heading in page.items() if key_of(heading.text) != key}
        for number, page in pages.items()
    }
    sizes = (heading.size for page in rest.values() for heading in page.values())
    return (title.text, rest) if round(max(sizes, default=0)) < round(title.size) else ("", pages)


def entered(path: Sequence[Heading], heading: Heading) -> tuple[Heading, ...]:
    """The open headings after one more. One that is only printed again changes nothing."""
    if is_open(path, heading.text):
        return tuple(path)
    level = next((at for at, above in enumerate(path) if not _is_over(above, heading)), len(path))
    return (*path[:level], heading)


def is_open(path: Sequence[Heading], text: str) -> bool:
    return key_of(text) in {key_of(heading.text) for heading in path}


def _heading(paragraph: Paragraph, body_size: float) -> Heading | None:
    text = paragraph.text
    names_a_note = paragraph.bold and _NOTE_TO_ACCOUNTS.fullmatch(text)
    if paragraph.mark or is_aside(text) or (is_annotation(text) and not names_a_note):
        return None
    if (
        paragraph.lines > _HEADING_LINES
        or text[-1] in "。，,;；"
        or sum(map(str.isalpha, text)) < 2
    ):
        return None
    if _NAMES_NOTHING.fullmatch(text):
        return None
    numbering = numbering_of(text)
    is_small = paragraph.size <= body_size / _LARGER
    if paragraph.size >= _LARGER * body_size or (paragraph.bold and not is_small):
        fits = word_count(text) <= _HEADING_WORDS
    else:
        plain = numbering and paragraph.lines == 1 and not is_small
        fits = bool(plain) and word_count(text) <= _PLAIN_HEADING_WORDS and text[-1] != "."
    return Heading(text, paragraph.size, paragraph.bold, numbering) if fits else None


def _is_over(above: Heading, heading: Heading) -> bool:
    if above.look == heading.look:
        return False
    if round(above.size) != round(heading.size):
        return above.size > heading.size
    if above.numbering and heading.numbering:
        return above.numbering < heading.numbering
    return above.bold >= heading.bold
