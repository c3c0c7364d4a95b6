"""The pages of one document that were read from their pixels, or could not be."""

from collections.abc import Callable
from contextlib import AbstractContextManager
from typing import TYPE_CHECKING

from ...model import HeadrowError, Message
from .tasks import LOAD, Steps

if TYPE_CHECKING:
    from pypdfium2 import PdfPage

    from .scan import Scan


class Scans:
    def __init__(self, open_page: "Callable[[int], AbstractContextManager[PdfPage]]") -> None:
        self._open_page = open_page
        self._characters: bytes | Message | None = None  # the models', or why there are none
        self.read: dict[int, Scan | None] = {}  # None for a page that shows no text
        self.refused: dict[int, Message] = {}

    def recognise(self, number: int) -> Steps[None]:
        """Once for each page."""
        if number in self.read or number in self.refused:
            return
        if self._characters is None:
            try:
                self._characters = (yield LOAD).data
            except HeadrowError as error:
                self._characters = error.message
        if isinstance(self._characters, Message):
            self.refused[number] = self._characters
            return
        from .lettering.recognition import alphabet_of
        from .pixels import rendered
        from .scan import scan_of

        try:
            with self._open_page(number) as page:
                pixels, width = rendered(page), page.get_width()
            alphabet = alphabet_of(self._characters)
            self.read[number] = yield from scan_of(pixels, width / pixels.shape[1], alphabet)
        except HeadrowError as error:
            self.refused[number] = error.message
