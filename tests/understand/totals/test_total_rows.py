"""Each sketch names its totals, and the search starts from the same roles with those as data."""

from random import Random

import pytest

from headrow.model import SURE, Grid, Markup, Message, Verdict
from headrow.understand.totals import covered_rows, total_verdicts
from tests.understand.sketch import sketch

GIVEN = Message("given", "The test says so.")


def verdicts_of(roles):
    return [Verdict(role, GIVEN) for role in roles]


def found(grid, roles):
    unknown = ["data" if role == "total" else role for role in roles.values()]
    return dict(total_verdicts(grid, verdicts_of(unknown)))


def covers(text):
    """What each total covers, once exactly the sketch's totals have been found."""
    grid, roles = sketch(text)
    assert set(found(grid, roles)) == {at for at, role in roles.items() if role == "total"}
    return {at: list(rows) for at, rows in covered_rows(grid, verdicts_of(roles.values())).items()}


@pytest.mark.parametrize("word", ["Total", "Gesamt", "Итого", "합 계", "合計", "Totaal:", "Career"])
def test_a_labelled_sum(word):
    assert covers(f"North | 2 \n South | 3 \n total: {word} | 5") == {2: [0, 1]}


def test_an_unlabelled_sum():
    assert covers("2031 | 37,000 \n 2032 | 49,000 \n total: | $86,000") == {2: [0, 1]}


def test_a_sum_under_a_name_of_its_own():
    assert covers("""
        Products | 71,482 | 68,305
        Services | 23,957 | 21,648
        total: Sales | 95,439 | 89,953
        Staff | 310 | 295
    """) == {2: [0, 1]}


def test_subtotals_and_a_grand_total():
    assert covers("""
        Cash | 100
        section: Shares: |
        Home | 210
        Abroad | 340
        total: Subtotal | 550
        section: Bonds: |
        Short | 70
        Long | 95
        total: Subtotal | 165
        total: Total | 815
    """) == {4: [2, 3], 8: [6, 7], 9: [0, 2, 3, 6, 7]}


def test_totals_above_their_parts():
    assert covers("""
        total: Island | 9,140 | 812
        total: >East | 5,020 | 437
        >>Kelby | 3,500 | 301
        >>Cray | 1,520 | 136
        >West | 4,120 | 375
    """) == {0: [2, 3, 4], 1: [2, 3]}


def test_an_of_which_row_is_not_added_twice():
    assert covers("""
        Fruit | 4,310
        of which pears | 1,200
        Grain | 2,755
        total: Total harvest | 7,065
    """) == {3: [0, 2]}


def test_rounding_and_columns_of_rates_do_not_hide_a_sum():
    assert covers("""
        North | 1,033.4 | 2,410.2 | 4.1%
        South | 2,133.4 | 1,377.7 | 2.5%
        West | 833.4 | 912.5 | 3.0%
        total: Island | 4,000.1 | 4,700.4 | 3.1%
    """) == {3: [0, 1, 2]}


def test_dots_that_group_thousands_and_durations_add_up():
    assert covers("Nord | 1.274 \n Süd | 984 \n total: !Land | 2.258") == {2: [0, 1]}
    assert covers("Dawn | 1:40 \n Noon | 3:45 \n total: Total length | 5:25") == {2: [0, 1]}


def test_a_total_that_does_not_add_up_still_knows_its_rows():
    assert covers("""
        header: Game | Players
        Darts | 70
        Raffle | 130
        total: Total | 260
    """) == {3: [1, 2]}


def test_an_average_is_an_aggregate():
    assert covers("header: Pupil | Mark \n Ann | 71 \n Bo | 64 \n total: Average | 67.5") == {
        3: [1, 2]
    }


@pytest.mark.parametrize(
    "text",
    [
        "Water | 63.2 \n Protein | 13.4 \n Total lipid (fat) | 31.2 \n Sugars, total | 0.4",
        "Sales | 1,200 | 1,100 \n Costs | (700) | (650) \n Net income | 500 | 450",
        "Revenue | 91,035 | 83,285 \n Cost | 60,010 | 56,200 \n Gross margin | 31,025 | 27,085",
        "Cash | 2,994 \n Working capital | 2,340 \n !Total assets | 36,498",
        "Sales | 91,035 | 83,285 \n >Cost | 60,010 | 56,200 \n >Gross profit | 31,025 | 27,085",
        "Operating | 9,140 | 8,812 \n Investing | 3,105 | 2,877 \n !Net change | 12,245 | 11,689",
        "SHELL | 380 \n EXXON | 344 \n TOTALENERGIES | 237",
        "header: Company | Sales \n Shell | 380 \n Exxon | 344 \n Total | 237 \n BP | 210",
        "Otters | 1 | 0 | 2 \n Voles | 2 | 1 | 1 \n Stoats | 3 | 1 | 3",
        "1 | 1,250.40 \n 2 | 2,500.80 \n 3 | 3,751.20",
        "section: Area | < \n Total | 171.3 \n Land | 155.2 \n Height | 182",
        "Snatch | Ann Lee | Doha | 171 \n Jerk | Bo Ray | Oslo | 215 \n Total | Cy | Rome | 380",
    ],
)
def test_what_only_resembles_a_total_is_data(text):
    assert covers(text) == {}


def test_a_row_of_figures_in_tfoot_is_a_total():
    grid, roles = sketch("2019 | 31.1 \n 2020 | 34.3 \n 2 seasons | 32.7")
    in_foot = Grid([*grid.rows[:2], grid.rows[2]._replace(group="foot")])
    assert [v.reason.key for v in found(in_foot, roles).values()] == ["totalInFoot"]


def test_a_total_smaller_than_its_parts_is_doubtful():
    grid, roles = sketch("header: Firm | Sales \n Shell | 380 \n Exxon | 344 \n Total | 237")
    assert found(grid, roles)[3].confidence < SURE


@pytest.mark.parametrize("largest", [9, 500, 100_000])
def test_random_figures_hold_no_totals(largest):
    random = Random(largest)
    for _ in range(20):
        figures = (" | ".join(str(random.randint(0, largest)) for _ in "abc") for _ in range(25))
        assert covers("\n".join(f"Farm | {row}" for row in figures)) == {}


def test_an_unlabelled_sum_of_a_long_table():
    amounts = [1000 + (n * 37) % 501 for n in range(1000)]
    lines = [*(f"Farm | {amount:,}" for amount in amounts), f"total: Island | {sum(amounts):,}"]
    assert covers("\n".join(lines)) == {1000: list(range(1000))}


def test_ratios_between_the_amounts_are_no_part_of_their_sum():
    assert covers("""
        header: Cost | 2024 | 2025
        Research | 8,866 | 8,006
        Percentage of sales | 9% | 8%
        Selling | 6,650 | 6,320
        Percentage of sales | 7% | 6%
        total: Total costs | 15,516 | 14,326
        Percentage of sales | 16% | 14%
    """) == {5: [1, 3]}


@pytest.mark.parametrize("last", ["Total | 2 sites | <", "合計 | < | 2處", "合計 | 共2處 | <"])
def test_a_count_in_merged_cells_under_a_list(last):
    assert covers(f"""
        header: Road | Town | Offence
        High Street | Leeds | Speeding
        Mill Lane | York | Parking
        total: {last}
    """) == {3: [1, 2]}


def test_a_rate_between_the_amounts_is_no_part_of_their_total():
    assert covers("""
        header: Item | Amount
        Timber | 400.00
        Nails | 25.00
        total: Subtotal | 425.00
        Tax rate | 20%
        Tax | 85.00
        total: Total | 510.00
    """) == {3: [1, 2], 6: [1, 2, 5]}


@pytest.mark.parametrize(("first", "second"), [("Total", "^"), ("合計", "合計"), ("Gesamt", "")])
def test_the_word_in_an_outer_column_makes_totals_of_its_group(first, second):
    assert covers(f"""
        header: Area | Shift | Staff
        North | Day | 12
        ^ | Night | 7
        South | Day | 9
        ^ | Night | 4
        total: {first} | Day | 21
        total: {second} | Night | 11
    """) == {5: [1, 3], 6: [2, 4]}


@pytest.mark.parametrize(("role", "postal", "polled"), [("total", 21, 11), ("data", 60, 40)])
def test_a_section_named_total_holds_totals_if_they_add_up(role, postal, polled):
    assert len(covers(f"""
        section: North |
        Postal | 12
        Polled | 7
        section: South |
        Postal | 9
        Polled | 4
        section: Total |
        {role}: Postal | {postal}
        {role}: Polled | {polled}
    """)) == (2 if role == "total" else 0)  # fmt: skip


@pytest.mark.parametrize("word", ["Укупно", "ΣΥΝΟΛΟ", "Iš viso", "Gesamtbetrag", "Tổng số", "जम्मा"])
def test_the_word_in_more_languages(word):
    assert covers(f"header: A | B \n North | 2 \n South | 3 \n total: {word} | 6") == {3: [1, 2]}


@pytest.mark.parametrize(
    ("last", "is_total"),
    [
        ("Average per pond | 20 | 30", True),
        ("Monthly mean | 20 | 30", True),
        ("!Weighted average | 23 | 28", True),
        ("Average depth | 23 | 28", False),
        ("Top pond | 20 | 30", False),
    ],
)
def test_an_average_under_a_longer_name(last, is_total):
    ponds = "Church | 14 | 31 \n Mill | 22 | 18 \n Dew | 9 | 44 \n Quarry | 35 | 27"
    found = covers(f"{ponds} \n {'total: ' * is_total}{last}")
    assert found == ({4: [0, 1, 2, 3]} if is_total else {})


@pytest.mark.parametrize(
    "last", ["Change | +620 | +155", "Share of adults | 73 | 27", "Post | 5 | 9"]
)
def test_a_footer_holds_more_than_totals(last):
    grid, roles = sketch(f"2029 | 4,100 | 1,500 \n 2030 | 4,720 | 1,655 \n {last}")
    assert found(Grid([*grid.rows[:2], grid.rows[2]._replace(group="foot")]), roles) == {}


def test_a_merged_total_at_the_foot_may_have_rows_of_its_own():
    assert covers(
        "North | Orra | 12 \n ^ | Venn | 15 \n total: Total | Urban | 20 \n total: ^ | Rural | 7"
    ) == {2: [], 3: []}


def test_the_total_of_rates_lies_among_them():
    assert (
        found(*sketch("header: Town | Rate \n Orra | 1.2 \n Venn | 4.0 \n Total | 1.9"))[
            3
        ].confidence
        >= SURE
    )


def test_two_rows_may_add_up_to_a_third_by_chance():
    assert covers("Apples | 1,203 \n Pears | 854 \n Plums | 2,057") == {}


def test_a_grand_total_reaches_past_the_parents_of_an_outline():
    text = """
        Parks | 3,105 | 2,877
        total: Roads | 9,140 | 8,812
        >Paving | 5,020 | 4,437
        >Lights | 4,120 | 4,375
        Water | 1,733 | 2,018
        total: Total general fund | 13,978 | 13,707
    """
    assert covers(text) == {1: [2, 3], 5: [0, 2, 3, 4]}
    assert found(*sketch(text))[1].confidence < SURE


def test_the_parents_of_a_printed_outline_are_data_and_are_not_counted_twice():
    grid, roles = sketch(
        """
        !Roads | 9,140 | 8,812
        Paving | 5,020 | 4,437
        Lights | 4,120 | 4,375
        !Parks | 3,105 | 2,877
        Lawns | 2,004 | 1,561
        Ponds | 1,101 | 1,316
        General fund total | 12,245 | 11,689
        """,
        markup=Markup("pdf"),
    )
    verdicts = dict(enumerate(verdicts_of(roles.values()))) | found(grid, roles)
    assert [verdict.role for verdict in verdicts.values()] == ["data"] * 6 + ["total"]
    assert covered_rows(grid, [*verdicts.values()])[6] == [1, 2, 4, 5]


def test_the_whole_among_its_parts_in_a_ranking():
    assert covers("""
        North | 125,034 | 9.1
        East | 293,941 | 7.4
        total: Country | 1,166,418 | 5.2
        South | 512,672 | 4.4
        West | 234,771 | 2.0
    """) == {2: [0, 1, 3, 4]}


def test_a_subtotal_of_the_first_two_rows():
    assert covers("""
        Closures | 5 | 30 | 34 | 46
        Severance | 133 | 117 | 60 | 145
        total: Restructuring | 138 | 147 | 94 | 191
        Advice | 8 | 36 | 8 | 42
    """) == {2: [0, 1]}


def test_a_total_of_rates_above_the_sections_or_in_bold_below():
    sections = "section: Age | \n Young | 74 \n Old | 37 \n section: Home | \n Town | 61"
    assert [*covers(f"total: Total for all adults | 59 \n {sections}")] == [0]
    assert [*covers("Shops | 7.4% \n Clubs | 4.2% \n total: !Total U.S. | 7.1%")] == [2]


def test_a_total_of_nothing_among_totals_that_add_up():
    assert covers("""
        header: Holding | Currency | Value
        Acme | USD | 2,071
        Birch | EUR | 1,406
        total: Total shares | | 3,477
        total: Total bonds | | 0
        total: Total funds | | 0
        Cash | EUR | 210
    """) == {3: [1, 2], 4: [], 5: []}


def test_records_of_several_rows_have_a_total_for_each_however_small():
    totals = covers("""
        header: 施設 | 区分 | 0歳 | 1歳
        北園 | 募集数 | 12 | 15
        北園 | 優先数 | 1 | 0
        南園 | 募集数 | 9 | 22
        南園 | 優先数 | 2 | 3
        total: | 募集数計 | 21 | 37
        total: | 優先数計（保育士） | 3 | 3
    """)
    assert set(totals) == {5, 6}


def test_a_total_in_the_place_of_a_date_lacks_the_details_of_its_rows():
    assert covers("""
        header: Date | Payer | Amount
        7/18 | Mill Farm | 300
        7/19 | Shore Inn | 250
        total: Total deposits this year | | 9,465
    """) == {3: [1, 2]}


def test_each_run_of_rows_may_have_its_average():
    assert covers("""
        header: Run | Oven | Hours | Load | Loss | Yield
        A1 | East | 7 | 40 | 3 | 1.10
        A2 | East | 9 | 42 | 5 | 1.30
        total: | | | | Average | 1.20
        B1 | West | 6 | 38 | 4 | 2.50
        B2 | West | 8 | 45 | 2 | 2.64
        total: | | | | Average | 2.57
        C1 | West | 6 | 31 | 4 | 3.12
        C2 | East | 5 | 47 | 6 | 3.20
        total: | | | | Average | 3.16
    """) == {3: [1, 2], 6: [4, 5], 9: [7, 8]}


def test_a_grand_total_under_subtotals_that_stand_above_their_parts():
    assert covers("""
        header: Office | Plan | Actual
        Parks | 131 | 127
        total: Fire - Total | 2,053 | 2,196
        >Civilian | 105 | 113
        >Uniform | 1,948 | 2,083
        Water | 744 | 725
        total: Total all funds | 2,928 | 3,048
    """) == {2: [3, 4], 6: [1, 3, 4, 5]}


def test_the_word_in_brackets_after_a_value_makes_no_total():
    assert not covers("""
        header: Rating | Left | Right
        Voltage | 60 | 50
        Current | 15 | 12
        Power | 150 (total) | <
        Heat | 125 | 125
    """)


def test_a_subgroup_that_equals_the_whole_is_no_sum_of_the_subgroups_before_it():
    assert not covers("""
        header: Trials | Sites | Treated | Controls | Visits
        Every trial | 9 | 738 | 892 | 4,127
        Blinded | 7 | 722 | 876 | 3,950
        With a diet | 8 | 467 | 448 | 2,611
        Without a diet | 3 | 271 | 444 | 1,516
        In summer | 5 | 0 | 0 | 0
        Outdoors | 6 | 738 | 892 | 4,127
        Indoors | 3 | 0 | 0 | 0
    """)


def test_a_count_called_a_total_is_data_where_the_rows_above_have_nothing_to_sum():
    assert not covers("""
        header: Item | All | In person | By post | Late
        Stations open | 12 of 12 | 12 | 0 | 0
        Stations counted | 12 of 12 | 12 | 0 | 0
        Members - Total | 6,130 | | |
        Votes - Total | 2,742 | 2,115 | 534 | 93
        Turnout - Total | 44.73% | | |
    """)


@pytest.mark.parametrize(("role", "owners"), [("total", 47.7), ("data", 91.2)])
def test_a_last_row_whose_count_adds_up_and_whose_rates_lie_between(role, owners):
    assert covers(f"""
        header: Region | n | Owners | Tenants | Others
        North | 2400 | 18.8 | 60.3 | 20.9
        South | 1399 | 67.9 | 22.5 | 9.6
        East | 2293 | 59.1 | 34.8 | 6.1
        {role}: !Pooled | !6092 | !{owners} | !42.0 | !10.3
    """) == ({4: [1, 2, 3]} if role == "total" else {})


def test_a_subtotal_above_parts_that_are_indented_unevenly():
    assert covers("""
        header: Trade | Firms | Tax
        Building | 335 | 25,346
        total: Making, subtotal | 1,324 | 8,261
        >Food | 250 | 1,887
        Chemicals | 114 | 1,801
        >Other | 960 | 4,573
        Retail | 431 | 2,739
    """) == {2: [3, 4, 5]}


@pytest.mark.parametrize("name", ["Total (N)", "Total (kg)", "Total (n = 731)"])
def test_a_total_with_its_measure_need_not_add_up(name):
    assert covers(f"""
        header: Trend | Falling | Rising
        Down | 16 | 40
        Level | 3 | 29
        total: {name} | 339 | 392
    """) == {3: [1, 2]}
