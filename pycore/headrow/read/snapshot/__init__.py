"""From a snapshot of a page to fragments."""

from typing import cast

from ... import limits
from ...model import Fragment, Grid, HeadrowError, LimitError, Message
from ..nesting import room_for_nesting
from .aria import in_index_order, with_column_groups, with_columns_counted
from .cells import Setting
from .context import context_of
from .format import VERSION, RowChunk, Snapshot, SnapshotTable
from .insets import with_insets_read
from .layout import lay_out
from .lists import unstacked, with_lists_read
from .outline import Outline

__all__ = ["RowChunk", "Snapshot", "read_snapshot", "with_chunk"]

# Spans let a small page describe any number of tables that are each just within the limit.
_PAGE_CELLS = 5 * limits.CELLS
_PAGE_FULL = Message(
    "limitPageCells", "The tables of this page have more than {0} cells, which is the limit."
)
_OTHER_VERSION = Message(
    "snapshotVersion", "Headrow was updated while this page was open. Reload the page."
)
_TOO_LARGE = Message(
    "limitTableSize", "This table has more than {0} MB of text, which is the limit."
)
_TOO_DEEP = Message(
    "limitTableNesting", "This table's elements are nested more than {0} deep, which is the limit."
)


@room_for_nesting()
def read_snapshot(snapshot: Snapshot) -> list[Fragment]:
    """One fragment for each table. A table past a limit is refused; the others are still read."""
    if snapshot.get("version") != VERSION:
        raise HeadrowError(_OTHER_VERSION)
    snapshot = with_lists_read(snapshot)
    tables = with_insets_read(snapshot["tables"])
    snapshot = {**snapshot, "tables": tables}
    outline = Outline(snapshot)
    fragments: list[Fragment] = []
    next_id = cells = 0
    for index, table in enumerate(tables):
        setting = Setting(snapshot.get("base", ""), table.get("language", ""))
        try:
            if cells > _PAGE_CELLS:
                raise LimitError(_PAGE_FULL.about(f"{_PAGE_CELLS:,}"))
            _check_limits(table)
            laid, refusal = lay_out(_as_drawn(table), setting, next_id), None
        except LimitError as error:
            laid, refusal = None, error.message
        context = context_of(snapshot, index, outline, laid)
        grid = laid.grid.with_context(context) if laid else Grid((), (), context)
        adjoins = outline.follows_directly(table)
        fragments.append(Fragment(grid, table["key"], follows_directly=adjoins, refusal=refusal))
        next_id += grid.height
        cells += grid.height * grid.width
    return fragments


def with_chunk(snapshot: Snapshot | None, chunk: Snapshot | RowChunk) -> Snapshot:
    """A capture so far. A whole snapshot starts it anew: the page changed while it was read."""
    if snapshot is None or "tables" in chunk:
        return cast("Snapshot", chunk)
    _add_rows(snapshot, chunk)
    return snapshot


def _add_rows(snapshot: Snapshot, chunk: RowChunk) -> None:
    table = next(table for table in snapshot["tables"] if table["key"] == chunk["key"])
    table["rows"] += chunk["rows"]
    table["looks"] += chunk["looks"]
    table.setdefault("targets", {}).update(chunk.get("targets", {}))
    table["unread"] = chunk.get("unread", 0)
    if "past_limit" in chunk:
        table["past_limit"] = chunk["past_limit"]


def _as_drawn(table: SnapshotTable) -> SnapshotTable:
    table = with_columns_counted(unstacked(table))
    return in_index_order(with_column_groups(table) if table["kind"] == "aria" else table)


def _check_limits(table: SnapshotTable) -> None:
    if table.get("past_limit") == "nesting":
        raise LimitError(_TOO_DEEP.about(limits.NESTING))
    if table.get("past_limit") == "size":
        raise LimitError(_TOO_LARGE.about(limits.HTML_BYTES // 1_000_000))
    if table.get("past_limit") == "cells":
        limits.check_cells(limits.CELLS + 1, 1)
