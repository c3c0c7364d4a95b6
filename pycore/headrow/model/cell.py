"""One cell: its text, its look, and where it was read."""

from typing import Literal, NamedTuple

from .message import Message
from .origin import Origin


class Style(NamedTuple):
    header: bool = False  # `th`, or an ARIA header role
    scope: Literal["", "row", "col"] = ""
    bold: bool = False
    italic: bool = False
    background: str = ""  # `#rrggbb` in a PDF, any text elsewhere; empty when there is none
    align: Literal["", "left", "center", "right"] = ""
    indent: float = 0.0  # in em: padding, text indent and leading fixed spaces together


# Smaller differences of indent, in em, are rounding or a cell's ordinary padding.
INDENT_STEP = 0.3


class Link(NamedTuple):
    text: str
    url: str  # http, https or mailto, without credentials


class Marks(NamedTuple):
    """What a cell shows besides its text."""

    notes: tuple[str, ...] = ()  # note marks taken out of the text, such as "[1]" or "†"
    links: tuple[Link, ...] = ()
    struck: tuple[tuple[int, int], ...] = ()  # slices of the text that are struck out
    cues: tuple[str, ...] = ()  # screen-reader words and icons beside the text: may give a sign
    comments: tuple[Message, ...] = ()  # what Headrow has to say of it, which a workbook shows
    has_two_figures: bool = False  # the page sets its digits apart, so a space groups no thousands
    edited_from: str | None = None  # the text that was read, if the user typed another
    selected: bool = False  # by the user, on the page


PLAIN = Style()
UNMARKED = Marks()


class Cell(NamedTuple):
    row: int
    column: int
    text: str
    rows: int = 1
    columns: int = 1
    style: Style = PLAIN
    marks: Marks = UNMARKED
    origin: Origin | None = None

    @property
    def row_end(self) -> int:
        return self.row + self.rows - 1

    @property
    def column_end(self) -> int:
        return self.column + self.columns - 1

    def merged(self, rest: "Cell", text: str) -> "Cell":
        """One cell over this and the next to the right or below, whose text ends `text`."""
        shift = len(text) - len(rest.text)
        first, second = self.marks, rest.marks
        marks = first._replace(
            notes=first.notes + second.notes,
            links=first.links + second.links,
            struck=(*first.struck, *((start + shift, end + shift) for start, end in second.struck)),
            cues=first.cues + second.cues,
            comments=first.comments + second.comments,
            has_two_figures=first.has_two_figures or second.has_two_figures,
        )
        return self._replace(
            text=text,
            rows=rest.row_end - self.row + 1,
            columns=rest.column_end - self.column + 1,
            style=self.style if self.text else rest.style,
            marks=marks,
            origin=self.origin.with_rest(rest.origin) if self.origin else rest.origin,
        )
