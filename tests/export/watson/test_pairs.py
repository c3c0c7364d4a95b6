from dataclasses import replace

import pytest

from tests.export.watson.output import only
from tests.records.tables import table

PAIRS = [("Item number", "123456789"), ("Date", "1/1/2019"), ("Amount", "$1,000")]


def pairs(shown):
    found = only(shown)["key_value_pairs"]
    return [(pair["key"]["text"], value["text"]) for pair in found for value in pair["value"]]


def test_keys_stand_beside_their_values():
    lines = list(map("|".join, PAIRS))
    assert pairs(table("Key|Value", *lines)) == PAIRS
    assert pairs(replace(table(*lines, header=()), key_value=True)) == PAIRS


def test_a_colon_makes_a_key_in_a_form():
    shown = table("Name:|Ana|Room：|12", "Phone:||Fax:|Desk:", header=())
    assert pairs(shown) == [("Name", "Ana"), ("Room", "12")]


def test_a_key_and_its_value_share_a_cell():
    lines = ("Item number: 123456789|Amount: $1000", "Date: 1/1/2019|Address: 12 Mill Dr")
    shown = table("Left|Right", *lines)
    assert pairs(shown) == [
        ("Item number", "123456789"),
        ("Amount", "$1000"),
        ("Date", "1/1/2019"),
        ("Address", "12 Mill Dr"),
    ]
    first = only(shown)["key_value_pairs"][0]
    assert first["key"]["cell_id"] == first["value"][0]["cell_id"]


def test_each_line_of_a_cell_may_hold_a_pair():
    shown = table("Lot|About", "A|Colour: red\n產地：台南", "B|none", "C|none")
    assert pairs(shown) == [("Colour", "red"), ("產地", "台南")]


@pytest.mark.parametrize("text", ["12:30", "Orbit: The Return", "https://example.test", "at 9:15"])
def test_other_colons_make_no_pair(text):
    assert pairs(table("Day|Show", f"Mon|{text}", "Tue|News", "Wed|Sport")) == []


def test_a_list_of_objects_has_no_pairs():
    assert pairs(table("Crop|Mass", "Rye|5", "Oats|7")) == []
