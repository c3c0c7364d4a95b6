import pytest

from headrow.bridge import requests, tables

FRUIT = ("#Fruit|Crates|Picked", "Apple|1,200|2024-03-01", "Pear|35|2024-03-02", "Total|1,235|")


def cells(rows):
    return [row["cells"] for row in rows]


def test_a_view_brings_its_first_rows_as_they_will_look(client):
    view = client.ask("view", table=client.open_table(*FRUIT))

    assert [row["role"] for row in view["source"]["first"]] == ["header", "data", "data", "total"]
    assert [column["type"] for column in view["columns"]] == ["text", "number", "date"]
    assert view["preview"]["first"][0] == {
        "cells": ["Apple", "1,200", "2024-03-01"],
        "kinds": "tnd",
        "total": False,
        "indent": 0,
        "struck": {},
        "edited": {},
        "doubtful": {},
    }
    assert view["preview"]["first"][2]["total"]


def test_a_span_is_told_from_each_row_that_it_covers(client):
    page = "<table><tr><th>A<th>B<tr><td rowspan=2>x<td>1<tr><td>2</table>"
    table = client.open(page)["tables"][0]["id"]

    upper, lower = client.ask("sourceRows", table=table, start=1, stop=9)

    cell = {"column": 0, "columns": 1}
    assert upper["cells"][0] == cell | {"text": "x", "rows": 2, "continued": False}
    assert lower["cells"][0] == cell | {"text": "", "rows": 1, "continued": True}


def test_corrections_reach_the_preview_and_the_export(client):
    table = client.open_table(*FRUIT)
    overrides = {"totals": False, "columns": {0: {"name": "Kind"}, 2: {"omit": True}}}

    view = client.ask("view", table=table, overrides=overrides)
    file = client.reply("export", tables=[{"table": table, "overrides": overrides}], format="csv")

    assert cells(view["preview"]["first"]) == [["Apple", "1,200"], ["Pear", "35"]]
    assert [(c["name"], c["omitted"]) for c in view["columns"]] == [
        ("Kind", False),
        ("Crates", False),
        ("Picked", True),
    ]
    assert file["bytes"].decode("utf-8-sig").split() == ["Kind,Crates", "Apple,1200", "Pear,35"]


def test_a_doubts_choice_can_be_sent_back_as_a_correction(client):
    table = client.open_table("#Event|Day", "Start|03/04/2024", "End|05/06/2024")
    choices = client.ask("view", table=table)["columns"][1]["doubt"]["choices"]

    readings = {
        client.ask("view", table=table, overrides={"columns": {1: choice["overrides"]}})["preview"][
            "first"
        ][0]["cells"][1]
        for choice in choices
    }

    assert readings == {"2024-04-03", "2024-03-04"}


def test_a_long_table_is_drafted_but_exported_by_the_whole_columns_verdict(client):
    # Only the last row shows that these are codes, whose leading zeros matter.
    rows = [f"Part {n}|{n + 10_000}" for n in range(tables.LONG_TABLE_ROWS)]
    table = client.open_table("#Part|Ref", *rows, "Last|00042")

    draft = client.ask("draft", table=table)
    file = client.reply("export", tables=[{"table": table, "overrides": {}}], format="csv")
    whole = client.ask("view", table=table)

    assert draft["draft"]
    assert not whole["draft"]
    assert client.ask("draft", table=table) is None
    assert draft["preview"]["height"] == whole["preview"]["height"] == len(rows) + 1
    assert file["bytes"].endswith(b"Last,00042\r\n")


def test_a_correction_understands_only_its_own_table_again(client, monkeypatch):
    table = "<table><tr><th>A<th>B<tr><td>x<td>1<tr><td>y<td>2</table><p>Words between.</p>"
    calls, understand = [], tables.understand
    monkeypatch.setattr(tables, "understand", lambda *a: calls.append(a) or understand(*a))

    first, second, _ = (entry["id"] for entry in client.open(table * 3)["tables"])
    client.ask("view", table=first)
    assert len(calls) == 3

    client.ask("view", table=second, overrides={"headerRows": []})
    client.ask("previewRows", table=second, overrides={"headerRows": []}, start=0, stop=2)
    assert len(calls) == 4


@pytest.mark.parametrize("overrides", [{"transpose": True}, {"headerRows": [1_000]}])
def test_no_draft_where_the_first_rows_say_nothing(client, overrides):
    rows = [f"Part {n}|{n}" for n in range(tables.LONG_TABLE_ROWS + 1)]
    table = client.open_table("#Part|Count", *rows)

    assert client.ask("draft", table=table, overrides=overrides) is None


def test_a_table_too_large_for_the_clipboard_is_refused(client, monkeypatch):
    table = client.open_table(*FRUIT)
    assert client.ask("copy", table=table)["text"].startswith("Fruit\tCrates\tPicked")

    monkeypatch.setattr(requests, "_LONGEST_CLIPBOARD_TEXT", 20)

    assert "too large to copy" in client.reply("copy", table=table)["fault"]["message"]["text"]


def test_a_message_inside_another_keeps_its_key(client):
    table = client.open_table("#Light|Inspected", "Gull Rock|03/04/2025", "Ember|11/06/2025")

    (warning,) = client.ask("view", table=table)["warnings"]

    name, doubt = warning["details"]
    assert (name, doubt["key"], doubt["details"]) == ("Inspected", "doubtDateOrder", ["03/04/2025"])


def test_a_table_without_a_header_is_listed_by_its_first_row(client):
    (entry,) = client.open("<table><tr><td>Pear<td>35<tr><td>Plum<td>12<tr><td>Fig<td>7")["tables"]

    assert entry["names"] == ["Pear", "35"]


@pytest.mark.parametrize("parts", [3, tables.LONG_TABLE_ROWS])
def test_a_table_of_any_length_is_checked(client, parts):
    table = client.open_table("#Part|Count", *(f"Part {n}|{n}" for n in range(parts)), "Last|few")
    overrides = {"columns": {1: {"type": "number"}}}
    schema = "version = 1\n[types.parts.columns]\nPart = {}\nCount = {}"

    assert len(client.ask("checks", table=table, overrides=overrides)) == 1
    (check,) = client.ask("checks", table=table, overrides=overrides, options={"schema": schema})
    assert (check["row"], check["message"]["details"][1]["key"]) == (parts + 1, "checkNotNumber")


def test_a_wrong_total_under_a_long_table_is_reported(client):
    rows = [f"Part {n}|2" for n in range(1_600)]
    table = client.open_table("#Part|Count", *rows, "Total|5200")

    (check,) = client.ask("checks", table=table)

    assert check["message"]["text"].endswith("is 5200, but its parts make 3200.")


def test_a_doubt_that_the_schema_settles_is_not_shown(client):
    table = client.open_table("#Ship|Sailed", "Tern|03/04/2031", "Skua|05/04/2031")
    schema = 'version = 1\n[types.trips.columns]\nShip = {}\nSailed = { date_order = "dmy" }'

    assert client.ask("view", table=table)["columns"][1]["doubt"]
    view = client.ask("view", table=table, options={"schema": schema})
    assert (view["columns"][1]["type"], view["columns"][1]["doubt"]) == ("date", None)
    assert view["warnings"] == []
