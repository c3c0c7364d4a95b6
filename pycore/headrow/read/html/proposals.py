"""Elements whose children repeat, and so may be a table. `snapshot.lists` decides which are.

extension/content/proposals.ts proposes the same in a live page.
"""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ..snapshot.lists.items import MANY_ITEMS
from .measured import PROSE, Measured, tag_and_class_of
from .roles import role_of

_FEWEST_ITEMS, _FEWEST_CELLS = 3, 6
_MENU_LINKS = 0.8  # the share of a menu's text that is links
_LEVELS_TO_LEAD = 4  # a header stands before the first item, or before a wrapper or two around it
_FURNITURE = frozenset({"nav", "footer", "navigation", "contentinfo", "menu", "menubar", "tablist"})
_MENU_CLASS = re.compile(r"(menu|nav|footer)(?![a-z])", re.IGNORECASE)
_SHORTEST_TEXT = 15  # characters: three lines of two columns
_COLUMNS_IN_TEXT = re.compile(r"\S(?:  |\t| ?[|│])|\d \d|\.{4}")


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
    def foot(self) -> Measured | None:
        """What stands after it, if it may be its total."""
        after = self.holder.next if self.children and not self.has_only_items else None
        return after if after and after.may_be_item else None

    @property
    def end(self) -> int:
        return (self.foot or self.holder).end

    @property
    def borders(self) -> list[int]:
        """The places at which its table may start or end."""
        items = [child for child in self.children if child.may_be_item] or [self.holder]
        return [(self.lead or self.holder).place, items[0].place, items[-1].end, self.end]


def proposals_in(box: Measured) -> Iterator[Proposal]:
    """The outer ones first."""
    if box.is_closed or _is_furniture(box):
        return
    if _is_preformatted(box):
        yield Proposal(box, ())
        return
    usual = 0
    if len(box.children) > 1 and not box.is_table_part:
        shown = box.shown
        items = _alike([child for child in shown if child.may_be_item])
        if (items or _has_cells(shown)) and _may_be_table(box, items):
            yield Proposal(box, shown)
            usual = _usual_texts(items)
    for child in box.children:
        if (child.children or child.style.keeps_lines) and (not usual or child.texts > 2 * usual):
            yield from proposals_in(child)


def picked_list(box: Measured, items: Sequence[Measured]) -> Proposal:
    """Without `items`, all its children count."""
    return Proposal(box, items or (() if _is_preformatted(box) else box.shown), True, bool(items))


def _usual_texts(items: Sequence[Measured]) -> int:
    """How many texts most of many items have, or 0."""
    if len(items) < MANY_ITEMS:
        return 0
    ((texts, count),) = Counter(item.texts for item in items).most_common(1)
    return texts if 2 * count > len(items) else 0


def _alike(items: Sequence[Measured]) -> Sequence[Measured]:
    """All of them if most have one tag, and one class or as many texts. Two rows of them do."""
    if len(items) < _FEWEST_ITEMS:
        are_rows = len(items) == 2 and all(item.is_row_of_items for item in items)
        return (
            items if are_rows and tag_and_class_of(items[0]) == tag_and_class_of(items[1]) else []
        )
    kinds = Counter(tag_and_class_of(item) for item in items) + Counter(
        (i.tag.name, i.texts) for i in items
    )
    is_prose = sum(item.characters for item in items) > PROSE * sum(item.texts for item in items)
    return (
        items if max(kinds.values()) >= max(_FEWEST_ITEMS, len(items) / 2) and not is_prose else []
    )


def _has_cells(children: Sequence[Measured]) -> bool:
    """Children that stand side by side, or kinds that take turns, as terms and their values do."""
    written = [child for child in children if child.texts]
    if len(written) < _FEWEST_CELLS:
        return False
    if sum(child.characters for child in written) > PROSE * len(written):
        return False
    counts = Counter(
        tag_and_class_of(child) for child in written if child.is_block or child.style.boxed
    )
    take_turns = sum(count >= _FEWEST_ITEMS for count in counts.values()) > 1
    return take_turns or all(child.style.is_arranged for child in written)


def _may_be_table(box: Measured, items: Sequence[Measured]) -> bool:
    """Not a sentence, links with no figures, or mostly sections, which hold the lists."""
    if box.own_characters > len(items) and not any(child.is_block for child in box.children):
        return False
    is_links = box.linked > _MENU_LINKS * box.characters
    if is_links and 2 * box.figures < max(len(items), _FEWEST_CELLS):
        return False
    sections = (child for child in box.shown if child.texts > 1 and not child.may_be_item)
    return sum(each.characters for each in sections) <= sum(item.characters for item in items)


def _is_furniture(box: Measured) -> bool:
    if box.tag.name in _FURNITURE or role_of(box.tag) in _FURNITURE:
        return True
    is_links = box.linked > _MENU_LINKS * box.characters
    return is_links and _MENU_CLASS.search(box.tag.attributes.get("class", "")) is not None


def _is_preformatted(box: Measured) -> bool:
    is_styled_so = box.style.keeps_lines and box.own_characters > _SHORTEST_TEXT
    if box.holds_table or not (box.tag.name == "pre" or is_styled_so):
        return False
    lines = box.tag.all_text().split("\n")
    return sum(bool(_COLUMNS_IN_TEXT.search(line)) for line in lines) >= _FEWEST_ITEMS
