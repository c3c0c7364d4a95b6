"""Nothing that was on screen is lost, whatever the table and whatever role each row is given."""

from typing import get_args

from hypothesis import given, settings
from hypothesis import strategies as st

from headrow.model import Cell, Grid, Marks, Overrides, Role, Style
from headrow.understand import understand

# Not words that name columns: a last row of those in `th` is dropped as the header again.
SPELLINGS = ["", "", "zork{}x", "zork{}x", "7{}1", "(7{}1", "7{}1.5", "$", "%", ")"]


@st.composite
def grids(draw):
    """Every word and number in it is unique, so that it can be looked for."""
    height, width = draw(st.integers(1, 7)), draw(st.integers(1, 5))
    cells, taken = [], set()
    for row in range(height):
        for column in range(width):
            rows, columns = draw(st.sampled_from([(1, 1)] * 5 + [(2, 1), (1, 2), (1, 5), (2, 2)]))
            rows, columns = min(rows, height - row), min(columns, width - column)
            slots = {(row + down, column + on) for down in range(rows) for on in range(columns)}
            if slots.isdisjoint(taken):
                taken |= slots
                text = draw(st.sampled_from(SPELLINGS)).format(f"{row}{column}")
                style = Style(header=draw(st.booleans()), indent=draw(st.sampled_from([0, 0, 1])))
                marks = Marks(notes=draw(st.sampled_from([(), (), (), (f"[{row}{column}]",)])))
                cells.append(Cell(row, column, text, rows, columns, style, marks))
    return Grid.from_cells(cells)


def everything_in(table):
    texts = [table.title, table.unit]
    texts += [text for note in table.notes for text in note.note]
    texts += [name for row in table.rows for name in row.section]
    texts += [text for column in table.columns for text in (*column.path, *column.texts)]
    return " ".join(texts)


def assert_nothing_is_lost(grid, table):
    kept = everything_in(table)
    for cell in grid.cells():
        if table.verdicts[cell.row].role not in ("repeat", "blank"):
            assert cell.text in kept
            assert all(mark in kept for mark in cell.marks.notes)


@settings(max_examples=200)
@given(grids())
def test_every_cell_is_accounted_for(grid):
    table = understand(grid)
    assert_nothing_is_lost(grid, table)
    header = {text for column in table.columns for text in column.path}
    for row, verdict in zip(table.grid.rows, table.verdicts, strict=True):
        if verdict.role in ("repeat", "blank"):
            assert all(any(text in name for name in header) for text in row.texts if text)


@settings(max_examples=200)
@given(grids(), st.lists(st.sampled_from(get_args(Role)), min_size=7, max_size=7))
def test_every_cell_is_accounted_for_under_any_roles(grid, roles):
    table = understand(grid, Overrides(roles=dict(enumerate(roles[: grid.height]))))
    assert_nothing_is_lost(grid, table)


@given(grids())
def test_transposing_loses_nothing(grid):
    shown = understand(grid)
    kept = everything_in(understand(grid, Overrides(transpose=True)))
    assert all(text in kept for column in shown.columns for text in column.texts)
