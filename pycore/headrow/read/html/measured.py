"""How much text each element shows, and of what kind: all that proposing a list goes by."""

import re
from dataclasses import dataclass, field

from .computed import Computed
from .tree import Tag

_MOST_TEXTS = 60  # of an item; more make a section of the page
_MOST_IN_A_ROW = 8  # of cards
_LONGEST_FIGURE = 20
_DIGIT = re.compile(r"\d")
PROSE = 100  # characters, on average, in a text


@dataclass(slots=True, eq=False)
class Measured:
    tag: Tag
    style: Computed
    place: int
    language: str
    hidden: bool
    end: int = 0
    texts: int = 0
    characters: int = 0
    own_characters: int = 0  # of those, how many are not a child's
    linked: int = 0  # and how many are in links
    figures: int = 0  # short texts with a digit
    holds_table: bool = False
    is_block: bool = True
    is_table_part: bool = False  # a table, or one of its rows or row groups
    is_closed: bool = False  # no lists are sought in it
    parent: "Measured | None" = None
    previous: "Measured | None" = None  # the nearest siblings that show a text
    next: "Measured | None" = None
    children: list["Measured"] = field(default_factory=list)

    def add_text(self, text: str, goes_on: bool) -> None:
        """`goes_on` where the parser has left one text in several pieces."""
        self.texts += not goes_on
        self.characters += len(text)
        self.own_characters += len(text)
        self.figures += len(text) <= _LONGEST_FIGURE and _DIGIT.search(text) is not None

    def add(self, child: "Measured") -> None:
        child.parent = self
        if self.children:
            last = self.children[-1]
            child.previous = last if last.texts and last.style.display != "none" else last.previous
        self.children.append(child)
        self.holds_table |= child.holds_table
        if child.style.display != "none":
            if child.texts and child.previous:
                child.previous.next = child
            self.texts += child.texts
            self.characters += child.characters
            self.figures += child.figures
            self.linked += child.characters if child.tag.name == "a" else child.linked

    @property
    def shown(self) -> list["Measured"]:
        return [child for child in self.children if child.style.display != "none"]

    @property
    def may_be_item(self) -> bool:
        is_small = self.texts <= _MOST_TEXTS or self.is_row_of_items
        # A name and its ticks are one text.
        has_cells = self.texts > 1 or (
            self.texts == 1 and sum(c.is_block for c in self.children) > 2
        )
        return has_cells and is_small and self.own_characters <= PROSE and not self.holds_table

    @property
    def is_row_of_items(self) -> bool:
        if not 1 < len(self.children) <= _MOST_IN_A_ROW:
            return False
        written = [child for child in self.children if child.texts]
        are_items = all(1 < child.texts <= _MOST_TEXTS for child in written)
        return are_items and len(written) > 1 and len(set(map(tag_and_class_of, written))) == 1


def tag_and_class_of(box: Measured) -> tuple[str, object]:
    return box.tag.name, next(iter(box.tag.attributes.get("class", "").split()), "")
