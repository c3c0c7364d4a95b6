"""What a screenshot shows around its table. These Pages are printed, so they need no model."""

import pytest

from headrow.model import Box
from headrow.read.layout.page import Page, Rule, Run, baseline
from headrow.read.layout.reading import PageTable
from headrow.read.layout.region import Region
from headrow.read.picture.screens.controls import without_bars, without_sort_arrows
from headrow.read.picture.screens.panes import panes_of, read_panes
from headrow.read.picture.setting.baselines import on_straight_lines
from tests.pdfs import rows_of
from tests.pictures import PORTS

ROWS = [*PORTS, ["Split", "315", "9.75"], ["Turku", "48", "2.10"]]
FLOORS = [Rule(95, y, 300, y) for y in range(55, 176, 20)]


def run(text, x, y):
    return Run(x, y, x + 5 * len(text), y + 10, text, 10)


def printed(rows, left=100, top=60):
    return [
        run(text, left + 70 * column, top + 20 * row)
        for row, texts in enumerate(rows)
        for column, text in enumerate(texts)
        if text
    ]


def tables(runs, rules=(), regions=(), tones=None):
    reading = read_panes(panes_of(Page(Box(0, 0, 500, 400), runs, rules), tones), 1, regions)
    found = (item for item in reading.items if isinstance(item, PageTable))
    return [rows_of(table.grid) for table in found if not table.is_short]


def window(rows, first_row=1):
    """With an empty column and two empty rows, and no gridlines."""
    letters = [run(letter, 127 + 70 * at, 40) for at, letter in enumerate("ABCD")]
    numbers = [run(str(first_row + at), 82, 60 + 20 * at) for at in range(len(rows) + 2)]
    return [*printed([["File", "Edit", "View"]], 80, 15), *letters, *numbers, *printed(rows)]


@pytest.mark.parametrize("first_row", [1, 41])
def test_a_spreadsheets_letters_numbers_and_menus_are_no_cells(first_row):
    assert tables(window(ROWS, first_row)) == [ROWS]


def test_a_sheets_title_stays_out_of_its_header():
    assert tables(window([["Ports by the dues paid in May"], [], *ROWS])) == [ROWS]


@pytest.mark.parametrize(
    "rows",
    [
        [["", "A", "B", "C"], *([str(n), "0.31", "0.52", "0.77"] for n in range(1, 6))],
        [["Week", "A", "B", "C"], *([str(n), "Early", "Late", "Night"] for n in range(1, 6))],
    ],
)
def test_a_table_keeps_its_own_letters_and_numbers(rows):
    assert tables(printed(rows), FLOORS) == [rows]


MENU = [run(text, 20, 53 + 27 * at) for at, text in enumerate(["Home", "Fleet", "Crew", "Help"])]


def test_a_side_menu_and_a_pager_are_no_part_of_the_table():
    pager = [run("Showing 1 to 5 of 5 entries", 100, 180), run("Next", 250, 180)]
    assert tables([*MENU, *printed(ROWS), *pager], FLOORS) == [ROWS]


def test_labels_beside_the_rules_stay_in_their_table():
    rules = [rule._replace(left=160) for rule in FLOORS]
    assert len(panes_of(Page(Box(0, 0, 500, 400), printed(ROWS), rules))) == 1


def test_a_drawn_area_takes_text_from_any_pane():
    (rows,) = tables([*MENU, *printed(ROWS)], FLOORS, [Region(1, Box(10, 50, 300, 180))])
    assert {"Fleet", "Bergen"} <= {word for row in rows for text in row for word in text.split()}


def test_a_bent_line_is_straightened_and_a_centred_cell_is_not():
    bent = [run("1.00", 50 * at, 100 + 1.2 * at) for at in range(6)]
    lines = on_straight_lines([*bent, run("Both", 400, 112)])
    assert sorted(map(baseline, lines)) == pytest.approx([111] * 6 + [120])


def test_sort_arrows_go_and_the_signs_of_figures_stay():
    rows = [["Port ▲", "Change"], *[[""]] * 3, ["Cork", "▲", "12"], ["Split", "▼", "3"]]
    texts = [one.text for one in without_sort_arrows(printed(rows))]
    assert texts == ["Port", "Change", "Cork", "▲", "12", "Split", "▼", "3"]


@pytest.mark.parametrize("row", [["Cork ▲", "Ireland"], ["▼", "Ireland"]])
def test_a_lone_arrow_under_a_header_is_a_value(row):
    runs = printed([["Port", "Land"], row])
    assert without_sort_arrows(runs) == runs


@pytest.mark.parametrize("texts", ["|x|", "a|b"])
def test_a_typed_bar_that_stands_under_no_other_is_a_sign(texts):
    runs = [run(one, 12 * at, 0)._replace(monospaced=True) for at, one in enumerate(texts)]
    assert without_bars(runs) == runs


def test_a_bar_stays_only_between_words():
    runs = [run("|", 0, 0), run("In", 20, 0), run("|", 32, 0), run("Out", 39, 0)]
    assert [one.text for one in without_bars(runs)] == ["In", "|", "Out"]


def test_labels_beside_a_tables_rules_are_no_pane_though_headings_stand_over_them():
    sums = [
        ["", "2023", "2022"],
        ["Wages", "120", "147"],
        ["Bonus", "38", "41"],
        ["", "158", "188"],
    ]
    headings = [run("Note", 20, y) for y in (5, 25, 160, 180)]
    floors = [Rule(85, y, 220, y) for y in (55, 73, 113, 135)]
    page = Page(Box(0, 0, 500, 400), [*printed(sums, left=20), *headings], floors)
    assert len(panes_of(page)) == 1
