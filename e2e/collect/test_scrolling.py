"""Virtual grids, and tables that gain rows at their end."""

import pytest

from e2e.collect.collecting import Panel, people
from e2e.harness.waiting import wait_for
from e2e.popup.view import csv_rows

_FULL_TAB_TEXT = """
const global = window.gBrowser.selectedBrowser.browsingContext.currentWindowGlobal;
if (!global?.documentURI.spec.startsWith("moz-extension:")) return null;
const actor = global.getActor("MarionetteCommands");
return actor.executeScript("return document.body?.innerText", [], {});
"""


@pytest.mark.parametrize(
    "name",
    [
        "virtual.html?indexed",
        "virtual.html?",
        "virtual.html?window",
        "virtual.html?late=Loading…",
        "virtual.html?late=",
        "spaced.html?",
        "growing.html?by=button",
        "growing.html?by=sentinel",
    ],
)
def test_every_row_comes_once_and_in_order(panel, name):
    view = panel(f"{name}&rows=130")

    assert view.collect() == "Collected all 130 rows."
    assert view.exported() == (people(130), False)


@pytest.mark.parametrize(("columns", "options"), [(4, ""), (12, ""), (12, "wrapped")])
def test_a_grid_with_no_roles_gives_all_its_rows_and_columns(panel, columns, options):
    view = panel(f"divs.html?rows=70&columns={columns}&{options}")

    assert view.collect() == "Collected all 70 rows."
    assert view.exported() == (people(70, columns), False)


@pytest.mark.parametrize("name", ["virtual.html?", "growing.html?by=button"])
def test_identical_rows_all_stay(panel, name):
    view = panel(f"{name}&rows=110&same")
    header, row = people(1)

    view.collect()

    assert view.exported() == ([header, *[row] * 110], False)


def test_a_start_midway_keeps_the_position_and_the_corrections(chromium, visit):
    tab = visit("virtual.html?indexed&rows=130")
    tab.evaluate("document.getElementById('box').scrollTop = 1000")
    tab.get_by_text("r51c1").wait_for()
    view = Panel(chromium, tab)
    view.set_role(3, "Note")  # under the header, the second row on screen
    view.settle()

    view.collect()

    assert view.exported() == ([row for row in people(130) if row[0] != "r52c1"], False)
    assert tab.evaluate("document.getElementById('box').scrollTop") == 1000


def test_rows_that_never_load_are_missed_aloud(panel):
    view = panel("virtual.html?indexed&broken&rows=80")

    assert "Some rows never finished loading." in view.collect()
    assert view.exported() == (people(40) + people(80, first=61)[1:], True)


def test_a_table_that_gives_no_sign_can_be_scrolled_on_request(panel):
    view = panel("growing.html?by=scroll&rows=130")
    view.press("Adjust")
    view.press("Scroll for more")

    assert view.result() == "Collected 130 rows. No more rows came."
    assert view.exported() == (people(130), False)
    assert view.tab.evaluate("scrollY") == 0


def test_scrolling_pauses_while_the_tab_is_hidden(firefox, site):
    """In Firefox, since Playwright keeps every tab of Chromium visible."""
    firefox.open(site.url("e2e/collect/pages/virtual.html?indexed&held&rows=200"))
    firefox.click_button()
    firefox.press("Collect all rows")
    firefox.wait_for_text("Rows so far")

    firefox.press("Open in a full tab")
    wait_for(lambda: "Paused while" in (firefox.in_browser(_FULL_TAB_TEXT) or ""), "the pause")
    firefox.in_browser("window.gBrowser.removeCurrentTab();")

    firefox.click_button()
    firefox.wait_for_text("Collected all 200 rows.")
    assert csv_rows(firefox.export("Export CSV")) == people(200)
