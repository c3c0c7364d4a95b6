"""Words that were printed in pieces: accents and vowel signs apart, or letters spaced out."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise
from statistics import median_low
from unicodedata import category, normalize

from ....text.joining import CJK
from ..geometry import Boxed, Index, centre, padded, width
from ..page import Rule, Run

# An accent that is a glyph of its own, and the mark that it becomes on a letter.
ACCENTS = dict(
    zip(
        "`´ˆ^˜~¯ˉ˘˙¨˚˝ˇ¸˛",
        "\u0300\u0301\u0302\u0302\u0303\u0303\u0304\u0304\u0306\u0307\u0308\u030a\u030b\u030c"
        "\u0327\u0328",
        strict=True,
    )
)
_DOTTED = str.maketrans("ıȷ", "ij")
# Indic scripts, Thai, Lao, Tibetan, Myanmar and Khmer, whose signs stand on all sides of a letter.
SYLLABIC = re.compile("[\u0900-\u109f\u1780-\u17ff]")
# Vowel signs that are printed before the consonants after which they are spelled.
_EARLY = "[\u093f\u09bf\u09c7\u09c8\u0a3f\u0abf\u0b47\u0bc6-\u0bc8\u0d46-\u0d48]"
_CONSONANT = "[क-हক-হਕ-ਹક-હକ-ହக-ஹക-ഹ][\u093c\u09bc\u0a3c\u0abc\u0b3c]?"
_VIRAMA = "[\u094d\u09cd\u0a4d\u0acd\u0b4d\u0d4d]"
_EARLY_SIGN = re.compile(f"({_EARLY})((?:{_CONSONANT}{_VIRAMA})*{_CONSONANT})")
_STARTS_EARLY = re.compile(rf"(?<!\S){_EARLY}")
# Thai sara am is printed as a ring and sara aa, perhaps with a tone mark between them.
_SARA_AM = re.compile("[\u0e4d\u0e33]([\u0e48-\u0e4b]?)\u0e32")

# Distances in em. Pieces of one word are no further apart than this.
_TOUCHING = 0.13
# Spaced-out letters are at most the first apart, and digits, which may be columns, the second.
_WIDEST_TRACKING = 0.55
_WIDEST_DIGIT_TRACKING = 0.3
# A space adds at least this to their gap.
_SPACE = 0.2
# Fewer may be a formula, such as n = 1, unless they are digits closer than any space would leave.
_FEWEST_TRACKED = 4
_NARROWEST_SPACE = 0.24
# Kerning narrows a gap by up to this.
_KERNING = 0.18
_LONGEST_LIGATURE = 3
# No row of columns spells this.
_GROUPED = re.compile(r"[-−(]?\d+(?:[.,]\d+)+[)%]?")


def with_whole_words(runs: list[Run], rules: Sequence[Rule]) -> list[Run]:
    text = "".join(run.text for run in runs)
    if not ACCENTS.keys().isdisjoint(text):
        runs = _with_accents(runs)
    if not text.isascii() and any(category(letter)[0] == "M" for letter in set(text)):
        runs = _in_spelling_order(_with_marks(runs))
    has_letters = sum(len(run.text) == 1 for run in runs) > 1
    return list(_without_tracking(runs, rules)) if has_letters else runs


def _with_accents(runs: list[Run]) -> list[Run]:
    """An accent is drawn just before its letter or just after it."""
    result = list(runs)
    for at, accent in enumerate(runs):
        if accent.text not in ACCENTS:
            continue
        for near, is_next in ((at + 1, True), (at - 1, False)):
            host = result[near] if 0 <= near < len(runs) else accent
            letter = host.text[:1] if is_next else host.text[-1:]
            if letter.isalpha() and letter not in ACCENTS and _lies_on(accent, host):
                letter = normalize("NFC", letter.translate(_DOTTED) + ACCENTS[accent.text])
                text = letter + host.text[1:] if is_next else host.text[:-1] + letter
                result[near] = host._replace(
                    text=text, spaced=host.spaced or (is_next and accent.spaced)
                )
                result[at] = accent._replace(text="")
                break
    return [run for run in result if run.text]


def _lies_on(accent: Run, host: Run) -> bool:
    return host.left < centre(accent) < host.right and abs(accent.top - host.top) < host.size / 2


def _with_marks(runs: Sequence[Run]) -> list[Run]:
    """Marks overlap their letters, so only the order of drawing tells how a word is spelled."""
    result = list(runs[:1])
    for run in runs[1:]:
        last = result[-1]
        is_syllabic = SYLLABIC.match(run.text) and SYLLABIC.match(last.text[-1])
        is_accent = "\u0300" <= run.text[0] <= "\u036f"
        gap = max(run.left - last.right, last.left - run.right) / last.size
        if (is_syllabic or is_accent) and gap <= _TOUCHING and abs(run.top - last.top) < last.size:
            result[-1] = _united([last, run], last.text + run.text)
        else:
            result.append(run)
    return result


def _in_spelling_order(runs: Sequence[Run]) -> list[Run]:
    """No word starts with a vowel sign. If one seems to, the page gives them all as printed."""
    as_printed = any(_STARTS_EARLY.search(run.text) for run in runs)
    texts = (_EARLY_SIGN.sub(r"\2\1", run.text) if as_printed else run.text for run in runs)
    return [
        run._replace(text=_SARA_AM.sub("\\1\u0e33", normalize("NFC", text)))
        for run, text in zip(runs, texts, strict=True)
    ]


def _without_tracking(runs: Sequence[Run], rules: Sequence[Rule]) -> Iterator[Run]:
    # Letters are not one word if a rule or an index stands between them.
    between: list[Boxed] = [*(r for r in rules if not width(r)), *(r for r in runs if r.script)]
    walls = Index(padded(thing, 0.1) for thing in between)
    breaks = [at for at, pair in enumerate(pairwise(runs), 1) if not _goes_on(*pair)]
    for start, end in pairwise([0, *breaks, len(runs)]):
        letters = runs[start:end]
        whole = _closed_up(letters) if len(letters) > 1 else None
        if whole and not walls.touching(padded(whole, -whole.size / 4)):
            yield whole
        else:
            yield from letters


def _goes_on(last: Run, run: Run) -> bool:
    """A space between spaced-out words is two of their gaps and its own width."""
    gap = (run.left - last.right) / run.size
    return last.top == run.top and -1 < gap < (3 if run.spaced else 2) * _WIDEST_TRACKING


def _are_letters(runs: Sequence[Run]) -> bool:
    """Most are single. Kerning or a ligature may leave a few together."""
    if any(len(run.text) > _LONGEST_LIGATURE or run.turns or CJK.match(run.text) for run in runs):
        return False
    longer = [run.text for run in runs if len(run.text) > 1]
    return 3 * len(longer) < len(runs) and all(map(str.isalpha, longer))


def _closed_up(letters: Sequence[Run]) -> Run | None:
    if not _are_letters(letters):
        return None
    gaps = [(b.left - a.right) / b.size for a, b in pairwise(letters)]
    usual = median_low(gaps)
    printed = "".join(run.text for run in letters)
    if len(printed) < _FEWEST_TRACKED:
        widest = _NARROWEST_SPACE if printed.isdecimal() else 0.0
    elif 2 * sum(map(str.isalpha, printed)) > len(printed):
        widest = _WIDEST_TRACKING
    else:
        widest = _WIDEST_DIGIT_TRACKING
        if _GROUPED.fullmatch(printed) and max(gaps) - min(gaps) < _TOUCHING:
            widest = _WIDEST_TRACKING
    if not _TOUCHING < usual <= widest or min(gaps) < min(usual / 2, usual - _KERNING):
        return None
    spaced = [
        (b.spaced or gap > usual + _SPACE, b) for b, gap in zip(letters[1:], gaps, strict=True)
    ]
    text = letters[0].text + "".join(" " * space + run.text for space, run in spaced)
    return _united(letters, text) if 3 * text.count(" ") < len(printed) else None


def _united(runs: Sequence[Run], text: str) -> Run:
    left, right = min(run.left for run in runs), max(run.right for run in runs)
    return runs[0]._replace(left=left, right=right, text=text)
