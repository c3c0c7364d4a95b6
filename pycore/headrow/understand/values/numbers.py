"""A column of numbers: settle each convention once, then convert every cell."""

from collections.abc import Callable, Mapping

from ...model import DecimalMark, Doubt, Look, Message, Value
from .arrows import arrow_signs
from .brackets import brackets_are_asides, brackets_are_minus
from .codes import is_code, why_codes
from .column import TypedColumn
from .decimal_mark import decimal_mark
from .kinds import is_dash
from .numerals import CURRENCY_WORDS, Numeral
from .percents import prints_percent_once
from .surroundings import Surroundings
from .survey import Survey
from .texts import as_text

NUMBERS = Message("typeNumbers", "Its values are numbers.")
PERCENT_ONCE = Message(
    "typePercentOnce", "Its values are percentages; the % on the first row applies to the others."
)
TWO_MARKS = Message("doubtDecimalMark", "{0} could be read two ways, so it is kept as text.")
POINT = Message("choiceDecimalPoint", "The point is the decimal mark (1,234.5)")
COMMA = Message("choiceDecimalComma", "The comma is the decimal mark (1.234,5)")
CURRENCIES = Message("doubtCurrencies", "The column mixes currencies ({0}), so it is kept as text.")
CURRENCY_WORD = Message("doubtCurrencyWord", "{0} is kept as text, with its unit.")
AS_NUMBERS = Message("choiceNumbers", "Read them as numbers")
BRACKETS = Message(
    "doubtBrackets", "The brackets of {0} may not mean minus, so it is kept as text."
)
AS_NEGATIVE = Message("choiceNegative", "Brackets mean minus")
ARROWS = Message("doubtArrows", "The arrow of {0} may not be its sign, so it is kept as text.")
AS_SIGNS = Message("choiceSigns", "Arrows are signs")


def type_numbers(survey: Survey, around: Surroundings) -> TypedColumn:
    overrides = survey.column.overrides
    is_forced = overrides.type == "number"
    if not is_forced and (reason := why_codes(survey)):
        return as_text(survey, reason)
    if not is_forced and survey.is_one_field and (doubt := _currency_doubt(survey)):
        return as_text(survey, doubt.message, doubt)
    mark = decimal_mark(survey, around)
    doubt = _mark_doubt(survey, mark)
    if doubt and not mark and not survey.mixed:
        return as_text(survey, doubt.message, doubt)

    brackets, arrows = False, None
    if survey.numbers(lambda n: n.brackets) and not brackets_are_asides(survey, around):
        brackets = brackets_are_minus(survey, around)
        if not brackets:
            doubt = doubt or _offer(survey, BRACKETS, lambda n: n.brackets, AS_NEGATIVE)
    if survey.numbers(lambda n: n.arrow) and not (arrows := arrow_signs(survey, around)):
        doubt = doubt or _offer(survey, ARROWS, lambda n: n.arrow, AS_SIGNS)

    percent = prints_percent_once(survey, around)
    converters: dict[str, Callable[[bytes], Value]] = {}
    looks: dict[str, Look] = {}
    shared: dict[Look, Look] = {}  # equal looks are one object, which exports compare quickest
    for shape, numeral in _amounts(survey).items():
        sign = _sign(numeral, brackets, arrows or {})
        reading = numeral.reading(mark or numeral.only_mark or ".")
        if reading and sign is not None and (mark or not numeral.is_ambiguous):
            numeral = numeral._replace(sign=sign, percent=percent or numeral.percent)
            converters[shape] = numeral.converter(reading, sign == "-")
            look = numeral.look(reading)
            looks[shape] = shared.setdefault(look, look)
    if not converters:
        return as_text(survey, doubt.message, doubt) if doubt else as_text(survey)
    values, cell_looks = _convert(survey, converters, looks)
    return TypedColumn("number", PERCENT_ONCE if percent else NUMBERS, values, cell_looks, doubt)


def _amounts(survey: Survey) -> dict[str, Numeral]:
    """The numerals that are not codes among the numbers."""
    is_forced = survey.column.overrides.type == "number"
    return {
        shape: numeral
        for shape, numeral in survey.numerals.items()
        if not numeral.is_too_long
        and (is_forced or not (is_code(numeral, survey) or numeral.currency in CURRENCY_WORDS))
    }


def _sign(numeral: Numeral, brackets: bool, arrows: Mapping[str, str]) -> str | None:
    """`+`, `-` or nothing; None if the numeral has a mark whose meaning is not settled."""
    if numeral.brackets:
        return "-" if brackets else None
    if numeral.arrow:
        sign = arrows.get(numeral.arrow)
        return sign if numeral.sign in ("", sign) else None
    return numeral.sign


def _convert(
    survey: Survey, converters: dict[str, Callable[[bytes], Value]], looks: dict[str, Look]
) -> tuple[list[Value], list[Look | None]]:
    for shape in survey.counts.keys() - converters.keys():
        if not shape or is_dash(shape):
            converters[shape] = lambda _: None
    by_cell = map(converters.get, survey.shapes)
    values = [
        convert(digits) if convert else text
        for convert, digits, text in zip(by_cell, survey.shaped.digits(), survey.texts, strict=True)
    ]
    cell_looks = list(map(looks.get, survey.shapes))
    if any(look.scientific for look in looks.values()):
        for at, look in enumerate(cell_looks):
            if look and values[at] is None:  # beyond the range of a float
                values[at], cell_looks[at] = survey.texts[at], None
    return values, cell_looks


def _currency_doubt(survey: Survey) -> Doubt | None:
    currencies = survey.currencies
    if len(currencies) > 1:
        choice = (AS_NUMBERS, survey.column.overrides._replace(type="number"))
        return Doubt(CURRENCIES.about(", ".join(sorted(currencies))), (choice,))
    if currencies & CURRENCY_WORDS:
        return _offer(survey, CURRENCY_WORD, lambda n: n.currency, AS_NUMBERS)
    return None


def _mark_doubt(survey: Survey, mark: DecimalMark | None) -> Doubt | None:
    """Over numbers with two readings, or those that go against their column's decimal mark."""

    def is_unread(numeral: Numeral) -> bool:
        return not numeral.reading(mark) if mark else numeral.is_ambiguous

    overrides = survey.column.overrides
    if overrides.decimal_mark or not survey.numbers(is_unread):
        return None
    choices: tuple[tuple[Message, DecimalMark], ...] = ((POINT, "."), (COMMA, ","))
    return Doubt(
        TWO_MARKS.about(_example(survey, is_unread)),
        tuple((label, overrides._replace(decimal_mark=choice)) for label, choice in choices),
    )


def _offer(
    survey: Survey, message: Message, test: Callable[[Numeral], object], label: Message
) -> Doubt:
    """A doubt that the user settles by saying that the column holds numbers."""
    choice = (label, survey.column.overrides._replace(type="number"))
    return Doubt(message.about(_example(survey, test)), (choice,))


def _example(survey: Survey, test: Callable[[Numeral], object]) -> str:
    shape = next(shape for shape, numeral in survey.numerals.items() if test(numeral))
    return survey.texts[survey.shapes.index(shape)]
