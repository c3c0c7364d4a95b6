"""From a snapshot of a page to fragments."""

from ... import limits
from ...model import Fragment, Grid, HeadrowError, LimitError, Message
from ..nesting import room_for_nesting
from .aria import in_index_order, with_column_groups, with_columns_counted
from .cells import Setting
from .chunks import with_chunk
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
