"""Rows that say that they are totals, although their figures do not add up."""

import re
from collections.abc import Collection, Mapping
from itertools import takewhile

from ...model import Message, Verdict
from ...text.kinds import kind_of
from ...text.totals import is_derived, is_remainder, is_result, label_of, states_total
from ..sampling import share, spread
from .averages import AVERAGE
from .body import NEARLY, NO_CLUE, Body, Total
from .claims import (
    SAMPLE_ROWS,
    Claim,
    claims_in,
    details_of,
    exceeds,
    exceeds_one,
    has_nothing_to_sum,
    is_measure,
    is_record,
    lacks_details,
    nearly_adds_up,
)
from .sums import PARENT

_LABEL = Message("totalLabelled", "It is labelled as a total.")
_LABELLED = Verdict("total", _LABEL, 0.9)
_LABELLED_BUT_SMALL = Verdict("total", _LABEL, 0.7)
_IN_FOOT = Verdict("total", Message("totalInFoot", "The page puts it in the table's footer."), 0.9)
_SET_APART = Verdict("total", Message("totalSetApart", "It is set apart like the totals."), 0.8)
_NEARLY = Verdict(
    "total", Message("totalNearly", "It is labelled as a total, but does not quite add up."), 0.7
)
_NEARLY_AT_END = _NEARLY._replace(confidence=0.8)

# This many rows make a list of like things, and this many columns do not agree by chance.
LISTED_ROWS = 3

# A count with its unit, such as "9 sites" or "共9處", is a figure too.
_COUNT = re.compile(r"[共計计총]? ?\d")


def stated_totals(
    body: Body, found: Mapping[int, Total], given: Collection[int]
) -> dict[int, Total]:
    """Each covers the rows that it should add up. The `given` rows are totals in any case."""
    parents = {at for at, total in found.items() if total.verdict is PARENT}
    # A parent stands among the parts of a later total, and does not end them.
    body, sums, given = body.without(parents), found.keys() - parents, set(given) - parents
    if not body.rows:
        return {}
    claimed = {at for at, clue in body.clues.items() if clue.label or clue.in_foot}.union(given)
    breaks = claimed.union(sums)
    if body.rows[-1] in breaks:
        # Subtotals by club or country are often gathered at the foot, in `th` like the total.
        breaks.update(takewhile(lambda at: at in breaks or _is_th(body, at), reversed(body.rows)))
    if len(breaks) == len(sums):
        return {}
    totals = _empty_totals(body, sums)
    for claim in claims_in(body, breaks):
        if claim.at not in sums:
            verdict = _LABELLED if claim.at in given else _verdict(body, claim)
            if verdict:
                totals[claim.at] = Total(verdict, claim.parts)
    return totals


def _empty_totals(body: Body, sums: Collection[int]) -> dict[int, Total]:
    """A form prints "Total bonds | 0" with no bonds above it, beside totals that do add up."""
    phrases = {at for at, clue in body.clues.items() if clue.label == "phrase"}
    if phrases.isdisjoint(sums):
        return {}
    plain = [at for at in body.rows if at not in body.clues]
    return {
        at: Total(_LABELLED, ())
        for at in phrases.difference(sums)
        if not any(numbers[at] for numbers in body.columns)
        and lacks_details(body, Claim(at, plain, ends_block=False, ends_table=False))
    }


def _verdict(body: Body, claim: Claim) -> Verdict | None:
    at, clue = claim.at, body.clues.get(claim.at, NO_CLUE)
    kinds = {kind_of(text) for text in body.grid.rows[at].texts}
    texts = body.grid.rows[at].texts[1:]
    counts = any(_COUNT.match(text) or states_total(text) for text in texts)
    has_figures = counts or not kinds.isdisjoint(("number", "year", "numeric"))
    if clue.in_foot and has_figures and _is_foot_total(body, claim):
        return _IN_FOOT
    stands_out = clue.emphasised or _has_wide_label(body, at) or _has_wide_count(body, at)
    if body.is_printed and not stands_out and is_measure(body, claim):
        return None
    if body.is_printed and clue.label and has_figures and _closes_in_print(body, claim, stands_out):
        return AVERAGE if clue.label == "average" else _LABELLED
    if not claim.parts or not (has_figures or "placeholder" in kinds):
        return None
    if is_record(body, claim) and not stands_out:
        return None
    # Records of several rows have as many totals, of which some are small.
    follows_one = body.clues.get(at - 1, NO_CLUE).label == clue.label
    match clue.label:
        case "bare":
            return _bare_verdict(body, claim, stands_out or not has_figures)
        case "average":
            # Beside a minimum and a maximum alone, it is one statistic among others.
            has_parts = not all(is_derived(body.name(part)) for part in claim.parts)
            is_apart = has_parts and (claim.ends_block or claim.ends_table)
            if "(" in body.name(at) and not body.lies_among(at, claim.parts):
                return None  # "Average (3)" is a mark on a scale
            return AVERAGE if is_apart and len(claim.parts) > 1 and body.has_header else None
        case "closing" if body.is_printed and _follows_result(body, claim):
            return None
        case "closing" if (stands_out or not has_nothing_to_sum(body, claim)) and (
            claim.ends_table + stands_out + (follows_one or exceeds(body, claim)) > 1
        ):
            return _LABELLED
        case "closing" | "phrase" if (
            (claim.ends_table or stands_out)
            and (claim.at > claim.parts[0] or body.texts(at) == 1 < len(claim.parts))
            and lacks_details(body, claim)
        ):
            return _LABELLED
        case "phrase" if _is_named_total(body, claim, stands_out):
            return _LABELLED
        case "phrase" if (claim.ends_block or claim.ends_table) and nearly_adds_up(body, claim):
            return _NEARLY_AT_END if claim.at == body.rows[-1] else _NEARLY
    is_apart = claim.ends_table and has_figures and _is_th(body, at) and not clue.in_foot
    return _SET_APART if is_apart and not is_derived(body.name(at)) else None


def _closes_in_print(body: Body, claim: Claim, stands_out: bool) -> bool:
    """Print has no footer to mark a total, so its word and one more sign must do."""
    at, above = claim.at, spread(claim.above, SAMPLE_ROWS)
    if not above or not body.has_header:
        return False
    claim = claim._replace(parts=above)
    is_bare = share([details_of(body, row) > details_of(body, at) for row in above]) > 0.5
    is_worked_out = body.clues[at].label == "phrase" and is_derived(body.name(at))
    if is_bare and body.texts(at) <= 1 + stands_out and not is_worked_out:
        return True
    if body.texts(at) > 1 or any(is_derived(body.name(row)) for row in (*above, at)):
        return False
    words = body.name(at).split() or [""]
    if "bare" not in (label_of(words[0]), label_of(words[-1])):
        return False
    if body.columns and not any(numbers[row] for numbers in body.columns for row in (*above, at)):
        return True
    if len(above) < LISTED_ROWS:
        return False
    if stands_out:
        return body.lies_among(at, above) or (claim.ends_table and exceeds(body, claim))
    return claim.ends_table and len(body.columns) >= LISTED_ROWS and body.is_typical(at, above)


def _follows_result(body: Body, claim: Claim) -> bool:
    """Key figures list a profit, and then totals whose parts they do not show."""
    follows = any(is_result(body.name(row)) for row in claim.above[-LISTED_ROWS:])
    return follows and not body.is_nearly_sum(claim.at, claim.parts)


def _is_foot_total(body: Body, claim: Claim) -> bool:
    """A footer also holds changes, shares, and the tax and postage between a bill's totals."""
    name = body.name(claim.at)
    if body.clues[claim.at].label or not name or _COUNT.match(name):
        return True
    is_before_total = body.clues.get(body.rows[-1], NO_CLUE).label and not _is_th(body, claim.at)
    return not is_derived(name) and not is_before_total and exceeds(body, claim)


def _bare_verdict(body: Body, claim: Claim, stands_out: bool) -> Verdict | None:
    """The word alone is also a key in an infobox, and an oil company."""
    is_below = claim.at > claim.parts[0]
    if not (body.has_header or len(body.columns) > 1 or (claim.ends_table and is_below)):
        return None
    leads = claim.ends_table and not is_below
    if stands_out or leads or not body.columns or exceeds(body, claim):
        return _LABELLED
    closes = claim.ends_table or (claim.ends_block and len(body.columns) > 1)
    if closes and all(exceeds_one(body, claim)):
        return _LABELLED  # of rates, a total is their average
    is_rates = len(body.columns) > 2 and all(exceeds_one(body, claim))
    return _LABELLED_BUT_SMALL if claim.ends_block or claim.ends_table or is_rates else None


def _is_named_total(body: Body, claim: Claim, stands_out: bool) -> bool:
    """As "Total for all ages" is above the sections, and "Total U.S." in bold under its rows."""
    if label_of(body.name(claim.at).partition(" ")[0]) != "bare":
        return False
    if [claim.at] == body.blocks[0]:
        is_alone = sum(bool(clue.label) for clue in body.clues.values()) == 1
        return is_alone and len(body.blocks) > 2 and all(exceeds_one(body, claim))
    is_closing = (claim.ends_block or claim.ends_table) and claim.at > claim.parts[-1]
    names = (body.name(part) for part in spread(claim.parts, SAMPLE_ROWS))
    is_list = len(claim.parts) > 1 and not any(map(is_remainder, names))
    is_large = all(ratio >= 1 - NEARLY for ratio in body.ratios(claim.at, claim.parts))
    return stands_out and is_closing and is_list and is_large


def _has_wide_label(body: Body, at: int) -> bool:
    own = (cell for cell in body.grid.cells_in(at) if cell.text and cell.row == at)
    return any(cell.columns > 1 and label_of(cell.text) for cell in own)


def _has_wide_count(body: Body, at: int) -> bool:
    cells = body.grid.cells_in(at)
    return any(cell.column and cell.columns > 1 and _COUNT.match(cell.text) for cell in cells)


def _is_th(body: Body, at: int) -> bool:
    last = body.grid.cell(at, body.grid.width - 1)
    return last.style.header and last.column > 0 and body.clues.get(at, NO_CLUE).emphasised
