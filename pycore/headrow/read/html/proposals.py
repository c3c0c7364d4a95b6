"""Elements whose children repeat, and so may be a table. `snapshot.lists` decides which are.

extension/content/proposals.ts proposes the same in a live page.
"""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from .computed import Computed
from .roles import role_of
from .tree import Tag

_FEWEST_ITEMS, _FEWEST_CELLS = 3, 6
_MOST_TEXTS = 60  # of an item; more make a section of the page
_MOST_IN_A_ROW = 8  # of cards
_PROSE = 150  # characters, on average, in a text
_MANY_ITEMS = 8  # the lists inside so many items are their fields
_LEVELS_TO_LEAD = 4  # a header stands before the first item, or before a wrapper or two around it
_FURNITURE = frozenset({"nav", "footer", "navigation", "contentinfo", "menu", "menubar", "tablist"})
_COLUMNS_IN_TEXT = re.compile(r"\S(?:  |\t| ?[|│])|\d \d|\.{4}")


@dataclass(slots=True, eq=False)
class Measured:
    """An element, and how much text it shows."""

    tag: Tag
    style: Computed
    place: int
    language: str
    hidden: bool
    end: int = 0
    texts: int = 0
    characters: int = 0
    holds_table: bool = False
    is_block: bool = True
    is_closed: bool = False  # no lists are sought in it
    parent: "Measured | None" = None
    previous: "Measured | None" = None  # the nearest sibling before it that shows a text
    children: list["Measured"] = field(default_factory=list)

    def add(self, child: "Measured") -> None:
        child.parent = self
        if self.children:
            last = self.children[-1]
            child.previous = last if last.texts and last.style.display != "none" else last.previous
        self.children.append(child)
        self.holds_table |= child.holds_table
        if child.style.display != "none":
            self.texts += child.texts
            self.characters += child.characters

    @property
    def shown(self) -> list["Measured"]:
        return [child for child in self.children if child.style.display != "none"]

    @property
    def may_be_item(self) -> bool:
        is_small = self.texts <= _MOST_TEXTS or self.is_row_of_items
        return self.texts > 1 and is_small and not self.holds_table

    @property
    def is_row_of_items(self) -> bool:
        if not 1 < len(self.children) <= _MOST_IN_A_ROW:
            return False
        written = [child for child in self.children if child.texts]
        are_items = all(1 < child.texts <= _MOST_TEXTS for child in written)
        return are_items and len(written) > 1 and len(set(map(_kind, written))) == 1


class Proposal(NamedTuple):
    holder: Measured
    children: Sequence[Measured]  # none in preformatted text
    is_picked: bool = False
    has_only_items: bool = False

    @property
    def lead(self) -> Measured | None:
        """What stands before its first child, if it may be a header."""
        box = self.children[0] if self.children else None
        for _ in range(_LEVELS_TO_LEAD - 1):
            box = box.parent if box and not box.previous else box
        return box.previous if box and box.previous and box.previous.may_be_item else None

    @property
    def borders(self) -> list[int]:
        """The places at which its table may start or end."""
        items = [child for child in self.children if child.may_be_item] or [self.holder]
        return [(self.lead or self.holder).place, items[0].place, items[-1].end, self.holder.end]


def proposals_in(box: Measured) -> Iterator[Proposal]:
    """The outer ones first."""
    if box.is_closed or box.tag.name in _FURNITURE or role_of(box.tag) in _FURNITURE:
        return
    if _is_preformatted(box):
        yield Proposal(box, ())
        return
    usual = 0
    if len(box.children) > 1:
        shown = box.shown
        items = _alike([child for child in shown if child.may_be_item])
        if (items or _has_cells(shown)) and not _is_uneven(shown, items):
            yield Proposal(box, shown)
            usual = _usual_texts(items)
    for child in box.children:
        if (child.children or child.tag.name == "pre") and (not usual or child.texts > 2 * usual):
            yield from proposals_in(child)


def picked_list(box: Measured, items: Sequence[Measured]) -> Proposal:
    """Without `items`, all its children count."""
    return Proposal(box, items or (() if _is_preformatted(box) else box.shown), True, bool(items))


def _usual_texts(items: Sequence[Measured]) -> int:
    """How many texts most of many items have, or 0."""
    if len(items) < _MANY_ITEMS:
        return 0
    ((texts, count),) = Counter(item.texts for item in items).most_common(1)
    return texts if 2 * count > len(items) else 0


def _alike(items: Sequence[Measured]) -> Sequence[Measured]:
    """All of them if enough have one tag, and one class or as many texts. Two rows of them do."""
    if len(items) < _FEWEST_ITEMS:
        are_rows = len(items) == 2 and all(item.is_row_of_items for item in items)
        return items if are_rows and _kind(items[0]) == _kind(items[1]) else []
    kinds = Counter(_kind(item) for item in items) + Counter((i.tag.name, i.texts) for i in items)
    is_prose = sum(item.characters for item in items) > _PROSE * sum(item.texts for item in items)
    return items if max(kinds.values(), default=0) >= _FEWEST_ITEMS and not is_prose else []


def _has_cells(children: Sequence[Measured]) -> bool:
    """Children that stand side by side, or kinds that take turns, as terms and their values do."""
    written = [child for child in children if child.texts]
    if len(written) < _FEWEST_CELLS:
        return False
    if sum(child.characters for child in written) > _PROSE * len(written):
        return False
    counts = Counter(_kind(child) for child in written if child.is_block or child.style.boxed)
    take_turns = sum(count >= _FEWEST_ITEMS for count in counts.values()) > 1
    return take_turns or all(child.style.is_arranged for child in written)


def _is_uneven(children: Sequence[Measured], items: Sequence[Measured]) -> bool:
    """Whether most of their text is in sections of the page, which hold the lists."""
    return sum(c.texts for c in children if c.texts > 1 and not c.may_be_item) > sum(
        i.texts for i in items
    )


def _kind(box: Measured) -> tuple[str, object]:
    return box.tag.name, next(iter(box.tag.attributes.get("class", "").split()), "")


def _is_preformatted(box: Measured) -> bool:
    if box.tag.name != "pre" or box.holds_table:
        return False
    lines = box.tag.all_text().split("\n")
    return sum(bool(_COLUMNS_IN_TEXT.search(line)) for line in lines) >= _FEWEST_ITEMS
