import pytest

from headrow.model import ColumnOverrides


def iso(column):
    return [value if isinstance(value, str) else value.isoformat() for value in column.values]


def seconds(column):
    return [getattr(value, "seconds", value) for value in column.values]


@pytest.mark.parametrize(
    ("cells", "header", "language", "values"),
    [
        ("July 2015|Sep. 2016|2020 Mar", "", "en", "2015-07|2016-09|2020-03"),
        ("juillet 2015|enero de 2016", "", "", "2015-07|2016-01"),
        ("2015年7月|民國107年1月|平成30年12月", "", "zh", "2015-07|2018-01|2018-12"),
        ("2015M07|2015M08", "", "en", "2015-07|2015-08"),
        ("07/2015|3/2019", "Month", "en", "2015-07|2019-03"),
        ("2015/11|2015/12|2016/01", "", "en", "2015-11|2015-12|2016-01"),
        ("July 2015|4 July 2016", "", "en", "2015-07|2016-07-04"),
        (
            "4/23/2025 2:05 PM|4/2/2025 12:10 AM",
            "",
            "en",
            "2025-04-23T14:05:00|2025-04-02T00:10:00",
        ),
        ("23.04.2025, 14:05 Uhr", "", "de", "2025-04-23T14:05:00"),
        ("2025-04-23T14:05:09", "", "en", "2025-04-23T14:05:09"),
        ("Wed, Apr 23, 2025 at 9 pm", "", "en", "2025-04-23T21:00:00"),
        ("2025. 4. 23. 오후 2:05", "", "ko", "2025-04-23T14:05:00"),
        ("2025年4月23日14時05分", "", "ja", "2025-04-23T14:05:00"),
    ],
)
def test_months_and_dates_with_a_time(typed, cells, header, language, values):
    column = typed(cells, header, language)
    assert (column.type, iso(column)) == ("date", values.split("|"))


@pytest.mark.parametrize(
    ("cells", "header"),
    [
        ("2005-06|2006-07|2007-08", "Period"),
        ("12/2015|7/2019", "Regulation"),
        ("2015-01|2015-02|2015-03", "No."),
        ("Pro 2000|Pro 2010", "Model"),
        ("3年6月|2年1月", "刑期"),
        ("2025-04-23 14:05 UTC|2025-04-23T14:05:00+02:00", "Seen"),
        ("2025-04-23 25:05", "Seen"),
        ("03/02/2025 14:05|04/02/2025 09:00", "Seen"),
        ("28:25|21:30", "Score"),
        ("3:16|4:12", "John"),
        ("2:05|2:10", "Best"),
    ],
)
def test_what_only_resembles_them_stays_text(typed, cells, header):
    column = typed(cells, header)
    assert (column.type, column.values) == ("text", cells.split("|"))


@pytest.mark.parametrize(
    ("cells", "header", "type", "values"),
    [
        ("9:07|14:05|–", "Departs", "time", [32820, 50700, None]),
        ("9:07|14:03", "Time", "time", [32820, 50580]),
        ("9:30|14:00", "Monday", "time", [34200, 50400]),
        ("12:10 AM|2 pm|12:00 p.m.", "", "time", [600, 50400, 43200]),
        ("1:02:35|59:10", "Duration", "duration", [3755, 3550]),
        ("26:10:00|2:00:05", "Elapsed", "duration", [94200, 7205]),
        ("1:43.25|1:44.10", "Time", "duration", [103.25, 104.1]),
        ("2:35|11:05", "Duration (h:mm)", "duration", [9300, 39900]),
        ("2:35|11:05", "Length (mm:ss)", "duration", [155, 665]),
    ],
)
def test_times_keep_their_text_and_know_their_seconds(typed, cells, header, type, values):
    column = typed(cells, header)
    assert (column.type, seconds(column)) == (type, values)
    assert column.values[0] == cells.split("|")[0]


@pytest.mark.parametrize(("header", "others"), [("Length", None), ("Time", {"Runner": "Ann|Bo"})])
def test_hours_or_minutes_is_left_to_the_user(typed, header, others):
    column = typed("17:42|18:03", header, others=others)
    assert (column.type, column.doubt) == ("text", None)
    settled = [typed("17:42|18:03", header, overrides=one) for _, one in column.offer.choices]
    assert [seconds(one)[0] for one in settled] == [63720, 1062]


def test_dotted_times_are_read_when_the_user_says_so(typed):
    assert seconds(typed("8.30|17.00", overrides=ColumnOverrides(type="time"))) == [30600, 61200]
