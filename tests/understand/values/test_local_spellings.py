"""How offices and firms in various countries write their figures and dates."""

from datetime import date, datetime

import pytest

from headrow.model import Context, Month
from headrow.understand.values import ColumnText, type_columns


@pytest.mark.parametrize(
    ("cells", "header", "values"),
    [
        ("Rs. 500/-|₹1,000/-", "Fee", [500, 1000]),
        ("12,–|1.250,–|8,50", "Preis", [12, 1250, 8.5]),
        ("$ 1.200.-|$ 35.000.-", "Monto", [1200, 35000]),
        ("(-) 3.5|(+) 2.1", "Growth", [-3.5, 2.1]),
        ("1,200.00|<350.00>", "Net income", [1200, -350]),
        ("1,200-|350-|12+|-0-", "Balance", [-1200, -350, 12, 0]),
        ("1234,56,789|45,000", "Outlay", [123456789, 45000]),
        ("$5’000.000|$1.500.000", "Valor", [5000000, 1500000]),
        ("Q. 1,200.50|Q35.00", "Monto", [1200.5, 35]),
        ("$1,200|$950", "Precio", [1200, 950]),
        ("Δ1,200|350", "増減額", [-1200, 350]),
        ("02|10|00", "No. of cases", [2, 10, 0]),
        ("22.|0.|140.", "Volume", [22, 0, 140]),
        ("0.|0.|4.|140.", "Volume", [0, 0, 4, 140]),
        ("200|-0.5 to +22|±10|-65 to +150", "Value", [200, "-0.5 to +22", "±10", "-65 to +150"]),
        ("+|-|12|7", "Strain", ["+", "-", 12, 7]),
        ("120|8|(3)|125", "Stores", [120, 8, -3, 125]),
        ("204|(12)", "Over/(Under)", [204, -12]),
        ("204.352|350", "得票数（按分を含む）", [204.352, 350]),
        ("12,000円/月|8,000円/月", "利用料", [12000, 8000]),
        ("MXN 20|MXN 50", "Price", [20, 50]),
        ("120|84", "HS", [120, 84]),
        ("0.3|-0.2", "Revision", [0.3, -0.2]),
        ("1,3|1,7|2", "Note", [1.3, 1.7, 2]),
        ("9400|3.4|1E13", "Value", [9400, 3.4, 1e13]),
        ("25˚C|85℃", "Limit", [25, 85]),
    ],
)
def test_numbers(typed, cells, header, values):
    assert list(typed(cells, header, "").values) == values


@pytest.mark.parametrize(
    ("cells", "header"),
    [
        ("CRC8|CRC16", "Check"),
        ("1W|2W", "Ward"),
        ("8471.30|8473.10", "Tariff item"),
        ("4711.10|4712.20", "Artikel-Nr."),
        ("1.1|1.2|2.1", "Sr. No."),
        ("1,2|3,4|5", "Pin No."),
        ("2019.4|2019.10", "준공"),
        ("1.-|2.-|3.-", "Orden"),
        ("¥1,200-|¥35,000-", "金額"),
        ("1.200,50 D|35,00 C", "Valor"),
        ("Q1.10|Q1.20", "Question"),
        ("Mar-15|Apr-02|May-20", "Date"),
        ("Jan-15|Feb-15|Mar-15", "Due"),
        ("Jan-14|Jan-28|Feb-11", "Pay period"),
        ("01.02.10|01.02.11|01.03.10", "Item"),
        ("01.02|01.02.10|01.02.11|01.02.12", "Works as measured on site"),
        ("R1.5|R2.5", "半径"),
        ("12/-|3/2|8/-", "Typ/Max"),
        ("500-|1,000-|5,000+", "Income band"),
        ("1994.032|1996.117", "Date"),
    ],
)
def test_what_only_looks_like_a_value(typed, cells, header):
    assert list(typed(cells, header, "", wording="2019").values) == cells.split("|")


def test_brackets_in_a_japanese_table_hold_a_part_of_another_figure(typed):
    assert typed("1,200|(350)|45", "金額", "ja", wording="単位：千円").values[1] == "(350)"
    assert typed("1,200|(350)|45", "당기", "ko", wording="자산 (단위: 백만원)").values[1] == -350


@pytest.mark.parametrize(
    ("wording", "second"),
    [
        ("Members and officers.", "(350)"),
        ("Expenditure, Rs. in lakh", -350),
        ("Expenditure, Rs. in lakh. Figures in brackets are for last year.", "(350)"),
        ("Expenditure, Rs. in lakh. Figures in brackets are negative.", -350),
    ],
)
def test_a_table_may_say_what_its_brackets_hold(typed, wording, second):
    assert typed("1,200|(350)|45", "2019", wording=wording).values[1] == second


def columns_of(*cells, labels=()):
    columns = [ColumnText((), texts.split("|")) for texts in cells]
    return [list(one.values) for one in type_columns(columns, Context(), "", row_labels=labels)]


def test_brackets_are_minus_where_rows_add_up_so():
    assert columns_of("40|88", "14|9", "(5)|(2)", "49|95")[2] == [-5, -2]
    assert columns_of("40|88", "14|9", "(5)|(2)", "49|96")[2] == ["(5)", "(2)"]


def test_a_row_without_a_number_of_its_own_is_no_second_line():
    names = "Sales|Stocks|Fuel|Other"
    assert columns_of("1||2|", names, "$90|(12)|7|(3)", labels=["1", "", "2", ""])[2][1] == -12


def test_the_dash_of_a_range_in_two_columns_is_no_minus():
    assert columns_of("5.5|6.2|7.1", "– 12.9|– 14.5|– 9.9")[1][0] == "– 12.9"
    assert columns_of("5.5|16.2|7.1", "– 12.9|– 14.5|– 9.9")[1][0] == -12.9


@pytest.mark.parametrize(
    ("cells", "wording", "first"),
    [
        ("05.06.2019", "", date(2019, 6, 5)),
        ("15 / 01 / 2020", "", date(2020, 1, 15)),
        ("6/25/19", "2019", date(2019, 6, 25)),
        ("’20.4.1.", "2020", date(2020, 4, 1)),
        ("平28. 4. 1", "", date(2016, 4, 1)),
        ("R元年5月1日", "", date(2019, 5, 1)),
        ("85.01.29|92.03.05", "臺中市", date(1996, 1, 29)),
        ("99/12/1|100/1/5", "臺中市", date(2010, 12, 1)),
        ("Nov-19|Dec-19|Jan-20", "2020", Month(2019, 11, 1)),
        ("Jan-20|Feb-20|Mar-20", "2020", Month(2020, 1, 1)),
        ("H28.4|H29.10", "定員と届出の状況", Month(2016, 4, 1)),
        ("98/01/29", "臺中市 1998", "98/01/29"),
        ("May 29, 2020\n10:30 a.m.", "", datetime(2020, 5, 29, 10, 30)),
        ("28.04.01", "令和2年 (2020)", "28.04.01"),
    ],
)
def test_dates(typed, cells, wording, first):
    assert typed(cells, "", "", wording=wording).values[0] == first


STOPS = "5.49|5.50|–|6.01|6.10"
LATER = {"B": "6.49|6.52|6.55|7.03|7.12", "C": "14.30|14.31|14.34|14.42|14.51"}


def test_a_timetable_is_known_by_its_figures(typed):
    assert list(typed(STOPS, "A", others=LATER).values) == ["5.49", "5.50", None, "6.01", "6.10"]
    colons = {name: cells.replace(".", ":") for name, cells in LATER.items()}
    assert typed(STOPS.replace(".", ":"), "A", others=colons).type == "time"


@pytest.mark.parametrize(
    "other", ["6.49|6.52|6.75|7.03|7.12", "9.12|0.31|17.44|2.08|11.57"], ids=["past 59", "unsteady"]
)
def test_decimals_are_no_timetable(typed, other):
    assert typed(STOPS, "A", others={"B": other, "C": other.replace("1", "0")}).type == "number"


def test_a_row_of_figures_among_rows_of_words():
    labels = ["Body", "Colour", "Drive", "Doors", "Postcode"]
    cells = [labels, ["Van", "Red", "Front", "3", "1010"], ["Coupé", "Blue", "Rear", "2", "4020"]]
    columns = [ColumnText((name,), texts) for name, texts in zip("ABC", cells, strict=True)]
    assert type_columns(columns, Context(), "", row_labels=labels)[1].values[3:] == [3, "1010"]
