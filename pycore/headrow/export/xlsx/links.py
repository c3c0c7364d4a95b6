"""Addresses as hyperlinks. Excel offers to repair a whole workbook for one that it cannot parse."""

import re
from urllib.parse import quote

_LONGEST = 2_079  # characters, once all that is not ASCII is escaped

_NAME = r"[^\W_][\w-]{0,62}"
_HOST = rf"(?:{_NAME}\.)*{_NAME}\.?"
_WEB = re.compile(rf"https?://(?:{_HOST}|\[[\da-f:.]+\])(?::(\d{{1,5}}))?(?=[/?#]|\Z)", re.I)
_MAIL = re.compile(rf"mailto:[\w.+'=&!$*~-]+@{_HOST}(?=\?|\Z)", re.I)
_HIGHEST_PORT = 65_535
_NOT_IN_ADDRESSES = re.compile(
    r'[\0- "<>\\^`{|}\x7f-\x9f\ud800-\udfff\ufffe\uffff]|%(?![0-9A-Fa-f]{2})|#'
)


def hyperlink_to(url: str) -> str | None:
    """None for what is not a sound web address, or the mail address of one person."""
    web = _WEB.match(url)
    if not (web or _MAIL.match(url)) or (web and int(web[1] or 0) > _HIGHEST_PORT):
        return None
    target = "#".join(_NOT_IN_ADDRESSES.sub(_escaped, part) for part in url.split("#", 1))
    length = sum(1 if byte < 0x80 else len("%00") for byte in target.encode())
    return target if length <= _LONGEST else None


def _escaped(found: re.Match[str]) -> str:
    return quote(found[0], errors="replace")
