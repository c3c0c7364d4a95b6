"""An area's text and rules, laid out as a table."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from itertools import pairwise
from statistics import median
from typing import NamedTuple

from ....model import Box
from ..geometry import Index, Interval, around, centre, height, middle, united, width
from ..lines import Line, Phrase, lines_of
from ..page import Rule, Run
from ..reasons import COLUMN_DIVIDER, COLUMN_GAP, COLUMN_RULE, Reason
from ..rules import SNAP, Edge, Ruling, edges_of
from .columns import Columns, find_columns
from .rows import find_rows
from .spans import PlacedCell, find_cells

# Rules with no text between them are one edge if they are closer than this many em.
_NARROWEST_COLUMN = 1.2
_LOWEST_ROW = 0.9
# Among inked rules, shading parts rows only if it runs along this share of the table.
_SHADED_ROW = 0.6
# Shading parts columns only if it does so in this share of the height: every other row, say.
_SHADED_COLUMN = 0.4
# A table has text in more than one of this many slots. Graph paper does not.
_SLOTS_PER_RUN = 40


class Layout(NamedTuple):
    box: Box
    columns: Sequence[Edge]  # one more edge than there are columns
    rows: Sequence[Edge]
    cells: Sequence[PlacedCell]
    ruled: bool  # vertical rules make the columns
    reasons: Sequence[Reason]

    def box_of(self, cell: PlacedCell) -> Box:
        left, right = self.columns[cell.column], self.columns[cell.last_column + 1]
        return Box(left.at, self.rows[cell.row].at, right.at, self.rows[cell.last_row + 1].at)

    def because(self, *reasons: Reason) -> "Layout":
        return self._replace(reasons=[*reasons, *self.reasons])

    @property
    def filled(self) -> list[PlacedCell]:
        return [cell for cell in self.cells if cell.phrases]

    @property
    def runs(self) -> list[Run]:
        return [run for cell in self.cells for phrase in cell.phrases for run in phrase.runs]


def lay_out(
    area: Box, runs: Sequence[Run], ruling: Ruling, dividers: Sequence[float] = ()
) -> Layout | None:
    """None if the area holds next to no text. `dividers` are the user's, and the only ones."""
    if not runs:
        return None
    em, box = median(run.size for run in runs), around([area, *runs])
    plumb = [rule for rule in ruling.plumb_in(box) if width(rule) > _LOWEST_ROW * em]
    inked = any(rule.inked and box.left + em < rule.top < box.right - em for rule in plumb)
    plumb = [rule for rule in plumb if rule.inked or not inked]
    first, *inner, last = _edges(
        plumb, box.left, box.right, sorted(map(centre, runs)), _NARROWEST_COLUMN * em
    )
    walls = [wall for wall in inner if inked or wall.drawn_length() >= _SHADED_COLUMN * height(box)]

    if dividers:
        cuts = [Edge(x, x, [(box.top, box.bottom)]) for x in dividers if box.left < x < box.right]
        lines = lines_of(runs, cuts)
        columns = Columns([first, *(_as_drawn(cut.at, walls, em) for cut in cuts), last])
    else:
        lines = lines_of(runs, walls)
        columns = find_columns(lines, [first, *walls, last])
        lines = [columns.parted(line) for line in lines]

    level = _borders(ruling.level_in(box), lines, columns)
    level = [r for r in level if r.inked or not inked or width(r) >= _SHADED_ROW * width(box)]
    # Only a grid has empty rows. Elsewhere all the rules between two lines are one edge.
    lowest = _LOWEST_ROW * em if columns.ruled else height(box)
    floors = _edges(level, box.top, box.bottom, [middle(line) for line in lines], lowest)
    if columns.count * max(len(floors), len(lines)) > _SLOTS_PER_RUN * len(runs):
        return None
    rows = find_rows(lines, floors, columns)
    cells = find_cells(rows, columns)
    reasons = [
        Reason(
            COLUMN_DIVIDER if dividers else COLUMN_RULE if edge.drawn else COLUMN_GAP,
            box._replace(left=edge.low, right=edge.high),
        )
        for edge in columns.edges[1:-1]
    ]
    return _compact(Layout(box, columns.edges, rows.edges, cells, columns.ruled, reasons))


def _as_drawn(divider: float, walls: Sequence[Edge], em: float) -> Edge:
    """A divider that was put on a rule is that rule, and so leaves merged cells whole."""
    on = (wall for wall in walls if abs(wall.at - divider) < em / 2)
    return next(on, Edge(divider, divider))


def text_extents(layout: Layout) -> tuple[Interval, ...]:
    """From where to where each column has text. A ruled column is as wide as its rules say."""
    texts: dict[int, list[Phrase]] = {}
    for cell in layout.filled:
        if cell.column == cell.last_column and not layout.ruled:
            texts.setdefault(cell.column, []).extend(cell.phrases)
    boxes = {column: around(phrases) for column, phrases in texts.items()}
    return tuple(
        (boxes[at].left, boxes[at].right) if at in boxes else (left.high + SNAP, right.low - SNAP)
        for at, (left, right) in enumerate(pairwise(layout.columns))
    )


def open_columns(layout: Layout) -> tuple[int, ...]:
    """Those that the rule under the table leaves out, if it has one."""
    floor, centres = layout.rows[-1], Columns(layout.columns).centres
    return tuple(at for at, x in enumerate(centres) if floor.drawn and not floor.is_drawn_at(x))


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
    """Without the rules that underline or strike out a text."""
    if columns.ruled:
        return [rule for rule in rules if _reaches_wall(rule, columns)]
    phrases = Index(phrase for line in lines for phrase in line.phrases)
    return [
        rule
        for rule in rules
        if not any(
            phrase.left - SNAP < rule.left
            and rule.right < phrase.right + SNAP
            and rule.top < phrase.bottom + 1
            for phrase in phrases.between(rule.top - lines[0].size, rule.top + SNAP)
        )
    ]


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
