"""CSS cut into rules and declarations, which stay text.

tinycss2 takes a call or two for each character. So it is given only the parts that turn out to
matter, and each of them once, however often it is written.
"""

import re
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

# Brackets, commas and semicolons mean nothing in a string, an escape or a bare address.
_LITERAL = (
    r""""(?:[^"\\\n]++|\\.)*+"?|'(?:[^'\\\n]++|\\.)*+'?|\\."""
    r"""|\((?<=(?i:url)\()(?!\s*+["'])(?:[^)\\]++|\\.)*+\)?"""
)
_COMMENT = r"/\*.*?(?:\*/|\Z)"
_COMMENTS = re.compile(rf"({_LITERAL})|{_COMMENT}", re.DOTALL)
_SIGNS = re.compile(rf"{_LITERAL}|[][(){{}};,]", re.DOTALL)
_CLOSING = {"(": ")", "[": "]", "{": "}"}
_HTML_COMMENT_SIGNS = re.compile(r"(?:\s++|<!--|-->)++")  # they hid a sheet from old browsers


class Statement(NamedTuple):
    head: str  # a declaration, selectors, or an at-rule up to its block
    block: "list[Statement] | None" = None


def statements_in(css: str, *, is_sheet: bool = False) -> list[Statement]:
    """Outside its blocks, a sheet has no declarations: a stray `;` or `}` spoils the next rule."""
    css = _COMMENTS.sub(_without_comment, css) if "/*" in css else css
    blocks: list[list[Statement]] = [[]]
    start = 0
    for sign, at in _signs_outside_brackets(css):
        is_outermost = is_sheet and len(blocks) == 1
        if is_outermost and (opening := _HTML_COMMENT_SIGNS.match(css, start)):
            start = opening.end()
        if sign == "{":
            blocks.append([])
            blocks[-2].append(Statement(css[start:at].strip(), blocks[-1]))
        elif sign == "}" and len(blocks) > 1:
            blocks.pop().append(Statement(css[start:at].strip()))
        elif sign == ";" and (not is_outermost or css.startswith("@", start)):
            blocks[-1].append(Statement(css[start:at].strip()))
        else:
            continue
        start = at + 1
    blocks[-1].append(Statement(css[start:].strip()))
    return blocks[0]


def selectors_in(head: str) -> list[str]:
    commas = [-1, *(at for sign, at in _signs_outside_brackets(head) if sign == ","), len(head)]
    return [head[start + 1 : end].strip() for start, end in pairwise(commas)]


def _signs_outside_brackets(css: str) -> Iterator[tuple[str, int]]:
    awaited: list[str] = []
    for found in _SIGNS.finditer(css):
        sign = found[0]
        if sign in _CLOSING and (awaited or sign != "{"):
            awaited.append(_CLOSING[sign])
        elif awaited:
            if sign == awaited[-1]:
                awaited.pop()
        elif sign in ("{", "}", ";", ","):
            yield sign, found.start()


def _without_comment(found: re.Match[str]) -> str:
    """Between two words it parts them, and elsewhere it is nothing."""
    css, (start, end) = found.string, found.span()
    return found[1] or (" " if (css[start - 1 : start] + css[end : end + 1]).isalnum() else "")
