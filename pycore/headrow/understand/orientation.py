"""Whether a table's objects are its rows or its columns.

Most signals are one measure taken of the columns and of the rows, and the difference of the two:
the cells of one attribute resemble one another, while those of one object do not.
"""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from ..learned import Model, shipped
from ..model import Direction, Grid, Orientation, Verdict
from ..text.column_names import names_a_column
from ..text.kinds import kind_of
from .roles.line import FIGURES, pattern_of
from .sampling import share, spread

Matrix = Sequence[Sequence[str]]

# Cohesion compares every pair of cells, so a large table is sampled down to this many each way.
SAMPLE = 8
# Texts are compared by their beginnings.
COMPARED_LENGTH = 24
# No table sets so many attributes of its objects down the page.
MOST_ATTRIBUTES = 120
ABSENT = 0.0

CLASSIC_SIGNALS = ("header_depth", "maximum_cohesion", "average_cohesion")


class Sample(NamedTuple):
    rows: Matrix  # of values, without the first column
    columns: Matrix
    top: Sequence[str]  # the names above the values, if there is a header
    side: Sequence[str]  # the names beside them
    header_depth: int
    side_depth: int
    height: int


def orientation_of(
    grid: Grid, verdicts: Sequence[Verdict], model: Model | None = None
) -> Orientation:
    """`model` stands in for the shipped one while training."""
    signals = orientation_signals(grid, verdicts)
    if signals is None:
        return Orientation("horizontal")
    chances = (model or shipped("orientation")).chances(signals, ("horizontal", "vertical"))
    direction: Direction = "vertical" if chances["vertical"] > 0.5 else "horizontal"
    return Orientation(direction, chances[direction])


def orientation_signals(grid: Grid, verdicts: Sequence[Verdict]) -> dict[str, float] | None:
    """None for a table that can only be horizontal."""
    body = [at for at, verdict in enumerate(verdicts) if verdict.role == "data"]
    if grid.width < 2 or not 0 < len(body) <= MOST_ATTRIBUTES:
        return None
    header = [at for at in range(body[0]) if verdicts[at].role == "header"]
    sample = _sample(grid, header, body)
    by_column, by_row = (
        [cohesion(line) for line in lines if len(line) > 1]
        for lines in (sample.columns, sample.rows)
    )
    labels = [grid.rows[at].styles[0] for at in spread(body, SAMPLE)]
    return {
        "header_depth": max(sample.header_depth, 1) - sample.side_depth,
        "maximum_cohesion": max(by_column, default=ABSENT) - max(by_row, default=ABSENT),
        "average_cohesion": _mean(by_column) - _mean(by_row),
        "column_cohesion": _mean(by_column),
        "kind_agreement": _difference(sample, kind_of),
        "kind_agreement_in_columns": _agreement(sample.columns, kind_of),
        "pattern_agreement": _difference(sample, pattern_of),
        "pattern_agreement_in_columns": _agreement(sample.columns, pattern_of),
        "length_agreement": _difference(sample, len),
        "repeats": _difference(sample, str),
        "top_cohesion": cohesion(sample.top),
        "side_cohesion": cohesion(sample.side),
        "top_figures": share([kind_of(text) in FIGURES for text in sample.top]),
        "side_figures": share([kind_of(text) in FIGURES for text in sample.side]),
        "top_column_words": share([names_a_column(text) for text in sample.top]),
        "side_column_words": share([names_a_column(text) for text in sample.side]),
        "top_length": _mean([len(text) for text in sample.top]),
        "side_length": _mean([len(text) for text in sample.side]),
        "side_distinct": len(set(sample.side)) / max(len(sample.side), 1),
        "side_colons": share([text.endswith((":", "：")) for text in sample.side]),
        "side_emphasis": share([style.header or style.bold for style in labels]),
        "figures": share([kind_of(text) in FIGURES for row in sample.rows for text in row]),
        "has_header": bool(header),
        "total_row": any(verdict.role == "total" for verdict in verdicts),
        "rows": sample.height,
        "columns": grid.width,
        "rows_to_columns": sample.height / grid.width,
    }


def _sample(grid: Grid, header: Sequence[int], body: Sequence[int]) -> Sample:
    rows, columns = spread(body, SAMPLE), spread(range(1, grid.width), SAMPLE)
    values = [[grid.rows[at].texts[column] for column in columns] for at in rows]
    top = [grid.cell(header[-1], column).text for column in columns] if header else []
    grouped_side = any(
        span.rows > 1 and not span.column and span.row >= body[0] for span in grid.spans
    )
    return Sample(
        rows=[_stated(row) for row in values],
        columns=[_stated(column) for column in zip(*values, strict=True)],
        top=_stated(top),
        side=_stated([grid.cell(at, 0).text for at in rows]),
        header_depth=len(header),
        side_depth=1 + grouped_side,
        height=len(body),
    )


def _stated(texts: Sequence[str]) -> list[str]:
    return [text for text in texts if kind_of(text) not in ("empty", "placeholder")]


_ANY_DIGIT = str.maketrans("012345678", "9" * 9)


def cohesion(texts: Sequence[str]) -> float:
    """The average over all pairs of texts of the share of characters that they have in common."""
    sets = [frozenset(text[:COMPARED_LENGTH].translate(_ANY_DIGIT)) for text in texts]
    distinct = [(one, sets.count(one)) for one in set(sets)]
    pairs = sum(m * n * len(a & b) / len(a | b) for a, m in distinct for b, n in distinct)
    return round(pairs / len(sets) ** 2, 6) if sets else ABSENT


def _agreement(lines: Matrix, trait: Callable[[str], object]) -> float:
    """How often two cells of one line share a trait; -1 if no line has two."""
    alike = pairs = 0
    for line in lines:
        traits = list(map(trait, line))
        alike += sum(map(traits.count, traits)) - len(traits)
        pairs += len(traits) * (len(traits) - 1)
    return alike / pairs if pairs else -1.0


def _difference(sample: Sample, trait: Callable[[str], object]) -> float:
    return _agreement(sample.columns, trait) - _agreement(sample.rows, trait)


def _mean(numbers: Sequence[float]) -> float:
    return sum(numbers) / len(numbers) if numbers else ABSENT
