"""What each cell of a layout shows: its text, marks and style."""

from bisect import bisect_left, bisect_right
from collections.abc import Container, Iterator, Sequence
from itertools import pairwise

from ....model import Box, Cell, Link, Marks, Style
from ...snapshot.conventions import exported_url
from ..geometry import Index, around, middle
from ..lines import levels
from ..page import WHITE, Page, Run
from ..wording import is_figure
from .layout import Layout
from .spans import Block
from .text import text_of

# Text this many em nearer to one side of its column than to the other is set to that side.
_LEAN = 0.6


def cells_of(layout: Layout, page: Page, footnotes: Container[str]) -> Iterator[Cell]:
    """`footnotes` are the marks of the notes on the page."""
    margins: dict[int, float] = {}
    for block in layout.filled:
        margins[block.column] = min(
            margins.get(block.column, layout.box.right), *(p.left for p in block.phrases)
        )
    backgrounds = _backgrounds(layout, page)
    anchors = Index(page.anchors)
    for block in layout.cells:
        size = block.last_row - block.row + 1, block.last_column - block.column + 1
        background = backgrounds.get((block.row, block.column), "")
        runs = [run for phrase in block.phrases for run in phrase.runs]
        if not runs:
            yield Cell(block.row, block.column, "", *size, Style(background=background))
            continue
        text, notes = text_of(runs, footnotes)
        box = around(runs)
        urls = dict.fromkeys(exported_url(anchor.url, "") for anchor in anchors.inside(box))
        struck = tuple(_struck_slices(text, runs))
        marks = Marks(notes, tuple(Link(text, url) for url in urls if url), struck)
        style = _style(block, box, layout, margins[block.column])._replace(background=background)
        yield Cell(block.row, block.column, text, *size, style, marks)


def _struck_slices(text: str, runs: Sequence[Run]) -> Iterator[tuple[int, int]]:
    if any(run.struck for run in runs):
        end = 0
        for run in (run for line in levels(runs) for run in line):
            if (start := text.find(run.text, end)) >= 0:
                end = start + len(run.text)
                if run.struck:
                    yield start, end


def _style(block: Block, text: Box, layout: Layout, margin: float) -> Style:
    em = block.phrases[0].size
    left, right = layout.columns[block.column], layout.columns[block.last_column + 1]
    lean = ((right.low - text.right) - (text.left - left.high)) / em
    indented = (
        block.column == 0
        and (lean > _LEAN or not layout.ruled)
        and not is_figure(block.phrases[0].text)
    )
    return Style(
        bold=all(phrase.bold for phrase in block.phrases),
        italic=all(run.italic for phrase in block.phrases for run in phrase.runs),
        align="left"
        if lean > _LEAN
        else "right"
        if lean < -_LEAN
        else "center"
        if text.left - left.high > em
        else "",
        indent=round(2 * (min(block.phrases, key=middle).left - margin) / em) / 2
        if indented and abs(lean) > _LEAN / 3
        else 0.0,
    )


def _backgrounds(layout: Layout, page: Page) -> dict[tuple[int, int], str]:
    """The colour painted last under the centre of each slot."""
    xs = [(a.at + b.at) / 2 for a, b in pairwise(layout.columns)]
    ys = [(a.at + b.at) / 2 for a, b in pairwise(layout.rows)]
    return {
        (row, column): "" if shade.colour == WHITE else shade.colour
        for shade in page.shades
        for row in range(bisect_left(ys, shade.top), bisect_right(ys, shade.bottom))
        for column in range(bisect_left(xs, shade.left), bisect_right(xs, shade.right))
    }
