"""Fits sheets into what a worksheet holds, so that nothing is cut off, and says what was done."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property

from openpyxl.utils import get_column_letter

from ...model import Message, Value
from ...naming import Names, cut
from ..about import Fact, facts_about
from ..flat import Sheet, SheetColumn, header_levels, text_sheet
from ..options import ExportOptions
from .formulas import Place, formulas_of
from .links import hyperlink_to

ROWS = 1_048_576
COLUMNS = 16_384
CELL_LENGTH = 32_767
LINKS = 65_530
_NAME_LENGTH = 31
# Each is a drawing, and thousands of them make a workbook slow to write and to open.
COMMENTS = 1_000

ABOUT = "About"
LONG_TEXT = "Long text"
_RESERVED_NAMES = ("History", ABOUT, LONG_TEXT)
# The last is how the file format spells a character by its code.
_NOT_IN_NAMES = re.compile(r"[\[\]:*?/\\]|_(?=x[0-9A-Fa-f]{1,4}_)")

_CONTINUED = Message("xlsxContinued", " … [the whole text is on the sheet “{0}”, from row {1}]")
_SPLIT = Message(
    "xlsxSplit", "The table is larger than a worksheet. This one has rows {0} of columns {1}."
)
_LINKS_LEFT = Message(
    "xlsxLinksLeft",
    "A worksheet holds {0} hyperlinks. The addresses of the others are in the link columns.",
)
_COMMENTS_LEFT = Message(
    "xlsxCommentsLeft", "Only the first {0} of the {1} cells to check have their comment."
)
_NO_FORMULAS = Message(
    "xlsxNoFormulas", "Totals are not formulas in long form, or in a table of several worksheets."
)
_TEXT_CARRIED = Message(
    "xlsxTextCarried", "Text too long for a cell is given whole, in parts, on the sheet “{0}”."
)


@dataclass(frozen=True)
class Page:
    """One worksheet. Its sheet's name is valid and unique."""

    sheet: Sheet
    header: Sequence[tuple[str, ...]]  # for each column, its levels from the top
    links: Mapping[Place, str] = field(default_factory=dict)
    formulas: Mapping[Place, str] = field(default_factory=dict)
    comments: Mapping[Place, Sequence[Message]] = field(default_factory=dict)
    is_split: bool = False
    warnings: tuple[Message, ...] = ()

    @cached_property
    def header_rows(self) -> int:
        return max(map(len, self.header), default=1)

    def address(self, column: int, row: int) -> str:
        """Of a cell of the body."""
        return f"{get_column_letter(column + 1)}{self.header_rows + row + 1}"


def pages_of(sheets: Sequence[Sheet], options: ExportOptions) -> list[Page]:
    """The data, then About, then Long text if any text needs it."""
    names = Names(_RESERVED_NAMES, _NAME_LENGTH)
    long_texts: list[Sequence[Value]] = []
    pages = [
        _carrying_long_text(_finished(page, options), long_texts)
        for number, sheet in enumerate(sheets, 1)
        for page in _split(sheet, _sheet_name(sheet, number), names)
    ]
    facts = [(page.sheet.name, *fact) for page in pages for fact in _facts(page)]
    about = _own_page(ABOUT, ("Sheet", "Item", "Detail"), facts)
    pages.append(_carrying_long_text(about, long_texts))
    if long_texts:
        pages.append(_own_page(LONG_TEXT, ("Sheet", "Cell", "Part", "Text"), long_texts))
    return pages


def _own_page(name: str, header: Sequence[str], rows: Sequence[Sequence[Value]]) -> Page:
    return Page(text_sheet(name, header, rows), [(title,) for title in header])


def _sheet_name(sheet: Sheet, number: int) -> str:
    return " ".join(_NOT_IN_NAMES.sub(" ", sheet.name).split()).strip("' ") or f"Table {number}"


def _split(sheet: Sheet, name: str, names: Names) -> Iterator[Page]:
    header = [(column.name,) for column in sheet.columns]
    whole = Page(sheet, header_levels(sheet.columns) if sheet.merged_header else header)
    height, width, room = len(sheet.rows), len(sheet.columns), ROWS - whole.header_rows
    if height <= room and width <= COLUMNS:
        yield replace(whole, sheet=replace(sheet, name=names.claim(name)))
        return
    for top in range(0, height or 1, room):
        for left in range(0, width, COLUMNS):
            rows, columns = range(height)[top : top + room], slice(left, left + COLUMNS)
            part = replace(
                sheet,
                name=names.claim(name),
                columns=[_part_of(column, rows) for column in sheet.columns[columns]],
                rows=sheet.rows[rows.start : rows.stop],
                indented=None if left else sheet.indented,
            )
            held = f"{top + 1}–{rows.stop}", f"{left + 1}–{left + len(part.columns)}"
            yield Page(part, whole.header[columns], is_split=True, warnings=(_SPLIT.about(*held),))


def _part_of(column: SheetColumn, rows: range) -> SheetColumn:
    return column._replace(
        values=column.values[rows.start : rows.stop],
        looks=column.looks[rows.start : rows.stop],
        marks={row - rows.start: marks for row, marks in column.marks.items() if row in rows},
    )


def _finished(page: Page, options: ExportOptions) -> Page:
    if options.links:
        page = _linked(page)
    if options.formulas and (options.long or page.is_split):
        page = replace(page, warnings=(*page.warnings, _NO_FORMULAS))
    elif options.formulas:
        page = replace(page, formulas=formulas_of(page.sheet, page.address))
    return _commented(page)


def _commented(page: Page) -> Page:
    found = sorted(
        (row, at, marks.comments)
        for at, column in enumerate(page.sheet.columns)
        for row, marks in column.marks.items()
        if marks.comments
    )
    comments = {(at, row): messages for row, at, messages in found[:COMMENTS]}
    left = _COMMENTS_LEFT.about(f"{COMMENTS:,}", f"{len(found):,}")
    return replace(
        page, comments=comments, warnings=page.warnings + (left,) * (len(found) > COMMENTS)
    )


def _linked(page: Page) -> Page:
    """A cell can lead to one address: its first."""
    links = [
        ((at, row), target)
        for at, column in enumerate(page.sheet.columns)
        for row, marks in column.marks.items()
        for _, url in marks.links[:1]
        if (target := hyperlink_to(url))
    ]
    warnings = (_LINKS_LEFT.about(f"{LINKS:,}"),) if len(links) > LINKS else ()
    return replace(page, links=dict(links[:LINKS]), warnings=page.warnings + warnings)


def _carrying_long_text(page: Page, long_texts: list[Sequence[Value]]) -> Page:
    """Adds each text that no cell can hold to `long_texts`, and leaves its start in its place."""

    def carried(text: str, address: str) -> str:
        if cut(text, CELL_LENGTH) == text:
            return text
        pointer = str(_CONTINUED.about(LONG_TEXT, len(long_texts) + 2))
        parts = enumerate(_parts(text), 1)
        long_texts.extend((page.sheet.name, address, number, part) for number, part in parts)
        return cut(text, CELL_LENGTH - len(pointer)) + pointer

    before = len(long_texts)
    header = [
        tuple(
            carried(text, page.address(at, level - page.header_rows))
            for level, text in enumerate(path)
        )
        for at, path in enumerate(page.header)
    ]
    columns = list(page.sheet.columns)
    surely_fits = CELL_LENGTH // 2  # even if each character takes two units
    for at, column in enumerate(columns):
        texts = [value for value in column.values if type(value) is str]
        if max(map(len, texts), default=0) > surely_fits:
            values = [
                carried(value, page.address(at, row)) if isinstance(value, str) else value
                for row, value in enumerate(column.values)
            ]
            columns[at] = column._replace(values=values)
    warnings = (_TEXT_CARRIED.about(LONG_TEXT),) if len(long_texts) > before else ()
    sheet = replace(page.sheet, columns=columns)
    return replace(page, sheet=sheet, header=header, warnings=page.warnings + warnings)


def _parts(text: str) -> Iterator[str]:
    start = 0
    while start < len(text):
        part = cut(text[start : start + CELL_LENGTH], CELL_LENGTH)
        yield part
        start += len(part)


def _facts(page: Page) -> Iterator[Fact]:
    yield from facts_about(page.sheet, page.address)
    yield from (("Warning", str(warning)) for warning in page.warnings)
