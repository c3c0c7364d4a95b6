"""Tables with pages, turned by a script or by links."""

import pytest
from playwright.sync_api import expect

from e2e.collect.collecting import Panel, people
from e2e.harness.waiting import wait_for


@pytest.mark.parametrize(
    ("options", "clicks"),
    [
        ("counted", ["Next"] * 3),
        ("", ["Next"] * 3),
        ("numbered", ["2", "3", "4"]),
        ("counted&slow=1200", ["Next"] * 3),
        ("counted&wraps", ["Next"] * 3),
        ("wraps", ["Next"] * 4),
    ],
)
def test_every_page_comes_once_and_only_next_is_clicked(panel, options, clicks):
    view = panel(f"paged.html?rows=35&{options}")

    assert view.collect() == "Collected all 35 rows."
    assert view.exported() == (people(35), False)
    assert view.tab.evaluate("clicked") == clicks


@pytest.mark.parametrize("options", ["counted", ""])
def test_two_identical_pages_both_stay(panel, options):
    view = panel(f"paged.html?rows=35&twin&{options}")

    view.collect()

    rows = people(20) + people(20, first=11)[1:] + people(35, first=31)[1:]
    assert view.exported() == (rows, False)


def test_a_start_on_page_three_misses_the_earlier_pages_aloud(panel):
    view = panel("paged.html?rows=35&counted&page=3")
    expect(view.notices).to_contain_text("Go to page 1 first")

    assert "Earlier pages are missing" in view.collect()
    assert view.exported() == (people(35, first=21), True)


def test_another_table_is_not_joined(panel):
    view = panel("paged.html?rows=35&changes")

    assert "The table changed" in view.collect()
    assert view.exported() == (people(20), True)


def test_next_is_outlined_until_the_popup_closes(chromium, panel):
    view = panel("paged.html?rows=35")
    control = view.tab.get_by_role("button", name="Next")

    expect(control).to_have_css("outline-style", "solid")
    chromium.close_popup()
    expect(control).to_have_css("outline-style", "none")
    assert view.tab.evaluate("clicked") == []


def test_the_user_points_at_a_next_that_was_not_found(chromium, panel):
    view = panel("paged.html?rows=35&counted&label=Onward")
    view.button("Point at Next").evaluate("button => setTimeout(() => button.click())")
    wait_for(lambda: view.tab.locator("[popover]").count(), "the overlay")
    wait_for(lambda: not chromium.targets("popup/index.html"), "the popup to close")
    view.tab.get_by_role("button", name="Onward").click()

    view = Panel(chromium, view.tab, chromium.find_popup())  # it opens again by itself
    expect(view.notices).to_contain_text("Will press “Onward”")
    assert view.collect() == "Collected all 35 rows."
    assert view.tab.evaluate("clicked") == ["Onward"] * 3


def test_a_server_that_repeats_its_last_page_adds_no_rows(chromium, paged_site):
    address = paged_site(25, 10, lambda page, _: f"<a rel=next href='?page={page + 1}'>→</a>")
    view = Panel(chromium, chromium.open(address))

    assert view.collect() == "Collected all 25 rows."
    assert view.exported() == (people(25), False)


def test_a_correction_holds_across_links(chromium, paged_site):
    view = Panel(chromium, chromium.open(paged_site(25, 10)))
    view.set_role(4, "Note")
    view.settle()

    view.collect()

    assert view.exported() == ([row for row in people(25) if row[0] != "r3c1"], False)
