"""From a page to the file, for each fault that users report of other exporters."""

import io

import openpyxl

import headrow
from tests.export.made import values_of


def page(*rows, header=("Name", "Value"), caption=""):
    head = "".join(f"<th>{text}</th>" for text in header)
    body = "".join(f"<tr>{''.join(f'<td>{text}</td>' for text in row)}</tr>" for row in rows)
    (table,) = headrow.read(f"<table><caption>{caption}</caption><tr>{head}</tr>{body}</table>")
    return table


def book(table):
    return openpyxl.load_workbook(io.BytesIO(table.export("xlsx")))


def lines(table):
    return table.export("csv").decode("utf-8-sig").splitlines()


def test_columns_with_one_heading_get_different_names():
    table = page(("Ana", "1", "2"), ("Bo", "3", "4"), header=("Name", "Score", "score"))
    header, *rows = values_of(book(table).active)
    assert len({name.casefold() for name in header}) == 3
    assert rows == [["Ana", 1, 2], ["Bo", 3, 4]]
    assert lines(table)[0].split(",") == header


def test_text_like_a_formula_is_text():
    texts = ["=2*21", "+see above", "-ish", "@home", "#DIV/0!"]
    table = page(*zip("abcde", texts, strict=True), header=("Name", "=Remark"))
    cells = book(table).active["B"]
    assert [(cell.value, cell.data_type) for cell in cells] == [
        (t, "s") for t in ["=Remark", *texts]
    ]
    assert lines(table) == [
        "Name,'=Remark",
        "a,'=2*21",
        "b,'+see above",
        "c,'-ish",
        "d,'@home",
        "e,#DIV/0!",
    ]


def test_signed_numbers_get_no_apostrophe():
    assert lines(page(("Oslo", "-4.5"), ("Rome", "+11"))) == ["Name,Value", "Oslo,-4.5", "Rome,11"]


def test_control_characters_do_not_break_the_workbook():
    table = page(("be\x07ll", "1"), ("es\x1bc", "2"))
    assert values_of(book(table).active)[1:] == [["bell", 1], ["esc", 2]]


def test_a_caption_becomes_a_valid_sheet_name():
    table = page(("a", "1"), ("b", "2"), caption="Who? What: yes/no [draft] *all* C:\\ and more")
    assert book(table).sheetnames[0] == "Who What yes no draft all C and"


def test_csv_has_a_byte_order_mark_and_standard_quoting():
    table = page(("Zoë, “Z”", 'a 5" nail'), ("Łukasz", "one<br>two"))
    assert table.export("csv") == (
        '\ufeffName,Value\r\n"Zoë, “Z”","a 5"" nail"\r\nŁukasz,"one\ntwo"\r\n'.encode()
    )


def test_dates_before_1900_reach_excel_as_text():
    sheet = book(page(("old", "14 July 1789"), ("new", "20 July 1969"))).active
    assert sheet["B2"].value == "1789-07-14"
    assert sheet["B3"].is_date


def test_codes_keep_every_digit():
    table = page(("0042", "98765432109876543210"), ("1042", "98765432109876543211"))
    assert values_of(book(table).active)[1] == ["0042", "98765432109876543210"]


def test_a_cell_too_long_for_excel_is_not_cut():
    text = " ".join(map(str, range(12_000)))
    workbook = book(page(("long", text), ("short", "text")))
    assert "".join(row[3] for row in values_of(workbook["Long text"])[1:]) == text
    assert "Long text" in workbook.active["B2"].value
