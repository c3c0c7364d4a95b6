"""How many leading columns name the rows, and whether the table is a list of keys and values."""

from collections.abc import Sequence
from itertools import takewhile

from ..model import BodyRow, Grid
from ..text.kinds import kind_of

# Enough rows to see what a column is, however long the table.
_SAMPLE_ROWS = 60
# A column is marked as headers, or made of labels, when more than this share of its cells are.
_MOST = 0.6
# Past this length a text is a sentence rather than a key.
_LONGEST_KEY = 60


def count_row_header_columns(grid: Grid, rows: Sequence[BodyRow], columns: Sequence[int]) -> int:
    """Counted among `columns`, the grid's columns that the table keeps. One is left for values."""
    sample = [row.source for row in rows[:_SAMPLE_ROWS] if row.role == "data"]
    candidates = columns[:-1]
    if not sample or not candidates:
        return 0
    marked = [at for at, column in enumerate(candidates) if _is_marked(grid, sample, column)]
    # A rank may stand in front of the marked column; a marked column further in is emphasis.
    if marked and marked[0] <= 1:
        return marked[0] + len(
            list(takewhile(lambda n: n in marked, range(marked[0], len(columns))))
        )
    groups = len(list(takewhile(lambda column: _groups_rows(grid, sample, column), candidates)))
    if groups < len(candidates) and _has_labels(grid, sample, candidates[groups]):
        return groups + 1
    return groups or int(_is_index(grid, sample, candidates[0]))


def is_key_value(grid: Grid, rows: Sequence[BodyRow], columns: Sequence[int]) -> bool:
    """Whether a table with no header gives one attribute a row."""
    sample = [row.source for row in rows[:_SAMPLE_ROWS]]
    if len(columns) != 2 or not sample:
        return False
    keys = [grid.cell(row, columns[0]).text for row in sample]
    short = sum(kind_of(key) == "text" and len(key) <= _LONGEST_KEY for key in set(keys))
    if short <= _MOST * len(sample):
        return False
    if _is_marked(grid, sample, columns[0]) or all(key.endswith((":", "：")) for key in keys):
        return True
    # Names beside one measure are a list of objects; attributes differ in kind.
    kinds = {kind_of(grid.cell(row, columns[1]).text) for row in sample}
    return len(kinds - {"empty", "placeholder", "year"}) > 1


def _is_marked(grid: Grid, sample: Sequence[int], column: int) -> bool:
    if grid.spans:
        styles = [grid.cell(row, column).style for row in sample]
    else:
        styles = [grid.rows[row].styles[column] for row in sample]
    return sum([style.header for style in styles]) > _MOST * len(sample)


def _groups_rows(grid: Grid, sample: Sequence[int], column: int) -> bool:
    cells = [grid.cell(row, column) for row in sample]
    merged = sum(cell.rows > 1 and kind_of(cell.text) != "number" for cell in cells)
    return 2 * merged >= len(cells)


def _has_labels(grid: Grid, sample: Sequence[int], column: int) -> bool:
    kinds = [kind_of(text) for row in sample if (text := grid.cell(row, column).text)]
    return bool(kinds) and kinds.count("number") <= _MOST * len(kinds)


def _is_index(grid: Grid, sample: Sequence[int], column: int) -> bool:
    """Whole numbers that rise, such as ranks or ages, name their rows too."""
    texts = [text for row in sample if (text := grid.cell(row, column).text.rstrip("."))]
    numbers = [int(text) for text in texts if text.isdecimal() and len(text) < 10]
    return len(numbers) > _MOST * len(sample) and numbers == sorted(numbers)
