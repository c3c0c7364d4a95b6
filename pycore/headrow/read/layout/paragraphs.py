"""The text outside a page's tables, as paragraphs."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from ...text.captions import CAPTION, NOTE, is_annotation, numbering_of
from ...text.joining import CJK, ends_open, starts_midway, word_count
from .geometry import around, middle, shared_width, width
from .lines import Line, Phrase, phrase_of
from .page import Run
from .structure.text import text_of

# Distances in em. Texts on one line further apart than this have nothing to do with each other.
_UNRELATED = 4.0
# Lines of a paragraph are at most the first apart, or the second if the sentence clearly goes on.
_LEADING = 1.7
_DOUBLE_SPACING = 2.6
# Their sizes differ by less than this share.
_SAME_SIZE = 0.1
# A line this long, and nearly as long as the next, ended because it was full.
_FULL_LINE = 18
_RAGGED = 0.85
# The first line of a Chinese paragraph is indented by less than this.
_INDENT = 3.0
# Only so many paragraphs stand side by side.
_ABREAST = 6
# A table's last rows, if too few to be found, start within so many em of the page's first text.
_TOP = 14
# On a contents page this many lines, and this share of them, end in a page number this short.
_CONTENTS_LINES = 3
_CONTENTS_SHARE = 1 / 3
_PAGE_DIGITS = 3

_SYMBOL_MARK = re.compile(r"[*†‡§¶#]+")
_CONTENTS_TITLE = re.compile(
    r"(?:table of )?contents|目 ?[錄录次]|목 ?차|inhalt(?:sverzeichnis)?|sommaire|índice",
    re.IGNORECASE,
)


class Paragraph(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float
    text: str
    size: float
    bold: bool
    lines: int
    mark: str = ""  # of a footnote; not part of the text
    runs: Sequence[Run] = ()  # kept only at the top of a page, where it may be a table's last rows


def paragraphs_of(zones: Sequence[Sequence[Line]]) -> list[Paragraph]:
    stacks: list[list[Phrase]] = []
    for zone in zones:
        first = len(stacks)
        for piece in (piece for line in zone for piece in _pieces(line)):
            recent = reversed(stacks[max(first, len(stacks) - _ABREAST) :])
            above = next((stack for stack in recent if shared_width(stack[-1], piece) > 0), None)
            if above and _goes_on(above, piece):
                above.append(piece)
            else:
                stacks.append([piece])
    top = min((stack[0].top for stack in stacks), default=0.0)
    return [_paragraph(stack, top) for stack in stacks]


def is_contents_page(zones: Sequence[Sequence[Line]]) -> bool:
    lines = [line for zone in zones for line in zone]
    ends = [line.phrases[-1].text for line in lines if len(line.phrases) > 1]
    pages = [int(end) for end in ends if end.isdecimal() and len(end) <= _PAGE_DIGITS]
    listed = len(pages) >= max(_CONTENTS_LINES, _CONTENTS_SHARE * len(lines)) and pages == sorted(
        pages
    )
    return listed or any(
        _CONTENTS_TITLE.fullmatch(line.text) and not _is_link_to_contents(line, lines)
        for line in lines
    )


def _is_link_to_contents(line: Line, lines: Sequence[Line]) -> bool:
    """A filing has one at the top of every page, in plain type."""
    is_larger = line.size > (1 + _SAME_SIZE) * max(
        (other.size for other in lines if other is not line), default=0
    )
    is_first = all(line.top <= other.top for other in lines)
    return is_first and not (is_larger or line.phrases[0].bold)


def _pieces(line: Line) -> Iterator[Phrase]:
    runs = list(line.phrases[0].runs)
    for before, after in pairwise(line.phrases):
        if after.left - before.right > _UNRELATED * line.size and not _is_label(before.text):
            yield phrase_of(runs)
            runs = []
        runs += after.runs
    yield phrase_of(runs)


def _is_label(text: str) -> bool:
    """Such as "Table 3" or "2.1", which a tab may set well ahead of its title."""
    return word_count(text) <= 2 and bool(CAPTION.match(text) or numbering_of(f"{text} Title"))


def _goes_on(stack: Sequence[Phrase], line: Phrase) -> bool:
    last = stack[-1]
    pitch = (middle(line) - middle(last)) / line.size
    if (
        abs(line.size - last.size) > _SAME_SIZE * line.size
        or pitch > _DOUBLE_SPACING
        or _mark_of(line)
    ):
        return False
    if starts_midway(line.text) or (ends_open(last.text) and pitch <= _LEADING):
        return True
    if NOTE.match(stack[0].text) and pitch <= _LEADING and _is_next_item(stack[0], line):
        return True
    if is_annotation(line.text) or numbering_of(line.text) or line.bold != last.bold:
        return False
    full = width(last) >= max(_FULL_LINE * last.size, _RAGGED * max(width(line), width(stack[0])))
    if CJK.match(line.text):
        return (
            full
            and abs(line.left - last.left) < _INDENT * line.size
            and last.text[-1] not in "。："
        )
    return pitch <= _LEADING and (full or bool(CAPTION.match(stack[0].text) and line.bold))


def _is_next_item(note: Phrase, line: Phrase) -> bool:
    """Whether a numbered line goes on with a list of notes, and so is no heading."""
    first = NOTE.sub("", note.text, 1).strip()
    return numbering_of(line.text) > 0 and (
        not first or numbering_of(first) == numbering_of(line.text)
    )


def _mark_of(line: Phrase) -> str:
    first = line.runs[0]
    symbols = _SYMBOL_MARK.match(first.text)
    return first.text if first.script == "raised" else symbols[0] if symbols else ""


def _paragraph(stack: Sequence[Phrase], top: float) -> Paragraph:
    first, mark = stack[0], _mark_of(stack[0])
    opening, *others = (run for line in stack for run in line.runs)
    opening = opening._replace(text=opening.text.removeprefix(mark).lstrip())
    runs = [run for run in (opening, *others) if run.text]
    text = text_of(runs)[0] if runs else mark
    is_at_top = first.top - top < _TOP * first.size
    kept = tuple(run for line in stack for run in line.runs) if is_at_top else ()
    return Paragraph(*around(stack), text, first.size, first.bold, len(stack), mark, kept)
