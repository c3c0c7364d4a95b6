"""A page that was saved as a single file (MHTML), or an e-mail: HTML inside a MIME message."""

import re
from codecs import BOM_UTF8
from collections.abc import Iterable
from typing import TYPE_CHECKING, cast

from ...model import HeadrowError, Message
from .parser import Document, Source, parse

if TYPE_CHECKING:
    from email.message import Message as Part

_HEADERS = re.compile(rb"(?=[\w-]+:)(?:[^\r\n]++(?:\r\n?+|\n))*?MIME-Version:", re.IGNORECASE)
_NO_PAGE = Message("archiveWithoutPage", "This message or archive holds no web page.")
_CUT_SHORT = Message(
    "archiveCutShort",
    "This file is cut short, in the middle of the page or its styles. Save or download it again.",
)
_LACKS_END = Message(
    "archiveLacksEnd",
    "The end of this file is missing, and with it any frames and styles that stood there. Compare "
    "the table with the page, or save it again.",
)
_IMPORT = re.compile(r"""@import\s+(?:url\()?["']?([^"')\s]+)["']?\)?([^;]*);""")


def is_archive(data: bytes) -> bool:
    return _HEADERS.match(_from_first_header(data)) is not None


def parse_archive(data: bytes) -> tuple[Document, Message | None]:
    """The first page, with the archive's frames and style sheets in place, and any warning."""
    from email import message_from_bytes
    from email.errors import CloseBoundaryNotFoundDefect

    parts = list(message_from_bytes(_with_bare_line_ends(_from_first_header(data))).walk())
    defects = (defect for part in parts for defect in part.defects)
    is_cut = any(isinstance(defect, CloseBoundaryNotFoundDefect) for defect in defects)
    if is_cut and parts[-1].get_content_maintype() == "text":
        raise HeadrowError(_CUT_SHORT)
    page = next((part for part in parts if part.get_content_type() == "text/html"), None)
    if page is None:
        raise HeadrowError(_NO_PAGE)
    files = _Files(part for part in parts if part is not page)
    document = parse(_source_of(page), files.take_frame)
    for tag in document.tags:
        if tag.name == "link" and (sheet := files.sheet(tag.attributes.get("href", ""))):
            tag.name, tag.childNodes = "style", [sheet]
    return document, _LACKS_END if is_cut else None


def _from_first_header(data: bytes) -> bytes:
    return data.removeprefix(BOM_UTF8).lstrip()


def _with_bare_line_ends(data: bytes) -> bytes:
    """`email` takes a padded empty line for a header, and a padded `=` for text (see RFC 2045)."""
    if b"\0" in data:
        return data  # it has binary parts, and so no editor has been at it
    return b"\n".join([line.rstrip(b" \t") for line in data.splitlines()])


class _Files:
    def __init__(self, parts: Iterable["Part"]) -> None:
        self._parts: dict[tuple[str, str], Part] = {}
        for part in parts:
            identity = "cid:" + str(part["Content-ID"]).strip("<> ")
            for address in (identity, str(part["Content-Location"])):
                self._parts[part.get_content_type(), address] = part

    def take_frame(self, address: str) -> Source | None:
        """Each is given once, so a frame cannot hold itself."""
        part = self._parts.pop(("text/html", address), None)
        return None if part is None else _source_of(part)

    def sheet(self, address: str, seen: set[str] | None = None) -> str:
        """With the sheets that it imports in their places."""
        seen = seen or set()
        part = self._parts.get(("text/css", address))
        if part is None or address in seen:
            return ""
        seen.add(address)

        def imported(rule: re.Match[str]) -> str:
            return f"@media {rule[2]} {{{self.sheet(rule[1], seen)}}}"

        return _IMPORT.sub(imported, _bytes_of(part).decode(errors="replace"))


def _source_of(part: "Part") -> Source:
    return Source(_bytes_of(part), part.get_content_charset())


def _bytes_of(part: "Part") -> bytes:
    return cast("bytes", part.get_payload(decode=True))
