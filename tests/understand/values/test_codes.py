import pytest

import headrow
from headrow.model import ColumnOverrides


def rows_of(html):
    (table,) = headrow.read(html.encode())
    return list(map(list, table.rows))


@pytest.mark.parametrize(
    ("cells", "header"),
    [
        ("214.10|214.25|412.50", "Code"),
        ("760100|760199", "Código Selic"),
        ("1100|1990", "代碼"),
        ("4401|4402", "Код ОКВЭД"),
        ("10115|80331", "Postleitzahl"),
        ("5930|35720", "종목코드"),
        ("250.00|401.90", "ICD code (primary)"),
        ("2.10|1.4|3.20", "Version (stable)"),
        ("2.10|1.4|3.20", "Version installed"),
        ("2.10|1.4|3.20", "Aktuelle Version"),
        ("3,4|1,2,5|2,6|4,7|1,3|5,8|2,9|6,7|1,8|3,9|4,5|2,7", "Served by"),
        ("3,4|2, 6|7", "Served by"),
        ("3,4|2,6|7", "Platforms"),
        ("15.10|16.4|17", "iOS"),
        ("+44|+1", "Country code"),
        ("8.30|9.15|10.07", "Opens"),
        ("7.42|13.08|23.59", "Abfahrt"),
        ("8.30|17.00|19.45", "From"),
        ("116 117|112|110", "Telefon"),
        ("111|999", "Helpline"),
        ("116 123|0800 1111", "Phone"),
        ("842 113|84 11|9 2", "Replies"),
        ("2080/04/15|2081/01/18", "Published"),
        ("2035-04-15|2041-01-18", "Date (B.S.)"),
    ],
)
def test_digits_that_are_no_amounts_keep_their_text(typed, cells, header):
    assert typed(cells, header).values == cells.split("|")


@pytest.mark.parametrize(
    ("cells", "header", "values"),
    [
        ("1200|860", "Lines of code", [1200, 860]),
        ("1200|860", "Code size", [1200, 860]),
        ("2.10|12.4|3.57", "Yield", [2.1, 12.4, 3.57]),
        ("120|86", "Phone", [120, 86]),
        ("12.31|12.45", "Open", [12.31, 12.45]),
        ("10.23|10.31", "Time", [10.23, 10.31]),
        ("8.30|9.15", "Departure fee", [8.3, 9.15]),
        ("3,4|7,1|9,2", "Lines", [3.4, 7.1, 9.2]),
        ("842 113|1 204|96", "People", [842113, 1204, 96]),
    ],
)
def test_amounts_that_resemble_them_are_numbers(typed, cells, header, values):
    assert typed(cells, header).values == values


def test_a_title_tells_what_a_plain_header_means(typed):
    assert typed("116 117|112", "Number", wording="Emergency numbers").type == "text"
    assert typed("7.42|8.12", "Quay", wording="Ferry timetable").type == "text"


def test_a_nepali_page_has_dates_of_ours_only_where_it_says_so(typed):
    assert typed("2045/04/15", "मिति", "ne").type == "text"
    assert typed("2023/04/15", "Date (AD)", "ne").type == "date"
    assert typed("2071-04-15", "Maturity").type == "date"
    assert typed("2071-04-15", overrides=ColumnOverrides(type="date")).type == "date"


def test_a_table_full_of_three_decimals_in_english_holds_decimals(typed):
    cells = "|".join(f"1{n % 7}.{101 + 17 * n}" for n in range(30))
    assert typed(cells, "Energy of the ion", "").values[0] == 10.101
    assert typed(f"{cells}|912", "Energy of the ion", "").type == "text"


@pytest.mark.parametrize(
    ("header", "rows", "second"),
    [
        ("<th colspan=3>2030", ["|$|8,410", "-|$|312", "|$|96"], ["-312"]),
        ("<th colspan=2>Change", ["+|4", "−|312", "+|9"], ["-312"]),
        ("<th><th>Change", ["|4", "–|312", "|9"], ["-312"]),
        ("<th colspan=2>Balance", ["4|", "312|-", "9|"], ["-312"]),
        ("<th>Debit<th>Credit", ["|4", "-|312", "|9"], ["None", "312"]),
        ("<th>Debit<th>Credit", ["-|4", "-|312", "-|9"], ["None", "312"]),
        ("<th colspan=3>Score", ["2|-|1", "4|-|3", "5|-|2"], ["4", "None", "3"]),
    ],
)
def test_a_minus_in_a_cell_of_its_own(header, rows, second):
    named = zip(("Sales", "Refunds", "Fees"), rows, strict=True)
    body = "".join(f"<tr><td>{name}<td>{row.replace('|', '<td>')}" for name, row in named)
    found = rows_of(f"<html lang=en><table><tr><th>Entry{header}{body}</table>")
    assert list(map(str, found[1][1:])) == second
