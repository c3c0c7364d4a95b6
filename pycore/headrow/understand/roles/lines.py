"""A table seen from the point of view of its rows: each row's cells, and what is usual below."""

import re
from collections import Counter, defaultdict
from collections.abc import Collection, Hashable, Iterable, Mapping, Sequence
from functools import cached_property, lru_cache
from itertools import islice
from typing import NamedTuple

from ...model import Cell, Grid
from ...text.captions import CAPTION
from ...text.column_names import names_a_column
from ...text.kinds import Kind, kind_of
from ..sampling import share, spread

# Rows enough to tell what a column usually holds.
SAMPLE_ROWS = 12
# Lone rows enough to tell how a table uses them.
LONE_ROWS = 40
# Fewer labels than this are in alphabetical order by chance.
SORTED_LABELS = 4
# Titles and headers end within this many rows that are not blank.
HEAD_ROWS = 20
# A text of more characters than this is a paragraph, not a heading.
PROSE = 80
# Beside a number this short, a text this long is the title that the number belongs to.
NUMBER_LENGTH = 4
TITLE_LENGTH = 25

FIGURES: Collection[Kind] = frozenset({"number", "year", "date", "numeric"})

_NAVIGATION = re.compile(
    r"\s*(?:v\s+t\s+e|v\s*\|\s*t\s*\|\s*e|\[v\]\s*\[t\]\s*\[e\])(?:\s+|$)", re.IGNORECASE
)
_RUNS = re.compile(r"(\d+)|([A-ZÀ-ÞА-Я]+)|([a-zß-ɏа-я]+)|[^\W\d]+")


def without_navigation(text: str) -> str:
    """Drop the "v t e" links that Wikipedia's templates put before a title."""
    prefix = _NAVIGATION.match(text)
    return text[prefix.end() :] if prefix else text


@lru_cache(maxsize=4096)
def pattern_of(text: str) -> str:
    """How a text begins, by classes of character: `AB-12 x` is `A-9 a`."""
    return _RUNS.sub(lambda run: "字9Aa"[run.lastindex or 0], text[:20])[:6]


class Line(NamedTuple):
    """One row that is not blank."""

    at: int  # in the grid
    place: int  # among the rows that are not blank
    cells: Sequence[Cell]  # those with text that start in this row
    kinds: Sequence[Kind]  # of `cells`
    slots: Sequence[str]  # the text displayed in each column, repeated under a span
    inherited: int  # slots filled by cells that come down from above

    @property
    def is_lone(self) -> bool:
        return len(self.cells) == 1 and not self.inherited

    @property
    def is_title_in_two_cells(self) -> bool:
        """A title after its number, or before a stamp such as `Updated: 30 June`."""
        if not len(self.cells) == 2 < len(self.slots):
            return False
        first, second = self.cells
        if (number := CAPTION.match(first.text)) and len(
            first.text
        ) <= number.end() + NUMBER_LENGTH:
            return not CAPTION.match(second.text)
        if 2 * first.columns > len(self.slots):
            return ":" in second.text or "：" in second.text or self.kinds[1] == "date"
        is_number = first.text[0].isdigit() and len(first.text) <= NUMBER_LENGTH
        return is_number and second.columns == 1 and len(second.text) > TITLE_LENGTH

    @property
    def is_emphasised(self) -> bool:
        beside_label = self.cells[1:] or self.cells
        return any(cell.style.header or cell.style.bold for cell in beside_label)

    @property
    def values(self) -> Sequence[Kind]:
        """The kinds of the cells beside the first column, which usually holds a label."""
        return self.kinds if self.cells[0].column else self.kinds[1:]


class Lines:
    """Looks closely only at the rows that it is asked about, so a long table costs little."""

    def __init__(self, grid: Grid) -> None:
        self.grid = grid
        self.width = grid.width
        self.filled = grid.filled
        self.shown = [at for at, count in enumerate(self.filled) if count]
        self._lines: dict[int, Line] = {}

    def line(self, place: int) -> Line:
        if place not in self._lines:
            self._lines[place] = self._read(place)
        return self._lines[place]

    def _read(self, place: int) -> Line:
        at = self.shown[place]
        row = self.grid.rows[at]
        cells = [self.grid.cell(at, column) for column, text in enumerate(row.texts) if text]
        if title := without_navigation(cells[0].text):
            cells[0] = cells[0]._replace(text=title)
        slots, inherited = list(row.texts), 0
        for column, span in self.grid.spanned.get(at, {}).items():
            slots[column] = self.grid.rows[span.row].texts[span.column]
            inherited += span.row < at and bool(slots[column])
        return Line(at, place, cells, [kind_of(cell.text) for cell in cells], slots, inherited)

    def near(self, line: Line, step: int) -> Line | None:
        place = line.place + step
        return self.line(place) if 0 <= place < len(self.shown) else None

    def is_in_thead(self, line: Line) -> bool:
        """A `thead` that holds the whole table says nothing."""
        rows = self.grid.rows
        return rows[line.at].group == "head" and (rows[-1].group != "head" or not line.place)

    def spans_values(self, line: Line) -> bool:
        """One cell over the figures, before the first of them. The header's corner may reach it."""
        cell = line.cells[0]
        is_alone = len(line.cells) == 1 and line.inherited <= cell.column
        return is_alone and cell.column > 0 and cell.columns > 1 and line.place < self.first_numbers

    def head(self) -> Iterable[Line]:
        return map(self.line, range(min(HEAD_ROWS, len(self.shown))))

    @cached_property
    def full(self) -> Sequence[int]:
        """The places of the rows with more than a label or a title."""
        places = [place for place, at in enumerate(self.shown) if self.filled[at] > 1]
        if places and self.line(places[0]).is_title_in_two_cells:
            del places[0]
        return places or range(len(self.shown))

    @cached_property
    def body(self) -> "Body":
        """A sample from far enough down to hold no header."""
        skipped = min(max((len(self.full) + 1) // 3, 1), HEAD_ROWS)
        places = self.full[skipped:] or [len(self.shown) - 1]
        return Body([self.line(place) for place in spread(places, SAMPLE_ROWS)])

    @cached_property
    def first_numbers(self) -> int:
        """The place of the first row that is largely numbers other than years; -1 for none."""
        rows = (line for line in self.head() if 3 * line.values.count("number") > len(line.values))
        return next((line.place for line in rows), -1)

    @cached_property
    def lone_places(self) -> Mapping[Hashable, list[int]]:
        """The places of the first rows with one text, by their look."""
        lone = (place for place, at in enumerate(self.shown) if self.filled[at] == 1)
        places: dict[Hashable, list[int]] = {}
        for line in map(self.line, islice(lone, LONE_ROWS)):
            if line.is_lone:
                places.setdefault(look_of(line.cells[0]), []).append(line.place)
        return places

    @cached_property
    def lone_cells_in_body(self) -> Sequence[Cell]:
        """A sample of those between the first row of numbers and the last full row."""
        rows = self.shown[max(self.first_numbers, 0) : self.full[-1]]
        places = [
            p for p, at in enumerate(rows, max(self.first_numbers, 0)) if self.filled[at] == 1
        ]
        return [self.line(place).cells[0] for place in spread(places, SAMPLE_ROWS)]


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


def look_of(cell: Cell) -> Hashable:
    """Equal for cells of one place and type. Indents are measured, and seldom quite equal."""
    style = cell.style
    return cell.column, cell.columns, style.header, style.bold, style.italic, style.background


def _pairs(counts: Iterable[int]) -> int:
    return sum(count * (count - 1) for count in counts)


def _tally(columns: Sequence[int], traits: Sequence[Hashable]) -> Counter[tuple[int, Hashable]]:
    return Counter(zip(columns, traits, strict=True))
