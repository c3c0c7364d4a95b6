"""A capture that arrives in chunks. What can be done for each is done while the next is read."""

from itertools import chain
from typing import cast

from .characters import are_clean
from .format import RowChunk, Snapshot, SnapshotRow, SnapshotTable

# What a column repeats comes again soon, and the other texts would only fill the memory.
_MOST_SHARED = 40_000

Shared = dict[str, str]


def with_chunk(
    snapshot: Snapshot | None, chunk: Snapshot | RowChunk, shared: Shared | None = None
) -> Snapshot:
    """A capture so far. A whole snapshot starts it anew: the page changed while it was read.

    `shared` lasts for the capture, so that a text which many cells hold is kept once.
    """
    if snapshot is None or "tables" in chunk:
        return cast("Snapshot", chunk)
    _note_clean(chunk["rows"], {} if shared is None else shared)
    _add_rows(next(table for table in snapshot["tables"] if table["key"] == chunk["key"]), chunk)
    return snapshot


def _add_rows(table: SnapshotTable, chunk: RowChunk) -> None:
    table["rows"] += chunk["rows"]
    table["looks"] += chunk["looks"]
    table.setdefault("targets", {}).update(chunk.get("targets", {}))
    table["unread"] = chunk.get("unread", 0)
    if "past_limit" in chunk:
        table["past_limit"] = chunk["past_limit"]


def _note_clean(rows: list[SnapshotRow], shared: Shared) -> None:
    """Gives a row that needs no reading a tuple of its texts."""
    cells = [row["cells"] for row in rows]
    texts = cast("list[str]", list(chain.from_iterable(cells)))
    if len(shared) > _MOST_SHARED:
        shared.clear()
    if texts and len(set(map(len, cells))) == 1 and are_clean(texts):  # all at once, as a rule
        kept = [map(shared.setdefault, texts, texts)] * len(cells[0])
        for row, own in zip(rows, zip(*kept, strict=True), strict=True):
            row["cells"] = own
        return
    for row in rows:
        if are_clean(texts := cast("list[str]", row["cells"])):
            row["cells"] = tuple(map(shared.setdefault, texts, texts))
