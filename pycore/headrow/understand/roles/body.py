"""What is usual in the body of a table, from a sample of its rows."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable, Mapping, Sequence
from functools import cached_property

from ...text.column_names import names_a_column
from ..sampling import share
from .line import FIGURES, Line, pattern_of

# Rows enough to tell what a column usually holds.
SAMPLE_ROWS = 12
# Fewer labels than this are in alphabetical order by chance.
SORTED_LABELS = 4


class Body:
    """What the columns of some sampled rows hold, and how they look."""

    def __init__(self, lines: Sequence[Line]) -> None:
        self.lines = lines
        self.places = {line.place for line in lines}
        cells = [cell for line in lines for cell in line.cells]
        kinds = [kind for line in lines for kind in line.kinds]
        columns = [cell.column for cell in cells]
        self.counts = Counter(columns)
        self.kinds = _tally(columns, kinds)
        self.texts = _tally(columns, [cell.text for cell in cells])
        self.patterns = _tally(columns, [pattern_of(cell.text) for cell in cells])
        self.sizes = _tally(columns, [len(cell.text).bit_length() for cell in cells])
        self.backgrounds = Counter(cell.style.background for cell in cells)
        self.alignments = _tally(columns, [cell.style.align for cell in cells])
        figures = Counter(c for c, kind in zip(columns, kinds, strict=True) if kind in FIGURES)
        self.figure_columns = {c for c, count in figures.items() if 2 * count >= self.counts[c]}
        labels = [cell for cell in cells if not cell.column]
        values = [cell for cell in cells if cell.column] or labels
        self.fill = sum(len(line.slots) - line.slots.count("") for line in lines) / len(lines)
        self.th_labels = share([cell.style.header for cell in labels])
        self.th_values = share([cell.style.header for cell in values])
        self.bold_labels = share([cell.style.bold for cell in labels])
        self.bold_values = share([cell.style.bold for cell in values])
        self.named_labels = share([names_a_column(cell.text) for cell in labels])
        self.named_values = share([names_a_column(cell.text) for cell in values[:SAMPLE_ROWS]])
        self.uniformity = _pairs(self.patterns.values()) / max(_pairs(self.counts.values()), 1)
        self.colon_labels = share([cell.text.endswith((":", "：")) for cell in labels])
        self.lengths = Counter[int]()
        self.linked = Counter(cell.column for cell in cells if cell.marks.links)
        for cell in cells:
            self.lengths[cell.column] += len(cell.text)
        worded = (c for c in sorted(self.counts) if 2 * self.kinds[c, "text"] > self.counts[c])
        self.label_column = next(worded, 0)
        # The last row may be a total.
        names = [*dict.fromkeys(line.slots[self.label_column].casefold() for line in lines)][:-1]
        self.is_sorted = len(names) >= SORTED_LABELS and names == sorted(names)

    @cached_property
    def commonest_pattern(self) -> Mapping[int, float]:
        """By column, the share of the cells that have it."""
        shares: dict[int, float] = defaultdict(float)
        for (column, _), count in self.patterns.items():
            shares[column] = max(shares[column], count / (self.counts[column] + 1))
        return shares

    @cached_property
    def recurring(self) -> Mapping[int, float]:
        """By column, the share of the cells that repeat another."""
        shares: dict[int, float] = defaultdict(float)
        for (column, _), count in self.texts.items():
            shares[column] += (count - 1) / self.counts[column]
        return shares

    def agreement(
        self, line: Line, tally: Counter[tuple[int, Hashable]], traits: Iterable[Hashable]
    ) -> list[float]:
        """For each cell of a row, the share of the others in its column that have its trait."""
        itself = line.place in self.places
        return [
            (tally[cell.column, trait] - itself) / max(self.counts[cell.column] - itself, 1)
            for cell, trait in zip(line.cells, traits, strict=True)
        ]


def _pairs(counts: Iterable[int]) -> int:
    return sum(count * (count - 1) for count in counts)


def _tally(columns: Sequence[int], traits: Sequence[Hashable]) -> Counter[tuple[int, Hashable]]:
    return Counter(zip(columns, traits, strict=True))
