"""From a document's bytes to its tables: picks the reader and the way of joining.

Readers are imported on use, since each brings a large library that the others do not need.
"""

import re
from codecs import BOM_UTF8, BOM_UTF16_BE, BOM_UTF16_LE
from collections.abc import Callable, Iterable, Mapping, Sequence

from .model import Assembled, Fragment, Grid, HeadrowError, Message, PickedList, Table
from .read.picture.signatures import is_picture
from .understand import understand

_NO_DOCUMENT = Message(
    "notADocument",
    "This is not a web page, a PDF, a PNG, JPEG or WebP picture, or MediaWiki markup. "
    "Save it as one of those.",
)

# A PDF reader must find the signature within this many bytes of the start.
_SIGNATURE_WITHIN = 1024
_PDF_START = re.compile(rb"%PDF-\d\.\d[^\r\n]*\s+(?:%[^\r\n]*[\r\n]\s*){0,9}\d+ \d+ obj\s*<<")
# Enough of a document's figures to show how it writes them, taken from across its tables.
_SAMPLE_TEXTS = 300
_SAMPLE_ROWS_A_TABLE = 8
_HAS_SEPARATOR = re.compile(r"\d[.,/'’\s-]\d")
_LONGEST_FIGURE = 24


def has_pages(data: bytes, source: str) -> bool:
    """A picture is read as a PDF of one page."""
    return is_picture(data) or _is_pdf(data, source)


def _is_pdf(data: bytes, source: str) -> bool:
    start = data[:_SIGNATURE_WITHIN]
    before, signature, _ = start.partition(b"%PDF-")
    if b"<" in before:
        # Stray bytes or a server's warning, unless it is a page that writes about the format.
        return bool(_PDF_START.match(data, len(before))) and b"startxref" in data
    return bool(signature) or source.lower().endswith(".pdf")


def _is_binary(start: bytes) -> bool:
    """A workbook would otherwise pass for a page with no tables."""
    return b"\0" in start and not start.lstrip().startswith(
        (b"<", BOM_UTF8, BOM_UTF16_LE, BOM_UTF16_BE)
    )


def read_fragments(
    data: bytes | str,
    source: str,
    *,
    password: str | None = None,
    picked: PickedList | None = None,
    ocr: bool = False,
    progress: Callable[[int, int], object] | None = None,
) -> list[Fragment]:
    """The tables of an HTML page, a PDF, a picture or a `.wiki` file, as read."""
    if isinstance(data, bytes) and has_pages(data, source):
        from .read.pdf import read_pdf

        return read_pdf(data, source, password=password, ocr=ocr, progress=progress)
    if isinstance(data, bytes) and _is_binary(data[:_SIGNATURE_WITHIN]):
        raise HeadrowError(_NO_DOCUMENT)
    if source.lower().endswith(".wiki"):
        from .read.wiki import read_wiki

        return read_wiki(data, source)
    from .read.html import read_html

    return read_html(data, source, picked)


def assemble(fragments: Sequence[Fragment], joins: Mapping[str, bool] = {}) -> list[Assembled]:
    """One document's whole tables. Refused fragments, which have no rows, are left out.

    `joins` is the user's word, by a PDF fragment's key, on whether it continues the one before.
    """
    fragments = [fragment for fragment in fragments if not fragment.refusal]
    if any(fragment.page for fragment in fragments):
        from .assemble.pdf import assemble_pdf

        wholes = assemble_pdf(fragments, joins)
    else:
        from .assemble.web import assemble_web

        wholes = assemble_web(fragments)
    sample = _sample_of_figures(whole.grid for whole in wholes)
    placed = []
    for index, whole in enumerate(wholes):
        context = whole.grid.context._replace(table_index=index, page_sample=sample)
        placed.append(whole._replace(grid=whole.grid.with_context(context)))
    return placed


def tables_of(fragments: Sequence[Fragment], joins: Mapping[str, bool] = {}) -> list[Table]:
    return [understand(whole.grid) for whole in assemble(fragments, joins)]


def _sample_of_figures(grids: Iterable[Grid]) -> tuple[str, ...]:
    figures = [
        text
        for grid in grids
        for row in grid.rows[:: grid.height // _SAMPLE_ROWS_A_TABLE + 1]
        for text in row.texts
        if text and len(text) <= _LONGEST_FIGURE and _HAS_SEPARATOR.search(text)
    ]
    return tuple(figures[:: len(figures) // _SAMPLE_TEXTS + 1])
