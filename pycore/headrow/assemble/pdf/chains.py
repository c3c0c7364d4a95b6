"""Which fragments are one table."""

from bisect import bisect_right
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from ...model import Fragment, Message
from .heads import Head
from .placing import Placing, by_place, in_order, nearest, without_false_gaps

_GUESSED_JOIN = Message(
    "pdfGuessedJoin",
    "The rows on page {0} have no header, and were joined to this table on a guess. "
    "Split them off if they are another table.",
)


class Part(NamedTuple):
    fragment: Fragment
    placing: Placing
    repeated: int = 0  # how many rows at its top repeat the table's head


class Chain:
    """The fragments of one table so far. The one with most columns is the model for the others."""

    def __init__(self, first: Fragment) -> None:
        self.head = Head(first.grid)
        self.model = first
        self.parts = [Part(first, in_order(first))]
        self.warnings: list[Message] = []

    def may_take(self, fragment: Fragment) -> bool:
        """Text may stand between the two only if the fragment could not be a table by itself."""
        if fragment.follows_directly:
            return True
        last, context = self.parts[-1].fragment, fragment.grid.context
        return (
            fragment.page == (last.page or 0) + 1
            and not context.caption
            and context.headings == last.grid.context.headings
            and self.head.is_missing_in(fragment.grid)
            and fragment.grid.width == self.model.grid.width
            and by_place(fragment, self.model) is not None
        )

    def take(self, fragment: Fragment, *, forced: bool) -> bool:
        """Adds the fragment if it goes on with this table."""
        fragment = without_false_gaps(fragment, self.model)
        repeated = self.head.repeated_in(fragment.grid)
        is_wider = fragment.grid.width > self.model.grid.width
        narrow, wide = (self.model, fragment) if is_wider else (fragment, self.model)
        same_count = narrow.grid.width == wide.grid.width
        placing = by_place(narrow, wide)
        has_body = len(self.parts) > 1 or self.head.rows < self.model.grid.height
        guessed = has_body and not (repeated or forced or (placing and fragment.follows_directly))
        if not placing and (forced or same_count or self.head.is_whole_in(fragment.grid)):
            placing = nearest(narrow, wide)
        if not placing or not (forced or self._goes_on_in(fragment, placing, is_wider)):
            return False
        if guessed:
            self.warnings.append(_GUESSED_JOIN.about(fragment.page))
        if is_wider:
            self.parts = [_placed_again(part, placing) for part in self.parts]
            self.model, placing = fragment, in_order(fragment)
        self.parts.append(Part(fragment, placing, repeated))
        return True

    def _goes_on_in(self, fragment: Fragment, placing: Placing, is_wider: bool) -> bool:
        """Whether it has no title or header of its own."""
        if is_wider:
            columns = _inverse(placing, fragment.grid.width)
        else:
            columns = [first for first, _ in placing]
        in_first = _inverse(self.parts[0].placing, self.model.grid.width)
        return not self.head.has_rival(fragment.grid, [in_first[at] for at in columns])


def chains_of(fragments: Sequence[Fragment], joins: Mapping[str, bool]) -> list[Chain]:
    chains: list[Chain] = []
    for fragment in fragments:
        wanted = chains and joins.get(fragment.key, chains[-1].may_take(fragment))
        if not (wanted and chains[-1].take(fragment, forced=fragment.key in joins)):
            chains.append(Chain(fragment))
    return chains


def _placed_again(part: Part, placing: Placing) -> Part:
    return part._replace(placing=[(placing[a][0], placing[b][1]) for a, b in part.placing])


def _inverse(placing: Placing, width: int) -> list[int]:
    """For each column of the wider table, the placed column that is in it or last before it."""
    firsts = [first for first, _ in placing]
    return [max(bisect_right(firsts, column) - 1, 0) for column in range(width)]
