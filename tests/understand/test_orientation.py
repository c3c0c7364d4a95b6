import pytest

from headrow.model import SURE, Overrides
from headrow.understand.orientation import cohesion, orientation_of, orientation_signals
from headrow.understand.roles import decide_roles
from tests.understand.sketch import sketch

AIRCRAFT = """
    header: # | #Gull 200 | #Gull 200F | #Gull 300
    #Crew | Two | Two | Three
    #Length | 46.6 m | 46.6 m | 48.1 m
    #Seats | 220 | 12 | 240
    #First flight | 3 April 1982 | 5 May 1993 | 8 July 1985
"""
KEYS_AND_VALUES = """
    Name | Alice Smith
    Age | 30
    City | Boston
    Email | alice@example.org
"""
PEOPLE = """
    header: #Name | #Born | #Height
    Alice Smith | 3 April 1982 | 1.68
    Bob Jones | 5 May 1993 | 1.81
"""
SERIES = """
    header: #Country | #2019 | #2020 | #2021
    #Orra | 1.8 | -7.9 | 6.8
    #Venn | 1.1 | -3.7 | 2.6
    #Tolm | 0.5 | -9.0 | 6.7
"""


def read(text):
    grid, roles = sketch(text)
    return grid, decide_roles(grid, Overrides(roles=roles))


@pytest.mark.parametrize(
    ("text", "direction"),
    [
        (AIRCRAFT, "vertical"),
        (KEYS_AND_VALUES, "vertical"),
        (PEOPLE, "horizontal"),
        (SERIES, "horizontal"),
    ],
)
def test_plain_cases_are_beyond_doubt(text, direction):
    orientation = orientation_of(*read(text))
    assert orientation.direction == direction
    assert orientation.confidence >= SURE


def test_a_long_list_of_pairs_is_no_single_object():
    pairs = "\n".join(f"Key {number} | Value" for number in range(200))
    assert orientation_of(*read(pairs)).direction == "horizontal"


def test_cohesion_is_the_average_over_all_pairs():
    assert cohesion(["12", "345"]) == 1
    assert cohesion(["ab", "cd"]) == 2 / 4
    assert cohesion(["ab", "abcd"]) == (1 + 0.5 + 0.5 + 1) / 4


def test_cohesion_favours_the_direction_of_the_attributes():
    assert orientation_signals(*read(PEOPLE))["average_cohesion"] > 0
    assert orientation_signals(*read(AIRCRAFT))["average_cohesion"] < 0
