from headrow.model import ColumnOverrides, Overrides
from headrow.understand import understand
from tests.understand.sketch import paths_of, sketch, table_of, values_of

STALLS = """
    header: #Stall | #Day | #Takings
    Hoopla  | Friday | 1,070
    Tombola |        | 1,130
    total: Total |   | 2,200
"""
MERGED = """
    header: Island | Port | Town | Men | Women
    Orra | Kelby | <    | 41 | <
    ^    | Cray  | Holm | 17 | 9
"""


def corrected(column, **choices):
    return table_of(STALLS, Overrides(columns={column: ColumnOverrides(**choices)}))


def test_merged_text_is_repeated_and_a_merged_number_appears_once():
    assert values_of(table_of(MERGED)) == [
        ["Orra", "Kelby", "Kelby", 41, None],
        ["Orra", "Cray", "Holm", 17, 9],
    ]


def test_repeating_can_be_turned_off():
    assert values_of(table_of(MERGED, Overrides(repeat_merged=False))) == [
        ["Orra", "Kelby", None, 41, None],
        [None, "Cray", "Holm", 17, 9],
    ]


def test_totals_can_be_left_out():
    table = table_of(STALLS, Overrides(totals=False))
    assert values_of(table) == [["Hoopla", "Friday", 1070], ["Tombola", None, 1130]]
    assert [row.source for row in table.rows] == [1, 2]


def test_as_displayed_turns_typing_off():
    table = table_of(STALLS, Overrides(as_displayed=True))
    assert list(table.columns[2].values) == ["1,070", "1,130", "2,200"]


def test_a_column_can_be_renamed_or_left_out():
    assert [column.name for column in corrected(2, name="Day").columns] == [
        "Stall",
        "Day",
        "Day (2)",
    ]
    assert paths_of(corrected(1, omit=True)) == [("Stall",), ("Takings",)]
    assert corrected(0, omit=True).row_header_columns == 0


def test_a_blank_is_filled_only_when_asked_and_never_in_a_total():
    assert list(table_of(STALLS).columns[1].values) == ["Friday", None, None]
    assert list(corrected(1, fill_down=True).columns[1].values) == ["Friday", "Friday", None]


def test_filling_stops_at_a_new_section():
    table = table_of(
        "section: North | <\nOak | 1\n | 2\nsection: South | <\n | 3",
        Overrides(columns={0: ColumnOverrides(fill_down=True)}),
    )
    assert list(table.columns[0].values) == ["Oak", "Oak", None]


def test_row_header_columns_are_counted_or_chosen():
    assert table_of(STALLS).row_header_columns == 1
    assert table_of(MERGED).row_header_columns == 2
    assert table_of(STALLS, Overrides(row_header_columns=2)).row_header_columns == 2


def test_transposing_turns_the_header_and_body_and_keeps_the_title():
    grid, _ = sketch("""
        #Two ferries | <       | <
        #Ferry       | #Puffin | #Skua
        #Seats       | 120     | 240
        #Port        | Kelby   | Cray
    """)
    table = understand(grid, Overrides(transpose=True))
    assert paths_of(table) == [("Ferry",), ("Seats",), ("Port",)]
    assert values_of(table) == [["Puffin", 120, "Kelby"], ["Skua", 240, "Cray"]]
    assert (table.title, table.overrides) == ("Two ferries", Overrides(transpose=True))
