"""The line above a table that names it, where none starts with the word "Table"."""

import re
from collections.abc import Iterator, Sequence

from ....text.captions import NOTE, could_be_title, is_annotation, is_aside, numbering_of
from ....text.joining import word_count
from ..geometry import centre, middle, shared_width
from ..paragraphs import Paragraph
from ..reading import Item, PageTable

# In em. A title is this near to the table or to the lines between, and to their centre or edge.
TITLE_GAP = 4.0
_IN_LINE = 2.0
_TITLE_WORDS = 25
# Under a statement's name stand its period, its unit and a remark or two.
_BLOCK = 6
# So few characters label a panel of a figure.
_LONGEST_LABEL = 2
_MUCH_LARGER = 1.4
# Type this many times as large as a table's stands out from it.
_LARGER = 1.2

_SIGN = re.compile(r"[■□◆◇▶▣◎【<〈¿] ?")
_WHEN = re.compile(r"\b(?:19|20)\d\d\b|[年년].{1,4}[月월]")
_WHO = re.compile(r"\b(?:inc|corp(?:oration)?|ltd|limited|plc|gmbh)\b|公司|株式会社", re.IGNORECASE)
_DATED = re.compile(
    r"(?:for the|as (?:of|at)|effective|(?:\w+ ){1,2}end(?:ed|ing))\b"
    r"|(?:\w+ \d\d?,|\d\d?\.? \w+) \d{4}$|.{0,12}[月日]現在",
    re.IGNORECASE,
)
_ITEM = re.compile(r"[가나다라마바사아a-h]\. ")
_STREET = re.compile(r"\d+ [^,]+, ")
_LABELLED = re.compile(r"\w+ ?[:：][\d\W]+|[■□] ?\w+ ?[:：].*")


def name_above(table: PageTable, page: Sequence[Item]) -> Paragraph | None:
    """The nearest line over the table that stands out, whatever is beside the two."""
    over = [item for item in page if middle(item) < table.top and shared_width(item, table) > 0]
    lines: list[Paragraph] = []
    for item in sorted(over, key=lambda item: item.bottom, reverse=True):
        if isinstance(item, Paragraph):
            lines.append(item)
        elif not item.is_short:
            break
    has_rival = False
    for line in _block_above(table, lines[::-1]):
        offset = min(abs(line.left - table.left), abs(centre(line) - centre(table)))
        if offset > _IN_LINE * line.size or is_aside(line.text) or _DATED.match(line.text):
            continue
        if stands_out(line, table) and _is_name(line.text):
            # The top of a page names the publisher as often as the subject.
            is_masthead = all(item.bottom > line.top for item in page)
            return None if is_masthead and has_rival else line
        if is_listed(line):
            return None
        has_rival = True
    return None


def stands_out(line: Paragraph, table: PageTable) -> bool:
    return line.bold or line.size >= _LARGER * table.size or is_listed(line)


def is_listed(line: Paragraph) -> bool:
    """Whether a number or a sign makes it one of a document's headings."""
    text = line.text
    return bool(numbering_of(text) or _SIGN.match(text) or _ITEM.match(text))


def _is_name(text: str) -> bool:
    words = _SIGN.sub("", text, 1).lstrip("(（")
    is_wordy = sum(map(str.isalpha, words)) > sum(map(str.isdigit, words))
    is_other = is_annotation(text) or _WHO.search(text) or _STREET.match(text)
    return is_wordy and could_be_title(words) and _may_name(text) and not is_other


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
