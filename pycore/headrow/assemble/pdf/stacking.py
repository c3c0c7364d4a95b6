"""A chain's fragments under one another, in the table's columns, without the repeated headers."""

from collections.abc import Iterator, Mapping, Set
from typing import NamedTuple

from ... import limits
from ...model import PLAIN, Context, Grid, Row, Span, VerticalAlignment
from .chains import Chain, Part


class Break(NamedTuple):
    """What the page shows, by column, on the two sides of a break."""

    left_open: Set[int]  # the rule under the earlier part leaves these out
    above: Mapping[int, VerticalAlignment]
    below: Mapping[int, VerticalAlignment]


Breaks = Mapping[int, Break]  # by the first row after each


def stacked(chain: Chain) -> tuple[Grid, Breaks]:
    width = chain.model.grid.width
    limits.check_cells(sum(part.fragment.grid.height for part in chain.parts), width)
    rows: list[Row] = []
    spans: list[Span] = []
    breaks: dict[int, Break] = {}
    parents = _parent_columns(chain)
    for at, part in enumerate(chain.parts):
        body = part.fragment.grid.rows[part.repeated :]
        if rows and body:
            breaks[len(rows)] = _break_between(chain.parts[at - 1], part)
        own = [*_spans(part), *_vanished(part, parents)]
        spans += (span._replace(row=span.row + len(rows)) for span in own)
        rows += body if len(part.placing) == width else (_spread(row, part, width) for row in body)
    return Grid(rows, spans, _context(chain)), breaks


def _break_between(before: Part, after: Part) -> Break:
    left_open = {before.placing[column][0] for column in before.fragment.open_below}
    last = before.fragment.grid.height - 1
    return Break(left_open, _alignments_in(before, last), _alignments_in(after, after.repeated))


def _alignments_in(part: Part, row: int) -> dict[int, VerticalAlignment]:
    alignments = part.fragment.alignments
    return {
        part.placing[cell.column][0]: alignments[cell[:2]]
        for cell in part.fragment.grid.cells_in(row)
        if cell[:2] in alignments
    }


def _spread(row: Row, part: Part, width: int) -> Row:
    texts, styles = [""] * width, [PLAIN] * width
    for at, (column, _) in enumerate(part.placing):
        texts[column], styles[column] = row.texts[at], row.styles[at]
    marks = {part.placing[at][0]: marks for at, marks in row.marks.items()}
    return row._replace(texts=tuple(texts), styles=tuple(styles), marks=marks)


def _spans(part: Part) -> Iterator[Span]:
    grid, placing = part.fragment.grid, part.placing
    widened = [
        Span(row, at, 1, 1)
        for at, (first, last) in enumerate(placing)
        if first < last
        for row in range(grid.height)
        if at not in grid.spanned.get(row, ())
    ]
    for span in (*grid.spans, *widened):
        top, end = max(span.row - part.repeated, 0), span.row + span.rows - part.repeated
        first, last = placing[span.column][0], placing[span.column + span.columns - 1][1]
        if (end - top) * (last - first + 1) > 1:
            yield Span(top, first, end - top, last - first + 1)


def _vanished(part: Part, parents: Set[int]) -> list[Span]:
    """A column of merged cells with no text on a page is one merged cell there."""
    height = part.fragment.grid.height - part.repeated
    reaches = [*part.placing, *((s.column, s.column + s.columns - 1) for s in _spans(part))]
    placed = {column for first, last in reaches for column in range(first, last + 1)}
    return [Span(0, column, height, 1) for column in parents - placed if height > 1]


def _parent_columns(chain: Chain) -> set[int]:
    """Those with cells merged over several rows of the body."""
    return {
        part.placing[span.column][0]
        for at, part in enumerate(chain.parts)
        for span in part.fragment.grid.spans
        if span.rows > 1 and span.row >= (part.repeated if at else chain.head.rows)
    }


def _context(chain: Chain) -> Context:
    """What stands above the first fragment, and below any of them."""
    contexts = [part.fragment.grid.context for part in chain.parts]
    warnings = [*(warning for context in contexts for warning in context.warnings), *chain.warnings]
    return contexts[0]._replace(
        after=tuple(dict.fromkeys(text for context in contexts for text in context.after)),
        footnotes=tuple(dict.fromkeys(note for context in contexts for note in context.footnotes)),
        warnings=tuple(dict.fromkeys(warnings)),
    )
