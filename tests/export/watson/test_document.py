from html import unescape

import html5lib
from hypothesis import given
from hypothesis import strategies as st

from headrow.model import Cell, Context, Grid, Marks, Note, Overrides
from headrow.understand import understand
from tests.export.watson.output import watson, watson_of_page

PIECES = ["<", ">", "&", "&amp;", "</td>", "<script>", '"', "𝔘😀", "é", " ", "\n", "表", "a"]
PIECES += ["$5", "12%", "Key: ", "2005", "Acme Inc.", "1 May 2031"]
TEXTS = st.lists(st.sampled_from(PIECES), max_size=4).map("".join).map(str.strip)
ROLES = st.sampled_from(["title", "header", "unit", "section", "data", "total", "repeat", "note"])


@st.composite
def tables(draw):
    height, width = draw(st.integers(1, 5)), draw(st.integers(1, 4))
    free = {(row, column) for row in range(height) for column in range(width)}
    cells = []
    for row, column in sorted(free):
        rows, columns = draw(st.sampled_from([(1, 1), (1, 1), (1, 1), (1, 2), (2, 1), (2, 2)]))
        slots = {(row + down, column + right) for down in range(rows) for right in range(columns)}
        if not slots <= free:
            rows, columns, slots = 1, 1, {(row, column)}
        if slots <= free:
            free -= slots
            marks = Marks(notes=draw(st.sampled_from([(), ("<b>",)])))
            cells.append(Cell(row, column, draw(TEXTS), rows, columns, marks=marks))
    context = Context(
        caption=draw(TEXTS),
        headings=(draw(TEXTS.filter(bool)),),
        before=(draw(TEXTS.filter(bool)),),
        footnotes=(Note("<b>", draw(TEXTS)),),
    )
    roles = draw(st.dictionaries(st.integers(0, height - 1), ROLES))
    return understand(Grid.from_cells(cells, context), Overrides(roles=roles))


def located(node):
    if isinstance(node, dict):
        if "location" in node:
            yield node
        node = list(node.values())
    if isinstance(node, list):
        for child in node:
            yield from located(child)


def cells_of(described):
    kinds = ("table_headers", "column_headers", "row_headers", "body_cells")
    return [cell for kind in kinds for cell in described[kind]]


@given(st.lists(tables(), min_size=1, max_size=2))
def test_every_location_is_a_slice_that_holds_its_text(shown):
    output = watson(*shown)
    html = output["document"]["html"]
    for described in output["tables"]:
        assert html[: described["location"]["begin"]].endswith("<table>")
        assert html[described["location"]["end"] :].startswith("</table>")
        for item in located(list(described.values())):
            piece = html[item["location"]["begin"] : item["location"]["end"]]
            assert unescape(piece) == item["text"]
            assert piece == item["text"] or set("&<>") & set(item["text"])


@given(tables())
def test_every_cell_with_text_is_there_and_every_link_leads_to_a_header(shown):
    [described] = watson(shown)["tables"]
    by_id = {cell["cell_id"]: cell["text"] for cell in cells_of(described)}
    assert len(by_id) == len(cells_of(described))
    written = {*by_id.values(), *(context["text"] for context in described["contexts"])}
    assert {cell.text for cell in shown.grid.cells()} - {""} <= written
    for body in described["body_cells"]:
        for axis in ("row", "column"):
            assert [by_id[id] for id in body[f"{axis}_header_ids"]] == body[f"{axis}_header_texts"]


@given(tables())
def test_text_never_becomes_markup(shown):
    root = html5lib.parse(watson(shown)["document"]["html"], namespaceHTMLElements=False)
    ours = {"body", "section", "h1", "p", "table", "caption", "tbody", "tr", "th", "td", "sup"}
    assert {element.tag for element in root.find("body").iter()} <= ours


def test_nothing_of_the_pages_markup_is_in_the_document():
    page = """<table class="leak" data-token="leak"><!-- leak --><tr><th>Name<th>Mass
        <tr><td><a href="https://example.test/leak">Rye</a><span hidden>leak</span><td>5</table>"""
    html = watson_of_page(page)["document"]["html"]
    assert "Rye" in html
    assert "leak" not in html


def test_a_broken_surrogate_moves_no_offset():
    grid = Grid.from_cells([Cell(0, 0, "a\ud83d"), Cell(0, 1, "b")])
    output = watson(understand(grid, Overrides(header_rows=(), roles={0: "data"})))
    location = output["tables"][0]["body_cells"][-1]["location"]
    assert output["document"]["html"][location["begin"] : location["end"]] == "b"
