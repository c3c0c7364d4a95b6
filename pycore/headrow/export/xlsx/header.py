"""Where a header's levels stand, merged as the page showed them."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from ...model import Cell


def header_cells(paths: Sequence[tuple[str, ...]], height: int) -> Iterator[Cell]:
    """A group's name spreads over its columns, and a column's own name reaches down."""
    for column, path in enumerate(paths):
        yield Cell(len(path) - 1, column, path[-1], rows=height - len(path) + 1)
    for level in range(height - 1):
        column = 0
        for group, members in groupby(path[:-1][: level + 1] for path in paths):
            columns = len(list(members))
            if len(group) > level:
                yield Cell(level, column, group[level], columns=columns)
            column += columns
