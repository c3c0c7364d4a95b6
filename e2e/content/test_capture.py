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
    tab.evaluate("history.replaceState(null, '', '?token=secret#secret')")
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


def test_a_table_nested_too_deep_is_refused_alone(visit, capture):
    tab = visit(page("<table><tr><td id=deep></table><table><tr><td>a</table>"))
    tab.evaluate("""() => {
        let inner = deep;
        for (let n = 0; n < 600; n++) inner = inner.appendChild(document.createElement("span"));
    }""")
    captured = capture(tab)
    assert "512 deep" in str(captured.fragments[0].refusal)
    assert captured.texts[1] == [["a"]]


def test_closed_shadow_roots_and_foreign_frames(chromium, site, capture_as_extension):
    other = site.add(cell_page("far"), host="localhost")
    shadow = "<div><template shadowrootmode=closed><table><tr><td>shut</table></template></div>"
    tab = chromium.open(site.add(page(f"<p id=headrow>{shadow}<iframe src={other}></iframe>")))
    captured = capture_as_extension(tab)
    assert captured.texts == [[["shut"]]]
    assert captured.answer["foreignFrames"] == ["/".join(other.split("/")[:3])]
