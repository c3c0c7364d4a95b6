"""What pages mean by customary class names, icons and addresses.

A saved page has usually lost its style sheets, and these names are all that is left of them.
"""

import re
from collections.abc import Mapping, Sequence
from enum import Enum, auto
from functools import lru_cache

from ...text.captions import PAGE_LABEL
from ...text.patterns import lazy_pattern
from .characters import one_line


class Purpose(Enum):
    CONTENT = auto()
    SPOKEN = auto()  # for screen readers only
    FURNITURE = auto()  # sort keys, tooltips and controls: no part of the value
    NOTE_MARK = auto()
    FRACTION = auto()  # stacked by a style sheet, with its signs left for screen readers
    ICON_NAME = auto()  # a word that an icon font draws as a picture


_PURPOSES = {
    Purpose.SPOKEN: lazy_pattern(
        r"(?:.*[-_])?(?:sr-?only|visually-?hidden|screen-?reader(?:-?(?:text|only))?|off-?screen"
        r"|show-for-sr|assistive-text|a11y-(?:text|hidden)|element-invisible|hidden-?visually"
        r"|hidden-accessible|visual-?hide|hide-visually|reader-only|wb-inv)"
        r"|blind|a11y|sound_only|screen_out|ir_(?:pm|wa|so)"
    ),
    Purpose.FURNITURE: lazy_pattern(
        r"(?:.*[-_])?sort-?key|sort[-_]?(?:arrow|icon|indicator)|tooltip-?(?:text|content)"
        r"|mw-editsection|editsection|mw-cite-backlink|mw-collapsible-toggle|collapsebutton"
        r"|navbar|navbar-mini|tnavbar|headerlink|geo-nondefault|geo-multi-punct|katex-html"
        r"|tablesaw-cell-label|ui-table-cell-label|dropdown-menu|filter-(?:menu|popup|dropdown)"
    ),
    Purpose.NOTE_MARK: lazy_pattern(
        r"reference|mw-ref|footnote-?(?:ref|reference|mark|marker)|fnref"
    ),
    Purpose.FRACTION: lazy_pattern(r"s?frac"),
    Purpose.ICON_NAME: lazy_pattern(r"material-(?:icons|symbols)(?:-\w+)?|mat-icon"),
}

# View, talk, edit: the links in the corner of a wiki's table, however they are set apart.
_NAVBAR_LINKS = lazy_pattern(r"\[?v[][ \n·•|]*[td][][ \n·•|]*e\]?", re.IGNORECASE)
_SPACED_NAVBAR = r"(?i:\[?v[][ \n·•|.]+t[][ \n·•|.]+e[].]?)"
# Run together, they are only told from a word by the capital that follows.
_LEADING_NAVBAR = lazy_pattern(rf"{_SPACED_NAVBAR}(?:[ \n]+|$)|vte[ \n]?(?=[A-Z][a-z]|$)")
_TRAILING_NAVBAR = lazy_pattern(rf"[ \n]{_SPACED_NAVBAR}$")
_SORT_ARROWS = "▲▼▴▾▵▿⏶⏷⬆⬇⇅⇵↕⬍\ufe0e\ufe0f \n"  # "Error ↓" says which way is better; △ is a minus
_ARROWS = frozenset(_SORT_ARROWS + "△▽↑↓")
_BOTH_WAYS = "↑↓"
_YEAR = lazy_pattern(r"(?:19|20)\d\d")
_TEX_WRAPPER = lazy_pattern(r"\{\\(?:display|text)style (.*)\}")  # around a wiki's formulas
_ICON_GLYPH = lazy_pattern(r"\s*[\ue000-\uf8ff]\s*")
_FRACTION = lazy_pattern(r"[-−]?(?:\d+[ +])?\d+[/⁄]\d+")
_NO_FILTER = lazy_pattern(
    r"\W*(?:all|any|show all|select|choose|filter|search|clear|reset|apply|go"
    r"|alle|tous|toutes|todos|все|전체|全部|すべて)?\W*",
    re.IGNORECASE,
)
_LONGEST_PROMPT = 24  # characters, with the dashes or brackets around it
_STEP = (
    r"\b(?:prev(?:ious)?|next|zurück|weiter|précédente?|suivante?|anterior|siguiente)\b"
    r"|[上下]一[頁页]|[前次]へ|이전|다음|[«»‹›]"
)
# A step alone may be a row's name, as "Previous" is among figures.
_PAGER_STEP = lazy_pattern(
    rf"{PAGE_LABEL.pattern}|(?:{_STEP}).*(?:{_STEP})|\b1 2\b.*(?:{_STEP})", re.IGNORECASE
)
_PAGER_PART = lazy_pattern(
    rf"{PAGE_LABEL.pattern}|{_STEP}|\b(?:first|last|pages?|\d{{1,3}})\b|[<>|…]|\.\.\.",
    re.IGNORECASE,
)
_LONGEST_PAGER = 120
_NAME_PARTS = lazy_pattern(r"[A-Z]?[a-z]+|[A-Z]+")
_DIRECTIONS = {
    **dict.fromkeys(("up", "upward", "arrowup", "uparrow", "increase", "rise", "plus"), "up"),
    **dict.fromkeys(("down", "downward", "arrowdown", "downarrow", "decrease", "fall"), "down"),
    "minus": "down",
}
_ICON_WORD = (
    "icon|ico|i|img|fa|bi|mdi|ti|glyphicon|lucide|octicon|feather|dashicons|circle|square|small"
    "|solid|fill|outline|green|red|png|gif|svg|jpg"
)
# In "no-border" or "translate-x-2" the word is not what the name is about.
_TICKS = {
    glyph: lazy_pattern(rf"(?:(?:{_ICON_WORD})[-_]*)*(?:{word})(?:[-_.]*(?:{_ICON_WORD}))*")
    for glyph, word in (
        ("✓", "check|checkmark|tick|yes|ok|done|true"),
        ("✗", "cross|xmark|times|close|no|false|(?<=-)x"),
    )
}
# Arrows that work a control say nothing about the value beside them.
_CONTROLS = {"sort", "sorting", "expand", "collapse", "toggle", "dropdown", "menu", "thumbs"}
_PLAIN_URL = lazy_pattern(r"(?:https?://[\w.-]+)?(?:/[\w%(][\w%(),.:=&?#+~-]*)+/?", re.ASCII)
_EXPORTED_SCHEMES = ("http", "https", "mailto")


@lru_cache(maxsize=4096)
def purpose_of(classes: str) -> Purpose:
    names = classes.lower().split()
    if any(name.endswith("not-sr-only") for name in names):
        return Purpose.CONTENT
    for purpose, pattern in _PURPOSES.items():
        if any(pattern.fullmatch(name) for name in names):
            return purpose
    return Purpose.CONTENT


def is_navbar(text: str) -> bool:
    return _NAVBAR_LINKS.fullmatch(text) is not None


def without_controls(text: str, in_header: bool) -> str:
    """A cell's text without the controls that a page has written into it as plain characters."""
    if navbar := _LEADING_NAVBAR.match(text):
        text = text[navbar.end() :]
    if not in_header:
        return text
    name = _TRAILING_NAVBAR.sub("", text).removesuffix(_BOTH_WAYS).rstrip(_SORT_ARROWS)
    return name if may_be_sorted(name) else text


def may_be_sorted(name: str) -> bool:
    """Whether an arrow after this text would be a sort control. After a number it is a sign."""
    return any(map(str.isalpha, name)) or bool(_YEAR.fullmatch(name.rstrip(_SORT_ARROWS).lstrip()))


def is_arrow(text: str) -> bool:
    return _ARROWS.issuperset(text)


def label_of(attrs: Mapping[str, str]) -> str:
    """The words that stand for a picture."""
    label = one_line(attrs.get("alt") or attrs.get("aria-label") or attrs.get("title") or "")
    return formula[1] if (formula := _TEX_WRAPPER.fullmatch(label)) else label


def is_icon_glyph(text: object) -> bool:
    """Whether it is one private character, which only an icon font can draw."""
    return isinstance(text, str) and _ICON_GLYPH.fullmatch(text) is not None


def fraction_in(text: str) -> str:
    return text.replace("+", " ") if _FRACTION.fullmatch(text) else ""


def is_no_filter(value: str) -> bool:
    """Whether a field in a header shows that it filters nothing."""
    return len(value) <= _LONGEST_PROMPT and _NO_FILTER.fullmatch(value) is not None


def is_pager(texts: Sequence[str]) -> bool:
    """Whether a row's texts are only the links to a table's other pages."""
    line = " ".join(filter(None, texts))
    return (
        len(line) <= _LONGEST_PAGER
        and _PAGER_STEP.search(line) is not None
        and not _PAGER_PART.sub("", line).strip()
    )


def is_column_label(text: str, stands_alone: bool) -> bool:
    """On a narrow screen, words are put before each value. A sign or a currency is part of it."""
    letters = sum(map(str.isalpha, text))
    return text.endswith(":") or letters > (0 if stands_alone else len("USD"))


@lru_cache(maxsize=1024)
def direction_in(names: str) -> str:
    """The word "up" or "down", if an icon's class or file names tell which way it points."""
    words = {word.lower() for word in _NAME_PARTS.findall(names)}
    directions = {_DIRECTIONS[word] for word in words if word in _DIRECTIONS}
    return directions.pop() if len(directions) == 1 and not words & _CONTROLS else ""


@lru_cache(maxsize=1024)
def tick_in(names: str) -> str:
    """A tick or a cross, if an icon's class or file names say that it draws one."""
    ticks = {
        glyph for glyph, name in _TICKS.items() if any(map(name.fullmatch, names.lower().split()))
    }
    return ticks.pop() if len(ticks) == 1 else ""


def exported_url(href: str, base: str) -> str:
    """A link's whole address without credentials, or nothing if a spreadsheet should not get it."""
    if href.startswith("#") or not (base or ":" in href):
        return ""
    if _PLAIN_URL.fullmatch(href):  # as nearly all are; `urljoin` takes longer than the whole cell
        origin = _origin_of(base) if href[0] == "/" else ""
        return origin + href if origin or href[0] != "/" else ""
    return _joined_url(href, base)


@lru_cache(maxsize=16)
def _origin_of(base: str) -> str:
    return _joined_url("/", base).removesuffix("/")


def _joined_url(href: str, base: str) -> str:
    from urllib.parse import urljoin, urlsplit, urlunsplit

    try:
        parts = urlsplit(urljoin(base, one_line(href)))
    except ValueError:
        return ""
    if parts.scheme not in _EXPORTED_SCHEMES:
        return ""
    return urlunsplit(parts._replace(netloc=parts.netloc.rpartition("@")[2]))
