from dataclasses import replace

from headrow.model import Overrides
from headrow.records import check
from tests.records.tables import rows, schema, table

COLUMNS = """
[types.cases.columns]
case = { fill_down = true, required = true, type = "text" }
owner = { fill_down = true }
item = {}
"""
KEYED = schema(f'[types.cases]\nparent_key = "case"\n{COLUMNS}')
UNKEYED = schema(COLUMNS)
HEADER = "Case|Owner|Item"


def test_children_take_their_parents_values():
    shown = table(HEADER, "C1|Ana|Pens", "||Ink", "C1||Pads")
    assert rows([shown], KEYED) == [["C1", "Ana", item] for item in ("Pens", "Ink", "Pads")]


def test_a_new_parent_resets_what_it_leaves_blank():
    shown = table(HEADER, "C1|Ana|Pens", "C2||Ink", "||Pads")
    assert rows([shown], KEYED)[1:] == [["C2", None, "Ink"], ["C2", None, "Pads"]]


def test_without_a_key_a_repeated_name_is_a_new_parent():
    shown = table(HEADER, "C1|Ana|Pens", "C1||Ink")
    assert rows([shown], UNKEYED)[1] == ["C1", None, "Ink"]


def test_an_inner_key_changes_under_an_outer_one():
    nested = schema("""
        [types.t]
        parent_key = ["land", "town"]
        columns = { land = {}, town = {}, mayor = { fill_down = true }, street = {} }
    """)
    shown = table("Land|Town|Mayor|Street", "N|Ash|Ana|High", "|Elm||Low", "S|||Mill")
    assert rows([shown], nested)[1:] == [["N", "Elm", None, "Low"], ["S", None, None, "Mill"]]


def test_nothing_passes_into_the_next_section_or_table():
    first = table(HEADER, "C1|Ana|Pens", "Closed||", "||Ink", roles={2: "section"})
    second = table(HEADER, "||Pads", headings=("Archive",))
    assert [row[0] for row in rows([first, second], KEYED)] == ["C1", None, None]
    assert [problem.kind for problem in check([first, second], KEYED)] == ["missing", "missing"]


def test_a_total_neither_takes_nor_gives():
    shown = table(HEADER, "C1|Ana|2", "||3", "Subtotal||5", "||4", roles={3: "total"})
    assert [row[:2] for row in rows([shown], KEYED)[2:]] == [["C1", "Ana"], ["Subtotal", None]]


def test_a_dash_is_not_a_blank():
    shown = table(HEADER, "C1|Ana|Pens", "|–|Ink")
    assert rows([shown], KEYED)[1][1] != "Ana"


def test_a_slot_under_a_merged_cell_is_not_a_blank():
    lines = (HEADER, "C1|Ana|Pens", "|Bo|Ink", "||Pads")
    shown = table(*lines, spans={(2, 1): (2, 1)}, overrides={"repeat_merged": False})
    assert rows([shown], KEYED)[2] == ["C1", None, "Pads"]


def test_a_row_that_only_names_a_parent_is_no_record_unless_it_is_childless():
    shown = table(HEADER, "C1|Ana|", "||Pens", "C2|Bo|", "C3|Cy|Ink")
    assert rows([shown], KEYED) == [["C1", "Ana", "Pens"], ["C2", "Bo", None], ["C3", "Cy", "Ink"]]


def test_a_parent_row_is_not_taken_for_a_section():
    lines = (HEADER, "Roads||", "|Ana|Tar", "|Bo|Grit", "Parks||", "|Cy|Seed", "|Di|Soil")
    shown = table(*lines, roles={1: "section", 4: "section"})
    assert [row[0] for row in rows([shown], KEYED)] == [None] * 4  # the user's word stays
    shown = replace(shown, overrides=Overrides(header_rows=(0,)))
    assert [row[0] for row in rows([shown], KEYED)] == ["Roads", "Roads", "Parks", "Parks"]
