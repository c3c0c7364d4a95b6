"""Lists of words, and how they are found in a text of any script."""

import re
from functools import cached_property

_WORD = re.compile(r"[^\W\d_]+")
_ASIDE = re.compile(r"[(（][^()（）]*[)）]")
# From here on scripts do not put spaces between words, or glue endings to them.
_FIRST_UNSPACED = "\u2e80"


def words_in(text: str) -> list[str]:
    return _WORD.findall(text.casefold())


def word_set(words: str) -> frozenset[str]:
    return frozenset(words.split())


class Vocabulary:
    """Entries are whole words, stems that end in `*`, or pieces that are found anywhere.

    A piece is CJK or has a symbol in it; `_` joins the words of a phrase.

    Sets are used, since compiling so many regular expressions would slow the cold start.
    """

    def __init__(self, entries: str) -> None:
        self._entries = entries

    @cached_property
    def _parts(self) -> tuple[frozenset[str], tuple[str, ...], list[str]]:
        entries = self._entries.casefold().split()
        stems = tuple(entry[:-1] for entry in entries if entry.endswith("*"))
        words = {entry for entry in entries if entry.isalpha() and entry < _FIRST_UNSPACED}
        pieces = [entry for entry in entries if entry not in words and not entry.endswith("*")]
        return frozenset(words), stems, [piece.replace("_", "") for piece in pieces]

    def matches(self, text: str) -> set[str]:
        words, stems, pieces = self._parts
        unspaced = "".join(text.casefold().split())
        found = {word for word in words_in(text) if word in words or word.startswith(stems)}
        return found.union(piece for piece in pieces if piece in unspaced)

    def found_in(self, text: str) -> bool:
        return bool(self.matches(text))


class Heading:
    """Words that name a column's content only when they come last: not in "Mobile users"."""

    _AFTERWORDS = word_set("number no nr num code address")

    def __init__(self, entries: str) -> None:
        self._words = word_set(entries)
        self._endings = tuple(word for word in self._words if word >= _FIRST_UNSPACED)

    def ends(self, header: str) -> bool:
        words = words_in(_ASIDE.sub("", header)) or words_in(header)
        last = next((word for word in reversed(words) if word not in self._AFTERWORDS), "")
        return last in self._words or last.endswith(self._endings)
