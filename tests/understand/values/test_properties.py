"""Whatever is written, in any supported locale, comes back as itself or as its text."""

from datetime import date
from decimal import Decimal

import pytest
from babel import dates, numbers
from hypothesis import given
from hypothesis import strategies as st

from headrow.model import ColumnOverrides, Context
from headrow.text.kinds import kind_of
from headrow.text.mentions import mentions
from headrow.understand.values import ColumnText, type_columns
from tools.cldr import DATE_LENGTHS, LANGUAGES, locales

LOCALES = locales()
AMOUNTS = st.builds(
    lambda digits, places: Decimal(digits).scaleb(-places),
    st.integers(-(10**6), 10**6) | st.integers(-(10**12), 10**12),
    st.integers(0, 3),
)
PIECES = st.sampled_from([*"0011259.,' -−+()%$€▲▼e/年月日元\n\0３٫", "May", "民國", "2020", "R"])
CELLS = st.lists(PIECES, max_size=9).map("".join) | st.text(max_size=6)
OVERRIDES = st.builds(
    ColumnOverrides,
    type=st.sampled_from([None, "number", "date"]),
    decimal_mark=st.sampled_from([None, ".", ","]),
    date_order=st.sampled_from([None, "dmy", "mdy", "ymd"]),
)


def read(texts, locale):
    context = Context(language=str(locale).replace("_", "-"))
    return type_columns([ColumnText((), texts)], context, "")[0].values


def written(amount, style, locale):
    options = {"locale": locale, "decimal_quantization": False}
    if style == "percent":
        return numbers.format_percent(amount, **options)
    if style == "currency":
        return numbers.format_currency(amount, "EUR", **options)
    return numbers.format_decimal(amount, numbering_system=style, **options)


@given(
    st.lists(AMOUNTS, min_size=1, max_size=3),
    st.sampled_from(["latn", "default", "percent", "currency"]),
    st.lists(st.sampled_from(LOCALES), min_size=12, max_size=12),
)
def test_a_number_reads_back_as_itself_or_its_text(amounts, style, some_locales):
    for locale in some_locales:
        texts = [written(amount, style, locale) for amount in amounts]
        for amount, text, value in zip(amounts, texts, read(texts, locale), strict=True):
            assert value in (float(amount), text), locale


@given(
    st.lists(st.dates(date(1900, 1, 1), date(2099, 12, 31)), min_size=1, max_size=3),
    st.sampled_from(DATE_LENGTHS),
    st.lists(st.sampled_from(LOCALES), min_size=12, max_size=12),
)
def test_a_date_reads_back_as_itself_or_its_text(days, length, some_locales):
    for locale in some_locales:
        texts = [dates.format_date(day, length, locale) for day in days]
        for day, text, value in zip(days, texts, read(texts, locale), strict=True):
            assert value in (day, text), locale


@pytest.mark.parametrize("language", LANGUAGES.split())
def test_every_language_is_really_read(language):
    """Keeping all text would satisfy the two properties above."""
    amount, days = Decimal("-1234567.5"), [date(2021, month, 23) for month in range(1, 13)]
    assert read([written(amount, "default", language)], language) == [float(amount)]
    assert read([dates.format_date(day, "long", language) for day in days], language) == days


@given(st.lists(CELLS, max_size=5), OVERRIDES, st.booleans(), st.sampled_from(["", "en", "ja"]))
def test_any_cell_is_typed_or_kept(texts, overrides, mixed, language):
    column = ColumnText(("Date",), texts, overrides=overrides)
    context = Context(language=language)
    (typed,) = type_columns([column], context, "", row_labels=texts, mixed=mixed)
    for text, value, look in zip(texts, typed.values, typed.looks, strict=True):
        assert (look is not None) == isinstance(value, int | float)
        if value is None:
            assert kind_of(text) in ("empty", "placeholder")
        elif isinstance(value, str):
            assert value == text
        elif look and value > 0:
            assert "▼" not in text and "(" not in text


@given(st.lists(CELLS, max_size=5))
def test_mentions_stay_in_order(texts):
    text = " ".join(texts)
    edges = [edge for mention in mentions(text) for edge in mention[1:]]
    assert [0, *edges, len(text)] == sorted([0, *edges, len(text)])
