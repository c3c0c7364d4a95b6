"""An area's text and rules, laid out as a table."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from itertools import pairwise
from statistics import median

from ....model import Box
from ..cuts import cuts_of
from ..geometry import Index, around, centre, clusters, height, middle, united, width
from ..judging import Judge
from ..lines import Line, Phrase, lines_of
from ..page import Rule, Run
from ..reasons import COLUMN_DIVIDER, HEADER, NO_HEADER, TWO_LINES, Reason
from ..rules import SNAP, Edge, Ruling, edges_of
from ..signals.spaces import spaces_of, underlines
from .across import with_texts_across
from .boxed import with_boxed_texts
from .centred import with_centred_labels
from .columns import Columns, entry_of
from .gutters import find_columns, parted
from .header import header_cells, header_lines, is_walled
from .layout import Layout
from .rows import find_rows
from .spans import PlacedCell, find_cells
from .spread import with_spread_names
from .two_lines import has_two_line_records, row_for_each_line

# Rules with no text between them are one edge if they are closer than this many em.
_NARROWEST_COLUMN = 1.2
_LOWEST_ROW = 0.9
# Among inked rules, shading parts rows only if it runs along this share of the table.
_SHADED_ROW = 0.6
# Shading parts columns only if it does so in this share of the height: every other row, say.
_SHADED_COLUMN = 0.4
# A symbol drawn in a cell is at most this many em high and wide.
_SYMBOL = 2.0
# A rule is no wall if it cuts so many texts, and none lies wholly on one of its sides.
_CROSSINGS = 3
# A table has text in more than one of this many slots. Graph paper does not.
_SLOTS_PER_RUN = 40


def lay_out(
    area: Box, runs: Sequence[Run], ruling: Ruling, judge: Judge, dividers: Sequence[float] = ()
) -> Layout | None:
    """None if the area holds next to no text. `dividers` are the user's, and the only ones."""
    if not runs:
        return None
    em, box = median(run.size for run in runs), around([area, *runs])
    walls, inked = _walls(box, runs, ruling, em)
    level = ruling.level_in(box)
    if dividers:
        lines, columns, reasons = _divided(box, runs, walls, dividers, em)
    else:
        lines = lines_of(runs, walls[1:-1])
        if not inked:
            lines = with_spread_names(lines, level, width(box))
        columns, reasons = find_columns(lines, walls, level, em, judge)
        lines = [parted(line, at, columns, ruling.level, judge) for at, line in enumerate(lines)]

    level = _borders(level, lines, columns)
    borders = _without_short_shading(level, width(box)) if inked else level
    # Only a grid has empty rows. Elsewhere all the rules between two lines are one edge.
    lowest = _LOWEST_ROW * em if columns.ruled else height(box)
    floors = _edges(borders, box.top, box.bottom, [middle(line) for line in lines], lowest)
    if columns.count * max(len(floors), len(lines)) > _SLOTS_PER_RUN * len(runs):
        return None

    entries, spaces = [entry_of(line, columns) for line in lines], spaces_of(lines, ruling)
    in_header, lead = header_lines(entries, spaces, columns, judge)
    reasons.append(
        Reason(HEADER if in_header else NO_HEADER, around(lines[: in_header or 1]), lead)
    )
    if in_header == 2 and has_two_line_records(entries, spaces):
        rows = row_for_each_line(lines, floors)
        reasons.append(Reason(TWO_LINES, around(lines[:4])))
        cells = sorted(find_cells(rows, columns, 0))
        return Layout(box, columns.edges, rows.edges, cells, False, 2, reasons, is_doubled=True)
    rows = find_rows(entries, spaces, in_header, floors, columns, judge)
    if inked and columns.ruled and is_walled(rows, columns):
        cells = find_cells(rows, columns, 0)
    else:
        cells, spans = header_cells(rows, columns, level, judge)
        cells += find_cells(rows, columns, rows.header)
        reasons += spans
    cells = with_centred_labels(with_boxed_texts(cells, rows, columns), rows, columns)
    cells = with_texts_across(cells, rows, columns)
    reasons += rows.reasons
    return _compact(
        Layout(box, columns.edges, rows.edges, cells, columns.ruled, rows.header, reasons)
    )


def _walls(box: Box, runs: Sequence[Run], ruling: Ruling, em: float) -> tuple[list[Edge], bool]:
    """The vertical rules, with the table's two sides, and whether they are inked or shading."""
    plumb = [rule for rule in ruling.plumb_in(box) if _may_be_wall(rule, ruling, em)]
    inked = any(rule.inked and box.left + em < rule.top < box.right - em for rule in plumb)
    plumb = [rule for rule in plumb if rule.inked or not inked]
    first, *inner, last = _edges(
        plumb, box.left, box.right, sorted(map(centre, runs)), _NARROWEST_COLUMN * em
    )
    walls = [wall for wall in inner if inked or wall.drawn_length() >= _SHADED_COLUMN * height(box)]
    return _uncrossed([first, *walls, last], runs), inked


def _may_be_wall(rule: Rule, ruling: Ruling, em: float) -> bool:
    """One of a single row stands on a floor. The side of a tick box or a symbol does not."""
    if width(rule) > _SYMBOL * em:
        return True
    return width(rule) > _LOWEST_ROW * em and any(
        width(floor) > _SYMBOL * em and floor.left - SNAP < rule.top < floor.right + SNAP
        for y in (rule.left, rule.right)
        for floor in ruling.level.between(y - SNAP, y + SNAP)
    )


def _uncrossed(walls: list[Edge], runs: Sequence[Run]) -> list[Edge]:
    """Without those that cut through the texts of a column."""
    places = [wall.at for wall in walls[1:-1]]
    within, crossing = [0] * len(walls), [0] * len(walls)
    for run in runs:
        first = bisect_right(places, run.left + SNAP)
        last = bisect_left(places, run.right - SNAP)
        if first >= last:
            within[first] += 1
        elif first + 1 == last:
            crossing[last] += 1
    return [
        wall
        for at, wall in enumerate(walls)
        if crossing[at] < _CROSSINGS or (within[at - 1] and within[at])
    ]


def _divided(
    box: Box, runs: Sequence[Run], walls: Sequence[Edge], dividers: Sequence[float], em: float
) -> tuple[list[Line], Columns, list[Reason]]:
    cuts = cuts_of(dividers, box, runs)
    edges = [_as_drawn(cut.at, walls[1:-1], em) for cut in cuts]
    lines = lines_of(runs, sorted([*cuts, *edges], key=lambda edge: edge.at))
    columns = Columns([walls[0], *edges, walls[-1]])
    return lines, columns, [Reason.down(COLUMN_DIVIDER, cut, lines) for cut in cuts]


def _as_drawn(divider: float, walls: Sequence[Edge], em: float) -> Edge:
    """A divider that was put on a rule is that rule, and so leaves merged cells whole."""
    on = (wall for wall in walls if abs(wall.at - divider) < em / 2)
    return next(on, Edge(divider, divider))


def _edges(
    rules: Sequence[Rule], start: float, end: float, texts: Sequence[float], narrowest: float
) -> list[Edge]:
    """From one side of the table to the other. `texts` are the places of its texts, in order."""
    drawn = [edge for edge in edges_of(rules, SNAP) if start - SNAP <= edge.at <= end + SNAP]
    groups: list[list[Edge]] = []
    for edge in [Edge(start, start), *drawn, Edge(end, end)]:
        last = groups[-1][-1] if groups else None
        if (
            last
            and edge.low - last.high < narrowest
            and bisect_left(texts, edge.low) <= bisect_right(texts, last.high)
        ):
            groups[-1].append(edge)
        else:
            groups.append([edge])
    edges = [
        Edge(group[0].low, group[-1].high, united(part for edge in group for part in edge.drawn))
        for group in groups
    ]
    return edges if len(edges) > 1 else [Edge(start, start), Edge(end, end)]


def _borders(rules: Sequence[Rule], lines: Sequence[Line], columns: Columns) -> list[Rule]:
    """Without the rules that underline, strike out or highlight a text."""
    if columns.ruled:
        return [rule for rule in rules if _reaches_wall(rule, columns)]
    phrases = Index(phrase for line in lines for phrase in line.phrases)
    em = lines[0].size
    return [
        rule
        for rule in rules
        if not underlines(rule, phrases.between(rule.top - em, rule.top + SNAP))
        and not _highlights(rule, phrases.between(rule.top - em, rule.top + em))
    ]


def _highlights(rule: Rule, texts: Sequence[Phrase]) -> bool:
    """Whether it is the edge of shading that is no wider than a text."""
    return not rule.inked and any(
        text.left - 1 < rule.left and rule.right < text.right + text.size / 3 for text in texts
    )


def _without_short_shading(rules: Sequence[Rule], table_width: float) -> list[Rule]:
    """The shaded cells of one row count together."""
    rows = clusters((rule for rule in rules if not rule.inked), lambda rule: rule.top, SNAP / 2)
    long = (row for row in rows if sum(map(width, row)) >= _SHADED_ROW * table_width)
    return [*(rule for rule in rules if rule.inked), *(rule for row in long for rule in row)]


def _reaches_wall(rule: Rule, columns: Columns) -> bool:
    first, last = columns.at(rule.left + SNAP), columns.at(rule.right - SNAP)
    left, right = columns.edges[first], columns.edges[last + 1]
    return first < last or (rule.left <= left.high + SNAP and rule.right >= right.low - SNAP)


def _compact(layout: Layout) -> Layout:
    """Without the rows in which no cell starts, such as the lines of a header, and the slivers."""
    rows = sorted({cell.row for cell in layout.cells})
    columns = _own_columns(layout.cells)
    # Where slivers were taken out, the edge that is drawn most parts the columns on each side.
    inner = (
        max(layout.columns[a + 1 : b + 1], key=Edge.drawn_length) for a, b in pairwise(columns)
    )
    return layout._replace(
        columns=[layout.columns[0], *inner, layout.columns[-1]],
        rows=[*(layout.rows[at] for at in rows), layout.rows[-1]],
        header=bisect_left(rows, layout.header),
        cells=sorted(
            PlacedCell(
                bisect_left(rows, cell.row),
                bisect_right(rows, cell.last_row) - 1,
                bisect_left(columns, cell.column),
                bisect_right(columns, cell.last_column) - 1,
                cell.phrases,
            )
            for cell in layout.cells
        ),
    )


def _own_columns(cells: Sequence[PlacedCell]) -> list[int]:
    """The fewest columns that leave each cell one.

    A rule that stands further to the side in some rows than in others makes a sliver of a column.
    """
    kept: list[int] = []
    for last, first in sorted({(cell.last_column, cell.column) for cell in cells}):
        if not kept or kept[-1] < first:
            kept.append(last)
    return kept
