"""Virtual grids, and tables that gain rows at their end."""

import pytest
from playwright.sync_api import expect

from e2e.collect.collecting import Panel, people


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

    assert view.result() == "Collected all 130 rows."
    assert view.tab.evaluate("scrollY") == 0


def test_scrolling_pauses_while_the_tab_is_hidden(chromium, panel):
    view = panel("virtual.html?indexed&late=&rows=200")
    address = view.page.evaluate(
        "chrome.tabs.query({active: true}).then(([tab]) => `popup/tab.html?tab=${tab.id}`)"
    )
    view.start()
    view.wait_for_rows(1)

    in_front = chromium.open_own(address)
    expect(in_front.get_by_role("status")).to_contain_text("Paused while the tab is hidden")

    view = view.reopened()
    assert view.result() == "Collected all 200 rows."
    assert view.exported() == (people(200), False)
