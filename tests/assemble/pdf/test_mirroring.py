from headrow.assemble.pdf.mirroring import in_reading_order
from headrow.model import Cell, Grid
from tests.pdfs import rows_of


def grid_under(*names):
    header = [Cell(0, 0, names[0], columns=2), Cell(0, 2, names[1])]
    return Grid.from_cells([*header, Cell(1, 0, "12"), Cell(1, 1, "7"), Cell(1, 2, "חיפה")])


def test_a_table_with_hebrew_names_starts_at_the_right():
    mirrored = in_reading_order(grid_under("אוניות", "נמל"))
    assert rows_of(mirrored) == [["נמל", "אוניות", "<"], ["חיפה", "7", "12"]]


def test_hebrew_values_under_english_names_stay_as_printed():
    grid = grid_under("Ships", "Port")
    assert in_reading_order(grid) is grid
