"""A chain's fragments under one another, in the table's columns, without the repeated headers."""

from collections.abc import Iterator

from ... import limits
from ...model import PLAIN, Context, Grid, Row, Span
from .chains import Chain, Part


def stacked(chain: Chain) -> tuple[Grid, list[int]]:
    """The grid, and the rows at which a fragment after the first starts."""
    width = chain.model.grid.width
    limits.check_cells(sum(part.fragment.grid.height for part in chain.parts), width)
    rows: list[Row] = []
    spans: list[Span] = []
    breaks = []
    for part in chain.parts:
        body = part.fragment.grid.rows[part.repeated :]
        if rows and body:
            breaks.append(len(rows))
        spans += (span._replace(row=span.row + len(rows)) for span in _spans(part))
        rows += body if len(part.placing) == width else (_spread(row, part, width) for row in body)
    return Grid(rows, spans, _context(chain)), breaks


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


def _context(chain: Chain) -> Context:
    """What stands above the first fragment, and below any of them."""
    contexts = [part.fragment.grid.context for part in chain.parts]
    warnings = [*(warning for context in contexts for warning in context.warnings), *chain.warnings]
    return contexts[0]._replace(
        after=tuple(dict.fromkeys(text for context in contexts for text in context.after)),
        footnotes=tuple(dict.fromkeys(note for context in contexts for note in context.footnotes)),
        warnings=tuple(dict.fromkeys(warnings)),
    )
