import csv
import io
import json
import sqlite3
from contextlib import closing
from datetime import date

import pytest

import headrow
from headrow.export import ExportOptions
from headrow.export.clipboard import clipboard
from headrow.model import HeadrowError, Look, Marks, Note, PlacedNote
from tests.export.made import column, table, written

PRICES = table(column("Item", ["v1.5"]), column("Price", [1234.5], look=Look(2, grouped=True)))


@pytest.mark.parametrize(
    ("format", "options", "row"),
    [
        ("csv", {}, "v1.5,1234.5"),
        ("csv", {"delimiter": ";"}, "v1.5;1234,5"),
        ("csv", {"delimiter": ";", "decimal_comma": False}, "v1.5;1234.5"),
        ("csv", {"decimal_comma": True}, 'v1.5,"1234,5"'),
        ("tsv", {}, "v1.5\t1234.5"),
    ],
)
def test_delimiters_and_decimal_marks(format, options, row):
    assert written(format, PRICES, **options).decode().splitlines()[1] == row


def test_several_tables_follow_one_another_in_csv():
    data = written("csv", table(column("a", [1])), table(column("b", [2])))
    assert data.decode() == "\ufeffa\r\n1\r\n\r\nb\r\n2\r\n"


def test_the_clipboard_takes_the_decimal_comma_of_semicolon_users():
    assert clipboard(PRICES, ExportOptions(";")).text == "Item\tPrice\r\nv1.5\t1234,5\r\n"


def test_markdown_shows_the_table_with_its_title_unit_and_notes():
    made = table(
        column("都市", ["a|b", "Sum"], marks={0: Marks(struck=((0, 1),))}),
        column("n", [1500, 1500], look=Look(grouped=True)),
        rows={1: {"role": "total"}},
        title="Size #1",
        unit="in km²",
        notes=[PlacedNote(Note("1.", "Rounded"))],
    )
    assert written("markdown", made).decode().splitlines() == [
        "## Size \\#1",
        "",
        "in km²",
        "",
        "| 都市            |         n |",
        "| --------------- | --------: |",
        "| <del>a</del>\\|b |     1,500 |",
        "| **Sum**         | **1,500** |",
        "",
        "1\\. Rounded",
    ]


def query(sql, *tables):
    with closing(sqlite3.connect(":memory:")) as database:
        database.deserialize(written("sqlite", *tables))
        return database.execute(sql).fetchall()


def test_sqlite_columns_are_typed_unless_a_type_would_change_a_value():
    made = table(
        column("Code", ["007", "8"]),
        column("Count", [1, "n/a"]),
        column("Share", [1, 0.5]),
        column("Day", [date(2024, 1, 2), None]),
        column("Mixed", [1, "007"]),
        title="Sales by land",
    )
    types = query("SELECT type FROM pragma_table_info('sales_by_land')", made)
    assert types == [("TEXT",), ("INTEGER",), ("REAL",), ("DATE",), ("",)]


def test_sqlite_tables_have_plain_and_different_names():
    titles = ["About", "sqlite_master", "2024 (Q1)", "", 'a"; b', "A b"]
    tables = [table(column("n", [1]), title=title) for title in titles]
    assert [name for (name,) in query("SELECT name FROM sqlite_master", *tables)] == [
        *("about_2", "table_sqlite_master", "table_2024_q1", "table_4", "a_b", "a_b_2", "about")
    ]


def test_a_query_can_leave_totals_out():
    made = table(column("n", [1, 2, 3]), rows={2: {"role": "total"}})
    assert query("SELECT sum(n) FROM table_1 WHERE row_role = 'data'", made) == [(3,)]


def test_a_table_too_wide_for_sqlite_is_refused():
    with pytest.raises(HeadrowError, match="at most 2,000 columns"):
        written("sqlite", table(*(column(str(n), [n]) for n in range(2_001))))


def test_a_note_says_which_value_carried_its_mark():
    page = """<table><tr><th>Crop<th>Tons<tr><td>Rye<td>5<tr><td>Oats<td>7<sup>†</sup>
        <tfoot><tr><td colspan=2>† Estimated</table>"""
    tables = headrow.read(page)
    assert tables.export("markdown").decode().endswith("† Estimated (at “Tons” in row 2)\n")
    [described] = json.loads(tables.export("json"))["tables"]
    assert described["notes"] == [{"mark": "†", "text": "Estimated", "row": 1, "column": 1}]


@pytest.mark.parametrize("delimiter", ",;\t")
@pytest.mark.parametrize("read_with", ",;\t")
def test_no_separator_makes_a_formula_of_text(delimiter, read_with):
    texts = ["x;=1+1", "y,=2+2", "z\t@A1", 'q;"=3', "a\n=4", "b, +A1", "c;-1+1", "d;;=5,=6"]
    made = table(column("Item", ["Rope"] * len(texts)), column("Remark;=7,=8", texts))
    text = written("csv", made, delimiter=delimiter).decode("utf-8-sig")
    rows = csv.reader(io.StringIO(text, newline=""), delimiter=read_with)
    assert [
        cell for row in rows for cell in row if cell.strip(' "').startswith(tuple("=+-@"))
    ] == []


def test_a_signed_number_within_a_text_gets_no_apostrophe():
    made = table(column("Change", ["3; -4.5%", "12\n+3", "a, @b"]))
    assert "'" not in written("csv", made).decode()


def test_the_clipboards_html_holds_no_control_character_and_rounds_no_number():
    html = clipboard(table(column("a", ["x\0y\ud800\rz"]), column("b", [12345678901234567]))).html
    assert ">xy<br " in html
    assert "x:num" not in html
    assert ">12345678901234567<" in html
