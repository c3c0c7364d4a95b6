"""A cell's text as a person sees it: the rule for each kind of element."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ...model import Link, Style
from ...text import note_marks
from . import conventions
from .characters import one_line
from .conventions import Purpose
from .draft import ARROWS, Content, Draft, Edge, Position
from .format import Drawn, Element, Node, SnapshotCell
from .formulas import formula_text

_UNREAD_TAGS = frozenset({"rt", "rp", "rtc"})  # ruby gives the sound of the text beside it
_PICTURE_TAGS = frozenset({"img", "svg"})
_FIELD_TAGS = frozenset({"input", "select", "textarea"})
_GAUGE_TAGS = frozenset({"progress", "meter"})  # beside a text, they only draw it again
_PARTS_OF_A_CONTROL = 40  # anything longer is not worth a look
_NOTE_DIGITS = 3  # no page has a thousand footnotes
_PADDING = "0123456789.,()%* \xa0"
_EMPHASES = frozenset({"background", "small", "boxed", "recoloured", "bold", "italic"})
_NO_ATTRS: dict[str, str] = {}
_NO_STYLE: Drawn = {}


class Setting(NamedTuple):
    base: str = ""  # the address that links are relative to
    language: str = ""
    in_header: bool = False  # there, arrows sort and fields filter
    reads_fields: bool = True
    reads_buttons: bool = True
    controls: frozenset[str] = frozenset()  # the names of buttons that are no part of a value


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
    reader = _Reader(setting)
    reader.read([cell] if isinstance(cell, str) else cell["children"], drawn, "struck" in drawn)
    if not isinstance(cell, str) and "attrs" in cell:
        reader.read_own(cell["attrs"], drawn)
    if not isinstance(cell, str) and "colspan" in cell and not setting.in_header:
        reader.leave_out_folded_text()
    content = reader.draft.content(style_of(drawn))
    if reader.buttons:
        content = content._replace(buttons=reader.buttons)
    if content.marks.struck:
        return content
    text = conventions.without_controls(content.text, setting.in_header)
    return content if text == content.text else content._replace(text=text)


def text_of(nodes: Sequence[Node], setting: Setting) -> str:
    """The text of a caption, heading or paragraph."""
    return read_cell({"children": list(nodes)}, _NO_STYLE, setting).text


class _Reader:
    def __init__(self, setting: Setting) -> None:
        self.draft = Draft()
        self.buttons: list[str] = []
        self._setting = setting
        self._has_icon = False
        self._unseen: list[str] = []
        self._open_link = ("", 0)  # the link being read, and the draft's words at its start

    def read(self, nodes: Sequence[Node], style: Drawn, struck: bool) -> None:
        follows_digit = False
        for at, node in enumerate(nodes):
            if isinstance(node, str):
                self.draft.write(node, style, struck)
            elif "white" in node.get("style", _NO_STYLE) and _pads_a_figure(nodes, at):
                continue
            elif follows_digit and "at_top" in node.get("style", _NO_STYLE):
                # Editors align whole lines so. Only beside larger text does it show as raised.
                self._element({**node, "style": {**node["style"], "raised": True}}, struck)
            else:
                self._element(node, struck)
            follows_digit = isinstance(node, str) and node[-1:].isdecimal()

    def read_own(self, attrs: dict[str, str], style: Drawn) -> None:
        """What the cell's own element adds."""
        if "aria-checked" in attrs and not self.draft.labels:
            self._check_box(attrs["aria-checked"] == "true")
        self._pictured(attrs, style)
        is_only_an_icon = self._has_icon and not self.draft.words
        if is_only_an_icon and (label := conventions.label_of(attrs)):
            self.draft.labels[:] = [label]

    def leave_out_folded_text(self) -> None:
        """Unseen words across several columns are a row's details, and stand for no icon."""
        self.draft.labels[:] = [label for label in self.draft.labels if label not in self._unseen]

    def _element(self, element: Element, struck: bool) -> None:
        tag = element["tag"]
        attrs, style = element.get("attrs", _NO_ATTRS), element.get("style", _NO_STYLE)
        purpose = conventions.purpose_of(attrs["class"]) if "class" in attrs else Purpose.CONTENT
        if purpose is Purpose.FURNITURE or tag in _UNREAD_TAGS or attrs.get("role") == "tooltip":
            return
        if _is_button(tag, attrs) and self._leaves_out_button(element):
            return
        if purpose is Purpose.SPOKEN or "clipped" in style:
            self._unseen.append(self._aside(element).text())
            self.draft.describe(self._unseen[-1])
        elif "hidden" in style:
            return
        elif purpose is Purpose.ICON_NAME:
            self._icon(attrs, self._aside(element).text())
        elif purpose is Purpose.FRACTION and (
            text := conventions.fraction_in(_plain_text(element))
        ):
            self.draft.write(text, style, struck)
        elif tag in _PICTURE_TAGS or ("class" in attrs and _is_font_icon(element)):
            self.draft.pass_edge(Edge.GAP)
            self._icon(attrs)
        elif tag in _FIELD_TAGS:
            self.draft.pass_edge(Edge.GAP)
            self._field(attrs, style)
        elif tag in _GAUGE_TAGS:
            self.draft.labels += attrs.get("value", "").split()
        elif tag == "br":
            self.draft.set_off({"block": True})
        elif tag == "math":
            self.draft.write(formula_text(element), style, struck)
        elif "raised" in style or "lowered" in style:
            self._shifted(element, style, purpose is Purpose.NOTE_MARK, struck)
        elif tag.startswith("::"):
            self._generated(element, style, struck)
        elif purpose is Purpose.NOTE_MARK and (mark := self._mark_on_the_line(element)):
            self.draft.note([mark], _first_href(element))
        else:
            self._container(element, attrs, style, struck or "struck" in style)

    def _leaves_out_button(self, button: Element) -> bool:
        if not self._setting.reads_buttons:
            return True
        # A button that opens the cell holds its value: a name to sort by, or to click on.
        if not self.draft.words or not (name := _plain_text(button)):
            return False
        self.buttons.append(name)
        return name in self._setting.controls

    def _container(
        self, element: Element, attrs: dict[str, str], style: Drawn, struck: bool
    ) -> None:
        draft = self.draft
        draft.set_off(style)
        stands_out = attrs or element["tag"] != "span" or not _EMPHASES.isdisjoint(style)
        edge = Edge.MARKED if stands_out else Edge.NONE
        draft.pass_edge(edge)
        start, indent, outer_link = draft.position(), draft.indent, self._open_link
        if not start.words:
            draft.indent += style.get("indent", 0.0)
        if "href" in attrs:
            self._open_link = attrs["href"], start.words
        self.read(element.get("children", ()), style, struck)
        self._open_link = outer_link
        if draft.words == start.words:
            if "block" in style:
                draft.indent = indent
            self._textless(element, attrs, start)
        elif self._is_control(start):
            draft.take_back_text(start)
        else:
            if "href" in attrs:
                self._link(attrs["href"], start)
            self._pictured(attrs, style)
        draft.pass_edge(edge)
        draft.set_off(style)

    def _is_control(self, start: Position) -> bool:
        """Whether the text since `start` is a sort arrow, or a wiki's view-talk-edit links."""
        draft = self.draft
        if len(draft.parts) - start.parts > _PARTS_OF_A_CONTROL:
            return False
        if draft.words - start.words >= len("vte"):
            return conventions.is_navbar(draft.text(start))
        if not (self._setting.in_header and conventions.is_arrow(draft.text(start))):
            return False
        return conventions.may_be_sorted("".join(draft.parts[-2 * _PARTS_OF_A_CONTROL :]))

    def _textless(self, element: Element, attrs: dict[str, str], start: Position) -> None:
        """An element without text is an icon, unless it is a control."""
        cues, labels = self.draft.cues, self.draft.labels
        if "aria-checked" in attrs:
            del labels[start.labels :]
            self._check_box(attrs["aria-checked"] == "true")
        elif _is_button(element["tag"], attrs):
            del cues[start.cues :], labels[start.labels :]
        elif attrs and len(cues) == start.cues:
            self._icon(attrs, element.get("style", _NO_STYLE).get("picture", ""))
        if "href" in attrs:  # an arrow to click on is no sign
            cues[start.cues :] = [cue for cue in cues[start.cues :] if cue not in ARROWS]

    def _icon(self, attrs: dict[str, str], name: str = "") -> None:
        self._has_icon = True
        names = f"{attrs.get('class', '')} {attrs.get('src', '')} {name}"
        self.draft.describe(label := conventions.label_of(attrs))
        if not (label or self._setting.in_header):
            self.draft.tick = conventions.tick_in(names) or self.draft.tick
        if not self._setting.in_header and (direction := conventions.direction_in(names)):
            self.draft.cues.append(direction)

    def _pictured(self, attrs: dict[str, str], style: Drawn) -> None:
        """A class such as "down" may only colour a price. With a picture, it draws an arrow."""
        if "picture" in style:
            self._icon({"class": attrs.get("class", "")}, style["picture"])

    def _generated(self, element: Element, style: Drawn, struck: bool) -> None:
        text = self._aside(element).text()
        if conventions.is_arrow(text):
            self.draft.describe("" if self._setting.in_header else text)
        elif element["tag"] == "::before" and conventions.is_column_label(text, "block" in style):
            self.draft.cues.append(text)
        else:
            self._container(element, _NO_ATTRS, style, struck)

    def _field(self, attrs: dict[str, str], style: Drawn) -> None:
        self.draft.form_fields += 1
        value = attrs.get("value", "")
        if attrs.get("type") in ("checkbox", "radio"):
            self._check_box("checked" in attrs)
        elif attrs.get("type") == "image":
            self._icon(attrs)
        elif self._setting.in_header:
            # There, only a field that stands alone and holds a name gives the column's.
            if self._setting.reads_fields and not conventions.is_no_filter(value):
                self.draft.labels.append(one_line(value))
        elif self._setting.reads_fields:
            self.draft.write(f" {value} ", {**style, "keeps_lines": True})

    def _check_box(self, is_checked: bool) -> None:
        if not self._setting.in_header:
            self.draft.box("☑" if is_checked else "☐")

    def _link(self, href: str, start: Position) -> None:
        text = self.draft.text(start)
        if "#" in href and note_marks.is_citation(text, follows_text=start.words > 0):
            self.draft.take_back_text(start)
            self.draft.note([text], href)
        elif url := conventions.exported_url(href, self._setting.base):
            self.draft.links.append(Link(text, url))

    def _mark_on_the_line(self, element: Element) -> str:
        """The text of what is called a note mark, if it looks like one, though it is not raised."""
        text = _plain_text(element)
        follows_text = self.draft.words > 0
        is_number = follows_text and text.isdecimal() and len(text) <= _NOTE_DIGITS
        return text if is_number or note_marks.is_citation(text, follows_text) else ""

    def _shifted(self, element: Element, style: Drawn, is_mark: bool, struck: bool) -> None:
        draft, inner = self.draft, self._aside(element)
        draft.cues += inner.cues
        draft.labels += inner.labels
        draft.note_links += inner.note_links
        if inner.notes:
            draft.note(inner.notes)
        text = one_line(inner.text())
        around, words_before = self._open_link
        href = _first_href(element) or (around if words_before == draft.words else "")
        before, is_linked = "".join(draft.parts[-1:]), is_mark or "#" in href
        if "lowered" in style:
            draft.write(note_marks.lowered(text), style, struck)
        elif marks := note_marks.raised_marks(text, before, self._setting.language, is_linked):
            draft.note(marks, href)
        elif text:
            draft.write(note_marks.raised(text), style, struck)

    def _aside(self, element: Element) -> Draft:
        """An element's content, read apart from the cell's."""
        inner = _Reader(self._setting)
        inner.read(element.get("children", ()), _NO_STYLE, struck=False)
        return inner.draft


def _is_font_icon(element: Element) -> bool:
    children = element.get("children", ())
    attrs = element.get("attrs", _NO_ATTRS)
    # Elsewhere a private character may be a rare one of a name, in a font of the site's own.
    is_called_one = element["tag"] == "i" or "ico" in attrs["class"] or conventions.label_of(attrs)
    return bool(is_called_one) and len(children) == 1 and conventions.is_icon_glyph(children[0])


def _is_button(tag: str, attrs: dict[str, str]) -> bool:
    is_drawn_as_one = tag == "a" and "btn" in attrs.get("class", "").split()
    return tag == "button" or attrs.get("role") == "button" or is_drawn_as_one


def _first_href(element: Element) -> str:
    hrefs = (n.get("attrs", _NO_ATTRS).get("href") for n in _within(element) if isinstance(n, dict))
    return next(filter(None, hrefs), "")


def _pads_a_figure(nodes: Sequence[Node], at: int) -> bool:
    """Filings line up their figures with white digits and brackets, which nobody sees."""

    def text(part: Sequence[Node]) -> str:
        return "".join(node if isinstance(node, str) else _plain_text(node) for node in part)

    before, after = text(nodes[max(at - 1, 0) : at]), text(nodes[at + 1 : at + 2])
    is_padding = not text(nodes[at : at + 1]).strip(_PADDING)
    return is_padding and any(map(str.isdecimal, (before[-1:], after[:1])))


def _plain_text(element: Element) -> str:
    return one_line("".join(node for node in _within(element) if isinstance(node, str)))


def _within(element: Element) -> Iterator[Node]:
    """The element and the first few nodes inside it, which is all that a note mark has."""
    waiting: list[Node] = [element]
    for _ in range(_PARTS_OF_A_CONTROL):
        if waiting:
            yield (node := waiting.pop())
            if not isinstance(node, str):
                waiting += reversed(node.get("children", ()))
