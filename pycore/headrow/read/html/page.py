"""A parsed page as a snapshot."""

import re
from bisect import bisect_left
from collections.abc import Mapping, Sequence
from functools import cached_property
from itertools import islice
from urllib.parse import unquote

from ...model import PickedList
from ..snapshot.format import VERSION, Node, Snapshot, SnapshotRow, SnapshotTable
from ..snapshot.slots import MAX_COLSPAN, span_value
from .boxes import Box, boxes_of
from .computed import INITIAL
from .content import Serializer
from .inventory import Inventory
from .measured import Measured
from .outline import outline_of
from .parser import Document
from .picked import items_by_list
from .proposals import Proposal, picked_list, proposals_in
from .roles import move_to_owners, role_of
from .rows import CELL_ROLES, RowReader
from .styles import Styles
from .tree import Tag

_REPORTED = ("class", "summary", "border", "aria-label", "aria-rowcount", "aria-colcount")
_WRAPPERS = 3  # scrolling grids name the part that a table plays on one of these
_LONGEST_FOOTNOTE = 2_000  # characters; anything longer is a section, not a footnote or a label


def snapshot_of(document: Document, source: str, picked: PickedList | None = None) -> Snapshot:
    return _PageReader(document, picked).snapshot(source)


class _PageReader:
    def __init__(self, document: Document, picked: PickedList | None) -> None:
        self._tags = document.tags
        self._styles = Styles(document)
        picked_items = items_by_list(document.tags, picked) if picked else {}
        move_to_owners(document)  # after the rules have been matched where the elements stood
        self._inventory = Inventory(document, self._styles)
        self._lists = self._lists_in(picked_items)
        self._serializer = Serializer(self._styles, self._inventory.tables)
        self._outer_tables = {each.surroundings.table for each in self._inventory.tables.values()}
        self._table_places = [(each.place, tag) for tag, each in self._inventory.tables.items()]
        self._short_texts: dict[Tag, list[Node]] = {}
        self._figure_captions: dict[Tag, list[Tag]] = {}

    def snapshot(self, source: str) -> Snapshot:
        tables = list(self._inventory.tables)
        titles = (tag for tag in self._tags if tag.name == "title" and tag.is_html)
        return {
            "version": VERSION,
            "source": source,
            "title": next((title.all_text() for title in titles), ""),
            "base": self._base(),
            "tables": [*map(self._table, tables, [None, *tables]), *map(self._list, self._lists)],
            "outline": outline_of(self._inventory, self._lists, self._serializer)
            if tables or self._lists
            else [],
        }

    def _table(self, tag: Tag, earlier: Tag | None) -> SnapshotTable:
        key, kind, style, surroundings, place = self._inventory.tables[tag]
        self._serializer.hrefs.clear()
        reader = RowReader(self._serializer, kind)
        rows = reader.rows(tag, style.made_visible())
        groups = [child for child in tag if child.name == "colgroup"]
        return {
            "key": key,
            "kind": kind,
            "rows": rows,
            "looks": reader.looks(),
            "targets": self._targets(),
            "attrs": _reported(tag),
            "language": surroundings.language,
            "caption": self._text_of([child for child in tag if child.name == "caption"]),
            "label": self._label_of(tag),
            "has_column_elements": bool(groups),
            "collapsed_columns": self._collapsed_columns(groups),
            "wrapper_classes": _wrapper_classes(tag),
            "has_all_columns": kind == "aria" and _has_all_columns(tag),
            "holds_tables": tag in self._outer_tables,
            "is_nested": surroundings.table is not None,
            "in_navigation": surroundings.in_navigation,
            "hidden": surroundings.hidden or style.visibility != "visible",
            "place": place,
            "stacked_names": reader.stacked_names(tag),
            "steps": _steps_between(tag, earlier) if earlier else 0,
        }

    def _lists_in(self, picked: Mapping[Tag, Sequence[Tag]]) -> list[Proposal]:
        measured = self._inventory.measured
        lists = {each.holder.tag: each for each in proposals_in(self._inventory.root)}
        for holder in filter(measured.__contains__, picked):
            items = [measured[tag] for tag in picked[holder] if tag in measured]
            shown = [item for item in items if item.texts and item.style.display != "none"]
            lists[holder] = picked_list(measured[holder], shown)
        return list(lists.values())

    def _list(self, proposal: Proposal) -> SnapshotTable:
        holder, children, lead = proposal.holder, proposal.children, proposal.lead
        self._serializer.hrefs.clear()
        declared = self._styles.declared
        boxes = boxes_of(declared(holder.tag), [declared(child.tag) for child in children])
        placed = zip(children or [holder], boxes or [None], strict=True)
        rows = [self._list_row(child, box) for child, box in placed]
        # A list may have its header in a table before it.
        before = bisect_left(self._table_places, holder.place, key=lambda pair: pair[0])
        if lead:
            rows.insert(0, {**self._list_row(lead, None), "group": "head"})
        if proposal.foot:
            rows.append({**self._list_row(proposal.foot, None), "group": "foot"})
        return {
            "key": f"list{holder.place}",
            "kind": "repeated" if children else "text",
            "rows": rows,
            "looks": [[{}]],
            "targets": self._targets(),
            "attrs": _reported(holder.tag),
            "language": holder.language,
            "label": self._label_of(holder.tag),
            "wrapper_classes": _wrapper_classes(holder.tag),
            "hidden": holder.hidden or holder.style.visibility != "visible",
            "place": holder.place,
            "steps": _steps_between(holder.tag, self._table_places[before - 1][1]) if before else 0,
            "end": proposal.end,
            "is_proposed": not proposal.is_picked,
            "has_only_items": proposal.has_only_items,
        }

    def _list_row(self, child: Measured, box: Box | None) -> SnapshotRow:
        around = (child.parent or child).style
        nodes = self._serializer.nodes([child.tag], around.made_visible())
        if box and nodes and not isinstance(nodes[0], str):
            nodes[0]["box"] = box
        return {"cells": [{"children": nodes}], "look": 0, "place": child.place}

    def _label_of(self, tag: Tag) -> list[Node]:
        return [node for label in self._labels(tag) for node in self._short_text_of(label)]

    def _text_of(self, tags: list[Tag]) -> list[Node]:
        nodes: list[Node] = []
        for tag in tags:
            nodes += [*self._serializer.content_of(tag, self._styles.in_place(tag)), " "]
        return nodes

    def _short_text_of(self, tag: Tag) -> list[Node]:
        if tag not in self._short_texts:
            is_short = len(tag.all_text()) <= _LONGEST_FOOTNOTE
            self._short_texts[tag] = self._text_of([tag]) if is_short else []
        return self._short_texts[tag]

    def _labels(self, table: Tag) -> list[Tag]:
        names = dict.fromkeys(table.attributes.get("aria-labelledby", "").split())
        if labels := [self._by_id[name] for name in names if name in self._by_id]:
            return labels
        figure = next((tag for tag in table.ancestors() if tag.name in ("figure", "table")), None)
        if figure and figure not in self._figure_captions:
            self._figure_captions[figure] = [tag for tag in figure if tag.name == "figcaption"][:1]
        return self._figure_captions[figure] if figure else []

    def _collapsed_columns(self, groups: list[Tag]) -> list[int]:
        collapsed: list[int] = []
        column = 0
        for group in groups:
            outer = self._styles.of(group, INITIAL)
            for col in [*group] or [group]:
                span = min(span_value(col.attributes.get("span", "")) or 1, MAX_COLSPAN)
                if self._styles.of(col, outer).visibility == "collapse" and column < MAX_COLSPAN:
                    collapsed += range(column, column + span)
                column += span
        return collapsed

    def _targets(self) -> dict[str, list[Node]]:
        targets = {}
        for href in dict.fromkeys(self._serializer.hrefs):
            target = self._by_id.get(unquote(href.partition("#")[2]))
            if target and target.name in ("a", "sup"):
                target = target.parent
            if target:
                targets[href] = self._short_text_of(target)
        return targets

    @cached_property
    def _by_id(self) -> dict[str, Tag]:
        tags = self._tags[::-1]
        anchors = {tag.get("name"): tag for tag in tags if tag.name == "a"}
        named = anchors | {tag.attributes["id"]: tag for tag in tags if "id" in tag.attributes}
        return {name: tag for name, tag in named.items() if name}

    def _base(self) -> str:
        """A saved page's address, if it gives one."""
        addresses = {
            tag.name: tag.attributes.get("href", "")
            for tag in self._tags[::-1]
            if tag.name == "base" or (tag.name == "link" and tag.get("rel") == "canonical")
        }
        return re.split("[?#]", addresses.get("base") or addresses.get("link", ""))[0]


def _reported(tag: Tag) -> dict[str, str]:
    attrs = {name: tag.attributes[name] for name in _REPORTED if name in tag.attributes}
    return attrs | {"role": role_of(tag)}


def _has_all_columns(grid: Tag) -> bool:
    """Whether its first row has as many cells as the grid states, counting the hidden ones."""
    row = next((tag for tag in grid.descendants() if role_of(tag) == "row"), grid)
    cells = sum(role_of(tag) in CELL_ROLES for tag in row.descendants())
    return str(cells) == grid.get("aria-colcount")


def _wrapper_classes(table: Tag) -> str:
    wrappers = islice(table.ancestors(), _WRAPPERS)
    return " ".join(tag.attributes.get("class", "") for tag in wrappers)


def _steps_between(table: Tag, earlier: Tag) -> int:
    around_earlier = set(earlier.ancestors())
    shared = (n for n, tag in enumerate(table.ancestors(), 1) if tag in around_earlier)
    return 0 if earlier in table.ancestors() else next(shared, 0)
