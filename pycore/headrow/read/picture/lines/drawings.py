"""Lines of a drawing in a table's cell, such as a pin's circuit. They part no rows or columns."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from math import inf

from ...layout.geometry import Index, around, encloses, height, padded, shared_width, width
from ...layout.page import Rule
from ..stray.diagrams import cell_around

# In em. Rules this close meet.
_MEET = 0.25
# A grid has so many rules each way that run along this share of it.
_GRID_RULES, _ALONG = 3, 0.7
# A wider part of a grid is a panel of a form, and may hold a table that has few rules.
_WIDEST_CELL = 0.7


def without_drawings(rules: Sequence[Rule], em: float) -> list[Rule]:
    grids, loose = list[list[Rule]](), list[Rule]()
    for figure in _figures(rules, em):
        if _is_grid(figure):
            grids.append(figure)
        else:
            loose += figure
    drawn, index = set[Rule](), Index(loose)
    for grid in grids:
        box, in_cells = around(grid), defaultdict(list)
        for rule in index.inside(box):
            cell = cell_around(rule, grid)
            if (
                width(cell) < _WIDEST_CELL * width(box)
                and height(cell) < inf
                and encloses(cell, rule)
            ):
                in_cells[cell].append(rule)
        # Level rules alone are underlines, or part the lines of a cell.
        drawn.update(*(own for own in in_cells.values() if any(map(height, own))))
    return [rule for rule in rules if rule not in drawn]


def _figures(rules: Sequence[Rule], em: float) -> Iterator[list[Rule]]:
    """The sets of rules that hang together."""
    floors, met = Index(rule for rule in rules if width(rule)), defaultdict(list)
    for wall in filter(height, rules):
        zone = padded(wall, _MEET * em)
        for floor in floors.between(zone.top, zone.bottom):
            if shared_width(floor, zone) > 0:
                met[wall].append(floor)
                met[floor].append(wall)
    seen = set[Rule]()
    for first in rules:
        if first not in seen:
            seen.add(first)
            figure = [first]
            for rule in figure:
                new = [other for other in met[rule] if other not in seen]
                seen.update(new)
                figure += new
            yield figure


def _is_grid(figure: Sequence[Rule]) -> bool:
    box = around(figure)
    counts = [sum(side(rule) > _ALONG * side(box) for rule in figure) for side in (width, height)]
    return max(counts) >= _GRID_RULES and min(counts) >= _GRID_RULES - 1
