import pytest

from headrow.model import ColumnOverrides, Context, Look, Marks
from headrow.understand.values import ColumnText, type_columns

AS_NUMBER = ColumnOverrides(type="number")


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("1,428", 1428),
        ("1 428", 1428),
        ("1\u202f428,5", 1428.5),
        ("1.428,5", 1428.5),
        ("1’428.50", 1428.5),
        ("12,34,567.5", 1234567.5),
        ("−3", -3),
        ("– 3.5", -3.5),
        ("+0.6", 0.6),
        ("1,200.00-", -1200.0),
        (".688", 0.688),
        ("-.5", -0.5),
        ("$5", 5),
        ("-$5", -5),
        ("$-5", -5),
        ("$07.50", 7.5),
        ("US$ 1,200", 1200),
        ("Rs.500", 500),
        ("12,50 zł", 12.5),
        ("EUR 40", 40),
        ("17.85%", 0.1785),
        ("%12", 0.12),
        ("１，２３４．５", 1234.5),
        ("－５％", -0.05),
        ("١٬٢٣٤٫٥", 1234.5),
        ("١٫٢٣٤", 1.234),
        ("\u200e-१२", -12),
        ("1.2e-5", 0.000012),
        ("3E+8", 300000000.0),
        ("999999999999999", 999999999999999),
    ],
)
def test_spellings(typed, text, value):
    (found,) = typed(text).values
    assert (found, type(found)) == (value, type(value))


@pytest.mark.parametrize(
    "text",
    """
    3-0|2005-06|12:30|3/8|1 1/4|10³|1.2×10⁻³|<0.1|~5|50+|1990-|±3|1.2M|5 M$|12 kg|5‰|5¢|12*|12†
    |1,23,4|1,2345.6|12 34|1.2.3|5'11|448(+16)|(-5)|(5|--5|$5%|5 5%|R1|TOP 10|SEK-12|SEPT7|½|①
    |1.5e999|1.5e-999|0.12345678901234567|NM|N/A|nan|inf|1_000|0x1F|12\n34
    """.replace("\n    ", "").split("|"),
)
def test_a_stray_stays_text_among_numbers(typed, text):
    column = typed(f"1.5|2.5|{text}|4.5|5.5|6.5|7.5|8.5|9.5|1.5|2.5|3.5|4.5|5.5")
    assert (column.type, column.values[1:3], column.looks[2]) == ("number", [2.5, text], None)


def test_looks_keep_how_a_number_was_written(typed):
    assert typed("$4,210.50|($312)|+5|2.50%|").looks == [
        Look(decimals=2, grouped=True, currency="$"),
        Look(currency="$", brackets=True),
        Look(plus=True),
        Look(decimals=2, percent=True),
        None,
    ]


def test_a_dash_is_empty_only_among_values(typed):
    assert typed("4|—|$ -|–%|").values == [4, None, None, None, None]
    assert typed("4th|–|1st").values == ["4th", None, "1st"]
    assert typed("-|-", others={"Sales": "4|5"}).values == [None, None]
    assert typed("-|-", others={"Later": "-|-"}).values == [None, None]
    assert typed("-|-", others={"Wi-Fi": "Yes|-"}).values == ["-", "-"]
    assert typed("Oslo|–|Bergen").values == ["Oslo", "–", "Bergen"]


def test_a_table_that_prints_a_dash_for_every_blank_has_blanks_among_its_words_too():
    def last_column(*texts):
        limits = {"Part": "Gain|Noise|Drift", "Min": "30|—|—", "Max": "—|8|—"}
        columns = [ColumnText((name,), cells.split("|")) for name, cells in limits.items()]
        return type_columns([*columns, ColumnText(("Test",), texts)], Context(), "")[-1].values

    assert list(last_column("At rest", "—", "Warm")) == ["At rest", None, "Warm"]
    assert list(last_column("+", "—", "weak")) == ["+", "—", "weak"]


def test_a_number_among_names_is_a_name(typed):
    assert typed("Up|1917|Heat|Jaws").values == ["Up", "1917", "Heat", "Jaws"]


@pytest.mark.parametrize(
    "cells", ["7|DNF|DNF|DNF|DNF|DNF", "7|<1|2*|n/a|pending|TBD", "7|T2|T4|=9|3 (1)"]
)
def test_repeated_and_qualified_strays_do_not_outvote_numbers(typed, cells):
    assert typed(cells).values[0] == 7


@pytest.mark.parametrize(
    ("header", "cells", "reason"),
    [
        ("", "00731|58102", "typeLeadingZeros"),
        ("", "01.11|10.20", "typeLeadingZeros"),
        ("", "9400551208734655|12", "typeTooLong"),
        ("", "2E5|4100|7E12", "typeLetters"),
        ("", "+442079460000|+33 123 456 789", "typePhones"),
        ("Phone no.", "555 123 456|5550100", "typePhones"),
        ("ZIP code", "58102|90210", "typeNamedCodes"),
        ("Version", "1.2|2.0", "typeNamedCodes"),
        ("IP address", "192.168.100.200", "typeNamedCodes"),
        ("Seen from", "192.168.100.200|172.116.104.101", "typeDotted"),
        ("", "192.168.100.200|10.0.0.1", "typeDotted"),
        ("", "1.2|1.2.1|1.3", "typeDotted"),
        ("", "1,2|3|1,2,4", "typeDotted"),
        ("Exhibit Number", "4.1|10.1|101", "typeNamedCodes"),
        ("No.", "1.1|1.2|4.1", "typeDotted"),
        ("", "10.9|10.10|101", "typeDotted"),
        ("Python", "3.8|3.10|3.12", "typeDotted"),
        ("", "2024.03|2025.03", "typePartDates"),
        ("Datum", "24.12|31.12", "typePartDates"),
    ],
)
def test_codes_stay_text_with_their_column(typed, header, cells, reason):
    column = typed(cells, header)
    assert (column.type, column.values, column.reason.key) == ("text", cells.split("|"), reason)


@pytest.mark.parametrize("header", ["Mobile users", "Year to date", "Postal revenue", "IP"])
def test_a_header_that_only_mentions_a_code_names_none(typed, header):
    assert typed("5550100", header).values == [5550100]
    assert typed("12.5", header).values == [12.5]


@pytest.mark.parametrize(
    ("cells", "evidence", "first"),
    [
        ("1.204|6.320.446", {}, 1204),
        ("1.204|3,5", {}, 1204),
        ("1,204|0,125", {}, 1.204),
        ("1,204|12 500", {"language": ""}, 1.204),
        ("1.204", {"others": {"B": "1,5|2,5|3,5"}}, 1204),
        ("1,204", {"others": {"B": "1,2"}}, 1204),
        ("1.204", {"language": "de", "others": {"Version": "1.1|1.2|1.3"}}, 1204),
        ("1.204", {"language": "", "page": ("12,5",)}, 1204),
        ("1.204", {"language": "de", "page": ("20.15",)}, 1204),
        ("1.204", {}, 1.204),
        ("1.204", {"language": "pt-BR"}, 1204),
        ("1.204", {"language": "de-CH"}, 1.204),
        ("1,204", {"language": "es-MX"}, 1204),
        ("1,204", {"language": "fr"}, 1.204),
        ("1.204", {"language": "", "header": "Einwohner"}, 1204),
        ("1,204", {"language": "", "header": "거래량"}, 1204),
        ("1,204", {"language": "", "header": "Votes"}, 1204),
        ("1,204", {"language": "", "header": "Games played last season"}, 1204),
        ("1.204|912", {"language": ""}, 1204),
        ("$1,204", {"language": ""}, 1204),
    ],
)
def test_evidence_settles_the_decimal_mark(typed, cells, evidence, first):
    assert typed(cells, **evidence).values[0] == first


@pytest.mark.parametrize(
    ("cells", "evidence"),
    [
        ("1.204|3.517", {"language": ""}),
        ("1.204|912", {}),
        ("1.204|3.517", {"language": "", "header": "Amount"}),
        ("1.204|2.5|2,5", {}),
        ("1.204", {"language": "ru"}),
        ("1,204", {"language": "es"}),
        ("1.204", {"header": "Einwohner"}),
        ("1,204|1 500", {}),
        ("1,204|912", {"language": "en-AT"}),
        ("1,204", {"language": "", "header": "Průměr za celé období"}),
        ("1,204|2,310|5,120|7,004|3,45", {}),
    ],
)
def test_a_number_with_two_readings_is_settled_by_one_choice(typed, cells, evidence):
    column = typed(cells, **evidence)
    assert column.values == cells.split("|")
    settled = {typed(cells, **evidence, overrides=o).values[0] for _, o in column.doubt.choices}
    assert settled == {1204, 1.204}


def test_a_lone_list_among_whole_numbers_is_no_decimal(typed):
    column = typed("1|2|1,2|3|4")
    assert (column.values, column.doubt.message.details) == ([1, 2, "1,2", 3, 4], ("1,2",))


def test_mixed_currencies_wait_for_a_click(typed):
    cells = "$5|€7"
    column = typed(cells)
    assert column.values == cells.split("|")
    assert typed(cells, overrides=column.doubt.choices[0][1]).values == [5, 7]


@pytest.mark.parametrize(
    ("cells", "evidence", "values"),
    [
        ("21.0%|2.1|(1.4)", {}, [0.21, 0.021, -0.014]),
        ("21%|2.5|23.5%", {"totals": {2}}, [0.21, 0.025, 0.235]),
        ("4.5%|12|8%|3", {"header": "Share (%)"}, [0.045, 0.12, 0.08, 0.03]),
        ("21%|1,250|40", {}, [0.21, 1250, 40]),
        ("21%|$5|40", {}, [0.21, 5, 40]),
        ("40|21%|5", {}, [40, 0.21, 5]),
        ("–%|2.5|1.5|4.0%", {}, [None, 0.025, 0.015, 0.04]),
        ("4.125%|3.875|2.500", {}, [0.04125, 0.03875, 0.025]),
        ("21%|2|23%", {"labels": "Statutory|Life insurance|Effective"}, [0.21, 0.02, 0.23]),
        ("3%|10|14|63%|2%", {}, [0.03, 0.1, 0.14, 0.63, 0.02]),
        ("5%|12|40", {}, [0.05, 12, 40]),
        ("65.2%|12", {}, [0.652, 12]),
        ("2.1%|5.5|30.2%", {"labels": "Interest|Life (years)|Volatility"}, [0.021, 5.5, 0.302]),
        ("21%|40", {"labels": "Margin %|Shops"}, [0.21, 40]),
        ("21%|40", {"mixed": True}, [0.21, 40]),
        ("6,49|-0,64", {"header": "Variation (%)"}, [6.49, -0.64]),
    ],
)
def test_a_percent_sign_printed_once(typed, cells, evidence, values):
    assert typed(cells, **evidence).values == values


def test_struck_out_figures_stay_text(typed):
    column = typed("170|175|175", marks={1: Marks(struck=((0, 3),))})
    assert column.values == [170, "175", 175]


def test_a_chosen_type_never_destroys_a_cell(typed):
    cells = "007|n/a|1234567890123456|Oslo|Bergen"
    assert typed(cells, overrides=AS_NUMBER).values == [7, *cells.split("|")[1:]]
    assert typed("5|–", overrides=ColumnOverrides(type="text")).values == ["5", "–"]
    assert typed("1,5|2.5", overrides=ColumnOverrides(decimal_mark=",")).values == [1.5, "2.5"]


def test_each_value_of_a_key_is_typed_for_itself(typed):
    column = typed(
        "640,561|24.35%|3 May 2020|Oslo|5550100|3.10|007|$5|€7|▼ 4|▼ 9",
        labels="Shares|Held|Listed|Seat|Phone|Version|Code|Fee|Toll|Change|Price",
        mixed=True,
    )
    assert list(map(str, column.values)) == [
        *("640561", "0.2435", "2020-05-03", "Oslo", "5550100", "3.10", "007", "5", "7", "-4", "▼ 9")
    ]
    assert [at for at, look in enumerate(column.looks) if look] == [0, 1, 7, 8, 9]


def test_a_null_character_does_not_split_a_cell(typed):
    assert typed("1|2\0003|4").values == [1, "2\0003", 4]


def test_decimals_out_of_order_are_no_outline(typed):
    assert typed("12.5|3.1|40.2", "Number").values == [12.5, 3.1, 40.2]


def test_a_long_column_of_prose_with_figures_is_text(typed):
    cells = "|".join(f"{at} {'ab'[at % 2] * (at % 40)}{'c' * (at // 40)} Road" for at in range(900))
    assert typed(cells).type == "text"


def test_a_header_can_name_the_values_of_keys(typed):
    cells, keys = "Oslo|Harbour|1,200|Granite", {"Property": "Seat|Site|Staff|Stone"}
    assert typed(cells, "Value", others=keys).values[2] == 1200
    assert typed(cells, "Name", others=keys).values[2] == "1,200"


@pytest.mark.parametrize("cells", ["00731|58102", "$5|€7"])
def test_values_written_alike_are_one_field_even_beside_keys(typed, cells):
    assert typed(cells, labels="Ridge|Marsh", mixed=True).values == cells.split("|")


def test_a_row_of_periods_stays_text_among_amounts(typed):
    column = typed("4,210|2024.10", others={"Profit": "365.9|2023.03"})
    assert column.values == [4210, "2024.10"]


def test_among_decimals_a_number_may_end_in_its_point(typed):
    assert typed("12.5|140.|0.|-3.|0.25|1,200.").values == [12.5, 140, 0, -3, 0.25, 1200]


@pytest.mark.parametrize("cells", ["1.|2.|3.", "1.|1.1|1.2|2.|2.1"])
def test_ranks_and_the_entries_of_an_outline_keep_their_point(typed, cells):
    assert typed(cells).values[0] == "1."
