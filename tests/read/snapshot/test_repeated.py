from hypothesis import given
from hypothesis import strategies as st

from headrow.read.snapshot import read_snapshot


def block(name, *children):
    return {"tag": "p", "attrs": {"class": name}, "style": {"block": True}, "children": children}


def rows_of(*items):
    rows = [{"cells": [{"children": item}], "look": 0} for item in items]
    table = {"key": "0", "kind": "repeated", "rows": rows, "looks": [[{}]]}
    page = {"version": 1, "source": "", "title": "", "tables": [table], "outline": []}
    return [row.texts for row in read_snapshot(page)[0].grid.rows]


def test_a_missing_field_leaves_a_gap():
    full = [block("name", "Assam"), block("tag", "New"), block("price", "4")]
    short = [block("name", "Sencha"), block("price", "6")]
    assert rows_of(short, full) == [("Sencha", "", "6"), ("Assam", "New", "4")]


def test_a_sign_for_screen_readers_stays_with_its_number():
    number = {"tag": "b", "children": ["4"]}
    sign = {"tag": "span", "attrs": {"class": "sr-only"}, "children": ["minus"]}
    assert rows_of([block("name", "Assam"), block("change", sign, " ", number)]) == [("Assam", "4")]


NODES = st.recursive(
    st.sampled_from(["a", "b", " "]),
    lambda inner: st.builds(
        lambda name, children: block(name, *children), st.sampled_from("xy"), st.lists(inner)
    ),
    max_leaves=8,
)


def letters(nodes):
    return "".join(
        node.strip() if isinstance(node, str) else letters(node["children"]) for node in nodes
    )


@given(st.lists(st.lists(NODES, max_size=4), min_size=1, max_size=4))
def test_every_row_keeps_all_its_text(items):
    found = [sorted("".join("".join(row).split())) for row in rows_of(*items)]
    assert found == [sorted(letters(item)) for item in items]
