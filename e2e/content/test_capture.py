import pytest

from headrow.read.html import read_html
from tests.read.samples import ARTICLE, CUES, NOTES, TABLES, TEXTS, cell_page, page


def comparable(fragment):
    grid = fragment.grid
    markup = grid.context.markup._replace(on_screen=0.0)
    context = grid.context._replace(source="", markup=markup)
    return grid.rows, grid.spans, context, fragment.follows_directly


def test_live_pages_give_the_same_grids_as_saved_ones(visit, capture):
    cells = cell_page(*(content for content, *_ in TEXTS + NOTES + CUES))
    tab = visit(page(""))
    for html in (cells, page(ARTICLE), *(page(body) for body, _ in TABLES.values())):
        tab.set_content(html)
        live, saved = capture(tab).fragments, read_html(html, "")
        for one, other in zip(live, saved, strict=True):
            assert [a for a, b in zip(one.grid.rows, other.grid.rows, strict=True) if a != b] == []
        assert list(map(comparable, live)) == list(map(comparable, saved))


def test_fields_give_what_the_user_typed_but_never_a_password(visit, capture):
    tab = visit(cell_page("<input id=a value=1>", "<input id=b type=password>"))
    tab.fill("#a", "25")
    tab.fill("#b", "hunter2")
    captured = capture(tab)
    assert captured.texts == [[["25"], [""]]]
    assert "hunter2" not in str(captured.answer)


def test_the_address_is_recorded_without_query_or_fragment(visit, capture):
    tab = visit(cell_page("1"))
    address = tab.url
    secret = f"{address};jsessionid=secret?token=secret#secret"
    tab.evaluate("(url) => history.replaceState(null, '', url)", secret)
    captured = capture(tab)
    assert captured.grids[0].context.source == address
    assert "secret" not in str(captured.answer)


def test_odd_cells_are_noticed_deep_in_a_long_table(visit, capture):
    rows = [f"<tr><td>r{n}<td>{n}<td>x" for n in range(10_500)]
    rows[7_000] = "<tr><td>r<td class=owed>5<td style='font-weight:bold'>x"
    style = """<style>tr:nth-child(8001) { display: none }
        tr:nth-child(9001) td:nth-child(2) { visibility: hidden }
        tr:nth-child(10001) td { font-weight: bold }</style>"""
    html = page(f"{style}<table>{''.join(rows)}</table>")
    captured = capture(visit(html))
    (grid,) = captured.grids
    assert len(captured.answer["chunks"]) > 2
    assert (grid.height, grid.context.partial) == (10_499, False)
    assert (grid.rows[7_000].texts, grid.cell(7_000, 2).style.bold) == (("r", "−5", "x"), True)
    assert grid.rows[8_999].texts == ("r9000", "", "x")
    assert [grid.cell(row, 1).style.bold for row in (9_998, 9_999)] == [False, True]


LATE_RULES = """
tr:nth-child(701) td + td { text-decoration: line-through }
@media screen { tr:nth-child(711) { & td:last-child::before { content: "-" } } }
td[data-key="720"]::before { content: "▼" }
tr:nth-child(731) td + td { color: transparent }
td + td::after { content: var(--unit, none) } tr:nth-child(741) { --unit: "%" }
"""


@pytest.mark.parametrize("host", ["127.0.0.1", "localhost"], ids=["own", "unreadable"])
@pytest.mark.parametrize("by_variable", [False, True])
@pytest.mark.parametrize("height", [800, 900])
def test_a_sheet_may_single_out_a_late_cell(visit, capture, site, host, by_variable, height):
    rules = LATE_RULES if by_variable else LATE_RULES.partition("td + td::after")[0]
    link = f"<link rel=stylesheet href={site.add(rules, 'late.css', host)}>"
    rows = "".join(f"<tr><td>r<td data-key={n}>5" for n in range(height))
    (grid,) = capture(visit(page(f"{link}<table>{rows}</table>"))).grids
    cells = [grid.cell(row, 1) for row in range(height)]
    odd = {n: (c.text, c.marks.struck, c.marks.cues) for n, c in enumerate(cells)}
    assert {n: cell for n, cell in odd.items() if cell != ("5", (), ())} == {
        700: ("5", ((0, 1),), ()),
        710: ("-5", (), ()),
        720: ("5", (), ("▼",)),
        730: ("", (), ()),
        **({740: ("5%", (), ())} if by_variable else {}),
    }


@pytest.mark.parametrize(("width", "partial"), [(600, False), (1_500, True)])
def test_a_grid_lacks_columns_only_if_it_keeps_room_for_them(visit, capture, width, partial):
    cells = "<div role=gridcell style='width:300px'>1</div>" * 2
    rows = f"<div role=row class=row style='width:{width}px'>{cells}</div>" * 3
    grid = f"<div role=grid aria-colcount=5 style='width:400px;overflow:auto'>{rows}</div>"
    assert capture(visit(page(grid))).grids[0].context.partial is partial


def test_a_table_nested_too_deep_is_refused_alone(visit, capture):
    tab = visit(page("<table><tr><td id=deep></table><table><tr><td>a</table>"))
    tab.evaluate("""() => {
        let inner = deep;
        for (let n = 0; n < 600; n++) inner = inner.appendChild(document.createElement("span"));
    }""")
    captured = capture(tab)
    assert "512 deep" in str(captured.fragments[0].refusal)
    assert captured.texts[1] == [["a"]]


def test_a_table_with_too_much_text_is_refused_alone(visit, capture):
    tab = visit(page("<table hidden><tr><td id=long></table><table><tr><td>a</table>"))
    tab.evaluate("() => { long.textContent = 'x'.repeat(50_000_001); }")
    captured = capture(tab)
    assert "50 MB of text" in str(captured.fragments[0].refusal)
    assert captured.texts[1] == [["a"]]


def test_a_table_with_too_many_cells_is_refused_by_its_first_rows(visit, capture):
    wide = f"<tr>{'<td>x' * 4_000}"
    captured = capture(visit(page(f"<table hidden>{wide}{'<tr>' * 500}</table>")))
    assert "2,000,000 cells" in str(captured.fragments[0].refusal)


def test_closed_shadow_roots_and_foreign_frames(chromium, site, capture_as_extension):
    other = site.add(cell_page("far"), host="localhost")
    shadow = "<div><template shadowrootmode=closed><table><tr><td>shut</table></template></div>"
    tab = chromium.open(site.add(page(f"<p id=headrow>{shadow}<iframe src={other}></iframe>")))
    captured = capture_as_extension(tab)
    assert captured.texts == [[["shut"]]]
    assert captured.answer["foreignFrames"] == ["/".join(other.split("/")[:3])]
