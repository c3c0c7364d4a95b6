from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from headrow.model import ColumnOverrides, HeadrowError, Orientation
from headrow.records import load_schema, records_of, schema_for, table_type
from tests.records.tables import table


def test_the_saved_schema_repeats_the_corrections_on_the_next_file():
    lines = ("Shop|Mass (kg)|Note", "East|1,250|", "|2,500|")
    columns = {0: ColumnOverrides(fill_down=True), 1: ColumnOverrides("mass", decimal_mark=",")}
    saved = schema_for(table(*lines, caption="Stock: May", columns=columns))
    assert saved.splitlines() == [
        "version = 1",
        "",
        "[types.stock_may.columns]",
        'Shop = { type = "text", fill_down = true }',
        'mass = { aliases = ["Mass (kg)"], type = "number", decimal_mark = "," }',
        "Note = {}",
    ]
    last = records_of([table(*lines)], load_schema(saved))[-1]
    assert last["values"] == {"Shop": "East", "mass": 2.5, "Note": None}


def test_a_table_without_a_header_cannot_be_saved():
    with pytest.raises(HeadrowError, match="header"):
        schema_for(table("1|2|3", "4|5|6", header=()))


NAMES = st.text(st.characters(exclude_characters="|>"), max_size=6) | st.sampled_from(
    ["a", "A", "a b", "ab", "a_b", '"', "“", "page", "\x7f", "\\", "a.b"]
)


@given(st.lists(NAMES, max_size=4), NAMES)
def test_any_header_gives_a_schema_that_loads_and_fits(names, title):
    header = ["First column", "Second column", *names]
    shown = table("|".join(header), "|".join("x" for _ in header), caption=title)
    assert table_type(shown, load_schema(schema_for(shown).encode())) != "unknown_table"


def test_a_table_that_runs_down_is_saved_by_its_attributes():
    vertical = Orientation("vertical")
    this_year, next_year = (
        replace(table(header, "Mass|120|130", "Colour|Red|Blue"), orientation=vertical)
        for header in ("Model|Alpha|Beta", "Model|Gamma|Delta")
    )
    first, _ = records_of([next_year], load_schema(schema_for(this_year)))
    assert first["table_type"] == "table"
    assert first["values"] == {"Model": "Gamma", "Mass": 120, "Colour": "Red"}
