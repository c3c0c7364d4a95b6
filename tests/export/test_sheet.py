from datetime import date

import pytest

import headrow
from headrow.export import ExportOptions
from headrow.export.sheet import sheet_of, sheets_of
from headrow.export.spelling import plain_number, shown
from headrow.model import Link, Look, Marks
from headrow.records import load_schema
from tests.export.made import column, table


def laid_out(made, **options):
    sheet = sheet_of(made, ExportOptions(**options))
    return [tuple(each.name for each in sheet.columns), *sheet.shown()]


def test_each_level_of_section_gets_a_column_that_yields_to_the_tables_names():
    rows = {0: {"section": ("Europe", "North")}, 1: {"section": ("Asia",)}}
    assert laid_out(table(column("section", ["a", "b", "c"]), rows=rows)) == [
        ("Section (2)", "Section 2", "section"),
        ("Europe", "North", "a"),
        ("Asia", "", "b"),
        ("", "", "c"),
    ]


def test_a_slice_reads_no_other_row():
    unreadable = object()
    made = table(column("n", [unreadable, 1500, unreadable], look=Look(grouped=True)))
    assert sheet_of(made).shown(1, 2) == [("1,500",)]


def test_links_follow_their_column():
    links = Link("a", "https://example.org/a"), Link("b", "https://example.org/b")
    made = table(column("Site", ["a b", "c"], marks={0: Marks(links=links)}), column("n", [1, 2]))
    assert laid_out(made, links=True) == [
        ("Site", "Site link", "n"),
        ("a b", "https://example.org/a\nhttps://example.org/b", "1"),
        ("c", "", "2"),
    ]


def test_long_form_has_the_levels_of_both_headers_and_marks_totals():
    made = table(
        column("Land", ["DE", "BY", "All"]),
        column("Sales 2023", [5, 2, 5], path=("Sales", "2023")),
        column("Share", [0.5, None, None], look=Look(percent=True)),
        rows={
            0: {"section": ("EU",)},
            1: {"section": ("EU",), "parents": (1,)},
            2: {"role": "total"},
        },
        row_header_columns=1,
    )
    assert laid_out(made, long=True) == [
        ("Section", "Parent", "Land", "Column", "Column 2", "Value", "Aggregate"),
        ("EU", "", "DE", "Sales", "2023", "5", ""),
        ("EU", "", "DE", "Share", "", "50%", ""),
        ("EU", "DE", "BY", "Sales", "2023", "2", ""),
        ("", "", "All", "Sales", "2023", "5", "total"),
    ]


def test_long_form_numbers_rows_and_columns_that_look_alike():
    made = table(
        column("Name", ["a", "a"]),
        column("n", [1, None]),
        column("n (2)", [None, 2], path=("n",)),
        row_header_columns=1,
    )
    assert laid_out(made, long=True) == [
        ("Row", "Name", "Column", "Value"),
        ("1", "a", "n", "1"),
        ("2", "a", "n (2)", "2"),
    ]


def test_long_form_repeats_a_documents_fields_instead_of_melting_them():
    schema = load_schema(
        'version = 1\n[fields]\nyear = { pattern = "FY {year}" }\n'
        '[types.sales.columns]\nland = {}\nsold = { type = "number" }'
    )
    page = "<table><caption>FY 2030</caption><tr><th>Land<th>Sold<tr><td>DE<td>5<tr><td>FR<td>6"
    sheet = sheet_of(headrow.read(page)[0].model, ExportOptions(schema=schema, long=True))
    assert sheet.shown() == [("DE", "sold", "5", "2030"), ("FR", "sold", "6", "2030")]
    assert sheet.columns[-1].source is None


@pytest.mark.parametrize(
    ("number", "text"),
    [
        (0.1 + 0.2, "0.3"),
        (17.85 / 100, "0.1785"),
        (1e-7, "0.0000001"),
        (2.5e21, "25" + "0" * 20),
        (-0.0, "0"),
        (3.0, "3"),
    ],
)
def test_plain_numbers_have_no_noise_and_no_exponent(number, text):
    assert plain_number(number) == text


@pytest.mark.parametrize(
    ("value", "look", "text"),
    [
        (-1234.5, Look(2, grouped=True, currency="$"), "-$1,234.50"),
        (-12, Look(brackets=True), "(12)"),
        (0.1785, Look(2, percent=True, plus=True), "+17.85%"),
        (5, Look(currency="€", currency_after=True), "5 €"),
        (12345678901234567891, Look(grouped=True), "12345678901234567891"),
        (date(850, 1, 2), None, "0850-01-02"),
    ],
)
def test_values_are_shown_in_their_look(value, look, text):
    assert shown(value, look) == text


def test_long_form_keeps_each_values_unit_and_knows_a_total_column_of_any_table():
    schema = load_schema("version = 1\n[types.sales.columns]\nland = {}\na = {}\nb = {}\nall = {}")
    lands, parts = column("Land", ["DE"]), [column("a", [1]), column("b", [2])]
    first = table(lands, *parts, unit="in tons")
    second = table(lands, *parts, column("all", [3])._replace(sums=(1, 2)), unit="in kg")
    [sheet] = sheets_of([first, second], ExportOptions(schema=schema, long=True))
    assert [row[2:] for row in sheet.shown()] == [
        ("a", "1", "", "in tons"),
        ("b", "2", "", "in tons"),
        ("a", "1", "", "in kg"),
        ("b", "2", "", "in kg"),
        ("all", "3", "total", "in kg"),
    ]


def test_long_form_does_not_call_unnamed_row_headers_a_column():
    page = "<table><tr><td><th>2030<th>2031<tr><th>Rye<td>5<td>6<tr><th>Oats<td>7<td>8</table>"
    assert laid_out(headrow.read(page)[0].model, long=True)[:2] == [
        ("Label", "Column", "Value"),
        ("Rye", "2030", "5"),
    ]
