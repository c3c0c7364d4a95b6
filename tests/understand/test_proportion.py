"""What a row carries stays small however odd the table is, so that no output is quadratic."""

from headrow.records import records_of
from headrow.understand.sections import DEEPEST
from headrow.understand.totals.body import MOST_LISTINGS_A_ROW
from tests.understand.sketch import table_of

HEADER = "header: #Berth | #Boats"


def lines(*parts):
    return "\n".join([HEADER, *parts])


def test_sections_past_the_deepest_become_notes():
    names = [f"Level {n}" for n in range(DEEPEST + 2)]
    table = table_of(lines(*(f"section: {name} | <" for name in names), "East | 14"))
    assert table.rows[0].section == tuple(names[2:])
    assert [placed.note.text for placed in table.notes] == names[:2]


def test_rows_indented_past_the_deepest_are_siblings():
    table = table_of(lines(*(f"{'>' * n}Berth {n} | 7" for n in range(DEEPEST + 5))))
    assert table.rows[-1].parents == table.rows[DEEPEST].parents == tuple(range(1, DEEPEST + 1))


def listings(table):
    return sum(len(row.covers) for row in table.rows) / len(table.rows)


def test_running_totals_list_their_rows_only_so_often():
    blocks = (f"East | 1\nWest | 2\ntotal: Total | {3 * n}" for n in range(1, 500))
    table = table_of(lines(*blocks))
    assert table.rows[5].covers == [1, 2, 4, 5]
    assert listings(table) <= MOST_LISTINGS_A_ROW


def test_totals_at_the_foot_list_their_rows_only_so_often():
    table = table_of(lines(*["East | 1"] * 500, *["total: Total | 7"] * 500))
    assert 0 < listings(table) <= MOST_LISTINGS_A_ROW


def test_very_many_notes_go_with_the_first_record_alone():
    notes = [f"note: Remark {n} | <" for n in range(101)]
    first, second = records_of([table_of(lines("East | 14", "West | 9", *notes))])
    assert (len(first["notes"]), second["notes"]) == (101, [])
