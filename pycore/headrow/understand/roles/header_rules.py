"""The classic rules for finding a header row. Alone they are often wrong, so each is a signal."""

from itertools import pairwise

from .line import Line
from .lines import Lines

# A title has a cell or two, the first over more than half of the columns.
TITLE_CELLS = 2
TITLE_WIDTH = 0.5
# A header is words: no more than this share of it is numbers, and no more is empty.
HEADER_NUMBERS = 0.7
HEADER_GAPS = 0.7
# A row with more than this share of numbers and dates is data.
DATA_FIGURES = 0.3
# Groups need columns to group, and spans that make this share of neighbours equal.
GROUPED_COLUMNS = 4
GROUP_REPEATS = 0.3
# The rules look this far down, then fall back on the first row.
SEARCHED_ROWS = 5


def is_title_row(line: Line) -> bool:
    wide = line.cells[0].columns > TITLE_WIDTH * len(line.slots)
    return wide and len(line.cells) <= TITLE_CELLS


def looks_like_header(line: Line) -> bool:
    wordy = line.kinds.count("number") <= HEADER_NUMBERS * len(line.kinds)
    return wordy and line.slots.count("") <= HEADER_GAPS * len(line.slots)


def looks_like_data(line: Line) -> bool:
    figures = sum(map(line.kinds.count, ("number", "year", "date")))
    return figures > DATA_FIGURES * len(line.kinds)


def is_group_header(line: Line, below: Line | None) -> bool:
    """An empty corner, then several spanning names, over a row with more names."""
    if below is None or line.slots[0] or len(line.slots) < GROUPED_COLUMNS:
        return False
    repeats = sum(left == right for left, right in pairwise(line.slots))
    spanning = repeats > GROUP_REPEATS * (len(line.slots) - 1)
    return spanning and 1 < _names(line) < _names(below)


def _names(line: Line) -> int:
    return len({text.casefold() for text in line.slots if text})


def header_place(lines: Lines) -> int:
    """The place of the row that these rules take for the header."""
    for place in range(min(len(lines.shown) - 1, SEARCHED_ROWS)):
        line, below = lines.line(place), lines.line(place + 1)
        if is_title_row(line):
            continue
        if is_group_header(line, below):
            return place + 1
        if looks_like_header(line) and looks_like_data(below):
            return place
    return 0
