"""One walk over a parsed page, which finds its tables and the text around them."""

from collections.abc import Container
from typing import NamedTuple

from ...model import TableKind
from .computed import Computed
from .parser import Document
from .roles import TABLE_ROLES, role_of
from .rows import CELL_ROLES
from .styles import Styles
from .tree import Tag

_HEADINGS = {f"h{level}": level for level in range(1, 7)}
_LEVELS = {str(level): level for level in range(1, 10)}
_UNREAD = frozenset({"head", "script", "style", "template", "select", "svg", "textarea"})
_NAVIGATION_CLASSES = frozenset({"navbox", "vertical-navbox"})


class Place(NamedTuple):
    """What an element takes from those around it."""

    language: str = ""
    hidden: bool = False
    in_navigation: bool = False
    table: Tag | None = None
    is_above_grid_rows: bool = False


class LocatedTable(NamedTuple):
    key: str
    kind: TableKind
    style: Computed
    place: Place


class Run(NamedTuple):
    """Nodes that are shown together as a paragraph or a heading."""

    nodes: list[Tag | str]
    holder: Tag
    style: Computed


class Inventory:
    def __init__(self, document: Document, styles: Styles, lists: Container[Tag] = ()) -> None:
        self.tables: dict[Tag, LocatedTable] = {}
        self.flow: list[Run | Tag] = []  # tables, headings and paragraphs in reading order
        self._styles = styles
        self._lists = lists  # that the user picked
        self._holders: set[Tag] = set()  # the elements that have a table inside them
        for tag in document.tags:
            if tag.name == "table" or ("role" in tag.attributes and role_of(tag) in TABLE_ROLES):
                while tag.parent and tag.parent not in self._holders:
                    self._holders.add(tag := tag.parent)
        self._visit(document.root, Computed(), Place())

    def _visit(self, tag: Tag, around: Computed, outer: Place) -> bool:
        """False if the element is just inline text."""
        style = self._styles.of(tag, around)
        place = _place_of(tag, style, outer)
        start, tables_before = len(self.flow), len(self.tables)
        if kind := self._kind(tag, style, outer):
            self.tables[tag] = LocatedTable(str(tables_before), kind, style, place)
            self.flow.append(tag)
            if tag not in self._holders:
                return True
            place = place._replace(table=tag, is_above_grid_rows=kind == "aria")
        nodes: list[Tag | str] = []
        for child in tag.childNodes:
            if isinstance(child, str):
                nodes.append(child)
            elif child.name not in _UNREAD:
                before = len(self.flow)
                if not self._visit(child, style, place):
                    nodes.append(child)
                elif nodes:
                    self._add_run(before, Run(nodes, tag, style), place)
                    nodes = []
        if heading_level(tag) and len(self.tables) == tables_before:
            del self.flow[start:]
            nodes = tag.childNodes
        elif len(self.flow) == start and (style.is_inline or style.display == "none"):
            return False
        self._add_run(len(self.flow), Run(nodes, tag, style), place)
        return True

    def _add_run(self, at: int, run: Run, place: Place) -> None:
        is_prose = not (place.hidden or place.in_navigation or place.is_above_grid_rows)
        if is_prose and any(map(_has_text, run.nodes)):
            self.flow.insert(at, run)

    def _kind(self, tag: Tag, style: Computed, outer: Place) -> TableKind | None:
        if tag in self._lists:
            return "repeated"
        if tag.name == "table":
            # Between an ARIA grid and its rows, a presentational table is only a wrapper.
            is_wrapper = outer.is_above_grid_rows and role_of(tag) in ("presentation", "none")
            return None if is_wrapper else "table"
        if "role" in tag.attributes and role_of(tag) in TABLE_ROLES:
            return "aria"
        # `display: table` on something without rows only centres it or clears floats.
        return "css" if style.display.endswith("table") and self._css_rows(tag) > 1 else None

    def _css_rows(self, tag: Tag) -> int:
        displays = ((child, self._styles.of(child, Computed()).display) for child in tag)
        return sum(
            self._css_rows(child) if display.endswith("-group") else display == "table-row"
            for child, display in displays
        )


def heading_level(tag: Tag) -> int:
    if "role" in tag.attributes and role_of(tag) == "heading":
        return _LEVELS.get(tag.attributes.get("aria-level", ""), 2)
    return _HEADINGS.get(tag.name, 0)


def _has_text(node: Tag | str) -> bool:
    return bool((node if isinstance(node, str) else node.all_text()).strip())


def _place_of(tag: Tag, style: Computed, outer: Place) -> Place:
    parent, attributes = tag.parent, tag.attributes
    is_closed = parent is not None and parent.name == "details" and "open" not in parent.attributes
    is_hidden = style.display == "none" or style.clipped or (is_closed and tag.name != "summary")
    role = role_of(tag)
    is_navigation = tag.name == "nav" or role == "navigation"
    if "navbox" in (classes := attributes.get("class", "")):
        is_navigation |= not _NAVIGATION_CLASSES.isdisjoint(classes.split())
    return Place(
        attributes.get("lang", outer.language),
        outer.hidden or is_hidden,
        outer.in_navigation or is_navigation,
        outer.table,
        outer.is_above_grid_rows and not (tag.name in ("td", "th") or role in CELL_ROLES),
    )
