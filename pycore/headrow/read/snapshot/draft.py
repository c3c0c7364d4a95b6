"""A cell's text while it is being put together, with all that is found beside it."""

import re
from collections.abc import Sequence
from enum import IntEnum
from typing import NamedTuple

from ...model import UNMARKED, Link, Marks, Style
from ...text.note_marks import split_trailing_marks
from .characters import in_font, leading_indent, visible
from .format import Drawn

ARROWS = {"up": "↑", "down": "↓"}  # the cues that stand for icons, and how a cell shows them alone

# Stand-ins until the text is whole. `visible` has taken these characters out of the page's own.
_BREAK, _STRIKE, _END_STRIKE = "\x00", "\x01", "\x02"
_STRUCK_PART = re.compile(f"{_STRIKE}([^{_END_STRIKE}]*){_END_STRIKE}")
_DECIMALS = re.compile(r"[.,](?:\d{1,2}|\d{4,})$")
_CLOSING = (":", ";", ")", ", ", ". ")


class Edge(IntEnum):
    """What lies between two texts. Plain elements may be the groups of one number's digits."""

    NONE = 0
    MARKED = 1  # the edge of an element that stands out: with a space, it parts two figures
    GAP = 2  # a picture, a field or a note mark: it parts them by itself


class Content(NamedTuple):
    text: str
    style: Style
    marks: Marks = UNMARKED
    note_links: Sequence[tuple[str, str]] = ()  # marks, and the in-page links that they carry
    form_fields: int = 0
    buttons: Sequence[str] = ()  # the names of those that stand beside its text


class Position(NamedTuple):
    """How much of each kind a draft held at some moment."""

    parts: int = 0
    words: int = 0
    links: int = 0
    cues: int = 0
    labels: int = 0


_START = Position()


class Draft:
    def __init__(self) -> None:
        self.parts: list[str] = []
        self.words = 0  # how many parts hold more than white space
        self.notes: list[str] = []
        self.note_links: list[tuple[str, str]] = []
        self.links: list[Link] = []
        self.cues: list[str] = []
        self.labels: list[str] = []  # what stands in for the text if there is none
        self.tick = ""  # what an icon without a label draws
        self.form_fields = 0
        self.indent = 0.0
        self._leading_notes = 0  # how many of `notes` came before any text
        self._follows_note = False
        self._edge = Edge.NONE  # the strongest since the last text
        self._last: tuple[str, Drawn] = "", {}  # that text, and its style
        self._has_two_figures = False
        self._boxes: dict[int, str] = {}  # by their places in `parts`
        self._first_style: Drawn = {}
        self._bold = self._italic = True  # so far, all of the text is

    def position(self) -> Position:
        return Position(
            len(self.parts), self.words, len(self.links), len(self.cues), len(self.labels)
        )

    def write(self, text: str, style: Drawn, struck: bool = False) -> None:
        text = visible(in_font(text, style["font"]) if "font" in style else text)
        if self._follows_note and self.words and text.startswith(_CLOSING):
            self.parts[-1] = self.parts[-1].rstrip()  # a space before the mark only set it off
        self._follows_note = False
        if text.strip():
            self._part_figures(text, style, struck)
        if not self.words:
            self.indent += leading_indent(text)
            self._first_style = style
        if text and not text.isspace():
            self.words += 1
            self._bold = self._bold and "bold" in style
            self._italic = self._italic and "italic" in style
            if struck:
                core = text.strip()
                text = text.replace(core, _STRIKE + core + _END_STRIKE, 1)
        self.parts.append(text.replace("\n", _BREAK) if "keeps_lines" in style else text)

    def _part_figures(self, text: str, style: Drawn, struck: bool) -> None:
        """Keeps the digits on both sides of an element's edge from reading as one number."""
        edge, self._edge = self._edge, Edge.NONE
        before, last_style = self._last
        self._last = text, style
        if not (self.words and text.lstrip()[0].isdecimal() and before.rstrip()[-1:].isdecimal()):
            return
        is_spaced = text[0].isspace() or not self._ends_with_digit()
        if not is_spaced and (
            edge is Edge.GAP or _are_two_figures(before, last_style, text, style)
        ):
            self.parts.append(" ")
            self._has_two_figures = True
        elif not is_spaced and self.parts and _ends_other_number(self.parts[-1], struck):
            self.parts.append(" ")
        elif is_spaced and edge:
            self._has_two_figures = True

    def _ends_with_digit(self) -> bool:
        last = next(filter(None, reversed(self.parts)), "")
        return last.removesuffix(_END_STRIKE)[-1:].isdecimal()

    def pass_edge(self, edge: Edge) -> None:
        self._edge = max(self._edge, edge)

    def set_off(self, style: Drawn) -> None:
        """The break or the space at either end of an element."""
        if "block" in style:
            self.parts.append(_BREAK)
        elif "apart" in style:
            self.parts.append(" ")

    def note(self, marks: Sequence[str], href: str = "") -> None:
        self.notes += marks
        self._follows_note = True
        self.pass_edge(Edge.GAP)
        if not self.words:
            self._leading_notes = len(self.notes)
        if href and len(marks) == 1:
            self.note_links.append((marks[0], href))

    def describe(self, words: str) -> None:
        """Words that are not seen, but say what is."""
        if words:
            self.cues.append(words)
            self.labels.append(words)

    def box(self, glyph: str) -> None:
        """A check box. One beside a text selects its row; of several, the state is the value."""
        self.labels.append(glyph)
        self._boxes[len(self.parts)] = glyph
        self.parts.append("")

    def take_back_text(self, since: Position) -> None:
        del self.parts[since.parts :], self.links[since.links :]
        self.words = since.words
        while self._boxes and next(reversed(self._boxes)) >= since.parts:
            self._boxes.popitem()

    def text(self, since: Position = _START) -> str:
        return _unstruck(self._lines(since.parts))

    def _lines(self, start: int) -> str:
        text = "".join(self.parts[start:])
        if _BREAK not in text:
            return " ".join(text.split())
        return "\n".join(filter(None, (" ".join(line.split()) for line in text.split(_BREAK))))

    def content(self, style: Style) -> Content:
        """`style` is the cell's own, which that of its text overrules."""
        if len(self._boxes) > 1 and self.words:
            boxes = self._boxes
            self.parts = [f" {boxes[n]} " if n in boxes else p for n, p in enumerate(self.parts)]
        text, notes, cues = self._lines(0), self.notes, list(dict.fromkeys(self.cues))
        if self._leading_notes and any(map(str.isalpha, text)):
            # A mark before words starts the footnote itself.
            text = " ".join([*notes[: self._leading_notes], text])
            notes = notes[self._leading_notes :]
        if self.words:
            align = self._first_style.get("align") or style.align
            indent = round(max(0.0, style.indent + self.indent), 2)
            style = Style(*style[:2], self._bold, self._italic, style.background, align, indent)
        elif labels := dict.fromkeys(self.labels):
            text, cues = " ".join(labels), [cue for cue in cues if cue not in labels]
        else:
            text = self.tick or "".join(ARROWS.get(cue, "") for cue in cues)
        text, trailing = split_trailing_marks(text)
        text, struck = _split_struck(text) if _STRIKE in text else (text, ())
        if not (notes or trailing or self.links or struck or cues or self._has_two_figures):
            return Content(text, style, form_fields=self.form_fields)
        marks = Marks((*notes, *trailing), tuple(self.links), struck, tuple(cues))
        marks = marks._replace(has_two_figures=True) if self._has_two_figures else marks
        return Content(text, style, marks, self.note_links, self.form_fields)


def _are_two_figures(before: str, its_style: Drawn, after: str, style: Drawn) -> bool:
    """Of digits that touch: a price and its small cents, or figures in boxes of their own."""
    if "small" in style and "small" not in its_style:
        return not _DECIMALS.search(before)  # a quote prints its last decimal small
    # A counter that rolls has a box for each digit.
    return "boxed" in style and "boxed" in its_style and len(before.strip() + after.strip()) > 2


def _ends_other_number(before: str, struck: bool) -> bool:
    """Struck digits and standing ones are two numbers, such as an old and a new price."""
    was_struck = before.endswith(_END_STRIKE)
    return was_struck != struck and before.removesuffix(_END_STRIKE)[-1:].isdecimal()


def _unstruck(text: str) -> str:
    return text.replace(_STRIKE, "").replace(_END_STRIKE, "")


def _split_struck(text: str) -> tuple[str, tuple[tuple[int, int], ...]]:
    text = text.replace(_END_STRIKE + _STRIKE, "").replace(f"{_END_STRIKE} {_STRIKE}", " ")
    slices = tuple(
        (part.start() - 2 * count, part.end() - 2 * count - 2)
        for count, part in enumerate(_STRUCK_PART.finditer(text))
    )
    return _unstruck(text), slices
