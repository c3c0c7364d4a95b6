"""Mends letters by the rest of the page, which the model does not see."""

from collections import Counter
from collections.abc import Sequence
from unicodedata import normalize

from ...text.joining import CJK
from .recognition import Character, Recognised
from .words import Word

# The characters in everyday use in Japan, Taiwan and China.
_REPERTOIRES = ("shift_jis", "big5", "gb2312")
# So many show which of those a page keeps to.
_FEWEST_CHARACTERS = 20
_OFTEN = 4


def respelled(words: Sequence[Word]) -> list[Word]:
    counts = Counter(word.read.text for word in words)
    wide = "".join(CJK.findall("".join(counts.elements())))
    repertoire = max(_REPERTOIRES, key=lambda one: sum(_has(one, text) for text in wide))
    reads = [_without_stray_accents(word.read, counts) for word in words]
    if len(wide) >= _FEWEST_CHARACTERS:
        reads = [_within(repertoire, read) if CJK.search(read.text) else read for read in reads]
    return [word._replace(read=read) for word, read in zip(words, reads, strict=True)]


def _without_stray_accents(read: Recognised, counts: Counter[str]) -> Recognised:
    """A speck makes an accent. It shows where a label stands once with it and often without."""
    bare = [one._replace(text=normalize("NFD", one.text)[0]) for one in read.characters]
    plain = Recognised(bare, 1.0)
    return plain if counts[read.text] == 1 and counts[plain.text] >= _OFTEN else read


def _within(repertoire: str, read: Recognised) -> Recognised:
    """The model mixes the forms that one character has in different countries."""

    def local(one: Character) -> Character:
        forms = (text for text in one.text + one.rivals if _has(repertoire, text))
        return one._replace(text=next(forms, one.text))

    return read._replace(characters=list(map(local, read.characters)))


def _has(repertoire: str, text: str) -> bool:
    return bool(text.encode(repertoire, "ignore"))
