"""Where one unruled table ends and the next begins, with no caption between them."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from ....model import Box
from ....text.kinds import is_figure, is_year
from ..geometry import Index, around, centre, middle, shared_width, united
from ..lines import Line
from ..page import Rule
from ..rules import SNAP, edges_of, long_rules
from ..structure.wrapping import between_rows

# A new table starts after white space this many em higher than that between the rows.
_EXTRA_GAP = 0.7
# A table has this many lines of values before another can start, and a header at most this many.
_FEWEST_ROWS = 2
_HEADER_LINES = 5


def tables_in(lines: Sequence[Line], rules: Index[Rule]) -> Iterator[tuple[int, int]]:
    """The first line of each and the line after its last."""
    usual = between_rows([below.top - above.bottom for above, below in pairwise(lines)])
    box = around(lines)
    start = rows = 0
    for at, line in enumerate(lines):
        if at - start > _FEWEST_ROWS and _is_set_off(line, lines[at - 1], usual, box, rules):
            top = lines[start : min(start + _HEADER_LINES, at)]
            if _starts_table(lines[at : at + _HEADER_LINES + 1], top, rows):
                yield start, at
                start, rows = at, 0
        rows += _has_values(line)
    yield start, len(lines)


def _is_set_off(line: Line, above: Line, usual_gap: float, table: Box, rules: Index[Rule]) -> bool:
    is_far = line.top - above.bottom > usual_gap + _EXTRA_GAP * line.size
    if len(line.phrases) == 1:
        return is_far or (line.phrases[0].bold and len(above.phrases) > 1)
    # One rule parts two rows. Two tables have one each, or none.
    between = long_rules(table, middle(above), middle(line), rules) if is_far else []
    return is_far and len(edges_of(between, SNAP)) != 1


def _has_values(line: Line) -> bool:
    return any(is_figure(phrase.text) and not is_year(phrase.text) for phrase in line.phrases[1:])


def _is_start_of(line: Line, next_line: Line) -> bool:
    """Wrapped cells may begin above the line of their row's numbers."""
    return next_line.top < line.bottom and _has_values(next_line)


def _starts_table(lines: Sequence[Line], top: Sequence[Line], rows_above: int) -> bool:
    """Whether `lines` begin with a header. `top` are the first lines of the table above."""
    split = [line for line in lines if len(line.phrases) > 1]
    if len(split) < 2:
        return False
    header, *body = split
    if _has_values(header):
        # Numbers may head columns too. The same word over a column of numbers shows it.
        stub = header.phrases[0].text
        is_repeated = any(line.phrases[0].text == stub for line in top)
        return is_repeated and not is_figure(stub) and is_figure(body[0].phrases[0].text)
    if rows_above >= _FEWEST_ROWS and any(map(_has_values, body)):
        return 2 * len(header.phrases) >= len(body[0].phrases) and not _is_start_of(header, body[0])
    return all(p.bold for p in header.phrases) and not all(p.bold for p in body[-1].phrases)


def gap_between_tables(lines: Sequence[Line], rules: Index[Rule]) -> float | None:
    """Where two tables stand side by side, each under its own rule and with its own labels."""
    box, em = around(lines), lines[0].size
    near = rules.between(box.top - em, middle(lines[min(_HEADER_LINES, len(lines) - 1)]))
    ruled = united((rule.left, rule.right) for rule in near if shared_width(rule, box) > 0)
    if len(ruled) < 2 or ruled[0][0] > box.left + em:
        return None
    (_, end), (start, stop) = ruled[:2]
    lefts = [[p for p in line.phrases if centre(p) < end] for line in lines]
    rights = [[p for p in line.phrases if start < centre(p) < stop] for line in lines]
    labelled = sum(len(texts) > 1 and not is_figure(texts[0].text) for texts in rights)
    is_table = sum(len(texts) > 1 for texts in lefts) > _FEWEST_ROWS
    return (end + start) / 2 if is_table and labelled > _FEWEST_ROWS and start - end > em else None
