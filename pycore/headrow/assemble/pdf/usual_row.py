"""What the rows of a table are like, to hold a row at a page break against."""

from collections.abc import Callable, Collection, Mapping, Sequence
from itertools import product

from ...model import Grid
from ...text.joining import starts_midway, word_count
from ...text.kinds import is_figure

# A column is required if this share of the rows away from any break fill it.
_REQUIRED = 0.9
# A column with this share of figures holds figures, which never wrap.
MOSTLY_FIGURES = 0.8
# Where this share of a column's texts start in lower case, that is no sign of a cut.
_OFTEN = 0.25
# Fewer records than this say little about what is usual.
_FEW = 5
# So few words before a full stop may be a name such as "Acme Ltd."
_SHORT_NAME = 4

Shape = tuple[int, ...]  # the columns in which a row has text


class UsualRow:
    """Taken from the rows that no break disturbs."""

    def __init__(self, grid: Grid, body: int, breaks: Collection[int]) -> None:
        disturbed = {*breaks, *(row - 1 for row in breaks)}
        shapes = {row: shape_of(grid, row) for row in range(body, grid.height)}
        records = _records(shapes, disturbed)
        columns = [
            [text for row in records if (text := grid.rows[row].texts[at])]
            for at in range(grid.width)
        ]
        self.shapes = {shape for row, shape in shapes.items() if row not in disturbed}
        self.is_short = len(records) < _FEW
        # A few sparse records may all fill a column by chance.
        filled = sum(len(shapes[row]) for row in records)
        self.is_uncertain = self.is_short and filled < _REQUIRED * len(records) * grid.width
        self.texts = [set(texts) for texts in columns]
        self.numeric = _where(columns, _is_one_figure, MOSTLY_FIGURES)
        self.lower_case = _where(columns, starts_midway, _OFTEN)
        self.sentences = _where(columns, _is_sentence, _REQUIRED) if len(records) > 2 else set()
        self.parents = {span.column for span in grid.spans if span.rows > 1 and span.row >= body}
        heights: dict[int, list[int]] = {at: [] for at in self.parents}
        for at, row in product(self.parents, records):
            cell = grid.cell(row, at)
            if cell.row not in breaks and cell.row_end + 1 not in breaks:
                heights[at].append(cell.rows)
        self.always_merged = {at for at, rows in heights.items() if min(rows, default=1) > 1}
        self.required = [
            at
            for at, texts in enumerate(columns)
            if at not in self.parents and len(texts) >= _REQUIRED * len(records) > 0
        ]
        at_break = {grid.cell(row, at)[:2] for row in disturbed for at in self.parents}
        self.never_blank = {
            at
            for at in self.parents
            if all((cell := grid.cell(row, at)).text or cell[:2] in at_break for row in records)
        }


def shape_of(grid: Grid, row: int) -> Shape:
    return tuple(at for at, text in enumerate(grid.rows[row].texts) if text)


def _records(shapes: Mapping[int, Shape], disturbed: Collection[int]) -> list[int]:
    """A short table has none that is undisturbed, so its fullest row must do."""
    calm = [row for row, shape in shapes.items() if row not in disturbed and len(shape) > 1]
    return calm or sorted(shapes, key=lambda row: len(shapes[row]))[-1:]


def _where(columns: Sequence[Sequence[str]], test: Callable[[str], bool], share: float) -> set[int]:
    return {
        at for at, texts in enumerate(columns) if sum(map(test, texts)) >= share * len(texts) > 0
    }


def _is_one_figure(text: str) -> bool:
    return is_figure(text) and "\n" not in text


def _is_sentence(text: str) -> bool:
    return text.rstrip(")）」”").endswith((".", "。", "?", "？")) and word_count(text) > _SHORT_NAME
