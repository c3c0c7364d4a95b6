"""Settings of the libraries, and ways of building a page, that are harder than the plain ones."""

from urllib.parse import parse_qs

import pytest

from e2e.collect.collecting import Panel, people
from e2e.popup.view import document, table

PEOPLE = "<script src='/e2e/collect/pages/people.js'></script>"
GRID = "<div id=grid style='height: 400px; width: 700px'></div>" + PEOPLE
AG_GRID = """<script src='/node_modules/ag-grid-community/dist/ag-grid-community.min.js'></script>
<script>const make = (options) => agGrid.createGrid(grid,
  { columnDefs: fields.map((field) => ({ field })), ...options });</script>"""
TABULATOR = """<link rel=stylesheet href='/node_modules/tabulator-tables/dist/css/tabulator.css'>
<script src='/node_modules/tabulator-tables/dist/js/tabulator.min.js'></script>
<script>const make = (options) => new Tabulator(grid, { height: 400, data: people,
  columns: fields.map((field) => ({ field, title: field })), ...options });</script>"""


@pytest.fixture
def library(chromium, site):
    def library(scripts, options, query="rows=150"):
        page = document(GRID, scripts, f"<script>api = make({options})</script>")
        tab = chromium.open(f"{site.add(page)}?{query}")
        tab.get_by_text("r1c1", exact=True).first.wait_for()
        return tab

    return library


def collected(chromium, tab):
    view = Panel(chromium, tab)
    view.collect()
    return view.exported()


def test_ag_grid_fetching_blocks_of_an_unknown_number(chromium, library):
    options = """{ rowModelType: "infinite", cacheBlockSize: 50, datasource: { getRows: (asked) =>
        setTimeout(() => asked.successCallback(people.slice(asked.startRow, asked.endRow),
            asked.endRow >= people.length ? people.length : -1), 500) } }"""

    assert collected(chromium, library(AG_GRID, options)) == (people(150), False)


def test_ag_grid_with_a_pinned_total_and_a_focused_row_left_behind(chromium, library):
    tab = library(
        AG_GRID, "{ rowData: people.slice(0, -1), pinnedBottomRowData: people.slice(-1) }"
    )
    tab.evaluate("api.ensureIndexVisible(80, 'top')")
    tab.get_by_text("r83c2").click()

    assert collected(chromium, tab) == (people(150), False)


def test_tabulator_with_uneven_rows_from_midway(chromium, library):
    options = """{ rowFormatter(row) {
        row.getElement().style.minHeight = `${25 + (row.getPosition() % 7) * 6}px` } }"""
    tab = library(TABULATOR, options, "rows=300")
    tab.evaluate("document.querySelector('.tabulator-tableholder').scrollTop = 5000")

    assert collected(chromium, tab) == (people(300), False)


def test_tabulator_with_identical_rows(chromium, library):
    tab = library(TABULATOR, "{ data: people.map(() => ({ ...people[0] })) }", "rows=300")
    header, row = people(1)

    assert collected(chromium, tab) == ([header, *[row] * 300], False)


def test_a_form_that_posts_back_with_its_pager_in_the_last_row(chromium, site):
    header, *body = people(25)

    def answer(request):
        page = int(parse_qs(request.path.partition("?")[2]).get("to", ["1"])[0])
        numbers = "".join(
            f"<td><span>{to}</span>"
            if to == page
            else f"<td><button name=to value={to}>{to}</button>"
            for to in (1, 2, 3)
        )
        rows = table(*map("|".join, [header, *body[10 * page - 10 : 10 * page]]))
        pager = f"<tr><td colspan=4><table><tr>{numbers}</table></table>"
        return document("<form>", rows.replace("</table>", pager), "</form>")

    assert collected(chromium, chromium.open(site.add(answer))) == (people(25), False)


def test_a_table_that_is_made_anew_for_each_page_in_a_shadow_root(chromium, site):
    script = """<div id=host></div><script>
    const root = host.attachShadow({ mode: "open" });
    function show(page) {
      const rows = people.slice(10 * page, 10 * page + 10).map((one) => Object.values(one));
      root.innerHTML = `<table><tr><th>${fields.join("<th>")}
        ${rows.map((row) => `<tr><td>${row.join("<td>")}`).join("")}</table>
        <button ${page === 2 ? "disabled" : ""}>Next page</button>`;
      root.querySelector("button").onclick = () => {
        root.innerHTML = "Loading…";
        setTimeout(show, 500, page + 1);
      };
    }
    show(0)</script>"""
    tab = chromium.open(f"{site.add(document(PEOPLE, script))}?rows=25")

    assert collected(chromium, tab) == (people(25), False)


def test_pages_in_a_frame(chromium, site, paged_site):
    frame = f"<iframe src='{paged_site(25, 10)}' width=600 height=500></iframe>"

    assert collected(chromium, chromium.open(site.add(document(frame)))) == (people(25), False)
