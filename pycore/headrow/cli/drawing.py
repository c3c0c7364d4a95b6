"""A page with its tables' cells and reasons drawn over it, and a key to them beside it."""

from collections.abc import Iterator, Mapping
from contextlib import closing
from itertools import cycle
from textwrap import wrap

from ..api import Table
from ..model import Box, Role
from ..read.pdf import PdfReader
from .canvas import Canvas, Colour
from .reasons import reasons_in

_PIXELS = 1400  # across the page: small print stays legible
# In points, on a page that is scaled to this width.
_PAGE_WIDTH = 600
_KEY_WIDTH = 260
_MARGIN = 12
_LINE = 11
_LETTERS_IN_LINE = 58

_CELL: Colour = (11, 110, 99)
_WARNING: Colour = (210, 30, 30)
_ROLES: Mapping[Role, Colour] = {
    "header": (11, 150, 130),
    "section": (240, 170, 0),
    "total": (220, 60, 130),
}
_LEFT_OUT: Colour = (110, 110, 110)  # titles, notes and all else that is no row of the export
_REASONS: list[Colour] = [
    (0, 90, 200), (200, 90, 0), (130, 50, 180), (0, 130, 50), (170, 0, 110), (90, 90, 0),
]  # fmt: skip


def drawings(reader: PdfReader, tables: Mapping[int, Table]) -> Iterator[tuple[int, bytes]]:
    """A PNG for each page that one of the tables, given by their numbers, is on."""
    pages = {part.page for table in tables.values() for part in table.fragments if part.page}
    for page in sorted(pages):
        here = {n: t for n, t in tables.items() if any(part.page == page for part in t.fragments)}
        if any(table.model.context.recognised for table in here.values()):
            reader.read_page(page)  # or it would not be shown as it was straightened
        yield page, _Drawing(reader, page, here).png()


class _Drawing:
    def __init__(self, reader: PdfReader, page: int, tables: Mapping[int, Table]) -> None:
        self._reader, self._page, self._tables = reader, page, tables
        width, height = reader.page_size(page)
        self._scale = _PAGE_WIDTH / width
        self._box = Box(0, 0, _PAGE_WIDTH, height * self._scale)

    def png(self) -> bytes:
        remarks = list(self._remarks())
        lines = len(_ROLES) + 2 + sum(len(wrap(text, _LETTERS_IN_LINE)) + 1 for text, *_ in remarks)
        height = max(self._box.bottom, lines * _LINE + 2 * _MARGIN)
        with closing(Canvas(_PAGE_WIDTH + _KEY_WIDTH, height)) as canvas:
            canvas.picture(self._reader.render(self._page, _PIXELS), self._box)
            for table in self._tables.values():
                self._draw_cells(canvas, table)
            y = _draw_role_key(canvas)
            for number, (text, boxes, colour) in enumerate(remarks, 1):
                for at, box in enumerate(map(self._scaled, boxes)):
                    canvas.frame(box, colour, 0.7)
                    if at == 0:
                        canvas.tag(str(number), box, colour)
                y += _LINE / 2
                canvas.tag(str(number), _key_box(y), colour)
                for line in wrap(text, _LETTERS_IN_LINE):
                    canvas.text(line, _key_box(y).left + 4, y)
                    y += _LINE
            return canvas.png(_PIXELS / _PAGE_WIDTH)

    def _remarks(self) -> Iterator[tuple[str, list[Box], Colour]]:
        colours = cycle(_REASONS)
        for number, table in self._tables.items():
            for part in (part for part in table.fragments if part.page == self._page):
                for text, boxes in reasons_in(part).items():
                    yield f"Table {number}: {text}", boxes, next(colours)
            for warning in table.model.warnings:
                if warning.place and warning.place.page == self._page:
                    yield f"Table {number}, warning: {warning}", [warning.place.box], _WARNING

    def _draw_cells(self, canvas: Canvas, table: Table) -> None:
        for row, verdict in zip(table.model.grid.rows, table.model.verdicts, strict=True):
            for origin in row.origins.values():
                if origin.page == self._page:
                    box = self._scaled(origin.box)
                    if verdict.role != "data":
                        canvas.tint(box, _ROLES.get(verdict.role, _LEFT_OUT))
                    canvas.frame(box, _CELL, 0.3)

    def _scaled(self, box: Box) -> Box:
        return Box(*(side * self._scale for side in box))


def _draw_role_key(canvas: Canvas) -> float:
    """Tells where the key goes on."""
    y: float = _MARGIN
    for name, colour in [*_ROLES.items(), ("title, unit, note or dropped", _LEFT_OUT)]:
        box = _key_box(y)
        canvas.tint(box._replace(left=box.left - _MARGIN), colour)
        canvas.text(name.capitalize(), box.left + 4, y)
        y += _LINE
    return y


def _key_box(y: float) -> Box:
    x = _PAGE_WIDTH + 2 * _MARGIN
    return Box(x, y, x, y + _LINE - 2)
