"""What the words of a PDF give away about its layout, and how broken text is put together."""

import re

# Scripts that are written without spaces. Korean has them.
CJK = re.compile(
    "[\u2e80-\u30ff\u3100-\u312f\u3190-\u9fff\uf900-\ufaff\ufe30-\ufe4f\uff00-\uff65"
    "\U00020000-\U0003ffff]"
)
NUMERAL = "[一二三四五六七八九十百零〇壹貳贰參参叁肆伍陸陆柒捌玖拾]+"

BULLETS = "•●○◦▪■□◆◇►▶➢➤❑‣⁃·∙※★☆"
_ENUMERATOR = rf"(?:\d{{1,2}}|[a-zA-Z]|[ivx]{{2,4}}|[IVX]{{2,4}}|{NUMERAL})"
_MARKER = rf"[{BULLETS}①-⑳\ue000-\uf8ff]|[(（]{_ENUMERATOR}[)）]|{_ENUMERATOR}[.)）、．](?!\d)"
LIST_MARKER = re.compile(rf"{_MARKER}|[-–—−*o]")
_LIST_ITEM = re.compile(rf"(?![A-Z]\.|[a-z]\.\w)(?:{_MARKER}|[-–—*] )\s*\S")

_FIGURE = re.compile(
    r"(?:[A-Z]{1,3}(?=[$€£¥]))?\W*\d[\d\W]*(?:[a-z]{1,2}\W*)?"
    r"|[-–—−.…*†‡#]{1,3}|\(?(?:n\.?/?a\.?|x)\)?",
    re.IGNORECASE,
)
_YEARS = re.compile(r"(?:FY ?)?(?:19|20)\d\d(?: ?[-–/] ?\d{2,4})?\W?")
_OPEN_END = re.compile(r"(?:[,&/、，]|\w[-–]|\b(?:and|or|of|the|for|in|to|with|by|from|on|at))$")

CAPTION = re.compile(
    r"(?:(?:appendix|annex|supplementary) )?"
    r"(?:table|tab\.|tableau|tabelle|tabla|tabella|tabela|tabel|cuadro|quadro|exhibit|таблица)"
    r" ?(?:[A-Z]{0,3}[-. ]?\d|[IVX]+\b|[A-Z]\b)"
    rf"|[<\[【]?(?:附表|附件|表|표) ?(?:\d|{NUMERAL})",
    re.IGNORECASE,
)
FIGURE_CAPTION = re.compile(
    r"(?:figure|fig\.|chart|graph|abbildung|figura) ?[A-Z]{0,3}[-. ]?\d"
    rf"|[圖图図] ?(?:\d|{NUMERAL})",
    re.IGNORECASE,
)
NOTE = re.compile(
    r"(?:other |data )?(?:sources?|notes?|footnotes?|quelle|fuente|fonte|abbreviations?) ?\d? ?[:.]"
    r"|(?:(?:資料|资料)?[來来]源|[附備备]?[註注]|[說说]明|出典|자료|주) ?\d? ?[:：]|※",
    re.IGNORECASE,
)
UNIT_LINE = re.compile(
    r"[(\[（]?\s*(?:(?:[單单単]位|단위|units?) ?[:：]"
    r"|(?:\w+ )?in (?:thousands|millions|billions|percent))",
    re.IGNORECASE,
)
CONTINUED = re.compile(
    r"[-–—,(（\[ ]{0,4}"
    r"(?:\b(?:continued|cont['’]?d|cont\.|concluded|fortsetzung|continuación)"
    r"(?: (?:on|from) [\w ]+)?"
    r"|(?<=[(（])(?:suite|[續续][\d完]*|続き|계속)(?=[)）])|[接承續续][上下次前][頁页表])[.)）\]]*",
    re.IGNORECASE,
)


def is_figure(text: str) -> bool:
    """A number, a date in digits or a sign for a missing value: what never wraps."""
    return bool(_FIGURE.fullmatch(text))


def is_year(text: str) -> bool:
    return bool(_YEARS.fullmatch(text))


def word_count(text: str) -> float:
    """Two Chinese characters count as one word."""
    spaced, characters = CJK.subn(" ", text)
    return len(spaced.split()) + characters / 2


def ends_open(text: str) -> bool:
    """Whether the text breaks off where no cell or sentence would end."""
    unclosed = text.count("(") + text.count("（") > text.count(")") + text.count("）")
    return unclosed or bool(_OPEN_END.search(text[-8:]))


def starts_midway(text: str) -> bool:
    """Whether the text starts as no cell or sentence would."""
    word = text.lstrip("(").partition(" ")[0]
    return word[:1].islower() and word.islower() and not _LIST_ITEM.match(text)


def joint(before: str, after: str) -> str:
    """What stands between two lines of one text, when the second goes on from the first."""
    last, first = before[-1], after[0]
    if _LIST_ITEM.match(after):
        return "\n"
    if last in "-‐–/" and before[-2:-1].strip():
        return ""
    if before.rstrip(".,%)")[-1:].isdigit() and after.lstrip("-−+$€£(.,")[:1].isdigit():
        # A space would not do: "12 345" is one number in much of the world.
        return "\n"
    return "" if CJK.match(last) or CJK.match(first) else " "


def joined(*texts: str) -> str:
    parts: list[str] = []
    for text in filter(None, texts):
        parts += (joint(parts[-1], text), text) if parts else (text,)
    return "".join(parts)
