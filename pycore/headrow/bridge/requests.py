"""The engine's open documents, and one method for each request about them."""

from collections.abc import Callable
from typing import Any, TypeVar

from ..document import has_pages
from ..export import FORMATS, export, file_name
from ..model import HeadrowError, Message, Table
from ..read.picture.tasks import Outcome
from . import carrying, shapes, views
from .cells import Cells, cells_on
from .documents import OpenDocument, OpenPage
from .files import OpenFile, OpenPdf, Step
from .shapes import Json
from .tables import OpenTable
from .wire import options_from, overrides_from, overrides_json, schema_from, snake_case

# A chunk of a snapshot, or a file's bytes: in Pyodide a JavaScript array that stands for them.
Attachment = Any
Document = TypeVar("Document", bound=OpenDocument)

# In characters. The browser's messages are limited to 64 MiB, and plain text pastes as well.
_LONGEST_CLIPBOARD_TEXT = 12_000_000
_LONGEST_CLIPBOARD_HTML = 6_000_000

_TOO_LONG_TO_COPY = Message("copyTooLong", "This table is too large to copy. Export it instead.")
_NO_MODELS = Message(
    "builtWithoutModels",
    "This copy of Headrow was built without the text recognition models, so it cannot read scans "
    "or pictures. Build it again online, or with HEADROW_OCR_MODELS set.",
)
_UNKNOWN_DOCUMENT = Message("engineRestarted", "Headrow's engine was restarted. Try again.")


class UnknownDocumentError(HeadrowError):
    """The document was opened in an earlier worker. The view has what it takes to open it again."""


class Engine:
    def __init__(self) -> None:
        self._documents: dict[str, OpenDocument] = {}

    def handle(self, name: str, payload: Json, data: Attachment) -> object:
        if "Recipe" in name:  # most visits have none, and are spared the import
            from .recipes import RecipeRequests

            requests = RecipeRequests(lambda: self._document(payload, OpenDocument))
            return getattr(requests, snake_case(name))(payload)
        method: Callable[..., object] = getattr(self, snake_case(name))
        return method(payload) if data is None else method(payload, data)

    def add_chunk(self, request: Json, chunk: str) -> None:
        if request["index"] == 0:
            self._documents[request["document"]] = OpenPage()
        self._document(request, OpenPage).add_chunk(request["frame"], chunk)

    def add_batch(self, request: Json, batch: str) -> None:
        if request["index"] == 0:
            self._documents[request["document"]] = OpenPage()
        self._document(request, OpenPage).batches.append(batch)

    def open_page(self, request: Json) -> shapes.Listing:
        return self._document(request, OpenPage).listing(
            request["picked"],
            request.get("collection"),
            likeliest_first=request.get("likeliestFirst", False),
        )

    def finish_listing(self, request: Json) -> shapes.Listing:
        return self._document(request, OpenPage).whole_listing()

    def open_file(self, request: Json, data: Attachment) -> Json:
        content = _bytes(data)
        kind = OpenPdf if has_pages(content, request["name"]) else OpenFile
        self._documents[request["document"]] = kind(content, request["name"])
        return {"isPdf": kind is OpenPdf}

    def read_file(self, request: Json) -> Step:
        return self._document(request, OpenFile).read_on(request["pdf"], first=request["first"])

    def take_outcome(self, request: Json, data: Attachment = None) -> None:
        """Without data, from a build that has no models."""
        outcome = None if data is None else Outcome(tuple(request["shape"]), _bytes(data))
        self._document(request, OpenPdf).outcome = outcome or HeadrowError(_NO_MODELS)

    def list_file(self, request: Json) -> shapes.Listing:
        return self._document(request, OpenFile).listing(request["pdf"])

    def open_stack(self, request: Json) -> shapes.Listing:
        from ..records.stacking import Stack
        from .stacks import OpenStack

        members: list[shapes.StackMember] = request["members"]
        tables = [self._table(dict(member)) for member in members]
        schema = schema_from(request["schema"]) if request.get("schema") else None
        stack = OpenStack(Stack(tables, [member["renames"] for member in members], schema))
        self._documents[request["document"]] = stack
        return stack.listing()

    def matching(self, request: Json) -> shapes.Matching:
        from .stacks import OpenStack

        return self._document(request, OpenStack).matching(overrides_from(request["overrides"]))

    def search(self, request: Json) -> list[str]:
        tables = self._document(request, OpenDocument).understood
        return [table.id for table in tables if table.mentions(request["text"])]

    def close(self, request: Json) -> None:
        if document := self._documents.pop(request["document"], None):
            document.close()

    def page_picture(self, request: Json) -> tuple[Json, bytes]:
        return self._document(request, OpenPdf).picture(request["page"], round(request["width"]))

    def draft(self, request: Json) -> shapes.TableView | None:
        opened = self._open_table(request)
        if not (table := opened.draft(overrides_from(request["overrides"]))):
            return None
        return views.view_of(opened, table, options_from(request["options"]), draft=True)

    def view(self, request: Json) -> shapes.TableView:
        opened, options = self._open_table(request), options_from(request["options"])
        return views.view_of(opened, self._table(request), options, draft=False)

    def source_rows(self, request: Json) -> list[shapes.SourceRow]:
        return views.source_rows(self._table(request), request["start"], request["stop"])

    def preview_rows(self, request: Json) -> list[shapes.PreviewRow]:
        options = options_from(request["options"])
        sheet = self._open_table(request).sheet(self._table(request), options)
        return views.preview_rows(sheet, request["start"], request["stop"])

    def checks(self, request: Json) -> list[shapes.Check]:
        return views.checks_of(self._table(request), options_from(request["options"]))

    def cell(self, request: Json) -> shapes.CellView | None:
        if not self._open_table(request).is_editable:
            return None
        table, options = self._table(request), options_from(request["options"])
        cells = Cells(table, self._open_table(request).sheet(table, options))
        position = request.get("position") or cells.position_of(request["slot"])
        return cells.view(position) if position else None

    def page_cells(self, request: Json) -> list[shapes.PageCell]:
        return cells_on(self._table(request), request["page"])

    def row_changes(self, request: Json) -> list[shapes.RowChange]:
        from .rows import row_changes

        document = self._document(request, OpenDocument)
        reader = document.reader() if isinstance(document, OpenPdf) else None
        parts = self._open_table(request).fragments
        return row_changes(self._table(request), request["row"], parts, reader)

    def carried(self, request: Json) -> shapes.Carried:
        return carrying.carried(self._table(request))

    def with_carried(self, request: Json) -> Json:
        return overrides_json(carrying.with_carried(self._table(request), request["carried"]))

    def copy(self, request: Json) -> shapes.Clipping:
        from ..export.clipboard import clipboard

        text, html = clipboard(self._table(request), options_from(request["options"]))
        if len(text) > _LONGEST_CLIPBOARD_TEXT:
            raise HeadrowError(_TOO_LONG_TO_COPY)
        return {"text": text, "html": html if len(html) <= _LONGEST_CLIPBOARD_HTML else None}

    def export(self, request: Json) -> tuple[Json, bytes]:
        tables = [self._table(request | corrected) for corrected in request["tables"]]
        format = request["format"]
        file = {"fileName": file_name(tables, format), "mediaType": FORMATS[format].media_type}
        return file, export(tables, format, options_from(request["options"]))

    def schema_for(self, request: Json) -> str:
        from ..records import schema_for

        return schema_for(self._table(request))

    def check_schema(self, request: Json) -> Json:
        return {"tableTypes": [type.name for type in schema_from(request["schema"]).types]}

    def _document(self, request: Json, kind: type[Document]) -> Document:
        document = self._documents.get(request["document"])
        if not isinstance(document, kind):
            raise UnknownDocumentError(_UNKNOWN_DOCUMENT)
        return document

    def _open_table(self, request: Json) -> OpenTable:
        return self._document(request, OpenDocument).table(request["table"])

    def _table(self, request: Json) -> Table:
        return self._open_table(request).whole(overrides_from(request["overrides"]))


def _bytes(data: Attachment) -> bytes:
    return data if isinstance(data, bytes) else bytes(data.to_bytes())
