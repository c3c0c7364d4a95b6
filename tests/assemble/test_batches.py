import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from headrow import limits
from headrow.assemble.batches import join_batches
from headrow.model import Span

HEADER = ("Name", "Score")


def chunk(rows):
    """From (group, index, cells)."""
    return {
        "key": "0",
        "rows": [
            {"cells": list(cells), "look": at, "group": group, "index": index}
            for at, (group, index, cells) in enumerate(rows)
        ],
        "looks": [[{} for _ in cells] for _, _, cells in rows],
    }


def page(*body, head=(HEADER,), foot=()):
    groups = {"head": head, "body": body, "foot": foot}
    table = chunk([(group, 0, cells) for group, rows in groups.items() for cells in rows])
    for row in table["rows"]:
        del row["index"]
    tables = [{**table, "kind": "table"}]
    return {"page": {"version": 1, "source": "list", "title": "", "tables": tables, "outline": []}}


def window(*rows):
    return {"rows": [chunk(rows)]}


def at(column, text):
    return {"children": [text], "column": column}


def texts(batches):
    return [row.texts for row in join_batches(batches, [], None).grid.rows]


def test_pages_share_one_header_and_keep_identical_rows():
    row = ("Ann", "1")

    assert texts([page(row, row), page(row, row), {"again": True}]) == [HEADER, *[row] * 6]


def test_a_header_without_markup_is_kept_once():
    first, second = [("Ann", "1"), ("Bo", "2"), ("Cy", "3")], [("Di", "4")]
    batches = [page(HEADER, *first, head=()), page(HEADER, *second, head=())]

    assert texts(batches) == [HEADER, *first, *second]


def test_a_data_row_that_opens_every_page_is_no_header():
    rows = [("7", "1"), ("8", "2"), ("9", "3")]

    assert texts([page(*rows, head=()), page(*rows, head=())]) == rows * 2


def test_a_footer_is_kept_once_unless_it_differs_by_page():
    def footers(*sums):
        batches = [page(("Ann", "1"), foot=[("Total", each)]) for each in sums]
        return [score for name, score in texts(batches) if name == "Total"]

    assert footers("9", "9") == ["9"]
    assert footers("4", "5") == ["4", "5"]


def test_spans_and_ids_follow_their_rows():
    merged = ({"children": ["Absent"], "colspan": "2"},)
    grid = join_batches([page(("Ann", "1")), page(("Bo", "2"), merged)], [], None).grid

    assert grid.spans == [Span(row=3, column=0, rows=1, columns=2)]
    assert [row.id for row in grid.rows] == [0, 1, 2, 3]


def test_the_pieces_of_a_row_are_joined_and_the_later_sight_holds():
    left = window(("body", 0, [at(1, "Ann"), at(2, "old")]))
    right = window(("body", 0, [at(3, "x"), at(2, "new")]))

    assert texts([page(), left, right]) == [("Ann", "new", "x")]


@settings(derandomize=True, max_examples=40, deadline=None)
@given(st.data(), st.lists(st.tuples(st.sampled_from("ab"), st.just("1")), min_size=1, max_size=30))
def test_windows_in_any_order_and_overlap_give_each_row_once(data, rows):
    windows = [
        window(("head", 0, HEADER), *(("body", n, rows[n]) for n in range(start, stop)))
        for start in range(0, len(rows), 4)
        for stop in [min(start + data.draw(st.integers(4, 9)), len(rows))]
    ]

    assert texts([page(), *data.draw(st.permutations(windows))]) == [HEADER, *rows]


@pytest.mark.parametrize(
    ("gaps", "total", "keys", "stated"),
    [
        ([], 2, [], None),
        ([], None, [], None),
        ([], 3, ["collectShort"], 3),
        (["earlier", "stopped"], 9, ["collectEarlier", "collectStopped"], 9),
    ],
)
def test_a_table_with_a_gap_is_partial_and_says_why(gaps, total, keys, stated):
    context = join_batches([page(("Ann", "1")), page(("Bo", "2"))], gaps, total).grid.context

    assert [warning.key for warning in context.warnings] == keys
    assert (context.partial, context.total_rows) == (bool(keys), stated)


def test_rows_past_the_limit_on_cells_are_left_out_aloud(monkeypatch):
    monkeypatch.setattr(limits, "CELLS", 6)

    collected = join_batches([page((name, "1")) for name in "ABCD"], [], None)

    assert collected.rows == 2
    assert [gap.key for gap in collected.gaps] == ["collectLimit"]
