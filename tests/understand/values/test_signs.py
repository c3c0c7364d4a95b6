import pytest

from headrow.model import Marks
from tests.understand.sketch import table_of


@pytest.mark.parametrize(
    ("cells", "evidence"),
    [
        ("(12)|$40", {}),
        ("$(12)", {}),
        ("(12)|40", {"header": "Net income"}),
        ("(12)|40", {"labels": "Tax|Revenue"}),
        ("(12)|40", {"others": {"Fee": "$1|$2"}}),
        ("(12)|40|28", {"totals": {2}}),
        ("(12)|40", {"page": ("$(3)",)}),
        ("(12)|40", {"labels": "Less: returned|Lent"}),
        ("(12)|(1,403)", {"header": "Unrealized losses"}),
        ("(12)|(4)", {"header": "2024", "others": {"2025": "$5|(3)"}}),
    ],
)
def test_brackets_are_minus_with_accounting_evidence(typed, cells, evidence):
    assert typed(cells, **evidence).values[0] == -12


@pytest.mark.parametrize(
    ("cells", "evidence"),
    [
        ("40|(12)", {}),
        ("-40|(12)", {"header": "Net income"}),
        ("(4)|(12)", {"header": "Rank", "others": {"Sales": "$5|$(3)"}}),
        ("(4)|(12)", {"header": "Last week", "others": {"Losses": "5|3"}}),
        ("(4%)|(12%)", {"others": {"Sales": "$5|$(3)"}}),
        ("($4)|($12)", {"others": {"Price": "£3|£9"}}),
        ("0.42|(0.11)", {"header": "Income", "labels": "Age|"}),
        ("0.42|(0.11)", {"header": "Income", "wording": "Standard errors in parentheses"}),
        ("1,200|(350)", {"wording": "In thousands"}),
    ],
)
def test_other_brackets_stay_text(typed, cells, evidence):
    assert typed(cells, **evidence).values[1] == cells.split("|")[1]


@pytest.mark.parametrize(
    ("cells", "evidence", "values"),
    [
        ("▲ 5|▼ 3|0", {"header": "Change"}, [5, -3, 0]),
        ("5%↑|3%↓", {"header": "24h"}, [0.05, -0.03]),
        ("▲+5|▼-3", {}, [5, -3]),
        ("▲-5|▼3", {"header": "Change"}, ["▲-5", -3]),
        ("▲5|▲3", {}, [5, 3]),
        ("500|△30", {"language": "ja"}, [500, -30]),
        ("500|▲30", {"language": "", "header": "売上の増減"}, [500, -30]),
        ("500|△30", {"language": "ko"}, [500, -30]),
        ("▲5|▲3", {"language": "ko"}, [5, 3]),
        ("▲5|▼3", {"language": "ja", "header": "前日比"}, [5, -3]),
        ("▲5", {"language": "ja", "others": {"B": "▼1"}}, [5]),
    ],
)
def test_arrows_that_are_signs(typed, cells, evidence, values):
    assert typed(cells, **evidence).values == values


@pytest.mark.parametrize(
    ("cells", "evidence"),
    [
        ("40|▼30", {"header": "Price"}),
        ("40%|▼30%", {"header": "Turnout"}),
        ("500|△30", {}),
        ("△5|▲30", {"language": "ja"}),
        ("40|(30)", {}),
    ],
)
def test_an_unsettled_sign_stays_in_the_text_until_one_click(typed, cells, evidence):
    column = typed(cells, **evidence)
    assert column.values[1] == cells.split("|")[1]
    assert typed(cells, **evidence, overrides=column.doubt.choices[0][1]).values[1] < 0


@pytest.mark.parametrize(
    ("cue", "text", "header", "value"),
    [
        ("하락", "1,100", "전일비", -1100),
        ("상승", "250", "전일비", 250),
        ("Decrease", "4", "+/–", -4),
        ("iconArrowDown", "4", "Change", -4),
        ("down", "-4", "", -4),
        ("minus", "4", "", -4),
        ("up", "-4", "Change", "▲ -4"),
        ("Decrease", "4", "Population", "▼ 4"),
        ("Decrease", "$4 million", "Change", -4_000_000),
        ("Positive decrease", "4", "Change", -4),
        ("sort down", "4", "Change", 4),
        ("Flag of Norway", "4", "Change", 4),
        ("down", "Oslo", "Change", "Oslo"),
    ],
)
def test_a_sign_beside_the_text_is_applied_or_shown(typed, cue, text, header, value):
    assert typed(text, header, marks={0: Marks(cues=(cue,))}).values == [value]


@pytest.mark.parametrize("cues", [("minus", "plus"), ("−", "+"), ("Decrease", "Increase")])
def test_the_buttons_of_a_stepper_are_no_sign(typed, cues):
    assert typed("2", marks={0: Marks(cues=cues)}).values == [2]


def test_a_percent_sign_after_the_bracket_is_how_accounts_write_a_fall(typed):
    assert typed("(0.5)%|(3.0)%").values == [-0.005, -0.03]
    assert typed("(0.5%)|(3.0%)").values == ["(0.5%)", "(3.0%)"]


def test_numbered_items_raise_no_doubt(typed):
    column = typed("(1)|(2)|(3)")
    assert (column.values, column.doubt) == (["(1)", "(2)", "(3)"], None)


def test_a_column_that_adds_up_settles_the_brackets_of_the_others():
    table = table_of("header: Lake | A | B\nOrra | (12) | (7)\nVenn | 40 | 9\ntotal: All | 28 | 5")
    assert table.columns[2].values[0] == -7


def test_brackets_under_each_estimate_raise_no_doubt(typed):
    column = typed("0.12|(0.03)|0.40|(0.20)", labels="Age||Height|")
    assert (column.values, column.doubt) == ([0.12, "(0.03)", 0.4, "(0.20)"], None)
