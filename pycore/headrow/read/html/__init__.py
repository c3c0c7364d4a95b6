"""From an HTML file to fragments, by way of the same snapshot that a live page gives."""

from ... import limits
from ...model import Fragment, LimitError, Message
from ..snapshot import make_room_for_nesting, read_snapshot
from .page import snapshot_of
from .parser import parse

_TOO_LARGE = Message("limitHtmlBytes", "This page is larger than {0} MB, which is the limit.")


def read_html(data: bytes | str, source: str) -> list[Fragment]:
    check_size(data)
    make_room_for_nesting()
    return read_snapshot(snapshot_of(parse(data), source))


def check_size(data: bytes | str) -> None:
    if len(data) > limits.HTML_BYTES:
        raise LimitError(_TOO_LARGE.about(limits.HTML_BYTES // 1_000_000))
