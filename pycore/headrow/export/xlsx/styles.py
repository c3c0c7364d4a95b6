"""How cells look. openpyxl keeps the styles, and gives each the number that a cell refers to."""

from typing import Literal, NamedTuple

from openpyxl.cell import Cell
from openpyxl.styles import Alignment, Border, Font, PatternFill, Side
from openpyxl.worksheet.worksheet import Worksheet

FONT, FONT_SIZE = "Calibri", 11
_HEADER_FILL, _HEADER_RULE, _LINK_COLOUR = "FFE8EDF4", "FFB4BFCE", "FF0563C1"
_DEEPEST_INDENT = 15  # the most that every spreadsheet takes


class Dress(NamedTuple):
    """All of a cell's style but its number format."""

    bold: bool = False
    struck: bool = False
    link: bool = False
    wrap: bool = False
    indent: int = 0
    align: Literal["left", "center", "right"] | None = None
    header: bool = False


class Styles:
    def __init__(self, worksheet: Worksheet) -> None:
        self._worksheet = worksheet
        self._numbers: dict[tuple[str, Dress], int] = {}

    def number(self, code: str, dress: Dress) -> int:
        if (code, dress) not in self._numbers:
            self._numbers[code, dress] = self._register(code, dress)
        return self._numbers[code, dress]

    def _register(self, code: str, dress: Dress) -> int:
        cell = Cell(self._worksheet, row=1, column=1)
        cell.number_format = code
        cell.font = Font(
            FONT,
            FONT_SIZE,
            bold=dress.bold,
            strike=dress.struck or None,
            underline="single" if dress.link else None,
            color=_LINK_COLOUR if dress.link else None,
        )
        cell.alignment = Alignment(
            horizontal=dress.align or ("left" if dress.indent else None),
            vertical="center" if dress.header else "top",
            wrap_text=dress.wrap or None,
            indent=min(dress.indent, _DEEPEST_INDENT),
        )
        if dress.header:
            rule = Side("thin", _HEADER_RULE)
            cell.fill = PatternFill("solid", _HEADER_FILL)
            cell.border = Border(left=rule, right=rule, top=rule, bottom=rule)
        return cell.style_id
