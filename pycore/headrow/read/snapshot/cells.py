"""A cell's text as a person sees it, with its style and what it shows besides."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from ...model import UNMARKED, Link, Marks, Style
from . import notes
from .characters import leading_indent, one_line, visible
from .conventions import Purpose, direction_in, exported_url, is_navbar, purpose_of
from .format import Drawn, Element, Node, SnapshotCell
from .formulas import formula_text

# Stand-ins while a text is put together. `visible` has taken these characters out of the page's.
_BREAK, _STRIKE, _END_STRIKE = "\x00", "\x01", "\x02"
_STRUCK_PART = re.compile(f"{_STRIKE}([^{_END_STRIKE}]*){_END_STRIKE}")
_SORT_ARROWS = frozenset("▲▼△▽▴▾↑↓⇅↕⬍ ")
_ARROWS = {"up": "↑", "down": "↓"}
_UNREAD_TAGS = frozenset({"rt", "rp", "rtc"})  # ruby gives the sound of the text beside it
_PICTURE_TAGS = frozenset({"img", "svg"})
_FIELD_TAGS = frozenset({"input", "select", "textarea", "progress", "meter"})
_PARTS_OF_A_CONTROL = 40
_NO_ATTRS: dict[str, str] = {}
_NO_STYLE: Drawn = {}


class Setting(NamedTuple):
    base: str = ""  # the address that links are relative to
    language: str = ""


class Content(NamedTuple):
    text: str
    style: Style
    marks: Marks = UNMARKED
    note_links: Sequence[tuple[str, str]] = ()
    form_fields: int = 0


def style_of(drawn: Drawn) -> Style:
    return Style(
        drawn.get("header", False),
        drawn.get("scope", ""),
        drawn.get("bold", False),
        drawn.get("italic", False),
        drawn.get("background", ""),
        drawn.get("align", ""),
        drawn.get("indent", 0.0),
    )


def read_cell(cell: SnapshotCell, drawn: Drawn, setting: Setting) -> Content:
    style = style_of(drawn)
    if isinstance(cell, str):
        text, marks = notes.split_trailing_marks(one_line(cell))
        if text and (indent := leading_indent(cell)):
            style = style._replace(indent=round(style.indent + indent, 2))
        return Content(text, style, Marks(marks) if marks else UNMARKED)
    reader = _Reader(setting, is_heading=style.header and style.scope != "row")
    reader.read(cell["children"], drawn, drawn.get("struck", False))
    if attrs := cell.get("attrs"):
        reader.read_own(attrs, drawn)
    return reader.content(style)


def text_of(nodes: Sequence[Node], setting: Setting) -> str:
    """The text of a caption, heading or paragraph."""
    return read_cell({"children": list(nodes)}, _NO_STYLE, setting).text


class _Reader:
    """Gathers one cell's parts while walking its nodes."""

    def __init__(self, setting: Setting, is_heading: bool = False) -> None:
        self.setting = setting
        self.is_heading = is_heading  # its arrows sort, and its fields filter
        self.parts: list[str] = []
        self.notes: list[str] = []
        self.leading_notes = 0  # how many of `notes` came before any text
        self.note_links: list[tuple[str, str]] = []
        self.links: list[Link] = []
        self.cues: list[str] = []
        self.labels: list[str] = []  # what stands in for the text if there is none
        self.opened_link = ("", 0)  # the link being read, and `words` at its start
        self.form_fields = 0
        self.words = 0  # how many parts hold more than white space
        self.bold = self.italic = True  # so far, all of the text is
        self.indent = 0.0
        self.align = _NO_STYLE.get("align")

    def read(self, nodes: Sequence[Node], style: Drawn, struck: bool) -> None:
        for node in nodes:
            if isinstance(node, str):
                self._write(node, style, struck)
            else:
                self._element(node, struck)

    def read_own(self, attrs: dict[str, str], style: Drawn) -> None:
        """What the cell's own element adds."""
        if "aria-checked" in attrs and not self.labels:
            self._check_box(attrs["aria-checked"] == "true")
        self._pictured(attrs, style)

    def _write(self, text: str, style: Drawn, struck: bool = False) -> None:
        text = visible(text)
        if not self.words:
            self.indent += leading_indent(text)
        if text and not text.isspace():
            if not self.words:
                self.align = style.get("align")
            self.words += 1
            self.bold = self.bold and "bold" in style
            self.italic = self.italic and "italic" in style
            if struck:
                core = text.strip()
                text = text.replace(core, _STRIKE + core + _END_STRIKE, 1)
        self.parts.append(text.replace("\n", _BREAK) if "keeps_lines" in style else text)

    def _element(self, element: Element, struck: bool) -> None:
        tag = element["tag"]
        attrs, style = element.get("attrs", _NO_ATTRS), element.get("style", _NO_STYLE)
        purpose = purpose_of(attrs["class"]) if "class" in attrs else Purpose.CONTENT
        if purpose is Purpose.FURNITURE or tag in _UNREAD_TAGS or attrs.get("role") == "tooltip":
            return
        if tag.startswith("::") and "raised" not in style:
            self._generated(element, style)
        elif purpose is Purpose.SPOKEN or "clipped" in style:
            self._describe(self._aside(element).text())
        elif "hidden" in style:
            return
        elif purpose is Purpose.ICON_NAME:
            self._icon(attrs, self._aside(element).text())
        elif tag == "br":
            self._break()
        elif tag in _PICTURE_TAGS:
            self._icon(attrs)
        elif tag in _FIELD_TAGS:
            self._field(element, attrs, style)
        elif tag == "math":
            self._write(formula_text(element), style, struck)
        elif purpose is Purpose.NOTE_MARK or "raised" in style or "lowered" in style:
            self._shifted(element, style, purpose is Purpose.NOTE_MARK, struck)
        else:
            self._container(element, attrs, style, struck or "struck" in style)

    def _container(
        self, element: Element, attrs: dict[str, str], style: Drawn, struck: bool
    ) -> None:
        is_block = "block" in style
        if is_block:
            self._break()
        elif "apart" in style:
            self.parts.append(" ")
        start, words, cues, indent = len(self.parts), self.words, len(self.cues), self.indent
        links, labels = len(self.links), len(self.labels)
        if not words:
            self.indent += style.get("indent", 0.0)
        outer_link = self.opened_link
        if "href" in attrs:
            self.opened_link = attrs["href"], words
        self.read(element.get("children", ()), style, struck)
        self.opened_link = outer_link
        if self.words == words:
            if is_block:
                self.indent = indent
            self._textless(element, attrs, cues, labels)
        elif self._is_control(start, words):
            del self.parts[start:], self.links[links:]
            self.words = words
        elif "href" in attrs:
            self._link(attrs["href"], start, words)
        if "picture" in style and self.words > words:
            self._pictured(attrs, style)
        if is_block:
            self._break()
        elif "apart" in style:
            self.parts.append(" ")

    def _is_control(self, start: int, words: int) -> bool:
        """Whether the parts from `start` are a sort arrow, or a wiki's view-talk-edit links."""
        if len(self.parts) - start > _PARTS_OF_A_CONTROL:
            return False
        if self.words - words >= len("vte"):
            return is_navbar(self.text(start))
        return self.is_heading and words > 0 and _SORT_ARROWS.issuperset(self.text(start))

    def _break(self) -> None:
        self.parts.append(_BREAK)

    def _textless(self, element: Element, attrs: dict[str, str], cues: int, labels: int) -> None:
        """An element without text is an icon. `cues` and `labels` count those from before it."""
        if "aria-checked" in attrs:
            del self.labels[labels:]
            self._check_box(attrs["aria-checked"] == "true")
        elif element["tag"] == "button" or attrs.get("role") == "button":
            del self.cues[cues:], self.labels[labels:]
        elif len(self.cues) == cues:
            self._icon(attrs, element.get("style", _NO_STYLE).get("picture", ""))
        if "href" in attrs:  # an arrow to click on is no sign
            self.cues[cues:] = [cue for cue in self.cues[cues:] if cue not in _ARROWS]

    def _check_box(self, is_checked: bool) -> None:
        if not self.is_heading:
            self.labels.append("☑" if is_checked else "☐")

    def _pictured(self, attrs: dict[str, str], style: Drawn) -> None:
        """A class such as "down" may only colour a price. With a picture, it draws an arrow."""
        if "picture" in style:
            self._icon({"class": attrs.get("class", "")}, style["picture"])

    def _link(self, href: str, start: int, words: int) -> None:
        text = _unstruck(self.text(start))
        if "#" in href and notes.is_citation(text) and (words or text.startswith("[")):
            del self.parts[start:]
            self.words = words
            self._note([text], href)
        elif url := exported_url(href, self.setting.base):
            self.links.append(Link(text, url))

    def _note(self, marks: list[str], href: str) -> None:
        self.notes += marks
        if not self.words:
            self.leading_notes = len(self.notes)
        if href and len(marks) == 1:
            self.note_links.append((marks[0], href))

    def _shifted(self, element: Element, style: Drawn, is_mark: bool, struck: bool) -> None:
        inner = self._aside(element)
        text = one_line(_unstruck(inner.text()).replace("\n", " "))
        self.cues += inner.cues
        self.labels += inner.labels
        self.notes += inner.notes
        self.note_links += inner.note_links
        if not text:
            return
        around, words_before = self.opened_link
        href = _first_href(element) or (around if words_before == self.words else "")
        if "lowered" in style:
            self._write(notes.lowered(text), style, struck)
            return
        before = self.parts[-1] if self.parts else ""
        is_linked = "#" in href or (is_mark and "raised" in style)
        marks = notes.raised_marks(text, before, self.setting.language, is_linked)
        if marks and ("raised" in style or "#" in href):
            self._note(marks, href)
        elif "raised" in style:
            self._write(notes.raised(text), style, struck)
        else:
            self._container(element, _NO_ATTRS, style, struck)

    def _aside(self, element: Element) -> "_Reader":
        """An element's content, read apart from the cell's."""
        inner = _Reader(self.setting)
        inner.read(element.get("children", ()), _NO_STYLE, False)
        return inner

    def _describe(self, words: str) -> None:
        if words:
            self.cues.append(words)
            self.labels.append(words)

    def _icon(self, attrs: dict[str, str], name: str = "") -> None:
        label = one_line(attrs.get("alt") or attrs.get("aria-label") or attrs.get("title") or "")
        self._describe(label)
        direction = direction_in(f"{attrs.get('class', '')} {attrs.get('src', '')} {name}")
        if direction and not self.is_heading:
            self.cues.append(direction)

    def _generated(self, element: Element, style: Drawn) -> None:
        text = "".join(child for child in element.get("children", ()) if isinstance(child, str))
        # Words before a value name its column, for narrow screens. Signs and units are part of it.
        is_label = element["tag"] == "::before" and text.rstrip().endswith(":")
        is_label |= element["tag"] == "::before" and sum(map(str.isalpha, text)) > len("USD")
        if _SORT_ARROWS.issuperset(text):
            if not self.is_heading:
                self._describe(one_line(text))
        elif is_label or "clipped" in style:
            self._describe(one_line(text))
        else:
            self._container({**element, "tag": "span"}, _NO_ATTRS, style, struck=False)

    def _field(self, element: Element, attrs: dict[str, str], style: Drawn) -> None:
        self.form_fields += 1
        if attrs.get("type") in ("checkbox", "radio"):
            self._check_box("checked" in attrs)
        elif attrs.get("type") == "image":
            self._icon(attrs)
        elif "value" in attrs and not (self.is_heading and self.words):
            self._write(f" {attrs['value']} ", {**style, "keeps_lines": True})

    def text(self, start: int = 0) -> str:
        text = "".join(self.parts[start:])
        if _BREAK not in text:
            return " ".join(text.split())
        return "\n".join(filter(None, (" ".join(line.split()) for line in text.split(_BREAK))))

    def content(self, style: Style) -> Content:
        text, marks, cues = self.text(), self.notes, self.cues
        if self.leading_notes and any(map(str.isalpha, text)):
            # A mark before words starts the footnote itself.
            text = " ".join([*marks[: self.leading_notes], text])
            marks = marks[self.leading_notes :]
        if self.words:
            style = style._replace(
                bold=self.bold,
                italic=self.italic,
                align=self.align or style.align,
                indent=round(max(0.0, style.indent + self.indent), 2),
            )
        elif self.labels:
            said = dict.fromkeys(self.labels)
            text = " ".join(said)
            cues = [cue for cue in cues if cue not in said]
        elif cues:
            text = "".join(_ARROWS.get(cue, "") for cue in dict.fromkeys(cues))
        text, trailing = notes.split_trailing_marks(text)
        struck: tuple[tuple[int, int], ...] = ()
        if _STRIKE in text:
            text, struck = _split_struck(text)
        if not (marks or trailing or self.links or struck or cues):
            return Content(text, style, form_fields=self.form_fields)
        found = Marks((*marks, *trailing), tuple(self.links), struck, tuple(dict.fromkeys(cues)))
        return Content(text, style, found, self.note_links, self.form_fields)


def _first_href(element: Element) -> str:
    waiting: list[Node] = [element]
    while waiting:
        node = waiting.pop()
        if not isinstance(node, str):
            if href := node.get("attrs", _NO_ATTRS).get("href"):
                return href
            waiting += reversed(node.get("children", ()))
    return ""


def _unstruck(text: str) -> str:
    return text.replace(_STRIKE, "").replace(_END_STRIKE, "")


def _split_struck(text: str) -> tuple[str, tuple[tuple[int, int], ...]]:
    text = text.replace(_END_STRIKE + _STRIKE, "").replace(f"{_END_STRIKE} {_STRIKE}", " ")
    slices = tuple(
        (part.start() - 2 * count, part.end() - 2 * count - 2)
        for count, part in enumerate(_STRUCK_PART.finditer(text))
    )
    return _unstruck(text), slices
