"""Is a table data or page layout, and how likely is it to be the one that the user wants?"""

import re
from collections.abc import Sequence
from math import log1p

from ..model import BodyRow, Grid, Message, Role
from .values import kind_of

_EMPTY = Message("layoutEmpty", "It has no rows of data.")
_NAVIGATION = Message("layoutNavigation", "It is a menu, a notice or a box of links.")
_PRESENTATION = Message("layoutPresentation", "The page marks it as layout.")
_FORM = Message("layoutForm", "It lays out a form.")
_FRAME = Message("layoutFrame", "It is a frame around other tables.")
_ONE_LINE = Message("layoutOneLine", "It has a single row or column, and no header.")
_LIST = Message("layoutList", "It sets out a list or paragraphs.")

# Class names that wikis and site templates give to their furniture.
_FURNITURE = re.compile(
    r"(?:vertical-)?navbox.*|sidebar|toc|.?mbox(?:-small)?|metadata|sistersitebox|succession-box"
    r"|nav(?:bar|igation)?|menu|pager|pagination|breadcrumbs?|toolbar"
)
_BULLET = re.compile(r"[•·●○▪■◦◆►▶☐☒\uf000-\uf8ff*§o–-]|\(?(?:\d{1,2}|[a-zA-Z]|[ivx]{1,4})[.)]")
# Enough rows to see what a table is made of, however long.
_SAMPLE_ROWS = 40
# A share of the cells above which the table is made of them.
_MOST = 0.8
# Past this many characters, a cell is running text.
_PARAGRAPH = 200


def layout_reason(grid: Grid, roles: Sequence[Role], rows: Sequence[BodyRow]) -> Message | None:
    """The first rule that applies decides: markup, then shape, then content."""
    markup = grid.context.markup
    sample = [grid.rows[row.source] for row in rows[:_SAMPLE_ROWS]]
    lines = [texts for row in sample if (texts := list(filter(None, row.texts)))]
    if not lines:
        return _EMPTY
    if markup.kind in ("pdf", "repeated"):
        return None
    if any(map(_FURNITURE.fullmatch, markup.classes)):
        return _NAVIGATION
    header = [row for row, role in zip(grid.rows, roles, strict=True) if role == "header"]
    declared = any(row.group == "head" or any(s.header for s in row.styles) for row in header)
    if declared and grid.width > 1:
        return None
    texts = [text for line in lines for text in line]
    figures = sum(kind_of(text) in ("number", "date") for text in texts)
    if header and figures > 1 and len(lines) > 1 and not markup.holds_tables:
        return None
    if markup.role in ("presentation", "none"):
        return _PRESENTATION
    if markup.in_navigation:
        return _NAVIGATION
    if 2 * markup.form_fields >= len(rows) and not figures:
        return _FORM
    labelled = any(style.header for row in sample for style in row.styles)
    if markup.holds_tables and not labelled:
        return _FRAME
    full_lines = sum(len(line) > 1 for line in lines)
    if full_lines + len(header) < 2 and not (declared and len(lines) > 1):
        return _ONE_LINE
    if labelled or grid.context.caption:
        return None
    links = sum(len(link.text) for row in sample for m in row.marks.values() for link in m.links)
    if not header and not figures and links > _MOST * sum(map(len, texts)):
        return _NAVIGATION
    return _LIST if _is_running_text(lines, bool(header)) else None


def _is_running_text(lines: Sequence[Sequence[str]], has_header: bool) -> bool:
    """Each row is one text, perhaps behind a bullet, or the cells are whole paragraphs."""
    items = [line[1:] if _BULLET.fullmatch(line[0]) else line for line in lines]
    if sum(len(item) <= 1 for item in items) > _MOST * len(items):
        return not has_header or any(_BULLET.fullmatch(line[0]) for line in lines)
    texts = [text for line in lines for text in line]
    return not has_header and 2 * sum(len(text) > _PARAGRAPH for text in texts) > len(texts)


def interest(grid: Grid, rows: Sequence[BodyRow], *, has_header: bool) -> float:
    """Size counts by its logarithm, so a table in view beats one ten times as big out of view."""
    markup = grid.context.markup
    in_view = 2.5 * min(1.0, 4 * markup.on_screen)
    return log1p(len(rows) * grid.width) + in_view + has_header - 20 * markup.hidden
