"""Which tables are only part, and which control would be pressed. The content script runs alone."""

import json
import re
from itertools import count

import pytest

from e2e.collect.collecting import people
from e2e.popup.view import document, table
from headrow.read.snapshot import read_snapshot
from tools.demo import EXTENSION

TEN = table(*map("|".join, people(10)))
SEVEN = table(*map("|".join, people(7)))
PROSE = "<p>" + "The figures above are discussed at some length in this paragraph. " * 6 + "</p>"

SIDEWAYS = "<div style='width: 90px; overflow: auto'>{}</div>"
NOTICES = "<ul><li>Dredging at buoy 4<li>Lock closed on Monday<li>New fees from May</ul>"
PAGER = "<div class=pager><button disabled>Previous</button><button>Next</button></div>"

_NOTICE = """async () => {
  const { json } = await headrow.capture();
  const offer = await headrow.offerCollecting([JSON.parse(json).tables[0].key]);
  return [json, offer.control?.label ?? null];
}"""


@pytest.fixture(scope="module")
def notice(shared_chromium, site):
    """For each table: whether it is partial, and its total. Then the first one's control."""
    tab = shared_chromium.context.new_page()
    script = (EXTENSION / "content/index.js").read_text(encoding="utf-8")

    def notice(*parts):
        tab.goto(site.add(document(*parts)))
        tab.evaluate(script)
        snapshot, label = tab.evaluate(_NOTICE)
        contexts = [fragment.grid.context for fragment in read_snapshot(json.loads(snapshot))]
        return *[(context.partial, context.total_rows) for context in contexts], label

    yield notice
    tab.close()


@pytest.mark.parametrize(
    ("words", "total"),
    [
        ("1–10 of 5,000", 5000),
        ("Showing 1 to 10 of 57 entries (filtered from 300 total entries)", 57),
        ("Showing <b>11</b> - <b>20</b> out of <b>57</b>", 57),
        ("Showing 10 of 57", 57),
        ("1 bis 10 von 1.200 Einträgen", 1200),
        ("Affichage de 1 à 10 sur 1\u202f200 entrées", 1200),
        ("1 - 10 / 57", 57),
        ("총 57건 중 1-10", 57),
        ("顯示第 1 至 10 項結果，共 57 項", 57),
        ("共 57 筆，顯示第 1 至 10 筆", 57),
        ("총 57건 <b>1</b> <a href='?page=2'>2</a>", 57),
        ("1–10 of more than 10 <button>Next</button>", None),
    ],
)
def test_the_total_is_read_from_the_words_beside_the_table(notice, words, total):
    assert notice(TEN, f"<div>{words}</div>")[0] == (True, total)


@pytest.mark.parametrize(
    ("pager", "label"),
    [
        ("<a href='?page=2'>Weiter</a>", "Weiter"),
        ("<a href='?pageIndex=2'>다음 페이지</a>", "다음 페이지"),
        ("<a href='?offset=10'>下一頁</a>", "下一頁"),
        ("<a href='/list/page/2/' rel=next>Onward</a>", "Onward"),
        ("<button aria-label='Go to next page'><svg></svg></button>", "Go to next page"),
        ("<div class=pager><button><i class='fa fa-chevron-right'></i></button></div>", ""),
        ("<a href='?page=9'>»</a> <a href='?page=2'>›</a>", "›"),
        ("<a class=active href='?page=1'>1</a> <a href='?page=2'>2</a>", "2"),
        ("<b>1</b> <a href='?page=2'>2</a> <a href='?page=11'>다음</a>", "2"),
        ("<a href='?page=9'>9</a> <b>10</b> <a href='?page=11'>...</a>", "..."),
        ("<button>Show 10 more</button>", "Show 10 more"),
        ("<a href='?page=2'>More</a>", "More"),
        (f"{NOTICES}{PAGER}", "Next"),
        (f"<div class=pager><button>›</button></div>{NOTICES}{PAGER}", "›"),
        (f"<footer>{NOTICES}1–10 of 30 <button>Next</button></footer>", "Next"),
        (PROSE + "1–10 of 30 <button>Next</button>", "Next"),
        ("21–30 of 30 <button>Previous</button> <button disabled>Next</button>", None),
        ("Page 3 of 3 <li class=disabled><a href='#'>Next</a></li>", None),
        ("1–10 of 30 <a href='http://localhost/?page=2'>Next</a>", None),
    ],
)
def test_the_way_on_is_found(notice, pager, label):
    (is_partial, _), found = notice(TEN, pager)

    assert (is_partial, found) == (True, label)


@pytest.mark.parametrize(
    "page",
    [
        f"<div style='height: 80px; overflow: auto'>{TEN}</div>",
        f"<div style='height: 3000px'>{TEN}</div>",
        f"<div style='height: 200px; overflow: auto'>{TEN}<canvas style='height: 900px'></div>",
        TEN + "<div style='height: 3000px'></div>",
        TEN + "<nav class=pagination><a rel=next href='/why-prices-rose'>Next</a></nav>",
        TEN + "<a href='article-2.html'>Next</a>",
        TEN + "<a href='?page=2'>Next article: why prices rose</a>",
        TEN + PROSE + "<a href='?page=2'>Next</a>",
        TEN + "Showing 1 to 10 of 10 entries <button>Next</button>",
        TEN + "<div class=pager><button disabled>Prev</button><button disabled>Next</button></div>",
        TEN + "<p>Only 3 to 4 of 100 people agreed.</p>",
        TEN + "<b>2023</b> <a href='?year=2024'>2024</a>",
        TEN + "<h2>Comments</h2><button>Load more</button>",
        TEN + "<a href='/about'>More</a>",
        f"<section>{TEN}</section><aside>{NOTICES}{PAGER}</aside>",
        f"{TEN}<div class=pager aria-controls=news><button>Next</button></div><p id=news>",
        f"<div hidden>{TEN}</div>{PAGER}",
        TEN + "<img loading=lazy class=lazyloading width=9 height=9><p class=revealed>Source",
        f"<article class=infinite-scroll>{TEN}{PROSE}{PROSE}</article>",
        SIDEWAYS.format(re.sub(r"<td>r\dc3.*?c4</td>", "<td colspan=2 style='width: 300px'>", TEN)),
        TEN + "<div id=sentinel></div><p>No more parcels.</p>",
        TEN + "<div style='height: 1px; background: grey'></div>",
        TEN + "<p>No more than 5% failed. Margin of error: 3 points.</p>",
        f"<form>{SEVEN}<button>Back</button><button>Next</button></form>",
    ],
    ids=lambda page: page.replace(TEN, "").replace(SEVEN, "").replace(PROSE, "")[:60],
)
def test_a_whole_table_is_not_called_partial(notice, page):
    assert notice(page) == ((False, None), None)


def test_rows_that_a_pager_hides_do_not_count_as_shown(notice):
    rows = TEN.replace("</table>", "<tr hidden><td>later" * 47 + "</table>")

    assert notice(rows, "1–10 of 57 <button>Next</button>") == ((True, 57), "Next")


def test_a_pager_belongs_to_the_table_above_it(notice):
    pager = "1–10 of 30 <button>Next</button>"

    assert notice(TEN, TEN, pager, TEN) == ((False, None), (True, 30), (False, None), None)


@pytest.mark.parametrize(
    "page",
    [
        f"<div role=tabpanel hidden>{TEN}{PAGER}</div>",
        f"<details><summary>Older</summary>{TEN}{PAGER}</details>",
        f"<div hidden>{TEN.replace('</table>', '<tr style=height:9000px></table>')}</div>",
        TEN + "<div id=sentinel></div>",
        TEN + "<div style='height: 1px'></div>",
        TEN + "<p>Loading…</p>",
        f"<div>{TEN}</div><div><div role=progressbar><svg></svg></div></div>",
        f"<div data-infinite-scroll><div><div>{TEN}</div></div></div>",
        TEN.replace("<tr><td>r10c1", "<tr hx-trigger=revealed><td>r10c1"),
        SIDEWAYS.format(TEN.replace("<tr>", "<tr><td colspan=9 style='min-width: 900px'>")).replace(
            "auto", "auto; display: flex; flex-direction: row-reverse"
        ),
        SIDEWAYS.format(f"<div style='width: 900px'><div style='left: 0'>{TEN}</div></div>"),
    ],
    ids=count(),
)
def test_a_closed_tab_an_infinite_list_and_undrawn_columns_are_partial(notice, page):
    assert notice(page)[0] == (True, None)
