"""Most columns repeat their cells, so what is worked out for a cell is worked out for few."""

from collections.abc import Hashable, Sequence
from operator import itemgetter
from typing import Generic, TypeVar

Item = TypeVar("Item", bound=Hashable)
Result = TypeVar("Result")

# Looking results up costs about a third of making them, so it pays only below this share.
_MOST_DISTINCT = 0.6


class Distinct(Generic[Item]):
    """`items` has each of the cells at least once, in the order in which they first come."""

    def __init__(self, cells: Sequence[Item], *, merge: bool = True) -> None:
        self._cells = self.items = cells
        if merge and len(items := dict.fromkeys(cells)) < _MOST_DISTINCT * len(cells):
            self.items = list(items)  # of two cells or more, so `itemgetter` gives a tuple

    def for_cells(self, results: list[Result]) -> list[Result]:
        """From one result for each of `items`, one for each cell."""
        if self.items is self._cells:
            return results
        return list(itemgetter(*self._cells)(dict(zip(self.items, results, strict=True))))
