"""What each cell of a layout shows: its text, marks and style."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Container, Iterator, Sequence
from itertools import groupby, pairwise

from ....model import Box, Cell, Link, Marks, Style
from ..geometry import Index, around, middle, turned
from ..lines import in_reading_order, levels, space_between
from ..page import Page, Run
from ..wording import is_figure, joined
from .layout import Layout
from .spans import Block

_RAISED = str.maketrans("0123456789+-−–()", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁻⁽⁾")
_EXPONENT = re.compile(r"[-−–+]?\d+")
_TAKES_EXPONENT = re.compile(r"(?:(?<![\d.,])10|(?<![^\W\d])(?:[kcdm]?m|ft|in|s|[rRχ]))$")
_NOTE_MARKS = re.compile(r"[(\[]?(?:[*†‡§¶#]+|[a-z]|\d{1,2})[)\]/]?|[註注]\d*")
# Text this many em nearer to one side of its column than to the other is set to that side.
_LEAN = 0.6
_WHITE = "#ffffff"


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
        links = [web_link(text, anchor.url) for anchor in anchors.inside(box)]
        struck = ((0, len(text)),) if any(run.struck for run in runs) else ()
        marks = Marks(notes, tuple(dict.fromkeys(filter(None, links))), struck)
        style = _style(block, box, layout, margins[block.column])._replace(background=background)
        yield Cell(block.row, block.column, text, *size, style, marks)


def text_of(runs: Sequence[Run], footnotes: Container[str] = ()) -> tuple[str, tuple[str, ...]]:
    """The text of runs that belong together, and the note marks that were taken out of it."""
    if len(runs) == 1:
        return runs[0].text, ()
    turns = max(runs, key=lambda run: len(run.text)).turns
    if turns:
        runs = [Run._make((*turned(run, -turns), *run[4:])) for run in runs]
    notes: list[str] = []
    lines = [_line_text(in_reading_order(level), footnotes, notes) for level in levels(runs)]
    return (joined(*lines), tuple(notes)) if any(lines) else (" ".join(notes), ())


def _line_text(runs: Sequence[Run], footnotes: Container[str], notes: list[str]) -> str:
    text, last = "", None
    for raised, group in groupby(runs, lambda run: run.script == "raised"):
        together = list(group)
        if raised:
            mark = "".join(run.text for run in together)
            if marks := _as_notes(mark, text, footnotes):
                notes += marks
            else:
                text += mark.translate(_RAISED)
            last = together[-1]
            continue
        for run in together:
            text += (space_between(last, run) if last and text else "") + run.text
            last = run
    return text


def _as_notes(raised: str, before: str, footnotes: Container[str]) -> list[str]:
    if _EXPONENT.fullmatch(raised) and (_TAKES_EXPONENT.search(before) or raised not in footnotes):
        return []
    marks = [mark for mark in re.split("[, ]+", raised) if mark]
    return marks if all(map(_NOTE_MARKS.fullmatch, marks)) else []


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
        (row, column): "" if shade.colour == _WHITE else shade.colour
        for shade in page.shades
        for row in range(bisect_left(ys, shade.top), bisect_right(ys, shade.bottom))
        for column in range(bisect_left(xs, shade.left), bisect_right(xs, shade.right))
    }


def web_link(text: str, url: str) -> Link | None:
    return Link(text, url) if url.startswith("http") else None
