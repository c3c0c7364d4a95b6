from tests.bridge.conftest import table_html


def member(client, document, *rows, **renames):
    fields = {"document": document}
    client.ask("openFile", table_html(*rows).encode(), name=f"{document}.html", **fields)
    client.ask("readFile", first=True, **fields)
    [entry] = client.ask("listFile", **fields)["tables"]
    return fields | {"table": entry["id"], "overrides": {}, "renames": renames}


def test_a_stack_of_several_documents_is_viewed_corrected_and_checked(client):
    members = [
        member(client, "a", "#Item|Cost", "Nails|20", "Glue|15", "Tape|7", "Total|43"),
        member(client, "b", "#Price|Item", "30|Rope", "11|Saw", Price="Cost"),
    ]
    table = client.ask("openStack", members=members)["likeliest"]
    matching = client.ask("matching")
    assert matching["names"] == ["Item", "Cost"]
    assert matching["tables"][1] == [{"name": "Price", "goesTo": 1}, {"name": "Item", "goesTo": 0}]
    corrected = {"totals": False, "columns": {"0": {"omit": True}, "1": {"name": "Paid"}}}
    view = client.ask("view", table=table, overrides=corrected)
    assert [column["name"] for column in view["preview"]["columns"]] == ["Source", "Paid"]
    assert view["preview"]["first"][3]["cells"] == ["b.html", "30"]
    [finding] = client.ask("checks", table=table)
    assert finding["message"]["text"].startswith("a.html, table 1: Row 5")
    assert client.ask("cell", table=table, slot={"row": 0, "column": 1}) is None


def test_a_search_finds_all_its_words_in_any_cell(client):
    table = client.open_table("#Item|Cost", *(f"Nail {n}|{n}" for n in range(200)), "Old Rope|7")
    assert client.ask("search", text="rope  COST") == [table]
    assert client.ask("search", text="rope glue") == []
