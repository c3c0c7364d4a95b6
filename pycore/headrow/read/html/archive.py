"""A page that was saved as a single file (MHTML), or an e-mail: HTML inside a MIME message."""

import re
from typing import cast

from ...model import HeadrowError, Message
from .parser import Document, parse

_HEADERS = re.compile(rb"(?=[\w-]+:)(?:[^\r\n]++\r?\n)*?MIME-Version:", re.IGNORECASE)
_NO_PAGE = Message("archiveWithoutPage", "This message or archive holds no web page.")


def is_archive(data: bytes) -> bool:
    return _HEADERS.match(data) is not None


def parse_archive(data: bytes) -> Document:
    """The first page, with the archive's style sheets in place of the links to them."""
    from email import message_from_bytes

    parts = list(message_from_bytes(data).walk())
    page = next((part for part in parts if part.get_content_type() == "text/html"), None)
    if page is None:
        raise HeadrowError(_NO_PAGE)
    document = parse(cast("bytes", page.get_payload(decode=True)), page.get_content_charset())
    sheets = {
        str(part["Content-Location"]): cast("bytes", part.get_payload(decode=True))
        for part in parts
        if part.get_content_type() == "text/css"
    }
    for tag in document.tags:
        if tag.name == "link" and (sheet := sheets.get(tag.attributes.get("href", ""))):
            tag.name, tag.childNodes = "style", [sheet.decode(errors="replace")]
    return document
