import pickle
from itertools import accumulate, product

from hypothesis import given
from hypothesis import strategies as st

from headrow.model import Box, Cell, Grid, HeadrowError, Marks, Message, Origin

NOTHING = ("", Marks(), None)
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


@st.composite
def grids(draw, height=None):
    """Every slot is in a cell, and every cell has a text, a mark and an origin of its own."""
    height, width = height or draw(st.integers(1, 5)), draw(st.integers(1, 5))
    free = {(row, column) for row in range(height) for column in range(width)}
    cells = []
    while free:
        row, column = min(free)
        rows, columns = draw(st.integers(1, 3)), draw(st.integers(1, 3))
        slots = set(product(range(row, row + rows), range(column, column + columns)))
        if not slots <= free:
            rows, columns, slots = 1, 1, {(row, column)}
        free -= slots
        text, origin = f"{row},{column}", Origin(1, Box(column, row, column + 1, row + 1))
        cells.append(Cell(row, column, text, rows, columns, marks=Marks((text,)), origin=origin))
    return Grid.from_cells(cells)


def shown(grid, rows=None, columns=None):
    """What each slot displays. A cell whose first slot is left out displays nothing."""
    rows = range(grid.height) if rows is None else rows
    columns = range(grid.width) if columns is None else columns
    cells = [[grid.cell(row, column) for column in columns] for row in rows]
    return [
        [
            (c.text, c.marks, c.origin) if c.row in rows and c.column in columns else NOTHING
            for c in r
        ]
        for r in cells
    ]


def is_sound(grid):
    covered = sum(cell.rows * cell.columns for cell in grid.cells())
    are_merged = all(span.rows * span.columns > 1 for span in grid.spans)
    return covered == grid.height * grid.width and are_merged


def some_of(count):
    return st.sets(st.integers(0, count - 1), min_size=1).map(sorted)


@given(grids(), st.data())
def test_kept_rows_and_columns_show_what_they_showed(grid, data):
    rows, columns = data.draw(some_of(grid.height)), data.draw(some_of(grid.width))
    kept = grid.keep_rows(rows).keep_columns(columns)
    assert shown(kept) == shown(grid, rows, columns)
    assert [row.id for row in kept.rows] == rows
    assert is_sound(kept)


@given(grids(), grids())
def test_grids_above_one_another_are_filled_up_to_the_widest(top, bottom):
    both = top.above(bottom)
    rows = shown(top) + shown(bottom)
    assert shown(both) == [row + [NOTHING] * (both.width - len(row)) for row in rows]
    assert is_sound(both)


@given(grids(height=3), grids(height=3))
def test_grids_beside_one_another_keep_their_cells(left, right):
    both = left.beside(right)
    assert shown(both) == [a + b for a, b in zip(shown(left), shown(right), strict=True)]
    assert is_sound(both)


@given(grids(), st.data())
def test_a_spread_column_shows_in_all_of_its_extent(grid, data):
    widths = [data.draw(st.integers(1, 3)) for _ in range(grid.width)]
    extents = [
        (end - width, end - 1) for end, width in zip(accumulate(widths), widths, strict=True)
    ]
    spread = grid.spread(extents, sum(widths))
    sources = [column for column, width in enumerate(widths) for _ in range(width)]
    assert shown(spread) == shown(grid, columns=sources)
    assert is_sound(spread)


def test_merged_cells_keep_both_marks_and_the_lower_confidence():
    upper = Cell(0, 0, "Old", marks=Marks(("†",)), origin=Origin(1, Box(0, 0, 9, 5), 0.9))
    lower = Cell(
        1, 0, "oak", marks=Marks(struck=((0, 3),)), origin=Origin(1, Box(1, 6, 12, 11), 0.6)
    )
    marks, origin = Marks(("†",), struck=((4, 7),)), Origin(1, Box(0, 0, 12, 11), 0.6)
    assert upper.merged(lower, "Old oak") == Cell(0, 0, "Old oak", 2, marks=marks, origin=origin)
