"""Joins the batches of a table that was scrolled or paged.

A batch opens a page (`page`: its tables as they stood), brings rows of the open page (`rows`: each
with its `index` in its row group), or says that the page came once more (`again`). Rows are told
apart by page and index alone, never by their text, so identical rows all stay. A job that goes on
after an interruption opens its last page anew.
"""

from collections.abc import Iterator, Sequence
from itertools import takewhile
from typing import NamedTuple, TypedDict

from .. import limits
from ..model import Grid, HeadrowError, Row
from ..read.snapshot import RowChunk, Snapshot, read_snapshot
from ..read.snapshot.format import Drawn, SnapshotCell, SnapshotRow, SnapshotTable
from ..read.snapshot.lists.paged import read_together
from ..understand import understand
from .completeness import Completeness, Ending, completeness_of
from .web import assemble_web
from .web.stacking import is_only_header

_GROUPS = ("head", "body", "foot")
_SPACER = -1  # the column of a cell that stands in for those that are not drawn
_ABOVE_DATA = ("title", "header", "unit", "blank")
# Enough rows to tell a header that has no markup from the data under it.
_JUDGED_ROWS = 50


class Batch(TypedDict, total=False):
    page: Snapshot
    rows: list[RowChunk]  # one for each of the page's tables
    again: bool
    number: int  # of the page, from 0


class Collected(NamedTuple):
    grid: Grid
    rows: int  # between its header and its footer
    verdict: Completeness


def join_batches(batches: Sequence[Batch], ending: Ending) -> Collected:
    parts = _pages(batches, is_unfinished=bool(ending.gaps))
    pages = [page for page, *_ in parts]
    if any(len(page) > 1 for page in parts):
        ending = ending._replace(gaps=[*ending.gaps, "unjoined"])
    header = _header_height(pages)
    bodies = [[row.texts for row in page.rows[header:] if row.group != "foot"] for page in pages]
    if len(pages) > 1 and len(set(bodies[0])) > 1 and all(body == bodies[0] for body in bodies):
        pages, ending = pages[:1], ending._replace(gaps=["unmoved"])
    grid = _stacked(_without_repeated_ends(pages, header))
    if grid.height * grid.width > limits.CELLS:
        grid = grid.cut(0, limits.CELLS // grid.width)
        ending = ending._replace(gaps=[*ending.gaps, "limit"])
    rows = sum(row.group != "foot" for row in grid.rows[header:])
    # ARIA counts a footer among the rows.
    verdict = completeness_of(bodies, grid.height - header, ending)
    context = grid.context._replace(
        partial=bool(verdict.gaps),
        total_rows=ending.total if verdict.gaps and (ending.total or 0) > rows else None,
        warnings=(*grid.context.warnings, *verdict.warnings),
    )
    return Collected(grid.with_context(context), rows, verdict)


def first_shown(batches: Sequence[Batch]) -> Grid:
    """The table as it stood at the start, which the user may have corrected."""
    return _read(batches[0]["page"])[0]


def _pages(batches: Sequence[Batch], is_unfinished: bool) -> list[list[Grid]]:
    pages: dict[int, list[Grid]] = {}
    openings = list(_openings(batches))
    by_part = zip(*(snapshot["tables"] for _, snapshot in openings), strict=True)
    parts = list(map(read_together, by_part))
    for at, (number, snapshot) in enumerate(openings):
        page = _read({**snapshot, "tables": [part[at] for part in parts]})
        # An attempt that was cut short sooner than the one before it loses no rows.
        if not is_unfinished or page[0].height >= pages.get(number, page)[0].height:
            pages[number] = page
    return list(pages.values())


def _openings(batches: Sequence[Batch]) -> Iterator[tuple[int, Snapshot]]:
    starts = [at for at, batch in enumerate(batches) if "rows" not in batch]
    page = batches[0]["page"]
    for start, stop in zip(starts, [*starts[1:], len(batches)], strict=True):
        page = batches[start].get("page", page)
        if windows := [batch["rows"] for batch in batches[start + 1 : stop]]:
            parts = zip(page["tables"], zip(*windows, strict=True), strict=True)
            page = {**page, "tables": [_overlaid(table, chunks) for table, chunks in parts]}
        yield batches[start]["number"], page


def _overlaid(table: SnapshotTable, chunks: Sequence[RowChunk]) -> SnapshotTable:
    """The table with the rows of all its chunks. Of two readings of a cell, the later holds."""
    rows: dict[tuple[int, int], SnapshotRow] = {}
    slots: dict[tuple[int, int], dict[int, tuple[SnapshotCell, Drawn]]] = {}
    for chunk in chunks:
        for row in chunk["rows"]:
            place = (_GROUPS.index(row["group"]), row["index"])
            cells = list(zip(row["cells"], chunk["looks"][row["look"]], strict=True))
            columns = [0 if isinstance(c, str) else c.get("column", 0) for c in row["cells"]]
            if all(columns):
                slots.setdefault(place, {}).update(zip(columns, cells, strict=True))
                slots[place].pop(_SPACER, None)
            else:
                slots[place] = dict(enumerate(cells))
            # Each chunk's first row claims to open a group.
            rows.setdefault(place, row)
    looks: list[list[Drawn]] = []
    merged: list[SnapshotRow] = []
    for place in sorted(rows):
        cells = [slots[place][column] for column in sorted(slots[place])]
        look = [drawn for _, drawn in cells]
        if not looks or look != looks[-1]:
            looks.append(look)
        row = rows[place].copy()
        del row["index"]
        merged.append({**row, "cells": [cell for cell, _ in cells], "look": len(looks) - 1})
    return {**table, "rows": merged, "looks": looks}


def _read(page: Snapshot) -> list[Grid]:
    """The table, and after it any of its columns that no longer fit beside it."""
    fragments = read_snapshot(page)
    if refusal := next((fragment.refusal for fragment in fragments if fragment.refusal), None):
        raise HeadrowError(refusal)
    # They were one table when the user chose it, whatever a later page has put between them.
    wholes = assemble_web([fragment._replace(follows_directly=True) for fragment in fragments])
    main, *others = sorted((it.grid for it in wholes), key=lambda grid: -grid.height * grid.width)
    return [main, *(grid for grid in others if grid.height > 1 and not is_only_header(grid))]


def _header_height(pages: Sequence[Grid]) -> int:
    """Rows that are marked as the header, or that read as one and stand on every page."""
    first = pages[0]
    marked = len(list(takewhile(lambda row: row.group == "head", first.rows)))
    shared = min(_shared_rows(first.rows[:_JUDGED_ROWS], page.rows) for page in pages)
    if marked or not shared:
        return marked
    verdicts = understand(first.cut(0, _JUDGED_ROWS)).verdicts[:shared]
    return len(list(takewhile(lambda verdict: verdict.role in _ABOVE_DATA, verdicts)))


def _shared_rows(one: Sequence[Row], other: Sequence[Row]) -> int:
    pairs = zip(one, other, strict=False)
    return len(list(takewhile(lambda pair: pair[0].texts == pair[1].texts, pairs)))


def _without_repeated_ends(pages: Sequence[Grid], header: int) -> list[Grid]:
    """A footer that differs from page to page holds that page's sums, and stays."""
    footers = [_footer(page) for page in pages]
    repeated = len(footers[0]) if all(footer == footers[0] for footer in footers) else 0
    return [
        page.cut(
            _shared_rows(pages[0].rows[:header], page.rows) if at else 0,
            page.height - (repeated if at < len(pages) - 1 else 0),
        )
        for at, page in enumerate(pages)
    ]


def _footer(page: Grid) -> list[tuple[str, ...]]:
    return [row.texts for row in takewhile(lambda row: row.group == "foot", reversed(page.rows))]


def _stacked(pages: Sequence[Grid]) -> Grid:
    notes = dict.fromkeys(note for page in pages for note in page.context.footnotes)
    context = pages[0].context._replace(footnotes=(*notes,))
    return pages[0].above(*pages[1:]).numbered().with_context(context)
