from itertools import count

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from headrow import limits
from headrow.assemble.batches import join_batches
from headrow.assemble.completeness import Ending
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


def joined(batches, **ending):
    """Pages are numbered in turn, unless they say otherwise."""
    numbers = count()
    numbered = [each if "rows" in each else {"number": next(numbers), **each} for each in batches]
    return join_batches(numbered, Ending(**{"saw_end": True, **ending}))


def texts(batches, **ending):
    return [row.texts for row in joined(batches, **ending).grid.rows]


def parcels(*numbers):
    return page(*((f"Parcel {number}", str(number % 3)) for number in numbers))


def warned(batches, **ending):
    return [warning.key for warning in joined(batches, **ending).grid.context.warnings]


def test_pages_share_one_header_and_keep_identical_rows():
    row = ("Ann", "1")

    assert texts([page(row, row), page(row, row), {"again": True}]) == [HEADER, *[row] * 6]


def test_a_header_without_markup_is_kept_once():
    first, second = [("Ann", "1"), ("Bo", "2"), ("Cy", "3")], [("Di", "4")]
    batches = [page(HEADER, *first, head=()), page(HEADER, *second, head=())]

    assert texts(batches) == [HEADER, *first, *second]


def test_a_data_row_that_opens_every_page_is_no_header():
    rows = [("7", "1"), ("8", "2"), ("9", "3")]

    assert texts([page(*rows, head=()), page(*rows[:2], head=())]) == rows + rows[:2]


def test_a_footer_is_kept_once_unless_it_differs_by_page():
    def footers(*sums):
        batches = [page(("Ann", "1"), foot=[("Total", each)]) for each in sums]
        return [score for name, score in texts(batches) if name == "Total"]

    assert footers("9", "9") == ["9"]
    assert footers("4", "5") == ["4", "5"]


def test_spans_and_ids_follow_their_rows():
    merged = ({"children": ["Absent"], "colspan": "2"},)
    grid = joined([page(("Ann", "1")), page(("Bo", "2"), merged)]).grid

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
    context = joined([page(("Ann", "1")), page(("Bo", "2"))], gaps=gaps, total=total).grid.context

    assert [warning.key for warning in context.warnings] == keys
    assert (context.partial, context.total_rows) == (bool(keys), stated)


def test_rows_past_the_limit_on_cells_are_left_out_aloud(monkeypatch):
    monkeypatch.setattr(limits, "CELLS", 6)

    collected = joined([page((name, "1")) for name in "ABCD"])

    assert collected.rows == 2
    assert [gap.key for gap in collected.verdict.gaps] == ["collectLimit"]


@pytest.mark.parametrize(
    ("ending", "is_whole", "may_go_on", "is_partial"),
    [
        ({}, True, False, False),
        ({"saw_end": False}, False, True, False),
        ({"total": 9}, False, True, True),
        ({"saw_end": False, "gaps": ["failed"]}, False, True, True),
        ({"gaps": ["earlier"]}, False, False, True),
        ({"saw_end": False, "gaps": ["reordered"]}, False, False, True),
    ],
)
def test_only_an_end_that_the_page_showed_makes_a_table_whole(
    ending, is_whole, may_go_on, is_partial
):
    grid, _, verdict = joined([parcels(1, 2)], **ending)

    assert (verdict.is_whole, verdict.may_go_on) == (is_whole, may_go_on)
    assert grid.context.partial == is_partial
    assert bool(grid.context.warnings) != is_whole


@pytest.mark.parametrize(
    ("second", "keys"),
    [
        (range(10, 20), []),
        (range(9, 19), ["collectRepeated"]),  # a new record has pushed the others down
        ([15, 3, 12, 7, 19, 11, 10, 13, 14, 16], ["collectRepeated"]),
        ([0, *range(10, 19)], []),  # pinned
        ([3, 3, *range(10, 18)], []),  # the table has equal rows of its own
    ],
)
def test_a_record_on_two_pages_shows_a_change_of_order(second, keys):
    assert warned([parcels(*range(10)), parcels(*second)], total=20) == keys


def test_equal_rows_on_two_pages_are_data_where_no_column_names_the_records():
    rows = [(f"Day {number // 4}", str(number % 4)) for number in range(20)]
    batches = [page(*rows[:10]), page(*rows[10:], rows[3])]

    assert warned(batches) == []
    assert warned(batches, was_touched=True) == ["collectRepeated"]


def test_a_record_twice_in_one_list_shows_a_change_of_order_only_after_a_click():
    batches = [parcels(*range(20), 4, 5)]

    assert warned(batches) == []
    assert warned(batches, was_touched=True) == ["collectRepeated"]


def test_a_control_that_never_changed_the_table_adds_no_rows():
    batches = [parcels(1, 2), {"again": True}, parcels(1, 2)]

    assert (len(texts(batches)), warned(batches)) == (3, ["collectUnmoved"])


def test_a_page_that_is_read_again_replaces_itself_but_loses_no_rows():
    def rows(again, **ending):
        return joined([parcels(1), parcels(2, 3), {**again, "number": 1}], **ending).rows

    assert rows(parcels(2, 3, 4)) == 4
    assert rows(parcels(2), gaps=["stopped"]) == 3
