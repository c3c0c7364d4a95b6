import datetime

import pytest

from headrow.understand import understand
from tests.pdfs import BOOK, GRID, NONE, Pdf, grids_in, rows_of, tables_in

WIDTHS = [50, 130, 200, 70]
EN = [
    ["No.", "Port", "Work", "Cost"],
    ["1", "Bergen", "Dredging", "120"],
    ["2", "Cork", "Cranes", "85"],
]
ZH = [
    ["編號", "港口", "工程", "經費"],
    ["1", "基隆港", "疏浚", "120"],
    ["2", "蘇澳港", "起重機", "85"],
]
NEXT = [["4", "Riga", "Quays", "9"], ["5", "Kiel", "Lights", "14"], ["6", "Oslo", "Gates", "3"]]

rulings = pytest.mark.parametrize("style", [GRID, BOOK, NONE])
headers = pytest.mark.parametrize("repeated", [0, 1], ids=["no header", "header first"])


def broken(first, second, style=GRID, repeated=0):
    pdf = Pdf().table(first, WIDTHS, style).page()
    (grid,) = grids_in(pdf.table(first[:repeated] + second, WIDTHS, style, header=repeated))
    return grid


@rulings
@headers
@pytest.mark.parametrize(
    ("top", "start", "rest", "whole"),
    [
        (
            EN,
            ["3", "Split", "Repairs to the North", "7"],
            ["", "", "Quay", ""],
            ["3", "Split", "Repairs to the North Quay", "7"],
        ),
        (
            ZH,
            ["3", "花蓮港", "北防波堤修", "7"],
            ["", "", "復工程", ""],
            ["3", "花蓮港", "北防波堤修復工程", "7"],
        ),
        (
            EN,
            ["3", "Split Outer", "New", "7"],
            ["", "Harbour", "lights", ""],
            ["3", "Split Outer Harbour", "New lights", "7"],
        ),
        (
            ZH,
            ["3", "花蓮", "新設", "7"],
            ["", "外港", "燈塔", ""],
            ["3", "花蓮外港", "新設燈塔", "7"],
        ),
        (
            EN,
            ["3", "Split", "• Cranes", "7"],
            ["", "", "• Lights", ""],
            ["3", "Split", "• Cranes\n• Lights", "7"],
        ),
        (
            EN,
            ["3", "Split", "Berths 12", "7"],
            ["", "", "345 m long", ""],
            ["3", "Split", "Berths 12\n345 m long", "7"],
        ),
        (
            ZH,
            ["3", "花蓮港", "1.起重機", "7"],
            ["", "", "2.燈塔", ""],
            ["3", "花蓮港", "1.起重機\n2.燈塔", "7"],
        ),
        (
            ZH,
            ["3", "花蓮港", "碼頭12", "7"],
            ["", "", "345公尺", ""],
            ["3", "花蓮港", "碼頭12\n345公尺", "7"],
        ),
        (EN, ["3", "Split", "New", ""], ["", "", "lights", "7"], ["3", "Split", "New lights", "7"]),
    ],
    ids=[
        "one field",
        "一欄",
        "several fields",
        "多欄",
        "list",
        "numbers",
        "列舉",
        "數字",
        "value comes late",
    ],
)
def test_the_rest_of_a_record_joins_its_start(style, repeated, top, start, rest, whole):
    grid = broken([*top, start], [rest, *NEXT], style, repeated)
    assert rows_of(grid) == [*top, whole, *NEXT]
    assert (grid.rows[3].page, grid.context.warnings) == (1, ())


@rulings
def test_the_rest_of_a_record_may_be_all_that_the_last_page_holds(style):
    grid = broken([*EN, ["3", "Split", "Repairs to the", "7"]], [["", "", "quay", ""]], style)
    assert rows_of(grid) == [*EN, ["3", "Split", "Repairs to the quay", "7"]]


def test_a_record_over_three_pages():
    pdf = Pdf().table([*EN, ["3", "Split", "Repairs to", "7"]], WIDTHS).page()
    pdf.table([["", "", "the north", ""]], WIDTHS, header=0).page()
    pdf.table([["", "", "quay", ""], *NEXT], WIDTHS, header=0)
    assert tables_in(pdf) == [[*EN, ["3", "Split", "Repairs to the north quay", "7"], *NEXT]]


def test_a_record_whose_number_is_on_the_second_page():
    grid = broken([*EN, ["", "", "Repairs to the", ""]], [["3", "Split", "North Quay", "7"], *NEXT])
    assert rows_of(grid) == [*EN, ["3", "Split", "Repairs to the North Quay", "7"], *NEXT]


@rulings
@pytest.mark.parametrize(
    ("top", "start", "mixed", "expected"),
    [
        (EN, "Repairs to the", "quay\nNew gates", ["Repairs to the quay", "New gates"]),
        (ZH, "修復碼頭（北", "側）\n新設閘門", ["修復碼頭（北側）", "新設閘門"]),
    ],
    ids=["en", "zh"],
)
def test_a_row_with_a_new_number_may_start_with_the_rest_of_the_last(
    style, top, start, mixed, expected
):
    grid = broken([*top, ["3", "Split", start, "7"]], [["4", "Riga", mixed, "9"], *NEXT[1:]], style)
    assert [row.texts[::2] for row in grid.rows[3:5]] == [("3", expected[0]), ("4", expected[1])]
    assert [warning.key for warning in grid.context.warnings] == ["pdfGuessedRow"]


@rulings
def test_a_rest_above_the_line_of_the_new_number_goes_back_with_no_word_to_go_by(style):
    rest = [
        ["\n4", "\n安平港", "復工程\n新設閘門", "\n9"],
        ["5", "高雄港", "西側碼頭改\n建工程", "14"],
        NEXT[2],
    ]
    grid = broken([*ZH, ["3", "花蓮港", "北防波堤修", "7"]], rest, style)
    assert [row.texts[2] for row in grid.rows[3:5]] == ["北防波堤修復工程", "新設閘門"]


@pytest.mark.parametrize(
    ("top", "start", "rest", "whole"),
    [
        (EN, "Repairs to the", "north quay", "Repairs to the north quay"),
        (ZH, "修復碼頭、", "燈塔", "修復碼頭、燈塔"),
    ],
    ids=["en", "zh"],
)
def test_a_rule_through_a_record_in_mid_page(top, start, rest, whole):
    pdf = Pdf().table([*top, ["3", "Split", start, "7"], ["", "", rest, ""], *NEXT], WIDTHS)
    assert tables_in(pdf) == [[*top, ["3", "Split", whole, "7"], *NEXT]]


@rulings
@pytest.mark.parametrize(
    "first",
    [["", "", "Lights", "4"], ["", "Total", "", "205"], ["East", "", "", ""]],
    ids=["child", "total", "heading"],
)
def test_a_sparse_row_of_its_own_is_not_taken_for_a_rest(style, first):
    grid = broken([*EN, ["3", "Split", "Quays", "7"]], [first, *NEXT], style)
    assert [list(row.texts) for row in grid.rows[3:5]] == [["3", "Split", "Quays", "7"], first]


def test_children_without_numbers_are_rows_at_a_break_as_they_are_elsewhere():
    first = [*EN, ["", "", "Lights", ""], ["3", "Split", "Quays", "7"]]
    second = [["", "", "Gates", ""], *NEXT]
    assert rows_of(broken(first, second)) == first + second


@headers
@pytest.mark.parametrize("names", [("West", "East"), ("西部", "東部")], ids=["en", "zh"])
@pytest.mark.parametrize("printed_on", [0, 1], ids=["text before the break", "text after it"])
def test_a_merged_cell_over_a_break_is_one_span_and_fills_down(repeated, names, printed_on):
    halves = [names[0], ""] if printed_on == 0 else ["", names[0]]
    first = [
        ["No.", "Coast", "Work", "Cost"],
        ["1", halves[0], "Quays", "12"],
        ["2", "^", "Gates", "5"],
    ]
    second = [
        ["3", halves[1], "Lights", "7"],
        ["4", names[1], "Cranes", "9"],
        ["5", "^", "Roads", "3"],
    ]
    grid = broken(first, second, repeated=repeated)
    assert [row[1] for row in rows_of(grid)[1:]] == [names[0], "^", "^", names[1], "^"]
    assert [column.values for column in understand(grid).columns][1] == [names[0]] * 3 + [
        names[1]
    ] * 2


@pytest.mark.parametrize(
    ("top", "sections"), [(EN, ["1. West", "2. East"]), (ZH, ["一、西部", "二、東部"])]
)
def test_a_merged_cell_does_not_fill_down_into_the_next_section(top, sections):
    first, second = [*top, ["3", "^", "Quays", "7"]], [top[0], ["4", "", "Gates", "5"], NEXT[1]]
    pdf = Pdf().text(sections[0]).table(first, WIDTHS).page().text(sections[1])
    assert tables_in(pdf.table(second, WIDTHS)) == [first, second]


def test_a_blank_at_a_break_stays_blank_in_a_column_that_has_blanks():
    first = [
        ["No.", "Port", "Remark", "Cost"],
        ["1", "Oslo", "", "3"],
        ["2", "Cork", "Late", "12"],
        ["3", "Kiel", "^", "5"],
    ]
    second = [["4", "Riga", "", "7"], ["5", "Split", "Done", "9"]]
    assert rows_of(broken(first, second)) == first + second


def test_dates_of_the_republic_of_china_are_dates_even_when_wrapped():
    rows = [["港口", "啟用日期"], ["基隆港", "107年1月29日"], ["蘇澳港", "107年4月\n30日"]]
    (grid,) = grids_in(Pdf().table(rows))
    assert understand(grid).columns[1].values == [
        datetime.date(2018, 1, 29),
        datetime.date(2018, 4, 30),
    ]


def test_a_row_of_familiar_words_without_its_first_cell_is_a_record():
    first = [
        ["區別", "地點", "項目", "方向"],
        ["北區", "公園路", "超速", "雙向"],
        ["南區", "海安路", "違停", "南向"],
        ["東區", "林森路", "超速", "北向"],
    ]
    second = [["", "長榮路", "違停", "雙向"], ["西區", "民生路", "超速", "雙向"]]
    assert rows_of(broken(first, second)) == first + second


def test_a_page_with_nothing_but_the_middle_of_a_row_between_vertical_rules():
    pdf = Pdf().table([*EN, ["3", "Split", "Repairs to", "7"]], WIDTHS).page()
    for x in (72, 122, 252, 452, 522):
        pdf.line(x, 72, x, 110)
    pdf.put("the north", 256, 76).put("quay", 256, 88)
    assert tables_in(pdf) == [[*EN, ["3", "Split", "Repairs to the north quay", "7"]]]


def test_a_merged_cell_over_a_whole_page_does_not_swallow_the_next():
    first = [EN[0], ["1", "West", "Quays", "12"], ["2", "^", "Gates", "5"]]
    middle = [["3", "", "Lights", "7"], ["4", "^", "Cranes", "9"]]
    last = [["5", "East", "Roads", "3"], ["6", "^", "Sheds", "8"]]
    pdf = Pdf().table(first, WIDTHS).page().table(middle, WIDTHS, header=0).page()
    (table,) = tables_in(pdf.table(last, WIDTHS, header=0))
    assert [row[1] for row in table[1:]] == ["West", "^", "^", "^", "East", "^"]


def test_a_merged_cell_that_is_open_at_both_ends_leaves_the_table_in_one_piece():
    pdf = (
        Pdf().table([EN[0], ["1", "West", "Quays", "12"], ["2", "^", "Gates", "5"]], WIDTHS).page()
    )
    pdf.table([["3"], ["4"]], WIDTHS[:1], header=0)
    pdf.y = 72
    (table,) = tables_in(
        pdf.table([["Lights", "7"], ["Cranes", "9"]], WIDTHS[2:], header=0, left=252)
    )
    assert table[3:] == [["3", "^", "Lights", "7"], ["4", "^", "Cranes", "9"]]


def test_a_gap_in_the_bottom_rule_shows_which_way_a_blank_merged_cell_goes_on():
    pdf = (
        Pdf().table([EN[0], ["1", "West", "Quays", "12"], ["2", "^", "Gates", "5"]], WIDTHS).page()
    )
    pdf.table([["3"], ["4"]], WIDTHS[:1], header=0).line(122, 72, 252, 72)
    pdf.y = 72
    pdf.table([["Lights", "7"], ["Cranes", "9"]], WIDTHS[2:], header=0, left=252).page()
    (table,) = tables_in(
        pdf.table([["5", "East", "Roads", "3"], ["6", "^", "Sheds", "8"]], WIDTHS, header=0)
    )
    assert [row[1] for row in table[1:]] == ["West", "^", "East", "^", "^", "^"]


def test_a_heading_at_the_foot_of_a_page_does_not_join_the_next_record():
    first = [*EN, ["East", "", "", ""]]
    assert rows_of(broken(first, NEXT)) == first + NEXT


def with_merged_halves(above, below):
    """Three rows on each page share a merged cell. Each text is given with its top."""
    first = [EN[0], ["1", "", "Quays", "12"], ["2", "^", "Gates", "5"], ["3", "^", "Roads", "4"]]
    second = [["4", "", "Lights", "7"], ["5", "^", "Cranes", "9"], ["6", "^", "Sheds", "8"]]
    pdf = Pdf()
    for rows, header, lines in ((first, 1, above), (second, 0, below)):
        pdf.table(rows, WIDTHS, header=header)
        for text, y in lines:
            pdf.put(text, 126, y)
        pdf.page()
    (grid,) = grids_in(pdf)
    return [row[1] for row in rows_of(grid)[1:]], [warning.key for warning in grid.context.warnings]


@pytest.mark.parametrize(
    ("above", "below", "whole"),
    [
        ([("North Sea", 140)], [("Coast", 74)], "North Sea Coast"),
        ([("南部科學", 140)], [("園區", 74)], "南部科學園區"),
        ([("Ports of the", 96)], [("North Sea", 76)], "Ports of the North Sea"),
        ([("基隆、", 96)], [("蘇澳", 76)], "基隆、蘇澳"),
    ],
    ids=["centred", "置中", "open end", "頓號"],
)
def test_a_merged_cell_whose_text_is_cut_by_the_break_is_one_cell(above, below, whole):
    assert with_merged_halves(above, below) == ([whole, *"^^^^^"], ["pdfGuessedRow"])


@pytest.mark.parametrize("tops", [(96, 76), (117, 97), (138, 118)], ids=["top", "middle", "bottom"])
def test_merged_cells_whose_texts_sit_alike_are_two(tops):
    found = with_merged_halves([("西部", tops[0])], [("東部", tops[1])])
    assert found == (["西部", "^", "^", "東部", "^", "^"], [])


def test_a_merged_cell_that_is_full_down_to_the_break_is_flagged():
    full = [(text, 94 + 14 * at) for at, text in enumerate(["南部", "科學", "工業", "園區"])]
    found = with_merged_halves(full, [("管理局", 76)])
    assert found == (["南部科學工業園區", "^", "^", "管理局", "^", "^"], ["pdfMayGoOn"])


def test_a_missing_full_stop_shows_the_cut_in_a_column_of_sentences():
    def record(name, end="します。"):
        return [name, "保育課", f"申請書を窓口へ提出{end}", "随時"]

    first = [["区分", "担当", "手続", "時期"], *map(record, ["入所", "退所", "転園", "延長"])]
    grid = broken([*first, record("休園", "")], [["", "", "します。", ""], record("復園")])
    assert (rows_of(grid), grid.context.warnings) == ([*first, record("休園"), record("復園")], ())
