"""The computed style of a saved page's elements, for the few properties that tables depend on."""

import re
from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import NamedTuple, cast

from ..snapshot.format import Drawn
from .declarations import DRAWN, Declarations, colour, generated_text, is_bold
from .parser import Document
from .sheets import Sheets
from .tree import Tag

_BLOCKS = (
    "address article aside blockquote body center dd details dialog dir div dl dt fieldset "
    "figcaption figure footer form h1 h2 h3 h4 h5 h6 header hgroup hr html legend li main menu nav "
    "ol p pre search section summary ul caption table tbody td tfoot th thead tr"
)
_UNDRAWN = "area base datalist head link meta noembed noframes param script style template title"
_BROWSER_STYLES = (
    (_BLOCKS, "display", "block"),
    (_UNDRAWN, "display", "none"),
    ("button input select textarea", "display", "inline-block"),
    ("b strong th h1 h2 h3 h4 h5 h6", "font-weight", "bold"),
    ("i em cite var dfn address", "font-style", "italic"),
    ("s strike del", "text-decoration", "line-through"),
    ("sup", "vertical-align", "super"),
    ("sub", "vertical-align", "sub"),
    ("pre", "white-space", "pre"),
    ("center caption", "text-align", "center"),
    ("blockquote dd", "margin-left", "40px"),
    ("ul ol", "padding-left", "40px"),
    ("slot", "display", "contents"),
    ("sup sub small", "font-size", "smaller"),
)
_DEFAULTS: dict[str, dict[str, str]] = {}
for _names, _property, _value in _BROWSER_STYLES:
    for _name in _names.split():
        _DEFAULTS.setdefault(_name, {})[_property] = _value

_LENGTH = re.compile(r"([-+]?(?:\d{1,9}\.?\d{0,9}|\.\d{1,9}))([a-z%]*)")
_PIXELS = {"px": 1, "": 1, "pt": 4 / 3, "pc": 16, "in": 96, "cm": 37.8, "mm": 3.78, "em": 16}
_PIXELS |= {"rem": 16, "ex": 8, "ch": 8, "%": 4}
_EM = 16
_OFF_SCREEN = -500  # pixels: further than any hanging indent or nudge
_WORD_GAP = 3  # pixels of margin that read as a space
_NUDGE = 2  # pixels by which text must be moved up to read as raised
_SMALLEST_INDENT = 2  # pixels; cells have one by default
_CLIPPED_AWAY = re.compile(r"rect\((?:[01](?:px)?[ ,]*){4}\)|inset\((?:50|100)%\)")
_TINY_FONT = 9.5  # pixels; text this small at the top of its line is raised
_SMALLER = 0.85  # of the font size around it
_INHERITED = frozenset({"", "inherit", "unset"})


class Computed(NamedTuple):
    display: str = "inline"
    visibility: str = "visible"
    bold: bool = False
    italic: bool = False
    struck: bool = False
    raised: bool = False
    lowered: bool = False
    at_top: bool = False
    keeps_lines: bool = False
    clipped: bool = False
    apart: bool = False
    block: bool = False
    is_inline: bool = True
    holds_a_row: bool = False  # lays its children out side by side
    blocks_children: bool = False  # a flex or grid container
    transparent: bool = False
    font_size: float = _EM
    indent: float = 0.0
    align: str = ""
    background: str = ""
    picture: str = ""
    generated: tuple[tuple[str, str, "Computed"], ...] = ()  # `::before` or `::after`, text, style


class Styles:
    def __init__(self, document: Document) -> None:
        self._sheets = Sheets(document)

    def of(self, tag: Tag, parent: Computed) -> Computed:
        declared = self._sheets.declarations(tag)
        hints = _hints(tag.name, tag.attributes) if tag.attributes else ()
        style = _computed(tag.name, hints + declared.get(None, ()), parent)
        if "before" in declared or "after" in declared:
            parts = list(_generated(tag, declared, style))
            shapes = (own.picture or DRAWN for _, text, own in parts if not text)
            style = style._replace(
                generated=tuple(part for part in parts if part[1]),
                picture=style.picture or next(shapes, ""),
            )
        return style

    def in_place(self, tag: Tag) -> Computed:
        """The style of an element that is reached from elsewhere in the page."""
        style = Computed()
        for each in [tag, *tag.ancestors()][::-1]:
            style = self.of(each, style)
        return style


def _generated(
    tag: Tag, declared: Mapping[str | None, Declarations], parent: Computed
) -> Iterator[tuple[str, str, Computed]]:
    for part in ("before", "after"):
        declarations = declared.get(part, ())
        content = dict(declarations).get("content", "none")
        style = _computed("", declarations, parent)
        is_shown = style.display != "none" and style.visibility == "visible"
        if content not in ("none", "normal") and is_shown and not style.transparent:
            yield f"::{part}", generated_text(content, tag.attributes), style


def _hints(name: str, attributes: Mapping[str, str]) -> Declarations:
    """Styles given by attributes, which any style sheet overrules."""
    hints = []
    if "hidden" in attributes or (name == "dialog" and "open" not in attributes):
        hints.append(("display", "none"))
    if "align" in attributes and name not in ("table", "img"):
        hints.append(("text-align", attributes["align"].lower()))
    if "bgcolor" in attributes:
        hints.append(("background-color", _attribute_colour(attributes["bgcolor"])))
    return tuple(hints)


@lru_cache(maxsize=256)
def _attribute_colour(written: str) -> str:
    value = re.sub(r"[^#\w]", "", written)
    return colour(value) or colour(f"#{value}")


@lru_cache(maxsize=4096)
def _computed(name: str, declarations: Declarations, parent: Computed) -> Computed:
    values = {**_DEFAULTS.get(name, {}), **dict(declarations)}

    def value(property_name: str) -> str:
        return values.get(property_name, "")

    def pixels(property_name: str) -> float:
        return _pixels(value(property_name)) or 0.0

    display = value("display") or "inline"
    weight, slant, spaces = value("font-weight"), value("font-style"), value("white-space")
    floats = value("float") in ("left", "right")
    is_inline = display.startswith(("inline", "ruby")) or display in ("contents", "initial")
    if parent.blocks_children or floats or value("position") in ("absolute", "fixed"):
        is_inline = False
    font_size = _font_size(value("font-size"), parent.font_size)
    is_small = font_size < _SMALLER * parent.font_size
    shares_line = parent.holds_a_row or floats or display == "table-cell"
    left = pixels("padding-left") + pixels("margin-left")
    right = pixels("padding-right") + pixels("margin-right")
    indent = left + (0 if is_inline else pixels("text-indent"))
    lift = -pixels("top") + pixels("bottom") if value("position") == "relative" else 0
    lift += pixels("vertical-align")
    align = value("text-align").removeprefix("-webkit-").removeprefix("-moz-")
    if align in _INHERITED:
        align = parent.align or ("center" if name == "th" else "")
    at_top = is_inline and is_small and value("vertical-align").endswith("top")
    is_lifted = value("vertical-align") == "super" or (is_small and lift >= _NUDGE)
    is_lifted |= at_top and font_size <= _TINY_FONT
    return Computed(
        display=display,
        visibility=parent.visibility if value("visibility") in _INHERITED else value("visibility"),
        bold=parent.bold if weight in _INHERITED else is_bold(weight),
        italic=parent.italic if slant in _INHERITED else slant != "normal",
        struck="line-through" in value("text-decoration"),
        raised=name == "sup" or (is_inline and is_lifted),
        lowered=name == "sub" or (is_inline and value("vertical-align") == "sub"),
        at_top=at_top,
        keeps_lines=parent.keeps_lines
        if spaces in _INHERITED
        else spaces.startswith(("pre", "br")),
        clipped=_is_clipped(values, is_inline),
        apart=shares_line or (is_inline and max(left, right) >= _WORD_GAP),
        block=not is_inline and not shares_line,
        is_inline=is_inline,
        holds_a_row=display.endswith("flex") and "column" not in value("flex-direction"),
        blocks_children=display.endswith(("flex", "grid")),
        transparent=value("opacity") == "0",
        font_size=font_size,
        indent=round(indent / _EM, 2) if abs(indent) >= _SMALLEST_INDENT else 0.0,
        align=align if align in ("left", "center", "right") else "",
        background=value("background-color"),
        picture=value("background-image"),
    )


def _font_size(value: str, inherited: float) -> float:
    if value in ("smaller", "x-small", "xx-small"):
        return round(inherited / 1.2, 1)
    length = _LENGTH.fullmatch(value)
    if length and length[2] in ("em", "%"):
        return round(inherited * float(length[1]) / (100 if length[2] == "%" else 1), 1)
    size = _pixels(value)
    return size if size is not None else inherited if value in _INHERITED else _EM


def _pixels(value: str) -> float | None:
    length = _LENGTH.fullmatch(value)
    return float(length[1]) * _PIXELS[length[2]] if length and length[2] in _PIXELS else None


def _is_clipped(values: Mapping[str, str], is_inline: bool) -> bool:
    def at_most(name: str, limit: float) -> bool:
        length = _pixels(values.get(name, ""))
        return length is not None and length <= limit

    is_placed = values.get("position") in ("absolute", "fixed")
    has_box = is_placed or not is_inline or values.get("display", "").startswith("inline-")
    is_tiny = any(at_most(name, 1) for name in ("width", "height", "max-height", "max-width"))
    return bool(
        (is_placed and (at_most("left", _OFF_SCREEN) or at_most("top", _OFF_SCREEN)))
        or (is_placed and _CLIPPED_AWAY.fullmatch(values.get("clip", "")))
        or _CLIPPED_AWAY.fullmatch(values.get("clip-path", ""))
        or (has_box and at_most("text-indent", _OFF_SCREEN))
        or (has_box and is_tiny and values.get("overflow") in ("hidden", "clip"))
    )


@lru_cache(maxsize=1024)
def drawn(style: Computed) -> Drawn:
    """The style as a snapshot gives it. Elements that look alike share the result."""
    fields = style._asdict()
    reported = {name: fields[name] for name in Drawn.__annotations__ if fields.get(name)}
    return cast("Drawn", reported)
