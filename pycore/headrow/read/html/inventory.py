"""One walk over a parsed page, which finds its tables and the text around them."""

from typing import NamedTuple

from ...model import TableKind
from .computed import INITIAL, Computed
from .measured import Measured
from .parser import Document
from .roles import TABLE_ROLES, role_of
from .rows import CELL_ROLES
from .styles import Styles
from .tree import Tag

_HEADINGS = {f"h{level}": level for level in range(1, 7)}
_LEVELS = {str(level): level for level in range(1, 10)}
_UNREAD = frozenset(
    {"head", "script", "style", "template", "select", "svg", "textarea"}
    | {"xbrli:context", "xbrli:unit"}  # a filing has thousands, which only programs read
)
_ROWS_OF_A_PAGE = 3  # of a table that lays one out: its top, its middle and its foot
_NAVIGATION_CLASSES = frozenset({"navbox", "vertical-navbox"})


class Surroundings(NamedTuple):
    """What an element takes from those around it."""

    language: str = ""
    hidden: bool = False
    in_navigation: bool = False
    table: Tag | None = None
    is_above_grid_rows: bool = False
    is_table_text: bool = False  # in a table that is entered only for the lists in it


class LocatedTable(NamedTuple):
    key: str
    kind: TableKind
    style: Computed
    surroundings: Surroundings
    place: int


class Run(NamedTuple):
    """Nodes that are shown together as a paragraph or a heading."""

    nodes: list[Tag | str]
    holder: Tag
    style: Computed
    place: int


class Inventory:
    def __init__(self, document: Document, styles: Styles) -> None:
        self.tables: dict[Tag, LocatedTable] = {}
        self.flow: list[Run | Tag] = []  # tables, headings and paragraphs in reading order
        self._styles = styles
        self.measured: dict[Tag, Measured] = {}
        self._holders: set[Tag] = set()  # the elements that have a table inside them
        for tag in document.tags:
            if tag.name == "table" or ("role" in tag.attributes and role_of(tag) in TABLE_ROLES):
                while tag.parent and tag.parent not in self._holders:
                    self._holders.add(tag := tag.parent)
        self._place = 0
        self.root = self._visit(document.root, INITIAL, Surroundings())

    def _visit(self, tag: Tag, around: Computed, outer: Surroundings) -> Measured:
        style = self._styles.of(tag, around)
        inner = _surroundings_of(tag, style, outer)
        self._place += 1
        own = self.measured[tag] = Measured(tag, style, self._place, inner.language, inner.hidden)
        start, tables_before = len(self.flow), len(self.tables)
        kind = None if outer.is_table_text else self._kind(tag, style, outer)
        own.is_table_part = bool(kind or (outer.table and _is_row_or_group(tag, style)))
        if kind:
            self.tables[tag] = LocatedTable(str(tables_before), kind, style, inner, own.place)
            self.flow.append(tag)
            own.holds_table = True
            if tag not in self._holders:
                if kind == "aria" or not _may_lay_out_page(tag):
                    self._place += 1
                    return own
                inner = inner._replace(is_table_text=True)
            inner = inner._replace(table=tag, is_above_grid_rows=kind == "aria")
        nodes, place = self._visit_children(own, inner)
        self._place += 1
        own.end = self._place
        own.is_closed = kind == "aria" or inner.in_navigation
        if heading_level(tag) and len(self.tables) == tables_before:
            del self.flow[start:]
            nodes, place = tag.childNodes, own.place
        elif len(self.flow) == start and (style.is_inline or style.display == "none"):
            own.is_block = False
            return own
        self._add_run(len(self.flow), nodes, place, own, inner)
        return own

    def _visit_children(self, own: Measured, inner: Surroundings) -> tuple[list[Tag | str], int]:
        """Gives the inline nodes at the end, and their place."""
        tag, style = own.tag, own.style
        nodes: list[Tag | str] = []
        place = 0  # of the first of them that has text
        follows_text = False
        for child in tag.childNodes:
            if isinstance(child, str):
                nodes.append(child)
                if text := child.strip():
                    place = place or self._place
                    own.add_text(text, follows_text)
                    follows_text = True
            elif child.name not in _UNREAD:
                before, follows_text = len(self.flow), False
                measured = self._visit(child, style, inner)
                own.add(measured)
                if not measured.is_block:
                    nodes.append(child)
                    place = place or (measured.place if measured.texts else 0)
                elif nodes:
                    self._add_run(before, nodes, place or measured.place, own, inner)
                    nodes, place = [], 0
        return nodes, place or self._place

    def _add_run(
        self, at: int, nodes: list[Tag | str], place: int, holder: Measured, around: Surroundings
    ) -> None:
        is_prose = not (around.hidden or around.in_navigation or around.is_above_grid_rows)
        if nodes and is_prose and not around.is_table_text and any(map(_has_text, nodes)):
            self.flow.insert(at, Run(nodes, holder.tag, holder.style, place))

    def _kind(self, tag: Tag, style: Computed, outer: Surroundings) -> TableKind | None:
        if tag.name == "table":
            # Between an ARIA grid and its rows, a presentational table is only a wrapper.
            is_wrapper = outer.is_above_grid_rows and role_of(tag) in ("presentation", "none")
            return None if is_wrapper else "table"
        if "role" in tag.attributes and role_of(tag) in TABLE_ROLES:
            return None if _has_cells_without_rows(tag) else "aria"
        # `display: table` on something without rows only centres it or clears floats.
        return "css" if style.display.endswith("table") and self._css_rows(tag) > 1 else None

    def _css_rows(self, tag: Tag) -> int:
        displays = ((child, self._styles.of(child, INITIAL).display) for child in tag)
        return sum(
            self._css_rows(child) if display.endswith("-group") else display == "table-row"
            for child, display in displays
        )


def _is_row_or_group(tag: Tag, style: Computed) -> bool:
    is_drawn_so = style.display == "table-row" or style.display.endswith("-group")
    return is_drawn_so or tag.name in ("tr", "thead", "tbody", "tfoot")


def _may_lay_out_page(table: Tag) -> bool:
    groups = list(table) if table.name == "table" else [table]
    is_short = sum(len(list(group)) for group in groups) <= _ROWS_OF_A_PAGE
    return is_short and all(tag.name != "th" for tag in table.descendants())


def _has_cells_without_rows(grid: Tag) -> bool:
    """Only their places tell its rows, as in a list."""
    has_cells = False
    for tag in grid.descendants():
        if tag.name == "tr" or role_of(tag) == "row":
            return False
        has_cells |= role_of(tag) in CELL_ROLES or "absolute" in tag.attributes.get("style", "")
    return has_cells


def heading_level(tag: Tag) -> int:
    if "role" in tag.attributes and role_of(tag) == "heading":
        return _LEVELS.get(tag.attributes.get("aria-level", ""), 2)
    return _HEADINGS.get(tag.name, 0)


def _has_text(node: Tag | str) -> bool:
    return bool((node if isinstance(node, str) else node.all_text()).strip())


def _surroundings_of(tag: Tag, style: Computed, outer: Surroundings) -> Surroundings:
    parent, attributes = tag.parent, tag.attributes
    is_closed = parent is not None and parent.name == "details" and "open" not in parent.attributes
    is_hidden = style.display == "none" or style.clipped or (is_closed and tag.name != "summary")
    role = role_of(tag) if "role" in attributes else ""
    is_navigation = tag.name == "nav" or role == "navigation"
    if "navbox" in (classes := attributes.get("class", "")):
        is_navigation |= not _NAVIGATION_CLASSES.isdisjoint(classes.split())
    if not (is_hidden or is_navigation or outer.is_above_grid_rows or "lang" in attributes):
        return outer
    return outer._replace(
        language=attributes.get("lang", outer.language),
        hidden=outer.hidden or is_hidden,
        in_navigation=outer.in_navigation or is_navigation,
        is_above_grid_rows=outer.is_above_grid_rows
        and not (tag.name in ("td", "th") or role in CELL_ROLES),
    )
