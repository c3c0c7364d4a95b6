"""What is known of a page: where its tables are, and how they are divided."""

from bisect import bisect_right
from collections.abc import Sequence
from typing import NamedTuple

from headrow.model import Box
from headrow.read.layout.geometry import Boxed, centre, holds, middle
from headrow.read.layout.page import Page


class Outline(NamedTuple):
    """One table, on the page turned upright."""

    box: Box
    columns: Sequence[float]  # the edges between them
    rows: Sequence[float]  # the top of each row of the body
    spans: Sequence[Box]  # the cells over several columns, each as high as its text

    def row_of(self, text: Boxed) -> int:
        """0 in the header."""
        return bisect_right(self.rows, middle(text))

    def columns_of(self, text: Boxed) -> tuple[int, int]:
        span = next((span for span in self.spans if holds(span, text)), None)
        return (
            (self.at(span.left + 1), self.at(span.right - 1))
            if span
            else (self.at(centre(text)),) * 2
        )

    def at(self, x: float) -> int:
        return bisect_right(self.columns, x)


class KnownPage(NamedTuple):
    page: Page
    tables: Sequence[Outline]
    unsure: Sequence[Box] = ()  # may be tables; all other text is not
    wholes: Sequence[Box] | None = None  # lists and the like, if all of them are known
