"""A lean document tree for html5lib, which refuses a page as soon as it passes a limit."""

import re
from collections.abc import Iterator
from typing import Any

from html5lib.treebuilders.base import TreeBuilder

from ... import limits
from ...model import LimitError, Message

XHTML = "http://www.w3.org/1999/xhtml"
# html5lib knows these by name alone. One inside `svg` or `math` makes it fail, or loop for ever.
_STRUCTURAL = frozenset(
    {"html", "head", "body", "frameset", "select", "template", "caption", "colgroup"}
    | {"table", "thead", "tbody", "tfoot", "tr", "td", "th"}
)
_TOO_DEEP = Message(
    "limitNesting", "This page's elements are nested more than {0} deep, which is the limit."
)
_TOO_MANY = Message("limitElements", "This page has more than {0} elements, which is the limit.")
_MISNESTED = Message(
    "limitMisnested",
    "This page leaves so many tags unclosed that repairing it takes more than {0} elements, "
    "which is the limit.",
)
# The parser reopens unclosed formatting tags in every paragraph. Sloppy pages need a few for each
# written tag; 19 KB of hostile markup can ask for half a million.
_REPAIRS_PER_TAG = 5
_SPARE_REPAIRS = 100_000
_TAG_START = re.compile(rb"<[a-zA-Z]")
_NOT_MARKUP = re.compile(rb"<!--.*?(?:-->|\Z)|<script\b.*?(?:</script|\Z)", re.DOTALL | re.I)


class Budget:
    """How many more elements a page, with its frames, may make."""

    def __init__(self) -> None:
        self.made = 0
        self.allowed = _SPARE_REPAIRS

    def expect(self, data: bytes | str) -> None:
        """Counts the written tags, which is quicker by far than parsing up to the limit."""
        markup = data.encode(errors="replace") if isinstance(data, str) else data
        written = markup.count(b"<") - markup.count(b"</")
        if written > limits.ELEMENTS:
            written = len(_TAG_START.findall(_NOT_MARKUP.sub(b"", markup)))
        if written > limits.ELEMENTS:
            raise LimitError(_TOO_MANY.about(f"{limits.ELEMENTS:,}"))
        self.allowed = min(limits.ELEMENTS, self.allowed + written * (1 + _REPAIRS_PER_TAG))

    def refusal(self) -> LimitError:
        message = _TOO_MANY if self.allowed == limits.ELEMENTS else _MISNESTED
        return LimitError(message.about(f"{self.allowed:,}"))


class Tag:
    """An element. The names in camel case are html5lib's."""

    __slots__ = ("attributes", "childNodes", "name", "nameTuple", "namespace", "parent")

    def __init__(self, name: str, namespace: str | None, attributes: dict[str, str]) -> None:
        self.name = name
        self.namespace = namespace
        self.nameTuple = (namespace or XHTML, name)
        self.attributes = attributes
        self.childNodes: list[Tag | str] = []
        self.parent: Tag | None = None

    def appendChild(self, child: "Tag") -> None:
        self.childNodes.append(child)
        child.parent = self

    def insertText(self, text: str, before: "Tag | None" = None) -> None:
        if before is None:
            self.childNodes.append(text)
        else:
            self.childNodes.insert(self._place_of(before), text)

    def insertBefore(self, child: "Tag", before: "Tag") -> None:
        self.childNodes.insert(self._place_of(before), child)
        child.parent = self

    def removeChild(self, child: "Tag") -> None:
        del self.childNodes[self._place_of(child)]
        child.parent = None

    def reparentChildren(self, parent: "Tag") -> None:
        for child in self:
            child.parent = parent
        parent.childNodes += self.childNodes
        self.childNodes = []

    def cloneNode(self) -> "Tag":
        return Tag(self.name, self.namespace, self.attributes)

    def hasContent(self) -> bool:
        return bool(self.childNodes)

    def _place_of(self, child: "Tag") -> int:
        # The parser works at the end of the list, so a search from the start would be quadratic.
        return next(
            at for at in range(len(self.childNodes) - 1, -1, -1) if self.childNodes[at] is child
        )

    @property
    def is_html(self) -> bool:
        return self.namespace == XHTML

    def descendants(self) -> Iterator["Tag"]:
        """In document order."""
        waiting = self.childNodes[::-1]
        while waiting:
            if isinstance(node := waiting.pop(), Tag):
                yield node
                waiting += node.childNodes[::-1]

    def ancestors(self) -> Iterator["Tag"]:
        tag = self.parent
        while tag:
            yield tag
            tag = tag.parent

    def all_text(self) -> str:
        texts: list[str] = []
        waiting: list[Tag | str] = [self]
        while waiting:
            node = waiting.pop()
            if isinstance(node, str):
                texts.append(node)
            elif node is self or node.name not in ("script", "style"):
                waiting += node.childNodes[::-1]
        return "".join(texts)

    def __iter__(self) -> Iterator["Tag"]:
        return iter([child for child in self.childNodes if isinstance(child, Tag)])

    def get(self, name: str, default: str | None = None) -> str | None:
        return self.attributes.get(name, default)


class CountingBuilder(TreeBuilder):
    """Keeps no comments and no doctype."""

    budget: Budget
    depth: int  # of the frame that the document is in

    def documentClass(self) -> Tag:
        return Tag("#document", None, {})

    def createElement(self, token: dict[str, Any]) -> Tag:
        self._count_element()
        name, namespace = token["name"], token.get("namespace", XHTML)
        if namespace != XHTML and name in _STRUCTURAL:
            name = f"foreign:{name}"
        return Tag(name, namespace, token["data"])

    def add(self, name: str, attributes: dict[str, str]) -> Tag:
        """Adds an HTML element to the innermost open one."""
        self._count_element()
        element = Tag(name, XHTML, attributes)
        element.parent = parent = self.openElements[-1]
        parent.childNodes.append(element)
        return element

    def _count_element(self) -> None:
        self.budget.made += 1
        if self.budget.made > self.budget.allowed:
            raise self.budget.refusal()
        if self.depth + len(self.openElements) >= limits.NESTING:
            raise LimitError(_TOO_DEEP.about(limits.NESTING))

    def insertElementNormal(self, token: dict[str, Any]) -> Tag:
        element = self.createElement(token)
        self.openElements[-1].appendChild(element)
        self.openElements.append(element)
        return element

    def insertComment(self, token: object, parent: object = None) -> None:
        pass

    def insertDoctype(self, token: object) -> None:
        pass
