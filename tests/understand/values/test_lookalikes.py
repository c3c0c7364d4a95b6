"""Texts that look like a date, a time or an amount, and say something else or something more."""

from datetime import date

import pytest

DAY = date(2018, 1, 29)


@pytest.mark.parametrize(
    "text",
    [
        *("to Mar 2025", "pre Mar 2025", "to 31 Mar 2025", "do 31.12.2025", "mi-mars 2025"),
        *("d. 3 May 1850", "del 3 de mayo de 2025", "May 2025 (P)", "13/05/2025 (r)"),
        *("May 2025 –", "– 3 May 2025", "3 May 2025 to", "2025年3月1日(月)-", "to 3 May 2025 9:00"),
        *("1 Mar - 15", "1 Mar to 15", "2024/25 Mar", "Mar-2024-25", "2024 - Mar 25"),
        *("Mon-Fri 3 Mar 2025", "Sat/Sun 3 May 2025", "2nd Tuesday of March 2025", "Sun May 2025"),
        *("H2 May 2025", "9M Sep 2024", "T1 mars 2025", "10 (May 2025)", "Mar 2024 (12)"),
        *("Pro 13 2020", "Gen 3 (2021)", "LED-12-2000", "'24 Mar 15"),
    ],
)
def test_more_than_a_date_stays_text(typed, text):
    assert typed(f"2018-01-29|{text}|2018-01-30").values[:2] == [DAY, text]
    assert typed(text, language="", wording="Report of 2025").values == [text]


@pytest.mark.parametrize(
    "text",
    [
        *("Monday the 29th of January, 2018", "Mon - 29 Jan 2018", "29 - Jan - 2018"),
        *("29 Jan 2018 (Mon)", "Jan-29-2018", "2018-Jan-29", "Ene 29, 2018", "Po, 29.01.2018"),
        *("segunda-feira, 29 de janeiro de 2018", "Thứ Hai, 29 tháng 1, 2018", "29.01.2018 r."),
        *("2018 m. sausio 29 d.", "2018. gada 29. janvāris", "29 d'gener de 2018"),
        *("יום שני, 29 בינואר 2018", "วันจันทร์ที่ 29 มกราคม พ.ศ. 2561"),
    ],
)
def test_words_that_add_nothing_leave_a_date(typed, text):
    assert typed(text, language="").values == [DAY]


def test_the_language_tells_a_weekday_from_a_preposition(typed):
    assert typed("Do 25.01.2018", language="de").values == [date(2018, 1, 25)]
    assert typed("Do 25.01.2018", language="pl").values == ["Do 25.01.2018"]


def test_twelve_in_a_japanese_morning_may_be_noon(typed):
    nine, twelve = typed("午前9:00|午前12:00", language="ja").values
    assert (nine.seconds, hasattr(twelve, "seconds")) == (9 * 3600, False)


@pytest.mark.parametrize("cells", ["$0 - $999|$1,000 -", "0.5-2.4|2.5-", "$10 -|$50 -|$100+"])
def test_the_dash_of_an_open_band_is_no_minus(typed, cells):
    assert typed(cells).values == cells.split("|")


@pytest.mark.parametrize("text", ["TL431", "RM012", "CVE 2021", "BSD 3", "12 KGS", "6 Ft", "40 Db"])
def test_names_and_measures_are_no_money(typed, text):
    assert typed(f"12|{text}|15").values == [12, text, 15]


@pytest.mark.parametrize("text", ["TL 1,500", "MDL 1,500", "KGS 1500", "1500 Ft", "RM1500"])
def test_their_currencies_are_still_read(typed, text):
    assert typed(text).values == [1500]


@pytest.mark.parametrize(
    ("header", "cells"),
    [
        ("Quarter", "1/2024|2/2024|3/2024|4/2024"),
        ("KW", "01/2024|02/2024|03/2024"),
        ("Trimestre", "2024-01|2024-02|2024-03"),
        ("Period", "2001-05|2006-10"),
        ("W/D/L", "20/10/18|15/11/22"),
        ("Sizes", "16/12/20"),
        ("Temps de trajet", "1h30|2h15"),
    ],
)
def test_a_header_that_names_something_else(typed, header, cells):
    assert typed(cells, header, wording="Report of 2025").type == "text"


@pytest.mark.parametrize(
    ("header", "cells"),
    [("Quarter", "03/2024|06/2024|09/2024"), ("Period", "2001-05|2001-06"), ("D/M/Y", "20/10/18")],
)
def test_a_header_that_allows_dates(typed, header, cells):
    assert typed(cells, header, wording="Report of 2025").type == "date"


@pytest.mark.parametrize(
    ("cells", "header", "kind"),
    [
        ("-60 kg|-66 kg|+100 kg", "Weight class", "text"),
        ("-6 kg|-2 kg|+1 kg", "Change", "number"),
        ("RM 101|RM 204", "Room", "text"),
        ("RM 101|RM 204", "Price", "number"),
    ],
)
def test_the_header_tells_classes_and_rooms_from_amounts(typed, cells, header, kind):
    assert typed(cells, header).type == kind
