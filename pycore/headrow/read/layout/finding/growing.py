"""What a table takes in beside, above and below it, once its columns are known."""

from collections.abc import Sequence

from ....model import Box
from ....text.captions import is_aside
from ....text.units import is_unit_line
from ..geometry import around, centre, middle
from ..lines import Line, lines_of
from ..reasons import ENDS, FRAMED, GOES_ON, STARTS, Reason
from ..signals.parts import Part
from ..structure.columns import Columns
from ..structure.layout import Layout
from .aligned import area_of
from .beside import with_column_beside
from .search import Search
from .standing import REACH
from .top import LINES_UP, top_of
from .walls import along_walls

_OF_BOUNDS = (FRAMED, STARTS, GOES_ON, ENDS)
# Names end within so many em of the grid under them.
_NAMES_REACH = 2.5
# The log odds for a line that stands on its open top.
_ON_OPEN_TOP = 3.0


def widened(search: Search, part: Part) -> Part:
    return (
        _grown(search, part, with_column_beside(part, search.free)) if search.parts[part] else part
    )


def lengthened(search: Search, part: Part) -> Part:
    """Whatever stands between a table's own vertical rules is in it."""
    if not search.parts[part] or not part.layout.ruled:
        return part
    area = along_walls(part.layout, search.ruling)
    more, own = search.free(area), len(part.layout.runs)
    is_free = more and len(more) + own == len(search.runs.inside(area))
    return _grown(search, part, area if is_free else None)


def with_names_above(search: Search, part: Part) -> Part:
    """The rules of a grid may start under its names, or under those of their groups."""
    if not (search.parts[part] and part.framed):
        return part
    box = part.box
    near = lines_of(search.free(box._replace(top=box.top - _NAMES_REACH * part.em, bottom=box.top)))
    if not near or not _may_name(near[-1], part):
        return part
    search.taken.difference_update(part.layout.runs)
    groups = _on_open_top(near, part)
    return search.instead_of(part, from_its_top(search, part.layout, groups, may_fall=False))


def _is_closed(layout: Layout) -> bool:
    return all(map(layout.rows[0].is_drawn_at, Columns(layout.columns).centres[1:]))


def _on_open_top(near: Sequence[Line], part: Part) -> list[Line]:
    """Those that stand right on the walls of a header, over its values, as its groups would."""
    layout, floor = part.layout, part.box.top
    found: list[Line] = []
    for line in reversed(near if layout.header and not _is_closed(layout) else ()):
        if floor - line.bottom > line.size / 2 or line.left < layout.columns[1].at:
            break
        found, floor = [line, *found], line.top
    return [line for line in found if not is_unit_line(line.text)]


def _may_name(line: Line, part: Part) -> bool:
    """Over a grid with a header and a top rule, it must not stand where a title or a unit would."""
    layout, box, em = part.layout, part.box, part.em
    labels_end = layout.columns[1].at
    if not (layout.header and _is_closed(layout)):
        return any(text.left > labels_end for text in line.phrases)
    return (
        box.top - line.bottom < em
        and labels_end < line.left < line.right < box.right - em
        and abs(centre(line) - centre(box)) > 2 * em
        and not is_aside(line.text)
    )


def from_its_top(
    search: Search, layout: Layout, likely: Sequence[Line] = (), *, may_fall: bool = True
) -> Layout | None:
    """`likely` are lines above it whose place speaks for them."""
    box = layout.box
    near = search.free(box._replace(top=box.top - REACH, bottom=box.top))
    above = lines_of(run for run in near if not run.turns and middle(run) < box.top)[-LINES_UP:]
    lines = [*above, *lines_of(layout.runs)]
    leans = [_ON_OPEN_TOP * (line in likely) for line in lines]
    at, lead = top_of(
        lines,
        len(above),
        Columns(layout.columns),
        search.ruling,
        search.judge,
        leans,
        may_fall=may_fall,
    )
    found: Layout | None = layout
    if at != len(above):
        area = around([area_of(lines[at:], search.ruling), box._replace(top=box.bottom)])
        found = search.laid_out(area)
    return found and found.because(Reason(STARTS, around([lines[at]]), lead))


def _grown(search: Search, part: Part, area: Box | None) -> Part:
    if not area:
        return part
    search.taken.difference_update(part.layout.runs)
    layout = search.laid_out(area)
    bounds = [reason for reason in part.layout.reasons if reason.message in _OF_BOUNDS]
    return search.instead_of(part, layout and layout.because(*bounds))
