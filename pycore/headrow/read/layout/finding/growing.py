"""What a table takes in beside, above and below it, once its columns are known."""

from ....model import Box
from ....text.captions import is_aside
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
    return search.instead_of(part, from_its_top(search, part.layout, may_fall=False))


def _may_name(line: Line, part: Part) -> bool:
    """Over a grid with a header and a top rule, it must not stand where a title or a unit would."""
    layout, box, em = part.layout, part.box, part.em
    labels_end, centres = layout.columns[1].at, Columns(layout.columns).centres[1:]
    if not (layout.header and all(map(layout.rows[0].is_drawn_at, centres))):
        return any(text.left > labels_end for text in line.phrases)
    return (
        box.top - line.bottom < em
        and labels_end < line.left < line.right < box.right - em
        and abs(centre(line) - centre(box)) > 2 * em
        and not is_aside(line.text)
    )


def from_its_top(search: Search, layout: Layout, *, may_fall: bool = True) -> Layout | None:
    box = layout.box
    near = search.free(box._replace(top=box.top - REACH, bottom=box.top))
    above = lines_of(run for run in near if not run.turns and middle(run) < box.top)[-LINES_UP:]
    lines = [*above, *lines_of(layout.runs)]
    at, lead = top_of(
        lines, len(above), Columns(layout.columns), search.ruling, search.judge, may_fall=may_fall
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
