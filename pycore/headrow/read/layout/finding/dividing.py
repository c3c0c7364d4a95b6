"""One grid or one stretch of lines may hold several tables, each under a title row."""

from collections.abc import Sequence
from itertools import groupby

from ....model import Box
from ....text.captions import key_of
from ....text.kinds import is_figure
from ..structure.layout import Layout
from ..structure.spans import PlacedCell

Cells = Sequence[PlacedCell]  # those of one row that have text


def tables_within(layout: Layout) -> list[Box]:
    """From the top down."""
    rows = [list(cells) for _, cells in groupby(layout.filled, lambda cell: cell.row)]
    titles = [rows[at][0] for at in range(1, len(rows) - 2) if _starts_table(rows, at, layout)]
    # In a grid the title is a row of its table. Elsewhere it only stands above it.
    tops = [layout.rows[title.row if layout.ruled else title.last_row + 1].at for title in titles]
    bottoms = [layout.rows[title.row].at for title in titles]
    ends = zip([layout.box.top, *tops], [*bottoms, layout.box.bottom], strict=True)
    return [layout.box._replace(top=top, bottom=bottom) for top, bottom in ends]


def _is_title(cells: Cells, layout: Layout) -> bool:
    return (cells[0].column, cells[0].last_column) == (0, len(layout.columns) - 2)


def _starts_table(rows: Sequence[Cells], title: int, layout: Layout) -> bool:
    """A section has such a row too. A table has a header next, and a new count or other names."""
    above, _, header, first = rows[title - 1 : title + 3]
    if len(header) < 2 or header[0].column or any(is_figure(cell.text) for cell in header):
        return False
    if not layout.ruled:
        return _is_title_over_repeat(rows, title, layout)
    if not _is_title(rows[title], layout):
        return False
    if above[0].text.isdecimal() and first[0].text == "1":
        return True
    first_title, first_header = rows[:2]
    names, first_names = ([key_of(cell.text) for cell in row] for row in (header, first_header))
    is_variant = names[0] == first_names[0] and names != first_names
    return is_variant and _is_title(first_title, layout) and above is not first_header


def _is_title_over_repeat(rows: Sequence[Cells], title: int, layout: Layout) -> bool:
    """Whether a lone text stands over the names that the header ends in."""
    if len(rows[title]) > 1 or rows[title][0].row <= layout.header:
        return False
    names = [cell for cell in layout.filled if cell.last_row == layout.header - 1 and cell.column]
    again = [key_of(cell.text) for cell in rows[title + 1][1:]]
    return again == [key_of(cell.text) for cell in sorted(names, key=lambda cell: cell.column)]
