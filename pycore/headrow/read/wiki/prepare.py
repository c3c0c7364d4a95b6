"""Makes markup safe for the parser, in one pass.

The parser searches to the end of the text for the partner of each bracket or tag, which takes
quadratic time if many have none, and it takes what is nested too deep for plain text. So whatever
has no partner, and HTML, which html5lib repairs as a browser does, is hidden from it.
"""

import re
from collections import Counter
from dataclasses import dataclass
from html import escape

from ... import limits
from ...model import LimitError, Message

_TOO_DEEP = Message(
    "limitWikiNesting",
    "This markup's tables, templates and links are nested more than {0} deep, which is the limit.",
)
_HTML = (
    "abbr b bdi bdo big blockquote br caption center cite code data dd del dfn div dl dt em font "
    "h1 h2 h3 h4 h5 h6 hr i ins kbd li mark ol p q rb rp rt rtc ruby s samp small span strike "
    "strong sub sup table tbody td tfoot th thead time tr tt u ul var wbr"
)
_HTML_TAGS = frozenset(_HTML.split())
_LITERAL_TAGS = frozenset({"nowiki", "math", "chem", "syntaxhighlight", "pre"})
_TOKEN = re.compile(
    r"<!--.*?(?:-->|\Z)|<(?P<end>/?)(?P<tag>[a-zA-Z]\w*+)(?:[\s/][^<>]*+)?>|<(?=[a-zA-Z/])"
    r"|\{\{|\}\}|\[\[|\]\]|^[ \t:]*+\{\||^[ \t]*+\|\}(?!\})",
    re.DOTALL | re.MULTILINE,
)
_OPENERS = {"}}": "{{", "]]": "[[", "|}": "{|"}
_STAND_IN = re.compile("\x01(\\d+)\x02")


@dataclass
class _Open:
    kind: str
    place: int  # among the pieces
    depth: int = 1  # of what it holds, and itself


class Prepared:
    def __init__(self, markup: str) -> None:
        self._hidden: list[tuple[str, str]] = []  # as text, and as HTML
        self._pieces: list[str] = []
        self._open: list[_Open] = []
        self._counts: Counter[str] = Counter()
        self._scan(re.sub("[\x01\x02]", "", re.sub(r"\r\n?", "\n", markup)))
        # A wiki closes the tables that are still open at the end.
        while self._counts["{|"]:
            self._pieces.append("\n|}")
            self._close("{|")
        while self._open:
            self._pop(is_closed=False)
        self.markup = "".join(self._pieces)

    def as_text(self, markup: str) -> str:
        return _STAND_IN.sub(lambda found: self._hidden[int(found[1])][0], markup)

    def as_html(self, html: str) -> str:
        return _STAND_IN.sub(lambda found: self._hidden[int(found[1])][1], html)

    def _scan(self, markup: str) -> None:
        at = 0
        unclosed: set[str] = set()
        while token := _TOKEN.search(markup, at):
            self._pieces.append(markup[at : token.start()])
            at, name = token.end(), (token["tag"] or "").lower()
            is_start = not (token["end"] or token[0].endswith("/>"))
            if name in _LITERAL_TAGS and is_start and name not in unclosed:
                if end := re.compile(rf"</{name}\s*>", re.IGNORECASE).search(markup, at):
                    self._pieces.append(self._hide(" ".join(markup[at : end.start()].split())))
                    at = end.end()
                    continue
                unclosed.add(name)
            self._add(token[0], name, is_start)
        self._pieces.append(markup[at:])

    def _add(self, token: str, name: str, is_start: bool) -> None:
        if token.startswith("<!--"):
            return
        if name in _HTML_TAGS or token == "<":
            self._pieces.append(self._hide(token, is_html=bool(name)))
            return
        self._pieces.append(token)
        kind = name or token[-2:]
        if token.startswith("</") or kind in _OPENERS:
            self._close(_OPENERS.get(kind, kind))
        elif is_start:
            self._open.append(_Open(kind, len(self._pieces) - 1))
            self._counts[kind] += 1

    def _close(self, kind: str) -> None:
        if self._counts[kind]:
            while self._open[-1].kind != kind:
                self._pop(is_closed=False)
            self._pop(is_closed=True)

    def _pop(self, is_closed: bool) -> None:
        last = self._open.pop()
        self._counts[last.kind] -= 1
        if not is_closed:
            self._pieces[last.place] = self._hide(self._pieces[last.place])
        elif last.depth > limits.WIKI_NESTING:
            raise LimitError(_TOO_DEEP.about(limits.WIKI_NESTING))
        if self._open:
            self._open[-1].depth = max(self._open[-1].depth, last.depth + is_closed)

    def _hide(self, text: str, is_html: bool = False) -> str:
        self._hidden.append((text, text if is_html else escape(text)))
        return f"\x01{len(self._hidden) - 1}\x02"
