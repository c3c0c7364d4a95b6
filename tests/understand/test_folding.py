from headrow.model import Cell, Grid, Marks
from headrow.understand.folding import fold
from tests.understand.sketch import sketch, table_of


def folded(text):
    return [list(row.texts) for row in fold(sketch(text)[0]).rows]


def test_a_plain_table_is_not_copied():
    grid, _ = sketch("Shed | Tools\nNorth | 4")
    assert fold(grid) is grid


def test_a_filing_keeps_one_column_for_each_figure():
    assert folded("""
               | | 2024 | <    | < | | Change | <
        Sales  | | $    | 410  |   | | 9      | %
        Refund | | (12  | <    | ) | | (4     | )%
    """) == [["", "2024", "Change"], ["Sales", "$410", "9%"], ["Refund", "(12)", "(4)%"]]


def test_a_heading_over_the_currency_sign_heads_the_number():
    assert folded("""
              | 2024 |
        Sales | $    | 410
        Costs |      | 300
    """) == [["", "2024"], ["Sales", "$410"], ["Costs", "300"]]


def test_a_column_of_units_under_its_own_heading_is_not_glued():
    rows = [["Item", "Value", "Unit"], ["Fat", "12", "%"], ["Salt", "3", "%"]]
    assert folded("\n".join("|".join(row) for row in rows)) == rows


def test_a_percent_sign_as_a_heading_stays_apart_from_the_year_before_it():
    rows = [["", "2024", "%"], ["Men", "120", "45"]]
    assert folded("\n".join("|".join(row) for row in rows)) == rows


def test_an_empty_column_stays_only_under_a_heading():
    assert folded("Ferry | | Notes\nSkua | |") == [["Ferry", "Notes"], ["Skua", ""]]


def test_columns_that_are_never_both_filled_stay_apart_under_their_headings():
    rows = [["Item", "Debit", "Credit"], ["Rent", "40", ""], ["Sale", "", "55"]]
    assert folded("\n".join("|".join(row) for row in rows)) == rows


def test_an_empty_cell_before_a_label_becomes_an_indent():
    grid = fold(sketch("Item | < | Cost\nFruit | | 9\n | Plums | 4")[0])
    assert [row.texts for row in grid.rows[1:]] == [("Fruit", "9"), ("Plums", "4")]
    assert [row.styles[0].indent for row in grid.rows[1:]] == [0, 1]


def test_a_note_mark_in_a_cell_of_its_own_goes_to_its_number():
    mark = Marks(notes=("[2]",))
    grid = fold(Grid.from_cells([Cell(0, 0, "Fees"), Cell(0, 1, "40"), Cell(0, 2, "", marks=mark)]))
    assert grid.rows[0].texts == ("Fees", "40")
    assert grid.cell(0, 1).marks == mark


def test_a_minus_before_a_euro_sign_belongs_to_the_amount_after_it():
    table = table_of("header: Item | 2030 | < | <\nFares | | € | 1,410\nFees | − | € | 312")
    assert [list(column.values) for column in table.columns[1:]] == [[1410, -312]]


def test_the_colons_of_a_form_are_no_values():
    form = [["Colour", "blue"], ["Flash point", "93"]]
    assert folded("Colour | : | blue \n Flash point | : | 93") == form
    assert folded("Colour | : blue \n Flash point | : 93") == form


def test_a_colon_for_a_missing_figure_stays():
    assert folded("Country | 2020 | 2021 \n Malta | : | 4")[1] == ["Malta", ":", "4"]


def test_a_colon_that_starts_a_word_stays():
    assert folded("Save | :w \n Quit | :q") == [["Save", ":w"], ["Quit", ":q"]]
