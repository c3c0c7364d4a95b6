"""How two pieces of one text are put together, after a line or a page broke it."""

from .patterns import lazy_pattern

# Scripts that are written without spaces. Korean has them.
CJK = lazy_pattern(
    "[\u2e80-\u30ff\u3100-\u312f\u3190-\u9fff\uf900-\ufaff\ufe30-\ufe4f\uff00-\uff65"
    "\U00020000-\U0003ffff]"
)
NUMERAL = "[一二三四五六七八九十百零〇壹貳贰參参叁肆伍陸陆柒捌玖拾]+"

BULLETS = "•●○◦▪■□◆◇►▶➢➤❑‣⁃·∙※★☆"
_ENUMERATOR = rf"(?:\d{{1,2}}|[a-zA-Z]|[ivx]{{2,4}}|[IVX]{{2,4}}|{NUMERAL})"
MARKER = rf"[{BULLETS}①-⑳\ue000-\uf8ff]|[(（]{_ENUMERATOR}[)）]|{_ENUMERATOR}[.)）、．](?!\d)"
LIST_ITEM = lazy_pattern(rf"(?![A-Z]\.|[a-z]\.\w)(?:{MARKER}|[-–—*] )\s*\S")
LIST_MARKER = lazy_pattern(rf"{MARKER}|[-–—−o]|[*†‡]+|(?:Item|Note|Article|Section) \d[\w.]*")

_OPEN_END = lazy_pattern(r"(?:[,&/、，]|\w[-–]|\b(?:and|or|of|the|for|in|to|with|by|from|on|at))$")
# After these a hyphen stands for the end of a word: "Haut- und Augenschutz", "pre- and post-tax".
_CONJUNCTION = lazy_pattern(r"(?:und|oder|bzw\.|sowie|and|or|och|og|eller) ")
# Syllables that end words, and are none themselves.
_WORD_ENDING = lazy_pattern(
    r"(?:[ai]?(?:[ts]ion(?:s|al|en|es)?|ci[oó]n(?:es)?|ç(?:ão|ões)|zion[ei]|ungen|keit|heit)"
    r"|i[sz]ations?|ments?|ment[eo]s?|[dglmnt]?ings?|[a-z]?ung|[a-z]?it(?:y|ies)(?<!city)|ties|[ts]ives?|tures?"
    r"|[ct]ial|ical|cal|[dnt]?[ae]nces?|ous|ness|[ai]?bles?|ly|[dt]ed|ers?|tors?|lich(?:e[nrs]?)?"
    r"|schaft(?:en)?|gen|dades?)\b(?!-)"
)
# A last word lies within so many characters of the end.
_END = 8
_QUOTED = 30


def joint(before: str, after: str) -> str:
    """What stands between two lines of one text, when the second goes on from the first."""
    last, first = before[-1], after[0]
    if LIST_ITEM.match(after):
        return "\n"
    if last in "-‐–/" and before[-2:-1].strip():
        return " " if last == "-" and _CONJUNCTION.match(after) else ""
    if before.rstrip(".,%)")[-1:].isdigit() and after.lstrip("-−+$€£(.,")[:1].isdigit():
        # A space would not do: "12 345" is one number in much of the world.
        return "\n"
    return "" if CJK.match(last) or CJK.match(first) else " "


def joined(*texts: str) -> str:
    parts: list[str] = []
    for text in filter(None, texts):
        if parts and _is_hyphenated(parts[-1], text):
            parts[-1:] = parts[-1][:-1], text
        else:
            parts += (joint(parts[-1], text), text) if parts else (text,)
    return "".join(parts)


def _is_hyphenated(before: str, after: str) -> bool:
    """Whether a hyphen is there only for the line's end. In doubt it stays, as in "well-being"."""
    is_broken = before[-1] in "-‐" and before[-3:-1].isalpha() and before[-3:-1].islower()
    return is_broken and bool(_WORD_ENDING.match(after))


def has_open_bracket(text: str) -> bool:
    return text.count("(") + text.count("（") > text.count(")") + text.count("）")


def ends_open(text: str) -> bool:
    """Whether the text breaks off where no cell or sentence would end."""
    return has_open_bracket(text) or bool(_OPEN_END.search(text[-_END:]))


def starts_midway(text: str) -> bool:
    """Whether the text starts as no cell or sentence would."""
    word = text.lstrip("(").partition(" ")[0]
    return word[:1].islower() and word.islower() and not LIST_ITEM.match(text)


def word_count(text: str) -> float:
    """Two Chinese characters count as one word."""
    spaced, characters = CJK.subn(" ", text)
    return len(spaced.split()) + characters / 2


def quoted(text: str, characters: int = _QUOTED) -> str:
    """Enough of it, on one line, for a message to name it by."""
    line = " ".join(text.split())
    return line if len(line) <= characters else f"{line[:characters]}…"
