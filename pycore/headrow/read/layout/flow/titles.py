"""The line above a table that names it, where none starts with the word "Table"."""

import re
from collections.abc import Iterator, Sequence

from ....text.captions import NOTE, could_be_title, is_aside
from ....text.joining import word_count
from ..geometry import centre
from ..paragraphs import Paragraph
from ..reading import PageTable

# In em. A title is this near to the table or to the lines between, and to their centre or edge.
TITLE_GAP = 4.0
_IN_LINE = 2.0
_TITLE_WORDS = 25
# Under a statement's name stand its period, its unit and a remark or two.
_BLOCK = 6
# So few characters label a panel of a figure.
_LONGEST_LABEL = 2
_MUCH_LARGER = 1.4

_WHEN = re.compile(r"\b(?:19|20)\d\d\b|[年년].{1,4}[月월]")
_WHO = re.compile(r"\b(?:inc|corp(?:oration)?|ltd|limited|plc|gmbh)\b|公司|株式会社", re.IGNORECASE)
_LABELLED = re.compile(r"\w+ ?[:：][\d\W]+")


def centred_title(table: PageTable, before: Sequence[Paragraph]) -> str:
    """Of the centred lines the longest, but a subject before a date or a company."""
    lines = [
        line
        for line in _block_above(table, before)
        if abs(centre(line) - centre(table)) < _IN_LINE * line.size and _may_name(line.text)
    ]
    # Small print is no title beside a much larger line, unless that is the company's name.
    largest = max((line.size for line in lines if not _WHO.search(line.text)), default=0.0)
    names = [line.text for line in lines if line.size * _MUCH_LARGER > largest]
    return min(
        names,
        key=lambda name: (bool(_WHEN.search(name) or _WHO.search(name)), -len(name)),
        default="",
    )


def _may_name(text: str) -> bool:
    """A line in a drawing, a note or a label with its figure is often centred by chance."""
    has_words = sum(map(str.isalpha, text)) > 1
    return has_words and not (is_aside(text) or NOTE.match(text) or _LABELLED.fullmatch(text))


def lead_in(table: PageTable, before: Sequence[Paragraph]) -> str:
    """A short line right above the table's left edge says more than a heading further back."""
    lines = (line for line in _block_above(table, before) if not is_aside(line.text))
    line = next(lines, None)
    if not line or line.lines > 1 or abs(line.left - table.left) > _IN_LINE * line.size:
        return ""
    return line.text if could_be_title(line.text) and len(line.text) > _LONGEST_LABEL else ""


def _block_above(table: PageTable, before: Sequence[Paragraph]) -> Iterator[Paragraph]:
    """Upwards, as far as a gap or a sentence."""
    top = table.top
    for line in reversed(before[-_BLOCK:]):
        if line.bottom - line.size > table.top:
            continue  # it stands beside the table
        is_prose = word_count(line.text) > _TITLE_WORDS or line.text[-1] in ".。:："
        if top - line.bottom > TITLE_GAP * line.size or (is_prose and not is_aside(line.text)):
            return
        top = min(top, line.top)
        yield line
