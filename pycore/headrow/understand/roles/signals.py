"""What the model sees of a row. Each signal is a small function, known to it by its name."""

from collections.abc import Callable, Sequence
from itertools import pairwise

from ..learned.sampling import share
from ..totals.words import label_of
from . import ladder, scattered, words
from .survey import FIGURES, HEAD_ROWS, Line, Survey, pattern_of

Signal = Callable[[Line, Survey], float]

OF_ROW: list[Signal] = []
OF_NEIGHBOURS: list[Signal] = []

# Counts past this tell nothing more, and would tie the model to the sizes that it was trained on.
MANY = 8
ABSENT = -1.0
# A text of more characters than this is a paragraph, not a heading.
PROSE = 80
# Beside a number alone, a text longer than this is the title that the number belongs to.
TITLE = 25


def signal(function: Signal) -> Signal:
    OF_ROW.append(function)
    return function


def shared_signal(function: Signal) -> Signal:
    """A signal that the rows above and below see too."""
    OF_NEIGHBOURS.append(function)
    return function


def _mean(numbers: Sequence[float]) -> float:
    return sum(numbers) / len(numbers) if numbers else ABSENT


# Shape


@shared_signal
def fill(line: Line, survey: Survey) -> float:
    return 1 - line.slots.count("") / survey.width


@shared_signal
def cells(line: Line, survey: Survey) -> float:
    return min(len(line.cells), MANY)


@shared_signal
def corner_empty(line: Line, survey: Survey) -> float:
    return not line.slots[0]


@shared_signal
def widest_cell(line: Line, survey: Survey) -> float:
    widest = max([cell.columns for cell in line.cells])
    return widest / survey.width if widest > 1 else 0


@shared_signal
def from_above(line: Line, survey: Survey) -> float:
    return line.inherited / survey.width


@signal
def fill_against_body(line: Line, survey: Survey) -> float:
    return (survey.width - line.slots.count("")) / survey.body.fill


@signal
def first_column(line: Line, survey: Survey) -> float:
    return min(line.cells[0].column, MANY)


@signal
def spans_all_but_first(line: Line, survey: Survey) -> float:
    return 1 < line.cells[-1].columns == survey.width - 1


@signal
def spanning_cells(line: Line, survey: Survey) -> float:
    return share([cell.columns > 1 for cell in line.cells])


@signal
def reaching_down(line: Line, survey: Survey) -> float:
    return share([cell.rows > 1 for cell in line.cells])


@signal
def distinct_texts(line: Line, survey: Survey) -> float:
    return len({cell.text for cell in line.cells}) / len(line.cells)


# Content


@shared_signal
def numbers(line: Line, survey: Survey) -> float:
    return line.values.count("number") / (len(line.values) or 1)


@shared_signal
def years(line: Line, survey: Survey) -> float:
    return line.values.count("year") / (len(line.values) or 1)


@shared_signal
def texts(line: Line, survey: Survey) -> float:
    return line.kinds.count("text") / len(line.kinds)


@shared_signal
def first_length(line: Line, survey: Survey) -> float:
    return len(line.cells[0].text)


@shared_signal
def ends_with_colon(line: Line, survey: Survey) -> float:
    return line.cells[0].text.endswith((":", "："))


@shared_signal
def note_wording(line: Line, survey: Survey) -> float:
    return words.starts_like_note(line.cells[0].text)


@shared_signal
def starts_lower_case(line: Line, survey: Survey) -> float:
    return line.cells[0].text[0].islower()


@shared_signal
def column_words(line: Line, survey: Survey) -> float:
    return share([words.names_a_column(cell.text) for cell in line.cells[:MANY]])


@signal
def last_is_column_word(line: Line, survey: Survey) -> float:
    return words.names_a_column(line.cells[-1].text)


@signal
def days_or_months(line: Line, survey: Survey) -> float:
    return sum(words.names_day_or_month(cell.text) for cell in line.cells[:MANY])


@signal
def dates(line: Line, survey: Survey) -> float:
    return line.values.count("date") / (len(line.values) or 1)


@signal
def ruled(line: Line, survey: Survey) -> float:
    """Plain-text tables draw their rules with dashes."""
    return line.kinds.count("placeholder") == len(line.kinds)


@signal
def placeholders_beside_label(line: Line, survey: Survey) -> float:
    return line.kinds[0] != "placeholder" and line.values.count("placeholder") / len(line.kinds)


@signal
def units(line: Line, survey: Survey) -> float:
    return share([words.is_unit(cell.text) for cell in line.cells[-MANY:]])


@signal
def starts_with_figure(line: Line, survey: Survey) -> float:
    return line.kinds[0] in FIGURES


@signal
def counts_along(line: Line, survey: Survey) -> float:
    """Whole numbers a fixed step apart, as in a header of years, rounds or column numbers."""
    texts = (cell.text.strip("()") for cell in line.cells)
    whole = [int(text) for text in texts if text.isdecimal() and len(text) <= 4]
    steps = [after - before for before, after in pairwise(whole)]
    counted = max(steps.count(1), steps.count(-1), steps.count(5), steps.count(10))
    return counted / len(steps) if len(steps) > 1 else 0


@signal
def longest_value(line: Line, survey: Survey) -> float:
    return max([len(cell.text) for cell in line.cells if cell.column], default=0)


@signal
def upper_case(line: Line, survey: Survey) -> float:
    return line.cells[0].text.isupper()


@signal
def ends_like_sentence(line: Line, survey: Survey) -> float:
    return line.cells[-1].text.endswith((".", "。"))


@signal
def bracketed(line: Line, survey: Survey) -> float:
    return share([cell.text[0] in "(（[" for cell in line.cells])


@signal
def title_wording(line: Line, survey: Survey) -> float:
    first = line.cells[0].text
    is_numbered = len(line.cells) == 2 < survey.width and first[0].isdigit() and len(first) < 5
    return words.starts_like_title(first) or (is_numbered and len(line.cells[1].text) > TITLE)


@signal
def unit_wording(line: Line, survey: Survey) -> float:
    last = line.cells[-1].text
    return words.is_unit(last) or words.is_unit_line(last) or words.labels_units(line.cells[0].text)


@signal
def total_wording(line: Line, survey: Survey) -> float:
    return not line.cells[0].column and label_of(line.cells[0].text) is not None


# Markup and style


@shared_signal
def in_thead(line: Line, survey: Survey) -> float:
    return survey.is_in_thead(line)


@shared_signal
def th_against_body(line: Line, survey: Survey) -> float:
    flags = [cell.style.header for cell in line.cells[1:] or line.cells]
    return share(flags) - survey.body.th_values


@shared_signal
def bold_against_body(line: Line, survey: Survey) -> float:
    flags = [cell.style.bold for cell in line.cells[1:] or line.cells]
    return share(flags) - survey.body.bold_values


@shared_signal
def shaded_against_body(line: Line, survey: Survey) -> float:
    usual, itself = survey.body.backgrounds, line.place in survey.body.places
    return share([usual[cell.style.background] <= itself * len(line.cells) for cell in line.cells])


@shared_signal
def indent(line: Line, survey: Survey) -> float:
    """Against the row below, whose indent makes this one its parent."""
    below = survey.near(line, 1)
    return line.cells[0].style.indent - below.cells[0].style.indent if below else 0


@signal
def th(line: Line, survey: Survey) -> float:
    return share([cell.style.header for cell in line.cells])


@signal
def column_scope(line: Line, survey: Survey) -> float:
    return share([cell.style.scope == "col" for cell in line.cells])


@signal
def in_tfoot(line: Line, survey: Survey) -> float:
    return survey.grid.rows[line.at].group == "foot"


@signal
def first_bold(line: Line, survey: Survey) -> float:
    return line.cells[0].style.bold


@signal
def aligned_like_columns(line: Line, survey: Survey) -> float:
    traits = [cell.style.align for cell in line.cells]
    return _mean(survey.body.agreement(line, survey.body.alignments, traits))


# Likeness to the columns below


@shared_signal
def kinds_like_columns(line: Line, survey: Survey) -> float:
    return _mean(survey.body.agreement(line, survey.body.kinds, line.kinds))


@shared_signal
def patterns_like_columns(line: Line, survey: Survey) -> float:
    traits = [pattern_of(cell.text) for cell in line.cells]
    return _mean(survey.body.agreement(line, survey.body.patterns, traits))


@shared_signal
def words_over_figures(line: Line, survey: Survey) -> float:
    columns = survey.body.figure_columns
    pairs = zip(line.cells, line.kinds, strict=True)
    return _mean([kind == "text" for cell, kind in pairs if cell.column in columns])


@signal
def lengths_like_columns(line: Line, survey: Survey) -> float:
    traits = [len(cell.text).bit_length() for cell in line.cells]
    return _mean(survey.body.agreement(line, survey.body.sizes, traits))


@signal
def recurs_in_columns(line: Line, survey: Survey) -> float:
    found = survey.body.agreement(line, survey.body.texts, [cell.text for cell in line.cells])
    return share([part > 0 for part in found])


@signal
def label_like_column(line: Line, survey: Survey) -> float:
    traits = [pattern_of(cell.text) for cell in line.cells]
    return survey.body.agreement(line, survey.body.patterns, traits)[0]


# Place


@signal
def rows_above(line: Line, survey: Survey) -> float:
    return min(line.place, HEAD_ROWS)


@signal
def rows_below(line: Line, survey: Survey) -> float:
    return min(len(survey.shown) - 1 - line.place, MANY)


@signal
def full_rows_above(line: Line, survey: Survey) -> float:
    return sum(place < line.place for place in survey.full[:MANY])


@signal
def full_rows_below(line: Line, survey: Survey) -> float:
    return sum(place > line.place for place in survey.full[-MANY:])


@signal
def past_first_numbers(line: Line, survey: Survey) -> float:
    if survey.first_numbers < 0:
        return -HEAD_ROWS
    return max(-MANY, min(line.place - survey.first_numbers, MANY))


@signal
def blank_below(line: Line, survey: Survey) -> float:
    return survey.filled[line.at + 1 : line.at + 2] == [0]


@signal
def blank_above(line: Line, survey: Survey) -> float:
    return survey.filled[line.at - 1 : line.at] == [0]


@signal
def like_lone_rows_below(line: Line, survey: Survey) -> float:
    """A lone cell under the header is the first of several sections if others look like it."""
    if len(line.cells) > 1 or line.place >= HEAD_ROWS:
        return False
    first = line.cells[0]
    return any(
        (cell.column, cell.columns) == (first.column, first.columns) and cell.text != first.text
        for cell in survey.lone_cells_in_body
    )


@signal
def prose_in_body(line: Line, survey: Survey) -> float:
    """Where each row is followed by a paragraph about it, the last paragraph is no note."""
    return line.is_lone and sum(len(cell.text) > PROSE for cell in survey.lone_cells_in_body)


@signal
def emphasis_lost(line: Line, survey: Survey) -> float:
    """Once rows in bold or `th` give way to plain ones, the header is over."""
    head = map(survey.line, survey.full[:MANY])
    marked = any(above.is_emphasised for above in head if above.place < line.place)
    return marked and not line.is_emphasised and survey.body.bold_values < 0.5


def _above(line: Line, survey: Survey) -> list[Line]:
    """The nearest rows above that may name columns."""
    lines = map(survey.line, range(max(line.place - 4, 0), line.place))
    return [above for above in lines if not above.is_lone or above.cells[0].column]


@signal
def columns_told_apart(line: Line, survey: Survey) -> float:
    """Until the rows above give every column a name of its own, the header goes on."""
    names = set(zip(*[above.slots for above in _above(line, survey)], strict=True))
    return len(names) / survey.width


@signal
def fills_gaps_above(line: Line, survey: Survey) -> float:
    rows = [above.slots for above in _above(line, survey)]
    return share([not any(slots[cell.column] for slots in rows) for cell in line.cells])


@signal
def continues_heading(line: Line, survey: Survey) -> float:
    """One cell under a heading, in its style, before any numbers: the heading's next line."""
    cell, above = line.cells[0], survey.near(line, -1)
    if above is None or not line.is_lone or not cell.column or line.place >= survey.first_numbers:
        return False
    upper = survey.grid.cell(above.at, cell.column)
    return bool(upper.text) and (upper.columns, upper.style.bold) == (cell.columns, cell.style.bold)


@signal
def divides_span_above(line: Line, survey: Survey) -> float:
    above = survey.near(line, -1)
    spans = survey.grid.spanned.get(above.at, {}) if above else {}
    return share(
        [
            cell.column in spans and cell.columns < spans[cell.column].columns < survey.width
            for cell in line.cells
        ]
    )


@signal
def note_above(line: Line, survey: Survey) -> float:
    """A note runs on over the rows that follow it."""
    start = max(survey.full[-1], line.place - MANY)
    return any(note_wording(survey.line(place), survey) for place in range(start, line.place))


# The classic rules


@signal
def title_row(line: Line, survey: Survey) -> float:
    return ladder.is_title_row(line)


@signal
def header_like(line: Line, survey: Survey) -> float:
    return ladder.looks_like_header(line)


@shared_signal
def data_like(line: Line, survey: Survey) -> float:
    return ladder.looks_like_data(line)


@signal
def group_header(line: Line, survey: Survey) -> float:
    return ladder.is_group_header(line, survey.near(line, 1))


@signal
def past_ladder_header(line: Line, survey: Survey) -> float:
    return min(line.place - ladder.ladder_header(survey), MANY)


@signal
def scattered_header(line: Line, survey: Survey) -> float:
    return scattered.scattered_kind(line, survey) is not None


@signal
def decorated(line: Line, survey: Survey) -> float:
    return scattered.is_decorated(line, survey)


@signal
def sparse_nearby(line: Line, survey: Survey) -> float:
    return scattered.gaps_nearby(line, survey)


@signal
def twin(line: Line, survey: Survey) -> float:
    return line.is_lone and scattered.has_twin(line, survey)


def _of_table(survey: Survey) -> dict[str, float]:
    body = survey.body
    return {
        "table.columns": min(survey.width, MANY),
        "table.figure_columns": len(body.figure_columns) / survey.width,
        "table.fill": body.fill / survey.width,
        "table.lone_rows": 1 - len(survey.full) / len(survey.shown),
        "table.th_labels": body.th_labels,
        "table.bold_labels": body.bold_labels - body.bold_values,
        "table.colon_labels": body.colon_labels,
        "table.column_words_as_labels": body.named_labels,
        "table.uniform_columns": body.uniformity,
    }


class RowSignals:
    """All the signals of a table's rows, each computed when first asked for."""

    _NAMES = tuple(function.__name__ for function in OF_NEIGHBOURS)
    _NEIGHBOURS = (
        (0, _NAMES),
        (-1, tuple(f"above.{name}" for name in _NAMES)),
        (1, tuple(f"below.{name}" for name in _NAMES)),
    )

    def __init__(self, survey: Survey) -> None:
        self._survey = survey
        self._table = _of_table(survey)
        self._shared = dict.fromkeys((-1, len(survey.shown)), [ABSENT] * len(OF_NEIGHBOURS))

    def of(self, place: int) -> dict[str, float]:
        survey = self._survey
        line = survey.line(place)
        signals = {function.__name__: function(line, survey) for function in OF_ROW}
        for step, names in self._NEIGHBOURS:
            if place + step not in self._shared:
                near = survey.line(place + step)
                self._shared[place + step] = [function(near, survey) for function in OF_NEIGHBOURS]
            signals.update(zip(names, self._shared[place + step], strict=True))
        return signals | self._table
