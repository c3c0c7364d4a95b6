"""html5lib's tokenizer, with a short cut for plain tags and text, and what it lacks besides."""

import re
from collections import deque
from collections.abc import Callable, Iterator
from itertools import chain, islice
from typing import Any

from html5lib._tokenizer import HTMLTokenizer
from html5lib.constants import tokenTypes

from .nested import NestedBuilder
from .plain import PLAIN, REFERRED, tag_of

Token = Any  # a dictionary whose keys depend on its type

_START, _END = tokenTypes["StartTag"], tokenTypes["EndTag"]
_TEXT, _SPACE = tokenTypes["Characters"], tokenTypes["SpaceCharacters"]
_COMMENT, _ERROR = tokenTypes["Comment"], tokenTypes["ParseError"]
_TABLE_PARTS = frozenset(
    {"caption", "colgroup", "col", "thead", "tbody", "tfoot", "tr", "td", "th"}
)
_CELL_HOLDERS = frozenset({"table", "thead", "tbody", "tfoot", "tr"})
_BEFORE_CONTENT = frozenset({"html", "head", "meta", "title", "link", "style", "body"})
_SHADOW_MODES = frozenset({"shadowrootmode", "shadowmode"})  # the second in MHTML
_TEMPLATE = re.compile("<(?i:template)")
_CDATA = re.compile(r"\[CDATA\[(.*)]]", re.DOTALL)


class Tokenizer(HTMLTokenizer):
    """html5lib takes a call for each character of a tag; one pattern does for the whole tag."""

    state: Callable[[], bool]
    parser: Any
    stream: Any
    currentToken: Token

    def __iter__(self) -> Iterator[Token]:
        tokens = self._tokens()
        first = list(islice(tokens, 1))
        is_xml = any(t["type"] == _COMMENT and t["data"].startswith("?xml") for t in first)
        tokens = chain(first, self._as_xml(tokens) if is_xml else tokens)
        tokens = _without_templates(tokens) if _TEMPLATE.search(self.stream.chunk) else tokens
        return chain(_up_to_content(tokens), self._left_to_html5lib(tokens, is_xml))

    def _left_to_html5lib(self, tokens: Iterator[Token], is_xml: bool) -> Iterator[Token]:
        """What is well nested goes straight into the tree, and never becomes a token."""
        builder, stream = NestedBuilder(self.parser, is_xml), self.stream
        for token in tokens:
            yield token
            if self.state == self.dataState and not (self.tokenQueue or token.get("selfClosing")):
                stream.chunkOffset = builder.build(stream.chunk, stream.chunkOffset)

    def _as_xml(self, tokens: Iterator[Token]) -> Iterator[Token]:
        """In XHTML any element may close itself. As HTML, `<script/>` would swallow the page."""
        for token in tokens:
            cdata = token["type"] == _COMMENT and _CDATA.fullmatch(token["data"])
            yield {"type": _TEXT, "data": cdata[1]} if cdata else token
            if token.get("selfClosing") and not token.get("selfClosingAcknowledged", True):
                self.state = self.dataState
                yield _tag(_END, token["name"])

    def _tokens(self) -> Iterator[Token]:
        self.tokenQueue: deque[Token] = deque()
        stream, in_data = self.stream, self.dataState
        stream.reportCharacterErrors = None
        stream.readChunk(-1)
        while True:
            while self.state == in_data and (plain := _plain_at(stream)):
                stream.chunkOffset, kind, text = plain.end(), plain.lastgroup, plain[0]
                if kind == "tag":
                    is_end, name, attributes, closes_itself, _ = tag_of(text)
                    # The end of a script or a title is found by the name of the current token.
                    self.currentToken = token = {
                        "type": _END if is_end else _START,
                        "name": name,
                        "data": attributes.copy(),
                        "selfClosing": closes_itself,
                        "selfClosingAcknowledged": False,
                    }
                    yield token
                elif kind in ("text", "reference"):
                    yield {"type": _TEXT, "data": REFERRED.get(text, text)}
                elif kind == "comment":
                    yield {"type": _COMMENT, "data": text.removeprefix("<!--")}
                elif kind == "space" or (kind == "gap" and not self._is_between_cells()):
                    yield {"type": _SPACE, "data": text}
            if not self.state():
                return
            while self.tokenQueue:
                if (token := self.tokenQueue.popleft())["type"] != _ERROR:
                    yield token

    def _is_between_cells(self) -> bool:
        """White space there is never drawn, and the parser takes a long way round with it."""
        opened = self.parser.tree.openElements
        return bool(opened) and opened[-1].name in _CELL_HOLDERS


def _plain_at(stream: Any) -> re.Match[str] | None:
    found = PLAIN.match(stream.chunk, stream.chunkOffset)
    return found if found and found.lastgroup else None


def _without_templates(tokens: Iterator[Token]) -> Iterator[Token]:
    """html5lib predates `template`, and would put a template's rows into the table around it."""
    depth = 0
    for token in tokens:
        if token.get("name") != "template":
            if not depth:
                yield token
        elif token["type"] == _START and (depth or _SHADOW_MODES.isdisjoint(token["data"])):
            depth += 1
        elif depth:
            depth -= 1
        else:
            yield token


def _up_to_content(tokens: Iterator[Token]) -> Iterator[Token]:
    """Rows that were copied without their table get one, or they would be parsed as plain text."""
    for token in tokens:
        is_content = token["type"] == _START and token["name"] not in _BEFORE_CONTENT
        if is_content and token["name"] in _TABLE_PARTS:
            yield _tag(_START, "table")
        yield token
        if is_content:
            return


def _tag(kind: int, name: str) -> Token:
    return {"type": kind, "name": name, "data": {}, "selfClosing": False}
