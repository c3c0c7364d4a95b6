"""Which lines start a row, and which only go on with text that wrapped, where no rule says."""

from collections.abc import Mapping, Sequence
from itertools import pairwise
from statistics import median
from typing import NamedTuple

from ..geometry import middle
from ..lines import Line, Phrase
from ..wording import CJK, ends_open, is_figure, is_year, starts_midway, word_count
from .columns import Columns

# Distances between lines, in em. Closer than the first they stand beside each other, as a number
# does beside the middle of a two-line label. Further than the second they are not one text.
_BESIDE = 0.8
WIDEST_LEADING = 1.75
# Lines of one cell are set closer than rows if their distance is under this share of the rows'.
_TIGHTER = 0.88
# Text of fewer words is a name or a label, which may fill its column without wrapping.
_WRAPPING_WORDS = 3


class Entry(NamedTuple):
    """A line with its text in each column."""

    line: Line
    cells: Mapping[int, Phrase]

    @property
    def figures(self) -> set[int]:
        return {column for column, phrase in self.cells.items() if is_figure(phrase.text)}

    @property
    def is_record(self) -> bool:
        """A label and numbers, as a header's line seldom has."""
        first, *values = (phrase.text for phrase in self.cells.values())
        figures = [text for text in values if is_figure(text) and not is_year(text)]
        return 0 in self.cells and 2 * len(figures) >= max(len(values), 1) and first[0] != "("


def entry_of(line: Line, columns: Columns) -> Entry:
    cells: dict[int, Phrase] = {}
    for phrase in line.phrases:
        column = columns.reach(phrase)[0]
        if first := cells.get(column):
            phrase = first._replace(right=phrase.right, text=f"{first.text} {phrase.text}")
        cells[column] = phrase
    return Entry(line, cells)


class Wrapping:
    """Measured on a table's body: how wide its texts get, and how far apart its rows are."""

    def __init__(self, entries: Sequence[Entry], columns: Columns) -> None:
        self._widths = [0.0] * columns.count
        for entry in entries:
            for column, phrase in entry.cells.items():
                if columns.reach(phrase)[1] == column:
                    self._widths[column] = max(self._widths[column], phrase.right - phrase.left)
        pitches = [(middle(b.line) - middle(a.line), b) for a, b in pairwise(entries)]
        sure = [pitch for pitch, entry in pitches if 0 in entry.cells and entry.figures]
        everything = sorted(pitch for pitch, _ in pitches)
        self._row_pitch = median(sure or everything[len(everything) * 4 // 5 :] or [0.0])

    def rows(self, entries: Sequence[Entry]) -> list[list[Entry]]:
        rows: list[list[Entry]] = []
        row: dict[int, Phrase] = {}  # the last text of the open row in each column
        for at, entry in enumerate(entries):
            following = entries[at + 1] if at + 1 < len(entries) else None
            if not rows or not self._goes_on(rows[-1], row, entry, following):
                rows.append([])
                row = {}
            rows[-1].append(entry)
            row.update(entry.cells)
        return rows

    def is_full(self, column: int, text: Phrase, rest: Phrase) -> bool:
        """Whether `text` had to wrap: the first word of `rest` would not have fitted after it."""
        word = 1 if CJK.match(rest.text) else len(rest.text.partition(" ")[0]) + 1
        needed = (rest.right - rest.left) * word / len(rest.text)
        full = text.right - text.left + needed > self._widths[column]
        return full and word_count(text.text) >= _WRAPPING_WORDS

    def _goes_on(
        self,
        lines: Sequence[Entry],
        row: Mapping[int, Phrase],
        entry: Entry,
        following: Entry | None,
    ) -> bool:
        pitch = middle(entry.line) - middle(lines[-1].line)
        shared = [
            (column, row[column], rest) for column, rest in entry.cells.items() if column in row
        ]
        if any(
            is_figure(text.text) and is_figure(rest.text) and not ends_open(text.text)
            for _, text, rest in shared
        ):
            return False
        if pitch < _BESIDE * entry.line.size:
            return True
        if pitch > WIDEST_LEADING * entry.line.size:
            return False
        if not shared:
            return (0 not in entry.cells and len(row) == 1) or pitch < _TIGHTER * self._row_pitch
        if any(text.bold != rest.bold for _, text, rest in shared):
            return False
        if any(is_figure(text.text) and not ends_open(text.text) for _, text, _ in shared):
            return False
        first = lines[0].cells
        broken = [
            ends_open(text.text)
            or (starts_midway(rest.text) and not starts_midway(first.get(column, text).text))
            for column, text, rest in shared
        ]
        full = [self.is_full(*texts) for texts in shared]
        tight = pitch < _TIGHTER * self._row_pitch
        if 0 not in entry.cells:
            return any(broken) or (not entry.figures and (tight or all(full)))
        if len(row) > 1 and len(entry.cells) > 1:
            return not entry.figures and (all(broken) or tight)
        _, label, rest = shared[0]
        if label.text.endswith((":", "：")):
            return False
        return (
            broken[0]
            or (tight and (full[0] or len(row) > 1))
            or (full[0] and _hangs(label, rest, following))
        )


def _hangs(label: Phrase, rest: Phrase, following: Entry | None) -> bool:
    """Whether `rest` alone is indented under `label`, or is in brackets, or needs no indent."""
    if rest.text[0] in "(（" or CJK.match(rest.text):
        return abs(rest.left - label.left) < label.size / 2 or rest.text[0] in "(（"
    after = following.cells.get(0) if following else None
    return rest.left > label.left + 1 and (not after or after.left < rest.left - 1)
