"""Saved recipes, and what 1.0.0 stored."""

import json

from playwright.sync_api import expect

import headrow
from e2e.collect.collecting import people
from e2e.harness.waiting import wait_for
from e2e.popup.view import View, document, sheet_rows, table
from tests.pdfs import NONE, Pdf
from tests.recipes.pages import LATER, SALES, STAFF, page
from tools.environment import ROOT

VERSION_1 = ROOT / "tests/recipes/version_1"


def save_recipe(view):
    view.press("Adjust")
    view.page.get_by_role("textbox", name="Recipe name").press("Enter")
    expect(view.status).to_contain_text("Saved the recipe")


def test_a_recipe_gives_next_months_sheet_in_one_click_or_says_what_changed(chromium, open_popup):
    def show(*sections):
        return View(chromium, open_popup(page(*sections))[1])

    view = show(("Sales in March", SALES))
    view.open_column("Sold")
    view.press("Leave out this column")
    save_recipe(view)
    assert view.violations() == []
    file = view.save(view.button("Download"))
    assert headrow.read(page(("Sales in May", LATER)), recipe=file)[0].names == ["Region", "Units"]

    reordered = ["|".join(reversed(row.split("|"))) for row in LATER]
    view = show(("Staff", STAFF * 3), ("Sales in April", reordered))
    sheet = sheet_rows(view.save(view.button("Run and export")))
    assert sheet == [["Region", "Units"], ["West", 5], ["North", 12], ["South", 21]]

    view = show(("Returns", LATER))
    view.press("Run and export")
    expect(view.page.get_by_role("region", name="Recipes")).to_contain_text("is another: “Returns”")


def test_a_recipe_collects_the_rows_again(chromium, site):
    header, *body = people(6)

    def answer(request):
        number = 2 if "page=2" in request.path else 1
        link = "<a href='?page=2'>Next ›</a>" * (number == 1)
        rows = table(*map("|".join, [header, *body[3 * number - 3 : 3 * number]]))
        return document(rows, f"<nav>Page {number} of 2 {link}</nav>")

    address = site.add(answer)
    view = View(chromium, chromium.popup(chromium.open(address)))
    view.press("Collect all rows")
    expect(view.status).to_contain_text("Collected all 6")
    save_recipe(view)

    view = View(chromium, chromium.popup(chromium.open(address)))
    assert sheet_rows(view.save(view.button("Run and export"))) == [header, *body]


def test_what_version_1_stored_applies_and_then_keeps_to_its_table(chromium, site, options):
    backup = json.loads((VERSION_1 / "headrow-settings.json").read_bytes())
    corrections = [each | {"site": site.url("")[:-1]} for each in backup["corrections"]]
    settings = backup["settings"] | {"remember": True, "longForm": False, "provenance": False}
    values = {"corrections": corrections, "settings": settings, "schemas": backup["schemas"]}
    stored = {key: {"version": 1, "value": value} for key, value in values.items()}
    own = options()
    own.page.evaluate("stored => chrome.storage.local.set(stored)", stored)
    expect(own.page.get_by_text("Header: row 2")).to_be_visible()

    quarry = (VERSION_1 / "quarry.html").read_text("utf-8")
    view = View(chromium, chromium.popup(chromium.open(site.add(quarry))))
    expect(view.notices).to_contain_text("Tonnes: Renamed; 1.234,5")
    assert view.excel()[1] == ["North", "Slate", 1204]
    other = chromium.open(site.add(quarry.replace("Quarry output", "Orders")))
    assert View(chromium, chromium.popup(other)).rows()[0] == ["Pit", "Stone", "Weight"]

    own.upload("Import settings", "old.json", json.dumps(backup))
    expect(own.status).to_have_text("Imported. Schemas: 1. Corrections: 3. Recipes: 0.")
    assert [schema["name"] for schema in own.stored()["schemas"]["value"]] == ["orders"]


def test_the_full_tab_goes_on_where_the_popup_was_though_the_data_has_changed(chromium, open_popup):
    tab, popup = open_popup(page(("Staff", STAFF)))
    view = View(chromium, popup)
    view.set_role(2, "Blank")
    expect(view.status).to_contain_text("Now 1 row")
    tab.get_by_text("45").evaluate("cell => cell.textContent = 46")
    view.press("Adjust")
    view.switch("Long form").check()
    view.press("Close")

    with chromium.context.expect_page() as opened:
        view.button("Open in a full tab").dispatch_event("click")
    assert View(chromium, opened.value).rows() == [
        ["Person", "Column", "Value"],
        ["Bo", "Age", "46"],
    ]


def shop(*wares):
    cards = (f"<div class=ware><h3>{name}</h3><p>{price}</p></div>" for name, price in wares)
    return document(f"<h2>Lamps</h2><div class=wares>{''.join(cards)}</div>")


def test_a_picked_list_is_read_again_live_in_a_saved_page_and_by_the_package(
    chromium, open_popup, full_tab
):
    tab, popup = open_popup(shop(("Buoy", 12), ("Cabin", 30), ("Deck", 8)))
    View(chromium, popup).button("Pick on page").click(no_wait_after=True)
    wait_for(lambda: not chromium.targets("popup/index.html"), "the popup to close")
    expect(tab.locator("[popover]")).to_be_attached()
    tab.get_by_text("Cabin").click()
    view = View(chromium, chromium.find_popup())
    save_recipe(view)
    file = view.save(view.button("Download"))

    wares = [("Cabin", 31), ("Deck", 9), ("Mast", 14), ("Port", 5)]
    assert headrow.read(shop(*wares), recipe=file)[0].rows == wares
    view = View(chromium, open_popup(shop(*wares))[1])
    assert sheet_rows(view.save(view.button("Run and export")))[-4:] == list(map(list, wares))
    view = full_tab("saved.html", shop(*wares))
    assert sheet_rows(view.save(view.button("Run and export")))[-4:] == list(map(list, wares))


def test_an_area_drawn_on_a_pdf_is_read_again_in_the_next_one(full_tab):
    def pilots(trips):
        return Pdf().table([["Pilot", trips, "220"]], style=NONE, header=0).data()

    view = full_tab("pilots 1.pdf", pilots("14"))
    view.press("Draw a table")
    expect(view.page.get_by_role("application")).to_be_focused()
    for key in ("ArrowDown", "Shift+ArrowUp", "Enter"):
        view.page.keyboard.press(key)
    save_recipe(view)

    view = full_tab("pilots 2.pdf", pilots("17"))
    assert sheet_rows(view.save(view.button("Run and export")))[-1] == ["Pilot", 17, 220]
