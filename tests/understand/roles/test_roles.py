"""Each sketch names the role that every row should get; a line that names none is data."""

import pytest

from headrow.model import SURE, Grid, Overrides
from headrow.understand.roles import decide_roles
from tests.understand.sketch import sketch

TABLES = {
    "td header over numbers": """
        header: Trail | Length km | Stiles
        Heron Loop | 4.5 | 3
        Quarry Way | 11.2 | 8
        Fen Walk | 7.9 | 1
    """,
    "td header over text": """
        header: Name | City | Occupation
        Alice Smith | Boston | Engineer
        Bob Jones | Denver | Teacher
        Carol White | Austin | Nurse
    """,
    "years as header": """
        header: | 2021 | 2022 | 2023
        Barley | 410 | 398 | 455
        Oats | 120 | 131 | 118
    """,
    "numbers as header, in th": """
        header: # | #1 | #2 | #3 | #4
        #Otters | 7 | 3 | 0 | 14
        #Voles | 0 | 10 | 7 | 3
    """,
    "title and grouped header": """
        title: #v t e Squad | < | < | < | <
        header: # | # | #Playing time | < | <
        header: #Player | #Nation | #Games | #Starts | #Minutes
        Hong | KOR | 34 | 30 | 2700
        Kim | KOR | 31 | 22 | 2100
        Lee | KOR | 12 | 2 | 310
    """,
    "title, blank row and note": """
        title: Table 4. Hives by apiary | < | <
        blank: | |
        header: Apiary | Hives | Swarms
        Clover End | 12 | 2
        Lime Row | 7 | 0
        Moor Gate | 21 | 5
        note: Source: the keepers' logs. | < | <
    """,
    "phrases stacked in a header": """
        header: | | !Percentage of
        header: | !Number of | !Outstanding
        header: !Holder | !Shares Owned | !Shares
        Avery Holdings | 1,250,000 | 12.5%
        Brook Partners | 830,000 | 8.3%
    """,
    "a line of units above the header": """
        unit: (단위: 백만원) | < | <
        header: #구분 | #2022 | #2023
        매출액 | 1,200 | 1,350
        영업이익 | 700 | 810
    """,
    "a line of units below the header": """
        header: Item | 2022 | 2023
        unit: In millions of USD | < | <
        Sales | 1,200 | 1,350
        Wages | 700 | 810
    """,
    "a unit for each column": """
        header: #Planet | #Mass | #Radius
        unit: | (kg) | (km)
        Mars | 6.4 | 3,390
        Venus | 48.7 | 6,052
    """,
    "units that change on the way down are sections": """
        header: | Men | Women
        section: | number | <
        North | 1,200 | 1,350
        South | 700 | 810
        section: | percent | <
        North | 47.1 | 52.9
        South | 46.4 | 53.6
    """,
    "repeated header of two rows": """
        header: # | #Season | < | #Per game | <
        header: #Player | #Games | #Points | #Minutes | #Points
        Ann | 70 | 1502 | 31.1 | 21.4
        Bo | 64 | 1388 | 30.2 | 21.7
        repeat: # | #Season | < | #Per game | <
        repeat: #Player | #Games | #Points | #Minutes | #Points
        Cy | 75 | 1620 | 33.0 | 21.6
        Di | 12 | 40 | 5.1 | 3.3
    """,
    "the header again, under another name": """
        header: #Keepers | #Games | #Goals
        Ann | 30 | 0
        Bo | 8 | 0
        section: #Forwards | #Games | #Goals
        Cy | 35 | 14
        Di | 21 | 6
    """,
    "no header": """
        2024-03-01 | Harbour | 14.5
        2024-03-02 | Uplands | 11.0
        2024-03-03 | Central | 9.25
    """,
    "an infobox": """
        title: #Tolm Lighthouse | <
        #Location | Tolm Island
        #Built | 1871
        section: #Light | <
        #Range | 18 km
        #Keeper | Harbour Trust
    """,
    "sections with a colon": """
        header: | !2024 | !2023
        section: Current assets: | |
        >Cash | 3,620 | 2,990
        >Stock | 590 | 728
        section: Other assets: | |
        >Land | 4,850 | 4,560
    """,
    "a week without a game is data": """
        header: #Week | #Date | #Opponent | #Result
        1 | September 8 | Otters | W 23–16
        2 | Bye | < | <
        3 | September 22 | Voles | L 10–28
    """,
    "sparse rows are data": """
        header: #Name | #Phone | #Email
        Bo Ray | 555-1234 | bo@example.org
        Ann Lee | |
        Di Fox | 555-9876 | di@example.org
        Cy Dunn | |
    """,
    "a first row of dashes is data": """
        header: | !2015 | !2014
        Sales | $- | $-
        Interest | 113 | 393
        Rent | 2,400 | 2,150
    """,
    "a header over no rows": """
        header: #Name | #Age | #City
    """,
}


@pytest.mark.parametrize("name", TABLES)
def test_every_row_gets_its_role_beyond_doubt(name):
    grid, wanted = sketch(TABLES[name])
    verdicts = decide_roles(grid, Overrides())
    assert [verdict.role for verdict in verdicts] == list(wanted.values())
    assert all(verdict.confidence >= SURE for verdict in verdicts)


@pytest.mark.parametrize(
    ("name", "row", "key"),
    [
        ("td header over numbers", 0, "roleHeaderOverFigures"),
        ("years as header", 0, "roleHeaderPeriods"),
        ("title and grouped header", 0, "roleTitleAcross"),
        ("title and grouped header", 2, "roleHeaderMarked"),
        ("title, blank row and note", 6, "roleNoteWording"),
        ("no header", 0, "roleFirstData"),
        ("an infobox", 3, "roleSectionAcross"),
        ("sections with a colon", 4, "roleSectionFirst"),
    ],
)
def test_the_reason_names_the_evidence(name, row, key):
    assert decide_roles(sketch(TABLES[name])[0], Overrides())[row].reason.key == key


def roles(text, **overrides):
    return [verdict.role for verdict in decide_roles(sketch(text)[0], Overrides(**overrides))]


def test_a_chosen_header_makes_titles_above_it_and_repeats_below():
    text = """
        Kiln | Glaze | Pots
        (in thousands) | |
        | |
        Small | Ash | Many
        Large | Celadon | 30
        Small | Ash | Many
    """
    assert roles(text, header_rows=(3,)) == ["title", "unit", "blank", "header", "data", "repeat"]


def test_no_header_leaves_the_first_row_as_data():
    assert roles(TABLES["td header over numbers"], header_rows=()) == ["data"] * 4


def test_a_chosen_role_beats_every_rule():
    text = """
        #Stall | #Tickets
        Hoopla | 70
        Tombola | 130
        Total | 200
        #Stall | #Tickets
    """
    assert roles(text) == ["header", "data", "data", "total", "repeat"]
    chosen = {1: "note", 3: "data", 4: "data", 99: "title"}
    assert roles(text, roles=chosen) == ["header", "note", "data", "data", "data"]


def test_a_long_table_keeps_its_sections_repeats_and_note():
    lines = ["header: #Item | #Shelf | #Stock"]
    for group in range(100):
        lines.append(f"section: #Group {group} | < | <")
        lines += [f"Part {group}-{n} | B | {100 + (group * 7 + n * 13) % 50}" for n in range(5)]
        lines += ["repeat: #Item | #Shelf | #Stock"] * (group == 80)
    text = "\n".join([*lines, "note: Source: the stock book. | < | <"])
    assert roles(text) == list(sketch(text)[1].values())


def test_an_empty_grid_has_no_verdicts():
    assert decide_roles(Grid([]), Overrides()) == []
