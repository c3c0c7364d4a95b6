"""Which lines start a row, and which only go on with text that wrapped, where no rule says."""

from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import pairwise
from typing import NamedTuple

from ....text.joining import CJK, ends_open, starts_midway, word_count
from ....text.kinds import is_figure, is_year
from ..geometry import middle, width
from ..lines import Line, Phrase
from .columns import Columns

# Distances between lines, in em. Closer than the first they stand beside each other, as a number
# does beside the middle of a two-line label. Further than the second they are not one text.
_BESIDE = 0.8
WIDEST_LEADING = 1.75
# Lines of one cell are set closer than rows if their distance is under this share of the rows'.
_TIGHTER = 0.9
_PADDED_LINES = 4
# A column with this share of figures holds values, of which a row has one.
_NUMERIC = 0.6
# Text of fewer words is a name or a label, which may fill its column without wrapping.
_WRAPPING_WORDS = 3


class Entry(NamedTuple):
    """A line with its text in each column."""

    line: Line
    cells: Mapping[int, Phrase]
    figures: frozenset[int]  # the columns whose text is one

    @property
    def is_record(self) -> bool:
        """A label and numbers, as a header's line seldom has."""
        first, *values = (phrase.text for phrase in self.cells.values())
        figures = [text for text in values if is_figure(text) and not is_year(text)]
        return (
            0 in self.cells
            and 2 * len(figures) >= max(len(values), 1)
            and not (first[0] == "(" and first[-1] == ")")
        )


def between_rows(distances: Sequence[float]) -> float:
    """The upper quartile of the distances between lines, since wrapped lines are set closer."""
    return sorted(distances)[len(distances) * 3 // 4] if distances else 0.0


def entry_of(line: Line, columns: Columns) -> Entry:
    cells: dict[int, Phrase] = {}
    for phrase in line.phrases:
        column = columns.reach(phrase)[0]
        if first := cells.get(column):
            phrase = first._replace(right=phrase.right, text=f"{first.text} {phrase.text}")
        cells[column] = phrase
    return Entry(line, cells, frozenset(at for at, p in cells.items() if is_figure(p.text)))


class Wrapping:
    """Measured on a table's body: how wide its texts get, and how far apart its rows are."""

    def __init__(self, entries: Sequence[Entry], columns: Columns) -> None:
        self._widths = [0.0] * columns.count
        for entry in entries:
            for column, phrase in entry.cells.items():
                if columns.reach(phrase)[1] == column:
                    self._widths[column] = max(self._widths[column], width(phrase))
        self._numeric = _numeric_columns(entries)
        pitches = [middle(b.line) - middle(a.line) for a, b in pairwise(entries)]
        self._row_pitch = self._pitch_of_rows(entries, pitches)
        # Where wrapped lines are often set closer than rows, the distance alone tells them apart.
        tight = sum(
            _BESIDE * entries[0].line.size < pitch < _TIGHTER * self._row_pitch for pitch in pitches
        )
        self._is_padded = tight >= _PADDED_LINES

    def has_value(self, entry: Entry) -> bool:
        return not entry.figures.isdisjoint(self._numeric)

    def _pitch_of_rows(self, entries: Sequence[Entry], pitches: Sequence[float]) -> float:
        """Between two numbers of a column, a row ends where the lines are furthest apart."""
        column = self._numeric[0] if self._numeric else None
        valued = [at for at, entry in enumerate(entries) if column in entry.figures]
        widest = sorted(max(pitches[start:end]) for start, end in pairwise(valued))
        # The lower quartile, since a heading or a blank line sets some rows further apart.
        return widest[len(widest) // 4] if widest else between_rows(pitches)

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
        shared = _under(row, entry)
        closed = [
            (at, rest)
            for at, text, rest in shared
            if is_figure(text.text) and not ends_open(text.text)
        ]
        if any(at in self._numeric and is_figure(rest.text) for at, rest in closed):
            return False
        if pitch < _BESIDE * entry.line.size:
            return True
        if pitch > WIDEST_LEADING * entry.line.size or any(a.bold != b.bold for _, a, b in shared):
            return False
        is_label = list(row) == [0]
        if is_label and row[0].text.endswith((":", "：")) and 0 in entry.cells:
            return False
        if pitch < _TIGHTER * self._row_pitch and not any(at in self._numeric for at, _ in closed):
            return True
        if self._is_padded or closed:
            return False
        return self._reads_on(lines[0].cells, row, entry, following) if shared else is_label

    def _reads_on(
        self,
        first: Mapping[int, Phrase],
        row: Mapping[int, Phrase],
        entry: Entry,
        following: Entry | None,
    ) -> bool:
        """By words and line lengths, where spacing does not tell. `first` is the row's top line."""
        shared = _under(row, entry)
        broken = [
            ends_open(text.text)
            or (starts_midway(rest.text) and not starts_midway(first.get(at, text).text))
            for at, text, rest in shared
        ]
        full = [self.is_full(*texts) for texts in shared]
        if 0 not in entry.cells:
            return any(broken) or (not self.has_value(entry) and all(full))
        if list(row) != [0] and len(entry.cells) > 1:
            return not self.has_value(entry) and broken[0] and 2 * sum(broken) >= len(broken)
        _, label, rest = shared[0]
        return broken[0] or (full[0] and _hangs(label, rest, following))


def _under(row: Mapping[int, Phrase], entry: Entry) -> list[tuple[int, Phrase, Phrase]]:
    """Each column in which both have text, with the two texts."""
    return [(at, row[at], rest) for at, rest in entry.cells.items() if at in row]


def _numeric_columns(entries: Sequence[Entry]) -> list[int]:
    """The fullest first."""
    texts = Counter(column for entry in entries for column in entry.cells)
    figures = Counter(column for entry in entries for column in entry.figures)
    return [at for at, count in figures.most_common() if count >= _NUMERIC * texts[at]]


def _hangs(label: Phrase, rest: Phrase, following: Entry | None) -> bool:
    """Whether `rest` alone is indented under `label`, or is in brackets, or needs no indent."""
    if rest.text[0] in "(（" or CJK.match(rest.text):
        return abs(rest.left - label.left) < label.size / 2 or rest.text[0] in "(（"
    after = following.cells.get(0) if following else None
    return rest.left > label.left + 1 and (not after or after.left < rest.left - 1)
