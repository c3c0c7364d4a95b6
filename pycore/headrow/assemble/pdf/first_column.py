"""What the first column on the two sides of a break says about whether the table goes on."""

from itertools import pairwise

from ...model import Grid
from ...text.kinds import is_figure
from .usual_row import MOSTLY_FIGURES

# Of a record's running number.
_MOST_DIGITS = 6
# Fewer labels than this may come round again in a long list.
_FEWEST_LABELS = 8
# A title and a header put at most so many texts above the labels.
_ABOVE_LABELS = 3


def counts_on(ending: Grid, starting: Grid, start: int) -> bool:
    """Whether the first column numbers the records, and does so over the break."""
    last, first = (
        [int(text) for text in texts if text.isdecimal() and len(text) <= _MOST_DIGITS]
        for texts in (ending.column_texts[0], starting.column_texts[0][start:])
    )
    numbers = [*last[-2:], *first[:2]]
    is_in_order = all(b == a + 1 for a, b in pairwise(numbers))
    return bool(last and first) and len(numbers) > 2 and is_in_order


def has_same_labels(ending: Grid, starting: Grid, start: int) -> bool:
    """Whether the rows are the last page's again with other figures, as in a timetable."""
    labels = [text for text in starting.column_texts[0][start:] if text]
    known = [text for text in ending.column_texts[0] if text]
    figures = [text for row in starting.rows[start:] for text in row.texts[1:] if text]
    return (
        len(set(labels)) >= _FEWEST_LABELS
        and labels == known[-len(labels) :]
        and len(known) - len(labels) <= _ABOVE_LABELS
        and not any(map(is_figure, labels))
        and sum(map(is_figure, figures)) >= MOSTLY_FIGURES * len(figures)
    )
