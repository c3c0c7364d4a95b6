"""A row that is labelled as a total, and how it compares with the rows that it would stand for."""

from collections.abc import Collection, Iterator, Sequence
from itertools import takewhile
from typing import NamedTuple

from ...text.kinds import kind_of
from ...text.totals import is_remainder, label_of
from ..sampling import share, spread
from .body import NEARLY, TOTAL_TEXTS, Body

# Rows enough to see whether a total is larger than its parts.
SAMPLE_ROWS = 30
# Among this many rows, some are likely to be parts of others, and a total is less than their sum.
OVERLAPPING_ROWS = 6
# Among many parts, this share may sound like results by chance, as "Office of Equity" does.
STRAY_NAMES = 0.07


class Claim(NamedTuple):
    at: int
    parts: Sequence[int]
    ends_block: bool
    ends_table: bool  # it is the first row, or only totals follow
    above: Sequence[int] = ()  # the nearest run of rows above it, past other totals


def claims_in(body: Body, breaks: Collection[int]) -> Iterator[Claim]:
    """Where a block opens with a total, totals stand above their parts."""
    plain = [at for at in body.rows if at not in breaks]
    ends = {body.rows[0], *takewhile(breaks.__contains__, reversed(body.rows))}
    for block in body.blocks:
        run: list[int] = []
        last: list[int] = []
        for at in reversed(block) if block[0] in breaks else block:
            if at in breaks:
                parts = run or (plain if at in ends else [])
                last = run or last
                above = last if last and last[0] < at else []
                yield Claim(at, parts, at in (block[0], block[-1]), at in ends, above)
                run = []
            else:
                run.append(at)


def is_record(body: Body, claim: Claim) -> bool:
    """Whether a row is described as fully as the others are, whatever its name."""
    texts, part, filled = body.texts(claim.at), claim.parts[0], body.grid.filled
    is_as_full = texts == body.texts(part) and 2 * filled[claim.at] > filled[part]
    return texts > TOTAL_TEXTS or (texts == TOTAL_TEXTS and is_as_full)


def details_of(body: Body, at: int) -> int:
    first, *others = body.grid.rows[at].texts[: body.first_figures]
    return bool(first) + sum(kind_of(text) == "text" for text in others)


def lacks_details(body: Body, claim: Claim) -> bool:
    """Whether the columns that describe each of the other rows are empty in this one."""
    texts, details = body.texts(claim.at), details_of(body, claim.at)

    def has_more(part: int) -> bool:
        return body.texts(part) > texts or details_of(body, part) > details

    return share([has_more(part) for part in spread(claim.parts, SAMPLE_ROWS)]) > 0.5


def has_nothing_to_sum(body: Body, claim: Claim) -> bool:
    """Whether most of a row's figures stand in columns where its parts have none."""
    ratios = body.ratios(claim.at, spread(claim.parts, SAMPLE_ROWS))
    return share([not ratio for ratio in ratios]) > 0.5


def exceeds(body: Body, claim: Claim) -> bool:
    """Whether in most columns a row is at least as large as each of its parts."""
    sample = spread(claim.parts, SAMPLE_ROWS)
    larger = [
        all(abs(numbers[part] or 0) <= abs(total) for part in sample)
        for numbers in body.columns
        if (total := numbers[claim.at])
    ]
    return share(larger) >= 0.5


def exceeds_one(body: Body, claim: Claim) -> Iterator[bool]:
    """For each column, whether the row is larger than the smallest of its parts."""
    sample = spread(claim.parts, SAMPLE_ROWS)
    for numbers in body.columns:
        if total := numbers[claim.at]:
            yield any((numbers[part] or 0) <= total for part in sample)


def nearly_adds_up(body: Body, claim: Claim) -> bool:
    names = [body.name(part) for part in spread(claim.parts, SAMPLE_ROWS)]
    worked_out = share([is_remainder(name) or bool(label_of(name)) for name in names])
    if len(names) < 2 or worked_out > STRAY_NAMES:
        return False
    overlapping = claim.ends_table and len(names) >= OVERLAPPING_ROWS and exceeds(body, claim)
    ratios = body.ratios(claim.at, claim.parts)
    return (
        share([abs(ratio - 1) <= NEARLY or (overlapping and ratio > 1) for ratio in ratios]) > 0.5
    )


def is_measure(body: Body, claim: Claim) -> bool:
    """ "Total hardness" is named where the rows above are, and is neither their sum nor rate."""
    at, above = claim.at, spread(claim.above, SAMPLE_ROWS)
    if label_of(body.grid.rows[at].texts[0]) != "phrase" or not above or not body.ratios(at, above):
        return False
    is_sum = exceeds(body, claim._replace(parts=above)) or body.is_nearly_sum(at, claim.parts)
    return not is_sum and not body.is_typical(at, above)
