"""What a table takes in, and what it leaves to its neighbours."""

import pytest
from pypdfium2 import PdfDocument

from headrow.model import Box
from headrow.read.layout.finding.frames import find_frames
from headrow.read.layout.finding.tables import find_tables
from headrow.read.layout.judging import Judge
from headrow.read.layout.page import Page, Run
from headrow.read.layout.rules import Ruling
from headrow.read.layout.tidy import tidied
from headrow.read.pdf.load import load_page
from tests.pdfs import BOOK, GRID, NONE, SHADED, STRIPED, Pdf, tables_in

HEADER = ["Port", "Ships", "Tonnes"]
NORTH = [HEADER, ["Bergen", "1,204", "88.5"], ["Cork", "310", "9.1"], ["Gdansk", "52", "12.0"]]
SOUTH = [HEADER, ["Split", "77", "3.4"], ["Bari", "215", "6.8"], ["Patras", "98", "4.1"]]
WIDTHS = [120, 80, 80]


def page_of(pdf):
    return tidied(load_page(PdfDocument(pdf.data())[0]))


@pytest.mark.parametrize("style", [NONE, BOOK])
def test_a_title_one_line_above_the_header_is_no_part_of_a_name(style):
    pdf = Pdf().prose().put("Traffic of the northern ports", 76, 140, bold=True)
    pdf.y = 152
    assert tables_in(pdf.table(NORTH, WIDTHS, style)) == [NORTH]


def test_labelled_values_above_a_table_stay_out_of_its_header():
    pdf = Pdf()
    for at, (label, value) in enumerate([("Agent:", "Holm & Co"), ("Printed:", "3 May 2024")]):
        pdf.put(label, 76, 72 + 13 * at).put(value, 200, 72 + 13 * at)
    pdf.y = 108
    assert tables_in(pdf.table(NORTH, WIDTHS, BOOK)) == [NORTH]


def test_stacked_tables_with_one_header_and_their_own_titles_stay_apart():
    pdf = Pdf()
    for title, rows in (("Northern ports", NORTH), ("Southern ports", SOUTH)):
        pdf.put(title, 76, pdf.y, bold=True)
        pdf.y += 12
        pdf.table(rows, WIDTHS, NONE)
    assert tables_in(pdf) == [NORTH, SOUTH]


def test_two_grids_that_nearly_touch_stay_apart_if_each_has_a_header():
    pdf = Pdf().table(NORTH, WIDTHS)
    pdf.y -= 6
    assert tables_in(pdf.table(SOUTH, WIDTHS)) == [NORTH, SOUTH]


def test_a_boxed_row_of_groups_belongs_to_the_grid_under_it():
    pdf = Pdf().table([["Coast", "Traffic"]], [120, 160])
    pdf.y -= 6
    (table,) = tables_in(pdf.table(NORTH, WIDTHS))
    assert table == [["Coast", "Traffic", "<"], *NORTH]


def test_names_outside_a_grid_of_numbers_belong_to_it():
    pdf = Pdf().table([HEADER], WIDTHS, NONE)
    pdf.y = 92
    pdf.table([row[1:] for row in NORTH[1:]], WIDTHS[1:], GRID, header=0, left=192)
    for at, (port, _, _) in enumerate(NORTH[1:]):
        pdf.put(port, 76, 96 + 20 * at)
    assert tables_in(pdf) == [NORTH]


def test_a_grid_inside_a_cell_is_a_table_of_its_own():
    outer = [["Coast", "North"], ["Traffic", "In the last year:" + "\n" * 8], ["Agent", "Holm"]]
    pdf = Pdf().table(outer, [100, 284], header=0)
    pdf.y = 114
    assert NORTH in tables_in(pdf.table(NORTH, WIDTHS, left=174))


def test_the_scale_of_a_chart_beside_a_table_is_none_of_its_columns():
    pdf = Pdf().table(NORTH, [80, 60, 60], NONE)
    for at in range(4):
        y = 81 + 20 * at
        pdf.line(330, y, 520, y).put(str(30 - 10 * at), 326, y - 5, align="right")
    assert tables_in(pdf.box(360, 100, 380, 141, 0.5).box(420, 90, 440, 141, 0.5)) == [NORTH]


def test_the_last_stripe_keeps_all_its_lines():
    text = "Dredging of the inner basin and\nof the channel that leads to it\nfrom the open sea"
    rows = [
        ["Port", "Work", "Cost"],
        *([port, text, ships] for port, ships, _ in NORTH[1:] + SOUTH[1:2]),
    ]
    (table,) = tables_in(Pdf().table(rows, [80, 170, 60], STRIPED))
    assert table == [[cell.replace("\n", " ") for cell in row] for row in rows]


def test_labels_outside_the_rules_are_the_first_column():
    rows = [["Flag", "Ships"], ["NO", "12"], ["IE", "5"], ["PL", "31"]]
    pdf = Pdf().table(rows, [60, 60], left=200)
    for at, row in enumerate(NORTH[1:], 1):
        pdf.put(row[0], 120, 76 + 20 * at)
    ports = ["", *(row[0] for row in NORTH[1:])]
    assert tables_in(pdf) == [[[port, *row] for port, row in zip(ports, rows, strict=True)]]


def test_stacked_tables_with_no_titles_part_at_the_second_header():
    later = [["Port", "Cranes", "Berths"], *SOUTH[1:]]
    pdf = Pdf().table(NORTH, WIDTHS, BOOK)
    pdf.y -= 6
    assert tables_in(pdf.table(later, WIDTHS, BOOK)) == [NORTH, later]


def test_a_tick_box_in_a_cell_makes_no_columns():
    pdf = Pdf().table(NORTH, WIDTHS)
    for x in (160, 171):
        pdf.line(x, 96, x, 107)
    assert tables_in(pdf.line(160, 96, 171, 96).line(160, 107, 171, 107)) == [NORTH]


def test_wrapped_lists_in_a_full_grid_stay_in_their_cells():
    rows = [
        ["No.", "Goods", "Codes"],
        ["1", "FISH / SALT /\nTIMBER / TAR /\nROPE", "03-12-7 /\n44-01-2 /\n56-07-9"],
        ["2", "COAL / COKE /\nPEAT", "27-01-1 /\n27-03-0"],
        ["3", "WINE / OIL /\nFIGS / CORK /\nLIME", "22-04-5 /\n08-04-2 /\n25-22-1"],
    ]
    (table,) = tables_in(Pdf().table(rows, [40, 110, 80]))
    assert [row[0] for row in table] == ["No.", "1", "2", "3"]


def test_a_header_that_comes_again_under_another_corner_starts_a_table():
    north = [["North", *HEADER[1:]], *NORTH[1:]]
    south = [["South", *HEADER[1:]], *SOUTH[1:]]
    assert tables_in(Pdf().table(north + south, WIDTHS)) == [north, south]


def test_a_figure_keeps_its_column_where_the_wall_beside_it_is_missing():
    rows = [["Port", "From", "To"], ["Bergen", "6", "24"], ["Cork", "6", "36"], ["Riga", "", "48"]]
    pdf = Pdf().table(rows, WIDTHS, NONE)
    for at in range(5):
        pdf.line(72, 72 + 20 * at, 352, 72 + 20 * at)
    for x, bottom in ((72, 152), (192, 152), (272, 132), (352, 152)):
        pdf.line(x, 72, x, bottom)
    assert tables_in(pdf) == [rows]


def test_shaded_cells_with_a_plain_one_between_them_end_their_row():
    rows = [["Sharing", "", "Net", "Gross"], ["Fixed fee", "", "80 a year", "97 a year"]]
    pdf = Pdf().box(72, 72, 172, 92, 0.8).box(272, 72, 472, 92, 0.8).table(rows, [100] * 4, NONE)
    for x in range(72, 473, 100):
        pdf.line(x, 72, x, 112)
    (table,) = tables_in(pdf.line(72, 72, 472, 72).line(72, 112, 472, 112))
    assert [row[-2:] for row in table] == [row[-2:] for row in rows]


def test_a_last_row_whose_label_is_centred_on_its_text_is_kept():
    rows = [[f"Annex {n}", f"Plan of berth {n}"] for n in range(1, 6)]
    pdf = Pdf().table(rows, [90, 300], NONE, header=0)
    pdf.put("Plan of the outer basin, with the depths that were sounded in", 166, 174)
    pdf.put("Annex 6", 76, 180).put("the spring", 166, 186)
    (table,) = tables_in(pdf)
    assert table[-1][0] == "Annex 6"


def test_a_chart_that_stands_on_a_grid_is_none_of_its_rows():
    pdf = Pdf()
    for at in range(6):
        y = 72 + 20 * at
        pdf.line(192, y, 352, y).put(str(50 - 10 * at), 188, y - 5, align="right")
    pdf.line(192, 72, 192, 172).line(352, 72, 352, 172).y = 172
    assert tables_in(pdf.table(NORTH, WIDTHS)) == [NORTH]


def test_a_shaded_page_is_no_table_round_those_that_stand_on_it():
    pdf = Pdf().box(0, 0, 595, 842, 0.9).box(300, 0, 595, 40, 0.6).put("Tariff", 320, 20)
    pdf.text("Northern ports").table(NORTH, WIDTHS).prose().table(SOUTH, WIDTHS).prose()
    assert tables_in(pdf) == [NORTH, SOUTH]


def test_a_last_row_of_one_text_between_the_seams_of_shading_is_kept():
    rows = [["North", "West", "South"], ["Oslo", "Cork", "Bari"], ["Riga", "Brest", "Split"]]
    rows += [["", "Vigo", ""], ["", "Porto", ""]]
    assert tables_in(Pdf().table(rows, [90] * 3, SHADED)) == [rows]


def test_small_print_inside_the_border_of_a_table_is_none_of_its_rows():
    pdf = Pdf().table(NORTH, [220, 80, 80], STRIPED).box(72, 92, 371, 112, 0.8)
    pdf.put("Bergen", 76, 96).put("1,204", 368, 96, align="right")
    for at in (1, 2, 3):
        pdf.put(str(at), 76, 146 + 11 * at, 7)
        pdf.put(
            "The count leaves out ships that only called to take on fuel.", 90, 146 + 11 * at, 7
        )
    pdf.draw("", (72, 72), (452, 72), (452, 192), (72, 192), (72, 72))
    (table,) = tables_in(pdf)
    assert table[-1] == NORTH[-1]


@pytest.mark.parametrize("labels", [["2024", "2023", "2022", "2021"], ["4", "3", "2", "1"]])
def test_falling_labels_of_two_rows_each_are_no_scale_of_a_chart(labels):
    rows = [["Class", "Way", "Ships"]]
    rows += [["", "In", "12"], ["^", "Out", "14"]] * len(labels)
    pdf = Pdf().table(rows, [40, 80, 80])
    for at, label in enumerate(labels):
        pdf.put(label, 106, 107 + 40 * at, align="right")
    (table,) = tables_in(pdf)
    assert [row[0] for row in table[1::2]] == labels


def test_a_line_of_headings_over_two_grids_joins_neither():
    pdf = Pdf().put("Northern ports", 72, 58, bold=True).put("Southern ports", 320, 58, bold=True)
    pdf.table(NORTH, [80, 60, 60]).y = 72
    assert tables_in(pdf.table(SOUTH, [80, 60, 60], left=320)) == [NORTH, SOUTH]


def test_a_boxed_page_head_on_top_of_a_grid_is_none_of_its_header():
    pdf = Pdf().draw("", (72, 72), (72, 40), (352, 40), (352, 72))
    pdf.put("Harbour office", 76, 44).put("Page 3 of 28", 290, 44).put("Yearly count", 76, 57)
    assert tables_in(pdf.table(NORTH, WIDTHS)) == [NORTH]


def test_rules_between_the_columns_of_a_page_make_no_grid():
    pdf = Pdf().line(66, 60, 530, 60).line(296, 60, 296, 320).line(66, 60, 66, 320)
    pdf.table(NORTH, [100, 65, 65], BOOK, left=66).y = 72
    (frame,) = find_frames(Ruling(page_of(pdf.prose(left=310, width=200))))
    assert not frame.inked


def test_a_last_row_that_is_found_apart_keeps_its_wrapped_lines():
    class PartingLast(Judge):
        def odds(self, question, signals, first, second):
            if question == "links" and second.top > 150:
                return -1
            return 1 if question == "joins" else super().odds(question, signals, first, second)

    runs = [
        Run(x, top, x + 40, top + 10, text, 10)
        for top, row in zip(range(72, 200, 20), NORTH, strict=False)
        for x, text in zip((72, 192, 272), row, strict=True)
    ]
    runs += [Run(72, 152, 112, 162, "Riga", 10), Run(192, 152, 232, 162, "closed for", 10)]
    runs.append(Run(192, 164, 232, 174, "repairs", 10))
    (found,) = find_tables(Page(Box(0, 0, 595, 842), runs), PartingLast()).tables
    assert len(found.layout.runs) == len(runs)


def test_a_second_header_of_other_periods_starts_a_table():
    first, second = (
        [["", f"{months} to June", f"{months} to May"], *rows[1:]]
        for months, rows in (("Three months", NORTH), ("Six months", SOUTH))
    )
    pdf = Pdf().table(first, [120] * 3, NONE)
    pdf.y -= 10
    assert tables_in(pdf.table(second, [120] * 3, NONE)) == [first, second]


@pytest.mark.parametrize(("centre", "is_taken"), [(272, True), (212, False)])
def test_a_text_over_a_closed_grid_may_name_a_group_unless_it_is_centred_on_it(centre, is_taken):
    class Taking(Judge):
        def odds(self, question, *others):
            return 5 if question == "top" else super().odds(question, *others)

    pdf = Pdf().put("Traffic", centre, 60, bold=True, align="center").table(NORTH, WIDTHS)
    (found,) = find_tables(page_of(pdf), Taking()).tables
    assert any(run.text == "Traffic" for run in found.layout.runs) == is_taken


def test_a_name_on_the_open_top_of_a_grid_is_in_it():
    pdf = Pdf().put("Traffic", 196, 48).table(NORTH, WIDTHS, NONE)
    for x, top in ((192, 60), (272, 72), (352, 60)):
        pdf.line(x, top, x, 152)
    (table,) = tables_in(pdf.line(72, 92, 352, 92).line(72, 152, 352, 152))
    assert "Traffic" in table[0]
