"""Total columns, found by the same arithmetic as total rows."""

from bisect import bisect_left
from collections.abc import Iterator, Mapping, Sequence

from ...model import Grid, Verdict
from ...text.totals import is_remainder, is_result, label_of
from ..sampling import spread
from .arithmetic import Series, best_fit, sums_to
from .figures import figure_columns

SAMPLE_ROWS = 12
# Nearly every row must add up, leaving room for the misprint that a check is to report.
AGREEING = 0.6
AGREEING_UNLABELLED = 0.8
UNLABELLED_BITS = 10.0
# Under a grouped header a total's parts are every second, third or fourth column.
STRIDES = (2, 3, 4)
# No total spans more columns; the limit keeps a very wide table linear.
REACH = 60


def summed_columns(grid: Grid, verdicts: Sequence[Verdict]) -> Mapping[int, tuple[int, ...]]:
    """The columns that each total column adds up."""
    body = [at for at, verdict in enumerate(verdicts) if verdict.role == "data"]
    figures = figure_columns(grid, body)
    if len(figures) < 3:
        return {}
    header = [at for at in range(body[0]) if verdicts[at].role == "header"]
    names = {column: [grid.cell(at, column).text for at in header] for column in figures}
    rows = [
        {column: numbers[at] for column, numbers in figures.items()}
        for at in spread(body, SAMPLE_ROWS)
    ]
    labelled = {column for column, path in names.items() if any(map(label_of, path))}
    order = list(figures)
    totals = dict(_sweep(rows, order, names, labelled))
    totals |= dict(_sweep(rows, [c for c in order[::-1] if c not in totals], names, labelled))
    for column in labelled - totals.keys():
        if parts := _strided_parts(rows, column, order):
            totals[column] = parts
    return totals


def _sweep(
    rows: Sequence[Series],
    order: Sequence[int],
    names: Mapping[int, Sequence[str]],
    labelled: set[int],
) -> Iterator[tuple[int, tuple[int, ...]]]:
    opened: list[int] = []
    for column in order:
        if count := _count_of_parts(rows, column, opened, column in labelled):
            parts = opened[-count:]
            is_difference = column < parts[0] and is_remainder(" ".join(names[parts[0]]))
            if not is_difference and (column in labelled or not is_result(" ".join(names[column]))):
                yield column, tuple(sorted(parts))
                del opened[-count:]
        opened.append(column)


def _count_of_parts(
    rows: Sequence[Series], column: int, parts: Sequence[int], labelled: bool
) -> int:
    if len(parts) < 2 or not (labelled or _adds_up_at_an_end(rows, column, parts)):
        return 0
    fit = best_fit(rows, column, parts, {len(parts)}, REACH)
    if fit is None or fit.parts < 2:
        return 0
    if labelled:
        return fit.parts if fit.agreeing >= AGREEING else 0
    return fit.parts if fit.agreeing >= AGREEING_UNLABELLED and fit.bits >= UNLABELLED_BITS else 0


def _adds_up_at_an_end(rows: Sequence[Series], column: int, parts: Sequence[int]) -> bool:
    """A quick look at the first and last rows, which rules out most columns."""
    ends = ((row, row[column]) for row in (rows[0], rows[-1]))
    return any(not total or any(sums_to(row, total, parts, REACH)) for row, total in ends)


def _strided_parts(rows: Sequence[Series], column: int, order: list[int]) -> tuple[int, ...]:
    place = bisect_left(order, column)
    before, after = order[max(place - REACH, 0) : place][::-1], order[place + 1 : place + REACH]
    for stride in STRIDES:
        for side in (before, after):
            for first in {0, stride - 1}:
                parts = side[first::stride][::-1]
                if count := _count_of_parts(rows, column, parts, labelled=True):
                    return tuple(sorted(parts[-count:]))
    return ()
