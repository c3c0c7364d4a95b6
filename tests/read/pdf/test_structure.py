import pytest

from tests.pdfs import (
    BOOK,
    BOXES,
    COLUMNS,
    GRID,
    NONE,
    ROWS,
    SHADED,
    STYLES,
    Pdf,
    grids_in,
    tables_in,
)

HEADER = ["Port", "Work done", "Cost"]


@pytest.mark.parametrize("style", [GRID, BOXES, SHADED])
@pytest.mark.parametrize(
    "rows",
    [
        [
            ["Coast", "Port", "Ships", "<"],
            ["^", "^", "In", "Out"],
            ["West", "Bergen", "12", "14"],
            ["^", "Cork", "Closed all year", "<"],
            ["East", "Gdansk", "5", "6"],
        ],
        [
            ["海岸", "港口", "船數", "<"],
            ["^", "^", "進港", "出港"],
            ["東部", "蘇澳港", "12", "14"],
            ["^", "花蓮港", "全年關閉", "<"],
            ["西部", "安平港", "5", "6"],
        ],
    ],
    ids=["en", "zh"],
)
def test_cells_span_where_rules_are_missing(rows, style):
    assert tables_in(Pdf().table(rows, style=style, header=2)) == [rows]


def test_an_unruled_header_spans_the_columns_that_its_rule_covers():
    rows = [
        ["", "Ships", "<", "<", "Crew"],
        ["Port", "In", "Out", "Laid up", "(persons)"],
        ["Bergen", "12", "14", "1", "300"],
        ["Cork", "5", "6", "0", "120"],
    ]
    (table,) = tables_in(Pdf().line(166, 90, 428, 90).table(rows, style=BOOK, header=2))
    assert table[:2] == [
        ["Port", "Ships", "<", "<", "Crew (persons)"],
        ["^", "In", "Out", "Laid up", "^"],
    ]


@pytest.mark.parametrize("style", STYLES)
def test_wrapped_english_is_one_cell(style):
    rows = [
        HEADER,
        ["Bergen", "Dredging of the inner\nbasin and the channel", "120"],
        ["Cork Outer\nHarbour", "New cranes", "85"],
        ["Gdansk", "Repairs to the North\nBreakwater", "40"],
        ["Split", "Lights", "7"],
    ]
    expected = [[text.replace("\n", " ") for text in row] for row in rows]
    assert tables_in(Pdf().table(rows, style=style)) == [expected]


@pytest.mark.parametrize("style", STYLES)
def test_wrapped_chinese_is_one_cell_with_no_space(style):
    rows = [
        ["港口", "工程", "經費"],
        ["基隆港", "內港及主航道疏\n浚工程", "120"],
        ["蘇澳港南\n方澳區", "新設起重機", "85"],
        ["花蓮港", "燈塔", "7"],
    ]
    expected = [[text.replace("\n", "") for text in row] for row in rows]
    assert tables_in(Pdf().table(rows, style=style)) == [expected]


@pytest.mark.parametrize("style", [NONE, BOOK, ROWS, COLUMNS])
def test_headings_and_children_without_a_label_are_rows_of_their_own(style):
    rows = [
        HEADER,
        ["West coast", "", ""],
        ["Bergen", "Dredging", "120"],
        ["", "Cranes", "85"],
        ["East coast", "", ""],
        ["Gdansk", "Lights", "7"],
        ["Riga", "Quays", "9"],
    ]
    (grid,) = grids_in(Pdf().table(rows, style=style))
    assert [list(row.texts) for row in grid.rows] == rows


def test_several_numbers_in_one_ruled_cell_are_one_row_and_never_one_number():
    rows = [HEADER, ["Bergen", "Dredging", "12\n345"], ["Cork", "Cranes", "85"]]
    assert tables_in(Pdf().table(rows)) == [rows]


def test_a_number_grouped_with_spaces_is_one_cell():
    rows = [["Port", "Tonnes"], ["Bergen", "12 345"], ["Cork", "88 100"], ["Split", "10 500"]]
    assert tables_in(Pdf().table(rows, style=BOOK)) == [rows]


def test_a_typewritten_table_with_leaders_and_single_spaces():
    pdf = Pdf()
    pdf.canvas.setFont("Courier", 10)
    typed = [
        "Port            In   Out",
        "-" * 24,
        "Bergen ..... 1,040 1,120",
        "Cork .......   310   295",
        "Split ......    77    80",
    ]
    for at, line in enumerate(typed):
        pdf.canvas.drawString(72, 700 - 12 * at, line)
    assert tables_in(pdf) == [
        [
            ["Port", "In", "Out"],
            ["Bergen", "1,040", "1,120"],
            ["Cork", "310", "295"],
            ["Split", "77", "80"],
        ]
    ]


def test_chinese_drawn_in_one_go_over_a_rule_is_cut_there():
    pdf = Pdf().table([["港口", "縣市"], ["", ""], ["安平", "臺南"]], [34, 40])
    assert tables_in(pdf.put("基隆港基隆市", 76, 96))[0][1] == ["基隆港", "基隆市"]


def test_text_too_long_for_its_cell_stays_in_it():
    rows = [HEADER, ["Bergen and its outer harbours", "", "120"], ["Cork", "Cranes", "85"]]
    assert tables_in(Pdf().table(rows, [70, 120, 60])) == [rows]


def test_underlining_and_highlighting_make_no_cells():
    rows = [HEADER, ["Bergen", "Dredging of\nthe basin", "120"], ["Cork", "Cranes", "85"]]
    pdf = Pdf().box(223, 95, 280, 107, 0.8).line(223, 106, 280, 106).table(rows)
    assert tables_in(pdf) == [[HEADER, ["Bergen", "Dredging of the basin", "120"], rows[2]]]


def test_a_cell_keeps_its_weight_background_alignment_and_indent():
    pdf = (
        Pdf()
        .box(72, 72, 522, 92, 0.8)
        .table([HEADER, ["Norway", "Quays", "9"], ["", "Lights", "7"]])
    )
    (grid,) = grids_in(pdf.put("Bergen", 96, 116))
    assert (grid.cell(0, 0).style.bold, grid.cell(0, 0).style.background) == (True, "#cccccc")
    assert (grid.cell(1, 0).style.bold, grid.cell(1, 0).style.background) == (False, "")
    assert [grid.cell(1, at).style.align for at in (1, 2)] == ["left", "right"]
    assert [grid.cell(row, 0).style.indent for row in (1, 2)] == [0, 2]


def test_a_rule_that_stands_further_right_in_some_rows_makes_no_column():
    rows = [HEADER, ["Bergen", "Dredging", "120"], ["Cork", "Cranes", "85"], ["Riga", "Quays", "9"]]
    pdf = Pdf().table(rows[:2], [100, 150, 60])
    pdf.y -= 10
    assert tables_in(pdf.table(rows[2:], [130, 120, 60], header=0)) == [rows]


@pytest.mark.parametrize("degrees", [90, 45])
def test_turned_names_head_the_columns_of_an_unruled_table(degrees):
    rows = [["Bergen", "4", "12", "7"], ["Cork", "0", "3", "9"], ["Riga", "6", "1", "2"]]
    pdf = Pdf().put("Port", 76, 128, bold=True)
    for at, name in enumerate(["Tankers", "Car ferries", "Tugs"]):
        pdf.canvas.saveState()
        pdf.canvas.translate(187 + 40 * at, pdf.height - 138)
        pdf.canvas.rotate(degrees)
        pdf.canvas.drawString(0, 0, name)
        pdf.canvas.restoreState()
    pdf.y = 142
    (table,) = tables_in(pdf.table(rows, [80, 40, 40, 40], NONE, header=0))
    assert table == [["Port", "Tankers", "Car ferries", "Tugs"], *rows]


def test_a_record_on_two_lines_under_a_header_on_two_is_one_row():
    records = [
        ["Call", "Ship", "Dues", "Berth", "Flag", "Tax"],
        ["C-101", "Petrel", "120.00", "N/4", "Malta", "24.00"],
        ["C-102", "Fulmar", "85.50", "S/12", "Norway", "17.10"],
        ["C-103", "Skua", "40.00", "N/7", "Panama", "8.00"],
    ]
    printed = [[f"{a}\n{b}" for a, b in zip(row[:3], row[3:], strict=True)] for row in records]
    assert tables_in(Pdf().table(printed, [80, 90, 70], BOOK)) == [records]


def test_a_label_in_the_middle_of_the_rows_between_two_rules_stands_for_them_all():
    rows = [["Coast", "Port", "Ships"], ["", "Bergen", "12"], ["", "Cork", "5"]]
    rows += [["", "Split", "7"], ["", "Bari", "9"]]
    pdf = Pdf().line(72, 132, 282, 132).put("North", 76, 106).put("South", 76, 146)
    (table,) = tables_in(pdf.table(rows, [70, 80, 60], BOOK))
    assert [row[0] for row in table] == ["Coast", "North", "^", "South", "^"]


def test_the_first_label_stays_in_its_row_though_the_rule_under_the_header_leaves_it_out():
    rows = [["", "In", "Out"], ["^", "12", "14"], ["Cork", "5", "6"], ["Split", "7", "8"]]
    (table,) = tables_in(Pdf().table(rows).put("Bergen", 76, 96))
    assert table[:2] == [["", "In", "Out"], ["Bergen", "12", "14"]]


def test_groups_stand_on_the_tall_boxes_of_turned_names():
    pdf, xs = Pdf(), range(150, 391, 40)
    for at, x in enumerate(xs):
        pdf.line(x, 65 if at % 2 else 40, x, 300)
    for y in (40, 65, *range(200, 301, 20)):
        pdf.line(150, y, 390, y)
    for x, name in zip(xs[::2], ["911", "Roads", "Schools"], strict=False):
        pdf.put(name, x + 40, 53, 8, align="center")
    pdf.put("Village", 350, 43, 8, align="center").put(
        "County proposals", 270, 20, 12, True, "center"
    )
    pdf.canvas.rotate(90)
    for at, x in enumerate(xs[:-1]):
        pdf.canvas.drawString(pdf.height - 196, -x - 24, "No" if at % 2 else "Yes")
    pdf.canvas.rotate(-90)
    for row, town in enumerate(["Bergen", "Cork", "Gdansk", "Split", "Turku"]):
        pdf.put(town, 90, 205 + 20 * row)
        for x in xs[:-1]:
            pdf.put(str(x + 7 * row), x + 36, 205 + 20 * row, align="right")
    (table,) = tables_in(pdf)
    assert table[0][1:] == ["911", "<", "Roads", "<", "Village Schools", "<"]
    assert table[1][1:] == ["Yes", "No"] * 3


def test_turned_names_that_are_drawn_letter_by_letter_stay_in_order():
    names = ["Tankers of the north coast", "Car ferries (all year)", "Tugs and pilot boats"]
    rows = [["Bergen", "4", "12", "7"], ["Cork", "0", "3", "9"], ["Riga", "6", "1", "2"]]
    pdf = Pdf().put("Port", 76, 188, bold=True)
    for at, name in enumerate(names):
        y = pdf.height - 198
        for letter in name:
            pdf.canvas.saveState()
            pdf.canvas.translate(187 + 40 * at, y)
            pdf.canvas.rotate(90)
            pdf.canvas.setFont("Helvetica", 10)
            pdf.canvas.drawString(0, 0, letter)
            pdf.canvas.restoreState()
            y += pdf.canvas.stringWidth(letter, "Helvetica", 10)
    pdf.y = 202
    (table,) = tables_in(pdf.table(rows, [80, 40, 40, 40], NONE, header=0).prose())
    assert table == [["Port", *names], *rows]
