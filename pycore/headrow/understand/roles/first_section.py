"""The name of a table's first section, where it stands in the place of a title or a heading."""

from collections.abc import Iterator, Sequence
from itertools import takewhile

from ...model import INDENT_STEP, Cell, Grid, Role, Verdict
from ...text.captions import CAPTION
from ...text.column_names import names_a_column
from ...text.units import is_unit_line
from . import reasons
from .line import look_of

_FIRST_SECTION = Verdict("section", reasons.FIRST_SECTION, 0.9)


def first_section(grid: Grid, verdicts: Sequence[Verdict]) -> Iterator[tuple[int, Verdict]]:
    roles = [verdict.role for verdict in verdicts]
    if "section" in roles:
        found = (*_above_columns(grid, roles), *_in_printed_header(grid, roles))
        yield from ((at, _FIRST_SECTION) for at in found)


def _in_printed_header(grid: Grid, roles: Sequence[Role]) -> Iterator[int]:
    """The header's last row, if it is one name, set as a section among the data is."""
    if grid.context.markup.kind != "pdf" or "data" not in roles:
        return
    start = roles.index("data")
    header = [at for at in range(start) if roles[at] == "header"]
    if not header or grid.filled[at := header[-1]] != 1:
        return
    own = _first_cell(grid, at)
    if own.row < at or not own.text[:1].isalpha():
        return
    for row in (row for row in range(start, len(roles)) if roles[row] == "section"):
        peer = _first_cell(grid, row)
        if _type_of(peer) != _type_of(own) or (len(header) > 1 and not peer.text.isupper()):
            continue
        if len(header) == 1:
            is_placed = not own.column and not peer.column
        else:
            is_outer = _next_role(roles, at) == _next_role(roles, row) == "section"
            is_centred = own.column > 0 and (peer.column > 0 or peer.style.align == "center")
            is_placed = own.text.isupper() and (is_outer or is_centred)
        if is_placed:
            yield at
            return


def _type_of(cell: Cell) -> tuple[bool, bool, str]:
    return cell.style.bold, cell.style.italic, cell.style.background


def _above_columns(grid: Grid, roles: Sequence[Role]) -> Iterator[int]:
    """The last line above the columns, if it is set and placed as the later sections are."""
    top = takewhile(lambda at: roles[at] not in ("header", "data"), range(len(roles)))
    above = [at for at in top if roles[at] in ("title", "section")]
    if not above:
        return
    at = above[-1]
    own = _first_cell(grid, at)
    if grid.filled[at] > 1 or CAPTION.match(own.text):
        return
    peers = [
        row
        for row, role in enumerate(roles)
        if role == "section" and row > at and look_of(_first_cell(grid, row)) == look_of(own)
    ]
    following = _next_role(roles, at)
    if following == "header":
        is_section = any(_next_role(roles, row) == "repeat" for row in peers)
    else:
        # An infobox sets its title as it does its sections, and one peer may be chance.
        is_named = bool(grid.context.caption) or len(above) > 1
        is_infobox = any("infobox" in name for name in grid.context.markup.classes)
        is_first = bool(peers) if is_named else len(peers) > 1 and not is_infobox
        is_section = following == "data" and is_first
    if is_section:
        yield at


def corner_section(grid: Grid, roles: Sequence[Role]) -> Cell | None:
    """The header's first cell, if it heads the first rows as the later sections head theirs."""
    if "header" not in roles or "section" not in roles or "data" not in roles:
        return None
    first_data, later = roles.index("data"), roles.index("section")
    header = max((at for at in range(first_data) if roles[at] == "header"), default=None)
    if header is None or later < first_data or later + 1 == grid.height:
        return None
    corner, peer = grid.cell(header, 0), grid.cell(later, 0)
    text = corner.text
    is_name = text[:1].isalpha() and not any(map(str.isdigit, text)) and not is_unit_line(text)
    if not is_name or names_a_column(text) or not peer.text or look_of(corner) != look_of(peer):
        return None
    is_indented = all(
        grid.cell(row, 0).style.indent > corner.style.indent + INDENT_STEP
        for row in (first_data, later + 1)
    )
    is_renamed = grid.rows[later].texts[1:] == grid.rows[header].texts[1:]
    return corner if is_indented or is_renamed else None


def _first_cell(grid: Grid, at: int) -> Cell:
    return next((cell for cell in grid.cells_in(at) if cell.text), grid.cell(at, 0))


def _next_role(roles: Sequence[Role], at: int) -> Role | None:
    return next((roles[row] for row in range(at + 1, len(roles)) if roles[row] != "blank"), None)
