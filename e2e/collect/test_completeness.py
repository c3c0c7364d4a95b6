"""Pages that are slow, fail or change meanwhile: "all" is said only of all the rows."""

import json
import threading
import time
from urllib.parse import parse_qsl, urlsplit

import pytest
from playwright.sync_api import expect

from e2e.collect.collecting import Panel, people
from e2e.harness.waiting import TIMEOUT_SECONDS, wait_for
from e2e.popup.view import document, sheet_rows, table

PORTS = ["Kelby", "Orra", "Venn", "Cray", "Saltby"]
FAILED = "which is only part of the table. The page failed to load some of its rows."


def parcels(count):
    body = ([f"Parcel {n + 1}", PORTS[n % 5], str(n * 37 % 90 + 10)] for n in range(count))
    return [["Parcel", "Port", "Kilos"], *body]


class Server:
    """Gives the pages their rows, as slowly or as badly as they ask for."""

    def __init__(self):
        self.is_mended = False
        self.asked = 0
        self.held_from = None
        self.released = threading.Event()

    def __call__(self, request):
        query = {name: int(value) for name, value in parse_qsl(urlsplit(request.path).query)}
        self.asked += 1
        if self.held_from and self.asked >= self.held_from:
            self.released.wait(TIMEOUT_SECONDS)
        time.sleep(query.get("delay", 0))
        if "status" in query and not self.is_mended:
            return request.send_error(query["status"])
        stop = min(query["from"] + query["count"], query["total"])
        rows = [[*row[:2], int(row[2])] for row in parcels(stop)[1 + query["from"] :]]
        return json.dumps({"rows": rows, "more": stop < query["total"]})


@pytest.fixture
def server(site):
    server = Server()
    site.add(server, "/e2e/collect/pages/rows")
    yield server
    server.released.set()


def test_a_slow_batch_is_waited_for(panel, server):
    view = panel("slow-batch.html", "Parcel 1")

    assert view.collect() == "Collected all 120 rows."
    assert view.exported() == (parcels(120), False)


@pytest.mark.parametrize(
    ("name", "had", "has"), [("failed-batch", 60, 120), ("failed-page", 20, 50)]
)
def test_a_failure_leaves_a_partial_table_that_can_be_completed(panel, server, name, had, has):
    view = panel(f"{name}.html", "Parcel 1")

    assert view.collect() == f"Collected {had} rows, {FAILED}"
    assert view.exported() == (parcels(had), True)
    about = sheet_rows(view.save(view.button("Export Excel")), 1)
    assert "The page failed to load some of its rows." in str(about)

    server.is_mended = True
    view.set_role(3, "Note")
    view.settle()
    assert view.go_on() == f"Collected all {has} rows."
    assert view.exported() == ([row for row in parcels(has) if row[0] != "Parcel 2"], False)


def test_a_batch_that_the_page_passes_over_in_silence_is_missed_aloud(chromium, site, server):
    script = """<button id=more>Load more</button><script>let from = 0;
    more.onclick = async () => {
      const asked = `from=${from}&count=10&total=40${from === 20 ? "&status=503" : ""}`;
      from += 10;
      const answer = await fetch(`/e2e/collect/pages/rows?${asked}`);
      if (!answer.ok) return more.onclick();
      for (const cells of (await answer.json()).rows) {
        document.querySelector("table").insertRow().innerHTML = `<td>${cells.join("<td>")}`;
      }
      more.hidden = from === 40;
    };
    more.onclick()</script>"""
    tab = chromium.open(site.add(document(table("Parcel|Port|Kilos"), script)))
    tab.get_by_text("Parcel 10").wait_for()

    assert Panel(chromium, tab).collect() == f"Collected 30 rows, {FAILED}"


def test_a_link_to_an_error_page_can_be_tried_again(chromium, site):
    header, *body = people(25)
    broken = {"3"}

    def answer(request):
        page = dict(parse_qsl(urlsplit(request.path).query)).get("page", "1")
        if page in broken:
            return request.send_error(500)
        rows = table(*map("|".join, [header, *body[10 * int(page) - 10 :][:10]]))
        return document(rows, f"<a href='?page={int(page) + 1}'>Next</a>" if page != "3" else "")

    view = Panel(chromium, chromium.open(site.add(answer)))
    assert view.collect() == f"Collected 20 rows, {FAILED}"

    broken.clear()
    view.tab.goto(view.tab.url.replace("page=3", "page=2"))
    view = view.reopened()
    view.press("Show them")
    assert view.go_on() == "Collected all 25 rows."
    assert view.exported() == (people(25), False)


def test_a_new_order_that_the_page_does_not_mark_shows_in_the_rows(chromium, site):
    header, *body = parcels(40)

    def answer(request):
        page = int(dict(parse_qsl(urlsplit(request.path).query)).get("page", 1))
        rows = body if page < 3 else sorted(body, key=lambda row: row[2])
        shown = table(*map("|".join, [header, *rows[10 * page - 10 :][:10]]))
        return document(shown, f"Page {page} of 4 <a href='?page={page + 1}'>Next</a>")

    view = Panel(chromium, chromium.open(site.add(answer)))

    assert "only part of the table. Rows that came more than once" in view.collect()


def test_a_list_that_swaps_blocks_of_rows(panel):
    view = panel("block-list.html", "Sample 1")

    assert view.collect() == "Collected all 1,000 rows."
    rows, is_partial = view.exported()
    assert [row[0] for row in rows] == ["Sample", *(f"Sample {n + 1}" for n in range(1000))]
    assert not is_partial


def test_spacer_cells_stand_for_columns(panel):
    view = panel("rows-and-columns.html", "Gauge 1")
    header = ["Gauge", *(f"Day {day}" for day in range(1, 30))]
    body = [[f"Gauge {n}", *(str(100 * n + day) for day in range(1, 30))] for n in range(1, 121)]

    assert view.collect() == "Collected all 120 rows."
    assert view.exported() == ([header, *body], False)


def test_the_next_of_another_list_is_left_alone(panel):
    view = panel("two-lists.html", "Berth 1")

    assert view.collect() == "Collected all 40 rows."
    assert [row[0] for row in view.exported()[0][1:]] == [f"Berth {n + 1}" for n in range(40)]
    expect(view.tab.get_by_text("Notice 1:")).to_be_visible()


def test_a_new_order_midway_ends_the_job_with_the_rows_in_the_old(panel, server):
    server.held_from = 4
    view = panel("sorted-midway.html", "Parcel 1")
    view.start()
    wait_for(lambda: server.asked >= 4, "the fourth page to be asked for")

    view.tab.get_by_text("Kilos").click()
    server.released.set()

    view = view.reopened()
    assert "The table's order changed meanwhile" in view.result()
    assert view.exported() == (parcels(30), True)
