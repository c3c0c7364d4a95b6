"""The real grid libraries, and a server, each with 5,000 rows."""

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


def test_a_server_gives_all_its_rows_in_order(chromium, paged_site):
    view = Panel(chromium, chromium.open(paged_site(5000, 250)))
    expect(view.notices).to_contain_text("Will press “Next ›”")

    assert view.collect() == "Collected all 5,000 rows."
    assert view.exported() == (people(5000), False)


@pytest.mark.parametrize("name", ["ag-grid.html", "tabulator.html", "mui.html"])
def test_a_wide_grid_gives_all_its_columns(panel, name):
    view = panel(f"{name}?rows=120&columns=16")

    assert view.collect() == "Collected all 120 rows."
    assert view.exported() == (people(120, 16), False)


@pytest.mark.parametrize(
    "name", ["ag-grid.html?paged", "mui.html?", "tabulator.html?paged", "datatables.html?scrolled"]
)
def test_a_grid_that_both_scrolls_and_pages_gives_all_its_rows(panel, name):
    view = panel(f"{name}&rows=230")

    assert view.collect() == "Collected all 230 rows."
    assert view.exported() == (people(230), False)
