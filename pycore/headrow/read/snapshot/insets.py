"""A small table that only lays out a cell, such as a bar beside its figure, is that cell's text."""

from collections.abc import Mapping, Sequence

from .format import Element, Node, SnapshotCell, SnapshotRow, SnapshotTable

# A larger table is a part of the page, or data in its own right.
_MOST_ROWS = 3
_MOST_CELLS = 12
_LONGEST_TEXT = 120


def with_insets_read(tables: Sequence[SnapshotTable]) -> list[SnapshotTable]:
    """The inner tables stay in the list as well."""
    insets: dict[str, list[Node]] = {}
    read = []
    # An inner table starts later than the one around it.
    for table in reversed(tables):
        if table.get("holds_tables") and insets:
            table = _Filler(insets).filled(table)
        if table.get("is_nested") and _only_lays_out(table):
            insets[table["key"]] = [_line(row) for row in table["rows"]]
        read.append(table)
    return read[::-1]


def _only_lays_out(table: SnapshotTable) -> bool:
    """It has one row or one column of text, and no header."""
    rows = table["rows"]
    if table.get("holds_tables") or table.get("caption") or len(rows) > _MOST_ROWS:
        return False
    has_header = any("header" in drawn for look in table["looks"] for drawn in look)
    if has_header or sum(len(row["cells"]) for row in rows) > _MOST_CELLS:
        return False
    lengths = [[_length(_children(cell)) for cell in row["cells"]] for row in rows]
    filled = [sum(map(bool, row)) for row in lengths if any(row)]
    return (len(filled) <= 1 or max(filled) == 1) and sum(map(sum, lengths)) <= _LONGEST_TEXT


def _children(cell: SnapshotCell) -> list[Node]:
    return [cell] if isinstance(cell, str) else cell["children"]


def _length(nodes: Sequence[Node]) -> int:
    return sum(
        len(n.strip()) if isinstance(n, str) else _length(n.get("children", ())) for n in nodes
    )


def _line(row: SnapshotRow) -> Element:
    cells: list[Node] = [
        {"tag": "td", "style": {"apart": True}, "children": _children(cell)}
        for cell in row["cells"]
    ]
    return {"tag": "tr", "style": {"block": True}, "children": cells}


class _Filler:
    def __init__(self, insets: Mapping[str, list[Node]]) -> None:
        self._insets = insets
        self._filled = self._left = 0

    def filled(self, table: SnapshotTable) -> SnapshotTable:
        rows: list[SnapshotRow] = [
            {**row, "cells": list(map(self._cell, row["cells"]))} for row in table["rows"]
        ]
        # A page that is laid out in tables has a few small ones too, but not one in most rows.
        holds_tables = self._left > 0 or 2 * self._filled < len(rows)
        return {**table, "rows": rows, "holds_tables": holds_tables}

    def _cell(self, cell: SnapshotCell) -> SnapshotCell:
        if isinstance(cell, str):
            return cell
        return {**cell, "children": list(map(self._node, cell["children"]))}

    def _node(self, node: Node) -> Node:
        if isinstance(node, str):
            return node
        if "table" not in node:
            return {**node, "children": list(map(self._node, node.get("children", ())))}
        inset = self._insets.get(node["table"])
        self._filled += inset is not None
        self._left += inset is None
        return {**node, "children": inset or []}
