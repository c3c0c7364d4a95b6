"""How the names of columns are compared."""

import unicodedata

# Full- and half-width punctuation that Unicode's own compatibility forms leave apart.
_PUNCTUATION = str.maketrans(
    "、。〔〕【】〈〉「」『』“”‘’‐–—−・‧〜", ',.()[]<>""""""\'\'----··~', "\u200b\u2060\ufeff\xad"
)


def narrow(text: str) -> str:
    return unicodedata.normalize("NFKC", text).translate(_PUNCTUATION)


def match_key(name: str) -> str:
    """The same for names that differ only in case, spacing or the width of their punctuation."""
    return "".join(narrow(name).casefold().replace("_", "").split())
