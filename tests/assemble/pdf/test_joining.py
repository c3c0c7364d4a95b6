import pytest

from headrow.assemble.pdf import assemble_pdf
from tests.pdfs import BOOK, GRID, NONE, STYLES, Pdf, fragments_in, grids_in, rows_of, tables_in

ENGLISH = [
    ["No.", "Port", "Cargo", "Ships"],
    ["1", "Bergen", "Fish", "12"],
    ["2", "Cork", "Butter", "5"],
    ["3", "Gdansk", "Coal", "31"],
    ["4", "Split", "Wine", "7"],
    ["5", "Riga", "Timber", "9"],
    ["6", "Kiel", "Grain", "14"],
]
CHINESE = [
    ["編號", "港口", "貨物", "船數"],
    ["1", "基隆港", "漁獲", "12"],
    ["2", "蘇澳港", "水泥", "5"],
    ["3", "花蓮港", "石材", "31"],
    ["4", "安平港", "砂糖", "7"],
    ["5", "高雄港", "鋼鐵", "9"],
    ["6", "臺中港", "穀物", "14"],
]
UNNUMBERED = [row[1:] for row in ENGLISH]
languages = pytest.mark.parametrize("rows", [ENGLISH, CHINESE], ids=["en", "zh"])
rulings = pytest.mark.parametrize("style", [GRID, BOOK, NONE])


@languages
@pytest.mark.parametrize("style", STYLES)
@pytest.mark.parametrize("repeated", [0, 1], ids=["absent", "repeated"])
@pytest.mark.parametrize(
    "cut", [1, 4, 6], ids=["after the header", "midway", "before the last row"]
)
def test_a_table_goes_on_over_a_page_break(rows, style, repeated, cut):
    pdf = Pdf().table(rows[:cut], style=style).page()
    (grid,) = grids_in(pdf.table(rows[:repeated] + rows[cut:], style=style, header=repeated))
    assert rows_of(grid) == rows
    assert [row.page for row in grid.rows] == [1] * cut + [2] * (7 - cut)
    assert grid.context.warnings == ()


@pytest.mark.parametrize(
    ("rows", "head"),
    [
        (
            ENGLISH,
            [
                ["Ports in 2024", "<", "<", "<"],
                ["No.", "Port", "Trade", "<"],
                ["^", "^", "Cargo", "Ships"],
            ],
        ),
        (
            CHINESE,
            [
                ["港口一覽表", "<", "<", "<"],
                ["編號", "港口", "貿易", "<"],
                ["^", "^", "貨物", "船數"],
            ],
        ),
    ],
    ids=["en", "zh"],
)
@pytest.mark.parametrize("first", [0, 1], ids=["with its title", "without"])
def test_a_header_of_several_rows_is_repeated(rows, head, first):
    pdf = Pdf().table(head + rows[1:4], header=3).page()
    assert tables_in(pdf.table(head[first:] + rows[4:], header=3 - first)) == [head + rows[1:]]


@rulings
@pytest.mark.parametrize(
    ("rows", "title", "again"),
    [
        (ENGLISH, "Table 2. Ports", "Table 2 (continued)"),
        (CHINESE, "港口一覽表", "港口一覽表（續）"),
    ],
    ids=["en", "zh"],
)
def test_a_title_printed_again_and_a_note_on_each_page_part_nothing(style, rows, title, again):
    pdf = (
        Pdf()
        .text(title, align="center")
        .table(rows[:4], style=style)
        .text("Source: books", 8)
        .page()
    )
    (grid,) = grids_in(pdf.text(again, align="center").table(rows[:1] + rows[4:], style=style))
    assert (rows_of(grid), grid.context.caption) == (rows, title)


@rulings
@pytest.mark.parametrize(
    ("rows", "titles"),
    [
        (ENGLISH, ["Table 1", "Table 2"]),
        (ENGLISH, ["Year 2023", "Year 2024"]),
        (CHINESE, ["北部港口", "南部港口"]),
    ],
)
def test_a_look_alike_under_its_own_title_stays_apart(style, rows, titles):
    second = rows[:1] + rows[4:]
    pdf = Pdf().text(titles[0]).table(rows[:4], style=style).page()
    assert tables_in(pdf.text(titles[1]).table(second, style=style)) == [rows[:4], second]


@languages
def test_a_look_alike_with_its_title_in_its_first_row_stays_apart(rows):
    first = [["North", "<", "<", "<"], *rows[:4]]
    second = [["South", "<", "<", "<"], rows[0], *rows[4:]]
    assert tables_in(Pdf().table(first, header=2).page().table(second, header=2)) == [first, second]


@rulings
@pytest.mark.parametrize(
    ("rows", "header"),
    [(ENGLISH, ["Rank", "Yard", "Product", "Staff"]), (CHINESE, ["名次", "船廠", "產品", "員工"])],
)
def test_a_table_with_another_header_stays_apart(style, rows, header):
    pdf = Pdf().table(rows[:4], style=style).page().table([header, *rows[4:]], style=style)
    assert tables_in(pdf) == [rows[:4], [header, *rows[4:]]]


@languages
@rulings
def test_facing_pages_set_the_table_further_to_the_side(style, rows):
    pdf = Pdf().table(rows[:4], style=style).page().table(rows[4:], style=style, header=0, left=40)
    assert tables_in(pdf) == [rows]


def test_a_table_goes_on_in_the_next_column_of_its_page():
    pdf = Pdf().table(ENGLISH[:4], [55] * 4, left=50)
    pdf.y = 72
    assert tables_in(pdf.table(ENGLISH[:1] + ENGLISH[4:], [55] * 4, left=320)) == [ENGLISH]


@languages
@pytest.mark.parametrize("empty", [[1], [2], [3], [1, 2]])
def test_columns_that_are_empty_on_a_page_do_not_shift_the_others(rows, empty):
    rest = [["" if at in empty else text for at, text in enumerate(row)] for row in rows[4:]]
    pdf = Pdf().table(rows[:4], style=NONE).page().table(rest, style=NONE, header=0)
    assert tables_in(pdf) == [rows[:4] + rest]


def test_a_join_without_header_or_matching_columns_is_flagged():
    pdf = Pdf().table(UNNUMBERED[:4]).page().table(UNNUMBERED[4:], [60, 60, 40], header=0)
    (grid,) = grids_in(pdf)
    assert rows_of(grid) == UNNUMBERED
    assert [(w.key, w.details) for w in grid.context.warnings] == [("pdfGuessedJoin", ("2",))]


@languages
def test_the_user_splits(rows):
    fragments = fragments_in(Pdf().table(rows[:4]).page().table(rows[4:], header=0))
    tables = assemble_pdf(fragments, {fragments[1].key: False})
    assert [rows_of(table.grid) for table in tables] == [rows[:4], [rows[0], *rows[4:]]]


def test_the_user_joins_and_rows_keep_their_ids():
    pdf = Pdf().table(ENGLISH[:4]).prose().page().text("More ports", 14)
    fragments = fragments_in(pdf.table(ENGLISH[:1] + ENGLISH[4:]))
    (table,) = assemble_pdf(fragments, {fragments[1].key: True})
    assert rows_of(table.grid) == ENGLISH
    assert [one.key for one in table.fragments] == [one.key for one in fragments]
    assert table.grid.rows[4].id == fragments[1].grid.rows[1].id


def test_the_user_joins_a_wider_table_and_no_column_is_lost():
    narrow = [row[:3] for row in ENGLISH[:4]]
    pdf = Pdf().table(narrow, [100] * 3).prose().table(ENGLISH[4:], [100] * 4, header=0)
    fragments = fragments_in(pdf)
    (table,) = assemble_pdf(fragments, {fragments[1].key: True})
    assert rows_of(table.grid) == [[*row, ""] for row in narrow] + ENGLISH[4:]


@pytest.mark.parametrize(
    "rows", [UNNUMBERED, [row[1:3] for row in ENGLISH]], ids=["figures", "words"]
)
def test_rows_without_a_header_are_joined_past_a_remark_and_flagged(rows):
    pdf = Pdf().table(rows[:4]).text("Checked by the harbour master").page()
    (grid,) = grids_in(pdf.table(rows[4:], header=0))
    assert rows_of(grid) == rows
    assert [warning.key for warning in grid.context.warnings] == ["pdfGuessedJoin"]


@pytest.mark.parametrize("repeated", [0, 1])
def test_rows_that_are_numbered_on_are_joined_past_a_remark(repeated):
    pdf = Pdf()
    pdf.y = 640
    pdf.table(ENGLISH[:4]).page().text("All figures were checked by the harbour master.")
    (grid,) = grids_in(pdf.table(ENGLISH[:repeated] + ENGLISH[4:], header=repeated))
    assert (rows_of(grid), grid.context.warnings) == (ENGLISH, ())


@pytest.mark.parametrize("below", ["製表人：　　審核人：", "說明：\n一、不含漁船\n二、不含軍艦"])
def test_what_stands_under_the_table_on_every_page_parts_nothing(below):
    pdf = Pdf().table(CHINESE[:5]).text(below).page().table(CHINESE[:1] + CHINESE[5:]).text(below)
    (grid,) = grids_in(pdf)
    assert (rows_of(grid), grid.context.headings) == (CHINESE, ())


def test_a_boxed_letterhead_on_every_page_parts_nothing():
    pdf = Pdf()
    for page, rows in enumerate([ENGLISH[:4], ENGLISH[:1] + ENGLISH[4:]], 1):
        pdf.y = 20
        pdf.table([["Port Office", "Form 7"], ["Traffic", f"Page {page}"]], header=0).text("")
        pdf.table(rows).page()
    assert tables_in(pdf) == [[["Port Office", "Form 7"], ["Traffic", "Page 1"]], ENGLISH]


def test_titles_that_differ_only_in_a_number_keep_their_tables_apart():
    pdf = Pdf().text("District 1").table(ENGLISH).page().text("District 2").table(ENGLISH)
    assert tables_in(pdf) == [ENGLISH, ENGLISH]


@pytest.mark.parametrize(
    ("first", "second"),
    [
        (["Ships", "Crew"], ["Crew", "Ships"]),
        (["2010", "2021"], ["2011", "2020"]),
        (["In (%)", "Out (%)"], ["In ($)", "Out ($)"]),
    ],
    ids=["order", "years", "units"],
)
def test_a_header_that_is_nearly_the_same_is_another_header(first, second):
    body = [["Bergen", "12", "300"], ["Cork", "5", "120"], ["Riga", "9", "210"]]
    tables = [[["Port", *first], *body], [["Port", *second], *body]]
    assert tables_in(Pdf().table(tables[0]).page().table(tables[1])) == tables


@pytest.mark.parametrize(
    ("rows", "title"), [(ENGLISH, "Ports ({} of 2)"), (CHINESE, "港口一覽表（{}/2）")]
)
def test_a_title_that_counts_the_parts_of_its_table_parts_nothing(rows, title):
    pdf = Pdf().text(title.format(1)).table(rows[:4]).page()
    assert tables_in(pdf.text(title.format(2)).table(rows[:1] + rows[4:])) == [rows]


@pytest.mark.parametrize(
    ("rows", "record"),
    [(ENGLISH, ["Oslo", "Fish", "Unknown"]), (CHINESE, ["馬公港", "漁獲", "未定"])],
)
def test_a_record_with_words_for_its_numbers_is_no_header(rows, record):
    rows = [row[1:] for row in rows]
    pdf = Pdf().table(rows[:4]).page().table([record, *rows[4:]], header=0)
    assert tables_in(pdf) == [[*rows[:4], record, *rows[4:]]]


@languages
def test_tables_in_one_grid_part_at_a_title_over_a_header_and_a_new_count(rows):
    second = [["Yards", "<", "<", "<"], ["No.", "Yard", "<", "Staff"], ["1", "Odense", "<", "40"]]
    pdf = Pdf().table(rows[:4]).page().table(rows[4:] + second, header=0)
    expected = [["Yards", "<", "<"], ["No.", "Yard", "Staff"], ["1", "Odense", "40"]]
    assert tables_in(pdf) == [rows, expected]


def test_tables_in_one_grid_part_at_a_title_over_other_names():
    first = [["Ports", "<", "<"], *(row[1:] for row in ENGLISH[:3])]
    second = [["Yards", "<", "<"], ["Port", "Yard", "Staff"], ["Kiel", "North", "40"]]
    assert tables_in(Pdf().table(first + second, header=2)) == [first, second]


def test_a_section_that_counts_from_one_again_stays_in_its_table():
    rows = [*ENGLISH[:4], ["South", "<", "<", "<"], *ENGLISH[1:4]]
    assert tables_in(Pdf().table(rows)) == [rows]


@rulings
@pytest.mark.parametrize("is_next_page", [False, True])
def test_a_short_line_above_rows_without_a_header_names_a_section(style, is_next_page):
    pdf = Pdf()
    pdf.y = 640 if is_next_page else 72
    pdf.table(ENGLISH[:4], style=style)
    pdf = pdf.page() if is_next_page else pdf
    pdf.text("Baltic and Adriatic", bold=True).table(ENGLISH[4:], style=style, header=0)
    (grid,) = grids_in(pdf)
    assert [row.texts[0] for row in grid.rows[3:6]] == ["3", "Baltic and Adriatic", "4"]
    assert grid.context.after == ()


def test_rows_under_a_caption_or_with_other_kinds_of_value_are_another_table():
    pdf = Pdf().table(ENGLISH[:4]).text("Table 2. Others").table(ENGLISH[4:], header=0)
    assert tables_in(pdf) == [ENGLISH[:4], ENGLISH[4:]]
    others = [[row[1], row[0], row[3], row[2]] for row in ENGLISH[4:]]
    pdf = Pdf().table(ENGLISH[:4]).text("Others").table(others, header=0)
    assert tables_in(pdf) == [ENGLISH[:4], others]


def test_a_title_at_the_foot_of_a_page_starts_the_next_pages_table():
    pdf = Pdf()
    pdf.y = 590
    pdf.table(ENGLISH[:4]).text("Southern ports", bold=True).page()
    assert len(tables_in(pdf.table(ENGLISH[:1] + ENGLISH[4:]))) == 2


def test_a_title_at_the_foot_of_a_page_may_have_its_unit_under_it():
    pdf = Pdf()
    pdf.y = 570
    pdf.table(ENGLISH[:4]).text("Southern ports", bold=True).text("(1,000 tons)").page()
    first, second = grids_in(pdf.table(ENGLISH[:1] + ENGLISH[4:]))
    assert rows_of(first) == ENGLISH[:4]
    assert "(1,000 tons)" in second.context.before


def test_a_letterhead_is_offered_once_also_on_pages_of_prose():
    pdf = Pdf()
    for page in (1, 2, 3):
        pdf.y = 90
        pdf.table([["Port Office", "Form 7"], ["Traffic", f"{page} / 3"]], header=0).prose().page()
    assert len(tables_in(pdf)) == 1


def test_a_footer_that_touches_the_table_is_known_from_another_page():
    rows = [ENGLISH[0], *([str(at), *ENGLISH[at % 6 + 1][1:]] for at in range(1, 41))]
    pdf = Pdf()
    pdf.y = 60
    pdf.table([*rows[:35], ["Port Office", "", "1 / 2", "Printed in May"]])
    y = pdf.y - 26
    pdf.page().table(rows[:1] + rows[35:])
    pdf.put("Port Office", 76, y).put("2 / 2", 301, y).put("Printed in May", 413.5, y)
    assert tables_in(pdf) == [rows]


def test_a_page_number_right_under_the_text_parts_nothing():
    pdf = Pdf().table(ENGLISH[:4]).text("\n\n\n12", align="center").page()
    pdf.table(ENGLISH[:1] + ENGLISH[4:]).text("\n\n\n13", align="center")
    (grid,) = grids_in(pdf)
    assert (rows_of(grid), grid.context.after) == (ENGLISH, ())


def under(first, second, size=(595, 842), top=72):
    """The tables of two pages, each with its lines above the same header."""
    pdf = Pdf(size)
    for lines, rows in ((first, ENGLISH[1:4]), (second, ENGLISH[4:])):
        pdf.y = top
        for line in lines:
            pdf.text(line)
        pdf.table([ENGLISH[0], *rows]).page()
    return tables_in(pdf)


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ("Table 4. Ports", "Table 4-concld."),
        ("Tabela 4 - Portos", "(conclusão)"),
        ("Tableau 4 : Ports", "Tableau 4 : Ports (suite et fin)"),
        ("Tabelle 4: Häfen", "noch: Tabelle 4: Häfen"),
        ("Tabel 4 Pelabuhan", "Lanjutan Tabel 4"),
        ("表4 港口", "续表4"),
        ("Ports, sheet 1 of 2", "Ports, sheet 2 of 2"),
        ("Ports 03/04/2031 10:15:59", "Ports 03/04/2031 10:16:00"),
    ],
)
def test_a_title_that_only_says_so_or_when_parts_nothing(first, second):
    assert under([first], [second]) == [ENGLISH]


def test_titles_with_other_times_of_day_part_their_tables():
    assert len(under(["Sailings at 10:30"], ["Sailings at 14:00"])) == 2


@pytest.mark.parametrize(("number", "count"), [("1234-5678", 1), ("1234-9999", 2)])
def test_a_statement_goes_on_under_the_number_of_its_account(number, count):
    first = ["Your account is 1234-5678"]
    assert len(under(first, [f"Account no. {number}"], (595, 131), 7)) == count


@pytest.mark.parametrize(
    ("corner", "count"), [("Inland ports", 2), ("Sea ports", 1), ("Sea ports (continued)", 1)]
)
def test_the_same_dates_beside_another_corner_head_another_table(corner, count):
    months = ["11/2030", "12/2030", "1/2031"]
    body = [["Ships", "120", "131", "98"], ["Barges", "45", "52", "61"]]
    pdf = Pdf().table([["Sea ports", *months], *body]).page().table([[corner, *months], *body])
    assert len(grids_in(pdf)) == count
