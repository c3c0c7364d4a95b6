"""A file that the user opened, or the PDF of a tab."""

import gc
import time
from collections.abc import Generator, Sequence
from contextlib import suppress
from typing import TYPE_CHECKING

from ..document import read_fragments
from ..model import Fragment, HeadrowError, PickedList
from ..model.typed_json import from_json
from ..read.picture.signatures import is_picture
from ..read.picture.tasks import Outcome, Task
from . import shapes
from .documents import OpenDocument
from .shapes import Json
from .wire import message_json

if TYPE_CHECKING:
    from ..read.pdf import PdfReader, Region

# Between two steps the view shows progress, the user can cancel, and other windows are served.
_STEP_SECONDS = 0.15
# Collecting garbage looks through every open document, which is not worth it for each of many
# small files.
_LARGE_FILE_BYTES = 500_000

Step = tuple[Json, bytes | None]  # the progress, and the task that is due with its data


class OpenFile(OpenDocument):
    """A saved page, which is read in one step."""

    def __init__(self, data: bytes, name: str) -> None:
        super().__init__()
        self._data = data
        self._name = name
        self._fragments: list[Fragment] = []

    def read_on(self, options: shapes.PdfOptions, *, first: bool) -> Step:
        """Takes one step, and tells how far that has got."""
        picked = from_json(PickedList, options["pickedList"]) if "pickedList" in options else None
        self._fragments = read_fragments(self._data, self._name, picked=picked)
        if len(self._data) > _LARGE_FILE_BYTES:
            gc.collect()  # the parser's tree is all cycles, and many times the size of the file
        return {"done": 1, "total": 1, "recognising": False}, None

    def listing(self, options: shapes.PdfOptions) -> shapes.Listing:
        return self._list(self._fragments)


class OpenPdf(OpenFile):
    """Or a picture. The worker carries out each task of recognition, and hands in its outcome."""

    _reader: "PdfReader | None" = None
    _steps: Generator[Task | None, Outcome, None] | None = None
    outcome: Outcome | HeadrowError | None = None  # of the last task
    _progress: shapes.ReadingProgress

    def read_on(self, options: shapes.PdfOptions, *, first: bool) -> Step:
        if first or not self._steps:
            self._steps, self.outcome = self._reading(options), None
        deadline = time.monotonic() + _STEP_SECONDS
        with suppress(StopIteration):
            while not (task := self._resumed(self._steps)) and time.monotonic() < deadline:
                pass
            if task:
                self._progress["recognising"] = True
                return {
                    **self._progress,
                    "task": {"name": task.name, "shape": task.shape},
                }, task.data
        return dict(self._progress), None

    def _resumed(self, steps: Generator[Task | None, Outcome, None]) -> Task | None:
        outcome, self.outcome = self.outcome, None
        if isinstance(outcome, HeadrowError):
            return steps.throw(outcome)
        return steps.send(outcome) if outcome else next(steps)

    def _reading(self, options: shapes.PdfOptions) -> Generator[Task | None, Outcome, None]:
        """Yields None after each page."""
        self._progress = {"done": 0, "total": 1, "recognising": False}
        if is_picture(self._data):
            from ..read.picture.formats import as_pdf

            self._data = yield from as_pdf(self._data)
        reader, regions = self.reader(options.get("password")), regions_from(options)
        reader.ocr = options.get("ocr", False)
        pages = reader.chosen(options.get("pages"))
        self._progress["total"] = len(pages)
        for page in pages:
            yield from reader.recognition(page, regions)
            reader.read_page(page, regions)
            self._progress["done"] += 1
            yield None

    def listing(self, options: shapes.PdfOptions) -> shapes.Listing:
        reader = self.reader(options.get("password"))
        pages = reader.chosen(options.get("pages"))
        fragments = reader.fragments(pages, regions_from(options))
        listing = self._list(fragments, joins_from(options, fragments))
        return {
            **listing,
            "pdf": {"pageCount": reader.page_count, "hasText": reader.has_text(pages)},
            "warnings": list(map(message_json, reader.warnings(pages))),
        }

    def picture(self, page: int, width: int) -> tuple[Json, bytes]:
        reader = self.reader()
        picture = reader.render(page, width)
        points = dict(zip(("width", "height"), reader.page_size(page), strict=True))
        return points | {"pixelsInRow": picture.width}, picture.rgba

    def close(self) -> None:
        super().close()
        if self._reader:
            self._reader.close()

    def reader(self, password: str | None = None) -> "PdfReader":
        from ..read.pdf import PdfReader

        if self._reader is None:
            self._reader = PdfReader(self._data, self._name, password, natively=False)
        return self._reader


def regions_from(options: shapes.PdfOptions) -> "list[Region]":
    from ..read.pdf import Region

    return [from_json(Region, one) for one in options.get("regions", ())]


def joins_from(options: shapes.PdfOptions, fragments: Sequence[Fragment]) -> dict[str, bool]:
    """The user's word on a part still holds when its edges, and so its key, have changed."""
    from ..read.layout.flow.keys import key_now

    joins = options.get("joins", {}).items()
    return {now: continues for key, continues in joins if (now := key_now(key, fragments))}
