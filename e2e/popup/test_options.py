"""The options page, and schemas there and in the popup."""

import json
import tomllib

import pytest
from playwright.sync_api import expect

from e2e.popup.view import csv_rows, table

CATCH = table("Boat|Kilos", "Petrel|140", "|95", "Skua|310", caption="Catch")
SCHEMA = """version = 1
[types.landings.columns]
vessel = {aliases = ["Boat"], required = true}
weight = {aliases = ["Kilos"], type = "number"}
"""


def test_the_popup_imports_a_schema_and_shows_its_checks_with_their_rows(show):
    view = show(CATCH)
    view.press("Adjust")
    view.upload("Import a schema", "landings.toml", SCHEMA)
    expect(view.page.get_by_text("of the type “landings”")).to_be_visible()
    assert view.csv()[:2] == [["vessel", "weight"], ["Petrel", "140"]]

    view.press("1 quality finding")
    assert view.violations() == []
    view.page.get_by_role("button", name="Row 3: “vessel” has no value").click()
    expect(view.role_button(3)).to_be_focused()


def test_the_popup_saves_a_table_as_a_schema(show, options):
    view = show(CATCH)
    view.press("Adjust")
    saved = view.save(view.button("Save as a schema"))
    assert saved.name == "Catch.toml"
    columns = tomllib.loads(saved.read_text("utf-8"))["types"]["catch"]["columns"]
    assert list(columns) == ["Boat", "Kilos"]

    page = options()
    page.press("Remove Catch")
    expect(page.status).to_have_text("Removed Catch.")
    assert page.stored()["schemas"]["value"] == []


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (SCHEMA.replace("required", "requierd"), "types.landings.columns.vessel.requierd"),
        (SCHEMA.encode("utf-16"), "not UTF-8"),
    ],
    ids=["misspelt key", "other encoding"],
)
def test_a_faulty_schema_is_refused_with_its_cause(options, content, message):
    page = options()
    page.upload("Import a schema", "landings.toml", content)
    expect(page.status).to_contain_text(message)
    assert page.stored() == {}


def test_settings_schemas_and_corrections_survive_export_and_import(show, options):
    view = show(CATCH)
    view.press("No header")
    expect(view.status).to_contain_text("Remembered")
    page = options()
    page.upload("Import a schema", "landings.toml", "\ufeff" + SCHEMA)
    expect(page.status).to_contain_text("Imported")
    page.page.get_by_role("combobox", name="CSV separator").select_option(label="Tab")
    expect(page.status).to_have_text("Saved.")
    expect(page.page.get_by_role("listitem").last).to_contain_text("No header")
    assert page.violations() == []
    before, backup = page.stored(), page.save(page.button("Export settings")).read_bytes()

    page.page.evaluate("chrome.storage.local.clear()")
    page.upload("Import settings", "backup.json", backup)
    expect(page.status).to_have_text("Imported. Schemas: 1. Corrections: 1. Recipes: 0.")
    assert page.stored() == before

    page.press("Forget all")
    expect(page.status).to_have_text("Forgotten.")
    view = show(CATCH)
    assert csv_rows(view.save(view.button("Export CSV")), "\t")[0] == ["Boat", "Kilos"]


def test_a_faulty_backup_changes_nothing(options):
    page = options()
    good = json.loads(page.save(page.button("Export settings")).read_text("utf-8"))
    correction = {"site": "https://a.example", "saved": "2025-01-31", "shape": "", "header": ""}
    old = good | {"version": 1}
    for backup, message in [
        ("Boat,Kilos", "not a file of Headrow's settings"),
        (good | {"version": 3}, "A newer Headrow"),
        (good | {"settings": good["settings"] | {"delimiter": "|"}}, "settings.delimiter"),
        (
            old | {"corrections": [correction | {"overrides": {"roles": {"1": "boss"}}}]},
            "overrides.roles.1",
        ),
        (good | {"schemas": [{"name": "a", "text": "", "tableTypes": []}]}, "version"),
    ]:
        page.upload("Import settings", "backup.json", json.dumps(backup))
        expect(page.status).to_contain_text(message)
    assert page.stored() == {}


def test_a_schema_never_replaces_another_of_its_name(options):
    page = options()
    for text, name in [(SCHEMA, ""), (SCHEMA.replace("Boat", "Ship"), " 2"), (SCHEMA, "")]:
        page.upload("Import a schema", "landings.toml", text)
        expect(page.status).to_have_text(f"Imported the schema landings{name}.")
    assert len(page.stored()["schemas"]["value"]) == 2
