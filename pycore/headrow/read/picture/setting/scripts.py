"""Which letters of a word are raised or lowered. The model reads them as if they were not."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise
from typing import Literal, NamedTuple

from ....model import Box
from ....text.joining import CJK
from ...layout.geometry import height, middle, width
from ..checks.vocabulary import is_known
from ..lettering.recognition import Character
from .sizes import Letter, reach_of, starts_of

Script = Literal["", "raised", "lowered"]

# Distances in em. A raised letter stands this far above the baseline, and reaches up to the second.
_RISE, _RAISED_TOP = 0.22, 0.62
# A lowered one stands this far below it, and reaches no higher than the second.
_DROP, _LOWERED_TOP = 0.09, 0.54
# A letter with a tail is lowered if its top is under the first. Old-style digits drop less.
_TAILED_TOP, _DIGIT_DROP = 0.38, 0.28
# The least height of a letter, and of one that was taken for a comma.
_LOWEST, _HIGHEST_COMMA = 0.24, 0.4
# No lowered letter is higher than the first, and no comma reaches up to the second.
_HIGHEST, _COMMA_TOP = 0.85, 0.24
# A sign or a bracket beside a raised letter is raised too if its middle is this high.
_RAISED_SIGN = 0.43
# A subscript is no further than this from its letter.
_CLOSE = 0.3
# Letters of at least this share of the size are set on the line, unless they are far off it.
_FULL_SIZE = 0.87
# The line is that of so many letters before.
_WITNESSES = 3
# For its height, no 1 is this narrow, even with a pixel of blur.
_BAR = 0.27
_TAILED = re.compile("[gjpqyJQfμµβγρφχψηζξç_/()\\[\\]{}|$@\u0327\u0328]")
_SIGNS = frozenset("-−–+()[]")
_KEPT_AS_READ = frozenset("ºª™")
# These match a text with the part that is off the line in angle brackets, and so much around it.
_CONTEXT = 12
_POWER = r"[-−–+]?\d{1,3}"
_NOTES = r"\w{1,2}(?:,\s?\w{1,2})*\)?|(?:[(\[][\w,]{1,5}[)\]],?)+"
_MARK = re.compile(
    rf"""(?:^|\s)<\d{{1,3}}>[A-Z]  # an isotope, or the start of a note
    | (?:[^\s\d.,]|\D[.,])<{_POWER}[-−–+]?>(?![.,]?\d)
    | \d<{_POWER}>(?![.,]?\w)
    | (?:\S|\S\s(?=<[^>]*>$))(?<!\d[.,])(?!(?<=[A-Z])<[A-Z])<(?:{_NOTES})>(?![.,]?\w)
    """,
    re.VERBOSE,
)
_INDEX = r"<[\w(),-]{1,8}>(?![A-Za-z])"
_SUBSCRIPT = re.compile(
    rf"""(?<!\w)[a-zμ]?[A-Z]{{1,3}}{_INDEX}
    | (?<![\w.,])[a-zα-ω|](?!<[a-z]+>\s[a-z]){_INDEX}  # but not a short word in a sentence
    | (?<!\w)[A-Za-z]<>(?![A-Za-z])  # one that was passed over
    | [A-Z][a-z]?\)?<\d{{1,2}}>  # in a chemical formula
    """,
    re.VERBOSE,
)
_LAST_WORD = re.compile(r"[^\W\d]*$")


class Part(NamedTuple):
    characters: Sequence[Character]
    glyphs: Sequence[Box]
    script: Script = ""

    @property
    def text(self) -> str:
        return "".join(character.text for character in self.characters)


def parts_of(characters: Sequence[Character], glyphs: Sequence[Box]) -> list[Part]:
    """From the left. At least one is on the line."""
    starts, whole = starts_of(glyphs, characters), [one.text for one in characters]
    texts = [
        unicodedata.normalize("NFKC", "".join(whole[start:end])).strip()
        for start, end in pairwise(starts)
    ]
    scripts = _with_signs(*_of_letters(texts, glyphs), texts, glyphs)
    for script, start, end in [one for one in _stretches(scripts) if one[0]]:
        first, last = starts[start], starts[end]
        if last > first and whole[last - 1] == " ":
            last -= 1
        if whole[first - 1 : first] == ["("] and ")" in whole[first:last] and texts[start] != "(":
            first -= 1  # it touches the letter before it
        before, own = "".join(whole[max(first - _CONTEXT, 0) : first]), "".join(whole[first:last])
        if script == "lowered" and before.endswith("1") and is_bar(glyphs[start - 1]):
            before = before[:-1] + "|"  # it may be an I
        if _is_plausible(script, before, own, "".join(whole[last : last + _CONTEXT])):
            starts[start], starts[end] = first, last
        else:
            scripts[start:end] = [""] * (end - start)
    return [
        Part(characters[starts[start] : starts[end]], glyphs[start:end], script)
        for script, start, end in _stretches(scripts)
    ]


def is_bar(glyph: Box) -> bool:
    return width(glyph) < _BAR * height(glyph) + 1


def _stretches(scripts: Sequence[Script]) -> Iterator[tuple[Script, int, int]]:
    for script, own in groupby(range(len(scripts)), scripts.__getitem__):
        places = list(own)
        yield script, places[0], places[-1] + 1


class _Line(NamedTuple):
    base: float
    size: float

    def above(self, y: float) -> float:
        """In em."""
        return (self.base - y) / self.size


def _of_letters(texts: Sequence[str], glyphs: Sequence[Box]) -> tuple[list[Script], list[_Line]]:
    """With the line at each glyph. It is taken from the letters before, since it may slope."""
    scripts: list[Script] = [""] * len(glyphs)
    letters = {
        at: Letter(glyphs[at], *reach_of(text))
        for at, text in enumerate(texts)
        if any(map(str.isalnum, text))
    }
    if not letters or len(glyphs) < 2:
        return scripts, []
    sizes = sorted(letter.size for letter in letters.values())
    large = _FULL_SIZE * sizes[len(sizes) * 5 // 6]
    first = min(letters)
    if texts[first].isdecimal():  # perhaps an isotope's
        first = min(at for at, letter in letters.items() if letter.size >= large)
    size = letters[first].size
    last, bases, lines = letters[first], [letters[first].baseline(size)], []
    for at, (text, glyph) in enumerate(zip(texts, glyphs, strict=True)):
        # A speck spoils one letter's baseline, so a letter must be off those of several.
        upper, lower = (_Line(pick(bases[-_WITNESSES:]), size) for pick in (min, max))
        lines.append(upper)
        if at == first:
            continue
        if at in letters and not CJK.search(text) and _is_raised(glyph, upper, last):
            scripts[at] = "raised"
        elif at > first and not CJK.search(text) and _is_lowered(text, glyph, lower):
            is_close = glyph.left - glyphs[at - 1].right < _CLOSE * size
            scripts[at] = "lowered" if is_close else ""
        elif at in letters and at > first:
            last = letters[at]
            bases.append(last.baseline(size))
    return scripts, lines


def _is_raised(glyph: Box, line: _Line, before: Letter) -> bool:
    """Its top is measured from that of a letter, since an underline may have lowered the line."""
    top = before.above + (before.ink.top - glyph.top) / line.size
    is_up = line.above(glyph.bottom) > _RISE and top > _RAISED_TOP
    return is_up and height(glyph) > _LOWEST * line.size


def _is_lowered(text: str, glyph: Box, line: _Line) -> bool:
    top, drop, high = line.above(glyph.top), -line.above(glyph.bottom), height(glyph) / line.size
    if drop < _DROP or top > _LOWERED_TOP or high > _HIGHEST:
        return False
    if not any(map(str.isalnum, text)):
        is_no_comma = text == "," and high > _HIGHEST_COMMA and top > _COMMA_TOP
        return is_no_comma or (not text and high > _LOWEST)
    if text.isdecimal():
        return high > _LOWEST and (drop > _DIGIT_DROP or high < _FULL_SIZE * reach_of(text)[0])
    is_tailed = _TAILED.search(unicodedata.normalize("NFD", text)) or text[-1] in ",;"
    return high > _LOWEST and not (is_tailed and top > _TAILED_TOP)


def _with_signs(
    scripts: list[Script], lines: Sequence[_Line], texts: Sequence[str], glyphs: Sequence[Box]
) -> list[Script]:
    """Signs go with the letters beside them if they stand as far off the line."""
    if not any(scripts):
        return scripts
    places = range(len(scripts))
    for beside, at in (*pairwise(places), *pairwise(places[::-1])):
        text, glyph, line = texts[at], glyphs[at], lines[at]
        if scripts[at] or not scripts[beside]:
            continue
        if scripts[beside] == "raised":
            is_up = line.above(middle(glyph)) > _RAISED_SIGN and line.above(glyph.bottom) > _DROP
            is_off = (text in _SIGNS and is_up) or (text == "," and line.above(glyph.top) > _RISE)
        else:
            is_down = line.above(glyph.top) < _LOWERED_TOP and -line.above(glyph.bottom) > _DROP
            is_off = is_down and beside < at and (text in _SIGNS or text.isalnum())
        scripts[at] = scripts[beside] if is_off else ""
    return scripts


def _is_plausible(script: Script, before: str, own: str, after: str) -> bool:
    """Specks and worn letters are off the line too, and a typewriter's digit may jump."""
    if not _KEPT_AS_READ.isdisjoint(own):
        return False
    if own.islower() and is_known(_LAST_WORD.findall(before)[0] + own):
        return False
    pattern = _MARK if script == "raised" else _SUBSCRIPT
    text = unicodedata.normalize("NFKC", f"{before}<{own}>{after}")
    return bool(pattern.search(text))
