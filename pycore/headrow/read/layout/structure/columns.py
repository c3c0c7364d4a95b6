"""A table's columns, and which of them each text lies in."""

from bisect import bisect_right
from collections.abc import Mapping, Sequence
from itertools import pairwise
from typing import NamedTuple

from ....text.kinds import is_figure
from ..geometry import centre, middle
from ..lines import Line, Phrase
from ..rules import Edge


class Columns:
    """One more edge than there are columns."""

    def __init__(self, edges: Sequence[Edge]) -> None:
        self.edges = edges
        self.count = len(edges) - 1
        self._places = [edge.at for edge in edges[1:-1]]
        self.centres = [(a.high + b.low) / 2 for a, b in pairwise(edges)]
        self.ruled = 2 * sum(bool(edge.drawn) for edge in edges[1:-1]) >= max(self.count - 1, 1)

    def at(self, x: float) -> int:
        return bisect_right(self._places, x)

    def reach(self, phrase: Phrase) -> tuple[int, int]:
        """The first and last column of a phrase."""
        slack = min(phrase.size / 2, (phrase.right - phrase.left) / 2)
        first, last = self.at(phrase.left + slack), self.at(phrase.right - slack)
        if first == last:
            return first, last
        for column in range(first, last):
            if self.edges[column + 1].is_drawn_at(middle(phrase)):
                return first, column  # text too long for its cell
        if is_figure(phrase.text) and " " not in phrase.text:
            return (self.at(centre(phrase)),) * 2
        # Text that only leans into a gutter stays in its column.
        starts_late = phrase.left > self.edges[first + 1].low
        ends_early = phrase.right < self.edges[last].high
        if starts_late and ends_early and last == first + 1:
            return first, last
        return first + starts_late, last - ends_early


class Entry(NamedTuple):
    """A line with its text in each column."""

    line: Line
    cells: Mapping[int, Phrase]


def entry_of(line: Line, columns: Columns) -> Entry:
    cells: dict[int, Phrase] = {}
    for phrase in line.phrases:
        column = columns.reach(phrase)[0]
        if first := cells.get(column):
            text, runs = f"{first.text} {phrase.text}", [*first.runs, *phrase.runs]
            phrase = first._replace(right=phrase.right, text=text, runs=runs)
        cells[column] = phrase
    return Entry(line, cells)
