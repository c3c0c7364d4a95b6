import pytest

import headrow


def table_of(header, cells, language="en"):
    rows = "".join(
        f"<tr><td>Row {'ABCD'[at]}<td>{cell}" for at, cell in enumerate(cells.split("|"))
    )
    return headrow.read(f"<html lang={language}><table><tr><th>Name<th>{header}{rows}".encode())[0]


@pytest.mark.parametrize(
    ("header", "cells", "parts"),
    [
        (
            "Cases",
            "182 (70)|97|–",
            {"Cases": [182, 97, None], "Cases in brackets": [70, None, None]},
        ),
        ("n (%)", "1,820 (70.5)|97 (3)", {"n": [1820, 97], "n %": [70.5, 3]}),
        (
            "Weight (kg)",
            "72 (3)|80 (4)",
            {"Weight (kg)": [72, 80], "Weight (kg) in brackets": [3, 4]},
        ),
        ("Mean", "3.2 ± 0.4|−2.9±0.3", {"Mean": [3.2, -2.9], "Mean error": [0.4, 0.3]}),
        ("Mean ± SD", "3.2 ± 0.4 mm|2 ± 1 mm", {"Mean (mm)": [3.2, 2], "Mean SD (mm)": [0.4, 1]}),
        ("Days", "5–10|7|-3 to -1", {"Days low": [5, 7, -3], "Days high": [10, 7, -1]}),
        (
            "Age",
            "&lt;5|5–64|65+",
            {"Age bound": ["<", None, "≥"], "Age low": [None, 5, 65], "Age high": [5, 64, None]},
        ),
        (
            "Pay",
            "$1–2 million|$800,000–1.2 million",
            {"Pay low": [1e6, 8e5], "Pay high": [2e6, 1.2e6]},
        ),
        ("Share", "5–10%|1–2%", {"Share low": [0.05, 0.01], "Share high": [0.1, 0.02]}),
        ("p", "&lt;0.1|0.25|n.s.", {"p bound": ["<", None, None], "p": [0.1, 0.25, "n.s."]}),
        ("Beta", "0.42**|0.11", {"Beta": [0.42, 0.11], "Beta mark": ["**", None]}),
        ("Score", "0–3|1–2", {"Score 1": [0, 1], "Score 2": [3, 2]}),
        ("Sets", "3–0|1–2", {"Sets 1": [3, 1], "Sets 2": [0, 2]}),
        ("W–L–T", "9–3–1|6–6–1", {"W": [9, 6], "L": [3, 6], "T": [1, 1]}),
        (
            "OR (95% CI)",
            "1.2 (0.8–1.9)|0.5 (0.2, 0.9)",
            {"OR": [1.2, 0.5], "OR 95% CI low": [0.8, 0.2], "OR 95% CI high": [1.9, 0.9]},
        ),
        ("Amount", "500 g|2 kg|3", {"Amount": [500, 2, 3], "Amount unit": ["g", "kg", None]}),
        ("Price", "$5|7.50 €", {"Price": [5, 7.5], "Price currency": ["$", "€"]}),
        ("Posts", "842 <b>113</b>|315 <b>204</b>", None),
    ],
)
def test_each_figure_gets_a_typed_and_named_column(header, cells, parts):
    table = table_of(header, cells)
    whole = table.columns[1]
    if parts:
        assert any(overrides.split for _, overrides in (whole.offer or whole.doubt).choices)
    split = table.correct(split_columns=header)
    expected = parts or {"Posts 1": [842, 315], "Posts 2": [113, 204]}
    assert {column.name: column.values for column in split.columns[1:]} == expected
    assert split.warnings == []


@pytest.mark.parametrize(
    ("header", "cells"),
    [
        ("Season", "2005-06|2011-12"),
        ("Office", "555-1234|555-9876"),
        ("Size", "3/8|1/4"),
        ("Formation", "4-4-2|4-3-3"),
        ("Code", "12-34|56-78"),
        ("Mass", "12 kg|7 kg"),
        ("Note", "see 5–10|later"),
    ],
)
def test_nothing_is_offered_for_what_is_one_thing(header, cells):
    assert table_of(header, cells).columns[1].offer is None


def test_the_parts_follow_the_tables_decimal_mark():
    assert table_of("Wert", "1.204,5 (3,5)|9 (1)", "de").correct(split_columns=1).rows[0][1:] == (
        1204.5,
        3.5,
    )


def test_a_part_takes_corrections_in_the_same_call():
    table = table_of("Days", "5–10|6–12")
    split = table.correct(split_columns="Days", names={"Days low": "From"}, omit="Days high")
    assert (split.names, split.rows[0]) == (["Name", "From"], ("Row A", 5))


def test_a_column_with_nothing_to_split_says_so():
    table = table_of("Days", "5|6").correct(split_columns="Days")
    assert table.columns[1].values == [5, 6]
    assert "not split" in table.warnings[0]
