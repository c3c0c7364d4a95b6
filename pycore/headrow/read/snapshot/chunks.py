"""A capture that arrives in chunks. What can be done for each is done while the next is read."""

from typing import cast

from .characters import are_clean
from .format import RowChunk, Snapshot, SnapshotTable


def with_chunk(snapshot: Snapshot | None, chunk: Snapshot | RowChunk) -> Snapshot:
    """A capture so far. A whole snapshot starts it anew: the page changed while it was read."""
    if snapshot is None or "tables" in chunk:
        return cast("Snapshot", chunk)
    _add_rows(next(table for table in snapshot["tables"] if table["key"] == chunk["key"]), chunk)
    return snapshot


def _add_rows(table: SnapshotTable, chunk: RowChunk) -> None:
    shared: dict[object, str] = {}  # a column repeats its texts, and each is kept once
    for row in chunk["rows"]:
        if are_clean(texts := cast("list[str]", row["cells"])):
            row["cells"] = tuple(map(shared.setdefault, texts, texts))
    table["rows"] += chunk["rows"]
    table["looks"] += chunk["looks"]
    table.setdefault("targets", {}).update(chunk.get("targets", {}))
    table["unread"] = chunk.get("unread", 0)
    if "past_limit" in chunk:
        table["past_limit"] = chunk["past_limit"]
