"""Remembered corrections."""

import json

from playwright.sync_api import expect

from e2e.popup.view import View, document, table
from tools.demo import EXTENSION, extension_id

FAIL_WRITES = "() => { chrome.storage.local.set = () => Promise.reject(new Error('Disk full')) }"


def prices(*body, names="Fish|Price"):
    """A table whose markup points at the wrong row."""
    return table("Market|Today", names, *body)


def corrected(show):
    view = show(prices("Herring|1.85", "Cod|7.40"))
    view.press("Use row 2 as header")
    expect(view.status).to_contain_text("Remembered")
    return view


def test_a_correction_is_applied_to_new_data_with_a_note_until_it_is_forgotten(show):
    corrected(show)
    view = show(prices("Plaice|4.95", "Sole|12.10", "Eel|9.00"))
    expect(view.notices).to_contain_text("correction to this table was applied. Header: row 2")
    expect(view.page.get_by_role("radio", name="Remembered")).to_be_checked()
    assert view.excel()[:2] == [["Fish", "Price"], ["Plaice", 4.95]]

    view.press("Forget")
    expect(view.status).to_have_text("Forgotten.")
    assert view.roles()[0] == "Header"
    assert view.stored()["corrections"]["value"] == []


def test_what_is_stored_has_a_version_and_no_text_of_the_page(show):
    stored = corrected(show).stored()["corrections"]
    assert stored["version"] == 2
    assert [entry["recipe"]["corrections"] for entry in stored["value"]] == [{"headerRows": [1]}]
    assert not any(text in json.dumps(stored) for text in ("Herring", "7.4", "Fish", "page.html"))


def test_it_is_not_applied_to_another_structure_or_another_site(show, chromium, site):
    corrected(show)
    assert show(prices("Herring|1.85", names="Boat|Length")).roles()[0] == "Header"

    elsewhere = chromium.open(site.add(document(prices("Herring|1.85")), host="localhost"))
    assert View(chromium, chromium.popup(elsewhere)).roles()[0] == "Header"


def test_a_reset_after_reopening_forgets_it(chromium, open_popup):
    page, popup = open_popup(document(prices("Herring|1.85", "Cod|7.40")))
    view = View(chromium, popup)
    view.press("Use row 2 as header")
    expect(view.status).to_contain_text("Remembered")

    view = View(chromium, chromium.popup(page))
    view.press("Reset")
    expect(view.status).to_contain_text("Now ")
    assert view.stored()["corrections"]["value"] == []


def test_a_failed_write_is_reported_and_the_correction_kept(show):
    view = show(prices("Herring|1.85", "Cod|7.40"))
    view.page.evaluate(FAIL_WRITES)
    view.press("Use row 2 as header")
    expect(view.status).to_contain_text("could not be remembered: Disk full")
    assert view.csv()[0] == ["Fish", "Price"]


def test_what_a_newer_release_stored_is_left_alone(show, options):
    newer = {"corrections": {"version": 3, "value": "unknown"}}
    options().page.evaluate("stored => chrome.storage.local.set(stored)", newer)
    view = show(prices("Herring|1.85", "Cod|7.40"))
    view.press("Use row 2 as header")
    expect(view.status).to_contain_text("A newer Headrow")
    assert view.stored() == newer


def test_remembering_can_be_switched_off(show, options):
    settings = options()
    settings.switch("Remember corrections").uncheck()
    expect(settings.status).to_have_text("Saved.")
    view = show(prices("Herring|1.85", "Cod|7.40"))
    view.press("Use row 2 as header")
    expect(view.status).to_have_text("Now 2 rows × 2 columns.")
    assert "corrections" not in view.stored()


def test_nothing_is_kept_from_a_private_window(launch_chromium, site):
    allowed = {"extensions": {"settings": {extension_id(EXTENSION): {"incognito": True}}}}
    browser = launch_chromium(preferences=allowed)
    normal = View(browser, browser.open_own("options/index.html"))
    url = site.add(document(prices("Herring|1.85", "Cod|7.40")))
    with browser.context.expect_page() as opened:
        normal.page.evaluate("url => chrome.windows.create({url, incognito: true})", url)
    opened.value.wait_for_url(url)

    view = View(browser, browser.popup(opened.value))
    assert view.page.evaluate("chrome.extension.inIncognitoContext")
    view.press("Use row 2 as header")
    expect(view.status).to_have_text("Now 2 rows × 2 columns.")
    view.press("Adjust")
    view.upload("Import a schema", "fish.toml", "version = 1\n[types.fish.columns]\nFish = {}")
    expect(view.page.get_by_text("of the type “fish”")).to_be_visible()
    assert normal.stored() == {}
