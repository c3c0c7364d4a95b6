"""A table's parts as they were read, and the whole that they make."""

from collections.abc import Mapping
from typing import Literal, NamedTuple

from .grid import Grid
from .message import Message
from .origin import Box
from .row import Row

VerticalAlignment = Literal["top", "middle", "bottom", "full"]  # how high a text sits in its cell


class Fragment(NamedTuple):
    """A Grid as read, with what assembly needs in order to join it to others."""

    grid: Grid
    key: str  # names it to the page or the viewer, for highlighting and for the user's joins
    page: int | None = None
    box: Box | None = None
    turns: int = 0  # clockwise quarter turns from upright, in which its edges are measured
    column_edges: tuple[float, ...] = ()  # of a PDF table: one more than its columns
    column_texts: tuple[tuple[float, float], ...] = ()  # from where to where each column has text
    open_below: tuple[int, ...] = ()  # columns that its bottom rule leaves out: they go on
    row_edges: tuple[float, ...] = ()  # of a ruled PDF table: one more than its rows
    # Of its merged and wrapped cells, by row and column.
    alignments: Mapping[tuple[int, int], VerticalAlignment] = {}
    page_width: float = 0.0
    follows_directly: bool = False  # nothing of the document's own lies between it and the last
    at_page_break: bool = False  # the last ends its page, and this one starts the next
    said_to_go_on: bool = False  # by "continued" at the break, or one account's number above both
    # Of one slot each, where no more than a section's name parts it from the last. Else None.
    subheadings: tuple[Row, ...] | None = None
    reasons: tuple[Message, ...] = ()  # for its bounds, columns and rows, each with its place
    soundness: float = 1.0  # the chance that all of those are right
    refusal: Message | None = None  # why its rows were not read; the grid is then empty

    @property
    def dividers(self) -> list[float]:
        """Between its columns, as a `Region` has them. A turn of the page only changes the sign."""
        return sorted(map(abs, self.column_edges[1:-1]))


class Assembled(NamedTuple):
    """One whole table and the fragments that it was made from."""

    grid: Grid
    fragments: tuple[Fragment, ...]
