"""The HTML that every location points into. It is made from text alone, never from markup."""

import re
from bisect import bisect_left
from functools import lru_cache
from html import escape
from typing import NamedTuple

_OPENING = (
    '<!DOCTYPE html>\n<html><head><meta charset="utf-8"><title>Tables</title>'
    "<style>td, th, p { white-space: pre-line }</style></head><body>\n"
)
_CLOSING = "</body></html>\n"


class Located(NamedTuple):
    """A text, and the slice of the document that holds it with `&`, `<` and `>` escaped."""

    text: str
    begin: int
    end: int

    def part(self, begin: int, end: int) -> "Located":
        escapes = _escapes(self.text) if self.end - self.begin > len(self.text) else ()
        start, stop = (self.begin + at + bisect_left(escapes, at) for at in (begin, end))
        return Located(self.text[begin:end], start, stop)

    def fields(self) -> dict[str, object]:
        return {"location": {"begin": self.begin, "end": self.end}, "text": self.text}


NOWHERE = Located("", 0, 0)


@lru_cache(maxsize=1)
def _escapes(text: str) -> list[int]:
    """The position of each escaped character, once for each character that escaping adds."""
    return [found.start() for found in re.finditer("[&<>]", text) for _ in escape(found[0])[1:]]


class Document:
    def __init__(self) -> None:
        self._parts = [_OPENING]
        self.length = len(_OPENING)

    def markup(self, markup: str) -> None:
        self._parts.append(markup)
        self.length += len(markup)

    def text(self, opening: str, text: str, closing: str) -> Located:
        escaped = escape(text, quote=False)
        begin = self.length + len(opening)
        self.markup(opening + escaped + closing)
        return Located(text, begin, begin + len(escaped))

    def block(self, tag: str, text: str) -> Located:
        return self.text(f"<{tag}>", text, f"</{tag}>\n")

    def html(self) -> str:
        return "".join((*self._parts, _CLOSING))
