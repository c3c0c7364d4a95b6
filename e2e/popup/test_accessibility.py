"""axe-core on the table's screen and all that opens from it. Other states' tests run it too."""

import pytest
from playwright.sync_api import expect

from e2e.popup.view import document


def test_the_first_screen_and_the_adjust_panel(sample):
    view = sample()
    view.settle()
    assert view.violations() == []

    view.page.get_by_text("1 note").click()
    view.press("Adjust")
    view.switch("Keep header levels").check()
    view.settle()
    assert view.violations() == []


@pytest.mark.parametrize("title", ["Harbour accounts", "Lighthouses", "The fleet"])
def test_units_doubts_and_offers(sample, title):
    view = sample()
    view.choose(title)
    view.settle()
    assert view.violations() == []


def test_the_menus(sample):
    view = sample()
    for open_menu in (
        view.role_button(2).click,
        lambda: view.open_column("Route"),
        view.button("More formats").click,
        view.button("CSV separator").click,
    ):
        open_menu()
        assert view.violations() == []
        view.page.keyboard.press("Escape")


def test_the_screen_of_an_engine_that_cannot_start(full_tab):
    view = full_tab()
    view.page.evaluate("() => { chrome.runtime.connect = () => { throw new Error('No room') } }")
    view.upload("Open a file", "page.html", document())
    expect(view.title).to_have_text("Headrow's engine stopped")
    assert view.violations() == []
