"""The real grid libraries, and a server, with thousands of rows."""

import pytest
from playwright.sync_api import expect

from e2e.collect.collecting import Panel, people


@pytest.mark.parametrize(
    ("name", "total", "way"),
    [
        ("ag-grid.html", "5,000", "Will scroll"),
        ("tabulator.html", "more rows", "Will scroll"),
        ("mui.html", "5,000", "Will press “Go to next page”"),
        ("datatables.html", "5,000", "Will press “Next”"),
    ],
)
def test_a_library_gives_all_its_rows_in_order(panel, name, total, way):
    view = panel(name)
    expect(view.notices).to_contain_text(total)
    expect(view.notices).to_contain_text(way)

    assert view.collect() == "Collected all 5,000 rows."
    assert view.excel() == people(5000)


# Rows and columns. More than four columns do not fit, so the grid also scrolls sideways.
SCROLLED = {
    "handsontable": (2000, 4),
    "element-plus": (2000, 6),
    "react-data-grid": (2000, 8),
    "revogrid": (2000, 4),
    "ant-design": (2000, 4),
    "clusterize": (5000, 4),
    "bootstrap-table": (5000, 4),
    "tanstack": (2000, 8),
    "vuetify": (2000, 4),
    "vaadin": (2000, 6),
}


@pytest.mark.parametrize("name", SCROLLED)
def test_a_library_that_scrolls_gives_every_row_and_column_once(panel, name):
    rows, columns = SCROLLED[name]
    view = panel(f"{name}.html?rows={rows}&columns={columns}")
    expect(view.notices).to_contain_text("Will scroll")
    expect(view.status).to_have_text("Found 1 table.")

    assert view.collect() == f"Collected all {rows:,} rows."
    assert view.exported() == (people(rows, columns), False)


@pytest.mark.parametrize("name", SCROLLED)
def test_a_library_that_shows_all_it_has_is_not_partial(chromium, visit, name):
    tab = visit(f"{name}.html?rows=6&columns=3")
    if name == "vuetify":
        tab.get_by_text("No more").wait_for()

    assert Panel(chromium, tab).exported() == (people(6, 3), False)


def test_an_infinite_scroll_that_gives_up_in_silence_has_not_given_all(panel):
    view = panel("vuetify.html?rows=2000&fails")

    assert view.collect() == "Collected 500 rows. No more rows came."
    expect(view.button("Go on")).to_be_visible()


def test_copies_that_lie_over_a_grid_add_no_rows(panel):
    view = panel("overlay-clones.html", "Orchard 1")
    body = [[f"Orchard {n}", *(str(10 * n + at) for at in range(1, 5))] for n in range(1, 13)]

    assert view.exported() == ([["Orchard", "Apples", "Pears", "Plums", "Quinces"], *body], False)


def test_a_server_gives_all_its_rows_in_order(chromium, paged_site):
    view = Panel(chromium, chromium.open(paged_site(5000, 250)))
    expect(view.notices).to_contain_text("Will press “Next ›”")

    assert view.collect() == "Collected all 5,000 rows."
    assert view.exported() == (people(5000), False)


@pytest.mark.parametrize("name", ["ag-grid", "tabulator", "mui", "handsontable", "revogrid"])
def test_a_wide_grid_gives_all_its_columns(panel, name):
    view = panel(f"{name}.html?rows=120&columns=16")

    assert view.collect() == "Collected all 120 rows."
    assert view.exported() == (people(120, 16), False)


@pytest.mark.parametrize(
    "name",
    [
        "ag-grid.html?paged",
        "mui.html?",
        "tabulator.html?paged",
        "datatables.html?scrolled",
        "bootstrap-table.html?paged",
    ],
)
def test_a_grid_that_both_scrolls_and_pages_gives_all_its_rows(panel, name):
    view = panel(f"{name}&rows=230")

    assert view.collect() == "Collected all 230 rows."
    assert view.exported() == (people(230), False)
