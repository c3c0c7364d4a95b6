"""An element of a list, with the texts that it shows."""

import re
from collections.abc import Iterator, Sequence
from functools import cached_property

from ..conventions import Purpose, purpose_of
from ..format import Drawn, Element, Node

COLONS = (":", "：")
_HEADINGS = frozenset({"h1", "h2", "h3", "h4", "h5", "h6"})
_DIGITS = re.compile(r"\d+")
_SET_APART = frozenset({"block", "apart", "boxed"})
_UNSEEN = (Purpose.SPOKEN, Purpose.FURNITURE, Purpose.ICON_NAME)


class Part:
    def __init__(self, node: Element, children: Sequence["Part | str"] | None = None) -> None:
        self.node, self.tag = node, node["tag"]
        self.attrs, self.box = node.get("attrs", {}), node.get("box")
        self.style: Drawn = node.get("style", {})
        if children is None:
            children = [n if isinstance(n, str) else Part(n) for n in node.get("children", ())]
        self.children = children
        self.splits: dict[bool, list[Part]] = {}  # kept for `splitting`
        classes = self.attrs.get("class", "")
        self.purpose = purpose_of(classes)
        self.kind = self.tag, (classes.split() or [""])[0]
        self.stands_alone = not _SET_APART.isdisjoint(self.style)
        for child in children:
            self.stands_alone |= isinstance(child, Part) and "block" in child.style
        self.texts: list[str] = []  # those that are seen, each of one text node
        if not ("hidden" in self.style or "clipped" in self.style or self.purpose in _UNSEEN):
            for child in children:
                if not isinstance(child, str):
                    self.texts += child.texts
                elif text := " ".join(child.split()):
                    self.texts.append(text)

    @classmethod
    def around(cls, children: Sequence["Part | str"], style: Drawn) -> "Part":
        """One part for several nodes, or the only one that there is."""
        shown = [child for child in children if not isinstance(child, str) or child.strip()]
        if len(shown) == 1 and isinstance(shown[0], Part):
            return shown[0]
        nodes: list[Node] = [child if isinstance(child, str) else child.node for child in children]
        inherited: Drawn = {"bold": True} if "bold" in style else {}
        return cls({"tag": "span", "style": inherited, "children": nodes}, children)

    @cached_property
    def text(self) -> str:
        return " ".join(self.texts)

    @cached_property
    def classes(self) -> frozenset[str]:
        """Without the numbers by which a page counts its items."""
        return frozenset(_DIGITS.sub("", self.attrs.get("class", "")).split())

    def within(self) -> Iterator["Part"]:
        """Itself and all inside it."""
        yield self
        for child in self.children:
            if isinstance(child, Part):
                yield from child.within()

    @cached_property
    def has_heading(self) -> bool:
        return any(part.tag in _HEADINGS for part in self.within())
