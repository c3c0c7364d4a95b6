"""A table that was found by its looks, before it is judged and written as a snapshot's."""

from collections.abc import Sequence
from typing import NamedTuple

from ....model import TableKind
from ..format import Drawn, RichCell, SnapshotRow, SnapshotTable
from ..slots import MAX_COLSPAN
from .parts import Part


class Slot(NamedTuple):
    part: Part | None
    across: int = 1

    @property
    def text(self) -> str:
        return self.part.text if self.part else ""


class Rows(NamedTuple):
    head: list[list[Slot]]
    body: list[list[Slot]]
    children: range  # those of the element that it is made of
    kind: TableKind = "repeated"
    has_terms: bool = False  # the first column names what the second holds
    doubtful: Sequence[int] = ()  # rows of the body whose cells may belong in other columns

    def written_into(self, table: SnapshotTable) -> SnapshotTable:
        width = max(map(len, self.head + self.body), default=0)
        header: Drawn = {"header": True, "scope": "col"}
        term: Drawn = {"header": True, "scope": "row"}
        looks: dict[tuple[bool, int], int] = {}
        rows: list[SnapshotRow] = []
        for at, slots in enumerate(self.head + self.body):
            is_head = at < len(self.head)
            look = looks.setdefault((is_head, len(slots)), len(looks))
            rows.append({"cells": [_cell(slot) for slot in slots], "look": look})
            if is_head:
                rows[-1]["group"] = "head"

        def styles(is_head: bool, count: int) -> list[Drawn]:
            first = term if self.has_terms and count == width else {}
            return [header if is_head else {} if column else first for column in range(count)]

        return {
            **table,
            "kind": self.kind,
            "is_read": True,
            "rows": rows,
            "looks": [styles(*look) for look in looks],
            "doubtful_rows": [len(self.head) + row for row in self.doubtful],
        }


def across_all(part: Part) -> list[Slot]:
    return [Slot(part, MAX_COLSPAN)]


def _cell(slot: Slot) -> RichCell | str:
    if not slot.part:
        return ""
    cell: RichCell = {"children": [slot.part.node]}
    if any(part.node.get("selected") for part in slot.part.within()):
        cell["selected"] = True
    return {**cell, "colspan": str(slot.across)} if slot.across > 1 else cell
