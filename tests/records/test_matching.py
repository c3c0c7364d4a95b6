from dataclasses import replace

import pytest

from headrow.model import Orientation
from headrow.records import records_of, table_type
from tests.records.tables import rows, schema, table

ORDERS = schema("""
[types.orders.columns]
item = { aliases = ["Item name", "項目名稱"], required = true }
price = { aliases = ["Price (NT$)", "單價、含稅"] }
count = {}
[types.staff.columns]
name = {}
desk = {}
""")
TWINS = """
[types.income]
sections = ["(一) 歲入"]
columns = { item = {}, amount = {} }
[types.spending]
sections = ["Spending"]
columns = { item = {}, amount = {} }
"""


@pytest.mark.parametrize(
    "header",
    [
        "ITEM  NAME | price(nt$)",
        "Ｉｔｅｍ　ｎａｍｅ | Price（NT＄）",
        "項 目 名 稱 | 單價,含稅",
        "item_name | Price (NT$)",
    ],
)
def test_case_spacing_and_width_do_not_matter(header):
    [record] = records_of([table(header, "Pens|3")], ORDERS)
    assert record["values"] == {"item": "Pens", "price": 3, "count": None}


@pytest.mark.parametrize(
    "header",
    ["Price (NT$)|Count|Shop", "Item|Colour|Size", "Name|Born|Died", "Item|Price (US$)|Size"],
    ids=["a required column is absent", "one name", "half of a type", "another unit"],
)
def test_a_header_that_does_not_fit_is_unknown(header):
    assert table_type(table(header, "a|b|c"), ORDERS) == "unknown_table"


def test_a_section_alone_gives_no_type():
    shown = table("Who|Where", "Ana|Oslo", headings=("Spending",))
    assert table_type(shown, schema(TWINS)) == "unknown_table"


def test_a_section_settles_a_tie_between_headers():
    shown = table("Item|Amount", "Fees|3", headings=("預算", "（一）歲入　"))
    assert table_type(shown, schema(TWINS)) == "income"


def test_a_tie_is_not_guessed_at():
    [record] = records_of([table("Item|Amount", "Fees|3")], schema(TWINS))
    assert record["table_type"] == "unknown_table"
    assert "income, spending" in record["parse_warning"]


def test_a_table_without_a_header_has_no_type():
    assert table_type(table("name|desk", "Ana|4", header=()), ORDERS) == "unknown_table"


def test_the_lowest_level_of_a_header_matches_only_when_it_is_unique():
    spans = {(0, 0): (2, 1), (0, 1): (1, 2)}
    unique = table("Item|Order|", "|Price|Count", "Pens|3|2", header=(0, 1), spans=spans)
    assert rows([unique], ORDERS) == [["Pens", 3, 2]]
    spans = {(0, 0): (2, 1), (0, 1): (1, 2), (0, 3): (1, 2)}
    lines = ("Item|Old||New|", "|Price|Count|Price|Count", "Pens|3|2|4|1")
    assert table_type(table(*lines, header=(0, 1), spans=spans), ORDERS) == "unknown_table"


def test_a_vertical_table_is_matched_by_its_first_column():
    shown = table("Name|Ana|Bo", "Desk|4|9")
    shown = replace(shown, orientation=Orientation("vertical"))
    assert table_type(shown, ORDERS) == "staff"
    assert rows([shown], ORDERS) == [["Ana", 4], ["Bo", 9]]


PARCELS = schema("""
[types.parcels.columns]
Parcel = { aliases = ["No."], type = "number" }
Name = { type = "text" }
Weight = { type = "number", decimal_mark = "," }
Sent = { type = "text" }
""")


def test_two_common_names_among_others_do_not_make_a_type():
    assert table_type(table("No.|Name|Town", "007|Quay|Orrin"), PARCELS) == "unknown_table"
    assert table_type(table("No.|Name", "101|Lamp"), PARCELS) == "parcels"


def test_a_loose_match_says_so_and_keeps_its_codes():
    [record] = records_of([table("No.|Name|Weight|Town", "007|Quay|4|Orrin")], PARCELS)
    assert record["values"]["Parcel"] == "007"
    assert "taken for the schema's “parcels”, although it lacks: Sent" in record["parse_warning"]


def test_cells_that_disprove_the_schemas_decimal_mark_win():
    shown = table("No.|Name|Weight", "1|Lamp|1.204", "2|Rug|3.5")
    records = records_of([shown], PARCELS)
    assert [record["values"]["Weight"] for record in records] == [1.204, 3.5]
    assert "The values contradict" in records[0]["parse_warning"]


def test_a_column_that_the_schema_makes_text_is_in_no_doubt():
    [record] = records_of([table("No.|Name|Sent", "1|Lamp|03/04/2031")], PARCELS)
    assert not record["parse_warning"]
