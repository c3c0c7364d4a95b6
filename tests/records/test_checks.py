import re
from dataclasses import replace

import pytest

from headrow.model import ColumnOverrides
from headrow.records import check, records_of
from tests.export.made import read_table
from tests.records.tables import schema, table

STOCK = schema("""
[types.stock.columns]
item = { required = true }
count = { type = "number", required = true, nullable = true }
due = { type = "date" }
shelf = { nullable = false }
""")
GOOD = ("Item|Maker|Count|Price", "Pens|Aero|3|1.50", "Ink|Borea|4|2.25", "Pads|Cirrus|9|3.00")


def found(shown, with_schema=None):
    return [(p.kind, p.row, p.column) for p in check([shown], with_schema)]


def test_a_clean_table_has_no_problems():
    assert found(table(*GOOD)) == []


def test_a_value_is_missing_only_where_one_is_needed():
    shown = table("Item|Count|Shelf", "Pens||A", "|4|B", "Ink|5|", "Total|9|", roles={4: "total"})
    assert found(shown, STOCK) == [("missing", 2, "item"), ("missing", 3, "shelf")]


def test_a_wrong_type_is_reported_and_its_text_is_kept():
    shown = table("Item|Count|Due", "Pens|3|2031-05-06", "Ink|lots|soon", "Pads|–|2031-06-07")
    assert found(shown, STOCK) == [("type", 2, "count"), ("type", 2, "due")]
    record = records_of([shown], STOCK)[1]
    assert record["values"]["count"] == "lots"
    assert record["parse_warning"].startswith("Row 3: “count” holds “lots”, which is not a number.")


@pytest.mark.parametrize("row", ["Clips|7|0.75|", "Clips||Dyna|7"], ids=["left", "right"])
def test_a_shifted_row_is_found(row):
    assert ("shifted", 4, "Maker") in found(table(*GOOD, row))


@pytest.mark.parametrize("row", ["Clips||7|0.75", "Clips|Dyna||", "Clips|3|7|0.75"])
def test_a_blank_or_one_odd_cell_is_no_shift(row):
    assert found(table(*GOOD, row)) == []


def with_total(*cells):
    lines = [f"Part {at}|{cell}" for at, cell in enumerate(cells[:-1])]
    shown = table("Item|Cost", *lines, f"Total|{cells[-1]}", roles={len(cells): "total"})
    total = shown.rows[-1]._replace(covers=range(1, len(cells)))
    return replace(shown, rows=[*shown.rows[:-1], total])


def test_a_total_that_does_not_add_up_says_what_the_parts_make():
    [problem] = check([with_total("10", "20", "35")])
    assert str(problem.message) == "Row 4: the total in “Cost” is 35, but its parts make 30."


@pytest.mark.parametrize("cells", [("2", "3", "6"), ("10", "20", "13"), ("1.25", "2.25", "3.60")])
def test_a_small_or_a_low_mistake_is_found_too(cells):
    assert found(with_total(*cells)) == [("total", 3, "Cost")]


def test_a_price_beside_a_true_total_is_not_expected_to_add_up():
    shown = table("Item|Sold|Price", "Pens|2|10", "Ink|6|30", "Total|8|25", roles={3: "total"})
    assert list(shown.rows[-1].covers) == [1, 2]
    assert found(shown) == []


@pytest.mark.parametrize(
    "cells",
    [
        ("0.1", "0.2", "0.3"),
        ("33.3%", "33.3%", "33.3%", "100.0%"),
        ("1.4", "1.4", "2.9"),
        ("10.5", "20.5", "15.5"),
        ("10", "secret", "20", "45"),
    ],
    ids=["floats", "rounded shares", "rounded figures", "a mean", "a withheld part"],
)
def test_what_need_not_add_up_is_not_reported(cells):
    assert [problem for problem in found(with_total(*cells)) if problem[0] == "total"] == []


def test_a_total_column_is_checked_row_by_row():
    shown = table("Item|East|West|Total", "Pens|2|3|5", "Ink|10|20|40")
    columns = [*shown.columns[:3], shown.columns[3]._replace(sums=(1, 2))]
    assert found(replace(shown, columns=columns)) == [("total", 2, "Total")]


def test_a_table_with_every_column_left_out_has_nothing_to_check():
    omitted = dict.fromkeys((0, 1), ColumnOverrides(omit=True))
    shown = table("Item|Cost", "Pens|2", "Ink|3", "Total|5", roles={3: "total"}, columns=omitted)
    assert found(shown) == []


def test_the_attributes_of_an_infobox_may_be_of_any_type():
    lines = ("Area|41", "People|5300", "Mayor|Ana")
    shown = table(*lines, header=(), columns={1: ColumnOverrides(type="number")})
    shown = replace(shown, key_value=False)
    assert found(shown) == [("type", 2, "Column 2")]
    assert found(replace(shown, key_value=True)) == []


def under(*lines):
    """The last line is a total of all the others."""
    last = len(lines) - 1
    shown = table(*lines, roles={last: "total"})
    return replace(shown, rows=[*shown.rows[:-1], shown.rows[-1]._replace(covers=range(1, last))])


def test_costs_may_have_their_total_as_a_deduction():
    assert found(with_total("120", "230", "-350")) == []
    assert found(with_total("120", "230", "-380")) == [("total", 3, "Cost")]


def test_rates_and_shared_counts_beside_a_true_total_are_no_sums():
    players = [f"Player {at}|2|9|0.50" for at in range(11)]
    header = "Player|Goals|Matches|Goals per match"
    assert found(under(header, *players, "Total|22|10|2.20")) == []
    assert found(under(header, *players, "Total|22|90|2.20")) == [("total", 12, "Matches")]


def test_a_row_that_misses_everywhere_is_reported_only_if_it_calls_itself_a_total():
    lines = ("Land|Farms|Mills", "North|10|20", "South|11|22", "Isles|5|6")
    assert found(under(*lines, "Mainland|21|42")) == []
    assert found(under(*lines, "Total|21|42")) == [("total", 4, "Farms"), ("total", 4, "Mills")]
    assert found(under(*lines, "Kingdom|26|42")) == [("total", 4, "Mills")]


def test_a_remark_across_columns_is_a_wrong_type_only_against_a_schema():
    lines = ("Item|Count|Price", "Pens|3|1.50", "Ink|4|2.25", "Pads|9|3.00", "Clips|Sold out|")
    shown = table(*lines, spans={(4, 1): (1, 2)})
    assert found(shown) == []
    assert found(shown, STOCK) == [("type", 4, "count")]


def findings(*lines):
    """As a user gets them: roles and all that the totals cover are Headrow's own."""
    return [str(problem.finding) for problem in check([read_table("Item|Amount", *lines).model])]


INVOICE = ("Timber|400.00", "Nails|25.00", "Subtotal|425.00")
SOUND = {
    "a percentage": (*INVOICE, "Tax rate|20%", "Tax|85.00", "Total|510.00"),
    "a rate": (*INVOICE, "Tax rate|0.20", "Tax|85.00", "Total|510.00"),
    "a discount": (*INVOICE, "Discount|40.00", "Shipping|12.50", "Total|397.50"),
    "including": ("Uplands|4,120", "including Crag Fell|1,305", "Coast|6,733", "Total|10,853"),
    "Russian": ("Север|4120", "в том числе город|1305", "Юг|6733", "Итого|10853"),
    "indented": ("Uplands|4,120", "&emsp;&emsp;Crag Fell|1,305", "Coast|6,733", "Total|10,853"),
    "to tens": ("North|214,370", "South|198,250", "West|146,140", "Total|558,750"),
    "to three digits": ("North|700,000", "South|425,000", "West|60,400", "Total|1,190,000"),
}


@pytest.mark.parametrize("lines", SOUND.values(), ids=SOUND)
def test_a_sound_total_raises_no_alarm_and_a_slip_in_it_does(lines):
    assert findings(*lines) == []
    slipped = re.sub(r"\|\d", "|9", lines[-1])
    (finding,) = findings(*lines[:-1], slipped)
    assert finding.startswith(f"the total in “Amount” is {slipped.split('|')[1]}, but")


def test_a_wrong_total_is_set_against_what_it_should_carry_on_from():
    assert findings(*INVOICE, "Tax rate|20%", "Tax|85.00", "Total|520.00") == [
        "the total in “Amount” is 520.00, but its parts make 510."
    ]


@pytest.mark.parametrize(
    "lines",
    [
        ("Uplands|4,120", "Crag Fell|1,305", "Coast|6,733", "Total|10,853"),
        ("Rent|12,000", "Wages|48,500", "Fuel|3,500", "Total|64,100"),
    ],
    ids=["a row forgotten", "round amounts"],
)
def test_a_slip_is_not_explained_away(lines):
    assert len(findings(*lines)) == 1


@pytest.mark.parametrize(
    ("totals", "column"), [("1,439|499|1,927", "Autumn"), ("1,439|488|1,957", "Total")]
)
def test_one_slip_among_crossing_totals_is_one_finding(totals, column):
    shops = ("Pier|1,120|310|1,430", "Mill|45|71|116", "Quay|208|17|225", "Ford|66|90|156")
    shown = read_table("Shop|Spring|Autumn|Total", *shops, f"Total|{totals}").model
    assert found(shown) == [("total", 5, column)]
