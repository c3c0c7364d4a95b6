import pytest
from hypothesis import given
from hypothesis import strategies as st

from headrow.model import ColumnOverrides
from headrow.records import NO_SOURCE, apply_schema, records_of
from tests.records.tables import rows, schema, table

STOCK = schema("""
[types.stock.columns]
code = { aliases = ["No."] }
item = { aliases = ["Article"], required = true, nullable = true }
count = { aliases = ["Qty"], type = "number" }
""")


def contents(combined):
    return {column.name: list(column.values) for column in combined.columns}


def test_tables_of_one_type_combine_and_keep_what_is_unmapped():
    first = table("Item|Qty|Shelf", "Pens|3|A")
    other = table("Who|Where", "Ana|Oslo")
    second = table("Count|Colour|SHELF|Article", "5|blue|B|Ink", source="b.pdf")
    combined, unknown = apply_schema([first, other, second], STOCK)
    assert combined.title == "stock"
    assert contents(combined) == {
        "code": [None, None],
        "item": ["Pens", "Ink"],
        "count": [3, 5],
        "Shelf": ["A", "B"],
        "Colour": [None, "blue"],
    }
    assert contents(unknown) == {"Who": ["Ana"], "Where": ["Oslo"]}


@given(st.lists(st.permutations(["No.", "Article", "Qty"]), min_size=1, max_size=4))
def test_the_order_of_columns_does_not_matter(orders):
    cells = {"No.": "K{}", "Article": "Thing {}", "Qty": "{}"}
    tables = [
        table("|".join(order), "|".join(cells[name].format(at) for name in order))
        for at, order in enumerate(orders)
    ]
    assert rows(tables, STOCK) == [[f"K{at}", f"Thing {at}", at] for at in range(len(orders))]


def test_two_columns_that_both_match_are_both_kept():
    [combined] = apply_schema([table("Article|Item|Qty", "Pens|blue|3")], STOCK)
    assert contents(combined) == {
        "code": [None],
        "item": ["Pens"],
        "count": [3],
        "Item (2)": ["blue"],
    }


def test_codes_in_one_table_keep_the_other_tables_figures_as_text():
    tables = [table("No.|Item", "007|Pens", "012|Pads"), table("No.|Item", "120|Ink")]
    assert [row[0] for row in rows(tables, STOCK)] == ["007", "012", "120"]


def test_the_schema_settles_types_and_conventions_but_the_user_goes_first():
    typed = schema("""
        [types.t.columns]
        code = { type = "text" }
        mass = { type = "number", decimal_mark = "," }
    """)
    lines = ("Code|Mass", "120|1,250")
    [record] = records_of([table(*lines)], typed)
    assert (record["values"], record["parse_warning"]) == ({"code": "120", "mass": 1.25}, None)
    corrected = table(*lines, columns={1: ColumnOverrides(decimal_mark=".")})
    assert rows([corrected], typed) == [["120", 1250]]


def test_rows_in_different_units_say_so():
    tables = [
        table("Item|Qty", "Pens|3", caption=f"Stock (in {unit})")
        for unit in ("thousands", "millions")
    ]
    [combined] = apply_schema(tables, STOCK)
    assert contents(combined)["Unit"] == ["(in thousands)", "(in millions)"]
    assert (combined.unit, combined.warnings[-1].key) == ("", "dataSetUnits")


def test_sections_and_totals_keep_their_rows():
    lines = ("Item|Qty", "Desk|", "Pens|3", "Ink|4", "Total|7")
    shown = table(*lines, roles={1: "section", 4: "total"})
    [combined] = apply_schema([shown, shown], STOCK)
    total = combined.rows[-1]
    assert [combined.columns[1].texts[row] for row in total.covers] == ["Pens", "Ink"]
    assert (total.role, total.covers, combined.rows[3].section) == ("total", [3, 4], ("Desk",))


def test_provenance_columns_keep_their_names_and_the_page_gives_way():
    shown = table("Page|Title", "7|Maps", headings=("Index",), table_index=2)
    [extended] = apply_schema([shown], provenance=True)
    assert contents(extended) == {
        "Page (2)": [7],
        "Title": ["Maps"],
        "page": [None],
        "table_index": [2],
        "table_type": ["unknown_table"],
        "section": ["Index"],
        "subsection": [None],
        "source_file": ["a.html"],
        "raw_row": ['["7", "Maps"]'],
        "parse_warning": [None],
    }


def test_failed_checks_name_their_file_in_the_combined_table():
    [combined] = apply_schema([table("Item|Qty", "Pens|3", "Ink|many", source="b.pdf")], STOCK)
    assert list(map(str, combined.warnings)) == [
        "b.pdf, table 1: Row 3: “count” holds “many”, which is not a number."
    ]


def test_a_column_still_points_at_the_displayed_one_that_a_correction_would_change():
    [combined] = apply_schema([table("Qty|Article", "3|Pens")], STOCK)
    assert [column.source for column in combined.columns] == [NO_SOURCE, 1, 0]


@pytest.mark.parametrize(
    ("texts", "values"),
    [(("$5", "€7"), ["$5", "€7"]), (("5%", "7"), ["5%", "7"]), (("$5", "7"), [5, 7])],
)
def test_figures_in_different_measures_stay_text(texts, values):
    tables = [table("Item|Qty", f"Pens|{text}") for text in texts]
    assert [row[2] for row in rows(tables, STOCK)] == values
