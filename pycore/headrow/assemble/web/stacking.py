"""Headers and footers that are kept in tables of their own, so that the body can scroll."""

from collections.abc import Sequence
from itertools import takewhile

from ...model import Assembled, Grid, Row, RowGroup
from .parts import names_of, whole_context

_MOST_HEADER_ROWS = 4  # a taller table of header cells is one in its own right
_FEWEST_BOLD_COLUMNS = 3  # two bold cells are more often a numbered heading than a header


def joined_down(top: Grid, bottom: Grid) -> Grid | None:
    if bottom.width < 2:
        return None
    if is_only_header(top) and (header := _cut_to(top, bottom.width)):
        body = _below_copy_of(header, bottom)
        return _stacked(_as_group(header, "head"), body, main=body) if body else None
    if _is_only_footer(bottom) and (footer := _cut_to(bottom, top.width)):
        # The body may hold a hidden copy of the footer, which keeps the columns' widths alike.
        own = list(takewhile(lambda row: row.group == "foot", reversed(top.rows)))[::-1]
        if not own or _is_copy(own, footer.rows):
            body = top.cut(0, top.height - len(own))
            return _stacked(body, _as_group(footer, "foot"), main=body)
    return None


def without_doubled_ends(grid: Grid) -> Grid:
    """Drops the copy where a table has its header or its footer twice in a row."""
    for group in ("head", "foot"):
        rows = grid.rows if group == "head" else grid.rows[::-1]
        count = next((at for at, row in enumerate(rows) if row.group != group), len(rows))
        texts = [row.texts for row in rows[:count]]
        if count and texts[: count // 2] == texts[count // 2 :]:
            start = count // 2 if group == "head" else grid.height - count // 2
            grid = _without_rows(grid, start, start + count // 2)
    return grid


def without_copied_headers(tables: Sequence[Assembled]) -> list[Assembled]:
    """Drops the floating copies that keep a header in sight, wherever the page has put them."""
    headers = {_header_texts(table.grid) for table in tables if not is_only_header(table.grid)}
    return [
        table
        for table in tables
        if not (is_only_header(table.grid) and _header_texts(table.grid) in headers)
    ]


def _header_texts(grid: Grid) -> tuple[tuple[str, ...], ...]:
    return tuple(row.texts for row in takewhile(_is_marked_header, grid.rows[:_MOST_HEADER_ROWS]))


def _is_marked_header(row: Row) -> bool:
    pairs = zip(row.texts, row.styles, strict=True)
    is_all_th = any(row.texts) and all(style.header for text, style in pairs if text)
    return row.group == "head" or (row.group == "body" and is_all_th)


def _is_bold_header(row: Row) -> bool:
    styles = [style for text, style in zip(row.texts, row.styles, strict=True) if text]
    return len(styles) >= _FEWEST_BOLD_COLUMNS and all(style.bold for style in styles)


def is_only_header(grid: Grid) -> bool:
    if not 0 < grid.height <= _MOST_HEADER_ROWS:
        return False
    if all(map(_is_marked_header, grid.rows)):
        return True
    return grid.height == 1 and _is_bold_header(grid.rows[0]) and grid.rows[0].group != "foot"


def _is_only_footer(grid: Grid) -> bool:
    if all(row.group == "foot" for row in grid.rows):
        return True
    own = " ".join(grid.context.markup.classes).lower()
    return grid.height == 1 and "foot" in own and " footnote" not in names_of(grid)


def _cut_to(grid: Grid, width: int) -> Grid | None:
    """None if the widths differ by more than an empty last column, kept for a scroll bar."""
    if grid.width == width:
        return grid
    if grid.width != width + 1 or any(grid.cell(at, width).text for at in range(grid.height)):
        return None
    return grid.keep_columns(range(width))


def _below_copy_of(header: Grid, grid: Grid) -> Grid | None:
    """The body without its hidden copy of the header. None if it has a header of its own."""
    own = grid.rows[: header.height]
    if all(map(_is_marked_header, own)) and _is_copy(own, header.rows):
        return grid.cut(header.height)
    first = grid.rows[0]
    is_section = not any(first.texts[1:]) and first.group != "head"
    has_header = (_is_marked_header(first) or _is_bold_header(first)) and not is_section
    return None if has_header else grid


def _is_copy(rows: Sequence[Row], original: Sequence[Row]) -> bool:
    return len(rows) == len(original) and all(
        row.texts == model.texts or not any(row.texts)
        for row, model in zip(rows, original, strict=True)
    )


def _without_rows(grid: Grid, start: int, stop: int) -> Grid:
    return grid.keep_rows([*range(start), *range(stop, grid.height)])


def _as_group(grid: Grid, group: RowGroup) -> Grid:
    return Grid([row._replace(group=group) for row in grid.rows], grid.spans, grid.context)


def _stacked(top: Grid, bottom: Grid, main: Grid) -> Grid:
    return top.above(bottom).with_context(whole_context(top, bottom, main))
