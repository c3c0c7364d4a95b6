"""From an HTML file to fragments, by way of the same snapshot that a live page gives."""

from dataclasses import replace

from ... import limits
from ...model import Fragment, LimitError, Message, PickedList
from ..nesting import room_for_nesting
from ..snapshot import read_snapshot
from .archive import is_archive, parse_archive
from .page import snapshot_of
from .parser import Source, parse

_TOO_LARGE = Message("limitHtmlBytes", "This page is larger than {0} MB, which is the limit.")
_UNDECODED = Message(
    "htmlEncoding",
    "Some characters could not be read and stand as \ufffd: the file names no encoding, or the "
    "wrong one. Save it as UTF-8, or open it in the browser and use the extension.",
)


@room_for_nesting()
def read_html(data: bytes | str, source: str, picked: PickedList | None = None) -> list[Fragment]:
    check_size(data)
    written = data if isinstance(data, bytes) else data.encode(errors="replace")
    if is_archive(written):
        document, warning = parse_archive(written)
    else:
        document, warning = parse(Source(data)), None
    snapshot = snapshot_of(document, source, picked)
    document.dismantle()
    fragments = [warned(each, warning) if warning else each for each in read_snapshot(snapshot)]
    return [warned(each, _UNDECODED) if "\ufffd" in all_text(each) else each for each in fragments]


def check_size(data: bytes | str) -> None:
    if len(data) > limits.HTML_BYTES:
        raise LimitError(_TOO_LARGE.about(limits.HTML_BYTES // 1_000_000))


def all_text(fragment: Fragment) -> str:
    return "|".join("|".join(row.texts) for row in fragment.grid.rows)


def warned(fragment: Fragment, warning: Message) -> Fragment:
    context = fragment.grid.context
    context = context._replace(warnings=(*context.warnings, warning))
    return fragment._replace(grid=replace(fragment.grid, context=context))
