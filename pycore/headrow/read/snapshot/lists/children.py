"""The children of a list, as a snapshot gives them."""

from typing import NamedTuple

from ..format import SnapshotRow, SnapshotTable
from .items import Entry, entries_of, is_total
from .parts import Part
from .placed import rows_by_cycle, rows_by_place
from .rows import Rows
from .splitting import parts_of
from .terms import rows_of_terms

# With fewer children that are one field each, they are headings among the items, not cells.
_CELLS_SHARE = 0.3

_TERMS_SHARE = 1 / 6  # a term may have several values


class Children(NamedTuple):
    parts: list[Part]
    lead: Part | None  # stands before them, and may be their header
    places: list[int]  # of each, then of their end, and last, at -1, of the lead
    are_items: bool  # the user has picked just these

    @classmethod
    def of(cls, table: SnapshotTable) -> "Children":
        head, rows, foot = (
            [row for row in table["rows"] if row.get("group", "body") == group]
            for group in ("head", "body", "foot")
        )
        if foot and is_total(part_of(foot[0])):
            rows.append(foot.pop())
        end = foot[0].get("place", 0) if foot else table.get("end", 0)
        places = [
            *(row.get("place", 0) for row in rows),
            end,
            *(row.get("place", 0) for row in head),
        ]
        lead = part_of(head[0]) if head else None
        return cls(list(map(part_of, rows)), lead, places, table.get("has_only_items", False))

    def as_cells(self) -> Rows | None:
        """None if they are items, each with its own fields."""
        written = [part for part in self.parts if part.texts]
        if self.are_items or not written:
            return None
        if sum(part.tag == "dt" for part in written) >= _TERMS_SHARE * len(written):
            return rows_of_terms(self.parts)
        if sum(not parts_of(part) for part in written) >= _CELLS_SHARE * len(written):
            return rows_by_place(self.parts) or rows_by_cycle(self.parts)
        return None

    def entries(self) -> list[Entry]:
        if self.are_items:
            return [Entry(part, at, is_item=True) for at, part in enumerate(self.parts)]
        return entries_of(self.parts)


def part_of(row: SnapshotRow) -> Part:
    cell = row["cells"][0]
    nodes = [cell] if isinstance(cell, str) else cell["children"]
    return Part.around([node if isinstance(node, str) else Part(node) for node in nodes], {})
