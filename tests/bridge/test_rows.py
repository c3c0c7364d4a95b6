"""Joining and parting rows."""

from tests.pdfs import NONE, Pdf

NAMES = ["Berth", "Owner", "Fees"]


def opened(client, rows):
    return client.open(Pdf().table(rows).data(), "a.pdf")["tables"][0]["id"]


def change(client, table, row, kind, overrides=None, at=0):
    changes = client.ask("rowChanges", table=table, row=row, overrides=overrides or {})
    return [one for one in changes if one["kind"] == kind][at]


def source(client, table, overrides):
    rows = client.ask("view", table=table, overrides=overrides)["source"]["first"]
    return [[cell["text"] for cell in row["cells"]] for row in rows]


def test_a_row_is_parted_at_any_of_its_printed_lines(client):
    fused = ["North quay\nand slip\nSouth quay", "Ada Ltd\n\nBea plc", "1,200"]
    table = opened(client, [NAMES, fused, ["East", "Cy", "7"], ["West", "Di", "8"]])
    second = change(client, table, 1, "part", at=1)

    assert second["text"] == "South quay | Bea plc"
    assert source(client, table, second["overrides"])[1:4] == [
        ["North quay and slip", "Ada Ltd", "1,200"],
        ["South quay", "Bea plc", ""],
        ["East", "Cy", "7"],
    ]
    upper, lower = (
        client.ask(
            "cell", table=table, overrides=second["overrides"], position={"row": row, "column": 0}
        )["place"]["box"]
        for row in (1, 2)
    )
    assert upper["top"] < upper["bottom"] == lower["top"] < lower["bottom"]


def test_a_join_keeps_later_corrections_on_their_rows_and_can_be_parted_again(client):
    rows = [NAMES, ["North", "Ada", "5"], ["Quay", "Ltd", "6"], ["East", "Cy", "7"]]
    table = opened(client, rows)
    joined = change(client, table, 1, "joinBelow", {"roles": {"3": "total"}})["overrides"]

    assert joined == change(client, table, 2, "joinAbove", {"roles": {"3": "total"}})["overrides"]
    assert joined["roles"] == {"2": "total"}
    # Two figures never run together into one.
    assert source(client, table, joined)[1] == ["North Quay", "Ada Ltd", "5\n6"]
    parted = change(client, table, 1, "part", joined)["overrides"]
    assert (source(client, table, parted), parted["roles"]) == (rows, {"3": "total"})


def test_figures_keep_their_columns_under_a_label_that_runs_across_them(client):
    rows = [NAMES, ["Dues of the", "<", "<"], ["harbour", "Ada", "5"], ["East", "Cy", "7"]]
    table = opened(client, rows)
    joined = change(client, table, 2, "joinAbove")["overrides"]

    assert source(client, table, joined)[1] == ["Dues of the harbour", "Ada", "5"]


def test_a_row_of_a_web_page_is_parted_at_its_line_breaks(client):
    table = client.open_table("#Port|Tons", "Oslo<br>Riga|1<br>2", "Kobe|3")
    parted = change(client, table, 1, "part")["overrides"]

    assert source(client, table, parted)[1:3] == [["Oslo", "1"], ["Riga", "2"]]
    assert [one["kind"] for one in client.ask("rowChanges", table=table, row=2)] == ["joinAbove"]


def test_a_recipe_replays_dividers_joins_and_partings(client):
    rows = [NAMES, ["North", "Ada", "5"], ["Quay", "Ltd", "6"], ["East", "Cy", "7"]]
    data = Pdf().table(rows, style=NONE).data()
    [part] = client.open(data, "a.pdf")["tables"][0]["parts"]
    pdf = {"regions": [{"page": 1, "box": part["box"], "dividers": part["dividers"][1:]}]}
    table = client.open(data, "a.pdf", **pdf)["tables"][0]["id"]
    overrides = change(client, table, 1, "joinBelow")["overrides"]
    overrides = change(client, table, 2, "joinAbove", overrides)["overrides"]
    overrides = change(client, table, 1, "part", overrides, at=1)["overrides"]
    recipe = client.ask("makeRecipe", table=table, overrides=overrides, name="Dues", pdf=pdf)

    client.open(data, "b.pdf")
    client.open(data, "b.pdf", **client.ask("pdfForRecipe", recipe=recipe)["options"])
    result = client.ask("runRecipe", recipe=recipe)
    assert source(client, result["table"], result["overrides"]) == [
        ["Berth Owner", "Fees"],
        ["North Ada Quay Ltd", "5\n6"],
        ["East Cy", "7"],
    ]
