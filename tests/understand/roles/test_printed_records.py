"""Printed records that resemble totals, sections or notes. A line that names no role is data."""

import pytest

from tests.understand.roles.test_printed_roles import printed

TABLES = {
    "India among countries": """
        header: Country | 2030 | 2031
        India | 41.2 | 43.0
        Japan | 55.1 | 57.4
        Kenya | 30.8 | 31.9
        Nepal | 38.0 | 44.6
        Peru | 47.5 | 40.2
    """,
    "a party named National": """
        header: Party | Votes | Seats
        National | 41,200 | 43
        Labour | 55,100 | 57
        Green | 10,800 | 9
        Liberal | 8,000 | 6
        Farmers | 7,500 | 4
    """,
    "one bold method among others": """
        header: Method | Size | Speed | Score
        Alder | 25.1 | 31 | 76.1
        Birch | 88.0 | 12 | 82.3
        Cedar | 5.3 | 95 | 71.9
        Elm | 44.2 | 20 | 79.0
        !Ours | !22.4 | !48 | !81.7
    """,
    "a payslip's tax": """
        header: Description | Hours | Rate | Amount
        Basic pay | 160 | 20.00 | 3,200.00
        Overtime | 10 | 30.00 | 300.00
        Nights | 8 | 25.00 | 200.00
        Income tax | | | -540.00
        total: Total | | | 3,160.00
    """,
    "a tax refund above the total": """
        header: Details | Out | In | Balance
        Rent | 700.00 | | 1,300.00
        Grocer | 42.10 | | 1,257.90
        Fuel | 60.00 | | 1,197.90
        Tax refund | | 310.00 | 1,507.90
        total: Total | 802.10 | 310.00 |
    """,
    "a second list with its own subtotal": """
        header: Item | Amount
        Wages | 9,120
        Rent | 1,310
        total: Subtotal | 10,430
        Property tax | 2,100
        Freight | 900
        Postage | 130
        total: Subtotal | 3,130
        total: Total | 13,560
    """,
    "taxes larger than the subtotal above": """
        header: 区分 | 金額
        使用料 | 9,120
        手数料 | 1,310
        total: 小計 | 10,430
        市民税 | 52,100
        固定資産税 | 40,900
        軽自動車税 | 1,130
        total: 合計 | 104,560
    """,
    "a measure whose name begins with Total": """
        header: Parameter | Site 1 | Site 2 | Site 3
        pH | 7.1 | 7.4 | 6.9
        Chloride | 120 | 140 | 240
        Sulphate | 300 | 290 | 600
        Total hardness | 180 | 150 | 236
    """,
    "such a measure without conditions": """
        header: Parameter | Conditions | Typ | Max
        Supply current | No load | 1.2 | 2.5
        Offset voltage | Full range | 0.5 | 3.0
        Slew rate | Unity gain | 13 | 20
        Total harmonic distortion | | 0.003 | 0.01
        Input noise | Wide band | 18 | 25
    """,
    "the remaining vendors": """
        header: Vendor | City | Amount
        Orr | Leeds | 4,100
        Venn | York | 2,250
        Moss | Hull | 1,830
        All remaining vendors | | 905
        total: Total | | 9,085
    """,
    "an instrument whose name ends like a sum": """
        header: 品名 | 規格 | 数量 | 単価
        聴診器 | 成人用 | 4 | 8,200
        担架 | 折畳式 | 2 | 31,000
        毛布 | 難燃 | 30 | 2,400
        体重計 | | 1 | 5,600
    """,
    "a name with All among zeros": """
        header: Offence | 2030 | 2031
        Arson | 0 | 0
        Theft | 0 | 0
        All terrain vehicle theft | 0 | 0
        Fraud | 0 | 0
    """,
    "a mark named Average": """
        header: Rating | Count | Share
        Excellent | 40 | 40%
        Good | 35 | 35%
        Average (3) | 25 | 25%
    """,
    "a named value under the total": """
        header: Item | 2029 | 2030 | 2031
        Wages | 9,120 | 9,300 | 9,410
        Rent | 1,310 | 1,350 | 1,400
        total: Total | 10,430 | 10,650 | 10,810
        Audit opinion | | | Clean
    """,
    "a last record that refers to a page": """
        header: Topic | Form | Where
        Wages | W | Page 4
        Rents | R | Page 7
        Gifts | | Page 9
    """,
    "a starred record without figures": """
        header: School | Pupils | Staff | Rating
        Mill | 812 | 45 | Good
        Ridge | 930 | 61 | Good
        *Shore Road Primary School | n/a | n/a | Closed
    """,
    "an item with a note but no amounts": """
        header: Item | Note | 2031 | 2030
        Capital | 1 | 4,100 | 3,900
        Reserves | 2 | 7,250 | 6,120
        Share warrants | 3 | |
        Bank loans | 4 | 1,830 | 2,410
        Bonds | 5 | 905 | 905
    """,
    "an item named like a column, without amounts": """
        header: Item | 2031 | 2030
        Wages | 9,120 | 9,300
        Rent | 1,310 | 1,350
        Tax | |
        Fuel | 410 | 380
        Repairs | 95 | 120
    """,
    "a candidate named as its party": """
        header: Candidate | North | South
        Orr | 310 | 255
        Venn | 127 | 198
        Write-in | Write-in |
        Over votes | 3 | 1
        Under votes | 12 | 9
    """,
    "first records without figures": """
        header: Code | Name | Q1 | Q2
        A10 | Mill | |
        A11 | Ridge | 930 | 610
        A12 | Shore | 655 | 170
        total: Total | | 1,585 | 780
        B10 | Vale | |
        B11 | Weir | 412 | 198
        B12 | Yard | 301 | 244
        total: Total | | 713 | 442
    """,
    "a record named Unit": """
        header: Item | Plant A | Plant B
        Unit | North wing | South wing
        Staff | 41 | 32
        Beds | 120 | 95
    """,
    "the head of an uneven outline": """
        header: Status | 2030 | 2031
        Labour force | 5,873 | 6,104
        Unemployed | 412 | 377
        Employed | 5,461 | 5,727
        >Farming | 1,208 | 1,155
        >Industry | 1,830 | 1,941
        >Services | 2,423 | 2,631
    """,
    "equal records after a subtotal": """
        header: Office | Staff | Budget
        Mill | 1,207 | 41,093
        Ridge | 853 | 22,517
        Shore | 641 | 18,302
        total: | 2,701 | 81,912
        Vale | 400 | 15,000
        Weir | 400 | 15,000
        Yard | 333 | 12,704
    """,
}


@pytest.mark.parametrize("name", TABLES)
def test_a_record_stays_in_the_data(name):
    table, roles = printed(TABLES[name])
    assert [verdict.role for verdict in table.verdicts] == roles


def test_a_section_that_is_set_as_the_records_are_is_doubted():
    table, _ = printed("""
        header: School | Pupils | Staff
        section: North district | |
        Mill | 812 | 45
        Ridge | 930 | 61
        Shore | |
        Vale | 655 | 40
        Weir | 412 | 33
        section: South district | |
        Yard | 301 | 24
        Zeal | 244 | 19
    """)
    assert any("Shore" in warning.details for warning in table.warnings)
