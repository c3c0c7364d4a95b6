"""The data that the stages hand to one another."""

from .cell import INDENT_STEP, PLAIN, UNMARKED, Cell, Link, Marks, Style
from .context import Context, Markup, Note, PickedList, TableKind
from .fragment import Assembled, Fragment, VerticalAlignment
from .grid import Extent, Grid, Span
from .mends import Edit, KnownRow, Mend, RowJoin, RowParting
from .message import HeadrowError, LimitError, Message
from .origin import DOUBTFUL, Box, Origin
from .overrides import (
    ColumnId,
    ColumnOverrides,
    ColumnType,
    DateOrder,
    DecimalMark,
    DurationFields,
    Overrides,
    RowIndex,
    column_id,
    source_and_part,
)
from .roles import SURE, Direction, Orientation, Role, Verdict
from .row import Row, RowGroup
from .table import (
    BodyRow,
    Column,
    Doubt,
    DoubtfulCell,
    Look,
    Month,
    PlacedNote,
    Table,
    Timed,
    Value,
)

__all__ = [
    "DOUBTFUL",
    "INDENT_STEP",
    "PLAIN",
    "SURE",
    "UNMARKED",
    "Assembled",
    "BodyRow",
    "Box",
    "Cell",
    "Column",
    "ColumnId",
    "ColumnOverrides",
    "ColumnType",
    "Context",
    "DateOrder",
    "DecimalMark",
    "Direction",
    "Doubt",
    "DoubtfulCell",
    "DurationFields",
    "Edit",
    "Extent",
    "Fragment",
    "Grid",
    "HeadrowError",
    "KnownRow",
    "LimitError",
    "Link",
    "Look",
    "Marks",
    "Markup",
    "Mend",
    "Message",
    "Month",
    "Note",
    "Orientation",
    "Origin",
    "Overrides",
    "PickedList",
    "PlacedNote",
    "Role",
    "Row",
    "RowGroup",
    "RowIndex",
    "RowJoin",
    "RowParting",
    "Span",
    "Style",
    "Table",
    "TableKind",
    "Timed",
    "Value",
    "Verdict",
    "VerticalAlignment",
    "column_id",
    "source_and_part",
]
