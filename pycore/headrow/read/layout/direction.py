"""From a line's characters as printed, left to right, to the order in which they are read."""

import re

_LETTERS = "\u0590-\u065f\u066e-\u06ef\u06fa-\u08ff\ufb1d-\ufdff\ufe70-\ufefc"
RIGHT_TO_LEFT = re.compile(f"[{_LETTERS}]")

_MARKS = "\u0300-\u036f\u0900-\u109f"  # accents and vowel signs, which count as no letters
_LATIN = rf"(?:[^\W\d_{_LETTERS}]|[{_MARKS}])"
_NUMBER = r"(?:(?<!\S)[-−+])?[$€£₪]?\d+(?:[-.,:/\u066b\u066c]\d+)*[%\u066a]?"
_OTHER = rf"[^{_LETTERS}()\[\]]"
# Among letters that run leftwards, numbers and Latin phrases still run rightwards.
_RIGHTWARDS = re.compile(rf"((?:{_NUMBER})?{_LATIN}(?:{_OTHER}*(?:{_LATIN}|\d))?|{_NUMBER})")
_LEFTWARDS = re.compile(rf"[{_LETTERS}](?:(?:(?!{_LATIN}).)*[{_LETTERS}])?")
_STRONG = re.compile(rf"([{_LETTERS}])|{_LATIN}")
_BRACKET = re.compile(r"[()\[\]]")


def in_reading_order(printed: str) -> str:
    if printed.isascii() or not RIGHT_TO_LEFT.search(printed):
        # PDFium mirrors the brackets of a figure too, on a line with such letters.
        is_mirrored = printed[:1] == ")" and printed[-1] == "("
        return f"({printed[1:-1]})" if is_mirrored else printed
    leftwards = [bool(letter) for letter in _STRONG.findall(printed)]
    ends = leftwards[0], leftwards[-1]
    if all(ends) or (any(ends) and 3 * sum(leftwards) >= len(leftwards)):
        return _with_brackets_facing(_from_the_right(printed))
    return _with_brackets_facing(_LEFTWARDS.sub(lambda part: _from_the_right(part[0]), printed))


def _from_the_right(printed: str) -> str:
    parts = _RIGHTWARDS.split(printed)
    return "".join(reversed([part if at % 2 else part[::-1] for at, part in enumerate(parts)]))


def _with_brackets_facing(text: str) -> str:
    """Some files name a mirrored bracket by its shape and some by its meaning. Its place tells."""
    is_open = False

    def facing(bracket: re.Match[str]) -> str:
        nonlocal is_open
        before, after = text[: bracket.start()][-1:].strip(), text[bracket.end() :][:1].strip()
        is_open = bool(after) if bool(before) != bool(after) else not is_open
        return ("()" if bracket[0] in "()" else "[]")[not is_open]

    return _BRACKET.sub(facing, text)
