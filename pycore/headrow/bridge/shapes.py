"""What the extension and the engine say about documents and tables, as JSON.

mypy holds the bridge to these types, and `python -m tools.model` writes them to extension/model.ts.
Rows and columns count from 0, and the pages of a PDF from 1.
"""

from collections.abc import Mapping, Sequence
from typing import Annotated, Any, Literal, NotRequired, TypedDict

from .. import model
from ..export.options import Delimiter
from ..model import ColumnType, Role

Json = dict[str, Any]
ColumnId = int | str

# The model's own tuples, with names in camel case. A field that has its default is left out.
Box = Annotated[Json, model.Box]
PickedList = Annotated[Json, model.PickedList]
Note = Annotated[Json, model.Note]
Overrides = Annotated[Json, model.Overrides]
ColumnOverrides = Annotated[Json, model.ColumnOverrides]
KnownRow = Annotated[Json, model.KnownRow]
Edit = Annotated[Json, model.Edit]
RowJoin = Annotated[Json, model.RowJoin]
RowParting = Annotated[Json, model.RowParting]


class Place(TypedDict):
    page: int
    box: Box


class Message(TypedDict):
    """Words for the user. `text` is the English; `key` and `details` find the translation."""

    key: str
    details: "Sequence[str | Message]"
    text: str
    place: NotRequired[Place]  # what it speaks of


# Documents


class Region(TypedDict):
    page: int
    box: Box
    dividers: NotRequired[Sequence[float]]  # with none, its columns are found
    exclusive: NotRequired[bool]  # from a recipe that the command saved


class Part(TypedDict):
    """A piece of a table: one element of a web page, or what lies on one page of a PDF."""

    key: str
    page: int | None
    box: Box | None
    dividers: Sequence[float]  # between its columns: from the page's left,
    onItsSide: bool  # or with this from its top


class TableEntry(TypedDict):
    id: str  # the key of its first part
    title: str
    rows: int  # of the source
    columns: int
    names: Sequence[str]  # its first few column names, or else cells, for when it has no title
    contents: str  # a few of its words, which tell it from other tables
    layout: Message | None  # why it is layout rather than data
    hidden: bool
    partial: bool  # the page holds more rows than were read: `totalRows`, if it says
    totalRows: int | None
    refusal: Message | None  # why it was not read; it then has no view
    digest: str  # a hash of all its text
    parts: Sequence[Part]


class PdfOptions(TypedDict, total=False):
    pickedList: PickedList  # of a saved page, which has no other option
    password: str
    pages: Sequence[int]  # all of them when absent
    ocr: bool  # read from their pixels even the pages that have text
    regions: Sequence[Region]  # tables that the user drew
    joins: Mapping[str, bool]  # by `Part.key`: whether that part continues the one before it


class PdfPages(TypedDict):
    pageCount: int
    hasText: bool  # of its own, as against what is recognised


class ReadingProgress(TypedDict):
    done: int  # pages
    total: int
    recognising: bool


class Collected(TypedDict):
    """What the engine made of the rows that were collected for a table."""

    table: str
    rows: int
    gaps: Sequence[Message]  # why it is only part
    isWhole: bool  # the page showed that these are all its rows
    mayGoOn: bool  # another attempt may bring more
    overrides: Overrides  # moved to where their rows and columns now are


class Listing(TypedDict):
    tables: Sequence[TableEntry]  # in document order
    likeliest: str | None  # the id of the table to open on
    pdf: PdfPages | None
    warnings: Sequence[Message]
    collected: NotRequired[Collected]
    unfinished: NotRequired[bool]  # it has only the likeliest, and `finishListing` gives all


# One table


class SourceCell(TypedDict):
    column: int
    text: str  # empty in a cell that comes down from the row above
    columns: int
    rows: int  # how many it covers, from this one down
    continued: bool


class SourceRow(TypedDict):
    index: int
    role: Role
    reason: Message
    confidence: float
    page: int | None
    cells: Sequence[SourceCell]  # they fill the row from left to right


class Source(TypedDict):
    height: int
    width: int
    first: Sequence[SourceRow]  # so that a screenful needs no second request


class PreviewRow(TypedDict):
    cells: Sequence[str]  # as a spreadsheet will show them
    kinds: str  # a letter for each cell: `n` a number, `d` a date, `t` text or nothing
    total: bool
    indent: int  # how many steps its cell in the column `Preview.indented` is indented
    struck: Mapping[int, Sequence[tuple[str, bool]]]  # by column: pieces of text, struck out or not
    doubtful: Mapping[int, Message]  # by column: why the cell may be misread
    edited: Mapping[int, str]  # by column: the text that was read, where the user typed another


class PreviewColumn(TypedDict):
    name: str
    path: Sequence[str]
    id: ColumnId | None  # none for a column that the export adds, such as Section


class Preview(TypedDict):
    height: int
    hasHeader: bool
    columns: Sequence[PreviewColumn]
    indented: int | None
    first: Sequence[PreviewRow]


class Choice(TypedDict):
    label: Message
    overrides: ColumnOverrides


class Doubt(TypedDict):
    message: Message
    choices: Sequence[Choice]


class ColumnView(TypedDict):
    id: ColumnId
    name: str
    path: Sequence[str]
    type: ColumnType
    reason: Message
    doubt: Doubt | None
    offer: Doubt | None  # a way to make values of its text, other than splitting
    omitted: bool


class Splittable(TypedDict):
    """A column that is worth splitting, or is split."""

    id: ColumnId
    name: str


class Check(TypedDict):
    message: Message
    row: int  # of the source


class Slot(TypedDict):
    row: int
    column: int


class DoubtfulCell(TypedDict):
    position: Slot
    reason: Message


class CellView(TypedDict):
    position: Slot  # in the source
    slot: Slot | None  # in the preview's body, which has no header, title or note
    text: str
    editedFrom: str | None
    place: Place | None
    edit: Edit | None  # with another text, it is the mend that changes the cell


class PageCell(TypedDict):
    position: Slot
    box: Box
    role: Role  # of its row


RowChangeKind = Literal["joinAbove", "joinBelow", "part"]


class RowChange(TypedDict):
    kind: RowChangeKind
    text: str  # of the other row, or of the lower part
    overrides: Overrides  # the table's, with the change


class Carried(TypedDict):
    """What the user did to rows, in a form that outlasts reading the PDF in another way."""

    roles: Mapping[str, Role]
    mends: Sequence[Edit | RowJoin | RowParting]


class TableView(TypedDict):
    id: str
    draft: bool  # made from the first rows of a long table: types and counts may still change
    title: str
    unit: str
    notes: Sequence[Note]
    warnings: Sequence[Message]
    offerTranspose: bool  # its records seem to run down the columns
    hasHalves: bool  # it seems to be one list, printed side by side
    headerRows: Sequence[int]
    doubtfulRows: Sequence[int]  # source rows whose role the user should look at
    recognised: bool  # its text was read from pixels
    doubtfulCells: Sequence[DoubtfulCell]
    rowHeaderColumns: int
    scale: str  # the words, such as "in millions", that `applyScale` applies; empty if none
    unscaled: Sequence[str]  # once applied: the rows and columns that were left as printed
    splittable: Sequence[Splittable]
    hasTotals: bool
    hasMergedCells: bool
    columns: Sequence[ColumnView]  # those that were left out too
    tableType: str | None  # in the schema, if one was given
    source: Source
    preview: Preview


# Stacks


class StackMember(TypedDict):
    document: str
    table: str
    overrides: Overrides
    renames: Mapping[str, str]  # the stack's name for a column, by its own


class MatchedColumn(TypedDict):
    name: str
    goesTo: int  # the id of a column of the stack


class Matching(TypedDict):
    names: Sequence[str]  # of the stack's columns by their id, before the user names them
    tables: Sequence[Sequence[MatchedColumn]]


# Recipes


class RecipeControl(TypedDict):
    selector: str
    label: str
    place: int
    among: int


class RecipeCollecting(TypedDict, total=False):
    control: RecipeControl


class RecipeReading(TypedDict, total=False):
    ocr: bool


class RecipeFile(TypedDict, total=False):
    """As much of a `recipes.Recipe` as the views look at."""

    version: int
    name: str
    hashed: bool
    corrections: Overrides
    overrides: Overrides  # in version 1
    collecting: RecipeCollecting
    pdf: RecipeReading
    pickedList: PickedList
    sheet: Mapping[str, bool]


class RecipeResult(TypedDict):
    table: str
    overrides: Overrides
    notices: Sequence[Message]  # of what has changed, or was overruled by the data


class Recalled(TypedDict):
    index: int  # of the recipe, among those that were sent
    result: RecipeResult
    bound: RecipeFile | None  # what a correction of version 1 has become, to store in its place


class Unasked(TypedDict):
    """A table's corrections as recipes."""

    forVisit: RecipeFile  # never reaches the disk
    lasting: RecipeFile | None  # with no text of the page, nor what would not hold for other data


class RecipePdf(TypedDict):
    options: PdfOptions
    notices: Sequence[Message]


# Exports


class ExportOptions(TypedDict, total=False):
    delimiter: Delimiter  # of CSV; a semicolon brings decimal commas with it
    longForm: bool  # one row for each value
    links: bool  # as extra columns
    provenance: bool  # where each row came from, as extra columns
    formulas: bool  # in xlsx, for totals that add up
    schema: str  # the text of a schema file


class Clipping(TypedDict):
    text: str
    html: str | None
