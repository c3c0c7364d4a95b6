"""A column of numbers: settle each convention once, then convert every cell."""

from collections.abc import Callable, Mapping

from ...model import DecimalMark, Doubt, Look, Message, Value
from ...text.kinds import is_dash
from ...text.numerals import Numeral
from .arrows import arrow_signs
from .brackets import brackets_are_asides, brackets_are_minus
from .codes import is_code, why_codes
from .column import TypedColumn
from .decimal_mark import decimal_mark
from .percents import prints_percent_once
from .profile import Profile
from .ranges import ends_ranges
from .split_offer import SPLIT
from .surroundings import Surroundings
from .texts import as_text

NUMBERS = Message("typeNumbers", "Its values are numbers.")
IN_UNIT = Message("typeInUnit", "Its values are numbers, all in {0}.")
PERCENT_ONCE = Message(
    "typePercentOnce", "Its values are percentages; the % on the first row applies to the others."
)
TWO_MARKS = Message("doubtDecimalMark", "{0} could be read two ways, so it is kept as text.")
POINT = Message("choiceDecimalPoint", "The point is the decimal mark (1,234.5)")
COMMA = Message("choiceDecimalComma", "The comma is the decimal mark (1.234,5)")
CURRENCIES = Message("doubtCurrencies", "The column mixes currencies ({0}), so it is kept as text.")
AS_NUMBERS = Message("choiceNumbers", "Read them as numbers")
BRACKETS = Message(
    "doubtBrackets", "The brackets of {0} may not mean minus, so it is kept as text."
)
AS_NEGATIVE = Message("choiceNegative", "Brackets mean minus")
ARROWS = Message("doubtArrows", "The arrow of {0} may not be its sign, so it is kept as text.")
RANGE_ENDS = Message(
    "doubtRangeEnds", "The dash of {0} may mean “to”, not minus, so it is kept as text."
)
AS_SIGNS = Message("choiceSigns", "Arrows are signs")


def type_numbers(profile: Profile, around: Surroundings) -> TypedColumn:
    overrides = profile.column.overrides
    is_forced = overrides.type == "number"
    if not is_forced and (reason := why_codes(profile, around.title)):
        return as_text(profile, reason)
    if not is_forced and profile.is_one_field and (doubt := _currency_doubt(profile)):
        return as_text(profile, doubt.message, doubt)
    if not is_forced and ends_ranges(profile, around.profiles):
        offer = _offer(profile, RANGE_ENDS, lambda n: n.sign, AS_NUMBERS)
        return as_text(profile, offer.message, offer)
    mark = decimal_mark(profile, around)
    doubt = _mark_doubt(profile, mark)
    if doubt and not mark and not profile.mixed:
        return as_text(profile, doubt.message, doubt)

    brackets, arrows = False, None
    if profile.numbers(lambda n: n.brackets) and not brackets_are_asides(profile, around):
        brackets = brackets_are_minus(profile, around)
        if not brackets:
            doubt = doubt or _offer(profile, BRACKETS, lambda n: n.brackets, AS_NEGATIVE)
    if profile.numbers(lambda n: n.arrow) and not (arrows := arrow_signs(profile, around)):
        doubt = doubt or _offer(profile, ARROWS, lambda n: n.arrow, AS_SIGNS)

    percent = prints_percent_once(profile, around)
    converters: dict[str, Callable[[bytes], Value]] = {}
    looks: dict[str, Look] = {}
    shared: dict[Look, Look] = {}  # equal looks are one object, which exports compare quickest
    for shape, numeral in _amounts(profile).items():
        sign = _sign(numeral, brackets, arrows or {})
        reading = numeral.reading(mark or numeral.only_mark or ".")
        if reading and sign is not None and (mark or not numeral.is_ambiguous):
            numeral = numeral._replace(sign=sign, percent=percent or numeral.percent)
            converters[shape] = numeral.converter(reading, sign == "-")
            look = numeral.look(reading)
            looks[shape] = shared.setdefault(look, look)
    if not converters:
        return as_text(profile, doubt.message, doubt) if doubt else as_text(profile)
    values, cell_looks = _convert(profile, converters, looks)
    reason = PERCENT_ONCE if percent else IN_UNIT.about(profile.unit) if profile.unit else NUMBERS
    return TypedColumn("number", reason, values, cell_looks, doubt, profile.unit)


def _amounts(profile: Profile) -> dict[str, Numeral]:
    """The numerals that are not codes among the numbers."""
    is_forced = profile.column.overrides.type == "number"
    return {
        shape: numeral
        for shape, numeral in profile.numerals.items()
        if not numeral.is_too_long and (is_forced or not is_code(numeral, profile))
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
    profile: Profile, converters: dict[str, Callable[[bytes], Value]], looks: dict[str, Look]
) -> tuple[list[Value], list[Look | None]]:
    is_a_result = "+" in profile.counts  # of a test, whose other result is the dash
    for shape in profile.counts.keys() - converters.keys():
        if not shape or (is_dash(shape) and not is_a_result):
            converters[shape] = lambda _: None
    shaped, distinct = profile.shaped, profile.distinct
    each = zip(map(converters.get, shaped.shapes), shaped.digits(), distinct.items, strict=True)
    values = distinct.for_cells(
        [convert(digits) if convert else text for convert, digits, text in each]
    )
    cell_looks = list(map(looks.get, profile.shapes))
    if any(look.scientific for look in looks.values()):
        for at, look in enumerate(cell_looks):
            if look and values[at] is None:  # beyond the range of a float
                values[at], cell_looks[at] = profile.texts[at], None
    return values, cell_looks


def _currency_doubt(profile: Profile) -> Doubt | None:
    currencies = profile.currencies
    if len(currencies) > 1:
        choice = (AS_NUMBERS, profile.column.overrides._replace(type="number"))
        split = (SPLIT, profile.column.overrides._replace(split=True))
        return Doubt(CURRENCIES.about(", ".join(sorted(currencies))), (choice, split))
    return None


def _mark_doubt(profile: Profile, mark: DecimalMark | None) -> Doubt | None:
    """Over numbers with two readings, or those that go against their column's decimal mark."""

    def is_unread(numeral: Numeral) -> bool:
        return not numeral.reading(mark) if mark else numeral.is_ambiguous

    overrides = profile.column.overrides
    if overrides.decimal_mark or not profile.numbers(is_unread):
        return None
    choices: tuple[tuple[Message, DecimalMark], ...] = ((POINT, "."), (COMMA, ","))
    return Doubt(
        TWO_MARKS.about(_example(profile, is_unread)),
        tuple((label, overrides._replace(decimal_mark=choice)) for label, choice in choices),
    )


def _offer(
    profile: Profile, message: Message, test: Callable[[Numeral], object], label: Message
) -> Doubt:
    """A doubt that the user settles by saying that the column holds numbers."""
    choice = (label, profile.column.overrides._replace(type="number"))
    return Doubt(message.about(_example(profile, test)), (choice,))


def _example(profile: Profile, test: Callable[[Numeral], object]) -> str:
    shape = next(shape for shape, numeral in profile.numerals.items() if test(numeral))
    return profile.texts[profile.shapes.index(shape)]
