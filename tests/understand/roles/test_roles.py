"""Each sketch names the role that every row should get; a line that names none is data."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from headrow.model import SURE, Cell, Grid, Markup, Overrides, Style, Verdict
from headrow.understand.orientation import orientation_of
from headrow.understand.roles import decide_roles, reasons
from headrow.understand.roles.repeats import repeated_headers
from headrow.understand.totals import covered_rows, summed_columns
from tests.understand.sketch import sketch

TABLES = {
    "keys and values side by side": """
        !Hull | Steel | !Boat type | Ferry | !Home port | Cork
        !Service life | 40 years | !Flag | IE | !Yearly fuel use | 2767.5 t
        !Decks | 3 | !Capacity | 160 | !Engines | 2
    """,
    "numbered sections over ticks": """
        header: Question | Yes | No | Unsure
        section: 1. Governance | | |
        Is there a board? | X | |
        Are minutes kept? | | X |
        section: 2. Finance | | |
        Is there an audit? | X | |
        Is there a budget? | | | X
    """,
    "keys to the columns": """
        header: No. | District | Area | Yield
        header: 1 | 2 | 3 | 4
        1 | Orra | 1200 | 3400
        2 | Venn | 2210 | 5100
        3 | Marsh | 900 | 2800
    """,
    "lettered keys, and sections with a number of their own": """
        header: No. | Item | Plan | Actual
        header: A | B | 1 | 2
        section: I | Taxes | |
        1 | Sales | 1200 | 1150
        2 | Land | 800 | 820
        section: II | Fees | |
        1 | Parking | 120 | 100
        2 | Permits | 60 | 75
    """,
    "numbered rows without values": """
        header: No. | School | Pupils | Staff
        1 | Mill | 320 | 21
        2 | Ridge | |
        3 | Shore | 410 | 30
        4 | Vale | |
        5 | Wood | 95 | 8
    """,
    "a mark that nothing follows": """
        header: No. | Place | Limit
        1 | Mill Road | 50
        2 | Shore Road | 60
        blank: | Nothing follows |
    """,
    "labels on both sides": """
        header: Office | North | South | East | Office
        section: !Mayor | | | | !Mayor
        Ann Reed | 120 | 88 | 41 | Ann Reed
        Tom Vale | 97 | 130 | 52 | Tom Vale
        section: !Clerk | | | | !Clerk
        Eve Marsh | 201 | 190 | 83 | Eve Marsh
        Ian Holt | 14 | 22 | 9 | Ian Holt
    """,
    "td header over numbers": """
        header: Walk | Distance km | Gates
        Mill Path | 6.2 | 4
        Ridge Round | 13.8 | 9
        Shore Line | 5.1 | 2
    """,
    "td header over one column of numbers": """
        header: Town | People
        Orra | 120
        Venn | 80
    """,
    "a date of revision over the last columns": """
        title: 測速地點一覽表 | < | < | <
        title: | | 更新日期：114.3.1 | <
        header: 編號 | 地點 | 項目 | 速限
        1 | 中山路 | 超速 | 50
        2 | 民生路 | 闖紅燈 | 60
    """,
    "a date of revision in English": """
        title: | | Updated 3 May 2024 | <
        header: No. | Road | Offence | Limit
        1 | High Street | Speeding | 50
        2 | Mill Lane | Parking | 30
    """,
    "a merged total of a count": """
        header: #No. | #Place | #Kind | #Side
        1 | East Gate | Fixed | North
        2 | West Gate | Mobile | South
        total: Total | < | 2 sites | <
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
    "a table's number and title in two cells": """
        title: #Table 3 | #Keys held in the spring term | <
        header: #Room | #Keyholder | #Alarm zone
        Vestry | Warden | East
        Tower | Bell captain | West
    """,
    "sizes under a group, beside the corner": """
        header: #Rope | #Breaking load by diameter | < | <
        header: ^ | 6 | 8 | 10
        Sisal | 260 | 480 | 640
        Manila | 300 | 540 | 705
    """,
    "a repeat without the units": """
        header: #Station | #Height (m) | #Snow (cm)
        Col Vert | 1820 | 64
        Lac Noir | 1510 | 22
        repeat: Station | Height | Snow
    """,
    "a first section above the header": """
        section: #North pontoon | < | <
        header: #Boat | #Length | #Berth
        Marigold | 7.2 | A3
        Tern | 6.1 | A7
        section: #South pontoon | < | <
        repeat: #Boat | #Length | #Berth
        Puffin | 9.4 | B1
        Sea Pink | 8.8 | B4
    """,
    "a row with only its name": """
        header: #Supplier | #Town | #Vans
        Acorn Timber | Ludwell | 4
        Bright Fixings | Marby | 2
        JKW | |
        Loam and Lime | Ludwell | 7
        Pennant Slate | Orrin | 3
    """,
    "a section as long as a sentence": """
        header: #Talk | #Room | #Seats
        section: !Friday | < | <
        Knots | Loft | 20
        Charts | Hall | 45
        section: !Saturday, open to members and guests only, who book before noon on Friday. |<|<
        Engines | Shed | 12
        section: !Sunday | < | <
        Weather | Hall | 45
    """,
    "sections in the column after the codes": """
        header: Code | Item | 2024 | 2023
        section: | Current assets | |
        1100 | Cash | 14,064 | 17,381
        1170 | Receivables | 3,120 | 2,905
        total: 11XX | Total current assets | 17,184 | 20,286
        section: | Fixed assets | |
        1600 | Plant | 21,880 | 17,098
    """,
    "a bill with its totals beside the last column": """
        header: #Item | #Code | #Count | #Unit | #Price | #Amount
        Rope | R-1 | 2 | coil | 21.00 | 42.00
        Tar | T-4 | 1 | tin | 70.00 | 70.00
        total: | | | | | !Subtotal 112.00
        Oars | O-2 | 2 | each | 19.00 | 38.00
        total: | | | | Total | 150.00
    """,
    "plain years under a marked header": """
        header: | #Q1 | #Q2
        header: | 2024 | 2024
        Sales | 410 | 398
        Costs | 120 | 131
    """,
    "title and grouped header": """
        title: #v t e Squad | < | < | < | <
        header: # | # | #Playing time | < | <
        header: #Player | #Nation | #Games | #Starts | #Minutes
        Park | KOR | 36 | 28 | 2610
        Kim | KOR | 31 | 22 | 2100
        Lee | KOR | 12 | 2 | 310
    """,
    "title, blank row and note": """
        title: Table 2. Lambs by field | < | <
        blank: | |
        header: Field | Ewes | Twins
        Top Meadow | 14 | 3
        Low Marsh | 9 | 0
        Long Acre | 26 | 5
        note: Source: the farm diary. | < | <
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
    "numbers alone": """
        1 | 2 | 3
        4 | 5 | 6
        7 | 8 | 9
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
        1 | October 4 | Otters | W 31–17
        2 | Bye | < | <
        3 | October 18 | Voles | L 10–28
    """,
    "sparse rows are data": """
        header: #Name | #Phone | #Email
        Bo Ray | 555-1234 | bo@example.org
        Ann Lee | |
        Di Fox | 555-9876 | di@example.org
        Cy Dunn | |
    """,
    "one heading runs on below the others": """
        header: !Name and | !Year | !Salary | !Non-equity | !Total
        header: !position | | !paid | !incentive | !pay
        header: | | !in cash | !plan, | !received
        header: | | | !Annual Plan |
        A. Example | 2024 | $93,840 | $1,200 | $95,040
        B. Sample | 2024 | $48,000 | $2,500 | $50,500
        C. Model | 2023 | $61,300 | $700 | $62,000
    """,
    "a first row of dashes is data": """
        header: | !2022 | !2021
        Sales | $- | $-
        Interest | 240 | 515
        Rent | 2,400 | 2,150
    """,
    "a title beside a date stamp, and a labelled note": """
        title: 公園飲水機設置地點清單 | < | < | 更新日期:113/9/2
        header: 行政區 | 地點 | 型式 | 數量
        東區 | 湖濱公園 | 立式 | 2
        西區 | 山下步道入口 | 壁掛式 | 1
        北區 | 河堤球場 | 立式 | 4
        note: 備註 | 故障時請撥打服務專線，將於三日內修復。 | < | <
    """,
    "an infobox whose values span columns": """
        title: #Ann Lee | < | <
        #Full name | Ann Mary Lee | <
        #Born | 28 November 1972 | <
        #Position | Keeper | <
        section: #Career | < | <
        #1995–2001 | Otters | 67
        #2001–2004 | Voles | 12
    """,
    "a paragraph under each row": f"""
        header: #No. | #Title | #Viewers
        1 | Pilot | 4.1
        note: {"The keeper finds a boat on the rocks. " * 3} | < | <
        2 | Fog | 3.9
        note: {"Nobody on the island will say whose it is. " * 3} | < | <
        3 | Tide | 3.5
        note: {"The boat is gone by the morning. " * 3} | < | <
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
        Loom | Yarn | Rugs
        (in thousands) | |
        | |
        Narrow | Wool | Many
        Wide | Jute | 30
        Narrow | Wool | Many
    """
    assert roles(text, header_rows=(3,)) == ["title", "unit", "blank", "header", "data", "repeat"]


def test_no_header_leaves_the_first_row_as_data():
    assert roles(TABLES["td header over numbers"], header_rows=()) == ["data"] * 4


def test_a_chosen_role_beats_every_rule():
    text = """
        #Game | #Players
        Darts | 70
        Raffle | 130
        Total | 200
        #Game | #Players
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


TEXTS = ["", "", "Total", "合計", "Name", "v t e", "Fruit:", "(in millions)", "kg", "-", "\0all"]
TEXTS += ["0", "1", "2", "3", "(3)", "2020", "1.500", "3:05", "9" * 400, "0.00000001", "²"]


@st.composite
def grids(draw):
    width, cells = draw(st.integers(1, 5)), []
    for row in range(draw(st.integers(1, 7))):
        columns = draw(st.sampled_from([1, 1, 1, width]))
        for column in range(0, width, columns):
            style = Style(header=draw(st.booleans()), indent=draw(st.sampled_from([0, 0, 1])))
            cells.append(Cell(row, column, draw(st.sampled_from(TEXTS)), 1, columns, style))
    return Grid.from_cells(cells)


@given(grids(), st.none() | st.lists(st.integers(0, 8), max_size=2).map(tuple))
def test_any_grid_gets_consistent_verdicts(grid, header_rows):
    verdicts = decide_roles(grid, Overrides(header_rows=header_rows))
    found = [verdict.role for verdict in verdicts]
    assert len(found) == grid.height
    assert all(0 < verdict.confidence <= 1 for verdict in verdicts)
    assert not any(any(grid.rows[at].texts) for at, role in enumerate(found) if role == "blank")
    if header_rows is not None:
        header = {at for at, role in enumerate(found) if role == "header"}
        assert header == {at for at in header_rows if at < grid.height}
    covered = covered_rows(grid, verdicts)
    assert set(covered) == {at for at, role in enumerate(found) if role == "total"}
    assert all(found[at] == "data" for rows in covered.values() for at in rows)
    assert all(column not in parts for column, parts in summed_columns(grid, verdicts).items())
    assert orientation_of(grid, verdicts).confidence >= 0.5


def test_the_header_again_with_other_dates_names_the_rows_below():
    grid, roles = sketch("""
        header: | June 30, 2031 | June 30, 2030
        Fares | 1,204 | 1,180
        Fees | 310 | 295
        section: | June 28, 2029 | June 29, 2028
        Fares | 1,102 | 1,054
        Fees | 280 | 266
    """)
    assert [one.role for one in decide_roles(grid, Overrides())] == list(roles.values())


def test_a_corner_goes_on_in_the_row_below_its_stroke():
    grid, roles = sketch("""
        header: !Term in days / | !Short rate | !Long rate
        header: !Sum invested | |
        Up to 5,000 | 7.80% | 7.90%
        Up to 20,000 | 7.85% | 7.95%
        Any more | 7.90% | 8.00%
    """)
    assert [one.role for one in decide_roles(grid, Overrides())] == list(roles.values())


@pytest.mark.parametrize(
    ("colour", "role"), [("#c80606", "section"), ("#2040c0", "data"), ("navy", "data")]
)
def test_a_second_header_has_nearly_the_colour_of_the_first(colour, role):
    body = [[f"Plan {n}", f"{n}.25%", f"1{n}.50%"] for n in range(5)]
    rows = [["Card", "Monthly", "Yearly"], *body, ["Loan", "Lowest", "Highest"], *body]
    styles = {0: Style(bold=True, background="#d00000"), 6: Style(bold=True, background=colour)}
    grid = Grid.from_cells(
        Cell(row=row, column=column, text=text, style=styles.get(row, Style()))
        for row, texts in enumerate(rows)
        for column, text in enumerate(texts)
    )
    verdicts = [Verdict("data" if at else "header", reasons.DATA) for at in range(len(rows))]
    assert dict(repeated_headers(grid, verdicts)).get(6, verdicts[6]).role == role


def test_in_print_the_header_with_another_corner_is_doubted_after_a_gap():
    text = """
        header: !Sea ports | !Ships | !Tonnes
        Bergen | 1,204 | 88.5
        Cork | 310 | 9.1
        blank: | |
        section: !Canals | !Ships | !Tonnes
        Kiel | 52 | 12.0
        Corinth | 17 | 3.5
    """
    grid, roles = sketch(text, markup=Markup("pdf"))
    verdicts = [
        Verdict("data" if one == "section" else one, reasons.DATA) for one in roles.values()
    ]
    ((at, verdict),) = repeated_headers(grid, verdicts)
    assert (at, verdict.role) == (4, "section")
    assert verdict.confidence < SURE
