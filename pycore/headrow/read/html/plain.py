"""Tags, text and character references that one pattern can read, as nearly all can."""

import re
from functools import lru_cache
from html import unescape
from html.entities import html5 as entities
from typing import NamedTuple

_S = r"[ \t\n\f]"
_TAG_NAME = r"[a-zA-Z][^ \t\n\f/>]*+"
_NAME = r"[^ \t\n\f/>][^ \t\n\f/>=]*+"
_BARE = r"[^ \t\n\f>]*+"
_VALUE = rf"""(?:"[^"]*+"|'[^']*+'|{_BARE})"""
_ATTRIBUTES = rf"(?:[ \t\n\f/]*+{_NAME}(?:{_S}*+={_S}*+{_VALUE})?+)*+"
_BESIDE_TAGS = (
    rf"(?P<gap>(?<=>){_S}++(?=<))|(?P<space>{_S}+)|(?P<text>[^&<\0]+)"  # a gap is between tags
    r"|(?P<reference>&(?:nbsp|#160|amp|lt|gt);)"
    r"|(?P<comment><!--(?!-?>|\[CDATA)(?:[^-]++|-(?!-!?>))*+--!?>)"
    r"|"  # anything else is an empty match of no group
)
PLAIN = re.compile(
    rf"</?{_TAG_NAME}{_ATTRIBUTES}[ \t\n\f/]*+(?:(?P<tag>>)|(?P<cut_tag>\Z))|{_BESIDE_TAGS}"
)
# Quicker, but it also ends a tag at a `>` in quotes, which leaves them open. A leaf is an element
# that holds one text at most, as two in three do.
PLAIN_WITH_LEAVES = re.compile(
    rf"(?P<start><(?P<name>{_TAG_NAME})[^>]*+>)"
    r"(?P<leaf>(?P<words>(?!\s)[^&<\0]++|&nbsp;|&#160;)?</(?P=name)>)?"
    rf"|(?P<end></[a-zA-Z][^>]*+>)|{_BESIDE_TAGS}"
)
REFERRED = {"&nbsp;": "\xa0", "&#160;": "\xa0", "&amp;": "&", "&lt;": "<", "&gt;": ">"}
_NAME_AND_REST = re.compile(rf"({_TAG_NAME})(.*)", re.DOTALL)
_ATTRIBUTE = re.compile(rf"""({_NAME})(?:{_S}*={_S}*(?:"([^"]*+)"|'([^']*+)'|({_BARE})))?|/>\Z""")
_REFERENCE = re.compile(r"&(?:#[0-9]{1,7};|#[xX][0-9a-fA-F]{1,6};|(\w{1,32};))")


class PlainTag(NamedTuple):
    is_end: bool
    name: str
    attributes: dict[str, str]  # shared by the tags that are written alike
    closes_itself: bool
    has_open_quote: bool


@lru_cache(maxsize=1024)  # a table's cells repeat theirs
def tag_of(written: str) -> PlainTag:
    is_end = written.startswith("</")
    name, rest = _NAME_AND_REST.findall(written.replace("\0", "\ufffd"))[0]
    attributes: dict[str, str] = {}
    has_open_quote = False
    for key, double, single, bare in _ATTRIBUTE.findall(rest):
        has_open_quote |= bare[:1] in ("'", '"')
        value = double or single or bare
        attributes.setdefault(
            key.lower(), _REFERENCE.sub(_character, value) if "&" in value else value
        )
    closes_itself = attributes.pop("", None) is not None  # `/>` was found as one without a name
    return PlainTag(is_end, name.lower(), attributes, closes_itself, has_open_quote)


def _character(reference: re.Match[str]) -> str:
    return entities.get(reference[1], reference[0]) if reference[1] else unescape(reference[0])
