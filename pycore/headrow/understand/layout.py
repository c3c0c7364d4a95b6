"""Is a table data or page layout, and how likely is it to be the one that the user wants?"""

from collections.abc import Sequence
from math import log
from typing import NamedTuple

from .. import limits
from ..model import BodyRow, Column, Grid, Message, Role, Row
from ..text.kinds import kind_of
from ..text.patterns import lazy_pattern

_EMPTY = Message("layoutEmpty", "It has no rows of data.")
_NAVIGATION = Message("layoutNavigation", "It is a menu, a notice or a box of links.")
_PRESENTATION = Message("layoutPresentation", "The page uses it to place things side by side.")
_FORM = Message("layoutForm", "It lays out a form.")
_FRAME = Message("layoutFrame", "It is a frame around other tables.")
_ONE_LINE = Message("layoutOneLine", "It has a single row or column, and no header.")
_LIST = Message("layoutList", "It sets out a list or paragraphs.")
_CONTENTS = Message("layoutContents", "It is a table of contents.")
_SIGNATURES = Message("layoutSignatures", "It sets out signatures.")
_CALENDAR = Message("layoutCalendar", "It is the days of a month.")

# Class names that wikis and site templates give to their furniture.
_FURNITURE = lazy_pattern(
    r"(?:vertical-)?navbox.*|sidebar|toc|.?mbox(?:-small)?|metadata|sistersitebox|succession-box"
    r"|nav(?:bar|igation)?|menu|pager|pagination|breadcrumbs?|toolbar"
)
_BULLET = lazy_pattern(r"[^\w$€£¥#%]|o|\(?(?:[a-zA-Z]|[ivxIVX]{1,4})[.)]|[(\[]\w{1,2}[)\]]")
_NUMBERING = lazy_pattern(r"\d{1,2}(?:\.\d{1,2})*[.)]|\d{1,2}(?:\.\d{1,2})+")
_NEIGHBOUR = lazy_pattern(r"^[«‹←]|[»›→]$|^< \d{4}$|\d >$")  # a link to the page before or after
_PAGE_NUMBER = lazy_pattern(r"(?:[A-Z]-)?(\d{1,3})")
_PAGE_HEADINGS = {
    "page",
    "page no.",
    "seite",
    "página",
    "pagina",
    "頁",
    "页",
    "頁次",
    "ページ",
    "쪽",
}
_LISTS = ("repeated", "cards", "text")
# These were found by their shape or picked by the user, not marked up as tables.
_ALWAYS_DATA = ("pdf", "selection", *_LISTS)
# Enough rows to see what a table is made of, however long.
_SAMPLE_ROWS = 40
# A share of the cells above which the table is made of them.
_MOST = 0.8
# In characters: a numbered name is an entry in a ranking, but a numbered sentence is a list item.
_SENTENCE = 60
_PARAGRAPH = 200
# A table with one of these is as likely to be wanted as one so many times its size without.
_IN_VIEW, _WITH_HEADER, _WITH_FIGURES, _MARKED_UP = 10, 3, 4, 4
_WELL_IN_VIEW = 0.25  # of the viewport


class _Sample(NamedTuple):
    header: list[Row]
    rows: list[Row]
    lines: list[list[str]]  # the filled cells of each body row that has any
    figures: int


def is_plainly_layout(grid: Grid) -> bool:
    """Whether `layout_reason` would find a reason whatever roles the rows had."""
    markup = grid.context.markup
    is_one_line = grid.height - grid.filled.count(0) < 2
    return markup.kind not in _ALWAYS_DATA and (is_one_line or _is_named_furniture(grid))


def layout_reason(grid: Grid, roles: Sequence[Role], rows: Sequence[BodyRow]) -> Message | None:
    """The first rule that applies decides: plain furniture, then signs of data, then the rest."""
    markup = grid.context.markup
    body = [grid.rows[row.source] for row in rows[:_SAMPLE_ROWS]]
    lines = [texts for row in body if (texts := list(filter(None, row.texts)))]
    if not lines:
        return _EMPTY
    if markup.kind in ("pdf", "selection"):
        return None
    header = [row for row, role in zip(grid.rows, roles, strict=True) if role == "header"]
    figures = sum(
        kind_of(text) in ("number", "date") and not _NUMBERING.fullmatch(line[0] if at == 0 else "")
        for line in lines
        for at, text in enumerate(line)
    )
    sample = _Sample(header, body, lines, figures)
    if furniture := _furniture(grid, sample):
        return furniture
    if markup.kind in _LISTS:
        return None
    declared = any(row.group == "head" or _has_header_cell(row) for row in header)
    if declared and (grid.width > 1 or len(lines) > 1) and not _is_frame(grid, sample):
        return None
    if header and figures > 1 and len(lines) > 1 and not _is_frame(grid, sample):
        return None
    return _unmarked_layout(grid, sample)


def _furniture(grid: Grid, sample: _Sample) -> Message | None:
    markup = grid.context.markup
    if _is_named_furniture(grid):
        return _NAVIGATION
    if markup.in_navigation and not (sample.header and sample.figures >= len(sample.lines)):
        return _NAVIGATION
    texts = [text for line in sample.lines for text in line]
    if grid.width == 7 and " ".join(map(str, range(1, 29))) in " ".join(texts):
        return _CALENDAR
    if len(sample.lines) == 1 and all(map(_NEIGHBOUR.search, texts)):
        return _NAVIGATION
    return _CONTENTS if _is_contents(sample) else None


def _is_named_furniture(grid: Grid) -> bool:
    return any(map(_FURNITURE.fullmatch, grid.context.markup.classes))


def _unmarked_layout(grid: Grid, sample: _Sample) -> Message | None:
    markup, lines = grid.context.markup, sample.lines
    if markup.role in ("presentation", "none"):
        return _PRESENTATION
    if markup.kind == "css" and (len(lines) < 3 or not (sample.header or sample.figures)):
        return _PRESENTATION
    boxes = 0 if sample.header else sum(text in ("☐", "☒") for line in lines for text in line)
    if 2 * max(markup.form_fields, boxes) >= len(lines) > 2 * sample.figures:
        return _FORM
    if _is_frame(grid, sample) and not any(map(_has_header_cell, sample.rows)):
        return _FRAME
    if sum(len(line) > 1 for line in lines) + len(sample.header) < 2 or grid.width == 1:
        return _ONE_LINE
    if grid.context.caption or any(map(_has_header_cell, sample.rows)):
        return None
    if any(text.startswith(("/s/", "(Signed)")) for row in grid.rows for text in row.texts):
        return _SIGNATURES
    if _is_links(sample):
        return _NAVIGATION
    return _LIST if _is_running_text(sample) else None


def _has_header_cell(row: Row) -> bool:
    return any(style.header for style in row.styles)


def _is_frame(grid: Grid, sample: _Sample) -> bool:
    """It holds tables, and has too few full rows of its own to be about anything else."""
    if not grid.context.markup.holds_tables:
        return False
    full_rows = sum(len(line) > 1 for line in sample.lines)
    return full_rows == 0 or not (sample.header or sample.figures >= full_rows > 2)


def _is_contents(sample: _Sample) -> bool:
    """Rising page numbers, at the end of each line, under "Page" or written as a filing's "F-3"."""
    is_headed = any(row.texts[-1].casefold() in _PAGE_HEADINGS for row in sample.header)
    if not is_headed and (sample.header or not sample.lines[0][-1].startswith("F-")):
        return False
    pages = [int(page[1]) for line in sample.lines if (page := _PAGE_NUMBER.fullmatch(line[-1]))]
    return sample.figures <= len(pages) and len(pages) > 2 and pages == sorted(pages)


def _is_links(sample: _Sample) -> bool:
    if sample.header or sample.figures:
        return False
    marks = [marks for row in sample.rows for marks in row.marks.values()]
    linked = sum(len(link.text) for cell_marks in marks for link in cell_marks.links)
    return linked > _MOST * sum(len(text) for line in sample.lines for text in line)


def _is_running_text(sample: _Sample) -> bool:
    """Each row is one text behind a bullet or a number, or the cells are whole paragraphs."""
    lines = sample.lines
    texts = [text for line in lines for text in line]
    has_names = any(len([*filter(None, row.texts)]) > 1 for row in sample.header)
    if not has_names and 2 * sum(len(text) > _PARAGRAPH for text in texts) > len(texts):
        return True
    pairs = [line for line in lines if len(line) > 1]
    sentences = 2 * sum(len(line[-1]) > _SENTENCE for line in pairs) > len(pairs)
    is_outline = sentences or any(_BULLET.fullmatch(line[0]) for line in pairs)
    items = sum(
        bool(_BULLET.fullmatch(line[0]) or (is_outline and _NUMBERING.fullmatch(line[0])))
        for line in pairs
        if len(line) == 2 and kind_of(line[1]) == "text"
    )
    return items > _MOST * len(pairs)


def interest(grid: Grid, rows: Sequence[BodyRow], columns: Sequence[Column]) -> float:
    """The logarithm of its size, which each thing in its favour multiplies."""
    has_header = any(column.path for column in columns)
    return _interest(grid, len(rows), has_header, any(one.type != "text" for one in columns))


def most_interest(source: Grid) -> float:
    """That understanding could give it, which only ever takes rows and columns away."""
    return _interest(source, source.height, has_header=True, has_figures=True)


def _interest(grid: Grid, rows: int, has_header: bool, has_figures: bool) -> float:
    markup = grid.context.markup
    size = 1.0 + rows * grid.width
    size *= _IN_VIEW ** min(1.0, markup.on_screen / _WELL_IN_VIEW)
    size *= _WITH_HEADER if has_header else 1
    size *= _WITH_FIGURES if has_figures else 1
    size /= _MARKED_UP if markup.kind in _LISTS else 1
    return log(size / (limits.CELLS if markup.hidden else 1))
