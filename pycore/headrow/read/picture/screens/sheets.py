"""A spreadsheet's window. Its column letters and row numbers are no text, but show its grid."""

from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise, takewhile
from math import inf
from statistics import median
from typing import NamedTuple

from ....model import Box
from ....text.kinds import is_figure
from ...layout.geometry import Index, around, centre, height, holds, middle, padded, united, width
from ...layout.lines import levels, lines_of
from ...layout.page import Page, Rule, Run, Shade
from ...layout.rules import Edge, edges_of, flipped
from .blocks import blocks_of, is_header
from .headings import Headings, Label, Tones, headings_in
from .status import status_lines

# A rule that runs along this share of the cells is one of the sheet's gridlines.
_GRIDLINE = 0.6
# A table's own letters are as large as its text. A program's may have only this share of the size.
_SMALL_LABEL = 0.85
# In em. A picture's side that lies further from the last gridline has cut a cell.
_CUT_CELL = 1.0
# In em. A shorter line may be the stem of a letter.
_LOWEST_FLOATING = 2


class Sheet(NamedTuple):
    window: Box  # with the letters and the numbers
    panes: Sequence[Page]  # its cells, and then whatever floats over them


class _Lines(NamedTuple):
    walls: Sequence[Edge]
    floors: Sequence[Edge]
    em: float


class _Grid(NamedTuple):
    columns: Sequence[float]
    rows: Sequence[float]

    @property
    def box(self) -> Box:
        return Box(self.columns[0], self.rows[0], self.columns[-1], self.rows[-1])


def sheet_in(page: Page, tones: Tones | None) -> Sheet | None:
    for headings in headings_in([run for run in page.runs if not run.turns]):
        labels = [one.run for one in (*headings.letters, *headings.numbers)]
        em = median(run.size for run in labels)
        lines = _Lines(
            edges_of((flipped(rule) for rule in page.rules if height(rule)), em / 2),
            edges_of((rule for rule in page.rules if width(rule)), em / 2),
            em,
        )
        grid = _grid_of(headings, lines, page)
        if not grid:
            continue
        boxes = list(_floating(grid, lines)) if headings.letters else []
        shown = [run for run in page.runs if holds(grid.box, run)]
        over = [run for run in shown if any(holds(box, run) for box in boxes)]
        runs = [run for run in shown if not any(holds(box, run) for box in boxes)]
        if not runs:
            continue
        is_small = em < _SMALL_LABEL * median(run.size for run in runs)
        differences = is_small + (tones.differences(labels, runs) if tones else 0)
        if _is_sheet(headings, grid, runs, page, differences):
            cells = _ruled(page._replace(runs=runs), grid, lines)
            window = padded(around([*labels, grid.box]), em / 2)
            return Sheet(window, [cells, Page(page.box, over)] if over else [cells])
    return None


def _grid_of(headings: Headings, lines: _Lines, page: Page) -> _Grid | None:
    letters, numbers = headings
    if not letters:
        return _beside_numbers(numbers, lines, page)
    top = around(one.run for one in letters)
    if not numbers:
        return _under_letters(letters, top, lines, page)
    side = around(one.run for one in numbers)
    long = [w for w in lines.walls if w.drawn_length() > height(side) / 2]
    walls = [wall.at for wall in lines.walls if wall.is_drawn_at(top.top)]
    if len(walls) < len(letters):
        walls = [w.at for w in lines.walls if w.is_drawn_at(middle(top)) or w in long]
    floors = [floor.at for floor in lines.floors if floor.is_drawn_at(centre(side))]
    columns = _edges(letters, centre, walls, side.right)
    rows = _edges(numbers, middle, floors, top.bottom)
    # A lone I or O at the end is often read as a digit.
    further = (w.at for w in long if w.at > columns[-1] + lines.em and w.is_drawn_at(middle(top)))
    if end := next(further, None):
        strip = Box(columns[-1], top.top, end, top.bottom)
        columns += [end] * ([len(run.text) for run in page.runs if holds(strip, run)] == [1])
    return _Grid(columns, rows)


def _under_letters(letters: Sequence[Label], top: Box, lines: _Lines, page: Page) -> _Grid | None:
    walls = [wall for wall in lines.walls if wall.is_drawn_at(middle(top))]
    inner = [wall for wall in walls if top.left < wall.at < top.right]
    if len(inner) < len(letters) - 1:
        return None
    end = max(_stretch(wall, middle(top), lines.em)[1] for wall in inner)
    floors = [f.at for f in lines.floors if f.at > top.bottom and f.is_drawn_at(centre(top))]
    rows = _up_to(floors, end, lines.em)
    columns = _edges(letters, centre, [wall.at for wall in walls], page.box.left)
    grid = _Grid(columns, rows)
    # With its gridlines turned off, nothing shows the rows.
    count = len(levels(run for run in page.runs if holds(grid.box, run)))
    return grid if len(rows) > max(count / 2, 2) else None


def _beside_numbers(numbers: Sequence[Label], lines: _Lines, page: Page) -> _Grid | None:
    """Their gutter is ruled off, starts at the picture's side, and has no name."""
    side, em = around(one.run for one in numbers), lines.em
    floors = [floor for floor in lines.floors if floor.is_drawn_at(page.box.left + em / 2)]
    inner = [floor for floor in floors if side.top < floor.at < side.bottom]
    walls = [w for w in lines.walls if w.at > side.right and w.is_drawn_at(middle(numbers[1].run))]
    if len(inner) < len(numbers) - 1 or len(walls) < 2:
        return None
    top, bottom = _stretch(walls[0], middle(numbers[1].run), em)
    gutter = Box(page.box.left, top, walls[0].at, bottom)
    if any(holds(gutter, run) and not run.text.isdecimal() for run in page.runs):
        return None
    right = max(_stretch(floor, page.box.left + em / 2, em)[1] for floor in inner)
    rows = [f.at for f in lines.floors if f in floors or f.is_drawn_at(gutter.right + em)]
    columns = _up_to([wall.at for wall in walls], right, em)
    rows = _up_to([top, *(y for y in rows if y > top + _CUT_CELL * em)], bottom, em)
    return _Grid(columns, rows) if len(columns) > 2 else None


def _stretch(edge: Edge, through: float, em: float) -> tuple[float, float]:
    """From where to where a line is drawn, across the gaps that crossing lines leave."""
    return next(one for one in united(edge.drawn, em) if one[0] <= through <= one[1])


def _up_to(edges: Sequence[float], end: float, em: float) -> list[float]:
    return [*takewhile(lambda at: at < end - _CUT_CELL * em, edges), end]


def _floating(grid: _Grid, lines: _Lines) -> Iterator[Box]:
    """Menus, hints and charts. Gridlines end at their sides, which are no column's."""
    em = lines.em
    floors = [f for f in lines.floors if any(abs(f.at - y) < em / 3 for y in grid.rows)]
    for wall in (w for w in lines.walls if all(abs(w.at - x) > em / 3 for x in grid.columns)):
        for top, bottom in (one for one in wall.drawn if one[1] - one[0] > _LOWEST_FLOATING * em):
            for floor in (floor for floor in floors if top + em / 2 < floor.at < bottom - em / 2):
                gaps = pairwise([*united(floor.drawn, em), (inf, inf)])
                ends = [b[0] for a, b in gaps if abs(a[1] - wall.at) < em]
                yield from (Box(wall.at, top, end, bottom) for end in ends)


def _is_sheet(
    headings: Headings, grid: _Grid, runs: Sequence[Run], page: Page, differences: int
) -> bool:
    """A table may have letters and numbers for names, but does not number its header.

    A program's labels have `differences` from the cells: in size, in ink and in paper.
    """
    letters, numbers = headings
    used, (first, *below) = around(runs), lines_of(runs)
    has_header, is_styled = is_header(first, below), differences > 0
    has_spare_row = len(grid.rows) > 2 and used.bottom < grid.rows[-2]
    if not numbers:
        is_plain = not any(one.run.bold for one in letters)
        return is_styled and is_plain and (has_header or has_spare_row)
    if not letters and first.bottom < numbers[0].run.top:
        # These may as well be ranks.
        return differences + any(status_lines(lines_of(page.runs))) > 1
    if not letters:
        return has_header or (is_styled and has_spare_row)
    has_spare_column = used.right < grid.columns[-2]
    if has_header or (has_spare_row and has_spare_column):
        return True
    words = [run for run in runs if len(run.text) > 2 and not is_figure(run.text)]
    return is_styled and (has_spare_row or has_spare_column or 2 * len(words) > len(numbers))


def _ruled(page: Page, grid: _Grid, lines: _Lines) -> Page:
    """With a whole grid round each table, and no other rule."""
    rules: list[Rule] = []
    kept: list[Shade] = []
    for columns, rows in blocks_of(page.runs, *grid):
        box = _Grid(columns, rows).box
        runs = [run for run in page.runs if holds(box, run)]
        shades = [shade for shade in page.shades if holds(box, shade)]
        rules += _grid_lines(rows, columns, runs, shades, lines.floors, lines.em)
        turned = [*map(_flipped, runs)], [*map(_flipped, shades)]
        rules += map(flipped, _grid_lines(columns, rows, *turned, lines.walls, lines.em))
        kept += shades
    return Page(page.box, page.runs, rules, kept)


def _edges(
    labels: Sequence[Label], place: Callable[[Run], float], drawn: Sequence[float], start: float
) -> list[float]:
    """Of the columns or the rows. Where no rule shows one, a label stands midway between two."""
    places = [place(label.run) for label in labels]
    is_centred = place is centre  # a number may stand at the foot of its row
    pitch = min(high - low for low, high in pairwise(places))
    edges = [at for at in drawn if start < at < places[0]] or [
        max(start, 1.5 * places[0] - places[1] / 2)
    ]
    for (before, low), (after, high) in pairwise(zip(labels, places, strict=True)):
        steps = min(after.number - before.number, round((high - low) / pitch) if pitch else 1)
        mirrored = 2 * low - edges[-1]
        even = [low + (high - low) * (step + 0.5) / steps for step in range(steps)]
        guessed = [mirrored] if steps == 1 and is_centred and low < mirrored < high else even
        between = [at for at in drawn if low < at < high]
        if is_centred and after.number - before.number == 1:
            between = sorted(between, key=lambda at: abs(at - mirrored))[:1]
        edges += between or guessed
    return [*edges, 2 * places[-1] - edges[-1]]


def _flipped(box: Run | Shade) -> Box:
    return Box(box.top, box.left, box.bottom, box.right)


def _grid_lines(
    rows: Sequence[float],
    columns: Sequence[float],
    texts: Sequence[Run | Box],
    shades: Sequence[Shade | Box],
    drawn: Sequence[Edge],
    em: float,
) -> Iterator[Rule]:
    """The level ones, but for where a text crosses or cells are merged. A fill hides gridlines."""
    index, length = Index(texts), columns[-1] - columns[0]
    yield from (Rule(columns[0], y, columns[-1], y) for y in (rows[0], rows[-1]))
    for above, y, below in zip(rows, rows[1:], rows[2:], strict=False):
        lines = [
            e for e in drawn if abs(e.at - y) < em / 2 and e.drawn_length() > _GRIDLINE * length
        ]
        for left, right in pairwise(columns):
            rule = Rule(left, y, right, y)
            sides = [
                index.inside(Box(left, top, right, bottom))
                for top, bottom in ((above, y), (y, below))
            ]
            is_crossed = any(
                t.top < y - em / 3 and y + em / 3 < t.bottom
                for t in index.touching(Box(left + em / 3, y - 1, right - em / 3, y + 1))
            )
            is_open = any(not line.is_drawn_at(centre(rule)) for line in lines)
            is_filled = any(holds(padded(shade, em / 2), rule) for shade in shades)
            if not is_crossed and (all(sides) or is_filled or not is_open):
                yield rule
