"""A parsed page as a snapshot: finds its tables and the text around them."""

from functools import cached_property
from typing import NamedTuple
from urllib.parse import unquote

from ...model import TableKind
from ..snapshot.format import Block, Node, Page, SnapshotTable
from ..snapshot.outline import PARAGRAPHS_AFTER, PARAGRAPHS_BEFORE
from .content import Serializer
from .rows import TABLE_ROLES, RowReader, role_of
from .styles import Computed, Styles
from .tree import Tag

_HEADINGS = {f"h{level}": level for level in range(1, 7)}
_TABLE_ATTRIBUTES = ("role", "class", "summary", "border", "aria-label")
_TABLE_ATTRIBUTES += ("aria-rowcount", "aria-colcount")
_UNREAD = frozenset({"head", "script", "style", "template", "select", "svg", "textarea"})
_LONGEST_FOOTNOTE = 2_000  # characters; a link to anything longer leads to a section


class Place(NamedTuple):
    """What an element takes from those around it."""

    style: Computed = Computed()
    language: str = ""
    hidden: bool = False
    in_navigation: bool = False
    table: Tag | None = None


class Run(NamedTuple):
    """Nodes that are shown together as a paragraph or a heading."""

    nodes: list[Tag | str]
    holder: Tag
    style: Computed


def snapshot_of(root: Tag, source: str) -> Page:
    return _PageReader(root).snapshot(source)


class _PageReader:
    def __init__(self, root: Tag) -> None:
        self._root = root
        self._tags = list(root.descendants())
        self._styles = Styles(root)
        self._found: dict[Tag, tuple[TableKind, Place]] = {}
        self._flow: list[Run | Tag] = []
        self._serializer = Serializer(self._styles, self._found)
        self._holders: set[Tag] = set()  # the elements that have a table inside them
        for tag in self._tags:
            if tag.name == "table" or ("role" in tag.attributes and role_of(tag) in TABLE_ROLES):
                while tag.parent and tag.parent not in self._holders:
                    self._holders.add(tag := tag.parent)

    def snapshot(self, source: str) -> Page:
        self._visit(self._root, Place())
        keys = {tag: str(index) for index, tag in enumerate(self._found)}
        earlier = [None, *keys]
        title = next((tag.all_text() for tag in self._tags if tag.name == "title"), "")
        return {
            "source": source,
            "title": title,
            "base": self._base(),
            "tables": [self._table(t, keys[t], e) for t, e in zip(keys, earlier, strict=False)],
            "outline": self._outline(keys),
        }

    def _visit(self, tag: Tag, outer: Place) -> bool:
        """Adds the element's tables and paragraphs to the flow. False if it is just inline text."""
        style = self._styles.of(tag, outer.style)
        place = self._place(tag, style, outer)
        if place.hidden and tag not in self._holders and not self._kind(tag, style):
            return False
        start = len(self._flow)
        if kind := self._kind(tag, style):
            self._found[tag] = (kind, place)
            self._flow.append(tag)
            if tag not in self._holders:
                return True
            place = place._replace(table=tag)
        elif tag.name in _HEADINGS and tag not in self._holders:
            self._flow.append(Run(tag.childNodes, tag, style))
            return True
        nodes: list[Tag | str] = []
        for child in tag.childNodes:
            if isinstance(child, str):
                nodes.append(child)
            elif child.name not in _UNREAD:
                before = len(self._flow)
                if not self._visit(child, place):
                    nodes.append(child)
                elif nodes:
                    self._add_run(before, Run(nodes, tag, style), place)
                    nodes = []
        if not style.block and len(self._flow) == start:
            return False
        self._add_run(len(self._flow), Run(nodes, tag, style), place)
        return True

    def _add_run(self, at: int, run: Run, place: Place) -> None:
        has_text = any(not isinstance(node, str) or node.strip() for node in run.nodes)
        if has_text and not place.hidden and not place.in_navigation:
            self._flow.insert(at, run)

    def _place(self, tag: Tag, style: Computed, outer: Place) -> Place:
        is_closed = tag.parent is not None and tag.parent.name == "details"
        if is_closed and tag.parent:
            is_closed = "open" not in tag.parent.attributes and tag.name != "summary"
        return Place(
            style,
            tag.attributes.get("lang", outer.language),
            outer.hidden or style.display == "none" or is_closed,
            outer.in_navigation or tag.name == "nav" or tag.get("role") == "navigation",
            outer.table,
        )

    def _kind(self, tag: Tag, style: Computed) -> TableKind | None:
        if tag.name == "table":
            return "table"
        if "role" in tag.attributes and role_of(tag) in TABLE_ROLES:
            return "aria"
        return "css" if style.display in ("table", "inline-table") else None

    def _table(self, tag: Tag, key: str, earlier: Tag | None) -> SnapshotTable:
        kind, place = self._found[tag]
        style = place.style._replace(visibility="visible")
        self._serializer.hrefs.clear()
        reader = RowReader(self._serializer, kind)
        rows = reader.rows(tag, style)
        caption = next((child for child in tag if child.name == "caption"), None)
        return {
            "key": key,
            "kind": kind,
            "rows": rows,
            "looks": reader.looks(),
            "targets": self._targets(),
            "attrs": {n: tag.attributes[n] for n in _TABLE_ATTRIBUTES if n in tag.attributes},
            "language": place.language,
            "caption": self._content(caption) if caption else [],
            "label": [node for label in self._labels(tag) for node in (*self._content(label), " ")],
            "has_column_elements": any(child.name == "colgroup" for child in tag),
            "holds_tables": tag in self._holders,
            "is_nested": place.table is not None,
            "in_navigation": place.in_navigation,
            "hidden": place.hidden or place.style.visibility != "visible",
            "steps": _steps(tag, earlier) if earlier else 0,
        }

    def _content(self, tag: Tag) -> list[Node]:
        return self._serializer.nodes(tag.childNodes, self._styles.in_place(tag))

    def _labels(self, table: Tag) -> list[Tag]:
        names = table.attributes.get("aria-labelledby", "").split()
        if labels := [self._by_id[name] for name in names if name in self._by_id]:
            return labels
        figure = next((tag for tag in table.ancestors() if tag.name in ("figure", "table")), None)
        return [child for child in figure or () if child.name == "figcaption"][:1]

    def _targets(self) -> dict[str, list[Node]]:
        targets = {}
        for href in dict.fromkeys(self._serializer.hrefs):
            target = self._by_id.get(unquote(href.partition("#")[2]))
            if target and target.name in ("a", "sup") and target.parent:
                target = target.parent
            if target and len(target.all_text()) <= _LONGEST_FOOTNOTE:
                targets[href] = self._content(target)
        return targets

    @cached_property
    def _by_id(self) -> dict[str, Tag]:
        anchors = {t.attributes.get("name"): t for t in self._tags[::-1] if t.name == "a"}
        named = anchors | {t.attributes.get("id"): t for t in self._tags[::-1]}
        return {name: tag for name, tag in named.items() if name}

    def _base(self) -> str:
        """A saved page's address, if it gives one."""
        addresses = {
            tag.name: tag.attributes.get("href", "")
            for tag in self._tags[::-1]
            if tag.name == "base" or (tag.name == "link" and tag.get("rel") == "canonical")
        }
        return addresses.get("base") or addresses.get("link", "")

    def _outline(self, keys: dict[Tag, str]) -> list[Block]:
        tables = [at for at, item in enumerate(self._flow) if isinstance(item, Tag)]
        near = {
            n for at in tables for n in range(at - PARAGRAPHS_BEFORE, at + PARAGRAPHS_AFTER + 1)
        }
        blocks: list[Block] = []
        for at, item in enumerate(self._flow if tables else ()):
            if isinstance(item, Tag):
                blocks.append({"table": keys[item]})
            elif level := _HEADINGS.get(item.holder.name):
                children = self._serializer.nodes(item.nodes, item.style)
                blocks.append({"heading": level, "children": children})
            elif at in near or item.holder.name == "p":
                blocks.append({"children": self._serializer.nodes(item.nodes, item.style)})
        return blocks


def _steps(table: Tag, earlier: Tag) -> int:
    around_earlier = set(earlier.ancestors())
    shared = (n for n, tag in enumerate(table.ancestors(), 1) if tag in around_earlier)
    return 0 if earlier in table.ancestors() else next(shared, 0)
