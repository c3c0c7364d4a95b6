import pytest

from headrow.model import Cell, Context, Grid, Marks, Note, Overrides, PlacedNote
from headrow.understand import understand
from tests.understand.sketch import table_of

BODY = "header: Hive | Swarms\nClover | 2"


@pytest.mark.parametrize(
    ("context", "title"),
    [
        ({"caption": "Hives", "headings": ("Bees",)}, "Hives"),
        ({"before": ("Table 4. Hives",), "headings": ("Bees",)}, "Table 4. Hives"),
        ({"before": ("Updated in May",), "headings": ("Farm", "Bees")}, "Bees"),
        ({"before": ("Inventories", "They were as follows:", "(In millions)")}, "Inventories"),
        ({"before": ("Swarms were as follows:",)}, "Swarms were as follows"),
        ({"before": ("It was a warm year.",), "document_title": "Report"}, "Report"),
    ],
)
def test_the_title_is_the_nearest_thing_that_names_the_table(context, title):
    assert table_of(BODY, **context).title == title


def test_title_rows_are_kept_beside_the_caption():
    assert table_of(f"title: In 2024 | <\n{BODY}", caption="Hives").title == "Hives – In 2024"


def test_a_note_is_tied_to_the_cell_that_carries_its_mark():
    cells = [
        Cell(0, 0, "Clover"),
        Cell(0, 1, "2", marks=Marks(notes=("(1)", "[b]"))),
        Cell(1, 0, "1. One was lost.", columns=2),
    ]
    context = Context(
        footnotes=(Note("[b]", "Counted in May."),),
        after=("Source: the logs.", "Next year we go on."),
    )
    table = understand(Grid.from_cells(cells, context), Overrides(roles={0: "data", 1: "note"}))
    assert table.notes == [
        PlacedNote(Note("(1)", "One was lost."), 0, 1),
        PlacedNote(Note("[b]", "Counted in May."), 0, 1),
        PlacedNote(Note("", "Source: the logs.")),
    ]


def test_a_heading_with_nothing_under_it_is_kept_as_a_note():
    table = table_of("Debts | 4\nsection: Commitments |\nblank: |\nsection: Equity |\nShares | 9")
    assert [row.section for row in table.rows] == [(), ("Equity",)]
    assert table.notes == [PlacedNote(Note("", "Commitments"))]


def test_a_remark_between_rows_belongs_to_the_row_above():
    table = table_of("Oak | 1\nnote: Doing well. | <\nAsh | 3\nnote: Has dieback. | <")
    assert [(placed.note.text, placed.row) for placed in table.notes] == [
        ("Doing well.", 0),
        ("Has dieback.", 2),
    ]


def test_a_row_of_cells_above_the_header_is_a_note_and_not_the_title():
    table = table_of(
        "title: a | b | c\nheader: Hive | Bees | Swarms\nClover | 9 | 2", caption="Hives"
    )
    assert (table.title, table.notes) == ("Hives", [PlacedNote(Note("", "a b c"))])
