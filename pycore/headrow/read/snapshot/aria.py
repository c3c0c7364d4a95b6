"""Rows of an ARIA grid, which may stand in the page in any order and in several pieces."""

from itertools import groupby, takewhile

from .format import Drawn, Node, RichCell, SnapshotCell, SnapshotRow, SnapshotTable
from .slots import any_row_has, span_value


def with_column_groups(table: SnapshotTable) -> SnapshotTable:
    """Turns groups that are wrapped around the first row's headers into rows above them."""
    first = table["rows"][0] if table["rows"] else None
    paths = [_groups(cell) for cell in first["cells"]] if first else []
    if not any(paths):
        return table
    looks = list(table["looks"])
    above: list[SnapshotRow] = []
    for depth in range(1, max(map(len, paths)) + 1):
        cells: list[SnapshotCell] = []
        for path, run in groupby(path[:depth] if len(path) >= depth else [] for path in paths):
            titled: RichCell = {"children": [*path[-1:]], "colspan": str(len(list(run)))}
            cells.append(titled)
        above.append({"cells": cells, "look": len(looks), "group": "head"})
        looks.append([{"header": True, "scope": "col"} for _ in cells])
    return {**table, "rows": above + table["rows"], "looks": looks}


def _groups(cell: SnapshotCell) -> list[str]:
    return [] if isinstance(cell, str) else cell.get("groups", [])


def with_columns_counted(table: SnapshotTable) -> SnapshotTable:
    """Where a row states its first column, each cell without one follows the cell before it."""
    if not any_row_has(table, "column"):
        return table
    return {**table, "rows": [_counted(row) for row in table["rows"]]}


def _counted(row: SnapshotRow) -> SnapshotRow:
    column = row.get("column", 1)
    cells: list[SnapshotCell] = []
    for cell in row["cells"]:
        rich: RichCell = {"children": [cell]} if isinstance(cell, str) else cell
        column = rich.get("column", column)
        cells.append({**rich, "column": column})
        column += span_value(rich.get("colspan", "")) or 1
    return {**row, "cells": cells}


def in_index_order(table: SnapshotTable) -> SnapshotTable:
    """Sorts recycled rows, and joins the pieces that pinned columns cut a row into."""
    rows = table["rows"]
    if not any_row_has(table, "index"):
        # A header that must cover the rows which scroll under it is written after them.
        body = list(takewhile(lambda row: row.get("group") != "head", rows))
        head = rows[len(body) :]
        is_late = table["kind"] == "aria" and all(row.get("group") == "head" for row in head)
        return {**table, "rows": _regrouped(head + body)} if head and body and is_late else table
    pieces: dict[tuple[int, int, int], list[SnapshotRow]] = {}
    index = 0
    for place, row in enumerate(rows):
        index = row.get("index", index)
        # Some grids count their header and their body each from 1. A row without an index stays
        # after the one that it follows.
        group = ("head", "body", "foot").index(row.get("group", "body"))
        pieces.setdefault((group, index, -1 if "index" in row else place), []).append(row)
    looks = list(table["looks"])
    ordered = [row for key in sorted(pieces) for row in _joined(pieces[key], looks)]
    return {**table, "rows": _regrouped(ordered), "looks": looks}


def _joined(pieces: list[SnapshotRow], looks: list[list[Drawn]]) -> list[SnapshotRow]:
    """One row from pieces that hold different columns, or copies. Others are rows themselves."""
    if len(pieces) > 1 and any(_column(cell) for piece in pieces for cell in piece["cells"]):
        pieces = [_counted(piece) for piece in pieces]
    columns = [_column(cell) for piece in pieces for cell in piece["cells"]]
    if 0 in columns or (len(pieces) == 1 and columns == sorted(columns)):
        return pieces
    slots: dict[int, tuple[SnapshotCell, Drawn]] = {}
    for piece in pieces:
        for cell, style in zip(piece["cells"], looks[piece["look"]], strict=True):
            held, _ = slots.setdefault(_column(cell), (cell, style))
            if held is not cell and not _words(held):
                slots[_column(cell)] = cell, style
            elif held is not cell and _words(cell) not in ("", _words(held)):
                return pieces
    cells = [slots[column] for column in sorted(slots)]
    looks.append([style for _, style in cells])
    return [{**pieces[0], "cells": [cell for cell, _ in cells], "look": len(looks) - 1}]


def _words(node: SnapshotCell | Node) -> str:
    return node.strip() if isinstance(node, str) else "".join(map(_words, node.get("children", ())))


def _column(cell: SnapshotCell) -> int:
    return 0 if isinstance(cell, str) else cell.get("column", 0)


def _regrouped(rows: list[SnapshotRow]) -> list[SnapshotRow]:
    groups = [row.get("group") for row in rows]
    return [
        {**row, "opens": group != above}
        for row, group, above in zip(rows, groups, [None, *groups], strict=False)
    ]
