import pytest

import headrow

TABLE = "<table><tr><th>Hive<th>Swarms<tr><td>Clover<td>2<tr><td>Heather<td>5</table>"
PROSE = "<p>It was a warm year.</p>"
LINKS = "<ul>" + "<li><a href=/x>Another story</a>" * 5 + "</ul>"

PAGES = {
    "a side box's heading": f"<h2>Hives</h2><aside><h2>More for You</h2>{LINKS}</aside>{TABLE}",
    "a heading that leads in a tip": f"<h1>Hives</h1><h4>Search Tip:</h4>{PROSE}{TABLE}",
    "a heading with a subtitle": f"<h1>Farm</h1><header><h2>Hives</h2>{PROSE}</header>{TABLE}",
    "a bold line": f"<h1>Farm</h1>{PROSE}<p><b>Hives</b></p>{TABLE}",
    "a line that is called a title": f"<h1>Farm</h1><div class=box-title>Hives</div>{PROSE}{TABLE}",
    "a line that opens the box": f"<h1>Farm</h1>{PROSE}<div><span>Hives</span>{TABLE}</div>",
    "a menu's last entry": f"<h1>Hives</h1><ul><li><b>Home</b><li><b>Shop</b></ul>{TABLE}",
    "a bold figure": f"<h1>Hives</h1><p><b>Counted: 7</b></p>{TABLE}",
    "a control": f"<h1>Hives</h1><div><b>Download as CSV</b>{TABLE}</div>",
    "a legend and a mark in the heading": f"<h1>Hives* [↑↓ change since last year]</h1>{TABLE}",
    "a hint in the heading": f"<h1>Hives (click to expand)</h1>{TABLE}",
}


def title_in(page):
    return headrow.read(f"<!doctype html>{page}".encode())[0].title


@pytest.mark.parametrize("page", PAGES.values(), ids=PAGES)
def test_the_title_is_what_the_page_sets_over_the_table(page):
    assert title_in(page) == "Hives"


@pytest.mark.parametrize(
    "above", ["<h1>Farm</h1><p>Table 2.</p><p>Hives</p>", "<h2>Hives</h2><p>Table 2.</p>"]
)
def test_a_number_alone_is_no_title(above):
    assert title_in(above + TABLE) == "Table 2. Hives"
