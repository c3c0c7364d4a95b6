"""Pipe tables, as GitHub and most other renderers read them."""

import re
from collections.abc import Iterator, Sequence

from ..model import Table
from .about import notes_of
from .flat import Sheet, SheetColumn, runs
from .names import one_line
from .options import ExportOptions
from .sheet import sheets_of
from .width import padded, width

# Padding keeps the source readable. Past this, one long cell would swell every row.
_WIDEST_PADDING = 40
_NARROWEST_RULE = 3

# A lone "$" is harmless; a pair makes a formula on GitHub.
_MARKUP = re.compile(r"[\\`*_\[\]|~]|\$(?=[^$]*\$)")
_BLOCK_START = re.compile(r"^(\d*)([-+#=.)])")
_LINE_BREAK = re.compile(r"\r\n|[\r\n]")
_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")


def write(tables: Sequence[Table], options: ExportOptions) -> bytes:
    blocks = (block for sheet in sheets_of(tables, options) for block in _blocks(sheet))
    return "\n".join(f"{block}\n" for block in blocks).encode(errors="replace")


def _blocks(sheet: Sheet) -> Iterator[str]:
    (table,) = sheet.tables
    if sheet.name:
        yield "## " + _escaped(sheet.name).replace("#", "\\#")
    if table.unit:
        yield _paragraph(table.unit)
    if sheet.columns:
        columns = [_lines_of(column, sheet) for column in sheet.columns if column.purpose != "unit"]
        yield "\n".join(f"| {' | '.join(cells)} |" for cells in zip(*columns, strict=True))
    yield from (_paragraph(f"{mark} {text}") for mark, text in notes_of(sheet) if text)
    yield from (_paragraph(f"Warning: {warning}") for warning in table.warnings)


def _lines_of(column: SheetColumn, sheet: Sheet) -> list[str]:
    """The column's part of each line: its name, the rule, then its cells."""
    texts = column.shown()
    cells = list(map(_escaped, texts))
    for at, marks in column.marks.items():
        if marks.struck:
            cells[at] = "".join(
                f"<del>{_escaped(text)}</del>" if struck else _escaped(text)
                for text, struck in runs(texts[at], marks.struck)
            )
    for at, row in enumerate(sheet.rows):
        if row.role == "total" and cells[at].strip():
            cells[at] = f"**{cells[at].strip()}**"
    cells.insert(0, _escaped(column.name))
    room = max(_NARROWEST_RULE, min(_WIDEST_PADDING, max(map(width, cells))))
    right = column.type == "number"
    name, *body = (padded(cell, room, right=right) for cell in cells)
    return [name, "-" * (room - 1) + (":" if right else "-"), *body]


def _paragraph(text: str) -> str:
    return _BLOCK_START.sub(r"\1\\\2", _escaped(one_line(text).strip()))


def _escaped(text: str) -> str:
    text = _MARKUP.sub(r"\\\g<0>", text)
    # Entities, since not every renderer takes a backslash before these.
    text = text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;")
    return _CONTROL.sub("", _LINE_BREAK.sub("<br>", text))
