import pytest
from reportlab.lib.pagesizes import A4, landscape

from tests.pdfs import BOOK, GRID, NONE, PROSE, ROWS, STYLES, Pdf, fragments_in, tables_in

ENGLISH = [
    ["Port", "Country", "Ships", "Tonnes"],
    ["Bergen", "Norway", "1,204", "88.5"],
    ["Cork", "Ireland", "310", "9.1"],
    ["Gdansk", "Poland", "", "52.0"],
    ["Split", "Croatia", "77", "3.4"],
]
CHINESE = [
    ["港口", "縣市", "船數", "噸數"],
    ["基隆港", "基隆市", "1,204", "88.5"],
    ["蘇澳港", "宜蘭縣", "310", "9.1"],
    ["花蓮港", "花蓮縣", "", "52.0"],
    ["安平港", "臺南市", "77", "3.4"],
]
WORDS = [
    ["Port", "Country", "Cargo"],
    ["Bergen", "Norway", "Fish"],
    ["Cork", "Ireland", "Butter"],
    ["Gdansk", "Poland", "Coal"],
]
languages = pytest.mark.parametrize("rows", [ENGLISH, CHINESE], ids=["en", "zh"])


@pytest.mark.parametrize("rows", [ENGLISH, CHINESE, WORDS], ids=["en", "zh", "words"])
@pytest.mark.parametrize("style", STYLES)
def test_a_table_between_paragraphs_is_found_however_it_is_ruled(style, rows):
    assert tables_in(Pdf().prose().table(rows, style=style).prose()) == [rows]


@languages
@pytest.mark.parametrize("style", STYLES)
def test_two_tables_on_a_page_stay_apart(style, rows):
    pdf = Pdf().table(rows, style=style).text("Cargo by port", bold=True).table(WORDS, style=style)
    assert tables_in(pdf) == [rows, WORDS]


@pytest.mark.parametrize("style", [GRID, BOOK])
def test_tables_side_by_side_stay_apart(style):
    pdf = Pdf().table(ENGLISH, [55] * 4, style, left=50)
    pdf.y = 72
    assert tables_in(pdf.table(WORDS, [70] * 3, style, left=320)) == [ENGLISH, WORDS]


@languages
@pytest.mark.parametrize("style", [GRID, BOOK, NONE])
@pytest.mark.parametrize(("table_at", "prose_at"), [(50, 310), (310, 50)])
def test_a_table_in_one_column_of_two_leaves_the_other_alone(style, rows, table_at, prose_at):
    pdf = Pdf().prose(f"{PROSE} {PROSE} {PROSE}", prose_at, 235)
    pdf.y = 72
    pdf.prose(left=table_at, width=235).table(rows, [58] * 4, style, left=table_at)
    assert tables_in(pdf.prose(left=table_at, width=235)) == [rows]


@languages
@pytest.mark.parametrize("style", [GRID, NONE])
@pytest.mark.parametrize("rotation", [90, 180, 270])
def test_a_rotated_page_reads_the_same(rotation, style, rows):
    pdf = Pdf((600, 600))
    pdf.canvas.setPageRotation(rotation)
    assert tables_in(pdf.table(rows, style=style)) == [rows]


@pytest.mark.parametrize("style", [GRID, NONE])
def test_a_table_turned_on_an_upright_page_is_found_where_it_is_shown(style):
    pdf = Pdf((600, 600)).prose(left=250, width=300)
    pdf.canvas.translate(600, 0)
    pdf.canvas.rotate(90)
    pdf.y = 72
    (fragment,) = fragments_in(pdf.table(ENGLISH, [80] * 4, style))
    assert [list(row.texts) for row in fragment.grid.rows] == ENGLISH
    assert fragment.box.right < 180 and fragment.box.bottom - fragment.box.top > 300


def test_a_boxed_header_and_its_unruled_body_are_one_table():
    pdf = Pdf().table(ENGLISH[:1])
    pdf.y -= 10
    assert tables_in(pdf.table(ENGLISH[1:], style=NONE, header=0)) == [ENGLISH]


def test_a_border_round_caption_table_and_notes_leaves_them_out_of_the_cells():
    rows = [["Table 2. Ports", "<", "<", "<"], *ENGLISH, ["Source: harbour books", "<", "<", "<"]]
    (fragment,) = fragments_in(Pdf().table(rows))
    assert [list(row.texts) for row in fragment.grid.rows] == ENGLISH
    assert fragment.grid.context.caption == "Table 2. Ports"
    assert fragment.grid.context.after == ("Source: harbour books",)


def test_a_table_typed_with_box_drawing_characters():
    typed = [
        "┌───┬───┐",
        "│港口　│縣市　│",
        "├───┼───┤",
        "│基隆港│基隆市│",
        "├───┼───┤",
        "│蘇澳港│宜蘭縣│",
        "└───┴───┘",
    ]
    pdf = Pdf()
    pdf.canvas.setFont("STSong-Light", 10)
    for at, line in enumerate(typed):
        pdf.canvas.drawString(72, 700 - 12 * at, line)
    assert tables_in(pdf) == [[row[:2] for row in CHINESE[:3]]]


def test_prose_in_two_columns_is_no_table():
    pdf = Pdf().prose(PROSE * 2, 50, 235)
    pdf.y = 72
    pdf.line(297, 72, 297, 400).line(50, 70, 545, 70).line(50, 400, 545, 400)
    assert tables_in(pdf.prose(PROSE * 2, 310, 235)) == []


def test_chinese_prose_in_two_columns_is_no_table():
    text = "本調查歷時兩年，在各地區同時進行，結果經加權後可代表全體人口。各組之間差異不大，" * 6
    pdf = Pdf().line(297, 72, 297, 400)
    for left in (50, 310):
        pdf.y = 72
        pdf.text("\n".join(text[at : at + 23] for at in range(0, len(text), 23)), left=left)
    assert tables_in(pdf) == []


@pytest.mark.parametrize(
    "markers", [["•"] * 5, ["1.", "2.", "3.", "4.", "5."], ["一、", "二、", "三、", "四、", "五、"]]
)
def test_a_list_is_no_table(markers):
    rows = [[marker, "Bring the ship's papers"] for marker in markers]
    assert tables_in(Pdf().table(rows, [40, 300], NONE, header=0)) == []


@pytest.mark.parametrize("leader", ["", " " + "." * 60])
@pytest.mark.parametrize(
    "titles", [["Aims", "Ports", "Ships", "Crews"], ["前言", "港口", "船舶", "船員"]]
)
def test_a_contents_page_is_no_table(titles, leader):
    rows = [[title + leader, str(3 + 4 * at)] for at, title in enumerate(titles)]
    assert tables_in(Pdf().table(rows, [400, 50], NONE, header=0)) == []


@pytest.mark.parametrize("kind", ["bars", "lines"])
@pytest.mark.parametrize("year", ["201{}", "11{}年"], ids=["en", "zh"])
def test_a_chart_is_no_table(kind, year):
    pdf = Pdf(landscape(A4)).line(100, 100, 100, 300).line(500, 100, 500, 300)
    for at in range(6):
        pdf.line(100, 100 + 40 * at, 500, 100 + 40 * at).put(str(50 - 10 * at), 80, 95 + 40 * at)
    values = [12, 31, 24, 43, 38]
    for at, value in enumerate(values):
        x, y = 140 + 80 * at, 300 - 4 * value
        pdf.put(year.format(at), x, 306, align="center").put(str(value), x, y - 12, align="center")
        if kind == "bars":
            pdf.box(x - 20, y, x + 20, 300, 0.5)
        elif at:
            pdf.line(x - 80, 300 - 4 * values[at - 1], x, y)
    assert tables_in(pdf) == []


def test_long_texts_between_horizontal_rules_are_cells_and_not_prose():
    text = (
        "Ships of every flag may lie at the quays for a week\n"
        "without paying dues, as long as they neither load\n"
        "nor land any cargo and take on no passengers\n"
        "while they are there"
    )
    rows = [
        ["Port", "Rule"],
        *([port, text] for port in ("Bergen\nand its\nislands", "Cork", "Riga")),
    ]
    (table,) = tables_in(Pdf().table(rows, [100, 300], ROWS))
    assert table == [[cell.replace("\n", " ") for cell in row] for row in rows]


def test_two_unruled_rows_are_a_table_if_one_names_the_other():
    assert (
        tables_in(
            Pdf().table([["Holm & Co", "Bergen"], ["Quay 4", "Norway"]], style=NONE, header=0)
        )
        == []
    )
    assert tables_in(Pdf().table(ENGLISH[:2], style=NONE)) == [ENGLISH[:2]]
    assert tables_in(Pdf().text("Table 4. Bergen").table(ENGLISH[:2], style=NONE)) == [ENGLISH[:2]]


@pytest.mark.parametrize("amount", ["{} EUR", "CHF {}", "US${}"])
def test_amounts_with_a_currency_code_are_figures(amount):
    figures = [("Rent", "1,200", "1,250"), ("Power", "310", "295"), ("Wages", "8,400", "8,900")]
    rows = [[name, *map(amount.format, two)] for name, *two in figures]
    rows.insert(0, ["Item", "Planned", "Spent"])
    assert tables_in(Pdf().prose().table(rows, style=NONE).prose()) == [rows]


def test_two_columns_of_prose_in_a_box_are_no_table():
    pdf = Pdf().line(297, 66, 297, 400)
    for side in ((44, 66, 551, 66), (44, 400, 551, 400), (44, 66, 44, 400), (551, 66, 551, 400)):
        pdf.line(*side)
    for left in (50, 310):
        pdf.y = 72
        for _ in range(3):
            pdf.prose(left=left, width=235)
    assert tables_in(pdf) == []
