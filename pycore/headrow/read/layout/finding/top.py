"""Where a table starts, once its columns are known."""

from collections.abc import Sequence

from ....text.captions import is_aside
from ..geometry import centre, middle
from ..judging import Choice, Judge, best_of, prefix_scores
from ..lines import Line, Phrase
from ..rules import Ruling
from ..signals.head import before_body, head_signals
from ..signals.spaces import spaces_of
from ..signals.texts import wording_of
from ..signals.top import top_signals
from ..structure.columns import Columns, Entry, entry_of

# The top may move up or down by this many lines.
LINES_UP = 5
_LINES_DOWN = 8
# The log odds for a line that only starts the names under it.
_WRAPPED_NAME = 3.0
# In em. The lines of a name have less than the first between them, and are flush within the second.
_LEADING, _FLUSH = 0.4, 0.25
# Sizes that are measured in a picture may differ by up to this factor, and still be one.
_OTHER_SIZE = 1.25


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
        -judge.odds("top", {**head, **more}, lines[at], lines[-1])
        - (links[at] if links else 0)
        - _WRAPPED_NAME * _starts_names(entries[at : at + 2], columns, ruling)
        for at, (head, more) in enumerate(zip(found, own, strict=True))
    ]
    return best_of(prefix_scores(outside))


def _starts_names(pair: Sequence[Entry], columns: Columns, ruling: Ruling) -> bool:
    """Whether each text of the upper line stands right on a name, within its column."""
    upper, lower = pair[0], pair[-1]
    if 0 in upper.cells or not upper.cells.keys() < lower.cells.keys() or len(lower.cells) < 3:
        return False
    return (
        all(_stands_on(text, lower.cells[at]) for at, text in upper.cells.items())
        and all(columns.reach(text) == (at, at) for at, text in upper.cells.items())
        and not any(wording_of(text.text).numeric for text in lower.cells.values())
        and not ruling.level.between(middle(upper.line), middle(lower.line))
        and not is_aside(upper.line.text)
    )


def _stands_on(text: Phrase, name: Phrase) -> bool:
    offsets = text.left - name.left, text.right - name.right, centre(text) - centre(name)
    words = wording_of(text.text)
    return (
        name.top - text.bottom < _LEADING * name.size
        and min(map(abs, offsets)) < _FLUSH * name.size
        and max(text.size, name.size) < _OTHER_SIZE * min(text.size, name.size)
        and not (words.numeric or words.labelled or words.bracket)
    )
