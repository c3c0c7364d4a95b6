from headrow.assemble.carrying import carried
from headrow.model import Cell, ColumnOverrides, Grid, Overrides

OMITTED = ColumnOverrides(omit=True)


def grid(*rows):
    return Grid.from_cells(
        Cell(row, column, text)
        for row, line in enumerate(rows)
        for column, text in enumerate(line.split())
    )


def test_a_role_follows_its_row_and_a_footer_moves_to_the_end():
    shown = grid("Name", "Cy", "Sum")
    whole = grid("Name", "Ann", "Bo", "Cy", "Di", "Sum")
    overrides = Overrides(header_rows=(0,), roles={1: "note", 2: "total"})

    assert carried(overrides, shown, whole) == overrides._replace(roles={3: "note", 5: "total"})


def test_of_identical_rows_the_same_one_is_corrected():
    shown, whole = grid("Name", "Ann", "Ann"), grid("Name", "Ann", "Ann", "Ann")

    assert carried(Overrides(roles={2: "note"}), shown, whole).roles == {2: "note"}


def test_a_column_is_found_by_its_header_when_more_have_come():
    shown, whole = grid("A C", "1 3"), grid("A B C D", "1 2 3 4")

    assert carried(Overrides(columns={1: OMITTED}), shown, whole).columns == {2: OMITTED}


def test_rows_are_columns_in_a_transposed_table():
    shown, whole = grid("Name Age", "Bo 2"), grid("Name Age", "Ann 1", "Bo 2")
    overrides = Overrides(transpose=True, columns={1: OMITTED})

    assert carried(overrides, shown, whole).columns == {2: OMITTED}


def test_a_correction_of_a_row_that_has_gone_is_dropped():
    shown, whole = grid("Name", "Loading"), grid("Name", "Ann")

    assert carried(Overrides(roles={1: "note"}), shown, whole).roles == {}
