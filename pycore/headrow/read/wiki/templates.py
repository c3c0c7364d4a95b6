"""The common inline templates of Wikipedia, as HTML. Only those whose output is certain."""

from collections.abc import Callable, Mapping
from datetime import date

_CONSTANTS = {
    "!": "|",
    "=": "=",
    "'": "&#39;",
    "nbsp": "&nbsp;",
    "sp": " ",
    "snd": " – ",
    "ndash": "–",
    "en dash": "–",
    "mdash": "—",
    "em dash": "—",
    "minus": "−",
    "dagger": "†",
    "double-dagger": "‡",
    "br": "<br>",
    "break": "<br>",
    "tick": "✓",
    "cross": "✗",
    "increase": '<img alt="Increase">',
    "decrease": '<img alt="Decrease">',
    "steady": '<img alt="Steady">',
}
_CONSTANTS |= {
    f"{way}{worth}": _CONSTANTS[way]
    for way in ("increase", "decrease")
    for worth in ("positive", "negative", "neutral", " positive", " negative", " neutral")
}
_UNSHOWN = frozenset(
    {"0", "anchor", "hs", "hidden sort key", "ntsh", "dtsh", "cn", "citation needed", "reflist"}
    | {"notelist", "clear", "sticky header", "static row numbers", "table alignment"}
)
_WRAPPERS = {
    **dict.fromkeys(("nowrap", "nobr", "small", "big", "larger", "smaller", "nobold"), "{}"),
    **dict.fromkeys(("center", "left", "right", "abbr", "tooltip", "nts", "ill"), "{}"),
    **dict.fromkeys(("flag", "flagcountry", "flagu", "flag country"), "{}"),
    **dict.fromkeys(("strikethrough", "strike"), "<s>{}</s>"),
    "sup": "<sup>{}</sup>",
    "sub": "<sub>{}</sub>",
    "flagicon": '<img alt="{}">',
}
# They colour a cell, and show their argument or else a word of their own.
_VERDICTS = {
    "yes": "Yes",
    "no": "No",
    "n/a": "—",
    "partial": "Partial",
    "maybe": "Maybe",
    "unknown": "Unknown",
    "tba": "TBA",
    "won": "Won",
    "nom": "Nominated",
}
_LAST_ARGUMENT = frozenset({"lang", "sort", "color", "colour", "resize", "align", "transl"})
_LISTS = frozenset({"ubl", "unbulleted list", "plainlist", "plain list", "hlist", "flatlist"})
_DATES = frozenset({"dts", "date table sorting", "start date", "end date", "birth date"})
# Any other option may change what a template shows.
_HARMLESS_OPTIONS = frozenset({"format", "df", "mf", "abbr", "link", "nolink", "size", "style"})


class Arguments:
    def __init__(self, given: Mapping[str, str]) -> None:
        self.listed = [value for name, value in given.items() if name.isdecimal()]
        self.named = {name: value for name, value in given.items() if not name.isdecimal()}


def expand(name: str, arguments: Arguments) -> str | None:
    """None if the template, or this use of it, is not known."""
    function, colon, argument = name.partition(":")
    name, listed = name.lower(), arguments.listed
    if name in _UNSHOWN:
        return ""
    if name.startswith("cite ") and "title" in arguments.named:
        return arguments.named["title"]
    if not _HARMLESS_OPTIONS.issuperset(arguments.named):
        return None
    if (
        colon
        and function.lower() == "formatnum"
        and argument.lstrip("-").replace(".", "").isdigit()
    ):
        return argument
    if name in _CONSTANTS:
        return _CONSTANTS[name]
    if name in _VERDICTS:
        return listed[0] if listed else _VERDICTS[name]
    if not listed:
        return None
    if name in _WRAPPERS:
        shown = listed[0].replace('"', "&quot;") if name == "flagicon" else listed[0]
        return _WRAPPERS[name].format(shown)
    if name in _LAST_ARGUMENT:
        return listed[-1]
    if name in _LISTS:
        return "<br>".join(listed)
    if name in _DATES:
        return _date(listed)
    return _SPECIAL[name](listed) if name in _SPECIAL else None


def _date(parts: list[str]) -> str | None:
    if len(parts) == 1:
        return parts[0]
    try:
        year, month, day = parts
        if not month.isdecimal():
            return f"{day} {month} {year}"
        return date(int(year), int(month), int(day)).isoformat()
    except (ValueError, OverflowError):
        return None


def _fraction(parts: list[str]) -> str:
    *whole, above, below = parts if len(parts) > 1 else ["1", *parts]
    return " ".join([*whole, f"<sup>{above}</sup>⁄<sub>{below}</sub>"])


_SPECIAL: dict[str, Callable[[list[str]], str]] = {
    "sortname": lambda parts: " ".join(parts[:2]),
    "frac": _fraction,
    "sfrac": _fraction,
}
