import pytest

from headrow.document import tables_of
from tests.pdfs import BOOK, GRID, NONE, Pdf, fragments_in, grids_in, tables_in

ROWS = [
    ["Port", "Ships", "Tonnes"],
    ["Bergen", "12", "88"],
    ["Cork", "5", "9"],
    ["Split", "7", "3"],
]
MORE = [["Riga", "4", "6"], ["Oslo", "8", "2"], ["Kiel", "3", "5"]]


def headings(pdf):
    return [grid.context.headings for grid in grids_in(pdf)]


def test_sections_come_from_the_look_of_headings_and_carry_over_pages():
    pdf = Pdf().text("Harbour yearbook", 20).text("Traffic", 14).text("West", bold=True).prose()
    pdf.page().table(ROWS).text("East", bold=True).table(ROWS).page()
    pdf.text("Finance", 14).table(ROWS)
    grids = grids_in(pdf)
    assert [grid.context.headings for grid in grids] == [
        ("Traffic", "West"),
        ("Traffic", "East"),
        ("Finance",),
    ]
    assert grids[0].context.document_title == "Harbour yearbook"


def test_chinese_sections_come_from_the_size_of_headings():
    pdf = Pdf().text("港務年報", 20).text("運量", 16).text("西部", 13).page().table(ROWS)
    assert headings(pdf.text("財務", 16).table(ROWS)) == [("運量", "西部"), ("財務",)]


def test_sections_in_one_type_come_from_their_numbers_however_punctuated():
    pdf = Pdf().text("壹、運量").text("（一）西部").table(ROWS).page()
    pdf.text("( 二 ) 東部").table(ROWS).text("貳．財務").table(ROWS)
    assert headings(pdf) == [("壹、運量", "（一）西部"), ("壹、運量", "( 二 ) 東部"), ("貳．財務",)]


@pytest.mark.parametrize(
    ("section", "subsection", "again"),
    [
        ("一、運量", "（一）西部", "一． 運量（續）"),
        ("1. Traffic", "1.1 West", "1.  TRAFFIC (continued)"),
    ],
)
def test_a_heading_printed_again_changes_nothing(section, subsection, again):
    pdf = (
        Pdf().text(section).text(subsection).table(ROWS).page().text(again).table([ROWS[0], *MORE])
    )
    (grid,) = grids_in(pdf)
    assert (grid.context.headings, grid.height) == ((section, subsection), 7)


@pytest.mark.parametrize(
    "titles", [["一、運量", "二、財務", "三、人員"], ["1. Traffic", "2. Finance", "3. Staff"]]
)
@pytest.mark.parametrize("numbered", [True, False], ids=["contents", "summary"])
def test_a_page_that_lists_the_sections_does_not_change_them(titles, numbered):
    pdf = Pdf().text(titles[0], bold=True).prose().page()
    for at, title in enumerate(titles):
        pdf.put(str(2 + at) if numbered else "", 500, pdf.y).text(title, bold=True)
    assert headings(pdf.page().table(ROWS)) == [(titles[0],)]


@pytest.mark.parametrize(
    ("caption", "unit", "note"),
    [
        ("Table 3. Ports", "(in thousands)", "Source: harbour books"),
        ("表三 港口", "單位：千噸", "資料來源：港務局"),
    ],
)
@pytest.mark.parametrize("style", [GRID, BOOK, NONE])
def test_caption_unit_line_and_note_are_context_and_not_rows(style, caption, unit, note):
    pdf = Pdf().text(caption).text(unit, align="right").table(ROWS, style=style).text(note)
    (grid,) = grids_in(pdf)
    assert [list(row.texts) for row in grid.rows] == ROWS
    assert (grid.context.caption, grid.context.before, grid.context.after) == (
        caption,
        (unit,),
        (note,),
    )


def test_captions_under_their_tables():
    pdf = Pdf().table(ROWS).text("Table 1: West").text("").table(ROWS).text("Table 2: East")
    assert [grid.context.caption for grid in grids_in(pdf)] == ["Table 1: West", "Table 2: East"]


def test_sentences_that_name_a_table_are_its_references():
    pdf = (
        Pdf().text("Table 3 shows the ports. Table 31 does not. Traffic fell (see table 3).").page()
    )
    (grid,) = grids_in(pdf.text("Table 3. Ports").table(ROWS))
    assert grid.context.references == ("Table 3 shows the ports.", "Traffic fell (see table 3).")


@pytest.mark.parametrize("style", [GRID, NONE])
@pytest.mark.parametrize(
    ("running", "number"),
    [
        ("Harbour yearbook", "Page {} of 2"),
        ("港務年報", "第 {} 頁，共 2 頁"),
        ("Yearbook", "- {} -"),
    ],
)
def test_running_headers_and_page_numbers_are_not_rows_and_part_nothing(style, running, number):
    pdf = Pdf((595, 240))
    for page, rows in enumerate([ROWS, MORE], 1):
        pdf.put(running, 72, 20, 9).put("2024", 500, 20, 9).table(
            rows, style=style, header=2 - page
        )
        pdf.put("Port Office", 72, 210, 9).put(number.format(page), 450, 210, 9).page()
    (grid,) = grids_in(pdf)
    assert [list(row.texts) for row in grid.rows] == ROWS + MORE
    assert grid.context.before + grid.context.after + grid.context.headings == ()


@pytest.mark.parametrize("number", ["{} | Page", "Page | {}", "~{}~"])
def test_a_decorated_page_number_is_no_heading(number):
    pdf = Pdf((595, 240))
    for page, rows in enumerate([ROWS, MORE], 1):
        pdf.put(number.format(page), 450, 14, 12, bold=True).table(rows, header=2 - page).page()
    (grid,) = grids_in(pdf)
    assert grid.context.before + grid.context.headings == ()


def test_a_running_header_close_above_an_unruled_table_is_not_its_header():
    pdf = Pdf().put("Harbour yearbook", 72, 48).put("Printed: 3 May", 450, 48)
    assert tables_in(pdf.table(ROWS, style=NONE)) == [ROWS]


def test_prose_between_two_tables_parts_them():
    pdf = Pdf().table(ROWS).prose().page().table(ROWS)
    assert [fragment.follows_directly for fragment in fragments_in(pdf)] == [False, False]


def test_a_filings_link_to_its_contents_hides_no_heading_and_no_unit():
    titles = ["Note 2. Income Taxes", "Statements of Operations (in thousands)"]
    pdf = Pdf()
    for title in titles:
        pdf.text("Table of Contents").text(title, bold=True).table(ROWS).prose().page()
    tables = tables_of(fragments_in(pdf))

    assert [table.context.headings[-1] for table in tables] == titles
    assert tables[1].unit == "(in thousands)"


@pytest.mark.parametrize("pages", [1, 2])
def test_of_several_centred_lines_the_subject_is_the_title(pages):
    lines = ["Northern Harbours and Ferries Ltd", "Ships handled", "June 30, 2031", "(Unaudited)"]
    pdf = Pdf()
    for _ in range(pages):
        for line in lines:
            pdf.text(line, align="center")
        pdf.table(ROWS).page()
    assert tables_of(fragments_in(pdf))[0].title == "Ships handled"


def test_a_line_above_the_table_says_more_than_an_earlier_heading():
    pdf = Pdf().text("Outlook", bold=True).prose().page().prose().prose().prose().prose()
    assert (
        tables_of(fragments_in(pdf.text("Ships handled").table(ROWS)))[0].title == "Ships handled"
    )


def test_a_date_anywhere_in_the_text_gives_the_century():
    pdf = Pdf().prose().text("It was signed on 4 May 2031.").prose().page()
    rows = [["Port", "Opened"], ["Bergen", "23-Jan-29"], ["Cork", "17-Mar-30"]]
    (table,) = tables_of(fragments_in(pdf.table(rows)))
    assert [day.year for day in table.columns[1].values] == [2029, 2030]


def test_small_print_under_a_large_title_is_not_the_title():
    pdf = Pdf().text("Election 2031", 18, align="center")
    pdf.text("Provided by the clerk of the county", 8, align="center").table(ROWS)
    assert tables_of(fragments_in(pdf))[0].title == "Election 2031"


@pytest.mark.parametrize("line", ["Date: 3 May 2031", "12 Quay Street, Selby", "03-May-31"])
def test_a_date_or_an_address_in_bold_is_no_heading(line):
    assert headings(Pdf().prose().page().text(line, bold=True).table(ROWS)) == [()]


def test_a_turned_table_goes_on_beside_the_next_pages_prose():
    pdf = Pdf()
    for rows, has_prose in ((ROWS, False), ([ROWS[0], *MORE], True)):
        if has_prose:
            pdf.prose(left=300, width=230).prose(left=300, width=230)
        pdf.canvas.translate(pdf.height, 0)
        pdf.canvas.rotate(90)
        pdf.y = 72
        pdf.table(rows).page()
    assert tables_in(pdf) == [ROWS + MORE]


def test_a_side_bar_does_not_part_a_table_from_its_next_page():
    pdf = Pdf((595, 240)).table(ROWS, [90, 70, 70], GRID)
    pdf.put("Booking", 380, 76, 12, bold=True).put("Berths are let by the day.", 380, 96)
    assert tables_in(pdf.page().table([ROWS[0], *MORE], [90, 70, 70], GRID)) == [ROWS + MORE]


def test_a_box_at_the_foot_of_a_page_does_not_start_a_table_that_has_a_title():
    pdf = Pdf((595, 240)).table([["Calls by month", "<"], ["", "Jan Feb Mar"]], [40, 320], GRID)
    rows = [["Port", "Ships", "Tonnes", "Berths"], ["Cork", "3", "9", "2"], ["Riga", "4", "6", "1"]]
    assert tables_in(pdf.page().text("Arrivals").table(rows, [90] * 4, GRID)) == [rows]
