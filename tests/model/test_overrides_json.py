import json
from typing import get_args

import pytest

from headrow.model import ColumnId, ColumnOverrides, HeadrowError, Mend, Overrides, RowIndex
from headrow.model.relocating import relocated, rows_named
from headrow.model.typed_json import field_types, from_json, to_json

CORRECTED = Overrides(
    header_rows=(1, 2),
    roles={5: "total"},
    columns={0: ColumnOverrides(omit=True), "2.low": ColumnOverrides(name="From")},
    totals=False,
)
# The fields whose numbers are neither rows nor columns.
COUNTS = {"row_header_columns"}


def test_corrections_come_back_from_json_as_they_were():
    assert from_json(Overrides, json.loads(json.dumps(to_json(CORRECTED)))) == CORRECTED
    assert to_json(Overrides()) == {}


@pytest.mark.parametrize(
    ("given", "key"),
    [
        ({"roles": {"1": "boss"}}, "roles.1"),
        ({"roles": {"first": "note"}}, "roles.first"),
        ({"headerRows": [0, -1]}, "headerRows[1]"),
        ({"columns": {"0": {"omit": 1}}}, "columns.0.omit"),
        ({"colour": "red"}, "colour"),
    ],
)
def test_a_wrong_value_is_named(given, key):
    with pytest.raises(HeadrowError) as raised:
        from_json(Overrides, given)
    assert raised.value.message.details == (key,)


def test_corrections_follow_their_rows_and_columns_or_are_dropped():
    moved = relocated(CORRECTED, {1: 3, 2: 4}.get, {"2.low": "1.low"}.get)

    assert moved == Overrides((3, 4), columns={"1.low": ColumnOverrides("From")}, totals=False)
    assert rows_named(CORRECTED) == [1, 2, 5]


def bare_numbers(hint, name):
    if hint is int:
        yield name
    elif hasattr(hint, "_fields"):
        for field, inner in field_types(hint).items():
            yield from bare_numbers(inner, field)
    elif hint not in (RowIndex, ColumnId):
        for inner in get_args(hint):
            yield from bare_numbers(inner, name)


def test_every_row_and_column_of_a_correction_is_typed_so_that_a_recipe_can_move_it():
    # A mend knows its row by its texts, and its numbers count in those.
    assert set(bare_numbers(Overrides, "")) == COUNTS | set(bare_numbers(Mend, ""))
