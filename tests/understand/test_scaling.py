import pytest

import headrow

INCOME = """
    Net sales|$1,204.5|$990.1
    Effect of exchange rate changes|(4.1)|2.0
    Operating margin|12.5%|11.0%
    Earnings per share:||
    Basic|$1.25|$0.98
    Shares used in computing earnings per share:||
    Basic|310|305
"""


def table_of(caption, rows=INCOME, header="|2030|2029", language="en"):
    head = "".join(f"<th>{text}" for text in header.split("|"))
    body = "".join(f"<tr><td>{row.replace('|', '<td>')}" for row in rows.strip().splitlines())
    html = f"<html lang={language}><table><caption>{caption}</caption><tr>{head}{body}</table>"
    return headrow.read(html.encode())[0]


def firsts(table):
    return [row[1] for row in table.rows if row[1] is not None]


def test_nothing_is_scaled_unasked():
    table = table_of("Income (in millions)")
    assert (firsts(table)[0], table.model.scale) == (1204.5, "(in millions)")


@pytest.mark.parametrize(
    ("statement", "shares", "unit"),
    [
        ("(in millions, except per share data)", 310_000_000, ""),
        ("(In millions, except share and per share amounts)", 310, ""),
        ("(in millions of U.S. dollars)", 310, "U.S. dollars"),
        ("(Dollars and shares in millions)", 310_000_000, "Dollars and shares"),
        ("($ in millions, shares in thousands)", 310, "$; shares in thousands"),
    ],
)
def test_amounts_are_multiplied_and_exceptions_are_not(statement, shares, unit):
    table = table_of(f"Income {statement}").correct(apply_scale=True)
    assert firsts(table) == [1_204_500_000, -4_100_000, 0.125, 1.25, shares]
    assert table.unit.strip("()") == unit
    assert "millions" not in table.title + table.export("csv").decode()
    assert statement in table.notes[-1].text


def test_columns_are_excepted_too():
    header = "Firm|Sales|Note|Growth (%)|EPS|Employees|Backlog"
    rows = "Arden|12.5|4|3.5|1.25|310|7\nBrill|9|5|1.5|0.5|95|8"
    table = table_of("Firms (in thousands, except backlog)", rows, header).correct(apply_scale=True)
    assert table.rows[0] == ("Arden", 12_500, 4, 3.5, 1.25, 310, 7)
    assert table.model.unscaled == header.split("|")[2:]


def test_amounts_that_only_mention_an_exception_are_multiplied():
    rows = "Common stock, $0.01 par value; 900 shares authorized|12|9\n4.5% notes due 2035|3|2"
    table = table_of("Capital (in millions, except shares and par value)", rows)
    assert firsts(table.correct(apply_scale=True)) == [12_000_000, 3_000_000]


def test_a_new_name_does_not_change_what_is_multiplied():
    table = table_of("Firms (in thousands)", "Arden|2|1.25\nBrill|9|0.5", "Firm|Sales ($m)|EPS")
    renamed = table.correct(names={1: "Sales", 2: "Profit"}, apply_scale=True)
    assert renamed.rows[0] == ("Arden", 2_000_000, 1.25)


def test_a_columns_own_scale_leaves_its_name():
    header = "Firm|Sales ($m)|Visitors (thousands)|Height (m)"
    table = table_of("Firms", "Arden|12.5|40|8\nBrill|9|5|7", header).correct(apply_scale=True)
    assert table.names == ["Firm", "Sales ($)", "Visitors", "Height (m)"]
    assert table.rows[0] == ("Arden", 12_500_000, 40_000, 8)


@pytest.mark.parametrize(
    ("statement", "language", "rows", "value", "unit"),
    [
        ("單位：新台幣千元", "zh-TW", "營業收入|12|9\n每股盈餘|3|2", 12_000, "單位：新台幣元"),
        ("(단위: 백만원)", "ko", "매출액|12|9\n주당순이익|3|2", 12_000_000, "단위: 원"),
        ("(in Mio. €)", "de", "Umsatz|12|9\nErgebnis je Aktie|3|2", 12_000_000, "€"),
        ("(en milliers d'euros)", "fr", "Ventes|12|9\nRésultat par action|3|2", 12_000, "euros"),
    ],
)
def test_other_languages(statement, language, rows, value, unit):
    table = table_of(f"A {statement}", rows, language=language).correct(apply_scale=True)
    assert (firsts(table), table.unit.strip("()")) == ([value, 3], unit)


def test_a_scale_in_the_corner_holds_for_the_table():
    table = table_of("Costs", "Rent|12|9\nWages|3|2", "£'000|2030|2029").correct(apply_scale=True)
    assert firsts(table) == [12_000, 3000]


def test_two_scales_whose_subjects_are_unknown_are_not_offered():
    assert table_of("A (sales in millions, costs in thousands)").model.scale == ""


def test_totals_still_add_up_within_their_rounding():
    rows = "North|1.4|1\nSouth|2.4|2\nWest|3.4|3\nTotal|7.3|6"
    assert table_of("Sales (in millions)", rows).correct(apply_scale=True).warnings == []
