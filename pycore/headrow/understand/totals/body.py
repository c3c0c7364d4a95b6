"""A table's body as the search for totals sees it: blocks of rows, figures, and clues."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from itertools import compress, count, pairwise
from operator import not_
from statistics import median
from typing import NamedTuple
from weakref import WeakKeyDictionary

from ...model import Grid, Role, Row, Style, Verdict
from ...text.captions import key_of
from ...text.kinds import kind_of
from ...text.totals import Label, is_cash_flow, is_ratio, label_of, labels_in
from ..sampling import share, spread
from .figures import Figures, figure_columns

# A total's label stands in one of the first columns, or is the first text of its row.
LABEL_COLUMNS = 4
SAMPLE_ROWS = 12
# In a longer table, fewer rows and columns are tried.
SHORT_TABLE_ROWS = 300
COLUMNS_TRIED = 10
COLUMNS_TRIED_IF_LONG = 2
# Totals list the rows that they cover until each row has been listed this often on average.
# Thousands of running totals would otherwise list the square of their number.
MOST_LISTINGS_A_ROW = 100
# A misprint or a part left out leaves a total within this share of the sum.
NEARLY = 0.1
# At least this share of the columns hold amounts; the others may be rates.
COUNTS = 0.3
# A total has its label, and may name what it is the total of. More words make it a record.
TOTAL_TEXTS = 2
# One rate varies by no more than the first factor; that of the whole is within the second of most.
RATE_RANGE = 10
RATE_OF_WHOLE = 1.5

# A correction reuses what was found in a grid.
_labelled: WeakKeyDictionary[Grid, list[dict[int, Label]]] = WeakKeyDictionary()


class Clue(NamedTuple):
    """What a row shows, apart from arithmetic, of being a total."""

    label: Label | None = None
    emphasised: bool = False  # bold or `th` where the body is not
    unnamed: bool = False  # no label where the other rows have one
    in_foot: bool = False


NO_CLUE = Clue()


class Total(NamedTuple):
    verdict: Verdict
    covers: Sequence[int]


class Body(NamedTuple):
    grid: Grid
    rows: Sequence[int]
    blocks: Sequence[Sequence[int]]  # the rows between one section row and the next
    columns: Sequence[Figures]
    clues: Mapping[int, Clue]  # of the rows that have any
    has_header: bool
    first_figures: int  # the first column of figures that is not the table's first

    @property
    def is_short(self) -> bool:
        return len(self.rows) <= SHORT_TABLE_ROWS

    @property
    def most_listings(self) -> int:
        return MOST_LISTINGS_A_ROW * len(self.rows)

    @property
    def is_printed(self) -> bool:
        return self.grid.context.markup.kind == "pdf"

    def texts(self, at: int) -> int:
        """How many different texts of a row are words alone."""
        return sum(kind_of(text) == "text" for text in set(self.grid.rows[at].texts))

    def lies_among(self, at: int, parts: Sequence[int]) -> bool:
        """Whether each figure of a row is within those of the parts, as an average is."""
        between = []
        for numbers in self.columns:
            figures = [figure for part in parts if (figure := numbers[part]) is not None]
            if own := numbers[at]:
                between.append(bool(figures) and min(figures) <= own <= max(figures))
        return share(between) == 1

    def is_typical(self, at: int, parts: Sequence[int]) -> bool:
        """As a rate of the whole is, unlike one count among others, or one of several measures."""
        near = []
        for numbers in self.columns:
            sizes = [abs(figure) for part in parts if (figure := numbers[part])]
            if sizes and (own := numbers[at]):
                is_near = 1 / RATE_OF_WHOLE <= abs(own) / median(sizes) <= RATE_OF_WHOLE
                near.append(is_near and max(sizes) <= RATE_RANGE * min(sizes))
        return share(near) >= 0.5 and self.lies_among(at, parts)

    def name(self, at: int) -> str:
        return _name(self.grid.rows[at])

    def ratios(self, at: int, parts: Sequence[int]) -> list[float]:
        """The sum of some rows against one, in each column where that has a figure."""
        return [
            sum(numbers[part] or 0 for part in parts) / total
            for numbers in self.columns
            if (total := numbers[at])
        ]

    def is_nearly_sum(self, at: int, parts: Sequence[int]) -> bool:
        return share([abs(ratio - 1) <= NEARLY for ratio in self.ratios(at, parts)]) >= COUNTS

    def without(self, rows: Collection[int]) -> "Body":
        if not rows:
            return self
        blocks = [kept for block in self.blocks if (kept := [r for r in block if r not in rows])]
        return self._replace(
            rows=[at for block in blocks for at in block],
            blocks=blocks,
            clues={at: clue for at, clue in self.clues.items() if at not in rows},
        )


def body_of(grid: Grid, roles: Sequence[Role]) -> Body | None:
    """None if there are too few rows for one to be a total."""
    rows = [at for at, role in enumerate(roles) if role == "data" or role == "total"]
    if len(rows) < 2:
        return None
    if len(rows) <= SHORT_TABLE_ROWS:
        amounts = _without_ratios(grid, rows)
        rows = amounts if 2 * len(amounts) >= len(rows) and len(amounts) > 1 else rows
    figures = figure_columns(grid, rows)
    tried = COLUMNS_TRIED if len(rows) <= SHORT_TABLE_ROWS else COLUMNS_TRIED_IF_LONG
    columns = spread([*figures.values()][::-1], tried)
    clues = _clues(grid, rows, figures)
    first_figures = min(filter(None, figures), default=grid.width)
    blocks = _blocks(rows, roles)
    statement = rows if len(rows) <= SHORT_TABLE_ROWS and len(blocks) > 1 else ()
    flows = (at for at in statement if is_cash_flow(grid.rows[at].texts[0]))
    for at in (*_named_as_sections(grid, blocks, roles), *flows):
        clue = clues.get(at, NO_CLUE)
        clues[at] = clue._replace(label=clue.label or "phrase")
    return Body(grid, rows, blocks, columns, clues, "header" in roles, first_figures)


def _named_as_sections(
    grid: Grid, blocks: Sequence[Sequence[int]], roles: Sequence[Role]
) -> Iterator[int]:
    """A section's total often has the section's name, and no other word."""
    for block in blocks:
        above, last = block[0] - 1, block[-1]
        is_under_section = len(block) > 1 and above >= 0 and roles[above] == "section"
        name = _name(grid.rows[last]) if is_under_section else ""
        if name and key_of(name) == key_of(_name(grid.rows[above])):
            yield last


def _without_ratios(grid: Grid, rows: Sequence[int]) -> list[int]:
    """A tax rate, or "Percentage of sales" under each amount, is no part of the amounts' sum."""

    def is_percentages(texts: Sequence[str]) -> bool:
        figures = (text for text in texts[:0:-1] if kind_of(text) == "number")
        return "%" in "".join(texts[1:]) and all("%" in text for text in figures)

    # Where the first row has a % too, the rows between only leave it out.
    has_amounts = not is_percentages(grid.rows[rows[0]].texts)
    labels = _labels(grid)
    return [
        at
        for at in rows
        if not is_ratio((texts := grid.rows[at].texts)[0])
        and not (has_amounts and texts[0] and at not in labels and is_percentages(texts))
    ]


def _blocks(rows: list[int], roles: Sequence[Role]) -> list[list[int]]:
    if "section" not in roles:
        return [rows]
    breaks = [
        place
        for place, (above, at) in enumerate(pairwise(rows), 1)
        if at > above + 1 and "section" in roles[above:at]
    ]
    return [rows[start:end] for start, end in pairwise([0, *breaks, len(rows)])]


def _clues(grid: Grid, body: Sequence[int], figures: Collection[int]) -> dict[int, Clue]:
    rows = [grid.rows[at] for at in body]
    labels = _labels(grid)
    emphasised = set(compress(body, _emphasised(grid, rows, {0, max(figures, default=0)})))
    unnamed: set[int] = set()
    if share([bool(row.texts[0]) for row in spread(rows, SAMPLE_ROWS)]) >= 0.5:
        gaps = compress(body, [not row.texts[0] for row in rows])
        unnamed = {at for at in gaps if not _name(grid.rows[at]) and not grid.cell(at, 0).text}
    # A `tfoot` with no body before it is the body.
    has_foot = rows[-1].group == "foot" != rows[0].group
    foot = set(compress(body, [row.group == "foot" for row in rows])) if has_foot else set()
    return {
        at: Clue(labels.get(at), at in emphasised, at in unnamed, at in foot)
        for at in {*filter(labels.__contains__, body), *emphasised, *unnamed, *foot}
    }


def bare_labels(grid: Grid) -> list[list[int]]:
    """For each of the first columns, the rows in which the word for a total stands alone."""
    columns = _labels_by_column(grid)[:-1]
    return [[at for at, label in labels.items() if label == "bare"] for labels in columns]


def _labels_by_column(grid: Grid) -> Sequence[Mapping[int, Label]]:
    if grid not in _labelled:
        found = [labels_in(texts) for texts in grid.column_texts[:LABEL_COLUMNS]]
        _labelled[grid] = [*found, dict(_labels_further_in(grid))]
    return _labelled[grid]


def _labels_further_in(grid: Grid) -> Iterator[tuple[int, Label]]:
    """A bill sets the word beside its last column, after a gap."""
    if grid.width <= LABEL_COLUMNS:
        return
    for at in compress(count(), map(not_, grid.column_texts[LABEL_COLUMNS - 1])):
        texts = grid.rows[at].texts
        if not any(texts[1:LABEL_COLUMNS]):
            first = next(filter(None, texts[LABEL_COLUMNS:]), "")
            if label := label_of(first):
                yield at, label


def _labels(grid: Grid) -> Mapping[int, Label]:
    labels: dict[int, Label] = {}
    for column, found in enumerate(_labels_by_column(grid)):
        for at, label in found.items():
            # After a row's figures, the word is one of its values.
            texts = grid.rows[at].texts
            is_value = "number" in map(kind_of, texts[1:column]) or _qualifies_figure(texts, column)
            if labels.get(at) != "bare" and not is_value:
                labels[at] = label
    return labels


def _qualifies_figure(texts: Sequence[str], column: int) -> bool:
    """As in "150 (total)", in a row that has a name of its own."""
    if not any(texts[:column]) or column >= LABEL_COLUMNS:
        return False
    return kind_of(texts[column].partition("(")[0].strip()) == "number"


def _emphasised(grid: Grid, rows: Sequence[Row], columns: Collection[int]) -> list[bool]:
    def is_strong(style: Style) -> bool:
        return style.bold or style.header

    sample = spread(rows, SAMPLE_ROWS)
    plain = [c for c in columns if share([is_strong(row.styles[c]) for row in sample]) <= 0.5]
    strong = {key for key, look in grid.looks.items() if any(is_strong(look[c]) for c in plain)}
    return [id(row.styles) in strong for row in rows] if strong else []


def _name(row: Row) -> str:
    """The words that label a row."""
    return next((text for text in row.texts[:LABEL_COLUMNS] if kind_of(text) == "text"), "")
