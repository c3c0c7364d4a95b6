"""HTML as the tree that a browser draws: with shadow roots, slots and inline frames in place."""

import re
from collections.abc import Callable, Iterable
from io import StringIO
from typing import Any, NamedTuple

import html5lib

from .encodings import CODECS
from .tokens import Tokenizer
from .tree import Budget, CountingBuilder, Tag

_FRAMES = ("iframe", "frame")
_FRAME_DEPTH = 64  # a frame counts as this much nesting, since its text is parsed once more
_XML_ENCODING = re.compile(rb"""<\?xml[^>]*encoding=["'](?!utf)([\w-]+)""", re.IGNORECASE)


class Document(NamedTuple):
    root: Tag
    tags: list[Tag]  # all of them, in document order
    scopes: dict[Tag, Tag]  # the host or frame of each element that has style sheets of its own

    def tags_by_scope(self) -> Iterable[list[Tag]]:
        if not self.scopes:
            return [self.tags]
        groups: dict[Tag | None, list[Tag]] = {}
        for tag in self.tags:
            groups.setdefault(self.scopes.get(tag), []).append(tag)
        return groups.values()

    def dismantle(self) -> None:
        """A tree is all cycles. In pieces, its memory is free without the garbage collector."""
        for tag in self.tags:
            tag.parent = None
            tag.childNodes.clear()
        self.tags.clear()


class _Parser(html5lib.HTMLParser):
    tokenizer: Any

    def mainLoop(self) -> None:
        # html5lib offers no other way to give it a tokenizer or a codec.
        self.tokenizer.__class__ = Tokenizer
        self.tokenizer.state = self.tokenizer.dataState
        stream = self.tokenizer.stream
        if codec := CODECS.get(stream.charEncoding[0].name):
            stream.dataStream = StringIO(codec.decode(stream.rawStream.read()), newline="")
        super().mainLoop()

    def parseError(self, errorcode: str = "", datavars: object = None) -> None:
        """Browsers repair markup in silence, and finding each fault's line takes long."""


class Source(NamedTuple):
    data: bytes | str
    encoding: str | None = None  # the one that a message states for the page inside it


def parse(source: Source, find_frame: Callable[[str], Source | None] = lambda _: None) -> Document:
    """`find_frame` gives the page at a frame's address, where the file holds it."""
    budget = Budget()
    root = _tree(source, budget, 0)
    scopes: dict[Tag, Tag] = {}
    tags = [root]
    for tag in root.descendants():
        tags.append(tag)
        if tag.name in _FRAMES:
            inline = tag.attributes.pop("srcdoc", None)
            if page := Source(inline) if inline else find_frame(tag.attributes.get("src", "")):
                _fill_frame(tag, page, budget, scopes)
    # From the inside out, so that a slot handed on to an inner host is filled after it moved.
    # Of a host's templates, the first counts.
    shadows = {tag.parent: tag for tag in tags[::-1] if tag.name == "template" and tag.parent}
    for host in tags[::-1] if shadows else ():
        if host in shadows:
            _attach_shadow(shadows[host], host, scopes)
    return Document(root, [root, *root.descendants()] if shadows else tags, scopes)


def _tree(source: Source, budget: Budget, depth: int) -> Tag:
    data, encoding = source
    decoding: dict[str, object] = {}
    if isinstance(data, bytes):
        declared = _XML_ENCODING.match(data)
        stated = declared[1].decode() if declared else encoding
        decoding = {"transport_encoding": stated, "default_encoding": "utf-8", "useChardet": False}
    parser: Any = _Parser(tree=CountingBuilder)
    parser.tree.budget, parser.tree.depth = budget, depth
    budget.expect(data)
    document: Tag = parser.parse(data, **decoding)
    root = next(iter(document))
    root.parent = None
    return root


def _fill_frame(frame: Tag, page: Source, budget: Budget, scopes: dict[Tag, Tag]) -> None:
    depth = sum(_FRAME_DEPTH if tag.name in _FRAMES else 1 for tag in frame.ancestors())
    root = _tree(page, budget, depth)
    frame.childNodes = []
    frame.appendChild(root)
    scopes.update(dict.fromkeys(frame.descendants(), frame))


def _attach_shadow(template: Tag, host: Tag, scopes: dict[Tag, Tag]) -> None:
    host.removeChild(template)
    slotted: dict[str, list[Tag | str]] = {}
    for child in host.childNodes:
        name = "" if isinstance(child, str) else child.attributes.get("slot", "")
        slotted.setdefault(name, []).append(child)
    host.childNodes = []
    outer = scopes.get(host)
    own = [tag for tag in template.descendants() if scopes.get(tag) is outer]
    scopes.update(dict.fromkeys(own, host))
    template.reparentChildren(host)
    for slot in own:
        if slot.name == "slot" and (nodes := slotted.pop(slot.attributes.get("name", ""), None)):
            slot.childNodes = nodes
            for child in slot:
                child.parent = slot
