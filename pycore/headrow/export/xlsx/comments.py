"""The comments on a worksheet's cells."""

from collections.abc import Iterator, Sequence
from math import ceil

from openpyxl.comments import Comment

from ...model import Message
from ...naming import cut
from ..width import width
from .pages import Page
from .strings import storable

_LONGEST = 2_000  # characters
# No spreadsheet fits the box to its text. In pixels, and the characters that a line then holds.
_BOX_WIDTH, _LINE_HEIGHT, _LINE_LENGTH = 320, 20, 40


def comments_of(page: Page) -> Iterator[tuple[str, Comment]]:
    """With their addresses. A column's doubt stands on its name."""
    for at, (column, path) in enumerate(zip(page.sheet.columns, page.header, strict=True)):
        if column.doubt:
            yield page.address(at, len(path) - 1 - page.header_rows), _comment([column.doubt])
    for (at, row), messages in page.comments.items():
        yield page.address(at, row), _comment(messages)


def _comment(messages: Sequence[Message]) -> Comment:
    text = cut("\n".join(said[:1].upper() + said[1:] for said in map(str, messages)), _LONGEST)
    lines = sum(ceil(width(line) / _LINE_LENGTH) for line in text.split("\n"))
    return Comment(storable(text), "Headrow", (lines + 1) * _LINE_HEIGHT, _BOX_WIDTH)
