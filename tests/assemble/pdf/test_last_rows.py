import pytest

from tests.pdfs import NONE, Pdf, grids_in, tables_in

WIDTHS = [150, 80, 80, 80, 60]
FIRST = [
    ["Quay", "Calls", "Tonnes", "Dues", "Share"],
    ["North basin", "112", "48,200", "910.50", "31%"],
    ["South basin", "96", "35,750", "702.25", "23%"],
    ["Ferry ramp", "340", "12,040", "388.00", "18%"],
    ["Oil jetty", "21", "90,310", "655.75", "12%"],
]
LAST = ["Fish dock", "58", "6,120", "140.10", "16%"]


def cut_off(head=""):
    """The table ends the first page, and the second is open at its top."""
    pdf = Pdf()
    if head:
        pdf.put(head, 72, 20, 9)
    pdf.y = 680
    pdf.table(FIRST, WIDTHS, NONE).page()
    pdf.y = 42
    return pdf.put(head, 72, 20, 9) if head else pdf


def warnings_in(pdf):
    return {warning.key for grid in grids_in(pdf) for warning in grid.context.warnings}


@pytest.mark.parametrize("widths", [WIDTHS, [75, 95, 105, 100, 75]])
@pytest.mark.parametrize("head", ["", "Harbour review"])
@pytest.mark.parametrize("note", ["", "Dues are net of the rebate that regular callers are given."])
def test_one_last_row_between_a_running_header_and_a_note(widths, head, note):
    pdf = cut_off(head).table([LAST], widths, NONE, header=0)
    if note:
        pdf.put(note, 72, 60, 8)
    assert tables_in(pdf) == [[*FIRST, LAST]]


def test_a_running_header_is_no_row_of_a_second_and_last_page():
    rows = [LAST, ["Slipway", "14", "2,310", "75.00", "4%"], ["Marina", "9", "1,005", "9.50", "1%"]]
    pdf = cut_off("Harbour review").table(rows, WIDTHS, NONE, header=0)
    assert tables_in(pdf) == [FIRST + rows]


def test_a_row_with_other_widths_and_a_blank_is_placed_by_its_figures_with_a_warning():
    row = ["Fish dock", "58", "140.10", "16%"]
    data = cut_off().table([row], [130, 110, 120, 90], NONE, header=0).data()
    assert tables_in(data) == [[*FIRST, [*row[:2], "", *row[2:]]]]
    assert "pdfGuessedJoin" in warnings_in(data)


def test_a_line_that_may_be_a_row_is_not_left_out_in_silence():
    data = cut_off().table([["Fish dock", "Closed for the whole year"]], [190, 260], NONE, 0).data()
    assert tables_in(data) == [FIRST]
    assert "pdfMayBeRow" in warnings_in(data)


def test_a_running_header_with_a_number_is_no_row():
    pdf = Pdf().put("Harbour review", 72, 40).put("7", 520, 40, align="right")
    pdf.y = 680
    pdf.table(FIRST, WIDTHS, NONE).page()
    data = pdf.put("Harbour review", 72, 40).put("8", 520, 40, align="right").prose().data()
    assert tables_in(data) == [FIRST]
    assert not warnings_in(data)


def test_a_section_that_starts_a_page_is_not_the_end_of_a_label():
    rows = [["Leased to others:", "", "", "", ""], LAST, ["Slipway", "14", "2,310", "75.00", "4%"]]
    assert tables_in(cut_off().table(rows, WIDTHS, NONE, header=0)) == [FIRST + rows]


@pytest.mark.parametrize("word", ["(continued)", "(cont.)", "- cont'd"])
def test_a_label_that_is_printed_again_loses_its_word_for_continued(word):
    row = [f"Oil jetty {word}", *LAST[1:]]
    pdf = cut_off().table([FIRST[0], row, LAST], WIDTHS, NONE)
    assert tables_in(pdf) == [[*FIRST, ["Oil jetty", *LAST[1:]], LAST]]
