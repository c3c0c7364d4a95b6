"""Signals from what the cells of a row say."""

from itertools import pairwise

from ....text.captions import CAPTION, starts_like_note
from ....text.column_names import names_a_column, names_day_or_month
from ....text.totals import label_of
from ....text.units import is_unit, is_unit_line, labels_units
from ...sampling import share
from ..line import FIGURES, Line
from ..lines import Lines
from .registry import MANY, shared_signal, signal


@shared_signal
def numbers(line: Line, lines: Lines) -> float:
    return line.values.count("number") / (len(line.values) or 1)


@shared_signal
def years(line: Line, lines: Lines) -> float:
    return line.values.count("year") / (len(line.values) or 1)


@shared_signal
def texts(line: Line, lines: Lines) -> float:
    return line.kinds.count("text") / len(line.kinds)


@shared_signal
def first_length(line: Line, lines: Lines) -> float:
    return len(line.cells[0].text)


@shared_signal
def ends_with_colon(line: Line, lines: Lines) -> float:
    return line.cells[0].text.endswith((":", "："))


@shared_signal
def note_wording(line: Line, lines: Lines) -> float:
    return starts_like_note(line.cells[0].text)


@shared_signal
def starts_lower_case(line: Line, lines: Lines) -> float:
    return line.cells[0].text[0].islower()


@shared_signal
def column_words(line: Line, lines: Lines) -> float:
    return share([names_a_column(cell.text) for cell in line.cells[:MANY]])


@signal
def last_is_column_word(line: Line, lines: Lines) -> float:
    return names_a_column(line.cells[-1].text)


@signal
def days_or_months(line: Line, lines: Lines) -> float:
    return sum(names_day_or_month(cell.text) for cell in line.cells[:MANY])


@signal
def dates(line: Line, lines: Lines) -> float:
    return line.values.count("date") / (len(line.values) or 1)


@signal
def ruled(line: Line, lines: Lines) -> float:
    """Plain-text tables draw their rules with dashes."""
    return line.kinds.count("placeholder") == len(line.kinds)


@signal
def placeholders_beside_label(line: Line, lines: Lines) -> float:
    return line.kinds[0] != "placeholder" and line.values.count("placeholder") / len(line.kinds)


@signal
def units(line: Line, lines: Lines) -> float:
    return share([is_unit(cell.text) for cell in line.cells[-MANY:]])


@signal
def starts_with_figure(line: Line, lines: Lines) -> float:
    return line.kinds[0] in FIGURES


@signal
def counts_along(line: Line, lines: Lines) -> float:
    """Whole numbers a fixed step apart, as in a header of years, rounds or column numbers."""
    texts = (cell.text.strip("()") for cell in line.cells)
    whole = [int(text) for text in texts if text.isdecimal() and len(text) <= 4]
    steps = [after - before for before, after in pairwise(whole)]
    counted = max(steps.count(1), steps.count(-1), steps.count(5), steps.count(10))
    return counted / len(steps) if len(steps) > 1 else 0


@signal
def longest_value(line: Line, lines: Lines) -> float:
    return max([len(cell.text) for cell in line.cells if cell.column], default=0)


@signal
def upper_case(line: Line, lines: Lines) -> float:
    return line.cells[0].text.isupper()


@signal
def ends_like_sentence(line: Line, lines: Lines) -> float:
    return line.cells[-1].text.endswith((".", "。"))


@signal
def bracketed(line: Line, lines: Lines) -> float:
    return share([cell.text[0] in "(（[" for cell in line.cells])


@signal
def title_wording(line: Line, lines: Lines) -> float:
    return bool(CAPTION.match(line.cells[0].text)) or line.is_title_in_two_cells


@signal
def unit_wording(line: Line, lines: Lines) -> float:
    last = line.cells[-1].text
    return is_unit(last) or is_unit_line(last) or labels_units(line.cells[0].text)


@signal
def total_wording(line: Line, lines: Lines) -> float:
    return not line.cells[0].column and label_of(line.cells[0].text) is not None
