"""The evidence beyond one column. Each part is worked out once, and only if needed."""

from collections import Counter
from collections.abc import Sequence
from functools import cached_property

from ...model import Context, DateOrder, DecimalMark
from ...text.kinds import is_dash
from ...text.language import Language, declared_language, written_language
from ...text.patterns import lazy_pattern
from ...text.vocabulary import words_in
from ...text.years import full_years, years_of_dates
from .codes import why_codes
from .column import ColumnText
from .header_words import ACCOUNTS, IN_BRACKETS, LOSSES, NEGATIVES, STATISTICS
from .profile import Profile
from .timetables import timetable_columns

# Enough labels to tell a table's language and subject.
LABELS_READ = 60
# Of each of them and of the text around the table: a cell or a note may be a whole essay.
CHARACTERS_READ = 400
# One proves little: a league table has "Losses", and a census is "in thousands".
ACCOUNTING_WORDS = 2
# Fewer words than this lack accents by chance.
FEW_WORDS = 4
# So many dashes among a table's numbers are a habit.
FEWEST_DASHES = 4

_SENTENCE_END = lazy_pattern(r"\. |。")


class Surroundings:
    def __init__(
        self, profiles: Sequence[Profile], context: Context, wording: str, row_labels: Sequence[str]
    ) -> None:
        self.profiles = profiles
        self.context = context
        self.wording = wording
        self.row_labels = row_labels
        self.declared = declared_language(context.language)

    @cached_property
    def title(self) -> str:
        """With its notes."""
        return f"{self.wording} {self.context.caption}"

    @cached_property
    def headings(self) -> str:
        """What the table says of itself: its title, notes and headers."""
        headers = dict.fromkeys(profile.header for profile in self.profiles)
        return " ".join([self.title, *headers])

    @cached_property
    def words(self) -> str:
        """The same, with its row labels and the text just above it."""
        nearby = (*self.context.headings[-1:], *self.context.before[-1:])
        texts = (*self.row_labels[:LABELS_READ], *nearby)
        return " ".join([self.headings, *(text[:CHARACTERS_READ] for text in texts)])

    @cached_property
    def written(self) -> Language:
        own = written_language(self.headings)
        return own if own.code else written_language(f"{self.words} {self.context.document_title}")

    @property
    def language(self) -> Language:
        return self.declared if self.declared.code else self.written

    @cached_property
    def is_in_plain_letters(self) -> bool:
        """Whether its words are in no known language, and so probably English.

        Nearly every language with a decimal comma has accents, or a script of its own.
        """
        words = words_in(self.words)
        return not self.language.code and len(words) >= FEW_WORDS and all(map(str.isascii, words))

    @property
    def language_codes(self) -> tuple[str, str]:
        return self.declared.code, self.written.code

    @cached_property
    def page(self) -> Profile:
        """Texts from the page's other tables."""
        return Profile(ColumnText((), self.context.page_sample), self.declared.code, mixed=True)

    @cached_property
    def number_columns(self) -> list[Profile]:
        return [profile for profile in self.profiles if profile.holds_numbers]

    @cached_property
    def timetable(self) -> set[Profile]:
        """The columns that hold its times, if it is one."""
        return set(timetable_columns(self.profiles, self.title, self.headings))

    @cached_property
    def is_for_numbers(self) -> bool:
        """Whether it holds numbers, or nothing but the dashes where they would be."""
        return bool(self.number_columns) or all(one.holds_only_dashes for one in self.profiles[1:])

    @cached_property
    def has_dashes_for_blanks(self) -> bool:
        """Whether it prints one wherever it has nothing to say, as a data sheet does."""
        blanks = [one.cells(filter(is_dash, one.counts)) for one in self.number_columns]
        return sum(map(bool, blanks)) > 1 and sum(blanks) >= FEWEST_DASHES

    @cached_property
    def decimal_votes(self) -> Counter[DecimalMark]:
        columns = (profile for profile in self.number_columns if profile not in self.timetable)
        amounts = (profile for profile in columns if not why_codes(profile, self.title))
        return sum((profile.decimal_votes for profile in amounts), Counter())

    @cached_property
    def date_orders(self) -> set[DateOrder]:
        return {order for profile in self.profiles for order in profile.date_orders}

    @cached_property
    def years(self) -> set[int]:
        """Those that the table names, or else those of the dates above it, or elsewhere."""
        context = self.context
        above = (context.document_title, *context.headings, *context.before)
        near = "\n\n\n".join(text[:CHARACTERS_READ] for text in above)
        return full_years(self.words) or years_of_dates(near) or set(context.years)

    @cached_property
    def names_republic_of_china(self) -> bool:
        return "民國" in self.headings

    @cached_property
    def currencies(self) -> set[str]:
        return {currency for profile in self.number_columns for currency in profile.currencies}

    @cached_property
    def is_about_money(self) -> bool:
        return bool(self.currencies) or len(ACCOUNTS.matches(self.words)) >= ACCOUNTING_WORDS

    @cached_property
    def speaks_of_losses(self) -> bool:
        return LOSSES.found_in(self.words)

    @cached_property
    def is_statistical(self) -> bool:
        return STATISTICS.found_in(self.headings)

    @cached_property
    def has_negative_brackets(self) -> bool:
        """Whether some column uses brackets as accounts do."""
        return any(one.has_some_brackets or one.has_bracketed_money for one in self.number_columns)

    @cached_property
    def has_other_use_for_brackets(self) -> bool:
        """Such as for last year's figure: by its own word, or since its minus is a triangle."""
        said = list(filter(IN_BRACKETS.found_in, _SENTENCE_END.split(self.title)))
        if said:
            return not any(map(NEGATIVES.found_in, said))
        is_japanese = self.written.code == "ja" or self.language_codes == ("ja", "zh")
        return is_japanese or any(c.numbers(lambda n: n.arrow == "△") for c in self.number_columns)

    @cached_property
    def points_down(self) -> bool:
        """Whether ▼ is in use, which leaves ▲ to mean up."""
        return any(profile.points_down for profile in self.profiles)
