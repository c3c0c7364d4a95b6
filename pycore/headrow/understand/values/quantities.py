"""Which of a column's figures with a scale or a unit are numbers."""

import re
from collections.abc import Mapping, Sequence

from ...text.numerals import Numeral
from ...text.quantities import quantity_of, unit_named
from ...text.scales import powers_in
from ...text.vocabulary import Vocabulary
from .header_words import ACCOUNTS

_COUNTS = Vocabulary("""
    population people users views plays streams downloads followers subscribers likes visitors
    viewers audience members customers passengers shares volume vol cap valuation worth gdp funding
    param* tokens stars votes einwohner 人口 금액 인구
""")
# Here a K is 1,024, a kilometre or a kelvin.
_MEASURES = Vocabulary("""
    size memory ram cache storage distance race resolution temp* length height
    容量 大小 内存 記憶體 용량 크기 サイズ
""")
_FRACTION = re.compile(r"[.,][09]{1,2}(?![09,])")
_LETTERED = re.compile(r"[09] ?[A-Za-z]$")


def quantities_in(
    shapes: Sequence[str], plain: Mapping[str, Numeral], header: str, language: str, *, forced: bool
) -> dict[str, Numeral]:
    """Of the shapes that are no `plain` numerals. Units are not yet weighed."""
    usual = {shape: found for shape in shapes if (found := quantity_of(shape, language))}
    short = {
        shape: found
        for shape in shapes
        if (found := quantity_of(shape, language, short_scales=True)) and found != usual.get(shape)
    }
    if not short or any(one.unit for shape, one in usual.items() if shape not in short):
        return usual  # 5 m beside 2 km
    if any(
        _LETTERED.search(shape) for shape in shapes if shape not in short and shape not in usual
    ):
        return usual  # 12.3 B beside 4.5 E, as statistics grade their figures
    is_measure = all(shape in usual for shape in short)
    others = [*plain.values(), *(one for shape, one in usual.items() if shape not in short)]
    if (forced and not is_measure) or _are_scales(list(short.values()), others, header):
        return usual | short
    return usual


def _are_scales(short: Sequence[Numeral], others: Sequence[Numeral], header: str) -> bool:
    if any(numeral.currency or numeral.power for numeral in others):
        return True
    if _MEASURES.found_in(header):
        return False
    # 2B and 4K may be seats; 1.2B and 450K are not.
    has_amounts = any(len(numeral.figures) > 2 for numeral in short)
    if len({numeral.power for numeral in short}) > 1 and has_amounts:
        return True
    if any(numeral.suffix in (" B", " T") for numeral in short):
        return False  # set apart, a grade or a note mark
    return _COUNTS.found_in(header) or (has_amounts and ACCOUNTS.found_in(header))


def comparable(
    quantities: dict[str, Numeral],
    plain: Mapping[str, Numeral],
    counts: Mapping[str, int],
    header: str,
    language: str,
) -> dict[str, Numeral]:
    """Under "Sales (millions)", 1.1 billion is not to stand as a number beside 3.4."""
    scaled = sum(counts[shape] for shape, one in quantities.items() if one.power)
    amounts = [shape for shape, one in plain.items() if one.figures != "0" and not one.percent]
    if not scaled or not amounts:
        return quantities
    fractions = sum(counts[shape] for shape in amounts if _FRACTION.search(shape))
    if fractions <= scaled and not powers_in(header, language):
        return quantities
    return {shape: one for shape, one in quantities.items() if not one.power}


def units_of(numerals: Mapping[str, Numeral], language: str) -> set[str]:
    """One name for each unit, however it is written."""
    units = {numeral.unit for numeral in numerals.values()} - {""}
    return {unit_named(unit, language) or unit for unit in units}
