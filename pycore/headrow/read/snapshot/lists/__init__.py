"""Tables that are not marked up as such: lists, cards, placed cells and preformatted text.

A snapshot proposes every element whose children repeat, each child as a row of one cell. Here they
become rows and columns, and those that are no tables are dropped.
"""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from operator import attrgetter
from typing import NamedTuple

from ....model import LimitError
from ..format import OutlineItem, Snapshot, SnapshotRow, SnapshotTable
from .fixed_width import lines_of, tables_in
from .items import Entry, entries_of, is_total
from .parts import Part
from .placed import rows_by_cycle, rows_by_place
from .repeated import rows_of_items
from .rows import Rows, across_all
from .splitting import parts_of
from .stacked import unstacked
from .terms import rows_of_terms
from .verdict import verdict_on

__all__ = ["unstacked", "with_lists_read"]

# With fewer children that are one field each, they are headings among the items, not cells.
_CELLS_SHARE = 0.3


class _Reading(NamedTuple):
    tables: list[SnapshotTable]
    outline: list[OutlineItem]  # what stands for the places from `start` up to `end`
    start: int
    end: int
    is_sure: bool = True  # its columns have names, or the user picked it

    @property
    def height(self) -> int:
        return sum(len(table["rows"]) for table in self.tables)


def with_lists_read(snapshot: Snapshot) -> Snapshot:
    tables: list[SnapshotTable] = []
    readings: list[_Reading] = []
    for table in sorted(snapshot["tables"], key=_place_of):  # an outer list before those in it
        if table["kind"] not in ("repeated", "text"):
            tables.append(table)
            continue
        outer = readings[-1] if readings and table.get("is_proposed") else None
        if not (outer and outer.start <= _place_of(table) < outer.end):
            readings += filter(attrgetter("tables"), [_read(table)])
        elif not outer.is_sure and (inner := _read(table)).height > outer.height:
            readings[-1] = inner  # the outer one was a few boxes, with a table in one of them
    tables += (table for reading in readings for table in reading.tables)
    outline = _outline_with(snapshot["outline"], [each for each in readings if each.outline])
    return {**snapshot, "tables": sorted(tables, key=_place_of), "outline": outline}


def _place_of(table: SnapshotTable) -> int:
    return table.get("place", 0)


def _read(table: SnapshotTable) -> _Reading:
    nothing = _Reading([] if table.get("is_proposed") else [table], [], 0, 0)
    if "past_limit" in table or not table["rows"]:
        return nothing
    try:
        return (_read_text(table) if table["kind"] == "text" else _read_list(table)) or nothing
    except LimitError:
        refused: SnapshotTable = {**table, "past_limit": "cells"}
        return nothing._replace(tables=[refused] if nothing.tables else [])


def _read_list(table: SnapshotTable) -> _Reading | None:
    leads = [row for row in table["rows"] if row.get("group") == "head"]
    feet = [row for row in table["rows"] if row.get("group") == "foot"]
    rows = [row for row in table["rows"] if row.get("group", "body") == "body"]
    end = table.get("end", 0)
    if feet and is_total(_part_of(feet[0])):
        rows.append(feet[0])
    elif feet:
        end = feet[0].get("place", 0)
    children, lead = list(map(_part_of, rows)), _part_of(leads[0]) if leads else None
    if table.get("has_only_items"):
        entries = [Entry(child, at, is_item=True) for at, child in enumerate(children)]
        found = rows_of_items(entries, lead)
    else:
        found = next((each for each in _ways_to_read(children, lead) if each), None)
    if not rows or not found or not _is_wanted(found, table):
        return None
    places = [row.get("place", 0) for row in rows] + [end]
    start = leads[0].get("place", 0) if found.children.start < 0 else places[found.children.start]
    read: SnapshotTable = {**found.written_into(table), "place": start}
    is_sure = bool(found.head) or not table.get("is_proposed")
    return _Reading([read], [{"table": table["key"]}], start, places[found.children.stop], is_sure)


def _ways_to_read(children: Sequence[Part], lead: Part | None) -> Iterator[Rows | None]:
    written = [child for child in children if child.texts]
    if 3 * sum(child.tag == "dt" for child in children) >= len(written) / 2 > 0:
        yield rows_of_terms(children)
    if sum(not parts_of(child) for child in written) >= _CELLS_SHARE * len(written):
        yield rows_by_place(children) or rows_by_cycle(children)
    yield rows_of_items(entries_of(children), lead)


def _read_text(table: SnapshotTable) -> _Reading | None:
    lines = lines_of(_part_of(table["rows"][0]))
    found = [rows for rows in tables_in(lines) if _is_wanted(rows, table)]
    if not found and not table.get("is_proposed"):
        found = [Rows([], [across_all(Part.around([s], {})) for s in lines], range(len(lines)))]
    tables: list[SnapshotTable] = []
    outline: list[OutlineItem] = []
    done = 0
    for rows in found:
        key = f"{table['key']}.{len(tables)}" if tables else table["key"]
        tables.append({**rows.written_into(table), "key": key})
        outline += [*_paragraphs(lines[done : rows.children.start]), {"table": key}]
        done = rows.children.stop
    outline += _paragraphs(lines[done:])
    return _Reading(tables, outline, table.get("place", 0), table.get("end", 0)) if found else None


def _paragraphs(lines: Sequence[str]) -> list[OutlineItem]:
    return [{"children": [line]} for line in lines if any(map(str.isalnum, line))]


def _is_wanted(found: Rows, table: SnapshotTable) -> bool:
    attrs = table.get("attrs", {})
    if not table.get("is_proposed") or attrs.get("role") in ("table", "grid", "treegrid"):
        return True
    return verdict_on(found, attrs.get("class", ""), table.get("wrapper_classes", "")).is_table


def _part_of(row: SnapshotRow) -> Part:
    cell = row["cells"][0]
    nodes = [cell] if isinstance(cell, str) else cell["children"]
    return Part.around([node if isinstance(node, str) else Part(node) for node in nodes], {})


def _outline_with(outline: list[OutlineItem], readings: Sequence[_Reading]) -> list[OutlineItem]:
    """The tables in place of the paragraphs that they are made of."""
    places = [item.get("place", 0) for item in outline]
    items: list[OutlineItem] = []
    done = 0
    for reading in sorted(readings, key=lambda reading: reading.start):
        start = max(bisect_left(places, reading.start), done)
        shared = outline[min(start, len(outline) - 1)].get("shared", 0) if outline else 0
        items += outline[done:start]
        items += [{**item, "shared": shared + (at > 0)} for at, item in enumerate(reading.outline)]
        done = max(bisect_left(places, reading.end), start)
        items += [item for item in outline[start:done] if "table" in item]
    return items + outline[done:]
