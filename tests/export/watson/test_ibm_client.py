"""IBM's own client rebuilds our tables."""

import pytest
from text_extensions_for_pandas.io.watson.tables import get_raw_html, make_table, parse_response

from tests.export.watson.output import TAX_RATES, watson, watson_of_page
from tests.records.tables import table

# The client uses parts of pandas that are deprecated.
pytestmark = pytest.mark.filterwarnings("ignore::pandas.errors.Pandas4Warning")


def test_the_tax_rates_become_a_frame_of_numbers():
    frame = make_table(parse_response(watson_of_page(TAX_RATES)))
    three, nine = "Three months ended September 30,", "Nine months ended September 30,"
    assert list(frame.columns) == [(three, "2005"), (three, "2004"), (nine, "2005"), (nine, "2004")]
    assert list(frame.index) == [
        "Statutory tax rate",
        "IRS audit settlement",
        "Dividends received deduction",
        "Total effective tax rate",
    ]
    assert frame.to_numpy().tolist() == [
        [35.0, 35.0, 35.0, 35.0],
        [-4.0, 1.5, -2.5, 0.5],
        [-6.0, -3.5, -5.5, -4.5],
        [25.0, 33.0, 27.0, 31.0],
    ]


def test_rows_keep_their_order_and_stay_apart_when_their_labels_are_alike():
    labels = ["Zinc", "Tin", "Tin", "", "", *(f"Ore {number}" for number in range(120, 0, -1))]
    shown = table("Metal|Mass", *(f"{label}|{at}" for at, label in enumerate(labels)))
    frame = make_table(parse_response(watson(shown)))
    assert list(frame.index) == labels
    assert list(frame["Mass"]) == list(range(len(labels)))


def test_sections_are_a_level_and_columns_keep_their_order():
    lines = ("||Time|", "Name|Club|Min|Sec", "Forwards|||", "Zed|Ash|1|2", "Backs|||", "Al|Elm|3|4")
    roles = {2: "section", 4: "section"}
    shown = table(*lines, header=(0, 1), spans={(0, 2): (1, 2)}, roles=roles)
    frame = make_table(parse_response(watson(shown)))
    assert list(frame.index) == [("Forwards", "Zed"), ("Backs", "Al")]
    assert list(frame.columns) == [("Club", ""), ("Time", "Min"), ("Time", "Sec")]
    assert frame.to_numpy().tolist() == [["Ash", 1, 2], ["Elm", 3, 4]]


def test_a_table_of_another_file_is_found_by_its_title():
    first = table("Crop|Mass", "Rye|5", caption="Harvest")
    second = table("Tool|Cost", "Hoe|7", "Axe|9", caption="Tools", source="b.pdf")
    output = watson(first, second)
    parsed = parse_response(output, select_table="Tools")
    assert make_table(parsed).to_dict() == {"Cost": {"Hoe": 7, "Axe": 9}}
    assert get_raw_html(output, parsed).startswith("<table><caption>Tools</caption>")
