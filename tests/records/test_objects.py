from dataclasses import replace
from datetime import date

from headrow.model import Cell, ColumnOverrides, Context, Grid, Marks, Note, Orientation, Overrides
from headrow.records import records_of
from headrow.understand import understand
from tests.records.tables import rows, table

FLEET = ("Model | Lark | Heron", "Seats | 120 | 180", "Maker | Aero | Borea")


def vertical(shown, confidence=0.9):
    return replace(shown, orientation=Orientation("vertical", confidence))


def test_a_record_has_its_values_metadata_and_provenance():
    shown = table(
        "Crop | Tons",
        "Grains |",
        "Rye | 1,200",
        roles={1: "section"},
        table_index=3,
        caption="Harvest (in thousands)",
        headings=("Farming", "North", "Fields"),
    )
    assert records_of([shown]) == [
        {
            "kind": "record",
            "values": {"Crop": "Rye", "Tons": 1200},
            "table_sections": ["Grains"],
            "parents": [],
            "row": 3,
            "covers": [],
            "document": {},
            "title": "Harvest (in thousands)",
            "unit": "(in thousands)",
            "notes": [],
            "page": None,
            "table_index": 3,
            "table_type": "unknown_table",
            "section": "Farming",
            "subsection": "North > Fields",
            "source_file": "a.html",
            "raw_row": ["Rye", "1,200"],
            "parse_warning": None,
        }
    ]


def test_totals_come_last_as_aggregates_with_the_rows_that_they_cover():
    shown = table("Crop|Tons", "Rye|2", "Oats|5", "Total|7", "Hay|1", roles={3: "total"})
    found = [(r["kind"], r["row"], r["covers"]) for r in records_of([shown])]
    assert found == [
        ("record", 2, []),
        ("record", 3, []),
        ("record", 5, []),
        ("aggregate", 4, [2, 3]),
    ]


def test_an_indented_row_names_its_parent():
    shown = table("Area|People", "Coast|30", ">Port|12", "Hills|8")
    assert [record["parents"] for record in records_of([shown])] == [[], ["Coast"], []]


def test_a_column_may_have_the_name_of_one_of_our_fields():
    [record] = records_of([table("page|kind|values", "7|map|none")])
    assert record["values"] == {"page": 7, "kind": "map", "values": "none"}
    assert (record["page"], record["kind"]) == (None, "record")


def test_a_record_has_its_own_notes_and_its_own_page():
    cells = [Cell(0, 0, "Crop"), Cell(1, 0, "Rye", marks=Marks(notes=("[1]",))), Cell(2, 0, "Oats")]
    context = Context(footnotes=(Note("[1]", "Winter rye."), Note("", "Estimates.")))
    grid = Grid.from_cells(cells, context, page=4)
    grid = replace(grid, rows=[*grid.rows[:2], grid.rows[2]._replace(page=5)])
    records = records_of([understand(grid, Overrides(header_rows=(0,)))])
    assert [(record["page"], record["notes"]) for record in records] == [
        (4, ["[1] Winter rye.", "Estimates."]),
        (5, ["Estimates."]),
    ]


def test_objects_that_run_down_the_columns_are_turned():
    records = records_of([vertical(table(*FLEET))])
    assert [record["values"] for record in records] == [
        {"Model": "Lark", "Seats": 120, "Maker": "Aero"},
        {"Model": "Heron", "Seats": 180, "Maker": "Borea"},
    ]
    assert records[1]["raw_row"] == ["Heron", "180", "Borea"]


def test_a_doubtful_orientation_turns_nothing():
    assert [row[0] for row in rows([vertical(table(*FLEET), 0.6)])] == ["Seats", "Maker"]


def test_a_table_that_the_user_turned_is_not_turned_back():
    grid = table(*FLEET).source_grid
    turned = vertical(understand(grid, Overrides(transpose=True)))
    assert [row[0] for row in rows([turned])] == ["Lark", "Heron"]


def test_turning_keeps_the_corrections():
    shown = table(
        "Model | Lark | Heron | Swift",
        "Span | 1.250 | 2.500 | 3.750",
        "Draft | - | - | -",
        roles={2: "note"},
        columns={
            1: ColumnOverrides(name="Lark II", decimal_mark=","),
            3: ColumnOverrides(omit=True),
        },
    )
    assert [record["values"] for record in records_of([vertical(shown)])] == [
        {"Model": "Lark II", "Span": 1250},
        {"Model": "Heron", "Span": 2500},
    ]


def test_a_total_column_becomes_an_aggregate_when_turned():
    shown = table("Shop|East|West|Total", "Pens|2|3|5", "Ink|10|20|30", "Pads|7|1|8")
    summed = [*shown.columns[:3], shown.columns[3]._replace(sums=(1, 2))]
    last = records_of([vertical(replace(shown, columns=summed))])[-1]
    assert (last["kind"], last["values"]["Ink"], last["covers"]) == ("aggregate", 30, [2, 3])


def test_an_infobox_is_one_object_whose_keys_have_their_sections():
    shown = table(
        "Founded: | 2019-03-04",
        "Area |",
        "Total: | 41",
        "People |",
        "Total: | 5,300",
        header=(),
        roles={1: "section", 3: "section"},
    )
    [record] = records_of([replace(shown, key_value=True)])
    assert record["values"] == {"Founded": date(2019, 3, 4), "Area Total": 41, "People Total": 5300}


def test_without_a_schema_a_blank_is_filled_only_where_the_user_says():
    lines = ("Shop|Item", "East|Pens", "|Ink")
    assert rows([table(*lines)])[1] == [None, "Ink"]
    assert rows([table(*lines, columns={0: ColumnOverrides(fill_down=True)})])[1] == ["East", "Ink"]


def test_a_table_with_no_rows_has_no_records():
    assert records_of([table("A|B"), vertical(table("A|B"))]) == []
