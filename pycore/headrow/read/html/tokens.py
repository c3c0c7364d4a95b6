"""html5lib's tokenizer, with a short cut for plain tags and text, and what it lacks besides."""

import re
from collections import deque
from collections.abc import Callable, Iterator
from functools import lru_cache
from html import unescape
from html.entities import html5 as entities
from itertools import chain, islice
from typing import Any

from html5lib._tokenizer import HTMLTokenizer
from html5lib.constants import tokenTypes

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
_CDATA = re.compile(r"\[CDATA\[(.*)]]", re.DOTALL)
_S = r"[ \t\n\f]"
_NAME = r"[^ \t\n\f/>][^ \t\n\f/>=]*+"
_VALUE = r"""(?:"[^"]*+"|'[^']*+'|[^ \t\n\f>]*+)"""
_PLAIN = re.compile(
    rf"<(/?)([a-zA-Z][^ \t\n\f/>]*+)((?:[ \t\n\f/]*+{_NAME}(?:{_S}*+={_S}*+{_VALUE})?+)*+)"
    rf"([ \t\n\f/]*+)(>|\Z)|({_S}+)|([^&<\0]+)|&nbsp;|&#160;"
)
_ATTRIBUTE = re.compile(rf"({_NAME})(?:{_S}*={_S}*({_VALUE}))?")
_REFERENCE = re.compile(r"&(?:#[0-9]{1,7};|#[xX][0-9a-fA-F]{1,6};|(\w{1,32};))")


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
        has_templates = "<template" in self.stream.chunk.lower()
        return _with_table_around_rows(_without_templates(tokens) if has_templates else tokens)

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
        stream, in_data, match = self.stream, self.dataState, _PLAIN.match
        stream.reportCharacterErrors = None
        stream.readChunk(-1)
        while True:
            while self.state == in_data and (plain := match(stream.chunk, stream.chunkOffset)):
                stream.chunkOffset = plain.end()
                is_end, name, attributes, tail, is_whole, space, text = plain.groups()
                if is_whole:
                    # The end of a script or a title is found by the name of the current token.
                    self.currentToken = token = {
                        "type": _END if is_end else _START,
                        "name": name.lower().replace("\0", "\ufffd"),
                        "data": _attributes(attributes).copy() if attributes else {},
                        "selfClosing": tail.endswith("/"),
                        "selfClosingAcknowledged": False,
                    }
                    yield token
                elif not name and not (space and self._is_between_cells(plain)):
                    yield {"type": _SPACE if space else _TEXT, "data": space or text or "\xa0"}
            if not self.state():
                return
            while self.tokenQueue:
                if (token := self.tokenQueue.popleft())["type"] != _ERROR:
                    yield token

    def _is_between_cells(self, space: re.Match[str]) -> bool:
        """Such white space is never drawn, and the parser takes a long way round with it."""
        opened, text = self.parser.tree.openElements, space.string
        is_in_rows = bool(opened) and opened[-1].name in _CELL_HOLDERS
        return is_in_rows and text[space.start() - 1] == ">" and text.startswith("<", space.end())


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


def _with_table_around_rows(tokens: Iterator[Token]) -> Iterator[Token]:
    """Rows that were copied without their table would be parsed as plain text."""
    for token in tokens:
        is_content = token["type"] == _START and token["name"] not in _BEFORE_CONTENT
        if is_content and token["name"] in _TABLE_PARTS:
            yield _tag(_START, "table")
        yield token
        if is_content:
            break
    yield from tokens


def _tag(kind: int, name: str) -> Token:
    return {"type": kind, "name": name, "data": {}, "selfClosing": False}


@lru_cache(maxsize=1024)  # a table's cells repeat theirs
def _attributes(written: str) -> dict[str, str]:
    attributes: dict[str, str] = {}
    for name, quoted in _ATTRIBUTE.findall(written.replace("\0", "\ufffd")):
        value = quoted[1:-1] if quoted.startswith(("'", '"')) else quoted
        attributes.setdefault(
            name.lower(), _REFERENCE.sub(_character, value) if "&" in value else value
        )
    return attributes


def _character(reference: re.Match[str]) -> str:
    return entities.get(reference[1], reference[0]) if reference[1] else unescape(reference[0])
