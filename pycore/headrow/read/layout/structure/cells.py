"""What each cell of a layout shows: its text, marks and style."""

from bisect import bisect_left, bisect_right
from collections.abc import Container, Iterator, Sequence
from itertools import pairwise
from typing import Literal, NamedTuple

from ....model import Box, Cell, Link, Marks, Origin, Style
from ....text.kinds import is_figure
from ...snapshot.conventions import exported_url
from ..geometry import Index, around, middle, turned
from ..lines import levels
from ..page import WHITE, Anchor, Page, Run, Shade
from ..rules import Edge
from .layout import Layout
from .spans import PlacedCell
from .text import text_of

# Text this many em nearer to one side of its column than to the other is set to that side.
_LEAN = 0.6


class Backdrop(NamedTuple):
    """What a page holds for its cells besides their text."""

    page: int
    turns: int  # quarter turns from the upright page to the page as shown
    shades: Index[Shade]
    anchors: Index[Anchor]
    footnotes: Container[str]  # the marks of its notes


def backdrop_of(page: Page, number: int, turns: int, footnotes: Container[str] = ()) -> Backdrop:
    shades = (shade._replace(layer=at) for at, shade in enumerate(page.shades))
    return Backdrop(number, turns, Index(shades), Index(page.anchors), footnotes)


def cells_of(layout: Layout, backdrop: Backdrop) -> Iterator[Cell]:
    page, turns, shades, anchors, footnotes = backdrop
    margin = min(
        (p.left for cell in layout.cells if not cell.column for p in cell.phrases), default=0
    )
    backgrounds = _backgrounds(layout, shades)
    for placed in layout.cells:
        row, last_row, column, last_column, phrases = placed
        size = last_row - row + 1, last_column - column + 1
        background = backgrounds.get((row, column), "")
        origin = Origin(page, turned(layout.box_of(placed), turns))
        if not phrases:
            yield Cell(row, column, "", *size, Style(background=background), origin=origin)
            continue
        runs = [run for phrase in phrases for run in phrase.runs]
        text, notes = text_of(runs, footnotes)
        box = around(phrases)
        links = _links(text, anchors.inside(box)) if anchors.items else ()
        struck = tuple(_struck_slices(text, runs)) if any(run.struck for run in runs) else ()
        align = _alignment(
            box, layout.columns[column], layout.columns[last_column + 1], runs[0].size
        )
        is_label = column == 0 and (align == "left" or not layout.ruled)
        style = Style(
            bold=all(phrase.bold for phrase in phrases),
            italic=all(run.italic for run in runs),
            background=background,
            align=align,
            indent=_indent(placed, margin) if is_label else 0.0,
        )
        yield Cell(row, column, text, *size, style, Marks(notes, links, struck), origin)


def _links(text: str, anchors: Sequence[Anchor]) -> tuple[Link, ...]:
    urls = dict.fromkeys(exported_url(anchor.url, "") for anchor in anchors)
    return tuple(Link(text, url) for url in urls if url)


def _struck_slices(text: str, runs: Sequence[Run]) -> Iterator[tuple[int, int]]:
    end = 0
    for run in (run for line in levels(runs) for run in line):
        if (start := text.find(run.text, end)) >= 0:
            end = start + len(run.text)
            if run.struck:
                yield start, end


def _alignment(
    text: Box, left: Edge, right: Edge, em: float
) -> Literal["", "left", "center", "right"]:
    """Empty for text that fills its column."""
    before, after = text.left - left.high, right.low - text.right
    if abs(after - before) > _LEAN * em:
        return "left" if before < after else "right"
    return "center" if before > em else ""


def _indent(label: PlacedCell, margin: float) -> float:
    """To the nearest half em. Numbers of different lengths are not indented."""
    first = min(label.phrases, key=middle)
    return 0.0 if is_figure(first.text) else round(2 * (first.left - margin) / first.size) / 2


def _backgrounds(layout: Layout, shades: Index[Shade]) -> dict[tuple[int, int], str]:
    """The colour painted last under the centre of each slot."""
    xs = [(a.at + b.at) / 2 for a, b in pairwise(layout.columns)]
    ys = [(a.at + b.at) / 2 for a, b in pairwise(layout.rows)]
    return {
        (row, column): "" if shade.colour == WHITE else shade.colour
        for shade in sorted(shades.touching(layout.box), key=lambda shade: shade.layer)
        for row in range(bisect_left(ys, shade.top), bisect_right(ys, shade.bottom))
        for column in range(bisect_left(xs, shade.left), bisect_right(xs, shade.right))
    }
