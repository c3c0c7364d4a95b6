"""Which fragments are one table."""

from bisect import bisect_right
from collections.abc import Mapping, Sequence
from copy import copy
from dataclasses import replace
from typing import NamedTuple

from ...model import Fragment, Message, Row
from ...text.captions import reprint_key
from . import why
from .first_column import counts_on, has_same_labels
from .gaps import without_false_gaps
from .heads import Head
from .page_ends import rows_at_break, without_continued, without_footer, without_resumed
from .placing import (
    Placing,
    across,
    by_place,
    has_records_of,
    in_order,
    is_in_line,
    likeliest,
    suits,
)
from .repeats import loosely_repeated

_GUESSED_JOIN = Message(
    "pdfGuessedJoin",
    "The rows on page {0} have no header, and were joined to this table on a guess. "
    "Split them off if they are another table.",
)

_MAY_GO_ON = Message(
    "pdfMayGoOnLater",
    "This table ends its page, and one with the same columns starts page {0}. "
    "Join them if they are one table.",
)

_LEFT_APART = Message(
    "pdfLeftApart",
    "This table ends its page, and the rows that start page {0} have no header but other columns. "
    "Join them if they are more of this table.",
)

# Labels and one column of figures line up with nearly any wider table.
_FEWEST_COLUMNS = 3


class _Verdict(NamedTuple):
    joins: bool
    reason: Message


class _Repeat(NamedTuple):
    rows: int  # at a fragment's top, that say again what the table's head says
    is_whole: bool  # down to the names of the columns
    is_loose: bool = False  # in other cells, or with a line more or less


class Part(NamedTuple):
    fragment: Fragment
    placing: Placing
    repeated: int = 0  # how many rows at its top repeat the table's head
    subheadings: Sequence[Row] = ()  # go above its rows

    @property
    def fused(self) -> set[tuple[int, int]]:
        """The table's columns that it has as one. Between rules, such a cell is merged."""
        return set() if self.fragment.row_edges else {(a, b) for a, b in self.placing if a < b}


class Chain:
    """The fragments of one table so far. The one with most columns is the model for the others."""

    def __init__(self, first: Fragment) -> None:
        self.head = Head(first.grid)
        self.model = first
        self.parts = [Part(first, in_order(first))]
        self.warnings: list[Message] = []

    def take(self, fragment: Fragment, chosen: bool | None) -> _Verdict:
        """Adds the fragment if it goes on with this table. `chosen` is the user's word."""
        fragment = without_false_gaps(fragment, self.model)
        if len(self.parts) == 1 and fragment.page != self.model.page:
            # The gap may as well be on the first page.
            placing = across(fragment, self.model) or ()
            if any(first < last for first, last in placing):
                trial = Chain(without_false_gaps(self.model, fragment))
                if (verdict := trial._take(fragment, chosen)).joins:
                    self.head, self.model, self.parts = trial.head, trial.model, trial.parts
                    self.warnings += trial.warnings
                    return verdict
        return self._take(fragment, chosen)

    def _take(self, fragment: Fragment, chosen: bool | None) -> _Verdict:
        repeat = self._repeat_in(fragment)
        if chosen is None:
            verdict = self._by_surroundings(fragment, repeat)
        else:
            verdict = _Verdict(chosen, why.CHOSEN if chosen else why.PARTED)
        if not verdict.joins:
            return verdict
        repeated = repeat.rows
        is_wider = fragment.grid.width > self.model.grid.width
        narrow, wide = (self.model, fragment) if is_wider else (fragment, self.model)
        placing = by_place(narrow, wide)
        is_sure = repeated or chosen or self._is_plain(fragment, verdict, placing)
        # On one page, a table keeps its widths from column to column.
        is_later = fragment.page != self.parts[-1].fragment.page
        same_count = is_later and narrow.grid.width == wide.grid.width
        if not placing and is_later and not same_count:
            placing = across(narrow, wide)
        is_rest = is_later and not repeat.rows and self._is_cut_off(fragment)
        is_reprinted = repeat.is_whole and not repeat.is_loose
        is_resized = is_rest and not (is_wider or is_sure) and has_records_of(narrow, wide)
        if is_resized or (not placing and (chosen or same_count or is_reprinted)):
            placing = likeliest(narrow, wide)
        if not placing:
            if is_rest:
                self.warnings.append(_placed(_LEFT_APART.about(fragment.page), fragment))
            elif repeat.is_whole and fragment.at_page_break:
                self.warnings.append(_placed(_MAY_GO_ON.about(fragment.page), fragment))
            return _Verdict(False, why.OTHER_COLUMNS)
        columns = self._columns(fragment, placing)
        if not (chosen or repeat.is_loose) and self.head.has_rival(fragment.grid, columns):
            return _Verdict(False, why.OWN_HEADER)
        has_body = len(self.parts) > 1 or self.head.rows < self.model.grid.height
        if has_body and not is_sure:
            self.warnings.append(_placed(_GUESSED_JOIN.about(fragment.page), fragment))
        if is_wider:
            self.parts = [_placed_again(part, placing) for part in self.parts]
            self.model, placing = fragment, in_order(fragment)
        is_named = not (repeated or fragment.follows_directly or fragment.said_to_go_on)
        self._add(Part(fragment, placing, repeated, (is_named and fragment.subheadings) or ()))
        return verdict

    def _is_cut_off(self, fragment: Fragment) -> bool:
        """Whether the paper ran out above it, and it starts with a record."""
        return fragment.at_page_break and self.head.is_missing_in(fragment.grid)

    def _is_plain(self, fragment: Fragment, verdict: _Verdict, placing: Placing | None) -> bool:
        """Whether a part without a header surely goes on, and in these columns."""
        narrow, wide = sorted((fragment, self.model), key=lambda one: one.grid.width)
        if narrow.grid.width < wide.grid.width:
            if not (placing and is_in_line(narrow, wide) and suits(narrow, wide, placing)):
                return False
        elif counts_on(self.parts[-1].fragment.grid, fragment.grid, 0):
            return True
        elif not placing and self._is_cut_off(fragment) and has_records_of(narrow, wide):
            placing = in_order(narrow) if suits(narrow, wide, in_order(narrow)) else None
        return bool(placing) and verdict.reason != why.NO_HEADER

    def _repeat_in(self, fragment: Fragment) -> _Repeat:
        rows, is_whole = self.head.repeated_in(fragment.grid), self.head.is_whole_in(fragment.grid)
        if not is_whole and (
            loose := loosely_repeated(self.parts[0].fragment, self.head, fragment)
        ):
            return _Repeat(max(rows, loose), is_whole=True, is_loose=True)
        return _Repeat(rows, is_whole)

    def _by_surroundings(self, fragment: Fragment, repeat: _Repeat) -> _Verdict:
        """Text may stand between the two only if more speaks for one table."""
        if repeat.rows and has_same_labels(
            self.parts[-1].fragment.grid, fragment.grid, repeat.rows
        ):
            return _Verdict(False, why.SAME_ROWS)
        if fragment.follows_directly:
            return _Verdict(True, why.NOTHING_BETWEEN)
        if fragment.subheadings is not None and self._is_next_section(fragment):
            return _Verdict(True, why.UNDER_SUBHEADING)
        last, context = self.parts[-1].fragment, fragment.grid.context
        own_caption = self.parts[0].fragment.grid.context.caption
        has_other_caption = reprint_key(context.caption) not in reprint_key(own_caption)
        if fragment.page != (last.page or 0) + 1 or has_other_caption:
            return _Verdict(False, why.TEXT_BETWEEN)
        if fragment.said_to_go_on:
            return _Verdict(True, why.SAID)
        has_same_headings = context.headings == last.grid.context.headings
        has_same_columns = fragment.grid.width == self.model.grid.width and by_place(
            fragment, self.model
        )
        is_counted = counts_on(last.grid, fragment.grid, repeat.rows)
        has_lead = context.lead not in ("", self.parts[0].fragment.grid.context.lead)
        is_named = has_lead or fragment.subheadings or not has_same_headings
        is_cut = fragment.at_page_break or not repeat.rows
        if has_same_columns and is_counted and is_cut and not is_named:
            return _Verdict(True, why.COUNTS_ON)
        if has_same_columns and not repeat.rows and self.head.is_missing_in(fragment.grid):
            if fragment.at_page_break or (has_same_headings and not context.before):
                return _Verdict(True, why.NO_HEADER)
        elif fragment.at_page_break and has_same_headings and repeat.is_whole:
            if not context.before:
                return _Verdict(True, why.SAME_HEADER)
            self.warnings.append(_placed(_MAY_GO_ON.about(fragment.page), fragment))
        return _Verdict(False, why.TEXT_BETWEEN)

    def _is_next_section(self, fragment: Fragment) -> bool:
        narrow, wide = sorted((fragment, self.model), key=lambda one: one.grid.width)
        if narrow.grid.width < min(wide.grid.width, _FEWEST_COLUMNS):
            return False
        placing = by_place(narrow, wide)
        return placing is not None and self.head.names_columns_of(
            fragment.grid, self._columns(fragment, placing)
        )

    def _add(self, part: Part) -> None:
        last = self.parts[-1].fragment
        ending, starting = rows_at_break(last.grid, part.fragment.grid, part.repeated)
        shorter = last._replace(grid=without_continued(last.grid.cut(0, last.grid.height - ending)))
        self.parts[-1] = self.parts[-1]._replace(fragment=shorter)
        start = part.repeated + starting
        grid = without_resumed(part.fragment.grid, start, last.grid)
        self.parts.append(part._replace(fragment=part.fragment._replace(grid=grid), repeated=start))

    def _columns(self, fragment: Fragment, placing: Placing) -> list[int]:
        """For each of its columns, the first part's. `placing` is that of the narrower one."""
        if fragment.grid.width > self.model.grid.width:
            columns = _inverse(placing, fragment.grid.width)
        else:
            columns = [first for first, _ in placing]
        in_first = _inverse(self.parts[0].placing, self.model.grid.width)
        return [in_first[at] for at in columns]


def chains_of(
    fragments: Sequence[Fragment], joins: Mapping[str, bool]
) -> tuple[list[Chain], dict[str, Message]]:
    """With the reason for each join or split at a break, by the key of the fragment after it."""
    chains: list[Chain] = []
    reasons = {}
    for before, fragment in zip([None, *fragments], map(without_footer, fragments), strict=False):
        verdict = chains[-1].take(fragment, joins.get(fragment.key)) if chains else None
        if not (verdict and verdict.joins):
            is_split = verdict and verdict.reason == why.PARTED
            chains.append(Chain(_under_head_of(chains[-1], fragment) if is_split else fragment))
        if verdict and before and (verdict.joins or before.page != fragment.page):
            reasons[fragment.key] = _placed(verdict.reason, fragment)
    return chains, reasons


def _under_head_of(chain: Chain, fragment: Fragment) -> Fragment:
    """What the user splits off keeps the title, unit and header of the table that it was in."""
    trial = copy(chain)
    trial.parts, trial.warnings = list(chain.parts), []
    if not trial.take(fragment, None).joins:
        return fragment
    first, own, model = trial.parts[0], trial.parts[-1], trial.model
    head = first.fragment.grid.cut(0, chain.head.rows)
    body = own.fragment.grid.cut(own.repeated).spread(own.placing, model.grid.width)
    if head.height:
        head = head.spread(first.placing, model.grid.width)
        head = replace(head, rows=[row._replace(page=fragment.page) for row in head.rows])
    below = fragment.grid.context
    context = head.context._replace(
        after=below.after, footnotes=below.footnotes, warnings=below.warnings
    )
    shift = head.height - own.repeated
    return fragment._replace(
        grid=head.above(body).with_context(context),
        column_edges=model.column_edges,
        column_texts=model.column_texts,
        open_below=tuple(own.placing[column][0] for column in own.fragment.open_below),
        alignments={
            (row + shift, own.placing[column][0]): alignment
            for (row, column), alignment in own.fragment.alignments.items()
            if row >= own.repeated
        },
    )


def _placed(message: Message, fragment: Fragment) -> Message:
    return message.at(fragment.page, fragment.box) if fragment.page and fragment.box else message


def _placed_again(part: Part, placing: Placing) -> Part:
    return part._replace(placing=[(placing[a][0], placing[b][1]) for a, b in part.placing])


def _inverse(placing: Placing, width: int) -> list[int]:
    """For each column of the wider table, the placed column that is in it or last before it."""
    firsts = [first for first, _ in placing]
    return [max(bisect_right(firsts, column) - 1, 0) for column in range(width)]
