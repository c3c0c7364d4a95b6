"""Roles in tables from PDFs. A line that names no role is data."""

import pytest

from headrow.model import Markup
from headrow.understand import understand
from tests.understand.sketch import sketch

SECTIONS = {
    "with the number of a note": """
        header: Item | Note | 2031 | 2030
        section: Owners' funds | 2 | |
        (a) Capital | | 4,100 | 3,900
        (b) Reserves | | 7,250 | 6,120
        section: Borrowings | 5 | |
        (a) Bank | | 1,830 | 2,410
        (b) Bonds | | 905 | 905
    """,
    "but not a record with a remark": """
        header: Package | Least version | Notes
        alder | 4.6 | Reads pages
        birch | | Draws charts
        cedar | 1.2 | Packs files
        elm | 0.9 | Sends mail
    """,
    "in bold, with a remark": """
        header: Candidate | Party | Votes | Share
        section: !Harbour master | (Vote for 1) | |
        A. Orr | Blue | 1,204 | 55.0%
        B. Venn | Red | 985 | 45.0%
        section: !Warden | (Vote for 2) | |
        C. Moss | Blue | 1,377 | 61.2%
        D. Reed | Red | 873 | 38.8%
    """,
    "named in both halves": """
        header: Ward | Voters | Ward | Orr | Venn
        section: !County | | County | |
        Mill | 812 | Mill | 301 | 244
        Ridge | 930 | Ridge | 412 | 198
        Shore | 655 | Shore | 170 | 333
    """,
    "only one, with a number": """
        header: 序号 | 名称 | 单位 | 数量 | 金额
        section: 一 | 建筑工程 | | |
        1 | 土方 | m³ | 1,200 | 36,000
        2 | 钢筋 | t | 85 | 340,500
        3 | 模板 | m² | 640 | 28,800
    """,
    "numbered, over rows that are not": """
        header: No. | Particulars | June | March
        section: 1 | Income | |
        | (a) Sales | 8,120 | 7,744
        | (b) Interest | 310 | 295
        2 | Tax | 1,205 | 1,130
        section: 3 | Earnings per share | |
        | Basic | 4.10 | 3.85
        | Diluted | 4.02 | 3.79
    """,
    "in plain type, over marks": """
        header: 施設名 | 0歳 | 1歳 | 2歳
        section: 中央区 | | |
        あおば園 | ○ | × | △
        わかば園 | × | × | ○
        section: 北区 | | |
        さくら園 | ○ | ○ | ×
        すみれ園 | × | △ | ×
    """,
    "a code and a name after each total": """
        header: Account | Title | Budget | Spent
        section: DEPT 31 | STREETS | |
        31-100 | Wages | 52,100 | 18,758
        31-200 | Salt | 9,400 | 3,051
        total: | TOTAL STREETS | 61,500 | 21,809
        section: DEPT 52 | PARKS | |
        52-100 | Wages | 24,200 | 14,879
        52-300 | Seed | 1,150 | 402
        total: | TOTAL PARKS | 25,350 | 15,281
    """,
    "in a column that the rows leave empty": """
        header: Vendor | Invoice | Date | Amount
        section: Orr Supply | V001 | |
        | 1001 | 2031-01-02 | 84.10
        | 1002 | 2031-01-09 | 19.95
        section: Venn Tools | V002 | |
        | 2001 | 2031-01-03 | 240.00
    """,
    "over shares of a whole": """
        header: Variable | N (%) | Mean | SD
        Age | 40 | 41.3 | 10.4
        Weight | 40 | 83.5 | 20.2
        Height | 40 | 173.0 | 13.3
        section: Dominant hand | | |
        Left | 6 (15.0) | |
        Right | 34 (85.0) | |
    """,
    "the first one centred under the header": """
        header: | !June 30, 2031 | !June 30, 2030
        section: | !ASSETS |
        section: !Current | |
        >Cash | 5,911 | 4,703
        >Stocks | 1,208 | 977
        section: | !LIABILITIES |
        section: !Current | |
        >Payables | 2,340 | 2,115
        >Loans | 860 | 1,400
    """,
}
TOTALS = {
    "the foot of a bill": """
        header: Work | Hours | Rate | Amount
        Pruning | 3 | 40.00 | 120.00
        Delivery | 1 | 15.00 | 15.00
        total: | | Subtotal | 135.00
        total: | | VAT 20% | 27.00
        total: | | Amount due | 162.00
    """,
    "a bill of amounts alone": """
        header: Description | Amount (EUR)
        Pruning | 120.00
        Seed | 15.00
        Turf | 65.00
        total: Subtotal | 200.00
        total: Postage | 6.50
        total: VAT 20% | 40.00
        total: Total | 246.50
    """,
    "a tax with no subtotal above it": """
        header: Work | Hours | Rate | Amount
        Pruning | 3 | 40.00 | 120.00
        Mowing | 2 | 30.00 | 60.00
        total: Sales tax | | | 14.40
        total: Total | | | 194.40
    """,
    "India below its states": """
        header: State | Rural | Urban
        Alta | 55.1 | 57.4
        Baja | 30.8 | 31.9
        Costa | 38.0 | 44.6
        Sierra | 47.5 | 40.2
        total: India | 41.2 | 43.0
    """,
    "but not the last lines of a statement": """
        header: Date | Details | Out | In | Balance
        1 May | Rent | 700.00 | | 1,300.00
        2 May | Card payment | 42.10 | | 1,257.90
        9 May | Tax payment | 310.00 | | 947.90
    """,
    "with a sign that ends its name": """
        header: 区 | 施設名 | 定員
        北区 | あおば園 | 64
        ^ | わかば園 | 87
        total: ^ | 北区計 | 151
        南区 | さくら園 | 45
        total: ^ | 南区計 | 45
    """,
    "but not accounts": """
        header: 会計 | 予算 | 決算
        一般会計 | 300 | 200
        水道会計 | 100 | 100
        病院会計 | 200 | 100
    """,
    "a cash flow of one item": """
        header: | 2031 | 2030
        section: !Investing activities | |
        New boats | (512) | (420)
        total: Net cash used in investing activities | (512) | (420)
        section: !Financing activities | |
        Dividends | (100) | (90)
        Buybacks | (250) | (310)
        total: Net cash used in financing activities | (350) | (400)
    """,
    "but not key figures": """
        header: 구분 | 당기 | 전기
        매출액 | 9,120 | 8,744
        영업이익 | 1,310 | 1,295
        자산총계 | 23,816 | 21,656
        부채총계 | 7,409 | 6,548
    """,
    "a small count beside means": """
        header: Group | n | Mean | SD
        Control | 7 | 31.25 | 4.10
        Low dose | 6 | 44.80 | 6.35
        High dose | 9 | 52.15 | 5.02
        total: Overall | 22 | 43.50 | 5.90
    """,
    "of counts with their shares": """
        header: Event | Drug | Placebo
        Nausea | 12 (10%) | 8 (7%)
        Headache | 20 (17%) | 18 (15%)
        total: Total events | 32 (27%) | 26 (22%)
    """,
    "of nothing but zeros": """
        header: Candidate | North | South
        section: !Warden | |
        A. Orr | 310 | 255
        B. Venn | 127 | 198
        total: Total votes cast | 437 | 453
        section: !Clerk | |
        C. Moss | 0 | 0
        total: Total votes cast | 0 | 0
    """,
    "the country above its regions' rates": """
        header: Entidad | 2030 | 2031
        total: Nacional | 41.2 | 43.0
        Alta | 55.1 | 57.4
        Baja | 30.8 | 31.9
        Costa | 38.0 | 44.6
        Sierra | 47.5 | 40.2
    """,
    "but not national flights": """
        header: Voli | 2030 | 2031
        Nazionale | 3,118 | 2,204
        Europa | 4,870 | 2,962
        Altri | 1,402 | 388
        Privati | 14 | 11
        total: Totale | 9,404 | 5,565
    """,
    "averages with further words": """
        header: Task | Level | Speed | Score
        Sort | Easy | 8.1 | 0.91
        Sort | Hard | 3.4 | 0.52
        Scan | Easy | 6.5 | 0.83
        Scan | Hard | 2.2 | 0.40
        total: Average (Easy) | < | 7.3 | 0.87
        total: Average (Hard) | < | 2.8 | 0.46
    """,
    "but not a measure among measures": """
        header: Nutrient | Per 100 g | Per serving
        Energy | 450 | 135
        Protein | 12 | 4
        Sodium | 300 | 90
        Total fat | 18 | 5
    """,
    "nor bands that happen to add up": """
        header: Account | From | To | Rate
        Saver | 0 | 50,000 | 0.01%
        | 50,001 | 250,000 | 0.02%
        | 250,001 | 300,000 | 0.05%
        | 300,001 | 550,000 | 0.07%
        Payroll | 0 | 700,000 | 0.01%
        | 700,001 | 900,000 | 0.02%
        Plus | 0 | 100 | 0.01%
        Youth | 0 | 200 | 0.01%
        Gold | 0 | 700 | 0.01%
    """,
}
EDGES = {
    "a note in several cells": """
        header: Ward | Voters | Ballots | Turnout
        Mill | 812 | 545 | 67.1%
        Ridge | 930 | 610 | 65.6%
        note: Source: | Clerk's office | Unofficial |
    """,
    "a page's head and foot": """
        title: Yearly report | | | Page 4
        header: Region | Q1 | Q2 | Q3
        North | 1,204 | 1,377 | 985
        South | 873 | 655 | 930
        West | 412 | 333 | 301
        note: Printed 2031-04-02 | | | Page 4 of 9
    """,
    "words under the last total": """
        header: Player | Minutes | Rebounds | Points
        Orr | 36 | 7 | 21
        Venn | 28 | 11 | 14
        total: Totals | 64 | 18 | 35
        note: Umpires were Moss and Reed | | Sold out |
    """,
    "a typed rule": """
        header: Region | Men | Women
        North | 1,204 | 1,377
        South | 873 | 655
        blank: | ------ | ------
        total: Total | 2,077 | 2,032
    """,
    "a first row of starred estimates": """
        header: | Model 1 | Model 2
        Age | 0.12** | 0.10*
        | (0.03) | (0.04)
        Income | 0.55 | 0.41
        | (0.21) | (0.20)
    """,
}
TABLES = SECTIONS | TOTALS | EDGES


def printed(text):
    grid, roles = sketch(text, markup=Markup("pdf"))
    return understand(grid), list(roles.values())


@pytest.mark.parametrize("name", TABLES)
def test_roles(name):
    table, roles = printed(TABLES[name])
    assert [verdict.role for verdict in table.verdicts] == roles


def test_a_bills_total_counts_its_tax():
    table, _ = printed(TOTALS["the foot of a bill"].replace("Amount due", "Total"))
    assert list(table.rows[-1].covers) == [1, 2, 4]


def test_a_group_over_one_of_its_columns_names_them_all():
    table, _ = printed("""
        header: | | Men | | | Women | | All
        header: Age | Low | Mid | High | Low | Mid | High | ^
        15-24 | 120 | 340 | 85 | 131 | 322 | 90 | 1,088
        25-34 | 98 | 410 | 152 | 77 | 395 | 170 | 1,302
    """)
    assert [column.name for column in table.columns[1:7:3]] == ["Men Low", "Women Low"]


def test_a_group_does_not_take_the_column_of_all_before_it():
    table, _ = printed("""
        header: | | | North | | | South |
        header: Age | Both | Men | Women | Both | Men | Women | Both
        15-24 | 913 | 120 | 340 | 460 | 131 | 322 | 453
        25-34 | 980 | 98 | 410 | 508 | 77 | 395 | 472
    """)
    names = [table.columns[at].name for at in (1, 4, 7)]
    assert names == ["Both", "North Both", "South Both"]


def test_a_group_does_not_take_the_names_of_the_next():
    table, _ = printed("""
        header: | North | | South | | West
        header: Ward | Votes | Ward | Votes | Ward | Votes
        Mill | 120 | Vale | 340 | Yard | 131
        Ridge | 98 | Weir | 410 | Shore | 77
    """)
    assert ("North", "Ward") not in [column.path for column in table.columns]


def test_dashes_that_show_a_groups_reach_are_no_part_of_its_name():
    table, _ = printed("""
        header: | ---WIND MPH-- | <
        header: DAY | AVG | GUST
        1 | 6.2 | 18
        2 | 9.5 | 27
    """)
    assert table.columns[1].path == ("WIND MPH", "AVG")
