"""The user's changes to what was read: a cell's text, and where rows begin and end.

Each names its row by the texts that it had, so it is never made to other data, and holds however
rows are numbered after another change, a join of tables or a transposition.
"""

from typing import NamedTuple


class KnownRow(NamedTuple):
    texts: tuple[str, ...]
    place: int = 0  # which of how many rows with the same words
    among: int = 1


class Edit(NamedTuple):
    row: KnownRow
    column: int
    text: str


class RowJoin(NamedTuple):
    """The row is the end of the one above."""

    row: KnownRow
    above: tuple[str, ...]


class RowParting(NamedTuple):
    """The row is two."""

    row: KnownRow
    lengths: tuple[int, ...]  # how much of each text belongs to the upper one
    share: float | None = None  # and how much of the row's height on the page


Mend = Edit | RowJoin | RowParting
