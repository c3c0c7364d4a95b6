"""The data that the stages hand to one another."""

from .context import Context, Markup, Note, TableKind
from .grid import (
    PLAIN,
    UNMARKED,
    Assembled,
    Box,
    Cell,
    Fragment,
    Grid,
    Link,
    Marks,
    Row,
    RowGroup,
    Span,
    Style,
    VerticalAlignment,
)
from .message import HeadrowError, LimitError, Message
from .overrides import ColumnOverrides, ColumnType, DateOrder, DecimalMark, Overrides
from .roles import SURE, Direction, Orientation, Role, Verdict
from .table import BodyRow, Column, Doubt, Look, PlacedNote, Table, Value

__all__ = [
    "PLAIN",
    "SURE",
    "UNMARKED",
    "Assembled",
    "BodyRow",
    "Box",
    "Cell",
    "Column",
    "ColumnOverrides",
    "ColumnType",
    "Context",
    "DateOrder",
    "DecimalMark",
    "Direction",
    "Doubt",
    "Fragment",
    "Grid",
    "HeadrowError",
    "LimitError",
    "Link",
    "Look",
    "Marks",
    "Markup",
    "Message",
    "Note",
    "Orientation",
    "Overrides",
    "PlacedNote",
    "Role",
    "Row",
    "RowGroup",
    "Span",
    "Style",
    "Table",
    "TableKind",
    "Value",
    "Verdict",
    "VerticalAlignment",
]
