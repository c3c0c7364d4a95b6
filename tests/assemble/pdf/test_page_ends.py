import pytest

from headrow.assemble.pdf import assemble_pdf
from tests.pdfs import GRID, NONE, Pdf, fragments_in, grids_in, rows_of, tables_in

HEADER = ["Day", "Details", "Paid", "Balance"]
MAY = [["2 May", "Grocer", "12.50", "487.50"], ["3 May", "Garage", "40.00", "447.50"]]
JUNE = [["1 June", "Baker", "7.50", "440.00"], ["9 June", "Ferry", "15.00", "425.00"]]


@pytest.mark.parametrize(
    ("ending", "starting"),
    [("Balance carried forward", "Brought forward"), ("Übertrag", "Übertrag"), ("c/f", "b/f")],
)
def test_a_sum_that_is_carried_over_a_break_is_no_row(ending, starting):
    pdf = Pdf().table([HEADER, *MAY, ["", ending, "", "447.50"]]).page()
    pdf.table([HEADER, ["", starting, "", "447.50"], *JUNE])
    assert tables_in(pdf) == [[HEADER, *MAY, *JUNE]]


def test_an_opening_balance_and_a_like_word_stay():
    opening, fare = (
        ["1 May", "Brought forward", "", "500.00"],
        ["4 May", "Transport", "9", "440.00"],
    )
    pdf = Pdf().table([HEADER, opening, *MAY, fare]).page().table([HEADER, *JUNE])
    assert tables_in(pdf) == [[HEADER, opening, *MAY, fare, *JUNE]]


def test_a_footer_that_was_read_as_a_row_stands_after_the_table():
    (grid,) = grids_in(Pdf().table([HEADER, *MAY, *JUNE, ["Statement", "", "", "Page 1 of 2"]]))
    assert (rows_of(grid), grid.context.after) == (
        [HEADER, *MAY, *JUNE],
        ("Statement Page 1 of 2",),
    )


def test_a_part_after_the_word_continued_is_joined_despite_other_text():
    pdf = Pdf().table([HEADER, *MAY]).text("(Continued)").page()
    pdf.text("These are the payments of the account.").table([HEADER, *JUNE])
    (table,) = assemble_pdf(fragments_in(pdf))
    assert rows_of(table.grid) == [HEADER, *MAY, *JUNE]
    reason = table.fragments[1].reasons[0]
    assert (reason.key, reason.place.page) == ("joinSaid", 2)


def test_a_subtotal_on_both_sides_of_a_break_is_carried():
    carried = ["", "Subtotal", "52.50", ""]
    pdf = Pdf().table([HEADER, *MAY, carried]).page().table([HEADER, carried, *JUNE])
    assert tables_in(pdf) == [[HEADER, *MAY, *JUNE]]


def test_a_balance_that_is_only_brought_forward_is_no_row():
    pdf = Pdf().table([HEADER, *MAY]).page()
    pdf.table([HEADER, ["", "Brought forward", "", "447.50"], *JUNE])
    assert tables_in(pdf) == [[HEADER, *MAY, *JUNE]]


def test_a_footer_that_touches_the_table_on_every_page_is_known_by_its_number():
    pdf = Pdf()
    for page, rows in enumerate([MAY, JUNE], 7):
        pdf.table([HEADER, *rows, ["Harbour Bank", "", "", str(page)]]).page()
    assert tables_in(pdf) == [[HEADER, *MAY, *JUNE]]


def test_a_block_under_a_name_on_every_page_parts_nothing():
    pdf = Pdf()
    for page, rows in enumerate([MAY, JUNE], 1):
        pdf.y = 30
        pdf.text("Harbour Bank", 14, bold=True).text("12 Quay Street")
        pdf.table([["Date:", "3 July"], ["Customer:", "Eide"], ["Page:", str(page)]], header=0)
        pdf.y = 220
        pdf.table([HEADER, *rows]).page()
    assert tables_in(pdf)[1:] == [[HEADER, *MAY, *JUNE]]


def test_a_box_at_the_foot_of_every_page_parts_nothing():
    pdf = Pdf()
    for rows in (MAY, JUNE):
        pdf.table([HEADER, *rows]).y = 740
        pdf.table([["Issued", "3 July"], ["Version", "Second"]], header=0).page()
    assert tables_in(pdf)[0] == [HEADER, *MAY, *JUNE]


@pytest.mark.parametrize("line", ["{} Office of the Auditor", "Statement, page {}"])
def test_a_running_header_that_the_first_page_lacks_parts_nothing(line):
    pdf = Pdf().text("Payments", 14, bold=True).table([HEADER, *MAY]).page()
    pdf.put(line.format(2), 72, 50, 9).table([HEADER, *JUNE])
    assert tables_in(pdf) == [[HEADER, *MAY, *JUNE]]


def test_the_next_tables_title_is_not_part_of_a_last_row():
    pdf = Pdf().table([HEADER, *MAY, JUNE[0]]).page().table(JUNE[1:], header=0)
    pdf.text("Savings", 13, bold=True).table([HEADER, *MAY])
    assert tables_in(pdf) == [[HEADER, *MAY, *JUNE], [HEADER, *MAY]]


@pytest.mark.parametrize("style", [GRID, NONE])
def test_a_last_row_alone_under_the_caption_again_is_kept(style):
    pdf = Pdf().text("Table 4. Payments").table([HEADER, *MAY, JUNE[0]], style=style).page()
    pdf.text("Table 4. Payments").text("").table(JUNE[1:], style=style, header=0)
    assert tables_in(pdf) == [[HEADER, *MAY, *JUNE]]


def test_the_same_caption_joins_past_any_text():
    pdf = Pdf().text("Table 4. Payments").table([HEADER, *MAY]).prose().page()
    assert tables_in(pdf.text("Table 4. Payments").table([HEADER, *JUNE])) == [
        [HEADER, *MAY, *JUNE]
    ]


def test_a_footnote_in_the_tables_own_type_parts_nothing():
    pdf = Pdf().table([HEADER, *MAY]).text("1 Paid in cash at the counter.").page()
    assert tables_in(pdf.table([HEADER, *JUNE])) == [[HEADER, *MAY, *JUNE]]


def test_the_headers_of_left_and_right_pages_part_nothing():
    pdf = Pdf().put("211", 72, 40).put("Harbour Journal", 250, 40).table([HEADER, *MAY]).page()
    pdf.put("Eide and Moss", 250, 40).put("212", 510, 40).table([HEADER, *JUNE])
    assert tables_in(pdf) == [[HEADER, *MAY, *JUNE]]


def test_continued_leaves_the_cell_that_it_was_read_with():
    pdf = Pdf().table([HEADER, MAY[0], [*MAY[1][:3], "447.50\n(continued)"]]).page()
    assert tables_in(pdf.table([HEADER, *JUNE])) == [[HEADER, *MAY, *JUNE]]


def test_the_same_stops_with_other_times_are_another_table():
    def block(hour):
        return [["Stop", "Daily", "<"]] + [
            [f"Quay {name}", f"{hour}.1{at}", f"{hour}.4{at}"] for at, name in enumerate("ABCDEFGH")
        ]

    assert tables_in(Pdf().table(block(6)).page().table(block(7))) == [block(6), block(7)]
