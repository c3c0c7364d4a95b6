import pytest

from headrow.model import ColumnOverrides


@pytest.mark.parametrize(
    ("cells", "language", "values", "unit"),
    [
        ("12.5 kg|1,204.0 kg|7kg", "en", [12.5, 1204, 7], "kg"),
        ("1.240,5 kWh|2.100 kWh", "de", [1240.5, 2100], "kWh"),
        ("128 GB|–|unknown|64 GB", "en", [128, None, "unknown", 64], "GB"),
        ("1 day|30 days|14 days|0", "en", [1, 30, 14, 0], "days"),
        ("85 m2|120 m²", "en", [85, 120], "m²"),
        ("−3.5 °C|12 °C", "en", [-3.5, 12], "°C"),
        ("812m|1,044m", "en", [812, 1044], "m"),
        ("21°|19°", "en", [21, 19], "°"),
        ("60W|100W", "en", [60, 100], "W"),
        ("0.4 mg/kg|12 mg/kg", "en", [0.4, 12], "mg/kg"),
        ("1,5 €/kg|12 €/kg", "fr", [1.5, 12], "€/kg"),
        ("$15/h|$22.50/h", "en", [15, 22.5], "/h"),
        ("3,5 км|12 км", "ru", [3.5, 12], "км"),
        ("12 公斤|7 公斤", "zh", [12, 7], "公斤"),
        ("500円|1,280円|1万2000円", "ja", [500, 1280, 12000], "円"),
        ("3억 5,000만원|1억 2천5백만원|900원", "ko", [350_000_000, 125_000_000, 900], "원"),
        ("1.5 million tonnes|900 tonnes", "en", [1_500_000, 900], "tonnes"),
        ("1.2 million|850,000|4.35 billion", "en", [1_200_000, 850_000, 4_350_000_000], ""),
        ("$3.4bn|$820m|-$5K", "en", [3_400_000_000, 820e6, -5000], ""),
        ("$4 million|$(1.2) million", "en", [4e6, -1.2e6], ""),
        ("12.5K|1.1M|940", "en", [12_500, 1_100_000, 940], ""),
        ("1,2 Mio. €|3 Mrd. €|450 k€", "de", [1_200_000, 3e9, 450_000], ""),
        ("2 Billionen|1,5 Millionen", "de", [2e12, 1.5e6], ""),
        ("3 mil|1,5 mil millones", "es", [3000, 1.5e9], ""),
        ("₹2.5 crore|₹40 lakh", "en", [25_000_000, 4_000_000], ""),
        ("3.5万|1.2亿|8600|2千万", "zh", [35_000, 120_000_000, 8600, 20_000_000], ""),
        ("1億2000万|1兆500億", "ja", [120_000_000, 1_050_000_000_000], ""),
    ],
)
def test_a_unit_is_the_columns_and_a_scale_is_the_numbers(typed, cells, language, values, unit):
    column = typed(cells, "Figure", language)
    assert (column.values, column.unit, column.doubt) == (values, unit, None)


@pytest.mark.parametrize(
    ("cells", "header", "language"),
    [
        ("500 g|2 kg|750 ml", "Amount", "en"),
        ("800 m|5 km", "Amount", "en"),
        ("4G|5G|4G", "Network", "en"),
        ("3M|3M", "Supplier", "en"),
        ("2B|4K|3M", "Seat", "en"),
        ("12A|14A", "Flat", "en"),
        ("1,234 B|567 A|89 E", "Population", "en"),
        ("₹1,200.00 Cr|₹90.00 Cr", "Balance", "en"),
        ("Rp 1,2 M|Rp 3,5 M", "Harga", "en"),
        ("5円|7元", "Price", "ja"),
        ("5K|10K", "Race", "en"),
        ("4.0K|1.2M", "Size", "en"),
        ("1st|21st", "Place", "en"),
        ("3rd|23rd", "Place", "en"),
        ("1°|2°|3°", "Posto", "it"),
        ("1980s|1990s", "Era", "en"),
        ("20s|30s", "Age", "en"),
        ("2015年|2016年", "年", "ja"),
        ("30 days|Cash|14 days", "Terms", "en"),
        ("3 billion|2 billion", "Dette", "fr"),
        ("5 T€|7 T€", "Umsatz", "de"),
        ("1万5|2万3", "价格", "zh"),
        ("3억 5천|2억 1천", "가격", "ko"),
        ("10 Downing Street|4 Mill Lane", "Address", "en"),
        ("$3bn|€2bn", "Sales", "en"),
    ],
)
def test_what_may_be_something_else_stays_text(typed, cells, header, language):
    assert typed(cells, header, language).values == cells.split("|")


def test_a_header_that_counts_makes_millions_of_m(typed):
    assert typed("1.2m|3m", "Population").values == [1_200_000, 3_000_000]
    assert typed("1.2m|3m", "Depth").values == [1.2, 3]


def test_a_letter_set_apart_may_be_a_grade(typed):
    assert typed("120 B|140 B", "Population").values == [120, 140]


def test_the_user_settles_a_lone_letter(typed):
    assert typed("5K|10K", overrides=ColumnOverrides(type="number")).values == [5000, 10_000]


def test_a_value_beside_its_key_keeps_its_unit(typed):
    column = typed("12 kg|1.2 million|7 kg", mixed=True)
    assert (column.values, column.unit) == (["12 kg", 1_200_000, "7 kg"], "")


@pytest.mark.parametrize("others", ["6.4 ± 0.3|7.1 ± 0.2|5 ± 1", "6 mg|7 μg|5 mg"])
def test_plain_numbers_are_numbers_among_figures_that_stay_text(typed, others):
    column = typed(f"0.08|{others}")
    assert (column.values, column.unit) == ([0.08, *others.split("|")], "")


def test_a_scale_stays_text_beside_numbers_whose_own_scale_is_elsewhere(typed):
    assert typed("340|1.1 billion", "Sales ($ millions)").values == [340, "1.1 billion"]
    assert typed("$1.2 million|3.4|5.1", "Sales").values == ["$1.2 million", 3.4, 5.1]


def test_a_percentage_does_not_take_its_neighbours_currency(typed):
    column = typed("3.67%|39兆7,640億円", language="ja")
    assert (column.values, column.unit) == ([0.0367, "39兆7,640億円"], "")
