"""A column's shapes, counted and parsed once for all the rules that weigh them."""

from collections import Counter
from collections.abc import Callable, Container, Iterable
from functools import cached_property

from ...model import DateOrder, DecimalMark
from ...text.compounds import compound_of
from ...text.date_forms import COMPACT, DateForm, moment_form_of, names_a_month, year_first_form_of
from ...text.distinct import Distinct
from ...text.kinds import has_digit, is_dash, is_placeholder
from ...text.numerals import Numeral, numeral_of, same_currency
from ...text.patterns import lazy_pattern
from ...text.shapes import shaped
from ...text.vocabulary import word_set
from .column import ColumnText
from .cues import with_cues
from .header_words import DATES
from .local_spellings import with_local_spellings
from .months import are_months, are_short_months
from .quantities import comparable, quantities_in, units_of
from .sums import adds_up_with_minus

# Stands for the shape of a cell that stays text whatever it holds, as one that is struck out.
_STAYS_TEXT = "<text>"
# These keep a number text without speaking against its column: "<0.1", "12*"; so do "T5", "38 (2)"
# and "6.4 ± 0.3".
_QUALIFIERS = " <>≤≥≦≧~≈=±*†‡§※"
# Nor do the limits among a data sheet's ratings: "-55 to +150".
_LIMITS = lazy_pattern(
    r"(?=[-+]|.* to )[-+]? ?[09]+(?:\.9+)? ?(?:to|~|\.{2,3}|…) ?[-+]? ?[09]+(?:\.9+)?"
)
# The day of something, as in 指定日 or 설립일.
_DAY_OF = lazy_pattern(r"[^\W\d]{2}[日일]$")
# Over 10/12/14, these head three figures and no date.
_THREE_FIGURES = lazy_pattern(
    r"(?i)\b(?:sizes?|größen?|tallas?|tailles?|voltages?|[^\W\dm]/[^\W\dm月월]/[^\W\d])\b"
)
_OTHER_LEVEL = lazy_pattern(r"[09]9\.[09]9(?:(?:\.[09]9){2,})?")
_NO_VALUE = word_set("""
    none nil unknown pending withheld suppressed confidential tba tbc tbd nr neg nc n/c s/d s/i @
    bd bdl tr
""")
# With fewer numbers than this for each other cell, they are names, as the film "1917" is.
MIN_VALUE_SHARE = 0.25
# A column with more shapes than this is sampled first, since parsing each one would be slow.
MANY_SHAPES = 400
# Of that sample, so many are tried as quantities, which takes longer still.
FEW_SHAPES = 20
# `1.234,5` can be nothing but a number, unlike `1,2`, so it counts as this many cells.
PLAIN_PROOF = 3


class Profile:
    def __init__(self, column: ColumnText, language: str, *, mixed: bool = False) -> None:
        self.column = column
        self.language = language
        self.mixed = mixed  # each cell is typed for itself
        self.header = " ".join(column.path)
        self.texts = with_cues(column.texts, column.marks)
        self.has_cues = self.texts is not column.texts
        staying = [at for at, one in column.marks.items() if one.struck or one.has_two_figures]
        self.distinct = Distinct(self.texts, merge=not staying)
        self.shaped = shaped(self.distinct.items)
        for at in staying:
            self.shaped.shapes[at] = _STAYS_TEXT
        self.shapes = self.distinct.for_cells(self.shaped.shapes)
        self.counts = Counter(self.shapes)

    @cached_property
    def with_digits(self) -> list[str]:
        """The shapes that may be numbers or dates."""
        if len(self.counts) > MANY_SHAPES and not (self.mixed or self.column.overrides.type):
            # Values have few shapes with many cells each, so theirs would be among the commonest.
            commonest = (shape for shape, _ in self.counts.most_common(MANY_SHAPES))
            if not any(
                numeral_of(shape)
                or moment_form_of(shape, self.language)
                or (rank < FEW_SHAPES and compound_of(shape, self.language))
                for rank, shape in enumerate(filter(has_digit, commonest))
            ):
                return []
        return list(filter(has_digit, self.counts))

    @cached_property
    def written_numbers(self) -> dict[str, Numeral]:
        """With or without a scale or a unit."""
        plain = {shape: numeral for shape in self.with_digits if (numeral := numeral_of(shape))}
        others = [shape for shape in self.with_digits if shape not in plain]
        if others and not self.mixed:
            plain = with_local_spellings(others, plain, self.texts)
            others = [shape for shape in others if shape not in plain]
        forced = self.column.overrides.type == "number"
        found = quantities_in(others, plain, self.header, self.language, forced=forced)
        if not (forced or self.mixed):
            found = comparable(found, plain, self.counts, self.header, self.language)
        return plain | found

    @cached_property
    def unit(self) -> str:
        """The one that all its numbers carry, as it is most often written."""
        numbers = self.written_numbers
        units = units_of(numbers, self.language)
        if len(units) != 1 or (self.mixed and not self.column.overrides.type):
            return ""
        carrying = [shape for shape, numeral in numbers.items() if numeral.unit]
        unit = numbers[max(carrying, key=self.counts.__getitem__)].unit
        if self.column.overrides.type:
            return unit
        if any(not one.unit and one.figures != "0" for one in numbers.values()):
            return ""
        if unit == "C" and any(shape.endswith("D") for shape in self.with_digits):
            return ""  # credits beside debits
        if unit == "s" and all(text.endswith("0s") for text in self.texts_of(carrying)):
            return ""  # decades
        # Beside "Cash" or "Lifetime", "30 days" is one of several terms.
        is_term = units.pop().startswith("duration") and self._strays(numbers)
        return "" if is_term else unit

    @cached_property
    def numerals(self) -> dict[str, Numeral]:
        """A number whose unit is not the column's would lose it, so it stays text."""
        numbers = self.written_numbers
        return numbers if self.unit else {s: one for s, one in numbers.items() if not one.unit}

    @cached_property
    def date_forms(self) -> dict[str, DateForm]:
        others = (shape for shape in self.with_digits if shape not in self.written_numbers)
        forms = {shape: form for shape in others if (form := moment_form_of(shape, self.language))}
        has_long_years = any(form.year_digits == 3 for form in forms.values())
        if has_long_years or (self.is_about_dates and not self.header.isascii()):
            forms |= {s: form for s in self.with_digits if (form := year_first_form_of(s))}
        compact = {shape: form for shape, form in COMPACT.items() if shape in self.counts}
        return forms | compact if compact and self.is_about_dates else forms

    @cached_property
    def holds_numbers(self) -> bool:
        return self.is_mostly(self.numerals)

    @cached_property
    def holds_only_dashes(self) -> bool:
        return all(not shape or is_dash(shape) for shape in self.counts)

    @cached_property
    def is_one_field(self) -> bool:
        """Whether its cells speak for each other: even beside keys, if all are written alike."""
        if not self.mixed:
            return True
        numerals = self.numerals.values()
        if len(self.numerals) < len(self.counts) or len(self.shapes) < 2:
            return False
        is_digits = all(n.is_bare for n in numerals) and len(set(map(len, self.counts))) == 1
        return is_digits or all(n.currency for n in numerals)

    @cached_property
    def currencies(self) -> set[str]:
        return {same_currency(numeral.currency) for numeral in self.numerals.values()} - {""}

    @cached_property
    def has_some_brackets(self) -> bool:
        """Whether numbers in brackets stand among numbers without."""
        return 0 < self.numbers(lambda n: n.brackets) < self.cells(self.numerals)

    @cached_property
    def has_bracketed_money(self) -> bool:
        return bool(self.numbers(lambda n: n.brackets and n.currency))

    @cached_property
    def adds_up_with_minus(self) -> bool:
        """Whether a row is the sum of those above it, with brackets as minus."""
        return self.has_some_brackets and adds_up_with_minus(self.texts, self.column.totals)

    @cached_property
    def points_down(self) -> bool:
        return bool(self.numbers(lambda n: n.arrow == "▼"))

    @cached_property
    def is_scientific(self) -> bool:
        """`2E5` may be a seat or a part; `2.0E5`, `2E+5` and `2E5` beside `3.4` are not."""
        return any(
            not (numeral.figures + numeral.exponent).isdigit()
            and (numeral.exponent or numeral.only_mark)
            for numeral in self.numerals.values()
        )

    @cached_property
    def is_about_dates(self) -> bool:
        is_named = DATES.found_in(self.header) or bool(_DAY_OF.search(self.header))
        return self.column.overrides.type == "date" or is_named

    @cached_property
    def decimal_votes(self) -> Counter[DecimalMark]:
        """The cells that prove each decimal mark."""
        votes: Counter[DecimalMark] = Counter()
        for shape, numeral in self.numerals.items():
            if numeral.only_mark and not numeral.has_leading_zero:
                separators = sum(not figure.isdigit() for figure in numeral.figures)
                weight = PLAIN_PROOF if separators > 1 else 1
                votes[numeral.only_mark] += weight * self.counts[shape]
        return votes

    @cached_property
    def dates(self) -> dict[str, list[str]]:
        """The distinct plain texts of each shape that is a date's."""
        texts: dict[str, list[str]] = {shape: [] for shape in self.date_forms}
        if texts:
            pairs = zip(self.shaped.texts(), self.shaped.shapes, strict=True)
            for text, shape in dict.fromkeys(pairs):
                if shape in texts:
                    texts[shape].append(text)
        return texts

    @cached_property
    def plain_texts(self) -> list[str]:
        return self.distinct.for_cells(self.shaped.texts())

    @cached_property
    def date_orders(self) -> set[DateOrder]:
        """The orders that its dates in figures prove, by a day above 12."""
        orders: set[DateOrder] = set()
        for shape, form in self.date_forms.items():
            if form.order is None and self.is_meant_as_date(shape):
                first, second, _ = form.fields
                pairs = {(text[first], text[second]) for text in self.dates[shape]}
                if any(int(month) <= 12 < int(day) <= 31 for day, month in pairs):
                    orders.add("dmy")
                if any(int(month) <= 12 < int(day) <= 31 for month, day in pairs):
                    orders.add("mdy")
        return orders

    def is_meant_as_date(self, shape: str) -> bool:
        """With a short year, 1.2.10 may be a version and 4-2-10 a team's record."""
        form = self.date_forms[shape]
        if form.is_month and form.month and form.year_digits == 2:
            return self._are_short_months
        if form.is_month and not (form.has_words or form.era):
            return self._are_figures_months
        if form.is_month and not form.has_words:
            return self._are_months_of_era
        is_padded = all(field.stop - field.start >= 2 for field in form.fields)
        return bool(
            form.has_words
            or form.era
            or form.year_digits > 2
            or ("/" in shape and " /" not in shape and not _THREE_FIGURES.search(self.header))
            or (is_padded and "." in shape and not self._has_outline_numbers)
            or self.is_about_dates
            or self._has_years_of_three_digits
        )

    @cached_property
    def _has_outline_numbers(self) -> bool:
        """Beside 01.02 or 01.02.10.01, 01.02.10 is an item of a bill."""
        return any(map(_OTHER_LEVEL.fullmatch, self.with_digits))

    @cached_property
    def _are_months_of_era(self) -> bool:
        """H28.4 is one, but R1.5 may be a radius and H1.2 a hypothesis."""
        is_late = any(one.era != "R" and one.year_digits == 2 for one in self.date_forms.values())
        return is_late or self.is_about_dates or any(sign in self.header for sign in "年月期")

    @cached_property
    def _has_years_of_three_digits(self) -> bool:
        return any(form.year_digits == 3 for form in self.date_forms.values())

    @cached_property
    def _are_figures_months(self) -> bool:
        months = sorted(
            (int(text[form.fields[0]]), int(text[form.fields[1]]))
            for shape, form in self.date_forms.items()
            if form.is_month and not form.has_words and not form.era
            for text in self.dates[shape]
        )
        return self.column.overrides.type == "date" or are_months(months, self.header)

    @cached_property
    def _are_short_months(self) -> bool:
        is_chosen = self.column.overrides.type == "date"
        return is_chosen or are_short_months(self.short_months, self.header)

    @cached_property
    def short_months(self) -> list[tuple[int, int]]:
        """The distinct years and months of such as Jan-20, in order."""
        months = {
            (int(text[form.fields[0]]), form.month)
            for shape, form in self.date_forms.items()
            if form.is_month and form.month and form.year_digits == 2
            for text in self.dates[shape]
        }
        return sorted(months)

    def texts_of(self, shapes: Container[str]) -> list[str]:
        """The plain texts of the cells that have these shapes."""
        pairs = zip(self.plain_texts, self.shapes, strict=True)
        return [text for text, shape in pairs if shape in shapes]

    def cells(self, shapes: Iterable[str]) -> int:
        return sum(map(self.counts.__getitem__, shapes))

    def numbers(self, test: Callable[[Numeral], object]) -> int:
        """How many cells hold a numeral that passes the test."""
        return self.cells(shape for shape, numeral in self.numerals.items() if test(numeral))

    def is_mostly(self, shapes: Iterable[str]) -> bool:
        """Whether cells of these shapes make the column's type, and the others are strays.

        A stray that repeats, such as "DNF", counts once.
        """
        shapes = set(shapes)
        values = self.cells(shapes)
        if not values or self.mixed:
            return bool(values)
        strays = self._strays(shapes)
        stray_cells = self.cells(strays)
        if values >= stray_cells:
            return True
        pairs = zip(self.texts, self.shapes, strict=True)
        words = len({text for text, shape in pairs if shape in strays})
        return words == 1 or (values >= words and values >= MIN_VALUE_SHARE * stray_cells)

    def _strays(self, values: Iterable[str]) -> set[str]:
        others = self.counts.keys() - values
        # "12 kg" speaks no more against a plain 12 than "12*" does.
        others -= {shape for shape, one in self.written_numbers.items() if one.unit}
        return {shape for shape in others if not _is_neutral(shape)}


def _is_neutral(shape: str) -> bool:
    """Whether a cell that stays text is at home in a column of values."""
    if (
        shape == _STAYS_TEXT
        or shape.casefold().replace(".", "") in _NO_VALUE
        or is_placeholder(shape.rstrip("*†") or shape)
    ):
        return True
    if _LIMITS.fullmatch(shape):
        return True
    bare = shape.lstrip("±").partition("(")[0].partition("±")[0]
    bare = bare.strip(_QUALIFIERS).removeprefix("T")
    return has_digit(shape) and (bool(bare != shape and numeral_of(bare)) or names_a_month(shape))
