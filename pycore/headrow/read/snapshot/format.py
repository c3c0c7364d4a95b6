"""The snapshot: what a page shows of its tables, as JSON.

The content script writes it from the live page (extension/content/snapshot.ts has the same types)
and `read.html` from a file. Both only report; what it means is decided in this package. Keys whose
value would be false, zero or empty are left out.
"""

from collections.abc import Sequence
from typing import Literal, NotRequired, Required, TypeAlias, TypedDict

from ...model import RowGroup, TableKind

# A tab keeps its content script through an update. Raise this when a field changes its meaning.
VERSION = 1


class Drawn(TypedDict, total=False):
    """The computed style of an element, as far as it bears on a table's text and meaning."""

    block: bool  # stands on lines of its own
    apart: bool  # shares a line, with room around it: a flex item, or an inline box with a margin
    boxed: bool  # an inline box, such as a badge
    small: bool  # smaller than its parent's text
    recoloured: bool  # in a line of another colour
    bold: bool
    italic: bool
    struck: bool
    raised: bool
    lowered: bool
    at_top: bool  # smaller than its parent's text, and aligned with the top of the line
    white: bool  # white text, with no background of its own, in a line that is not white
    keeps_lines: bool  # line breaks in the source are shown
    hidden: bool  # not displayed
    clipped: bool  # displayed where nobody sees it: left for screen readers
    indent: float  # in units of 16 pixels
    align: Literal["left", "center", "right"]
    font: Literal["symbol", "wingdings"]  # draws other characters than the ones that are written
    background: str
    picture: str  # the file name of its background image, or "drawn" for a shape beside its text
    header: bool  # of a cell
    scope: Literal["row", "col"]  # of a cell


class Element(TypedDict, total=False):
    """An element in a cell. A form field's `value` and `checked` attributes are its present state.

    The tags `::before` and `::after` hold generated content, and an empty `table` stands for a
    table that is in the snapshot by itself.
    """

    tag: Required[str]
    attrs: dict[str, str]
    style: Drawn
    children: list["Node"]
    box: Sequence[int]  # in a list, where it is known: left, top, width and height
    selected: bool  # in a list: it holds text that the user has selected
    table: str  # the key of the table that it stands for


Node: TypeAlias = str | Element


class RichCell(TypedDict, total=False):
    children: Required[list[Node]]
    colspan: str  # as written
    rowspan: str
    column: int  # aria-colindex
    selected: bool  # it holds text that the user has selected
    groups: list[str]  # the titles of the column groups around a header, outermost first
    attrs: dict[str, str]


SnapshotCell: TypeAlias = str | RichCell


class SnapshotRow(TypedDict):
    cells: Sequence[SnapshotCell]  # a tuple, which JSON never gives, is known to be clean texts
    look: int  # its place in the table's `looks`
    group: NotRequired[RowGroup]  # absent in the body
    opens: NotRequired[bool]  # the first row of a row group
    collapsed: NotRequired[bool]  # counts for spans, but is not drawn
    index: NotRequired[int]  # aria-rowindex
    column: NotRequired[int]  # aria-colindex: that of its first cell
    place: NotRequired[int]  # of a list's child
    level: NotRequired[int]  # aria-level


class RowChunk(TypedDict):
    """Some of a table's rows, in the order in which they are drawn."""

    key: str
    rows: list[SnapshotRow]
    looks: list[list[Drawn]]  # the styles of a row's cells; rows that look alike share an entry
    targets: NotRequired[dict[str, list[Node]]]  # what the cells' in-page links lead to, by href
    unread: NotRequired[int]  # how many rows are still to come in later chunks
    past_limit: NotRequired[Literal["cells", "nesting", "size"]]  # why the rows were left out


class SnapshotTable(RowChunk, total=False):
    kind: Required[TableKind]
    attrs: dict[str, str]
    language: str
    caption: list[Node]
    label: list[Node]  # from aria-labelledby, or the caption of the figure around it
    has_column_elements: bool
    collapsed_columns: list[int]
    wrapper_classes: str
    has_all_columns: bool  # of a grid: those that it states beyond its cells are hidden
    has_all_rows: bool  # of a grid that states no count: it has nothing to scroll to
    holds_tables: bool
    is_nested: bool
    in_navigation: bool
    hidden: bool
    on_screen: float
    steps: int  # elements between it and the nearest one that also holds the table before it
    pinned: Literal["left", "right"]  # it lies on that edge of a wider table, as frozen columns do
    stacked_names: list[str]  # its columns' names, where it is drawn as cards without its header
    place: int  # places count the nodes of the page, in reading order
    end: int  # of a list: the first place after it
    is_proposed: bool  # a list that may well be no table. Its head and foot stand beside it.
    has_only_items: bool  # a list whose rows the user has picked
    is_read: bool  # a list that the core has made rows and columns of
    doubtful_rows: list[int]  # of such a list: their cells were placed by a guess
    has_more: bool  # a pager, a "Load more" or room kept for rows that are not drawn
    stated_rows: int  # how many there are in all, by the words beside it


class OutlineItem(TypedDict, total=False):
    """A heading, a paragraph or a table."""

    table: str  # its key
    heading: int  # its level
    children: list[Node]
    style: Drawn  # of the element that holds the text, as are the classes
    classes: str
    place: int
    shared: int  # how many elements lie around both it and the item before it


class Snapshot(TypedDict):
    version: int
    source: str
    title: str
    base: NotRequired[str]  # the address that links are relative to
    tables: list[SnapshotTable]  # in the order in which they start
    outline: list[OutlineItem]  # in reading order; far from any table, only headings and mentions
