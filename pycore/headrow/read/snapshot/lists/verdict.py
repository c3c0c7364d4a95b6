"""Whether repeated structure is a table. Most of it is menus, teasers, forms and prose."""

import re
from collections.abc import Sequence
from enum import Enum, auto
from functools import cached_property

from ....text.kinds import kind_of
from ....text.numerals import is_currency
from ....text.patterns import lazy_pattern
from .parts import Part
from .rows import Rows

_FEWEST_ROWS = 3  # one fewer with named columns; one more for teasers, which come in threes
_TEASER_FIELDS = 3  # a heading, a line and a price or a date
_SAMPLE_ROWS = 40
_MOST = 0.7  # the share of a column's cells that says what it holds
_MOST_DOUBTFUL = 0.4  # the share of rows whose cells fit more than one way
_FEWEST_FILLED = 0.5  # the share of all slots
# Mean characters of a column: a name or a value, and a sentence.
_SHORT, _SENTENCE = 40, 70
_FIELD_TAGS = frozenset({"input", "select", "textarea", "label"})
_FURNITURE = lazy_pattern(
    r"(?:^|[-_ ])(?:nav\w*|(?:sub|mega|main|drop)?menu|footer|foot|breadcrumbs?|pagination|pager"
    r"|toc|social|share|cookies?|comments?|facets?|filters?|references|footnotes)(?:$|[-_ ])",
    re.IGNORECASE,
)
_CALLED_A_TABLE = lazy_pattern(
    r"table|tbl|(?<![a-z])(?:spec|stat|standing|ranking)s?(?![a-z])", re.I
)
_CODE = lazy_pattern(r"[;{}\\]$|^(?:# |//|/\*|--\s|\$ |>>>)|^[-+:]?=>?$|\w\(.*\)| = ")


class Verdict(Enum):
    HEADER = auto()
    FIGURES = auto()
    TERMS = auto()
    CALLED_A_TABLE = auto()
    SHORT_TEXTS = auto()
    # Not tables:
    TOO_SMALL = auto()
    RAGGED = auto()
    FURNITURE = auto()
    FORM = auto()
    LINKS = auto()
    PROSE = auto()
    CODE = auto()
    NO_SIGN_OF_DATA = auto()

    @property
    def is_table(self) -> bool:
        return self.value <= Verdict.SHORT_TEXTS.value


class _Column:
    def __init__(self, parts: Sequence[Part]) -> None:
        self.parts = parts
        self.texts = [part.text for part in parts]
        self.length = sum(map(len, self.texts)) / len(self.texts)

    def is_mostly(self, *kinds: str) -> bool:
        return sum(kind_of(text) in kinds for text in self.texts) >= _MOST * len(self.texts)

    @cached_property
    def only_counts_rows(self) -> bool:
        numbers = [text.strip("#.)[]( ") for text in self.texts]
        first = int(numbers[0]) if numbers[0].isdecimal() and len(numbers[0]) < 5 else 0
        return [n.lstrip("0") for n in numbers] == [str(first + n) for n in range(len(numbers))]

    @cached_property
    def is_figures(self) -> bool:
        # A few digits in turn are marks, such as those of authors' addresses.
        fewest = 1 if self.length > 1.5 else len(self.texts) / 2
        is_varied = len(set(self.texts)) > fewest and not all(map(_is_raised, self.parts))
        is_numbers = self.is_mostly("number", "numeric") or self.is_prices
        return is_numbers and is_varied and not self.only_counts_rows

    @cached_property
    def is_prices(self) -> bool:
        prices = (
            any(map(str.isdecimal, text)) and any(map(is_currency, re.findall(r"[^\d\s.,]+", text)))
            for text in self.texts
        )
        return self.length <= _SHORT / 2 and sum(prices) >= _MOST * len(self.texts)

    @cached_property
    def has_letters(self) -> bool:
        return self.is_mostly("date") or any(map(str.isalpha, "".join(self.texts)))

    @cached_property
    def is_states(self) -> bool:
        """A few short words in turn, such as "Open" and "Closed"."""
        is_few = 1 < len(set(self.texts)) <= len(self.texts) / 3
        return is_few and self.length <= _SHORT / 3 and not self.is_links

    @cached_property
    def is_links(self) -> bool:
        def linked(part: Part) -> int:
            return sum(len(inner.text) for inner in part.within() if "href" in inner.attrs)

        return sum(map(linked, self.parts)) >= _MOST * sum(map(len, self.texts))


def verdict_on(found: Rows, classes: str, wrapper_classes: str) -> Verdict:
    sample = found.body[:_SAMPLE_ROWS]
    width = max(map(len, sample), default=0)
    rows = [row for row in sample if len(row) == width]
    names = sum(bool(slot.text) for row in found.head[-1:] for slot in row)
    fewest = _FEWEST_ROWS + (found.kind == "cards" and width <= _TEASER_FIELDS) - (names > 1)
    if width < 2 or len(rows) < fewest:
        return Verdict.TOO_SMALL
    filled = [
        [slot.part for slot in column if slot.part and slot.text]
        for column in zip(*rows, strict=True)
    ]
    columns = [_Column(parts) for parts in filled if len(parts) >= _MOST * len(rows)]
    is_sparse = sum(map(len, filled)) < _FEWEST_FILLED * len(rows) * sum(map(bool, filled))
    if len(columns) < 2 - (names > 2) or is_sparse or 2 * len(rows) <= len(sample):
        return Verdict.RAGGED
    if len(found.doubtful) > _MOST_DOUBTFUL * len(found.body):
        return Verdict.RAGGED
    if found.kind == "text":
        return _on_text(columns, names)
    has_prices = any(column.is_prices for column in columns)
    if _FURNITURE.search(f"{classes} {wrapper_classes}") and names < 2 and not has_prices:
        return Verdict.FURNITURE
    parts = (slot.part for row in rows for slot in row if slot.part)
    fields = sum(inner.tag in _FIELD_TAGS for part in parts for inner in part.within())
    if 2 * fields >= len(rows) and names < 2 and not has_prices and not found.has_terms:
        return Verdict.FORM
    is_all_links = all(c.is_links for c in columns[len(columns) == 2 :])
    if names > 1 and is_all_links and not any(column.is_figures for column in columns):
        return Verdict.LINKS
    if names > 1:
        is_teasers = found.kind == "cards" and any(c.length > 2 * _SENTENCE for c in columns)
        return Verdict.PROSE if is_teasers and not has_prices else Verdict.HEADER
    verdict = Verdict.FIGURES if has_prices else _without_header(found, columns)
    is_unsure = verdict is Verdict.NO_SIGN_OF_DATA or (
        verdict is Verdict.LINKS and not columns[-1].is_links
    )
    return Verdict.CALLED_A_TABLE if is_unsure and _CALLED_A_TABLE.search(classes) else verdict


def _on_text(columns: Sequence[_Column], names: int) -> Verdict:
    rows = max(len(column.texts) for column in columns)
    if sum(bool(_CODE.search(text)) for column in columns for text in column.texts) >= rows / 2:
        return Verdict.CODE
    if names > 1:
        return Verdict.HEADER
    return Verdict.FIGURES if any(c.is_figures for c in columns) else Verdict.NO_SIGN_OF_DATA


def _without_header(found: Rows, columns: Sequence[_Column]) -> Verdict:
    words = [column for column in columns if column.has_letters and not column.is_figures]
    figures = [column for column in columns if column.is_figures]
    if not words:
        return Verdict.NO_SIGN_OF_DATA
    longest = max(words, key=lambda column: column.length)
    if longest.length > _SENTENCE:
        return Verdict.PROSE
    if found.has_terms:
        return Verdict.LINKS if all(c.is_links for c in columns[1:]) else Verdict.TERMS
    # A headline with its date, or a category with its count, is still a link.
    measures = [c for c in figures if not all(map(_is_count_or_time, c.texts))]
    if longest.is_links:
        is_name = longest.length <= _SHORT
        if is_name and (measures or len(figures) > 1):
            return Verdict.FIGURES
        plain = [c for c in columns if not c.is_links and not c.is_mostly("date", "year")]
        is_row = is_name and len(plain) > 1 and found.kind != "cards" and _is_varied(plain)
        return Verdict.SHORT_TEXTS if is_row and not figures else Verdict.LINKS
    if figures and (longest.length <= _SHORT or measures):
        return Verdict.FIGURES
    if found.kind == "cards" or longest.length > _SHORT or not _is_varied(words):
        return Verdict.NO_SIGN_OF_DATA
    has_digits = sum(any(map(str.isdecimal, text)) for text in words[-1].texts)
    is_specification = len(words) == 2 and 4 * has_digits >= len(words[-1].texts) > _FEWEST_ROWS
    return (
        Verdict.SHORT_TEXTS
        if len(words) > 2 or is_specification or words[-1].is_states
        else Verdict.NO_SIGN_OF_DATA
    )


def _is_raised(part: Part) -> bool:
    return any("raised" in inner.style and inner.texts == part.texts for inner in part.within())


def _is_count_or_time(text: str) -> bool:
    return bool(re.fullmatch(r"[(\[]?\d+(?:,\d{3})*[)\]]?|\d\d?:\d\d.{,5}", text))


def _is_varied(columns: Sequence[_Column]) -> bool:
    return sum(len(set(column.texts)) > 1 for column in columns) > 1
