"""How the names of columns are compared."""

import unicodedata
from collections.abc import Iterable

# Full- and half-width punctuation that Unicode's own compatibility forms leave apart.
_PUNCTUATION = str.maketrans(
    "、。〔〕【】〈〉「」『』“”‘’‐–—−・‧〜", ',.()[]<>""""""\'\'----··~', "\u200b\u2060\ufeff\xad"
)


def narrow(text: str) -> str:
    return unicodedata.normalize("NFKC", text).translate(_PUNCTUATION)


def match_key(name: str) -> str:
    """The same for names that differ only in case, spacing or the width of their punctuation."""
    return "".join(narrow(name).casefold().replace("_", "").split())


def free_names(wanted: Iterable[str], taken: Iterable[str] = ()) -> list[str]:
    """Each name, numbered where it repeats another or one that is taken, ignoring case."""
    used = {name.casefold() for name in taken}
    last_numbers: dict[str, int] = {}
    names = []
    for name in wanted:
        unique = name
        while unique.casefold() in used:
            last_numbers[name] = last_numbers.get(name, 1) + 1
            unique = f"{name} ({last_numbers[name]})"
        used.add(unique.casefold())
        names.append(unique)
    return names
