from random import Random

import pytest

from headrow.model import PLAIN
from headrow.understand import understand
from tests.understand.sketch import sketch
from training.documents import labelled_example, unmarked_examples
from training.example import Example
from training.reshape import reshaped

GRID, _ = sketch("""
    #Hives by farm | < | <
    #Farm | #Keeper | #Hives
    North | Ann | 1,204
    Mill | |
    South | Bo | 87
    West | Cy | 35
""")
LABEL = {
    "columns": [["Farm"], ["Keeper"], ["Hives"]],
    "first_row": ["North", "Ann", 1204],
    "last_row": ["West", "*", 35],
}


@pytest.mark.parametrize(("count", "role"), [(4, "data"), (3, "section"), (9, None)])
def test_the_count_of_rows_tells_what_a_lone_name_is(count, role):
    example = labelled_example(LABEL | {"row_count": count}, [understand(GRID)])
    assert example.roles == ["title", "header", "data", role, "data", "data"]


def test_a_table_without_the_labelled_rows_teaches_nothing():
    label = LABEL | {"row_count": 4, "last_row": ["East", "Di", 6]}
    assert labelled_example(label, [understand(GRID)]) is None


def test_markup_gives_the_answers_and_is_then_stripped():
    (example,) = unmarked_examples([understand(GRID)])
    assert example.roles[1] == "header"
    assert {cell.style for cell in example.grid.cells()} == {PLAIN}


def test_a_reshaped_table_has_a_header_exactly_where_it_keeps_the_names():
    whole = Example(GRID, ["title", "header", *["data"] * 4])
    for seed in range(30):
        grid, roles, _ = reshaped(whole, Random(seed))
        has_names = set(grid.rows[0].texts) <= {"Farm", "Keeper", "Hives"}
        assert (roles[0] == "header") == has_names
