import pytest

from headrow.text.cldr import is_place
from headrow.text.kinds import are_all_words, kind_of, rough_number
from headrow.text.mentions import mentions

KINDS = {
    "": "empty",
    "—": "placeholder",
    "n.a.": "placeholder",
    "...": "placeholder",
    "1.428,5": "number",
    "$(12)": "number",
    "2500": "number",
    "２０１５": "year",
    "2015-07-01": "date",
    "July 2015": "date",
    "3–0": "numeric",
    "12 kg": "numeric",
    "Group 2": "text",
    "a\0b": "text",
}


def test_kinds():
    assert {text: kind_of(text) for text in KINDS} == KINDS


def test_rough_numbers_are_as_printed():
    texts = ["1,234", "1.234,5", "(12)", "△3", "5%", "3-0", ""]
    assert list(map(rough_number, texts)) == [1234, 1234.5, -12, -3, 5, None, None]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("(1,200)", [("Number", "(1,200)")]),
        (
            "Paid $1.5 million on May 3, 2020, up 3.5% in 12 months",
            [
                ("Currency", "$1.5 million"),
                ("DateTime", "May 3, 2020"),
                ("Percentage", "3.5%"),
                ("Duration", "12 months"),
            ],
        ),
        ("\u200e−4 or 7 € in 2005", [("Number", "−4"), ("Currency", "7 €"), ("DateTime", "2005")]),
        ("107年1月29日罰3,000元", [("DateTime", "107年1月29日"), ("Currency", "3,000元")]),
        ("From July 2015, item 5", [("DateTime", "July 2015"), ("Number", "5")]),
        ("A12 B-7 3-0 10³ 4th 1.2.3 007", []),
    ],
)
def test_mentions(text, expected):
    assert [(kind, text[begin:end]) for kind, begin, end in mentions(text)] == expected


def test_places():
    assert all(map(is_place, ["Germany", "trinidad and tobago", "서울", "Deutschland", "Nairobi"]))
    assert not any(map(is_place, ["Total", "United Nations", "German", ""]))


@pytest.mark.parametrize(
    ("last", "expected"),
    [("Customer 7", True), ("", True), ("07", False), ("July 2015", False), ("２,５００", False)],
)
def test_one_number_or_date_among_words_is_noticed(last, expected):
    assert are_all_words(["A-001", "Lisbon", last]) is expected
