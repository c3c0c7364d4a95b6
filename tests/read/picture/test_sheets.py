"""Spreadsheets and terminals, as printed Pages."""

import numpy as np
import pytest

from headrow.model import Box
from headrow.read.layout.page import Page, Rule, Shade
from headrow.read.picture.screens.headings import Tones
from headrow.read.picture.screens.panes import panes_of
from tests.read.picture.test_panes import ROWS, printed, run, tables

FERRIES = [["Ferry", "Seats"], ["Alba", "310"], ["Bora", "95"]]


def grey(left, top):
    """A screen that is shaded up to these places."""
    pixels = np.full((400, 500), 255, np.uint8)
    pixels[:top] = pixels[:, :left] = 245
    return Tones(pixels, 1)


def sheet(rows, letters="ABCDEFG", numbers=range(1, 20), spare=2):
    """Its gutter is 25 wide, and starts at the picture's side."""
    count, columns = len(rows) + spare, max(map(len, rows)) + 1
    left, top = 25 if numbers else 0, 35 if letters else 55
    right, bottom = left + 70 * columns, 55 + 20 * count
    runs = printed(rows, left + 3)
    runs += (run(one, left + 32 + 70 * at, 40) for at, one in enumerate(letters[:columns]))
    runs += (run(str(one), 8, 60 + 20 * at) for at, one in enumerate(numbers[:count]))
    rules = [Rule(0, y, right, y) for y in range(top, bottom + 1, 20)]
    return runs, rules + [Rule(x, top, x, bottom) for x in range(left, right + 1, 70)]


@pytest.mark.parametrize(
    "view",
    [{"letters": ""}, {"numbers": ()}, {"numbers": [1, 6, 7, 19, 40, 52, 53, 54]}],
    ids=["cut at the top", "cut at the side", "filtered"],
)
def test_a_sheet_is_known_by_part_of_its_headings(view):
    assert tables(*sheet(ROWS, **view), tones=grey(25, 55)) == [ROWS]


@pytest.mark.parametrize(
    "shaded, status, first",
    [(25, "5 records", "Bergen"), (25, "", "1"), (0, "5 records", "1")],
    ids=["gutter", "shaded ranks", "ranks"],
)
def test_numbers_under_a_blank_corner_go_only_from_a_programs_window(shaded, status, first):
    runs, rules = sheet(ROWS, "", spare=0, numbers=["", 1, 2, 3, 4, 5])
    runs = [one for one in (*runs, run(status, 5, 200)) if one.text]
    assert tables(runs, rules, tones=grey(shaded, 0))[0][1][0] == first


@pytest.mark.parametrize(
    "rows, numbers",
    [([["mm", "kg"], ["12", "1.5"], ["14", "2.5"]], ()), ([["red", "blue"]] * 3, [1, 2, 3])],
    ids=["units", "words"],
)
def test_letters_that_are_printed_like_the_cells_are_a_header(rows, numbers):
    (table,) = tables(*sheet(rows, numbers=numbers, spare=0), tones=grey(0, 0))
    assert table[0][-3:] == ["A", "B", "C"]


def test_empty_cells_part_two_tables():
    beside = [[*row, "", *(FERRIES[at] if at < 3 else [])] for at, row in enumerate(ROWS)]
    assert tables(*sheet(beside)) == [ROWS, FERRIES]
    assert tables(*sheet([*ROWS, [], *FERRIES])) == [ROWS, FERRIES]


def test_a_spacer_column_parts_no_table():
    spaced = [[*row[:2], "", row[2]] for row in ROWS]
    assert tables(*sheet(spaced)) == [spaced]


def test_a_note_after_an_empty_row_is_no_row():
    assert tables(*sheet([*ROWS, [], ["As of May"]])) == [ROWS]


def test_a_menu_over_a_sheet_fills_no_cells():
    runs, rules = sheet(ROWS)
    rules = [rule._replace(right=245) if 60 < rule.top < 150 else rule for rule in rules]
    menu = printed([["Cut"], ["Copy"], ["Paste"]], 255, 70)
    assert tables([*runs, *menu], [*rules, Rule(245, 60, 245, 150)]) == [ROWS]


@pytest.mark.parametrize("text", ["ann@dock:~$", "(5 rows)", "5 rows in set (0.01 sec)", ">>>"])
def test_a_prompt_or_a_count_is_no_row(text):
    assert tables([*printed(ROWS), run(text, 100, 180)]) == [ROWS]


@pytest.mark.parametrize(
    "row",
    [["Items per page", "25", "1.00"], [">>>", "2", "3.00"], ["", "$", ""], ["", "7 rows", ""]],
)
def test_a_row_may_sound_like_a_pager_or_a_prompt(row):
    rows = [*ROWS[:3], row, *ROWS[3:]]
    page = Page(Box(0, 0, 500, 400), [one._replace(right=one.left + 40) for one in printed(rows)])
    assert len(panes_of(page)) == 1


def test_a_notebooks_label_is_no_column():
    assert tables([run("Out[7]:", 40, 60), *printed(ROWS)]) == [ROWS]


@pytest.mark.parametrize("left, count", [(0, 2), (90, 1)])
def test_a_dark_header_from_side_to_side_ends_the_pane_above_it(left, count):
    above = printed([["Map", "Key"]] * 5 + [["Ports"]], top=10)
    band = Shade(left, 135, 500, 155, "#404040")
    page = Page(Box(0, 0, 500, 400), [*above, *printed(ROWS, top=140)], (), [band])
    panes = panes_of(page)
    assert len(panes) == count and "Ports" in [one.text for one in panes[-1].runs]
