"""What a whole PDF tells about how its figures are written: its language, and its time."""

import re
from collections.abc import Collection, Iterator

from pypdfium2 import PdfDocument

from ...text.locales import locale_of
from ..layout.paragraphs import Paragraph
from ..layout.reading import Reading

# So many characters are read of each of so many pages, from across the document.
_CHARACTERS, _PAGES = 4000, 8
# The shorter side of letter and legal paper, and how far a page may be off it, in points.
_US_PAPER, _TRIM = 612, 4


def language_of(readings: Collection[Reading], declared: str) -> str:
    sample = list(readings)[:: len(readings) // _PAGES + 1]
    text = "\n".join("\n".join(_texts(reading))[:_CHARACTERS] for reading in sample)
    sides = (min(abs(box.right - box.left), abs(box.bottom - box.top)) for box, *_ in sample)
    is_on_us_paper = any(abs(side - _US_PAPER) < _TRIM for side in sides)
    return locale_of(text, declared, is_on_us_paper=is_on_us_paper)


def _texts(reading: Reading) -> Iterator[str]:
    for item in reading.items:
        if isinstance(item, Paragraph):
            yield item.text
        else:
            yield from (text for row in item.grid.rows for text in row.texts if text)


def years_of_making(document: PdfDocument) -> tuple[int, ...]:
    stated = re.match(r"(?:D:)?((?:19|20)\d\d)", document.get_metadata_value("CreationDate"))
    return (int(stated[1]),) if stated else ()
