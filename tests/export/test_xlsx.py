import io
from datetime import date, datetime
from zipfile import ZipFile

import openpyxl
import pytest

from headrow.export.xlsx import pages
from headrow.model import Context, Link, Look, Marks, Message, Note, PlacedNote
from tests.export.made import column, table, values_of, workbook, written


def linked(url):
    return Marks(links=(Link("text", url),))


def test_numbers_and_dates_are_real_and_keep_their_look():
    sheet = workbook(
        table(
            column("Price", [1234.5], look=Look(2, grouped=True, currency="$")),
            column("Share", [0.1785], look=Look(2, percent=True)),
            column("Year", [2019], look=Look()),
            column("Day", [date(2024, 2, 29)]),
        )
    ).active
    assert [(cell.value, cell.number_format) for cell in sheet[2]] == [
        (1234.5, '"$"#,##0.00'),
        (0.1785, "0.00%"),
        (2019, "0"),
        (datetime(2024, 2, 29), "yyyy\\-mm\\-dd"),
    ]


def test_the_header_is_bold_frozen_and_filters_every_row():
    sheet = workbook(table(column("A", ["x", "y"]), column("B", [1, 2]))).active
    assert [cell.font.b for cell in sheet[1] + sheet[2]] == [True, True, False, False]
    assert (sheet.freeze_panes, sheet.auto_filter.ref) == ("A2", "A1:B3")


def test_a_streaming_reader_gets_every_row():
    data = written("xlsx", table(column("n", list(range(5_001)))))
    sheet = openpyxl.load_workbook(io.BytesIO(data), read_only=True).active
    assert values_of(sheet) == [["n"], *([n] for n in range(5_001))]


def test_widths_fit_what_is_shown():
    sheet = workbook(
        table(
            column("a", ["x" * 12]),
            column("b", ["東" * 12]),
            column("c", [-123456789012], look=Look(2, grouped=True, currency="USD")),
            column("d", ["word " * 100]),
        )
    ).active
    latin, wide, number, prose = (sheet.column_dimensions[letter].width for letter in "ABCD")
    assert 12 < latin < 18
    assert wide == latin + 12
    assert number > len("-USD 123,456,789,012.00")
    assert prose < 70
    assert sheet["D2"].alignment.wrap_text


def test_line_breaks_wrap_in_a_taller_row():
    sheet = workbook(table(column("a", ["one\ntwo\nthree", "four"]))).active
    assert sheet["A2"].alignment.wrap_text
    assert (sheet.row_dimensions[2].height, sheet.row_dimensions[3].height) == (45, None)


def test_totals_are_bold_and_children_are_indented_after_the_sections():
    rows = {0: {"section": ("Europe",)}, 1: {"parents": (1,)}, 2: {"role": "total"}}
    made = table(column("Land", ["DE", "BY", "All"]), column("n", [2, 1, 2]), rows=rows)
    sheet = workbook(made).active
    assert values_of(sheet)[:2] == [["Section", "Land", "n"], ["Europe", "DE", 2]]
    assert [cell.alignment.indent for cell in sheet["B"][1:]] == [0, 1, 0]
    assert [cell.font.b for cell in sheet["C"][1:]] == [False, False, True]


def test_struck_text_is_struck():
    marks = {0: Marks(struck=((0, 3),)), 1: Marks(struck=((0, 3),))}
    sheet = workbook(table(column("Price", ["$20", "$20 $15", "$20"], marks=marks))).active
    assert (sheet["A2"].font.strike, sheet["A4"].font.strike) == (True, None)
    pieces = [(piece.text, bool(piece.font.strike)) for piece in sheet["A3"].value]
    assert pieces == [("$20", True), (" $15", False)]


def test_header_levels_can_stay_merged():
    paths = [("Name",), ("2023", "H1", "Q1"), ("2023", "H1", "Q2"), ("2023", "H2"), ("2024", "H2")]
    made = table(*(column(" ".join(path), [1], path=path) for path in paths), merged_header=True)
    sheet = workbook(made).active
    assert values_of(sheet) == [
        ["Name", "2023", None, None, "2024"],
        [None, "H1", None, "H2", "H2"],
        [None, "Q1", "Q2", None, None],
        [1, 1, 1, 1, 1],
    ]
    assert set(map(str, sheet.merged_cells)) == {"A1:A3", "B1:D1", "B2:C2", "D2:D3", "E2:E3"}
    assert (sheet.freeze_panes, sheet.auto_filter.ref) == ("A4", "A3:E4")


def test_about_holds_what_is_not_data():
    note = Note("[1]", "Estimated.")
    made = table(
        column("Land", ["DE", "FR"]),
        column("n", [1, 2]),
        title="Sales",
        unit="in millions",
        context=Context(source="https://example.org/report"),
        notes=[PlacedNote(note, 1, 1), PlacedNote(note, 2, 0), PlacedNote(Note("", "=Source"))],
        warnings=[Message("test", "Only a part.")],
    )
    assert values_of(workbook(made)["About"])[1:] == [
        ["Sales", "Title", "Sales"],
        ["Sales", "Unit", "in millions"],
        ["Sales", "Source", "https://example.org/report"],
        ["Sales", "Note [1]", "Estimated. (at B2, A3)"],
        ["Sales", "Note", "=Source"],
        ["Sales", "Warning", "Only a part."],
    ]


def test_sheet_names_obey_excel():
    titles = ["a", "A", "history", "About", "'quoted'", "", "[*]", "x" * 40, "X" * 40, "😀" * 20]
    names = workbook(*(table(column("n", [1]), title=title) for title in titles)).sheetnames
    assert names == [
        *("a", "A (2)", "history (2)", "About (2)", "quoted", "Table 6", "Table 7"),
        *("x" * 31, "X" * 27 + " (2)", "😀" * 15, "About"),
    ]


@pytest.mark.parametrize(
    ("value", "cell"),
    [
        (date(1900, 2, 28), "1900-02-28"),
        (date(1900, 3, 1), datetime(1900, 3, 1)),
        (999_999_999_999_999, 999_999_999_999_999),
        (1_234_567_890_123_456, "1234567890123456"),
        (5 * 10**20, 5 * 10**20),
        (10**400, "1" + "0" * 400),
    ],
)
def test_a_value_that_excel_would_change_is_text(value, cell):
    assert workbook(table(column("v", [value]))).active["A2"].value == cell


@pytest.mark.parametrize("text", ["ab" * 40_000, "😀" * 20_000], ids=["letters", "pairs"])
def test_long_text_is_carried_on_wherever_it_stands(text):
    book = workbook(table(column(text, [text]), unit=text, title="T"))
    carried = {}
    for sheet, cell, _, part in values_of(book["Long text"])[1:]:
        carried[sheet, cell] = carried.get((sheet, cell), "") + part
    assert carried == dict.fromkeys([("T", "A1"), ("T", "A2"), ("T", "B2"), ("About", "C3")], text)
    assert book["T"]["A1"].value.endswith("“Long text”, from row 2]")
    texts = [str(value) for sheet in book for row in values_of(sheet) for value in row]
    assert max(len(each.encode("utf-16-le")) // 2 for each in texts) == 32_767


def test_text_that_just_fits_stays_whole():
    book = workbook(table(column("v", ["x" * 32_767])))
    assert (book.active["A2"].value, len(book.sheetnames)) == ("x" * 32_767, 2)


def test_a_table_larger_than_a_worksheet_goes_on_in_others(monkeypatch):
    monkeypatch.setattr(pages, "ROWS", 3)
    monkeypatch.setattr(pages, "COLUMNS", 2)
    struck = {2: Marks(struck=((0, 1),))}
    made = table(
        column("a", [1, 2, 3]),
        column("b", [4, 5, 6]),
        column("c", [*"xyz"], marks=struck),
        title="T",
    )
    book = workbook(made)
    assert {sheet.title: values_of(sheet) for sheet in book.worksheets[:-1]} == {
        "T": [["a", "b"], [1, 4], [2, 5]],
        "T (2)": [["c"], ["x"], ["y"]],
        "T (3)": [["a", "b"], [3, 6]],
        "T (4)": [["c"], ["z"]],
    }
    assert book["T (4)"]["A2"].font.strike
    assert values_of(book["About"])[-1][2].endswith("rows 3–3 of columns 3–3.")


def test_only_web_and_mail_addresses_become_hyperlinks():
    urls = ["https://example.org/a b?c=1&d=<", "mailto:a@example.org", "javascript:alert(1)"]
    urls += ["file:///etc/hosts", "https://example.org/" + "x" * 3_000]
    made = table(column("Site", [*"abcde"], marks=dict(enumerate(map(linked, urls)))))
    targets = [
        cell.hyperlink and cell.hyperlink.target for cell in workbook(made, links=True).active["A"]
    ]
    assert targets[1:] == ["https://example.org/a%20b?c=1&d=%3C", urls[1], None, None, None]
    assert workbook(made).active["A2"].hyperlink is None


def test_links_past_the_limit_keep_their_address(monkeypatch):
    monkeypatch.setattr(pages, "LINKS", 2)
    marks = {row: linked(f"https://example.org/{row}") for row in range(3)}
    book = workbook(table(column("Site", [*"abc"], marks=marks)), links=True)
    assert [bool(cell.hyperlink) for cell in book.active["A"][1:]] == [True, True, False]
    assert book.active["B4"].value == "https://example.org/2"
    assert "holds 2 hyperlinks" in values_of(book["About"])[-1][2]


def test_the_same_tables_give_the_same_bytes_at_any_time():
    made = table(column("a", ["x"]), column("b", [1.5]))
    data = written("xlsx", made)
    archive = ZipFile(io.BytesIO(data))
    assert data == written("xlsx", made)
    assert {member.date_time[0] for member in archive.infolist()} == {1980}
    assert b"<dcterms" not in archive.read("docProps/core.xml")


def test_a_table_without_rows_or_columns_still_opens():
    book = workbook(table(column("a", [])), table())
    assert [values_of(sheet) for sheet in book.worksheets[:2]] == [[["a"]], []]


@pytest.mark.parametrize(
    ("url", "target"),
    [
        ("https://example.org/100%?a=%41#b#c", "https://example.org/100%25?a=%41#b%23c"),
        ("http://[::1]:8080/", "http://[::1]:8080/"),
        ("https://例え.jp/表", "https://例え.jp/表"),
        ("mailto:a@example.org?subject=a b", "mailto:a@example.org?subject=a%20b"),
        ("https://example.org/" + " " * 700 + "x", None),
        ("https://example.org/" + "表" * 240, None),
        *((f"https://{host}/", None) for host in ("a..b", "a b", "a%20b", "[x", "a:b", "a:99999")),
        *((f"mailto:{to}", None) for to in ("", "a@b@c", "a@", "a@example.org,b@example.org")),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_hyperlink_is_one_that_excel_can_parse(url, target):
    sheet = workbook(table(column("Site", ["x"], marks={0: linked(url)})), links=True).active
    assert (sheet["A2"].hyperlink and sheet["A2"].hyperlink.target) == target
    assert sheet["B2"].value == url
