"""Each kind of header on the sample page: detected, exported, overridden and exported again."""

from typing import NamedTuple

import pytest

from e2e.popup.view import View


class Pattern(NamedTuple):
    title: str
    roles: str
    names: list
    first: list
    other_header: int  # a row of data, to be made the header
    other_names: list


PATTERNS = [
    Pattern(
        "Island populations",
        "Title Header Data Data Data",
        ["Island", "People", "Share"],
        ["Gull Rock", 12400, 0.62],
        3,
        ["Gull Rock", "12,400", "62.0%"],
    ),
    Pattern(
        "A grouped header",
        "Header Header Data Data Data",
        ["Boat", "Races Sailed", "Races Won", "Points Home", "Points Away"],
        ["Petrel", 14, 6, 41, 37],
        2,
        ["Boat", "Sailed", "Won", "Home", "Away"],
    ),
    Pattern(
        "A unit row",
        "Header Unit Data Data Data",
        ["Station", "Rain (mm)", "Wind (km/h)"],
        ["North pier", 812, 27.5],
        3,
        ["North pier", "812", "27.5"],
    ),
    Pattern(
        "Nature reserves",
        "Title Header Data Data Data",
        ["Reserve", "Hectares", "Species"],
        ["Ember Dunes", 340, 118],
        3,
        ["Ember Dunes", "340", "118"],
    ),
    Pattern(
        "A header in plain cells",
        "Header Data Data Data",
        ["Crop", "Farms", "Tonnes"],
        ["Barley", 31, 4200],
        2,
        ["Barley", "31", "4,200"],
    ),
    Pattern(
        "Years as the header",
        "Header Data Data Data",
        ["School", "2023", "2024", "2025"],
        ["Harbour Street", 312, 305, 298],
        2,
        ["Harbour Street", "312", "305", "298"],
    ),
    Pattern(
        "A repeated header",
        "Header Data Data Repeat Data Data",
        ["Bird", "Pairs"],
        ["Gannet", 2150],
        2,
        ["Section", "Gannet", "2,150"],  # the row of `th` now heads the rows below it
    ),
    Pattern(
        "No header",
        "Data Data Data Data",
        ["Column 1", "Column 2", "Column 3"],
        ["Rope", 12, 4.5],
        1,
        ["Rope", "12", "4.5"],
    ),
    Pattern(
        "Sections and a total",
        "Header Section Data Data Section Data Data Total",
        ["Section", "Item", "Cost"],
        ["Hull", "Paint", 1200],
        3,
        ["Section", "Paint", "$1,200"],
    ),
    Pattern(
        "A header in a table of its own",
        "Header Data Data Data",
        ["Berth", "Length", "Depth"],
        ["East", 120, 8.5],
        2,
        ["East", "120", "8.5"],
    ),
    Pattern(
        "An ARIA table",
        "Header Data Data",
        ["Beach", "Visitors"],
        ["Long Sands", 48000],
        2,
        ["Long Sands", "48,000"],
    ),
    Pattern(
        "Cells with more than text",
        "Header Data Data",
        ["Inn", "Address", "Beds", "Open"],
        ["The Anchor", "2 Quay Road\nSaltmarsh", 24, "All year"],
        2,
        ["The Anchor", "2 Quay Road Saltmarsh", "24", "All year"],
    ),
]


@pytest.fixture(scope="module")
def view(shared_chromium, site):
    page = shared_chromium.open(site.url("docs/samples/patterns.html"))
    yield View(shared_chromium, shared_chromium.popup(page))
    shared_chromium.reset()


@pytest.mark.parametrize("pattern", PATTERNS, ids=lambda pattern: pattern.title)
def test_a_header_is_detected_and_can_be_overridden(view, pattern):
    view.choose(pattern.title)
    assert view.title.text_content() == pattern.title
    assert view.roles() == pattern.roles.split()
    assert view.rows()[0] == pattern.names
    assert view.excel()[:2] == [pattern.names, pattern.first]

    view.press(f"Use row {pattern.other_header} as header")
    assert view.rows()[0] == pattern.other_names
    assert view.csv()[0] == pattern.other_names
