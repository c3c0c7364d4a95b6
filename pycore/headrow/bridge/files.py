"""A file that the user opened, or the PDF of a tab."""

import gc
import time
from typing import TYPE_CHECKING

from ..document import read_fragments
from ..model import Fragment, PickedList
from ..model.typed_json import from_json
from . import shapes
from .documents import OpenDocument
from .shapes import Json

if TYPE_CHECKING:
    from ..read.pdf import PdfReader, Region

# Between two steps the view shows progress, the user can cancel, and other windows are served.
_STEP_SECONDS = 0.15


class OpenFile(OpenDocument):
    """A saved page, which is read in one step."""

    def __init__(self, data: bytes, name: str) -> None:
        super().__init__()
        self._data = data
        self._name = name
        self._fragments: list[Fragment] = []

    def read_on(self, options: shapes.PdfOptions, done: int) -> tuple[int, int]:
        """Takes one step, and tells how many of how many pages are then read."""
        picked = from_json(PickedList, options["pickedList"]) if "pickedList" in options else None
        self._fragments = read_fragments(self._data, self._name, picked=picked)
        gc.collect()  # the parser's tree is all cycles, and many times the size of the file
        return 1, 1

    def listing(self, options: shapes.PdfOptions) -> shapes.Listing:
        return self._list(self._fragments)


class OpenPdf(OpenFile):
    _reader: "PdfReader | None" = None

    def read_on(self, options: shapes.PdfOptions, done: int) -> tuple[int, int]:
        reader, regions = self.reader(options.get("password")), regions_from(options)
        pages = reader.chosen(options.get("pages"))
        deadline = time.monotonic() + _STEP_SECONDS
        for page in pages[done:]:
            reader.read_page(page, regions)
            done += 1
            if time.monotonic() > deadline:
                break
        return done, len(pages)

    def listing(self, options: shapes.PdfOptions) -> shapes.Listing:
        reader = self.reader(options.get("password"))
        pages = reader.chosen(options.get("pages"))
        listing = self._list(
            reader.fragments(pages, regions_from(options)), options.get("joins", {})
        )
        textless = sorted(set(reader.pages_without_text()).intersection(pages))
        return {**listing, "pdf": {"pageCount": reader.page_count, "pagesWithoutText": textless}}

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
            self._reader = PdfReader(self._data, self._name, password)
        return self._reader


def regions_from(options: shapes.PdfOptions) -> "list[Region]":
    from ..read.pdf import Region

    return [from_json(Region, one) for one in options.get("regions", ())]
