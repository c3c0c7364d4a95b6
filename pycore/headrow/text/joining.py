"""How two pieces of one text are put together, after a line or a page broke it."""

from .date_forms import date_form_of
from .numerals import MAX_LENGTH, numeral_of
from .patterns import lazy_pattern
from .shapes import plain, shape_of

# Scripts that are written without spaces. Korean has them.
CJK = lazy_pattern(
    "[\u2e80-\u30ff\u3100-\u312f\u3190-\u9fff\uf900-\ufaff\ufe30-\ufe4f\uff00-\uff65"
    "\U00020000-\U0003ffff]"
)
NUMERAL = "[一二三四五六七八九十百零〇壹貳贰參参叁肆伍陸陆柒捌玖拾]+"

# Ends a line within a word, where no hyphen is printed.
BREAK = "\xad"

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
# Nor are these, which start words, or link the parts of a German or Dutch one.
_WORD_START = lazy_pattern(
    r"(?:(?<![\w-])(?:[Cc]o[nm]|[Dd][ei]s|[Aa][bcp]|[EeIi]m|[Oo]b|[Ss]u[gp]|[Vv]er|[Bb]e|[Gg]e)"
    r"|\w(?:ungs|[hk]eits|täts|teits|schafts|sver))[-‐]$"
)
# With no hyphen, only a rest that is never a word, a unit or a symbol tells of the break.
_BROKEN_WORD = lazy_pattern(
    r"(?:[a-z]\n(?:[ai]?[ts]ions?|i?onal|ments?|ings?|i?ty|ies|[ae]?nce|ed|ers?|ive|ci[oó]n|ón|ção"
    r"|ão)|(?:[aciup]t|[inrs]s)\nions?|[ae]\nnts?|i\n(?:ng|ve)|[aeo]\nry|i[oó]\nn$|[ai][tv]\ne$"
    r"|[bnt][ao]\nl$)\b(?![-./])"
)
_SHORTEST_BROKEN = 6
_DASHES = ("-", "–", "—", "−")
_SHORTEST_PUSHING = 6
_ADDRESS = lazy_pattern(r"www\.|://|\w@")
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
    if _are_dash_and_figure(before, after) or (after in _DASHES and last.isdigit()):
        return "\n"
    if _is_broken_figure(before, after) or _is_broken_word(before, after):
        return ""
    if before.rstrip(".,%)")[-1:].isdigit() and after.lstrip("-−+$€£(.,")[:1].isdigit():
        # A space would not do: "12 345" is one number in much of the world.
        return "\n"
    return "" if CJK.match(last) or CJK.match(first) else " "


def _are_dash_and_figure(dash: str, figure: str) -> bool:
    """Two values, the first of them missing. Only a long figure pushes its sign to another line."""
    is_sign = dash in ("-", "−") and len(figure) >= _SHORTEST_PUSHING
    return dash in _DASHES and not is_sign and figure.strip(".")[:1].isdigit()


def _is_broken_figure(before: str, after: str) -> bool:
    """A narrow cell wraps within a figure. That shows where its first part is none by itself."""
    if not after[0].isdigit() or len(before) + len(after) > MAX_LENGTH or before.isdigit():
        return False
    first, whole = (shape_of(plain(text)) for text in (before, before + after))
    if day := date_form_of(whole):
        return day.year_digits == 4 and not day.has_words
    is_item = first[:-1].isdigit() and first[0] != "0"  # of a list, as "2018," is
    return bool(numeral_of(whole)) and not (is_item or numeral_of(first))


def _is_broken_word(before: str, after: str) -> bool:
    """It wraps within a word only if that has a line to itself."""
    if " " in before or len(before) < _SHORTEST_BROKEN:
        return False
    if before[-1] == "_" or (before[-1] in ".@" and _ADDRESS.search(before)):
        return after[0].islower() or before[-1] == "_"
    return before.isalpha() and bool(_BROKEN_WORD.search(f"{before[-2:]}\n{after[:_END]}"))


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
    if before[-1] == BREAK:
        return True
    is_broken = before[-1] in "-‐" and before[-3:-1].isalpha() and before[-3:-1].islower()
    if is_broken and after[0].islower() and not _CONJUNCTION.match(after):
        return bool(_WORD_ENDING.match(after) or _WORD_START.search(before[-2 * _END :]))
    return False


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
