"""Raised text and note marks: telling 10³ and 1st from a reference to a footnote."""

import re

from .patterns import lazy_pattern

_RAISED = str.maketrans("0123456789+-−–=()n", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁻⁼⁽⁾ⁿ")
_LOWERED = str.maketrans("0123456789+-−–=()", "₀₁₂₃₄₅₆₇₈₉₊₋₋₋₌₍₎")
_SMALL_FORMS = lazy_pattern(r"[-−–+=()0-9n]+|[0-9]+(?:, ?[0-9]+)+")

_BRACKETED = r"\[[^\[\]]{1,40}\]|［[^［］]{1,12}］"
_SYMBOLS = r"[*＊∗†‡§¶※]+\d{0,2}"
_ENCLOSED = r"[(（]?(?:\d{1,2}|[a-zA-Z]|[*＊※]+\d{0,2}|(?:注|註|주|[Nn]ote) ?\d{0,2})[)）]|\d{1,2}/"
_ONE_MARK = lazy_pattern(
    rf"{_BRACKETED}|{_SYMBOLS}|{_ENCLOSED}|#|[注註주]\d{{0,2}}|\d{{1,3}}|[^\W\d]"
)
_BETWEEN_MARKS = lazy_pattern(r"[ ,;]*")
# The groups from which a figure differs significantly. "2de" is Dutch for 2nd.
_SIGNIFICANCE = lazy_pattern(r"(?!de$)(?=..)a?b?c?d?e?f?g?h?")
_SCALES = ("k", "K", "M")  # taken for a mark, one would leave a number a thousand times too small
_ORDINAL_ENDINGS = {"st", "nd", "rd", "th", "er", "re", "ère", "ème", "nde", "º", "ª"}
# One raised letter after a number is a note mark, except in the languages that count this way.
_ORDINAL_LETTERS = {"fr": "e", "nl": "e", "es": "oa", "pt": "oa", "it": "oa", "gl": "oa"}
_ORDINAL_DIGITS = 3  # after a year or an amount, the letter is a note mark

_CITATION = lazy_pattern(r"\[ ?(?:[^\W\d]{1,6}\.? ?)?\d{1,4} ?\]|\[[a-z]{1,2}\]|" + r"[*†‡§¶※]+")
# Written on the line, `[1]` is a mark only after a number or a space: `row[1]` is code.
# Set apart, a later letter is a unit, as in `Time [s]`.
_TRAILING_MARK = lazy_pattern(
    r"(?:[†‡]+|※\d{0,2}|(?<=[\d%\] ])\[(?:\d{1,3}|[abcef])\]|(?<=[\d%\]])\[[a-z]\])$"
)
# Japanese accounts set them before the figure.
_MARKS_BEFORE_FIGURE = lazy_pattern(
    r"((?:※\d{0,2}[,，、]? ?)*※(?:\d{0,2}\s|[１-９]))([△▲-]?[0-9][0-9,.]*)"
)
MARKED_LINE = lazy_pattern(
    r"(\[\w{1,3}\]|\(\w{1,2}\)|\\?\d{1,2}[.)/]?(?=\s)|[a-z][.)](?=\s)|[*†‡§¶※]+|[⁰¹²³⁴-⁹]+)\s*(\S.*)",
    re.DOTALL,
)
_UNRAISED = str.maketrans("⁰¹²³⁴⁵⁶⁷⁸⁹", "0123456789", "[]()./\\")
_LONGEST_MARK = 8  # characters; this and the next bound the search in a long text
_MARKS_IN_A_ROW = 8


def raised_marks(text: str, before: str, language: str, linked: bool) -> list[str]:
    """The note marks that a raised text consists of; none if it belongs to the text `before` it."""
    is_scale = text in _SCALES and before[-1:].isdecimal() and not linked
    if is_scale or _is_ordinal_ending(text, before, language):
        return []
    if _SIGNIFICANCE.fullmatch(text) and before.rstrip("%)")[-1:].isdecimal():
        return list(text)
    marks: list[str] = []
    at = 0
    while at < len(text):
        mark = _ONE_MARK.match(text, at)
        if not mark or (marks and marks[-1].isalnum() and text[at - 1].isalnum()):
            return [text] if linked else []
        marks.append(mark[0])
        gap = _BETWEEN_MARKS.match(text, mark.end())
        at = gap.end() if gap else mark.end()
    is_power = all(mark.isdecimal() for mark in marks) or (text == "n" and before[-1:].isalnum())
    return [] if is_power and not linked else marks


def _is_ordinal_ending(text: str, before: str, language: str) -> bool:
    if text.lower() in _ORDINAL_ENDINGS:
        return True
    letters = _ORDINAL_LETTERS.get(language[:2].lower(), "")
    last_word = before.rpartition(" ")[2].rstrip(".")
    is_count = (last_word.isdecimal() and len(last_word) <= _ORDINAL_DIGITS) or last_word.isalpha()
    return len(text) == 1 and text in letters and is_count


def is_citation(text: str, follows_text: bool) -> bool:
    """Whether the text of a link within the page is a note mark, though it is not raised."""
    return bool(_CITATION.fullmatch(text)) and (follows_text or text.startswith("["))


def split_trailing_marks(text: str) -> tuple[str, tuple[str, ...]]:
    """Takes marks off the end of a text. A mark that stands alone is the cell's value."""
    marks: list[str] = []
    if text[:1] == "※" and (leading := _MARKS_BEFORE_FIGURE.fullmatch(text)):
        marks, text = re.findall(r"※\d*", leading[1]), leading[2]
    for _ in range(_MARKS_IN_A_ROW):
        mark = _TRAILING_MARK.search(text, max(1, len(text) - _LONGEST_MARK))
        if not mark or not text[: mark.start()].strip("†‡※ \n"):
            break
        marks.insert(0, mark[0])
        text = text[: mark.start()].rstrip()
    return text, tuple(marks)


def bare_mark(mark: str) -> str:
    """A mark without its brackets, since "(1)" in a cell is "1." in the note."""
    return mark.translate(_UNRAISED)


def raised(text: str) -> str:
    """Raised text in a form that cannot be taken for more digits of the number before it."""
    if text != "n" and not any(map(str.isdecimal, text)):
        return text.translate(_RAISED) if text in "+-−–" else text
    return text.translate(_RAISED) if _SMALL_FORMS.fullmatch(text) else f"^({text})"


def lowered(text: str) -> str:
    return text.translate(_LOWERED) if any(map(str.isdecimal, text)) else text
