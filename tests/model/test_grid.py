import pickle

from headrow.model import Cell, Grid, HeadrowError, Marks, Message

CELLS = [
    Cell(0, 0, "Shed", rows=2),
    Cell(0, 1, "Tools", columns=2, marks=Marks(notes=("†",))),
    Cell(1, 1, "Rakes"),
    Cell(1, 2, "Hoes"),
]


def test_a_grid_gives_back_each_cell_once():
    assert list(Grid.from_cells(CELLS).cells()) == CELLS


def test_a_covered_slot_shows_the_cell_that_covers_it():
    grid = Grid.from_cells(CELLS)
    assert [cell.text for cell in grid.cells_in(1)] == ["Shed", "Rakes", "Hoes"]
    assert grid.cell(0, 2) == CELLS[1]
    assert grid.rows[1].texts == ("", "Rakes", "Hoes")


def test_an_error_keeps_its_message_through_pickling():
    error = HeadrowError(Message("tooWide", "{0} is too wide.").about("{Shed}"))
    assert str(pickle.loads(pickle.dumps(error))) == "{Shed} is too wide."
