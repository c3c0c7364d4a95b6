from headrow.model import Box, Cell, Context, Grid, Origin, Style
from headrow.understand import understand

ROWS = [["Port", "Ships"], ["Bergen", "1,204"], ["Cork", "377"], ["Split", "52"]]


def recognised(rows, confidences):
    cells = (
        Cell(
            row,
            column,
            text,
            style=Style(header=not row),
            origin=Origin(1, Box(0, 0, 1, 1), confidences.get(text, 0.99)),
        )
        for row, texts in enumerate(rows)
        for column, text in enumerate(texts)
    )
    return understand(Grid.from_cells(cells, Context(recognised=True)))


def doubts(table):
    return {table.grid.cell(row, column).text: why.key for row, column, why in table.doubtful_cells}


def test_an_unsure_cell_is_named_and_a_sure_table_has_no_warning():
    (warning,) = recognised(ROWS, {"377": 0.5}).warnings
    assert str(warning) == "Compare these cells with the picture: row 3, column 2 (“377”)."
    assert recognised(ROWS, {}).warnings == []


def test_a_total_that_adds_up_clears_its_figures_but_not_their_labels():
    table = recognised([*ROWS, ["Total", "1,633"]], {"377": 0.5, "Cork": 0.5})
    assert doubts(table) == {"Cork": "recognitionUnsure"}


def test_a_total_that_is_one_digit_off_points_at_the_least_sure_figure_that_explains_it():
    table = recognised([*ROWS, ["Total", "1,533"]], {"377": 0.95, "52": 0.9})
    assert doubts(table) == {"377": "recognitionBreaksSum"}


def test_a_long_list_of_cells_is_cut_short():
    (warning,) = recognised(ROWS, {text: 0.1 for row in ROWS for text in row}).warnings
    assert str(warning).endswith("(“1,204”) and 4 more.")


def test_an_unsure_cell_does_not_settle_the_decimal_mark_of_the_sure_ones():
    rows = [*ROWS, ["Turku", "2,8"]]
    assert list(recognised(rows, {"2,8": 0.3}).columns[1].values) == [1204, 377, 52, "2,8"]
    assert recognised([*rows, ["Riga", "4,5"]], {"2,8": 0.3}).columns[1].values[0] == 1.204
