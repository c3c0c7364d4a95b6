import pytest

from headrow.assemble.pdf import assemble_pdf
from tests.pdfs import BOOK, Pdf, fragments_in, grids_in, rows_of, tables_in

ENGLISH = [
    ["Port", "Cargo", "Ships", "Owner", "Staff"],
    ["Bergen", "Fish", "12", "City", "40"],
    ["Cork", "Butter", "5", "State", "18"],
    ["Gdansk", "Coal", "31", "State", "95"],
    ["Split", "Wine", "7", "City", "22"],
    ["Riga", "Timber", "9", "Trust", "31"],
]
CHINESE = [
    ["港口", "貨物", "船數", "業主", "員工"],
    ["基隆港", "漁獲", "12", "市府", "40"],
    ["蘇澳港", "水泥", "5", "縣府", "18"],
    ["花蓮港", "石材", "31", "縣府", "95"],
    ["安平港", "砂糖", "7", "市府", "22"],
    ["高雄港", "鋼鐵", "9", "公司", "31"],
]
WIDTHS = [150, 150, 140, 110, 80]
LEFT, RIGHT, RIGHT_WITH_NAMES = (0, 1, 2), (3, 4), (0, 3, 4)
TOP, BOTTOM, ALL = slice(3), slice(3, None), slice(None)


def printed(rows, pages, widths=WIDTHS):
    pdf = Pdf()
    for part, columns in pages:
        shown = [[row[at] for at in columns] for row in rows[part]]
        pdf.table(shown, [widths[at] for at in columns], header=int(not part.start)).page()
    return pdf


@pytest.mark.parametrize("rows", [ENGLISH, CHINESE], ids=["en", "zh"])
@pytest.mark.parametrize(
    "pages",
    [
        [(ALL, LEFT), (ALL, RIGHT)],
        [(ALL, LEFT), (ALL, RIGHT_WITH_NAMES)],
        [(TOP, LEFT), (BOTTOM, LEFT), (TOP, RIGHT), (BOTTOM, RIGHT)],
        [(TOP, LEFT), (TOP, RIGHT), (BOTTOM, LEFT), (BOTTOM, RIGHT)],
    ],
    ids=["two pages", "first column again", "down first", "across first"],
)
def test_columns_that_did_not_fit_the_paper_go_beside_the_others(rows, pages):
    (grid,) = grids_in(printed(rows, pages))
    assert rows_of(grid) == rows
    assert {warning.key for warning in grid.context.warnings} == {"pdfWidened"}


def test_columns_that_would_have_fitted_are_another_table():
    pdf = printed(ENGLISH, [(ALL, LEFT), (ALL, RIGHT)], [70, 70, 60, 110, 80])
    assert tables_in(pdf) == [[row[:3] for row in ENGLISH], [row[3:] for row in ENGLISH]]


def test_rows_that_do_not_line_up_are_another_table():
    assert len(tables_in(printed(ENGLISH, [(ALL, LEFT), (TOP, RIGHT)]))) == 2


def test_the_user_splits_the_columns_off():
    fragments = fragments_in(printed(ENGLISH, [(ALL, LEFT), (ALL, RIGHT)]))
    tables = assemble_pdf(fragments, {fragments[1].key: False})
    assert [[one.key for one in t.fragments] for t in tables] == [[one.key] for one in fragments]


@pytest.mark.parametrize(("drop", "count"), [(0, 1), (70, 2)], ids=["level", "lower"])
def test_figures_on_the_facing_page_go_beside_their_labels(drop, count):
    names = ["Income", "Dues", "Rents", "Fines", "Costs", "Wages", "Fuel", "Repairs"]
    rows = [["", "2027", "2028", "2029", "2030", "2031"]]
    for at, name in enumerate(names):
        rows.append([name, *(f"{at * 37 + year},500" if at % 4 else "" for year in range(5))])
    pdf = Pdf().table([row[:3] for row in rows], style=BOOK).page()
    pdf.y += drop
    tables = tables_in(pdf.table([row[3:] for row in rows], style=BOOK))
    assert len(tables) == count
    assert drop or tables == [rows]
