"""Tables that are not marked up as such, in the live page."""

from headrow.read.html import read_html
from tests.read.list_samples import FLEX, LISTS, NOT_TABLES, PIERS, ROW, each

START = "<!doctype html><meta charset=utf-8>"


def test_the_same_tables_are_found_as_in_a_saved_page(visit, capture):
    tab = visit(START)
    samples = LISTS | {name: (body, []) for name, body in NOT_TABLES.items()}
    differing = {}
    for name, (body, wanted) in samples.items():
        tab.set_content(html := f"{START}<h1>Harbour</h1>{body}<p>Since May")
        captured = capture(tab)
        live = [(grid.context.headings, grid.context.after) for grid in captured.grids]
        saved = [(f.grid.context.headings, f.grid.context.after) for f in read_html(html, "")]
        if (captured.texts, live) != (wanted, saved):
            differing[name] = captured.texts, live
    assert not differing, str(differing)


def test_its_place_tells_which_cell_a_row_lacks(visit, capture):
    short = "<div class=r><div>Oyster Hard</div><div style='margin-left:120px'>6.10</div></div>"
    captured = capture(visit(f"{START}{FLEX}<div>{each(ROW, PIERS)}{short}</div>"))
    assert captured.texts == [[*PIERS, ["Oyster Hard", "", "6.10"]]]
    assert captured.grids[0].context.warnings == ()


def test_a_long_list_comes_in_chunks(visit, capture):
    rows = [[f"Pier {n}", str(n), "1.50"] for n in range(1_500)]
    captured = capture(visit(f"{START}{FLEX}<div>{each(ROW, [PIERS[0], *rows])}</div>"))
    assert len(captured.answer["chunks"]) > 1
    assert captured.texts == [[PIERS[0], *rows]]
