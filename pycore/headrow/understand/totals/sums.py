"""Rows that add up: a sweep down finds totals below their parts, and a sweep up those above."""

import math
from collections.abc import Collection, Iterator, Sequence

from ...model import INDENT_STEP, Message, Verdict
from ...text.kinds import kind_of
from ...text.totals import is_derived, is_detail, is_remainder, is_result
from ..sampling import share, spread
from .arithmetic import SIGNED_REACH, Fit, best_fit, sums_to
from .body import NO_CLUE, TOTAL_TEXTS, Body, Clue, Total

_SUM_ABOVE = Message("totalOfAbove", "Its figures are the sum of the rows above it.")
_SUM_BELOW = Message("totalOfBelow", "Its figures are the sum of the rows below it.")

# A row with no clue is given up unless it adds up in one of this many columns.
COLUMNS_PROBED = 3
# A grand total reaches over no more blocks and subtotals than this, unless over all.
NEAREST_BOUNDARIES = 12
# The evidence that a sum needs, in bits: the less else a row shows, the more.
LABELLED_BITS = 1.0
MARKED_BITS = 3.0
AT_EDGE_BITS = 8.0
UNMARKED_BITS = 14.0
# Round figures in step, as in a list of prices, often make one row the sum of two others.
PAIR_BITS = 24.0
# Less so where the two are all that stands above it in its section.
OPENING_PAIR_BITS = 18.0
# It takes this many rows for a rate that lies among theirs to mean something.
POOLED_PARTS = 3
# More rows than this are a list of like things, not the few heads of an outline.
OUTLINE_PARTS = 3
# Past this many rows, each doubling of the chances to agree by luck costs one more bit.
USUAL_ROWS = 50
# With this much more than it needs, a sum is beyond doubt.
SURE_MARGIN_BITS = 3.0
# Two rows of counts this small may be equal by chance.
SMALL = 20
BEYOND_DOUBT, DOUBTFUL = 0.95, 0.7
# An entry of an outline is the sum of those under it, yet many would count it among the data.
PARENT = Verdict("total", _SUM_BELOW, DOUBTFUL)


def summing_rows(body: Body, candidates: Collection[int]) -> dict[int, Total]:
    if not body.columns:
        return {}
    totals = dict(_Sweep(body, upwards=False).totals(body.blocks, candidates))
    rest = [[at for at in block[::-1] if at not in totals] for block in body.blocks[::-1]]
    leading = dict(_Sweep(body, upwards=True).totals(rest, candidates))
    labelled = {at for at, clue in body.clues.items() if clue.label and at in candidates}
    if unexplained := {at for at in labelled.difference(totals, leading) if _has_child(body, at)}:
        # Indents that were typed as spaces are uneven, and make one part seem another's detail.
        level = _Sweep(body, upwards=True, nests=False).totals(rest, unexplained.union(leading))
        leading |= {at: total for at, total in level if at in unexplained}
    foot = {at for at in body.rows[-1:] if at in candidates and not is_derived(body.name(at))}
    if leading and (unexplained := (labelled | foot).difference(totals, leading)):
        # A grand total at the foot does not count the subtotals that stand above their parts.
        parts = body.without(leading)
        again = _Sweep(parts, upwards=False).totals(parts.blocks, unexplained.union(totals))
        totals = dict(again) | totals
    return totals | leading


def _has_child(body: Body, at: int) -> bool:
    own, *below = (row.styles[0].indent for row in body.grid.rows[at : at + 2])
    return any(indent > own + INDENT_STEP for indent in below)


class _Sweep:
    """A total takes the place of its parts among the open rows, so grand totals are sums too."""

    def __init__(self, body: Body, *, upwards: bool, nests: bool = True) -> None:
        self.body, self.upwards, self.nests = body, upwards, nests
        self.opened: list[int] = []
        self.boundaries = [0]  # lengths of `opened` at which a block began or a total stood
        self.covers: dict[int, list[int]] = {}
        self.listings = 0

    def totals(
        self, blocks: Sequence[Sequence[int]], candidates: Collection[int]
    ) -> Iterator[tuple[int, Total]]:
        opened, is_short = self.opened, self.body.is_short
        for block in blocks:
            self.boundaries.append(len(opened))
            for at in block:
                if at not in candidates and not is_short:
                    opened.append(at)
                elif at in candidates and (found := self._sum_at(at, block, block is blocks[-1])):
                    yield at, self._close(at, *found)
                else:
                    self._open(at)

    def _close(self, at: int, count: int, confidence: float) -> Total:
        parts = self.opened[-count:] if self.listings <= self.body.most_listings else []
        self.covers[at] = [row for part in parts for row in self.covers.get(part, (part,))]
        self.listings += len(self.covers[at])
        is_item = self._is_item(at, count)
        del self.opened[-count:]
        self._push(at, is_boundary=True)
        if is_item:
            return Total(PARENT, self.covers[at])
        reason = _SUM_BELOW if self.upwards else _SUM_ABOVE
        return Total(Verdict("total", reason, confidence), self.covers[at])

    def _is_item(self, at: int, count: int) -> bool:
        """One entry of an outline among others, such as "Violent crime" above its kinds."""
        body, clue = self.body, self.body.clues.get(at, NO_CLUE)
        is_whole = at == body.rows[0] and count == len(self.opened)
        if is_whole and body.is_printed and clue == NO_CLUE and count <= OUTLINE_PARTS:
            # As "Labour force" is one more entry, over "Employed" with its kinds and "Unemployed".
            is_whole = len({part in self.covers for part in self.opened}) == 1
        is_outlined = self._is_parent(at) or (self.upwards and (clue.emphasised or body.is_printed))
        return is_outlined and not (is_whole or clue.label or clue.unnamed)

    def _open(self, at: int) -> None:
        if is_detail(self.body.grid.rows[at].texts[0]):
            return
        # Rows indented under one that they do not add up to are some of it, and counted in it.
        while self.nests and self.opened and self._is_parent(at):
            self.opened.pop()
        self._push(at, is_boundary=bool(self.body.clues.get(at, NO_CLUE).label))

    def _push(self, at: int, *, is_boundary: bool) -> None:
        while self.boundaries[-1] > len(self.opened):
            self.boundaries.pop()
        self.opened.append(at)
        if is_boundary:
            self.boundaries.append(len(self.opened))

    def _is_parent(self, at: int) -> bool:
        if not self.upwards:
            return False
        rows = self.body.grid.rows
        return rows[self.opened[-1]].styles[0].indent > rows[at].styles[0].indent + INDENT_STEP

    def _sum_at(
        self, at: int, block: Sequence[int], in_last_block: bool
    ) -> tuple[int, float] | None:
        """How many of the open rows a row is the sum of, and the confidence."""
        body, opened = self.body, self.opened
        clue, ends_block = body.clues.get(at, NO_CLUE), at == block[-1]
        # Only the very last row looks back without limit, which keeps the sweep linear.
        reach = len(opened)
        if not (ends_block and in_last_block):
            reach += SIGNED_REACH - self.boundaries[-1]
        if not self.upwards and self._copies_only_part(at):
            return 1, BEYOND_DOUBT
        if clue.label == "average" or (clue == NO_CLUE and not self._adds_up_anywhere(at, reach)):
            return None
        wholes = {len(opened) - start for start in (0, *self.boundaries[-NEAREST_BOUNDARIES:])}
        negated = clue.unnamed or bool(clue.label)
        fit = best_fit(body.columns, at, opened, wholes, reach, may_be_negated=negated)
        if fit is None:
            return None
        needed = _bits_needed(fit, clue, body.name(at), self._is_parent(at), ends_block)
        if (needed is None or clue.label) and ends_block and self._is_pooled(at, fit):
            needed = 0.0 if clue.label else AT_EDGE_BITS
        if needed and self._is_next_subtotal(at, fit):
            needed = min(needed, AT_EDGE_BITS)
        if needed and not clue.emphasised:
            needed += max(math.log2(len(body.rows) / USUAL_ROWS), 0)
        if needed is None or fit.bits < needed or self._is_explained_otherwise(at, clue, fit):
            return None
        is_sure = clue.label or fit.bits >= needed + SURE_MARGIN_BITS
        return fit.parts, BEYOND_DOUBT if is_sure else DOUBTFUL

    def _is_next_subtotal(self, at: int, fit: Fit) -> bool:
        """Whether every column adds up earlier sums, or the rows since one with no word for it."""
        before = self.opened[-fit.parts - 1 : -fit.parts]
        follows_one = bool(before) and before[0] in self.covers and before[0] not in self.body.clues
        follows_one = follows_one or all(row in self.covers for row in self.opened[-fit.parts :])
        is_exact = fit.agreeing == 1 and not is_derived(self.body.name(at))
        return self.body.is_printed and not self.upwards and follows_one and is_exact

    def _copies_only_part(self, at: int) -> bool:
        """Among subtotals with no word for it, that of a group of one."""
        opened, columns = self.opened, self.body.columns
        if not self.body.is_printed or len(opened) < 2 or opened[-2] not in self.covers:
            return False
        part, filled, clues = opened[-1], self.body.grid.filled, self.body.clues
        is_alike = filled[at] == filled[part] and clues.get(at) == clues.get(part)
        if is_alike or part in self.covers or is_derived(self.body.name(at)):
            return False
        is_copy = all(numbers[at] == numbers[part] for numbers in columns)
        return is_copy and len({n for numbers in columns if (n := numbers[at]) and n > SMALL}) > 1

    def _adds_up_anywhere(self, at: int, reach: int) -> bool:
        for numbers in spread(self.body.columns, COLUMNS_PROBED):
            if total := numbers[at]:
                for _, bits in sums_to(numbers, total, self.opened, reach):
                    if bits:
                        return True
        return False

    def _is_pooled(self, at: int, fit: Fit) -> bool:
        """A count adds up, and the rates beside it lie among those of the parts."""
        if not fit.is_whole or fit.parts < POOLED_PARTS:
            return False
        parts, between = self.opened[-fit.parts :], []
        for numbers in self.body.columns:
            figures = [figure for part in parts if (figure := numbers[part]) is not None]
            if own := numbers[at]:
                between.append(bool(figures) and min(figures) <= own <= max(figures))
        return between.count(False) == round(fit.agreeing * len(between))

    def _repeats_earlier_row(self, at: int, fit: Fit) -> bool:
        """Two ways to divide one whole: a part of the second may equal all of the first."""
        stated = [numbers for numbers in self.body.columns if numbers[at]]
        return any(
            share([numbers[row] == numbers[at] for numbers in stated]) >= fit.agreeing
            for row in self.opened[-fit.parts - SIGNED_REACH : -fit.parts]
        )

    def _is_explained_otherwise(self, at: int, clue: Clue, fit: Fit) -> bool:
        name = self.body.name(at)
        if not clue.label and is_result(name):
            return True
        furthest = self.body.name(self.opened[-fit.parts])
        if self._is_parent(at):
            return is_result(furthest) and not clue.label
        is_record = len(self.body.columns) == 1 and self.body.texts(at) > TOTAL_TEXTS
        if self.upwards and (is_record or is_remainder(furthest)):
            return True
        is_loose = clue == NO_CLUE and not fit.is_whole and fit.agreeing < 1
        if is_loose and self._repeats_earlier_row(at, fit):
            return True
        # Rows named by a figure often grow in step: the price of three is that of one and two.
        own, part = (self.body.grid.rows[row].texts[0] for row in (at, self.opened[-1]))
        is_span = kind_of(part) == "year" != kind_of(own)
        return clue == NO_CLUE and not name and not is_span


def _bits_needed(
    fit: Fit, clue: Clue, name: str, is_parent: bool, ends_block: bool
) -> float | None:
    """None where no evidence would do."""
    mostly = fit.agreeing >= 0.5
    at_edge = fit.is_whole and ends_block
    if fit.parts == 1:
        if mostly and clue.label and fit.is_whole:
            return 0.0
        is_marked = clue != NO_CLUE and at_edge
        return 0.0 if fit.agreeing == 1 and (clue.label == "bare" or is_marked) else None
    if mostly and (clue.in_foot or (clue.label and fit.is_whole) or (clue.unnamed and at_edge)):
        return 0.0
    if clue.label and fit.is_broad:
        return MARKED_BITS if clue.label == "phrase" else LABELLED_BITS
    if clue.label:
        return AT_EDGE_BITS
    if not fit.is_broad:
        return None
    if fit.parts == 2 and not (is_parent or clue.unnamed or clue.in_foot):
        opens = fit.is_whole and not is_remainder(name)
        return AT_EDGE_BITS if clue.emphasised else OPENING_PAIR_BITS if opens else PAIR_BITS
    if clue != NO_CLUE or is_parent:
        return MARKED_BITS if fit.is_whole or fit.agreeing == 1 else AT_EDGE_BITS
    return AT_EDGE_BITS if at_edge else UNMARKED_BITS
