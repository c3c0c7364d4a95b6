"""Has openpyxl make a workbook without cells, and puts the rows and texts into it."""

import io
import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain
from zipfile import ZIP_DEFLATED, ZipFile

from openpyxl import Workbook
from openpyxl.styles.stylesheet import write_stylesheet
from openpyxl.utils import get_column_letter
from openpyxl.worksheet.cell_range import CellRange, MultiCellRange
from openpyxl.worksheet.worksheet import Worksheet
from openpyxl.writer.excel import ExcelWriter
from openpyxl.xml.functions import tostring

from ...model import Table
from ..options import ExportOptions
from ..sheet import sheets_of
from .comments import comments_of
from .header import header_cells
from .pages import Page, pages_of
from .rows import RowWriter
from .sizes import Fit, fits_of
from .strings import Strings
from .styles import FONT, FONT_SIZE, Styles

# The fastest level takes a third of the usual one's time, for a file a fifth larger.
_COMPRESSION = 1
_SHEET_DATA = re.compile(rb"<sheetData\s*/>|<sheetData>.*</sheetData>", re.S)
_DIMENSION = re.compile(rb'(?<=<dimension ref=")[^"]*')
_PROPERTIES = "docProps/core.xml"
_STYLES = "xl/styles.xml"
_TIMES = re.compile(rb"<dcterms:(created|modified)\b.*?</dcterms:\1>")

# openpyxl writes no table of texts, so it does not announce one.
_STRINGS = "xl/sharedStrings.xml"
_STRINGS_ANNOUNCED = {
    "[Content_Types].xml": (
        f'<Override PartName="/{_STRINGS}" ContentType="application/'
        'vnd.openxmlformats-officedocument.spreadsheetml.sharedStrings+xml"/>'
    ),
    "xl/_rels/workbook.xml.rels": (
        '<Relationship Id="rIdStrings" Target="sharedStrings.xml" Type="http://'
        'schemas.openxmlformats.org/officeDocument/2006/relationships/sharedStrings"/>'
    ),
}


def write(tables: Sequence[Table], options: ExportOptions) -> bytes:
    file = io.BytesIO()
    pages = pages_of(sheets_of(tables, options, comments=True), options)
    with ZipFile(file, "w", ZIP_DEFLATED, compresslevel=_COMPRESSION) as archive:
        for name, chunks in _parts(pages):
            with archive.open(name, "w") as member:
                member.writelines(chunks)
    return file.getvalue()


def _parts(pages: Sequence[Page]) -> Iterator[tuple[str, Iterable[bytes]]]:
    """Rows are made as they are compressed, so the styles and texts that they use come last."""
    workbook = _empty_workbook()
    worksheets: list[Worksheet] = [workbook.create_sheet(page.sheet.name) for page in pages]
    fits = list(map(fits_of, pages))
    for worksheet, page, own_fits in zip(worksheets, pages, fits, strict=True):
        _lay_out(worksheet, page, own_fits)
    parts = _saved(workbook)
    for name, element in _STRINGS_ANNOUNCED.items():
        before, closing, after = parts[name].rpartition(b"</")
        parts[name] = before + element.encode() + closing + after
    # Without the time of writing, the same tables give the same bytes.
    parts[_PROPERTIES] = _TIMES.sub(b"", parts[_PROPERTIES])
    names = [worksheet.path.lstrip("/") for worksheet in worksheets]
    yield from ((name, [parts[name]]) for name in sorted(parts.keys() - {*names, _STYLES}))
    strings = Strings(FONT, FONT_SIZE)
    writer = RowWriter(Styles(worksheets[0]), strings)
    for name, page, own_fits in zip(names, pages, fits, strict=True):
        yield name, _filled(parts[name], page, writer.rows(page, own_fits))
    yield _STYLES, [tostring(write_stylesheet(workbook))]
    yield _STRINGS, map(str.encode, strings.xml())


def _empty_workbook() -> Workbook:
    workbook = Workbook()
    workbook.remove(workbook.worksheets[0])
    workbook.properties.creator = "Headrow"
    return workbook


def _lay_out(worksheet: Worksheet, page: Page, fits: Sequence[Fit]) -> None:
    """Sets all that is not a cell."""
    sheet, levels = page.sheet, page.header_rows
    for at, fit in enumerate(fits, 1):
        worksheet.column_dimensions[get_column_letter(at)].width = fit.width
    worksheet.freeze_panes = f"A{levels + 1}"
    if sheet.columns:
        worksheet.auto_filter.ref = f"A{levels}:{_last_cell(page)}"
    worksheet.merged_cells = MultiCellRange(
        {
            CellRange(None, cell.column + 1, cell.row + 1, cell.column_end + 1, cell.row_end + 1)
            for cell in header_cells(page.header, levels)
            if cell.rows * cell.columns > 1
        }
    )
    for (column, row), target in page.links.items():
        worksheet[page.address(column, row)].hyperlink = target
    for address, comment in comments_of(page):
        worksheet[address].comment = comment


def _filled(worksheet_xml: bytes, page: Page, rows: Iterable[str]) -> Iterable[bytes]:
    before, after = _SHEET_DATA.split(worksheet_xml)
    before = _DIMENSION.sub(f"A1:{_last_cell(page)}".encode(), before)
    return chain([before, b"<sheetData>"], map(str.encode, rows), [b"</sheetData>", after])


def _last_cell(page: Page) -> str:
    return page.address(max(len(page.header) - 1, 0), len(page.sheet.rows) - 1)


def _saved(workbook: Workbook) -> dict[str, bytes]:
    file = io.BytesIO()
    ExcelWriter(workbook, ZipFile(file, "w")).save()
    with ZipFile(file) as archive:
        return {name: archive.read(name) for name in archive.namelist()}
