"""A spreadsheet's window. Its column letters and row numbers are no text, but show its grid."""

from collections.abc import Callable, Iterator, Sequence
from itertools import dropwhile, pairwise
from statistics import median
from typing import NamedTuple

from ...model import Box
from ...text.kinds import is_figure
from ..layout.geometry import Index, around, centre, clusters, height, holds, middle, padded, width
from ..layout.lines import levels, lines_of
from ..layout.page import Page, Rule, Run, Shade
from ..layout.rules import Edge, edges_of, flipped

_FEWEST_LETTERS, _FEWEST_NUMBERS = 2, 3
# Hidden columns, and labels that were not read, leave gaps of at most this many in the count.
_LONGEST_STEP = 3
# In em. The first row's number stands at most this far under the letters.
_FIRST_ROW = 4
# A rule that runs along this share of the cells is one of the sheet's gridlines.
_GRIDLINE = 0.6


class _Label(NamedTuple):
    run: Run
    number: int


class Sheet(NamedTuple):
    window: Box  # with the letters and the numbers
    cells: Page


def sheet_in(page: Page) -> Sheet | None:
    """A table may have letters and numbers for names, but then it has only figures under them."""
    runs = [run for run in page.runs if not run.turns]
    for line in levels(runs):
        letters = _counting([_Label(run, n) for run in line if (n := _column_number(run.text))])
        if len(letters) < _FEWEST_LETTERS:
            continue
        first = letters[0].run
        last_letter = letters[-1].run
        if 2 * len(letters) <= sum(first.left <= run.left <= last_letter.left for run in line):
            continue
        numbers = _row_numbers(runs, first)
        if len(numbers) >= _FEWEST_NUMBERS and (sheet := _sheet(page, line, letters, numbers)):
            return sheet
    return None


def _column_number(text: str) -> int:
    """0 for a text that names no column. A lone letter is often read in the wrong case."""
    name = text.upper() if len(text) == 1 else text
    if len(name) > 2 or not all("A" <= letter <= "Z" for letter in name):
        return 0
    return sum((ord(letter) - 64) * 26**at for at, letter in enumerate(reversed(name)))


def _counting(labels: Sequence[_Label]) -> list[_Label]:
    """The most that count upwards, if they mostly do so by one."""
    chains: list[list[_Label]] = []
    for label in labels:
        before = (c for c in chains if 0 < label.number - c[-1].number <= _LONGEST_STEP)
        chains.append([*max(before, key=len, default=[]), label])
    best = max(chains, key=len, default=[])
    return best if 2 * sum(b.number - a.number == 1 for a, b in pairwise(best)) >= len(best) else []


def _row_numbers(runs: Sequence[Run], letter: Run) -> list[_Label]:
    below = (run for run in runs if run.right < letter.left and run.top > middle(letter))
    figures = (run for run in below if run.text.isdecimal())
    for strip in clusters(figures, centre, 1.5 * letter.size):
        numbers = _counting([_Label(run, int(run.text)) for run in sorted(strip, key=middle)])
        if numbers and numbers[0].run.top - letter.bottom < _FIRST_ROW * letter.size:
            return numbers
    return []


def _sheet(
    page: Page, line: Sequence[Run], letters: Sequence[_Label], numbers: Sequence[_Label]
) -> Sheet | None:
    top, side = around(one.run for one in letters), around(one.run for one in numbers)
    em = median(one.run.size for one in numbers)
    if any(
        side.left - em < run.right and run.left < top.left and run.text.isalnum()
        for run in line
        if len(run.text) > 1
    ):
        return None  # the numbers have a name
    walls = edges_of((flipped(rule) for rule in page.rules if height(rule)), em / 2)
    floors = edges_of((rule for rule in page.rules if width(rule)), em / 2)
    columns = _edges(
        letters,
        centre,
        [w.at for w in walls if w.is_drawn_at(middle(top)) or w.drawn_length() > height(side) / 2],
        side.right,
    )
    rows = _edges(
        numbers, middle, [f.at for f in floors if f.is_drawn_at(centre(side))], top.bottom
    )
    area = Box(columns[0], rows[0], columns[-1], rows[-1])
    window = padded(around([top, side, area]), em / 2)
    runs = [run for run in page.runs if holds(area, run)]
    if not runs:
        return None
    used = around(_without_title(runs, columns[1]))
    has_room = used.bottom < rows[-2] or used.right < columns[-2]
    has_names = not any(is_figure(run.text) for run in levels(runs)[0][:2])
    if not has_room and not (has_names and any(len(run.text) > 2 for run in runs)):
        return None
    columns, rows = (
        _within(columns, used.left + em / 2, used.right - em / 2),
        _within(rows, used.top + em / 2, used.bottom - em / 2),
    )
    area = Box(columns[0], rows[0], columns[-1], rows[-1])
    shades = [shade for shade in page.shades if holds(area, shade)]
    rules = [
        *_grid_lines(rows, columns, runs, shades, floors, em),
        *map(
            flipped,
            _grid_lines(columns, rows, [*map(_flipped, runs)], [*map(_flipped, shades)], walls, em),
        ),
    ]
    return Sheet(window, Page(page.box, runs, rules, shades))


def _without_title(runs: Sequence[Run], second_column: float) -> Sequence[Run]:
    """The lines at the top that are one text from the first column stay outside the grid."""
    lines = dropwhile(
        lambda line: line.left < second_column and len(line.phrases) == 1, lines_of(runs)
    )
    return [run for line in lines for phrase in line.phrases for run in phrase.runs] or runs


def _edges(
    labels: Sequence[_Label], place: Callable[[Run], float], drawn: Sequence[float], start: float
) -> list[float]:
    """Of the columns or the rows. Where no rule shows one, a label stands midway between two."""
    places = [place(label.run) for label in labels]
    is_centred = place is centre  # a number may stand at the foot of its row
    edges = [at for at in drawn if start < at < places[0]] or [
        max(start, 1.5 * places[0] - places[1] / 2)
    ]
    for (before, low), (after, high) in pairwise(zip(labels, places, strict=True)):
        steps, mirrored = after.number - before.number, 2 * low - edges[-1]
        even = [low + (high - low) * (step + 0.5) / steps for step in range(steps)]
        guessed = [mirrored] if steps == 1 and is_centred and low < mirrored < high else even
        edges += [at for at in drawn if low < at < high] or guessed
    return [*edges, 2 * places[-1] - edges[-1]]


def _within(edges: Sequence[float], low: float, high: float) -> list[float]:
    """Those of the cells between two places."""
    cells = [
        cell for cell in pairwise(edges) if cell[1] > min(low, high) and cell[0] < max(low, high)
    ]
    return sorted({edge for cell in cells for edge in cell}) or list(edges)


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
