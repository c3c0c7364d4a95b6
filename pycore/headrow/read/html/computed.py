"""From an element's declarations to its computed style, as far as a table depends on it."""

import re
from functools import lru_cache
from typing import NamedTuple, cast

from ..snapshot.format import Drawn
from . import lengths
from .declarations import Declarations, is_bold

_BLOCKS = (
    "address article aside blockquote body center dd details dialog dir div dl dt fieldset "
    "figcaption figure footer form h1 h2 h3 h4 h5 h6 header hgroup hr html legend li main menu nav "
    "ol p pre search section summary ul caption table tbody td tfoot th thead tr"
)
_UNDRAWN = "area base datalist head link meta noembed noframes param script style template title"
_BROWSER_STYLES = (
    (_BLOCKS, "display", "block"),
    (_UNDRAWN, "display", "none"),
    ("td th", "display", "table-cell"),
    ("button input select textarea", "display", "inline-block"),
    ("button", "padding-left", "6px"),
    ("button", "padding-right", "6px"),
    ("b strong th h1 h2 h3 h4 h5 h6", "font-weight", "bold"),
    ("i em cite var dfn address", "font-style", "italic"),
    ("s strike del", "text-decoration", "line-through"),
    ("sup", "vertical-align", "super"),
    ("sub", "vertical-align", "sub"),
    ("pre", "white-space", "pre"),
    ("center caption button", "text-align", "center"),
    ("blockquote dd", "margin-left", "40px"),
    ("ul ol", "padding-left", "40px"),
    ("slot", "display", "contents"),
    ("sup sub small", "font-size", "smaller"),
)
_DEFAULTS: dict[str, dict[str, str]] = {}
for _names, _property, _value in _BROWSER_STYLES:
    for _name in _names.split():
        _DEFAULTS.setdefault(_name, {})[_property] = _value

_OFF_SCREEN = -500  # pixels: further than any hanging indent or nudge
_WORD_GAP = 3  # pixels of margin that read as a space
_NUDGE = 2  # pixels by which text must be moved up to read as raised
_SMALLEST_INDENT = 2  # pixels; cells have one by default
_CLIPPED_AWAY = re.compile(r"rect\((?:[01](?:px)?[ ,]*){4}\)|inset\((?:50|100)%\)")
_TINY_FONT = 9.5  # pixels; text this small at the top of its line is raised
_SMALLER = 0.85  # of the font size around it
_LEGIBLE_FONT = 2  # pixels; smaller text is a spacer or is meant not to be seen
_NOTHING = re.compile(r"0*\.?0+%?")
_SHRUNK_AWAY = re.compile(r"scale[xy]?\(0[,)]")
_PICTURE_FONT = re.compile(r"""["']?(symbol|wingdings)["']?(?: ,|$)""")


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
    boxed: bool = False
    small: bool = False
    recoloured: bool = False
    is_inline: bool = True
    holds_a_row: bool = False  # lays its children out side by side
    blocks_children: bool = False  # a flex or grid container
    is_arranged: bool = False  # floats, is placed, or is an item of a flex or grid container
    transparent: bool = False
    colourless: bool = False
    has_white_ink: bool = False
    white: bool = False
    paints_text: bool = False  # a background or a shadow draws the letters, whatever their colour
    masked: bool = False  # shows dots for its text, as a password field does
    is_legible: bool = True  # its text, unless it is not visible
    font: str = ""
    font_size: float = lengths.EM
    indent: float = 0.0
    align: str = ""
    background: str = ""
    picture: str = ""
    generated: tuple[tuple[str, str, "Computed"], ...] = ()  # `::before` or `::after`, text, style

    def made_visible(self) -> "Computed":
        return self if self.visibility == "visible" else self._replace(visibility="visible")


INITIAL = Computed()


class _Values(dict[str, str]):
    """An element's declared values. One that is not set, or is to be inherited, is empty."""

    def __missing__(self, name: str) -> str:
        return ""

    def pixels(self, *names: str) -> float:
        return sum([lengths.pixels(self[name]) or 0.0 for name in names if name in self])

    def is_at_most(self, name: str, limit: float) -> bool:
        length = lengths.pixels(self[name]) if name in self else None
        return length is not None and length <= limit

    @property
    def is_placed(self) -> bool:
        return self["position"] in ("absolute", "fixed")


@lru_cache(maxsize=4096)
def computed(name: str, declarations: Declarations, parent: Computed) -> Computed:
    declared = {**_DEFAULTS.get(name, {}), **dict(declarations)}
    values = _Values(each for each in declared.items() if each[1] not in ("inherit", "unset"))
    style = _with_text(_box(values, parent), name, values, parent)
    return _with_level(style, name, values, parent)


def _box(values: _Values, parent: Computed) -> Computed:
    display = values["display"] or "inline"
    floats = values["float"] in ("left", "right")
    is_inline = display.startswith(("inline", "ruby")) or display in ("contents", "initial")
    is_inline &= not (parent.blocks_children or floats or values.is_placed)
    shares_line = parent.holds_a_row or floats or display == "table-cell"
    left = values.pixels("padding-left", "margin-left")
    right = values.pixels("padding-right", "margin-right")
    indent = left + (0 if is_inline else values.pixels("text-indent"))
    return Computed(
        display=display,
        visibility=values["visibility"] or parent.visibility,
        clipped=_is_clipped(values, is_inline),
        apart=shares_line or (is_inline and max(left, right) >= _WORD_GAP),
        block=not is_inline and not shares_line,
        boxed=is_inline and display.startswith("inline-"),
        is_inline=is_inline,
        holds_a_row=display.endswith("flex") and "column" not in values["flex-direction"],
        blocks_children=display.endswith(("flex", "grid")),
        is_arranged=parent.blocks_children or floats or values.is_placed,
        transparent=bool(_NOTHING.fullmatch(values["opacity"])),
        indent=round(indent / lengths.EM, 2) if abs(indent) >= _SMALLEST_INDENT else 0.0,
        background=values["background-color"],
        picture=values["background-image"],
    )


def _is_clipped(values: _Values, is_inline: bool) -> bool:
    is_off_screen = any(
        values.is_at_most(side, _OFF_SCREEN) for side in ("left", "top", "margin-left")
    )
    if values.is_placed and (is_off_screen or _CLIPPED_AWAY.fullmatch(values["clip"])):
        return True
    if _CLIPPED_AWAY.fullmatch(values["clip-path"]):
        return True
    if is_inline and not values["display"].startswith("inline-"):
        return values["position"] == "relative" and values.is_at_most("left", _OFF_SCREEN)
    if values["content-visibility"] == "hidden":
        return True
    if values.is_at_most("text-indent", _OFF_SCREEN) or _SHRUNK_AWAY.match(values["transform"]):
        return True
    is_tiny = any(values.is_at_most(n, 1) for n in ("width", "height", "max-height", "max-width"))
    return is_tiny and values["overflow"] in ("hidden", "clip")


def _with_text(box: Computed, name: str, values: _Values, parent: Computed) -> Computed:
    weight, slant, spaces = values["font-weight"], values["font-style"], values["white-space"]
    colour, family, mask = values["color"], values["font-family"], values["-webkit-text-security"]
    align = values["text-align"].removeprefix("-webkit-").removeprefix("-moz-")
    align = align or parent.align or ("center" if name == "th" else "")
    is_painted = values["background-clip"] == "text" or values["text-shadow"] not in ("", "none")
    picture_font = _PICTURE_FONT.match(family)
    is_bare = box.is_inline and not (box.background or box.picture)
    return box._replace(
        bold=is_bold(weight) if weight else parent.bold,
        italic=slant != "normal" if slant else parent.italic,
        struck="line-through" in values["text-decoration"],
        keeps_lines=spaces.startswith(("pre", "break")) if spaces else parent.keeps_lines,
        colourless=colour == "transparent" if colour else parent.colourless,
        has_white_ink=colour == "white" if colour else parent.has_white_ink,
        white=colour == "white" and is_bare and not parent.has_white_ink,
        recoloured=bool(colour) and box.is_inline,
        paints_text=parent.paints_text or is_painted,
        masked=mask != "none" if mask else parent.masked,
        font=picture_font[1] if picture_font else "" if family else parent.font,
        font_size=lengths.font_size(values["font-size"], parent.font_size),
        align=align if align in ("left", "center", "right") else "",
    )


def _with_level(style: Computed, name: str, values: _Values, parent: Computed) -> Computed:
    """Adds where the text stands against its line, and whether it can be read."""
    level = values["vertical-align"] if style.is_inline else ""
    is_smaller = style.font_size < _SMALLER * parent.font_size
    is_small = style.is_inline and is_smaller
    moved = (
        values.pixels("bottom") - values.pixels("top") if values["position"] == "relative" else 0
    )
    at_top = is_small and level.endswith("top")
    is_lifted = is_small and moved + values.pixels("vertical-align") >= _NUDGE
    is_lifted |= at_top and style.font_size <= _TINY_FONT
    has_ink = style.paints_text or not style.colourless
    return style._replace(
        raised=name == "sup" or level == "super" or is_lifted,
        lowered=name == "sub" or level == "sub",
        at_top=at_top,
        is_legible=has_ink and style.font_size >= _LEGIBLE_FONT and not style.masked,
        small=is_smaller and (style.is_inline or parent.holds_a_row),
    )


@lru_cache(maxsize=1024)
def drawn(style: Computed) -> Drawn:
    """The style as a snapshot gives it. Elements that look alike share the result."""
    fields = style._asdict()
    reported = {name: fields[name] for name in Drawn.__annotations__ if fields.get(name)}
    return cast("Drawn", reported)
