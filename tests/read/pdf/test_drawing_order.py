from headrow.read.layout.lines import lines_of
from headrow.read.layout.page import Run
from headrow.read.layout.signals.drawing import drawing_signals


def new_rows(*places):
    """Each is a text's column and line, in the order of drawing."""
    runs = [
        Run(100 * column, 12 * line, 100 * column + 40, 12 * line + 10, "Text", 10, order=order)
        for order, (column, line) in enumerate(places)
    ]
    return [one["new_row"] for one in drawing_signals(lines_of(runs))[1:-1]]


def test_a_table_drawn_cell_by_cell_shows_its_rows():
    assert new_rows((0, 0), (0, 1), (1, 0), (0, 2), (1, 2)) == [-1, 1]


def test_a_table_drawn_by_lines_or_by_columns_does_not():
    assert new_rows((0, 0), (1, 0), (0, 1), (0, 2), (1, 2)) == [0, 0]
    assert new_rows((0, 0), (0, 1), (0, 2), (1, 0), (1, 2)) == [0, 0]
