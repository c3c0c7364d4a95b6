import io
import json
import pickle
from datetime import date

import openpyxl
import pytest

import headrow


def html(*rows, caption="", lang=""):
    head, *body = (row.split("|") for row in rows)
    lines = ["<th>" + "<th>".join(head), *("<td>" + "<td>".join(row) for row in body)]
    title = f"<caption>{caption}</caption>" if caption else ""
    return f"<html lang='{lang}'><table border=1>{title}<tr>{'<tr>'.join(lines)}</table>"


def tables(*pages):
    read = (headrow.read(page, name=name)[0] for name, page in zip("abcd", pages, strict=False))
    return headrow.Tables(read)


def column(*texts, header="Value", langs=("", "", "")):
    """The stack of tables that each have these cells, written as `1;2`, in one column."""
    pages = (
        html(
            f"Name|{header}|Place",
            *(f"Ann{'e' * n}|{c}|Hull" for n, c in enumerate(cells)),
            lang=lang,
        )
        for cells, lang in zip((each.split(";") for each in texts), langs, strict=False)
    )
    return tables(*pages).stack()


def lines(table, **options):
    return table.export("csv", **options).decode("utf-8-sig").splitlines()


JANUARY = html("Item|Qty|Price", "Nails|2|1.50", "Glue|1|4.25", caption="January")
FEBRUARY = html(
    "price|ITEM|Quantity|Tax", "2.00|Rope|3|0.40", "9.10|Saw|1|1.82", caption="February"
)


def test_columns_match_by_name_and_those_of_only_some_tables_are_kept():
    stack = tables(JANUARY, FEBRUARY).stack()
    assert lines(stack) == [
        "Source,Table,Item,Qty,Price,Quantity,Tax",
        "a,January,Nails,2,1.5,,",
        "a,January,Glue,1,4.25,,",
        "b,February,Rope,,2,3,0.4",
        "b,February,Saw,,9.1,1,1.82",
    ]
    assert stack.matching["Price"] == ["Price", "price"]
    assert stack.matching["Tax"] == [None, "Tax"]
    assert pickle.loads(pickle.dumps(stack)).rows == stack.rows


def test_a_mended_matching_is_saved_as_a_schema_that_gives_the_same_stack(tmp_path):
    both = tables(JANUARY, FEBRUARY)
    stack = both.stack(same={"quantity": "Qty"}).correct(names={"Price": "Each"}, omit="Table")
    assert stack.names == ["Source", "Item", "Qty", "Each", "Tax"]
    stack.save_schema(tmp_path / "s.toml")
    assert both.stack(schema=tmp_path / "s.toml").correct(omit="Table").rows == stack.rows


def test_a_mend_that_would_lose_values_or_names_no_column_is_refused():
    with pytest.raises(headrow.HeadrowError, match="“Qty” and “Price” of a"):
        tables(JANUARY, FEBRUARY).stack(same={"Qty": "Price"})
    with pytest.raises(headrow.HeadrowError, match="“Cost”"):
        tables(JANUARY, FEBRUARY).stack(same={"Cost": "Price"})


def test_one_title_is_the_stacks_and_a_column_called_source_gives_way():
    page = html("Item|Source", "Nails|Hull", "Glue|York", caption="Stock")
    stack = tables(page, page).stack()
    assert (stack.title, stack.names) == ("Stock", ["Source", "Item", "Source (2)"])


@pytest.mark.parametrize(
    ("texts", "values"),
    [
        (
            ("03/04/2025;05/04/2025", "13/05/2025;02/05/2025"),
            [date(2025, 4, 3), date(2025, 4, 5), date(2025, 5, 13), date(2025, 5, 2)],
        ),
        (
            ("01/25/2025;01/02/2025", "13/05/2025;02/05/2025"),
            [date(2025, 1, 25), date(2025, 1, 2), date(2025, 5, 13), date(2025, 5, 2)],
        ),
        (("1.250;2.500", "1.234,5;7,25"), [1250, 2500, 1234.5, 7.25]),
        (("123;456", "007;012"), ["123", "456", "007", "012"]),
        (("–;–", "5;6"), [None, None, 5, 6]),
        (("$5;$6", "€5;€7"), ["$5", "$6", "€5", "€7"]),
        (("5%;6%", "5;7"), ["5%", "6%", "5", "7"]),
        (("5 kg;6 kg", "7 kg;8 kg"), [5, 6, 7, 8]),
        (("5 kg;6 kg", "7 lb;8 lb"), ["5 kg", "6 kg", "7 lb", "8 lb"]),
        (("5 kg;6 kg", "7;8"), ["5 kg", "6 kg", "7", "8"]),
        (
            ("July 2015;May 2016", "June 2017;–"),
            [date(2015, 7, 1), date(2016, 5, 1), date(2017, 6, 1), None],
        ),
        (("14:05;15:30", "–;–"), ["14:05", "15:30", None, None]),
    ],
)
def test_types_are_settled_over_the_whole_stack(texts, values):
    assert list(column(*texts).columns[2].values) == values


def test_a_unit_is_in_the_name_only_if_all_the_tables_have_it():
    assert column("–;–", "7 kg;8 kg", header="Mass").names[2] == "Mass (kg)"
    mixed = column("5 kg;6 kg", "7 lb;8 lb", header="Mass")
    assert mixed.names[2] == "Mass"
    assert "different units" in mixed.warnings[0]
    in_cells, in_header = (
        html("Item|Mass", "A|5 kg", "B|6 kg"),
        html("Item|Mass (kg)", "C|7", "D|8"),
    )
    assert lines(tables(in_cells, in_header).stack())[::3] == ["Source,Item,Mass (kg)", "b,C,7"]


def test_a_page_in_another_language_proves_nothing():
    stack = column("1.250;2.500", "1,234.5;7.25", langs=("de", "en"))
    assert list(stack.columns[2].values) == [1250, 2500, 1234.5, 7.25]


def test_a_doubt_is_said_once_and_its_answer_spares_a_table_that_proves_otherwise():
    stack = column("01/25/2025;01/02/2025", "13/05/2025;02/05/2025", "03/04/2025;05/06/2025")
    assert len(stack.warnings) == 1
    assert stack.columns[2].values[4] == "03/04/2025"
    settled = stack.correct(date_order={"Value": "dmy"})
    assert settled.warnings == []
    assert settled.columns[2].values[1::3] == [date(2025, 1, 2), date(2025, 4, 3)]


def test_totals_and_provenance_keep_to_their_own_tables():
    right = html("Item|Cost", "Nails|20", "Glue|15", "Tape|7", "Total|42")
    wrong = html("Item|Cost", "Rope|30", "Saw|11", "Pins|5", "Total|47")
    stack = tables(right, wrong).stack()
    sheet = openpyxl.load_workbook(io.BytesIO(stack.export("xlsx", formulas=True))).worksheets[0]
    assert (sheet["C5"].value, sheet["C9"].value) == ("=SUM(C2:C4)", 47)
    assert [cell.coordinate for row in sheet for cell in row if cell.comment] == ["C9"]
    assert [(r["source_file"], r["covers"]) for r in stack.records()[-2:]] == [
        ("a", [2, 3, 4]),
        ("b", [6, 7, 8]),
    ]
    assert len(stack.correct(totals=False)) == 6
    assert lines(stack, long=True)[:2] == ["Source,Item,Column,Value,Aggregate", "a,Nails,Cost,20,"]


def test_source_leads_the_sections_and_each_row_keeps_its_tables_unit():
    rows = "<tr><th colspan=2>North<tr><td>Hull<td>5<tr><th colspan=2>South<tr><td>Rye<td>6"
    page = "<table border=1><caption>Sales ({})</caption><tr><th>Town<th>Sales" + rows + "</table>"
    stack = tables(page.format("in millions"), page.format("in thousands")).stack()
    assert lines(stack)[0].startswith("Source,Table,Section,Town,Sales")
    assert "thousands" in lines(stack)[-1]
    assert stack.correct(apply_scale=True).rows[-1][-1] == 6000
    assert json.loads(stack.export("json"))["tables"][0]["rows"][0]["section"] == ["North"]
