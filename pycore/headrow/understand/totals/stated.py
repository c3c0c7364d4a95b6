"""Rows that say that they are totals, although their figures do not add up."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from itertools import takewhile

from ...model import Grid, Message, Verdict
from ..learned.sampling import share, spread
from ..values import kind_of
from .clues import Clue, name_of
from .figures import Figures
from .words import is_remainder, label_of

_IN_FOOT = Verdict("total", Message("totalInFoot", "The page puts it in the table's footer."), 0.9)
_LABELLED = Verdict("total", Message("totalLabelled", "It is labelled as a total."), 0.9)
_NEARLY = Verdict(
    "total", Message("totalNearly", "It is labelled as a total, and nearly adds up."), 0.7
)
_AVERAGE = Verdict("total", Message("totalAverage", "It is an average of the other rows."), 0.9)

# Rows enough to see whether a total is larger than its parts.
SAMPLE_ROWS = 30
# A misprint or a part left out leaves a total within this share of the sum.
NEARLY = 0.1
# Besides its label a total may name what it is the total of. More words make it a record.
OTHER_TEXTS = 1


def stated_totals(
    grid: Grid,
    blocks: Sequence[Sequence[int]],
    columns: Sequence[Figures],
    clues: Mapping[int, Clue],
    sums: Collection[int],
    given: Collection[int],
    headed: bool,
) -> Iterator[tuple[int, Verdict, Sequence[int]]]:
    """Each with the rows that it should cover. The `given` rows are totals in any case."""
    claims = {at for at, clue in clues.items() if clue.label or clue.in_foot or at in given}
    if claims <= set(sums):
        return
    breaks = claims.union(sums)
    rows = [at for block in blocks for at in block]
    plain = [at for at in rows if at not in breaks]
    closing = set(takewhile(breaks.__contains__, reversed(rows)))
    for block in blocks:
        for at, run, at_edge in _runs(block, breaks):
            if at in sums:
                continue
            # After other totals, a last total is over all the rows.
            parts = run or (plain if at in closing else [])
            verdict = _verdict(
                grid, at, clues[at], parts, columns, at in closing or at == rows[0], at_edge, headed
            )
            if verdict or at in given:
                yield at, verdict or _LABELLED, parts


def _runs(
    block: Sequence[int], breaks: Collection[int]
) -> Iterator[tuple[int, Sequence[int], bool]]:
    """Each of the `breaks` in a block with the run of rows on its side, and whether it is an end.

    Where a block opens with a total, totals stand above their parts.
    """
    run: list[int] = []
    leading = block[0] in breaks and block[-1] not in breaks
    for at in reversed(block) if leading else block:
        if at in breaks:
            yield at, run, at in (block[0], block[-1])
            run = []
        else:
            run.append(at)


def _verdict(
    grid: Grid,
    at: int,
    clue: Clue,
    parts: Sequence[int],
    columns: Sequence[Figures],
    ends_table: bool,
    ends_block: bool,
    headed: bool,
) -> Verdict | None:
    kinds = [kind_of(text) for text in grid.rows[at].texts]
    has_figures = any(kind in ("number", "year", "numeric") for kind in kinds)
    if clue.in_foot and has_figures:
        return _IN_FOOT
    is_record = kinds.count("text") > 1 + OTHER_TEXTS and not clue.emphasised
    if is_record or not parts or not (has_figures or columns):
        return None
    match clue.label:
        case "bare" if headed or len(columns) > 1 or (ends_table and at > parts[0]):
            return _LABELLED
        case "closing" if (ends_table or clue.emphasised) and _exceeds(columns, at, parts) >= 0.5:
            return _LABELLED
        case "average" if ends_block and len(parts) > 1 and has_figures and headed:
            return _AVERAGE
        case "phrase" if ends_block and _nearly_adds_up(grid, columns, at, parts):
            return _NEARLY
    return None


def _exceeds(columns: Sequence[Figures], at: int, parts: Sequence[int]) -> float:
    """The share of columns in which a row is at least as large as each of its parts."""
    sample = spread(parts, SAMPLE_ROWS)
    return share(
        [
            all(abs(numbers[part] or 0) <= abs(total) for part in sample)
            for numbers in columns
            if (total := numbers[at])
        ]
    )


def _nearly_adds_up(grid: Grid, columns: Sequence[Figures], at: int, parts: Sequence[int]) -> bool:
    names = [name_of(grid, part) for part in spread(parts, SAMPLE_ROWS)]
    if len(parts) < 2 or any(is_remainder(name) or label_of(name) for name in names):
        return False
    near = [
        abs(sum(numbers[part] or 0 for part in parts) - total) <= NEARLY * abs(total)
        for numbers in columns
        if (total := numbers[at])
    ]
    return share(near) > 0.5
