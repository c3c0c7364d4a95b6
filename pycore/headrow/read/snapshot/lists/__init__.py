"""Tables that are not marked up as such: lists, cards, placed cells and preformatted text.

A snapshot proposes every element whose children repeat, each child as a row of one cell. Here they
become rows and columns, and those that are no tables are dropped. Many pages have none, so
the modules that read them are imported on use.
"""

from bisect import bisect_left
from collections.abc import Sequence
from operator import attrgetter
from typing import NamedTuple

from ....model import LimitError
from ..format import OutlineItem, Snapshot, SnapshotTable
from .parts import Part
from .rows import Rows, across_all
from .stacked import unstacked

__all__ = ["unstacked", "with_lists_read"]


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
        if table["kind"] not in ("repeated", "text") or "is_read" in table:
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
    from .children import Children
    from .repeated import rows_of_items

    children = Children.of(table)
    found = children.as_cells() or rows_of_items(children.entries(), children.lead)
    if not found or not _is_wanted(found, table):
        return None
    start, end = children.places[found.children.start], children.places[found.children.stop]
    read: SnapshotTable = {**found.written_into(table), "place": start}
    is_sure = bool(found.head) or not table.get("is_proposed")
    return _Reading([read], [{"table": table["key"]}], start, end, is_sure)


def _read_text(table: SnapshotTable) -> _Reading | None:
    from .children import part_of
    from .fixed_width import lines_of, tables_in

    lines = lines_of(part_of(table["rows"][0]))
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
    from .verdict import verdict_on

    attrs = table.get("attrs", {})
    if not table.get("is_proposed") or attrs.get("role") in ("table", "grid", "treegrid"):
        return True
    return verdict_on(found, attrs.get("class", ""), table.get("wrapper_classes", "")).is_table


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
