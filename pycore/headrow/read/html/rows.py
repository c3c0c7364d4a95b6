"""The rows and cells of a table, be it an element, an ARIA role or a CSS display."""

import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import groupby, starmap
from typing import Literal, TypeAlias

from ...model import RowGroup, TableKind
from ..snapshot.format import Drawn, RichCell, SnapshotCell, SnapshotRow
from ..snapshot.slots import MAX_COLSPAN
from .computed import INITIAL, Computed, drawn
from .content import Serializer
from .roles import role_of
from .styles import column_label_of
from .tree import Tag

CELL_ROLES = frozenset({"cell", "gridcell", "columnheader", "rowheader"})
_GROUPS: dict[str, RowGroup] = {
    "thead": "head",
    "tfoot": "foot",
    "table-header-group": "head",
    "table-footer-group": "foot",
}
_SCOPES: dict[str, Literal["row", "col"]] = {
    **dict.fromkeys(("row", "rowgroup", "rowheader"), "row"),
    **dict.fromkeys(("col", "colgroup", "columnheader"), "col"),
}
_CELL_ATTRIBUTES = ("class", "aria-checked", "title", "aria-label")
_TELLING = frozenset(  # a cell's other attributes bear only on its style
    {"colspan", "rowspan", "role", "title", "aria-label", "aria-checked"}
    | {"aria-colspan", "aria-rowspan", "aria-colindex"}
)
_INDEX = re.compile(r"[0-9]{1,9}")


Part: TypeAlias = tuple[Tag, Computed]  # a row or a cell


class RowReader:
    def __init__(self, serializer: Serializer, kind: TableKind) -> None:
        self._serializer = serializer
        self._kind = kind
        self._looks: dict[tuple[tuple[Computed, bool, str], ...], int] = {}

    def looks(self) -> list[list[Drawn]]:
        return [[_cell_style(*cell) for cell in look] for look in self._looks]

    def rows(self, table: Tag, style: Computed) -> list[SnapshotRow]:
        """In the order in which they are drawn: the first head, the bodies, the first foot."""
        groups: dict[RowGroup, list[SnapshotRow]] = {"head": [], "body": [], "foot": []}
        parts = self._parts(table, style, want_rows=True)
        for holder, held in groupby(parts, key=lambda part: part[0].parent or table):
            group = _GROUPS.get(holder.name) or _GROUPS.get(self._display(holder), "body")
            rows = list(starmap(self._row, held))
            rows[0]["opens"] = True
            for row in rows if group != "body" else ():
                row["group"] = group
            groups["body" if groups[group] else group] += rows
        return groups["head"] + groups["body"] + groups["foot"]

    def stacked_names(self, table: Tag) -> list[str]:
        """The columns' names, if the cells are drawn one below the other."""
        bodies = (group for group in table if group.name == "tbody")
        row = next((row for body in bodies for row in body), None)
        cells = list(row or ())
        if any(self._display(tag) == "table-cell" for tag in cells):
            return []
        shown = [(at, tag) for at, tag in enumerate(cells) if self._display(tag) != "none"]
        headers = [list(row) for head in table if head.name == "thead" for row in head]
        if headers and len(headers[-1]) == len(cells):
            return [headers[-1][at].all_text() for at, _ in shown]
        names = [column_label_of(tag) for _, tag in shown]
        return names if any(names) else []

    def _display(self, holder: Tag) -> str:
        return self._serializer.styles.of(holder, INITIAL).display

    def _parts(self, holder: Tag, style: Computed, want_rows: bool) -> Iterator[Part]:
        """The displayed rows of a table, or cells of a row, through any wrappers."""
        style_of, tables = self._serializer.styles.of, self._serializer.tables
        is_wanted = self._is_row if want_rows else self._is_cell
        waiting = [(iter(holder), holder, style)]
        while waiting:
            children, parent, outer = waiting[-1]
            for tag in children:
                own = style_of(tag, outer)
                if own.display == "none" or tag in tables:
                    continue
                if parent is not holder:
                    own = _over(own, outer)
                if is_wanted(tag, own):
                    if not (own.clipped and want_rows and parent.name != "thead"):
                        yield tag, own
                elif tag.name != "caption":
                    waiting.append((iter(tag), tag, own))
                    break
            else:
                waiting.pop()

    def _is_row(self, tag: Tag, style: Computed) -> bool:
        if self._kind == "css":
            return style.display == "table-row"
        if tag.name == "tr" or role_of(tag) == "row":
            return True
        # Some grids write a group's heading as a row group with no rows.
        is_group = self._kind == "aria" and role_of(tag) == "rowgroup"
        has_rows = (inner.name == "tr" or role_of(inner) == "row" for inner in tag.descendants())
        return is_group and not any(has_rows) and bool(tag.all_text().strip())

    def _is_cell(self, tag: Tag, style: Computed) -> bool:
        if self._kind == "css":
            return style.display == "table-cell"
        return tag.name in ("td", "th") or role_of(tag) in CELL_ROLES

    def _row(self, tag: Tag, style: Computed) -> SnapshotRow:
        cells, look = [], []
        parts = list(self._parts(tag, style, want_rows=False))
        is_banner = not parts and self._kind == "aria" and bool(tag.all_text().strip())
        for cell, own in [(tag, style)] if is_banner else parts:
            shown, attributes = _over(own, style), cell.attributes
            cells.append(self._banner(tag, style) if is_banner else self._cell(cell, shown))
            scope = _SCOPES.get(role_of(cell), "") if "role" in attributes else ""
            is_header = cell.name == "th" or scope != ""
            if not scope and "scope" in attributes:
                scope = attributes["scope"].lower()
            look.append((shown, is_header, scope))
        row: SnapshotRow = {
            "cells": cells,
            "look": self._looks.setdefault(tuple(look), len(self._looks)),
        }
        if style.visibility == "collapse":
            row["collapsed"] = True
        if self._kind == "aria" and look and all(s == "col" for _, _, s in look):
            row["group"] = "head"
        if attributes := tag.attributes:
            if _INDEX.fullmatch(index := attributes.get("aria-rowindex", "")):
                row["index"] = int(index)
            if _INDEX.fullmatch(column := attributes.get("aria-colindex", "")):
                row["column"] = int(column)
            if _INDEX.fullmatch(level := attributes.get("aria-level", "")):
                row["level"] = int(level)
        return row

    def _banner(self, row: Tag, style: Computed) -> RichCell:
        """A row without cells, as one cell across the table."""
        children = self._serializer.content_of(row, style)
        return {"children": children, "colspan": str(MAX_COLSPAN)}

    def _cell(self, tag: Tag, style: Computed) -> SnapshotCell:
        children = self._serializer.content_of(tag, style)
        cell: RichCell = {"children": children}
        attributes = tag.attributes
        if attributes and (style.picture or not _TELLING.isdisjoint(attributes)):
            prefix = "" if tag.name in ("td", "th") else "aria-"
            if (across := attributes.get(prefix + "colspan", "1")) != "1":
                cell["colspan"] = across
            if (down := attributes.get(prefix + "rowspan", "1")) != "1":
                cell["rowspan"] = down
            if _INDEX.fullmatch(column := attributes.get("aria-colindex", "")):
                cell["column"] = int(column)
            is_labelled = "title" in attributes or "aria-label" in attributes
            if style.picture or "aria-checked" in attributes or (is_labelled and any(tag)):
                cell["attrs"] = {n: attributes[n] for n in _CELL_ATTRIBUTES if n in attributes}
            if role_of(tag) == "columnheader" and (groups := _column_groups(tag)):
                cell["groups"] = groups
        if (
            len(cell) == 1
            and len(children) <= 1
            and not (style.struck or style.keeps_lines or style.font)
        ):
            only = children[0] if children else ""
            if isinstance(only, str):
                return only.strip(" \t\n\r")
        return cell


def _over(style: Computed, outer: Computed) -> Computed:
    """A row's background shows through its cells, and its line strikes them out."""
    if not (outer.background or outer.struck):
        return style
    return _with(style, style.background or outer.background, style.struck or outer.struck)


@lru_cache(maxsize=1024)
def _with(style: Computed, background: str, struck: bool) -> Computed:
    return style._replace(background=background, struck=struck)


def _column_groups(header: Tag) -> list[str]:
    groups = [tag for tag in header.ancestors() if role_of(tag) == "columngroup"]
    return [group.attributes.get("aria-title", "") for group in reversed(groups)]


@lru_cache(maxsize=1024)
def _cell_style(style: Computed, is_header: bool, scope: str) -> Drawn:
    cell = drawn(style).copy()
    if is_header:
        cell["header"] = True
    if scope in _SCOPES:
        cell["scope"] = _SCOPES[scope]
    return cell
