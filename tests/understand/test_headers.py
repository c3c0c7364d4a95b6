from headrow.understand.headers import one_line, unique_names
from tests.understand.sketch import paths_of, table_of


def test_a_path_has_each_level_once():
    table = table_of("""
        header: #Branch | #Loans | <
        header: ^       | #Books | #Films
        Central | 4 | 2
    """)
    assert paths_of(table) == [("Branch",), ("Loans", "Books"), ("Loans", "Films")]
    assert [column.name for column in table.columns] == ["Branch", "Loans Books", "Loans Films"]


def test_a_phrase_broken_over_rows_is_one_level():
    table = table_of("""
        header:      |        | Weighted
        header:      | Number | average
        header: Plan | issued | price
        Staff | 400 | 3.20
    """)
    assert paths_of(table) == [("Plan",), ("Number issued",), ("Weighted average price",)]


def test_a_group_typed_in_its_first_column_covers_the_run_under_it():
    table = table_of("""
        header:      | 2023 |       | 2024 |
        header: Town | Men  | Women | Men  | Women
        Elmby | 1 | 2 | 3 | 4
    """)
    assert paths_of(table)[1:] == [
        ("2023", "Men"),
        ("2023", "Women"),
        ("2024", "Men"),
        ("2024", "Women"),
    ]


def test_a_unit_for_each_column_is_part_of_its_path():
    table = table_of("header: Ship | Length | Weight\nunit: | m | t\nSkua | 40 | 900")
    assert paths_of(table) == [("Ship",), ("Length", "m"), ("Weight", "t")]
    assert table.unit == ""


def test_a_unit_for_the_whole_table_is_kept_apart():
    table = table_of("header: | 2023 | 2024\nunit: | (in millions) | <\nSales | 4 | 5")
    assert paths_of(table) == [(), ("2023",), ("2024",)]
    assert table.unit == "(in millions)"


def test_a_unit_stated_above_the_table_is_found():
    table = table_of("Sales | 4\nCosts | 3", before=("Results were as follows (in thousands):",))
    assert table.unit == "(in thousands)"


def test_line_breaks_leave_no_space_where_the_script_has_none():
    assert [one_line(text) for text in ("Fair\nvalue", "負担\n重量", "Non-\ncurrent")] == [
        "Fair value",
        "負担重量",
        "Non-current",
    ]


def test_names_differ_even_ignoring_case():
    assert unique_names(["Goals", "", "goals", "Goals (2)"]) == [
        "Goals",
        "Column 2",
        "goals (3)",
        "Goals (2)",
    ]


def test_a_line_of_dashes_under_the_header_is_no_part_of_a_name():
    table = table_of("header: Ship | Seats\nheader: ---- | =====\nSkua | 40")
    assert paths_of(table) == [("Ship",), ("Seats",)]
