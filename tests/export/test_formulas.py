import io

import openpyxl
import pytest

import headrow
from tests.export.made import read_table, values_of

SALES = read_table(
    "Shop|Spring|Autumn|Total",
    *("Pier|120.1|310.2|430.3", "Mill|45.2|71.7|116.9", "North total|165.3|381.9|547.2"),
    *("Quay|208.4|17.5|225.9", "Ford|66.0|90.3|156.3", "South total|274.4|107.8|382.2"),
    "Grand total|439.7|489.7|929.4",
)
INVOICE = read_table(
    "Item|Amount",
    *("Timber|400.00", "Nails|25.00", "Subtotal|425.00", "Discount|40.00", "Tax rate|20%"),
    *("Tax|77.00", "Total|462.00"),
)
COSTS = read_table("Item|Cost", "Rent|120", "Fuel|230", "Total|-350")


def opened(table, *, data_only=False, **options):
    data = table.export("xlsx", **{"formulas": True} | options)
    return openpyxl.load_workbook(io.BytesIO(data), data_only=data_only)


def formulas(table, **options):
    cells = (cell for row in opened(table, **options).active for cell in row)
    return {cell.coordinate: cell.value for cell in cells if cell.data_type == "f"}


def test_totals_are_formulas_only_when_chosen_and_keep_their_values():
    found = formulas(SALES)
    assert (found["B4"], found["D2"], found["C8"]) == ("=SUM(B2:B3)", "=SUM(B2:C2)", "=SUM(C4,C7)")
    assert len(found) == 13
    assert formulas(SALES, formulas=False) == {}
    assert values_of(opened(SALES, data_only=True).active)[1:] == list(map(list, SALES.rows))


def test_a_range_takes_in_blanks_and_keeps_to_its_row_or_column():
    table = read_table(
        "Shop|Spring|Autumn|Total",
        *("Pier|120|310|430", "North total|120|310|430"),
        *("Quay|208|17|225", "Mill||71|71", "Ford|66|90|156", "South total|274|178|452"),
    )
    found = formulas(table)
    assert (found["B3"], found["D2"], found["B7"]) == ("=SUM(B2)", "=SUM(B2:C2)", "=SUM(B4:B6)")


def test_a_total_may_carry_on_deduct_and_pass_over_a_rate():
    assert formulas(INVOICE) == {"B4": "=SUM(B2:B3)", "B8": "=SUM(B4,B7)-SUM(B5)"}
    assert formulas(COSTS) == {"B4": "=-SUM(B2:B3)"}


@pytest.mark.parametrize("total", ["2.9", "7.7"], ids=["rounded", "wrong"])
def test_a_total_that_a_formula_would_change_stays_a_number(total):
    assert formulas(read_table("Item|Cost", "Rent|1.4", "Fuel|1.4", f"Total|{total}")) == {}


def test_formulas_follow_the_columns_and_rows_that_are_written():
    assert formulas(SALES.correct(omit=["Spring"]))["B8"] == "=SUM(B4,B7)"
    assert "C2" not in formulas(SALES.correct(omit=["Spring"]))
    assert formulas(SALES.correct(totals=False))["D4"] == "=SUM(B4:C4)"
    assert formulas(SALES, provenance=True) == formulas(SALES)


def test_each_of_the_tables_that_a_schema_combines_adds_its_own_rows(tmp_path):
    schema = tmp_path / "costs.toml"
    schema.write_text("version = 1\n[types.costs.columns]\nItem = {}\nCost = {}")
    both = headrow.Tables([COSTS, COSTS])
    assert formulas(both, schema=schema) == {"B4": "=-SUM(B2:B3)", "B7": "=-SUM(B5:B6)"}


def test_where_there_can_be_no_formulas_that_is_said():
    assert formulas(SALES, long=True) == {}
    assert "not formulas in long form" in values_of(opened(SALES, long=True)["About"])[-1][2]
    with pytest.raises(ValueError, match="formulas does not apply to csv"):
        SALES.export("csv", formulas=True)
