import json

from headrow.bridge.documents import OpenPage
from headrow.model import Overrides

ROWS = [
    [{"children": ["Pier"], "rowspan": "2"}, {"children": ["Boats"], "colspan": "2"}],
    ["May", "June"],
    [{"children": ["North"], "colspan": "3"}],
    ["Anchor Steps", "12", "14"],
    ["Custom House", "8", "9"],
    ["Lantern Quay", "15", "11"],
]


def opened(*selected):
    def cell(content, place):
        rich = {"children": [content]} if isinstance(content, str) else content
        return rich | {"selected": True} if place in selected else content

    rows = [
        {"cells": [cell(each, (r, c)) for c, each in enumerate(row)], "look": len(row) - 1}
        | ({"group": "head"} if r < 2 else {})
        for r, row in enumerate(ROWS)
    ]
    table = {"key": "0", "kind": "table", "rows": rows, "looks": [[{}] * n for n in (1, 2, 3)]}
    page = OpenPage()
    page.add_chunk(
        0, json.dumps({"version": 1, "source": "", "title": "", "tables": [table], "outline": []})
    )
    listing = page.listing(None)
    return len(listing["tables"]), page.table(listing["likeliest"]).whole(Overrides())


def test_a_block_of_cells_keeps_the_header_that_spans_it():
    count, table = opened((4, 2), (5, 2))
    assert count == 2
    assert [(column.name, list(column.values)) for column in table.columns] == [
        ("Boats June", [9, 11])
    ]


def test_selected_rows_keep_their_section():
    _, table = opened((4, 0), (4, 1), (4, 2))
    assert [list(row.texts) for row in table.grid.rows[2:]] == [["North", "", ""], ROWS[4]]
    assert [verdict.role for verdict in table.verdicts] == ["header", "header", "section", "data"]


def test_one_cell_is_no_selection():
    count, table = opened((4, 0))
    assert (count, table.grid.height) == (1, 6)
