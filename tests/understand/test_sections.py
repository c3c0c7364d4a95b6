import pytest

from tests.understand.sketch import table_of


def sections(text):
    return [row.section for row in table_of(text).rows]


def test_a_section_passes_to_the_rows_below_until_the_next():
    assert sections("""
        Loose | 1
        section: Grains | <
        Barley | 40
        Millet | 15
        section: Pulses | <
        Lentils | 62
    """) == [(), ("Grains",), ("Grains",), ("Pulses",)]


def test_sections_nest_by_style():
    assert sections("""
        section: !Food |
        section: Grains |
        Barley | 40
        section: Pulses |
        Lentils | 62
        section: !Fuel |
        Coal | 7
    """) == [("Food", "Grains"), ("Food", "Pulses"), ("Fuel",)]


def test_sections_nest_by_indent():
    assert sections("""
        section: Food |
        >Salt | 1
        section: >Grains |
        >>Barley | 40
        >Sugar | 2
        Coal | 7
    """) == [("Food",), ("Food", "Grains"), ("Food",), ()]


def test_levels_that_look_alike_are_told_apart_by_their_runs():
    assert sections("""
        section: Towns |
        section: Men |
        Young | 1
        section: Women |
        Young | 2
        section: Villages |
        section: Men |
        Young | 3
    """) == [("Towns", "Men"), ("Towns", "Women"), ("Villages", "Men")]


def test_a_subtotal_stays_in_its_section_and_the_grand_total_in_none():
    assert sections("""
        section: Grains |
        Barley | 410
        Millet | 152
        total: Subtotal | 562
        section: Pulses |
        Lentils | 623
        Peas | 284
        total: Subtotal | 907
        total: Total | 1469
    """) == [("Grains",)] * 3 + [("Pulses",)] * 3 + [()]


def test_a_total_that_names_its_section_closes_it():
    assert sections("""
        section: Running costs: |
        Rent | 410
        Wages | 152
        total: Total running costs | 562
        Profit | 90
    """) == [("Running costs:",)] * 3 + [()]


def test_a_unit_that_changes_on_the_way_down_stays_with_its_rows():
    table = table_of("""
        header: | Men | Women
        unit: | number | <
        Farmers | 120 | 80
        unit: | percent | <
        Farmers | 60 | 40
    """)
    assert [row.section for row in table.rows] == [("number",), ("percent",)]
    assert table.unit == ""


def test_an_indented_row_knows_the_rows_above_it():
    table = table_of("Europe | 9\n>France | 5\n>>Paris | 2\n>Spain | 4\nAsia | 7")
    assert [row.parents for row in table.rows] == [(), (0,), (0, 1), (0,), ()]


def test_a_section_that_repeats_the_header_is_named_by_its_first_cell():
    assert sections("header: Name | Apps\nsection: Defenders | Apps\nAda | 4") == [("Defenders",)]


def test_a_second_header_holds_until_the_first_returns():
    assert sections("""
        header: Japan | League
        1998 | 33
        section: Italy | Serie A
        1999 | 24
        repeat: Japan | League
        2000 | 5
    """) == [(), ("Italy Serie A",), ()]


def test_a_closed_section_is_followed_by_its_sibling():
    assert sections("""
        section: Assets |
        section: Current assets |
        Cash | 410
        Stock | 152
        total: Total current assets | 562
        section: Fixed assets |
        Land | 90
    """)[-1] == ("Assets", "Fixed assets")


def test_a_section_ends_at_its_total_but_keeps_the_ratio_that_goes_with_it():
    table = table_of("""
        section: Costs | <
        Fuel | 4,120
        Repairs | 1,733
        total: Total | 5,853
        Percent of sales | 51%
        Surplus | 4,540
    """)
    assert [row.section for row in table.rows if row.role == "data"] == [*[("Costs",)] * 3, ()]


@pytest.mark.parametrize(
    ("corner", "path", "first"),
    [("Current assets", (), ("Current assets",)), ("Item", ("Item",), ())],
)
def test_the_corner_of_the_header_may_name_the_first_section(corner, path, first):
    table = table_of(f"""
        header: !{corner} | !2024
        >Cash | 18,420
        section: !Fixed assets |
        >Equipment | 22,650
    """)
    assert table.columns[0].path == path
    assert [row.section for row in table.rows] == [first, ("Fixed assets",)]
