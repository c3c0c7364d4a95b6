"""What surrounds a table in its document."""

from typing import Literal, NamedTuple

from .message import Message

TableKind = Literal["table", "aria", "css", "repeated", "cards", "text", "selection", "pdf"]


class Note(NamedTuple):
    """A footnote. Either part may be empty: a mark whose text was not found, or a plain remark."""

    mark: str
    text: str


class PickedList(NamedTuple):
    """A list that is read as a table at the user's word, in CSS selectors."""

    list: str
    items: tuple[str, ...]


class Markup(NamedTuple):
    """What the page says about the table's element: evidence for layout or data."""

    kind: TableKind = "table"
    role: str = ""
    classes: tuple[str, ...] = ()
    wrapper_classes: tuple[str, ...] = ()  # of the nearest elements around it
    summary: str = ""
    has_border: bool = False
    has_column_elements: bool = False
    holds_tables: bool = False
    is_nested: bool = False
    in_navigation: bool = False
    form_fields: int = 0
    hidden: bool = False  # in a closed tab or a collapsed part of the page
    on_screen: float = 0.0  # share of the viewport that it fills; 0 for a file
    pinned: str = ""  # "left" or "right": the edge of a wider table on which it lies


class Context(NamedTuple):
    source: str = ""  # a file's name, or an address without credentials, query or fragment
    table_index: int = 0  # the table's place among the document's tables, from 0
    document_title: str = ""
    language: str = ""  # BCP 47, as the document declares it
    caption: str = ""
    lead: str = ""  # the heading or line that a page sets over the table as its name
    headings: tuple[str, ...] = ()  # outermost first: section, subsection, ...
    before: tuple[str, ...] = ()  # paragraphs just above the table, in reading order
    after: tuple[str, ...] = ()
    references: tuple[str, ...] = ()  # sentences elsewhere that refer to the table
    footnotes: tuple[Note, ...] = ()  # texts outside the table that its marks point to
    page_sample: tuple[str, ...] = ()  # texts with digits from the document's other tables
    markup: Markup = Markup()
    partial: bool = False  # the page holds more rows than were read
    total_rows: int | None = None  # how many, if the page says
    recognised: bool = False  # some of its text was read from pixels
    warnings: tuple[Message, ...] = ()
    years: tuple[int, ...] = ()  # of the dates in a PDF's running text
