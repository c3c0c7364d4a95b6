"""One page of a table is read a little otherwise than the rest."""

import pytest

from tests.pdfs import NONE, Pdf, grids_in, rows_of, tables_in

HEADER = ["Port", "Kind of cargo", "Ships in", "Tonnes", "Owner"]
BODY = [
    ["Bergen", "Dried fish", "12", "880", "City"],
    ["Cork", "Butter", "5", "90", "State"],
    ["Gdansk", "Hard coal", "31", "2,300", "State"],
    ["Split", "Red wine", "7", "35", "City"],
    ["Riga", "Sawn timber", "9", "410", "Trust"],
    ["Kiel", "Seed grain", "14", "720", "City"],
]
WIDTHS = [80, 130, 70, 70, 80]
PARTS = [[HEADER, *BODY[:3]], [HEADER, *BODY[3:]]]


def with_one_page(at, rows, widths):
    pdf = Pdf()
    for page, part in enumerate(PARTS):
        pdf.table(*((rows, widths) if page == at else (part, WIDTHS)), NONE).page()
    return pdf


def fused(part):
    """The tonnes are set so near to the owner that the two are one text."""
    return [[*row[:3], f"{row[3]} {row[4]}"] for row in part]


@pytest.mark.parametrize("page", [0, 1])
def test_columns_that_ran_together_on_one_page_are_parted(page):
    pdf = Pdf()
    for at, part in enumerate(PARTS):
        top = pdf.y
        pdf.table(
            part if at != page else [row[:3] for row in part],
            WIDTHS[: 3 if at == page else 5],
            NONE,
        )
        if at == page:
            for line, row in enumerate(fused(part)):
                pdf.put(row[3], 400, top + 4 + 20 * line, bold=not line)
        pdf.page()
    (grid,) = grids_in(pdf)
    assert rows_of(grid) == [HEADER, *BODY]


@pytest.mark.parametrize("page", [0, 1])
def test_a_gap_through_the_words_of_a_column_on_one_page_is_closed(page):
    rows = [[row[0], *row[1].partition(" ")[::2], *row[2:]] for row in PARTS[page]]
    assert tables_in(with_one_page(page, rows, [80, 45, 85, 70, 70, 80])) == [[HEADER, *BODY]]


TALL = ["Port", "Kind of\ncargo", "Ships\nin", "Tonnes", "Owner"]
LOW = ["Port", "cargo", "in", "Tonnes", "Owner"]


@pytest.mark.parametrize(
    "again",
    [[LOW], [[""] * 5, HEADER], [[*HEADER[:4], ""]]],
    ids=["without its top line", "under a blank row", "without one name"],
)
def test_a_header_that_is_not_quite_the_same_is_still_a_repeat(again):
    pdf = Pdf().table([TALL, *BODY[:3]]).page().table([*again, *BODY[3:]], header=len(again))
    assert tables_in(pdf) == [[HEADER, *BODY]]


def test_a_name_without_its_end_is_another_header():
    other = ["Port", "Kind of cargo", "Ships", "Tonnes", "Owner"]
    assert len(tables_in(Pdf().table(PARTS[0]).page().table([other, *BODY[3:]]))) == 2


def test_the_header_is_taken_from_later_pages_if_the_first_lost_a_line_of_it():
    pdf = Pdf().put("Kind of", 166, 50).put("Ships", 256, 50).table([LOW, *BODY[:2]]).page()
    pdf.table([TALL, *BODY[2:4]]).page().table([TALL, *BODY[4:]])
    assert tables_in(pdf) == [[HEADER, *BODY]]
