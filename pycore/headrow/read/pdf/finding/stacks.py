"""Where one unruled table ends and the next begins, when no caption stands between them."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from statistics import median

from ..lines import Line
from ..wording import is_figure, is_year

# A new table starts after white space this many em higher than that between the rows.
_EXTRA_GAP = 0.7
# A table has this many lines of values before another can start, and a header at most this many.
_FEWEST_ROWS = 2
_HEADER_LINES = 5


def tables_in(lines: Sequence[Line]) -> Iterator[tuple[int, int]]:
    """The first line of each and the line after its last."""
    gaps = [below.top - above.bottom for above, below in pairwise(lines)]
    usual = median(gaps or [0.0])
    start, rows = 0, int(_has_values(lines[0]))
    for at, gap in enumerate(gaps, 1):
        is_set_off = gap > usual + _EXTRA_GAP * lines[at].size
        if (
            is_set_off
            and at - start > _FEWEST_ROWS
            and _starts_table(
                lines[at : at + _HEADER_LINES + 1], lines[start : start + _HEADER_LINES], rows
            )
        ):
            yield start, at
            start, rows = at, 0
        rows += _has_values(lines[at])
    yield start, len(lines)


def _has_values(line: Line) -> bool:
    return any(is_figure(phrase.text) and not is_year(phrase.text) for phrase in line.phrases[1:])


def _starts_table(lines: Sequence[Line], top: Sequence[Line], rows_above: int) -> bool:
    """Whether `lines` begin with a header. `top` are the first lines of the table above."""
    split = [line for line in lines if len(line.phrases) > 1]
    if len(split) < 2:
        return False
    header = split[0]
    stub = next((line.phrases[0] for line in top if len(line.phrases) > 1), None)
    if stub and stub.text == header.phrases[0].text and not is_figure(stub.text):
        return (
            not any(line.phrases[0].text == stub.text for line in split[1:])
            and sum(line.phrases[0].text == stub.text for line in top) == 1
        )
    if _has_values(header):
        return False
    if rows_above >= _FEWEST_ROWS:
        return (
            any(map(_has_values, split[1:]))
            and len(header.phrases) >= len(split[-1].phrases) / 2 - 1
        )
    return all(p.bold for p in header.phrases) and not all(p.bold for p in split[-1].phrases)
