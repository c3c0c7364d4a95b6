"""The computed style of a saved page's elements, for the few properties that tables depend on."""

import re
from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple, cast

from ..snapshot.format import Drawn
from .sheets import Declarations, Sheets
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
_NO_BACKGROUND = frozenset({"", "transparent", "none", "inherit", "initial", "unset"})
_INHERITED = frozenset({"", "inherit", "unset"})


class Computed(NamedTuple):
    display: str = "inline"
    visibility: str = "visible"
    bold: bool = False
    italic: bool = False
    struck: bool = False
    raised: bool = False
    lowered: bool = False
    keeps_lines: bool = False
    clipped: bool = False
    apart: bool = False
    block: bool = False
    holds_a_row: bool = False  # lays its children out side by side
    no_font: bool = False  # `font-size: 0`, which a child can undo
    indent: float = 0.0
    align: str = ""
    background: str = ""


class Styles:
    def __init__(self, root: Tag) -> None:
        self.sheets = Sheets(root)

    def of(self, tag: Tag, parent: Computed) -> Computed:
        attributes = tag.attributes
        hints: Declarations = ()
        if attributes:
            hints = _hints(tag.name, attributes)
        return _computed(tag.name, hints + self.sheets.declarations(tag), parent)

    def in_place(self, tag: Tag) -> Computed:
        """The style of an element that is reached from elsewhere in the page."""
        style = Computed()
        for each in [tag, *tag.ancestors()][::-1]:
            style = self.of(each, style)
        return style


def _hints(name: str, attributes: Mapping[str, str]) -> Declarations:
    """Styles given by attributes, which any style sheet overrules."""
    hints = []
    if "hidden" in attributes or (name == "dialog" and "open" not in attributes):
        hints.append(("display", "none"))
    if "align" in attributes and name not in ("table", "img"):
        hints.append(("text-align", attributes["align"].lower()))
    if "bgcolor" in attributes:
        hints.append(("background-color", attributes["bgcolor"].lower()))
    return tuple(hints)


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
    shares_line = parent.holds_a_row or floats or display == "table-cell"
    left = pixels("padding-left") + pixels("margin-left")
    right = pixels("padding-right") + pixels("margin-right")
    indent = left + (0 if is_inline else pixels("text-indent"))
    lift = -pixels("top") + pixels("bottom") if value("position") == "relative" else 0
    lift += pixels("vertical-align")
    align = value("text-align").removeprefix("-webkit-").removeprefix("-moz-")
    if align in _INHERITED:
        align = parent.align or ("center" if name == "th" else "")
    background = value("background-color")
    return Computed(
        display=display,
        visibility=parent.visibility if value("visibility") in _INHERITED else value("visibility"),
        bold=parent.bold if weight in _INHERITED else _is_bold(weight),
        italic=parent.italic if slant in _INHERITED else slant != "normal",
        struck="line-through" in value("text-decoration"),
        raised=is_inline
        and (name == "sup" or value("vertical-align") == "super" or lift >= _NUDGE),
        lowered=is_inline and (name == "sub" or value("vertical-align") == "sub"),
        keeps_lines=parent.keeps_lines
        if spaces in _INHERITED
        else spaces.startswith(("pre", "br")),
        clipped=_is_clipped(values, is_inline),
        apart=shares_line or (is_inline and max(left, right) >= _WORD_GAP),
        block=not is_inline and not shares_line,
        holds_a_row=display.endswith("flex") and "column" not in value("flex-direction"),
        no_font=parent.no_font if not value("font-size") else _pixels(value("font-size")) == 0,
        indent=round(indent / _EM, 2) if abs(indent) >= _SMALLEST_INDENT else 0.0,
        align=align if align in ("left", "center", "right") else "",
        background="" if background in _NO_BACKGROUND else background,
    )


def _is_bold(weight: str) -> bool:
    return weight in ("bold", "bolder", "600", "700", "800", "900")


def _pixels(value: str) -> float | None:
    length = _LENGTH.fullmatch(value)
    return float(length[1]) * _PIXELS[length[2]] if length and length[2] in _PIXELS else None


def _is_clipped(values: Mapping[str, str], is_inline: bool) -> bool:
    def at_most(name: str, limit: float) -> bool:
        length = _pixels(values.get(name, ""))
        return length is not None and length <= limit and not values[name].endswith("1%")

    is_placed = values.get("position") in ("absolute", "fixed")
    has_box = is_placed or not is_inline or values.get("display", "").startswith("inline-")
    is_tiny = any(at_most(name, 1) for name in ("width", "height", "max-height", "max-width"))
    return bool(
        (is_placed and (at_most("left", _OFF_SCREEN) or at_most("top", _OFF_SCREEN)))
        or (is_placed and _CLIPPED_AWAY.fullmatch(values.get("clip", "")))
        or _CLIPPED_AWAY.fullmatch(values.get("clip-path", ""))
        or (has_box and at_most("text-indent", _OFF_SCREEN))
        or (has_box and is_tiny and values.get("overflow") in ("hidden", "clip"))
        or values.get("opacity") == "0"
    )


@lru_cache(maxsize=1024)
def drawn(style: Computed) -> Drawn:
    """The style as a snapshot gives it. Elements that look alike share the result."""
    fields = style._asdict()
    reported = {name: fields[name] for name in Drawn.__annotations__ if fields.get(name)}
    return cast("Drawn", reported)
