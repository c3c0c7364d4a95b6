import pytest

import headrow
from headrow.model import Edit
from headrow.understand.mending import known_row
from tests.records.test_stacking import html, lines, tables

FARES = html("Stop|Fare|Stop|Fare", "Ash|1.60|Dray|2.15", "Bay|3.25|Elm|1.70", "Cot|2.70||")
STACKED = [("Ash", 1.6), ("Bay", 3.25), ("Cot", 2.7), ("Dray", 2.15), ("Elm", 1.7)]


def test_halves_stay_as_displayed_until_they_are_stacked():
    [table] = headrow.read(FARES)
    assert table.model.has_halves
    assert len(table.names) == 4
    stacked = table.correct(stack_halves=True)
    assert (stacked.names, stacked.rows) == (["Stop", "Fare"], STACKED)


@pytest.mark.parametrize("header", ["Stop|Fare|Zone|Fare", "Stop|Stop|Stop|Stop", "A|B|B|A"])
def test_other_repeats_are_no_halves(header):
    assert not headrow.read(html(header, "Ash|1|Dray|2", "Bay|3|Elm|4"))[0].model.has_halves


def test_three_parts_are_stacked_within_each_section():
    rows = ("a|1|b|2|c|3", "d|4|e|5||")
    north, south = (f"<tr><th colspan=6>{name}" for name in ("North", "South"))
    page = html("Stop|Fare|" * 2 + "Stop|Fare", *rows).replace("<tr><td>a", north + "<tr><td>a")
    [table] = headrow.read(page.replace("<tr><td>d", south + "<tr><td>d"))
    expected = ["North,a,1", "North,b,2", "North,c,3", "South,d,4", "South,e,5"]
    assert lines(table.correct(stack_halves=True))[1:] == expected


def test_long_form_gives_each_value_the_label_of_its_own_half():
    expected = [f"{stop},Fare,{fare}" for stop, fare in STACKED]
    assert lines(headrow.read(FARES)[0], long=True) == ["Stop,Column,Value", *expected]
    assert lines(tables(FARES).stack(), long=True)[1:] == [f"a,{line}" for line in expected]


def test_cells_are_edited_before_and_after_stacking():
    [table] = headrow.read(FARES)
    before = Edit(known_row(table.model.grid, 1), 3, "9")
    table = table.with_overrides(headrow.Overrides(stack_halves=True, mends=(before,)))
    after = Edit(known_row(table.model.grid, 5), 1, "8")
    table = table.with_overrides(table.overrides._replace(mends=(before, after)))
    assert (table.rows[3:], table.warnings) == ([("Dray", 9), ("Elm", 8)], [])


def test_a_recipe_stacks_the_halves_again(tmp_path):
    table = headrow.read(FARES)[0].correct(stack_halves=True, names={"Fare": "Price"})
    table.save_recipe(tmp_path / "r.json")
    later = html("Stop|Fare|Stop|Fare", "Fen|1.10|Ham|2.20", "Gap|3.30|Ivy|4.40")
    [again] = headrow.read(later, recipe=tmp_path / "r.json")
    assert again.names == ["Stop", "Price"]
    assert [stop for stop, _ in again.rows] == ["Fen", "Gap", "Ham", "Ivy"]
