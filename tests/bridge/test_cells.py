"""Finding a cell in the preview and on the page, and editing it."""

import json

import pytest

from tests.pdfs import MARGIN, Pdf

SALES = ("#Region|Units|Price", "North|1O|2.5", "South|20|3.5", "East|30|4.5")
LONG_FORM = {"longForm": True}


def cell_at(client, table, row, column, **fields):
    return client.ask("cell", table=table, slot={"row": row, "column": column}, **fields)


def edited(client, table, row, column, text, **fields):
    overrides = fields.get("overrides", {})
    edit = cell_at(client, table, row, column, **fields)["edit"] | {"text": text}
    return overrides | {"mends": [*overrides.get("mends", ()), edit]}


def shown(client, table, overrides):
    view = client.ask("view", table=table, overrides=overrides)
    return [row["cells"] for row in view["preview"]["first"]]


def test_an_edited_cell_is_typed_with_its_column_and_keeps_what_was_read(client):
    table = client.open_table(*SALES)
    overrides = edited(client, table, 0, 1, "11", overrides=edited(client, table, 0, 1, "10"))
    first = client.ask("view", table=table, overrides=overrides)["preview"]["first"][0]

    assert (first["cells"], first["kinds"]) == (["North", "11", "2.5"], "tnn")
    assert first["edited"] == {"1": "1O"}


def test_only_one_of_two_equal_rows_is_edited(client):
    table = client.open_table(*SALES, SALES[2])
    rows = shown(client, table, edited(client, table, 3, 1, "21"))

    assert [row[1] for row in rows] == ["1O", "20", "30", "21"]


@pytest.mark.parametrize(
    ("slot", "fields"),
    [((1, 2), {"overrides": {"transpose": True}}), ((3, 2), {"options": LONG_FORM})],
)
def test_an_edit_reaches_its_cell_from_a_sheet_of_another_shape(client, slot, fields):
    table = client.open_table(*SALES)
    cell = cell_at(client, table, *slot, **fields)
    back = client.ask("cell", table=table, position=cell["position"], **fields)
    mends = edited(client, table, *slot, "9.5", **fields)["mends"]

    assert back["slot"] == {"row": slot[0], "column": slot[1]}
    assert shown(client, table, {"mends": mends})[1] == ["South", "20", "9.5"]


def test_a_section_is_edited_from_any_of_its_rows(client):
    table = client.open_table("#Port|Tons", "Eurpe|", "Oslo|1", "Riga|2", "Asia|", "Kobe|3")
    sections = {"roles": {"1": "section", "4": "section"}}
    rows = shown(client, table, edited(client, table, 1, 0, "Europe", overrides=sections))

    assert [row[0] for row in rows] == ["Europe", "Europe", "Asia"]


def test_a_cell_and_its_place_lead_to_each_other(client):
    rows = [["Berth", "Boats"], ["Quay 1", "2"], ["Quay 2", "4"]]
    table = client.open(Pdf().table(rows, [100, 100]).data(), "a.pdf")["tables"][0]["id"]
    place = cell_at(client, table, 1, 1)["place"]
    cells = client.ask("pageCells", table=table, page=1)
    [there] = [cell for cell in cells if cell["box"] == place["box"]]

    assert place["page"] == 1
    assert list(place["box"].values()) == pytest.approx(
        [MARGIN + 100, MARGIN + 40, MARGIN + 200, MARGIN + 60], abs=1
    )
    assert client.ask("cell", table=table, position=there["position"])["slot"] == {
        "row": 1,
        "column": 1,
    }
    assert [cell["role"] for cell in cells] == ["header"] * 2 + ["data"] * 4


def test_an_edit_is_not_stored_unasked(client):
    table = client.open_table(*SALES)
    overrides = edited(client, table, 0, 1, "private")
    header = client.ask("cell", table=table, position={"row": 0, "column": 2})["edit"]
    overrides["mends"].append(header | {"text": "Cost"})
    omitted = {"columns": {"2": {"omit": True}}}

    def lasting(overrides):
        return client.ask("unaskedRecipes", table=table, overrides=overrides)["lasting"]

    assert lasting(overrides) is None
    assert lasting(overrides | omitted) == lasting(omitted)
    assert "private" not in json.dumps(lasting(overrides | omitted))


def test_a_saved_edit_is_replayed_only_on_the_same_text(client):
    table = client.open_table(*SALES)
    overrides = edited(client, table, 0, 1, "10")
    recipe = client.ask("makeRecipe", table=table, overrides=overrides, name="Sales")

    def replayed(*rows):
        table = client.open_table(*rows)
        result = client.ask("runRecipe", recipe=recipe)
        rows = shown(client, table, result["overrides"])
        return [row[1] for row in rows], [notice["key"] for notice in result["notices"]]

    assert replayed(SALES[0], "West|5|1.5", *SALES[1:]) == (["5", "10", "20", "30"], [])
    assert replayed(SALES[0], "North|17|2.5", *SALES[2:]) == (["17", "20", "30"], ["mendNotMade"])
