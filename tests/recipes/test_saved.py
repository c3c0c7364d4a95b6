import json
from datetime import date

import pytest

import headrow
from tests.recipes.pages import LATER, SALES, STAFF, page, section, table


@pytest.fixture
def again(tmp_path):
    """Saves a recipe from one page, and runs it on another."""

    def again(first, later, at=0, **corrections):
        headrow.read(first, all=True)[at].correct(**corrections).save_recipe(tmp_path / "r.json")
        [found] = headrow.read(later, recipe=tmp_path / "r.json")
        return found

    return again


def test_it_survives_a_moved_table_reordered_columns_and_more_rows(again):
    reordered = ["|".join(reversed(row.split("|"))) for row in LATER]
    found = again(
        page(("Sales, March 2031", SALES), ("Staff", STAFF)),
        page(("Staff", STAFF), ("Returns", LATER), ("Sales, April 2031", reordered)),
        names={"Units": "Count"},
        date_order={"Sold": "dmy"},
    )
    assert found.names == ["Region", "Count", "Sold"]
    assert (len(found), found.rows[0]) == (3, ("West", 5, date(2031, 5, 1)))
    assert found.warnings == []


@pytest.mark.parametrize(
    ("later", "message"),
    [
        (page(("Staff", STAFF)), "table “Sales” is not here."),
        (page(("Returns", LATER)), "The one with its columns is another: “Returns”"),
        (
            page(("Sales", ("Region|Boxes|Sold", *LATER[1:])), ("Returns", LATER)),
            "no longer has these columns: Units. It has: Region, Boxes, Sold",
        ),
        (page(("Sales", SALES), ("Sales", LATER)), "2 here, 1 when it was saved"),
    ],
    ids=["gone", "another with its columns", "a column is missing", "two alike"],
)
def test_it_fails_and_says_what_changed(again, later, message):
    with pytest.raises(headrow.HeadrowError) as raised:
        again(page(("Sales", SALES)), later)
    assert message in str(raised.value)


@pytest.mark.parametrize(
    ("own", "other"),
    [
        (section("Ward 2", SALES), section("Ward 1", SALES)),
        (section("Sales 2031", SALES), section("Sales 2030", SALES)),
        (section("Leeds", SALES, caption="Sales"), section("York", SALES, caption="Sales")),
        ("<p>These are sold.</p>" + table(*SALES), "<p>These came back.</p>" + table(*SALES)),
    ],
    ids=["a number", "a year", "the heading", "the paragraph above"],
)
def test_it_keeps_to_whatever_told_its_table_from_a_lookalike(again, own, other):
    found = again(page(other, own), page(own.replace("North", "West"), other), at=1)
    assert found.rows[0][0] == "West"
    with pytest.raises(headrow.HeadrowError):
        again(page(other, own), page(other), at=1)


def test_a_table_known_only_by_its_place_says_so(again):
    twins = page(("Sales", SALES), ("Sales", LATER))
    found = again(twins, twins, at=1, date_order="dmy")
    assert len(found) == 3
    assert "number 2 of 2" in found.warnings[0]
    with pytest.raises(headrow.HeadrowError):
        again(twins, page(("Sales", LATER)), at=1)


def test_a_new_column_is_kept_after_the_others_and_named(again):
    wider = [f"{extra}|{row}" for extra, row in zip(("Shop", "A", "B"), STAFF, strict=True)]
    found = again(page(("Staff", STAFF)), page(("Staff", wider)))
    assert found.names == ["Person", "Age", "Shop"]
    assert found.warnings == ["These columns are new since the recipe was saved: Shop."]


def test_a_dated_column_follows_its_date_unless_its_correction_names_one(again):
    march, april = (page(("Stock", (f"Item|On {day}", "Rope|4"))) for day in ("3 March", "7 April"))
    assert again(march, april, names={1: "Held"}).names == ["Item", "Held"]
    with pytest.raises(headrow.HeadrowError):
        again(march, april, names={1: "March"})


def test_a_chosen_header_is_found_under_more_titles(again):
    rows = ("Fish|Price", "Cod|7.40", "Sole|12.10")
    found = again(
        page(("Fish", ("Kelby market|Monday 3 March", *rows))),
        page(("Fish", ("Kelby market|Tuesday 4 March", "|", *rows))),
        header_rows=1,
    )
    assert (found.names, len(found)) == (["Fish", "Price"], 2)


def test_a_role_follows_its_row_or_says_that_it_is_gone(again):
    first = page(("Staff", (*STAFF, "Whole team|70")))
    later = page(("Staff", (*STAFF, "Cy|20", "Whole team|91")))
    assert again(first, later, roles={3: "total"}).row_roles[3:] == ["data", "total"]
    found = again(first, page(("Staff", (*STAFF, "Cy|20"))), roles={3: "total"})
    assert found.row_roles[3] == "data"
    assert "“Whole team | 70” has changed or gone" in found.warnings[0]


def test_a_transposed_table_is_known_by_its_row_labels(again):
    found = again(
        page(("Boats", ("Name|Tern|Skua", "Crew|4|6", "Port|Orra|Venn"))),
        page(("Boats", ("Name|Auk|Tern|Gull", "Port|Cray|Orra|Dunn", "Crew|2|4|9"))),
        transpose=True,
        omit="Port",
    )
    assert found.rows == [("Auk", 2), ("Tern", 4), ("Gull", 9)]


def test_a_table_without_a_header_must_keep_its_columns(again):
    first, later = (page(section("Staff", rows[1:], header=False)) for rows in (STAFF, SALES))
    with pytest.raises(headrow.HeadrowError, match="now has 3 columns instead of 2"):
        again(first, later, header_rows=[])


@pytest.mark.parametrize(
    ("edit", "key"),
    [
        (lambda text: text[:-9], "recipeNotJson"),
        (lambda text: "[]", "recipeNotOne"),
        (lambda text: text.replace('"version": 2', '"version": 3'), "recipeNewer"),
        (lambda text: text.replace('"columns"', '"colums"'), "jsonInvalid"),
        (lambda text: json.dumps(json.loads(text) | {"rows": {}}), "jsonInvalid"),
    ],
)
def test_a_damaged_file_is_refused(tmp_path, edit, key):
    file = tmp_path / "r.json"
    headrow.read(page(("Staff", STAFF)))[0].save_recipe(file)
    file.write_text(edit(file.read_text("utf-8")), "utf-8")
    with pytest.raises(headrow.HeadrowError) as raised:
        headrow.load_recipe(file)
    assert raised.value.message.key == key
