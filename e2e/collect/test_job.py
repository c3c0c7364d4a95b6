"""A job's life: stopped, left by the popup, the service worker or the page, and found again."""

import threading

import pytest
from playwright.sync_api import expect

from e2e.collect.collecting import Panel, people
from e2e.harness.waiting import TIMEOUT_SECONDS
from e2e.popup.view import csv_rows, document

ENDLESS = "paged.html?rows=5000&counted&slow=300"


def assert_first_pages_as_partial(view):
    rows, is_partial = view.exported()
    assert is_partial
    assert len(rows) > 20
    assert rows == people(len(rows) - 1)


@pytest.fixture
def running(panel):
    view = panel(ENDLESS)
    view.start()
    view.wait_for_rows(20)
    return view


def test_uncollected_rows_are_exported_as_partial(panel):
    view = panel(ENDLESS)
    expect(view.button("Collect all rows")).to_be_visible()
    assert view.violations() == []

    assert view.exported() == (people(10), True)
    expect(view.status).to_contain_text("only part of the rows")


def test_stop_keeps_what_was_collected(running):
    expect(running.button("Export CSV")).to_be_disabled()
    assert running.violations() == []

    running.press("Stop")

    assert "Collecting was stopped before the end." in running.result()
    assert running.violations() == []
    assert_first_pages_as_partial(running)
    assert running.stored() == {}


def test_a_stopped_job_goes_on_where_it_was(panel):
    view = panel("paged.html?rows=45&counted&holds=3")
    view.start()
    view.tab.wait_for_function("clicked.length === 2")
    view.press("Stop")
    assert "Collected 20 rows" in view.result()
    view.tab.evaluate("drawRows()")

    assert view.go_on() == "Collected all 45 rows."
    assert view.exported() == (people(45), False)


def test_collecting_ends_at_the_limit_on_rows(chromium, paged_site):
    view = Panel(chromium, chromium.open(paged_site(120_000, 17_000, columns=2)))

    result = view.collect()

    # The page that crosses the limit is kept whole.
    assert "Collected 102,000 rows" in result
    assert "reached its limit: 100,000 rows" in result


def test_the_job_outlives_the_popup_and_the_service_worker(chromium, paged_site):
    is_alone = threading.Event()

    def pager(page, pages):
        if page == 3:
            is_alone.wait(TIMEOUT_SECONDS)
        link = f"<a href='?page={page + 1}'>Next</a>" if page < pages else ""
        return f"Page {page} of {pages} {link}"

    view = Panel(chromium, chromium.open(paged_site(60, 10, pager)))
    view.start()
    view.wait_for_rows(20)

    chromium.close_popup()
    chromium.stop_service_worker()
    is_alone.set()
    view.tab.get_by_text("Page 6 of 6").wait_for()

    assert view.reopened().result() == "Collected all 60 rows."
    view = view.reopened()
    assert view.result() == "Collected all 60 rows."
    assert view.exported() == (people(60), False)


def test_a_tab_that_goes_elsewhere_keeps_what_was_collected(running, site):
    running.tab.goto(site.add(document("<p>Elsewhere"), host="localhost"))

    view = running.reopened()

    assert "went to another page" in view.result()
    assert_first_pages_as_partial(view)


def test_the_rows_of_a_closed_tab_are_offered_on_another(chromium, running, site):
    running.tab.close()

    view = Panel(chromium, chromium.open(site.add(document("<p>Elsewhere"))))
    view.press("Show them")

    assert "The tab was closed" in view.result()
    assert_first_pages_as_partial(view)


def test_a_table_that_the_user_has_changed_since_is_read_anew(panel):
    view = panel("paged.html?rows=35&counted")
    view.collect()
    view.tab.get_by_role("button", name="Previous").click()

    view = view.reopened()

    assert view.exported() == (people(30, first=21), True)
    view.press("Discard")
    expect(view.button("Show them")).to_be_hidden()


def test_firefox_follows_links_with_the_sites_permission(firefox, paged_site):
    firefox.open(paged_site(45, 10))
    firefox.click_button()
    firefox.wait_for_text("The browser will ask you to allow this site.")
    firefox.press("Collect all rows")
    firefox.wait_for_text("Collected all 45 rows.")

    assert csv_rows(firefox.export("Export CSV")) == people(45)
