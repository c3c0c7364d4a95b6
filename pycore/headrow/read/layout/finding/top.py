"""Where a table starts, once its columns are known."""

from collections.abc import Sequence

from ..judging import Choice, Judge, best_of, prefix_scores
from ..lines import Line
from ..rules import Ruling
from ..signals.head import before_body, head_signals
from ..signals.spaces import spaces_of
from ..signals.top import top_signals
from ..structure.columns import Columns, entry_of

# The top may move up or down by this many lines.
LINES_UP = 5
_LINES_DOWN = 8


def top_of(
    lines: Sequence[Line],
    start: int,
    columns: Columns,
    ruling: Ruling,
    judge: Judge,
    links: Sequence[float] = (),
    *,
    may_fall: bool = True,
) -> Choice:
    """`start` is the first line so far. `links` are log odds that each line is in the table."""
    entries = [entry_of(line, columns) for line in lines]
    count = max(min(start + _LINES_DOWN * may_fall, len(lines) - 1, before_body(entries)), start)
    found = head_signals(entries, spaces_of(lines, ruling), columns, count)
    own = top_signals(entries, columns, ruling, count)
    outside = [
        -judge.odds("top", {**head, **more}, lines[at], lines[-1]) - (links[at] if links else 0)
        for at, (head, more) in enumerate(zip(found, own, strict=True))
    ]
    return best_of(prefix_scores(outside))
