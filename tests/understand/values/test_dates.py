from datetime import date

import pytest

from headrow.model import ColumnOverrides, Marks

DAY = date(2018, 1, 29)


@pytest.mark.parametrize(
    ("text", "language"),
    [
        ("2018-01-29", ""),
        ("2018/1/29", ""),
        ("2018. 1. 29.", ""),
        ("29.01.2018", ""),
        ("1/29/2018", ""),
        ("Mon 29/01/2018", ""),
        ("29 January 2018", ""),
        ("Mon, Jan 29, 2018", ""),
        ("Jan. 29,\n2018", ""),
        ("29th of January 2018", ""),
        ("29-JAN-2018", ""),
        ("29Jan2018", ""),
        ("29. Jänner 2018", "de"),
        ("mar, 29 de enero de 2018", "es"),
        ("29 января 2018 года", ""),
        ("2018. január 29.", "hu"),
        ("ngày 29 tháng 1 năm 2018", "vi"),
        ("2018年1月29日", ""),
        ("２０１８年１月２９日（月）", "ja"),
        ("2018년 1월 29일 월요일", ""),
        ("107/01/29", "zh-TW"),
        ("107.1.29", "zh-Hant"),
        ("107年1月29日", ""),
        ("中華民國 107 年 1 月 29 日", ""),
        ("平成30年1月29日", ""),
        ("H30.1.29", "ja"),
        ("29 ม.ค. 2561", ""),
        ("29/01/2561", "th"),
    ],
)
def test_spellings(typed, text, language):
    column = typed(f"{text}|–|", language=language)
    assert (column.type, column.values) == ("date", [DAY, None, None])


@pytest.mark.parametrize(
    "text",
    [
        *("3 March", "May 12-14", "May 2012-13", "3–5 May 2012"),
        *("2023-02-30", "2018-01-29a", "1402/01/15", "4-2-31", "1.2.10"),
        *("52793-97-2", "107/01/29", "R1.2.3", "令和1年1月29日", "MARCH5", "Marble 12 2020"),
        *("1 Mar – 31 Mar", "Mar 1 - Apr 27", "Mar - Apr 2025", "15 Mar - Apr 2025"),
        "3 listopad 2020",
    ],
)
def test_what_is_no_full_date_stays_text(typed, text):
    column = typed(f"2018-01-29|{text}|2018-01-30")
    assert (column.values[:2], column.doubt) == ([DAY, text], None)


def test_the_language_decides_a_month_name_with_two_meanings(typed):
    assert typed("3 listopad 2020", language="pl").values == [date(2020, 11, 3)]
    assert typed("3 listopad 2020", language="hr").values == [date(2020, 10, 3)]


def test_the_first_year_of_an_era(typed):
    assert typed("令和元年5月1日").values == [date(2019, 5, 1)]


def test_two_digit_years_follow_their_column_into_the_republic_of_china(typed):
    assert typed("99/12/31|107/01/29", "實施日期", "").values == [date(2010, 12, 31), DAY]
    assert typed("184年2月5日", language="zh").values == ["184年2月5日"]


def test_bare_digits_are_dates_only_under_such_a_header(typed):
    assert typed("20180129", "Date").values == [DAY]
    assert typed("1070129", "日期", "zh-TW").values == [DAY]
    assert typed("20180129", "Sales").values == [20180129]
    assert typed("20189999", "Sales to date").values == [20189999]


@pytest.mark.parametrize(
    ("cells", "evidence", "month"),
    [
        ("03/02/2023|24/06/2023", {"language": "en-US"}, 2),
        ("03/02/2023|06/24/2023", {"language": "en-GB"}, 3),
        ("03/02/2023", {"header": "Date (dd/mm/yyyy)"}, 2),
        ("03/02/2023", {"others": {"End": "06/24/2023"}}, 3),
        ("03/02/2023", {"page": ("24/06/2023",)}, 2),
        ("03/02/2023", {"language": "en-GB"}, 2),
        ("03/02/2023", {"language": "en-US"}, 3),
        ("03.02.2023", {"language": "de"}, 2),
        ("03/03/2023", {}, 3),
    ],
)
def test_evidence_settles_the_order(typed, cells, evidence, month):
    assert typed(cells, **evidence).values[0].month == month


@pytest.mark.parametrize(
    ("cells", "evidence"),
    [
        ("03/02/2023|04/04/2023", {}),
        ("03/02/2023", {"language": "ja"}),
        ("03/02/2023", {"language": "en-US", "header": "Fecha"}),
        ("03/02/2023|24/06/2023|06/24/2023", {"language": "en-GB"}),
    ],
)
def test_a_date_with_two_readings_is_settled_by_one_choice(typed, cells, evidence):
    column = typed(cells, **evidence)
    assert column.values == cells.split("|")
    settled = [typed(cells, **evidence, overrides=o).values[0] for _, o in column.doubt.choices]
    assert settled == [date(2023, 2, 3), date(2023, 3, 2)]


@pytest.mark.parametrize(
    ("text", "language"), [("29-Jan-18", ""), ("1/29/18", "en"), ("18/01/29", "ja")]
)
def test_a_two_digit_year_needs_its_century(typed, text, language):
    assert typed(text, language=language, wording="Season of 2017").values == [DAY]
    column = typed(text, language=language)
    assert (column.values, column.doubt.message.key) == ([text], "doubtCentury")
    assert typed(text, language=language, overrides=column.doubt.choices[0][1]).values == [DAY]


def test_a_title_does_not_give_the_century_of_a_birth(typed):
    assert typed("29-Jan-18", "Born", wording="Census of 2017").values == ["29-Jan-18"]


def test_versions_are_no_dates(typed):
    assert typed("2023.1.2|2023.2.1", "Version").type == "text"


def test_a_struck_out_date_stays_text(typed):
    column = typed("2018-01-29|2018-01-29", marks={0: Marks(struck=((0, 10),))})
    assert column.values == ["2018-01-29", DAY]


def test_a_chosen_type_never_destroys_a_cell(typed):
    column = typed("2018-01-29|soon|12|never", overrides=ColumnOverrides(type="date"))
    assert (column.type, column.values) == ("date", [DAY, "soon", "12", "never"])
