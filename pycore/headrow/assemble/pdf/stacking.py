"""A chain's fragments under one another, in the table's columns, without the repeated headers."""

from collections.abc import Mapping, Set
from itertools import accumulate, pairwise
from typing import NamedTuple

from ... import limits
from ...model import Context, Grid, Span, VerticalAlignment
from .chains import Chain, Part
from .clearest import clearer_header
from .fused import parted


class Break(NamedTuple):
    """What the page shows, by column, on the two sides of a break."""

    left_open: Set[int]  # the rule under the earlier part leaves these out
    above: Mapping[int, VerticalAlignment]
    below: Mapping[int, VerticalAlignment]


Breaks = Mapping[int, Break]  # by the first row after each


def stacked(chain: Chain) -> tuple[Grid, int, Breaks]:
    """With the first row of its body."""
    width = chain.model.grid.width
    limits.check_cells(sum(part.fragment.grid.height for part in chain.parts), width)
    parents = _parent_columns(chain)
    bodies = [_body(part, width, parents) for part in chain.parts]
    body = chain.head.rows
    if header := clearer_header(chain):
        title, rest = bodies[0].cut(0, chain.head.names.start), bodies[0].cut(body)
        bodies[0] = title.above(header, rest)
        body = title.height + header.height
    ends = list(accumulate(one.height for one in bodies))
    breaks = {
        start: _break_between(*parts)
        for start, parts, one in zip(ends, pairwise(chain.parts), bodies[1:], strict=False)
        if start and one.height and _is_broken(*parts)
    }
    fused = {
        row: part.fused
        for part, (start, end) in zip(chain.parts, pairwise([body, *ends]), strict=True)
        if part.fused
        for row in range(start, end)
    }
    whole = bodies[0].above(*bodies[1:]).with_context(_context(chain))
    return parted(whole, fused, body), body, breaks


def _is_broken(before: Part, after: Part) -> bool:
    """Whether the paper ran out between the two, and so may have cut a record."""
    is_elsewhere = after.fragment.follows_directly or after.fragment.page != before.fragment.page
    return is_elsewhere and not after.subheadings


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


def _body(part: Part, width: int, parents: Set[int]) -> Grid:
    """A column of merged cells with no text on a page is one merged cell there."""
    grid = part.fragment.grid.cut(part.repeated).spread(part.placing, width)
    reaches = [*part.placing, *((s.column, s.column + s.columns - 1) for s in grid.spans)]
    placed = {column for first, last in reaches for column in range(first, last + 1)}
    vanished = [Span(0, column, grid.height, 1) for column in parents - placed if grid.height > 1]
    grid = Grid(grid.rows, [*grid.spans, *vanished])
    return Grid(part.subheadings).above(grid) if part.subheadings else grid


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
    taken = {row.texts[0] for part in chain.parts for row in part.subheadings}
    after = (text for context in contexts for text in context.after if text not in taken)
    return contexts[0]._replace(
        after=tuple(dict.fromkeys(after)),
        footnotes=tuple(dict.fromkeys(note for context in contexts for note in context.footnotes)),
        recognised=any(context.recognised for context in contexts),
        warnings=tuple(dict.fromkeys(warnings)),
    )
