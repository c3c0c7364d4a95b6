import pytest
from hypothesis import given
from hypothesis import strategies as st

from headrow.document import tables_of
from headrow.read.html import read_html
from headrow.read.snapshot import read_snapshot
from tests.read.list_samples import CARD, LAMPS, LISTS, NOT_TABLES, PIERS, ROW, each, pre
from tests.work import grows_in_proportion


def tables(body):
    return tables_of(read_html(f"<!doctype html>{body}", ""))


@pytest.mark.parametrize(("body", "wanted"), LISTS.values(), ids=LISTS)
def test_a_table_is_found_by_its_looks(body, wanted):
    found = tables(body)
    assert [[list(row.texts) for row in table.grid.rows] for table in found] == wanted
    assert (found[-1].layout, found[-1].grid.context.warnings) == (None, ())


@pytest.mark.parametrize("body", NOT_TABLES.values(), ids=NOT_TABLES)
def test_other_repeated_things_stay_out(body):
    assert tables(body) == []


def test_a_list_is_named_by_what_stands_over_it_and_not_by_its_own_headings():
    cards, real = tables(
        f"<h2>Lamps</h2><p>In stock<div>{each(CARD, LAMPS)}</div><p>Prices include tax."
        "<table><tr><th>Wick<th>Price<tr><td>Flat<td>2</table>"
    )
    context = cards.grid.context
    assert (cards.title, context.before, context.after) == (
        "Lamps",
        ("In stock",),
        ("Prices include tax.",),
    )
    assert real.grid.context.headings == ("Lamps",)


def test_a_card_is_data_whatever_it_says():
    wares = [
        ["Name", "Material", "Price"],
        ["Oil", "Tin", "$2"],
        ["Wick", "Flax", "$3"],
        ["Total", "All", "$5"],
    ]
    (table,) = tables(f"<div>{each(CARD, [['Kit', 'Mixed', '$9'], *wares])}</div>")
    assert [verdict.role for verdict in table.verdicts] == ["data"] * 5


def test_a_row_whose_missing_cell_could_be_any_is_named():
    short = "<div class=r><div>Oyster Hard</div><div>4</div></div>"
    (table,) = tables(f"<div>{each(ROW, PIERS)}{short}</div>")
    assert "nothing shows which: 5." in str(table.grid.context.warnings[0])


@pytest.mark.parametrize(
    "make",
    [
        lambda n: f"<div>{each(ROW, PIERS * n)}</div>",
        lambda n: "<div>" + f"<div>{each(CARD, LAMPS[:2])}</div>" * n + "</div>",
        lambda n: pre(*(f"Lot {k:<5}  {k:>5}  {k / 7:8.2f}" for k in range(4 * n))),
        lambda n: f"<h2>Piers</h2><div>{each(ROW, PIERS * 6)}</div>" * (n // 4 + 1),
    ],
    ids=["rows", "cards", "text", "lists"],
)
def test_work_grows_with_the_list(make):
    assert grows_in_proportion(lambda html: read_html(html, ""), make, 20)


def block(name, *children):
    return {"tag": "p", "attrs": {"class": name}, "style": {"block": True}, "children": children}


def picked(*items):
    rows = [{"cells": [{"children": [block("item", *item)]}], "look": 0} for item in items]
    table = {"key": "0", "kind": "repeated", "rows": rows, "looks": [[{}]], "has_only_items": True}
    page = {"version": 1, "source": "", "title": "", "tables": [table], "outline": []}
    return [row.texts for row in read_snapshot(page)[0].grid.rows]


def test_a_sign_for_screen_readers_stays_with_its_number():
    number = {"tag": "b", "children": ["4"]}
    sign = {"tag": "span", "attrs": {"class": "sr-only"}, "children": ["minus"]}
    assert picked([block("name", "Assam"), block("change", sign, " ", number)]) == [("Assam", "4")]


NODES = st.recursive(
    st.sampled_from(["1", "2", " "]),
    lambda inner: st.builds(
        lambda name, children: block(name, *children), st.sampled_from("xy"), st.lists(inner)
    ),
    max_leaves=8,
)


def digits(nodes):
    return "".join(
        node.strip() if isinstance(node, str) else digits(node["children"]) for node in nodes
    )


@given(st.lists(st.lists(NODES, max_size=4).filter(digits), min_size=1, max_size=4))
def test_every_picked_item_keeps_all_its_text(items):
    found = [sorted("".join("".join(row).split())) for row in picked(*items)]
    assert found == [sorted(digits(item)) for item in items]
