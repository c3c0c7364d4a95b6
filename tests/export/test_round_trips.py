"""Every format is read back by a reader that is not ours, with hostile text in every place."""

import csv
import io
import json
import re
import sqlite3
from contextlib import closing
from datetime import date, datetime
from xml.etree import ElementTree
from zipfile import ZipFile

import html5lib
import openpyxl
import pytest
from hypothesis import given
from hypothesis import strategies as st
from markdown_it import MarkdownIt
from openpyxl.utils.escape import unescape

from headrow.export import ExportOptions
from headrow.export.clipboard import clipboard
from headrow.export.sheet import sheet_of
from tests.export.made import column, grid_of, table, tables, written

NOT_IN_XML = re.compile("[\0-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")


def is_number(value):
    return isinstance(value, int | float)


def pairs(wanted_rows, found_rows):
    return [
        pair
        for wanted, found in zip(wanted_rows, found_rows, strict=True)
        for pair in zip(wanted, found, strict=True)
    ]


@given(tables())
def test_xlsx(made):
    data = written("xlsx", made)
    worksheet = openpyxl.load_workbook(io.BytesIO(data)).worksheets[0]
    # openpyxl decodes "_x005F_" wrongly, so the texts come from the file itself.
    strings = ElementTree.fromstring(ZipFile(io.BytesIO(data)).read("xl/sharedStrings.xml"))
    stored = {unescape("".join(item.itertext())) for item in strings}
    rows = worksheet.iter_rows(1, len(made.rows) + 1, 1, len(made.columns))
    for wanted, cell in pairs(grid_of(made), rows):
        if isinstance(wanted, str):
            text = NOT_IN_XML.sub("", wanted)
            assert (cell.data_type, cell.value) == ("s", text)
            assert text in stored
        elif isinstance(wanted, date):
            early = wanted < date(1900, 3, 1)
            assert cell.value == (str(wanted) if early else datetime.fromisoformat(str(wanted)))
        else:
            assert cell.value == wanted


@given(tables())
def test_every_part_of_a_workbook_is_well_formed(made):
    archive = ZipFile(io.BytesIO(written("xlsx", made)))
    roots = [ElementTree.fromstring(archive.read(name)) for name in archive.namelist()]
    assert not [element for root in roots for element in root.iterfind(".//{*}f")]


def unguarded(text):
    return re.sub(r"^'+|'+(?=[-=+@＝＋－＠])", "", text)


def check_delimited(made, text, delimiter, mark):
    rows = csv.reader(io.StringIO(text, newline=""), delimiter=delimiter, strict=True)
    for wanted, found in pairs(grid_of(made), rows):
        if is_number(wanted):
            assert re.fullmatch(rf"-?\d+(\{mark}\d+)?", found)
            assert float(found.replace(mark, ".")) == wanted
        elif isinstance(wanted, str):
            assert unguarded(found) == unguarded(wanted)
            assert found[0] not in "\t\r\n"
            assert not found.lstrip().startswith(tuple("=+-@＝＋－＠"))
        else:
            assert found == str(wanted or "")


@given(tables(), st.sampled_from([(",", "."), (";", ","), ("\t", ".")]))
def test_csv(made, dialect):
    delimiter, mark = dialect
    data = written("csv", made, delimiter=delimiter)
    check_delimited(made, data.decode("utf-8-sig"), delimiter, mark)


@given(tables())
def test_clipboard(made):
    text, html = clipboard(made)
    check_delimited(made, text, "\t", ".")
    page = html5lib.parse(html, namespaceHTMLElements=False)
    tags = {element.tag for element in page.find(".//table").iter()}
    assert tags <= {"table", "tbody", "tr", "th", "td", "br"}
    for wanted, cell in pairs(grid_of(made), page.iter("tr")):
        if is_number(wanted):
            assert float(cell.get("sdval")) == wanted
        elif isinstance(wanted, str):
            assert cell.get("sdnum").endswith(";@")
            kept = wanted.replace("\0", "")
            assert json.loads(cell.get("data-sheets-value"))["2"] in (kept, f"'{kept}")


@given(tables())
def test_json(made):
    (found,) = json.loads(written("json", made))["tables"]
    rows = [[each["name"] for each in found["columns"]], *(row["values"] for row in found["rows"])]
    for wanted, value in pairs(grid_of(made), rows):
        assert value == (str(wanted) if isinstance(wanted, date) else wanted)
    assert (found["title"], found["source"]) == (made.title, made.context.source)


@given(tables())
def test_sqlite(made):
    with closing(sqlite3.connect(":memory:")) as database:
        database.deserialize(written("sqlite", made))
        name, about = (row[0] for row in database.execute("SELECT name FROM sqlite_master"))
        rows = database.execute(f'SELECT * FROM "{name}"').fetchall()
    assert about == "about"
    for wanted, value in pairs(grid_of(made)[1:], rows):
        assert value == (str(wanted) if isinstance(wanted, date) else wanted)


@given(tables())
def test_markdown(made):
    renderer = MarkdownIt("commonmark").enable(["table", "strikethrough"])
    page = html5lib.parse(
        renderer.render(written("markdown", made).decode()), namespaceHTMLElements=False
    )
    tags = {element.tag for element in page.find("body").iter()}
    assert tags <= {"body", "h2", "table", "thead", "tbody", "tr", "th", "td", "br"}
    sheet = sheet_of(made)
    for wanted, cell in pairs([grid_of(made)[0], *sheet.shown()], page.iter("tr")):
        assert visible("".join(cell.itertext())) == visible(wanted)


def visible(text):
    return re.sub(r"[\s\0-\x1f\x7f-\x9f]", "", text)


@given(tables())
def test_long_form_has_each_value_once(made):
    sheet = sheet_of(made, ExportOptions(long=True))
    (values,) = [each.values for each in sheet.columns if each.purpose == "value"]
    assert values == [value for row in grid_of(made)[1:] for value in row if value is not None]
    assert len({each.name.casefold() for each in sheet.columns}) == len(sheet.columns)


@pytest.mark.parametrize("format", ["xlsx", "csv", "markdown", "sqlite", "json"])
def test_half_a_character_does_not_stop_an_export(format):
    assert written(format, table(column("a\ud83d", ["b\udc00"]), title="c\ud800"))
