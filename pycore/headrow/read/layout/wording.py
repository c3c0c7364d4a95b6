"""What the words of a PDF give away about its layout."""

import re
from functools import lru_cache
from unicodedata import normalize

from ..joining import CJK, LIST_ITEM, MARKER, NUMERAL

LIST_MARKER = re.compile(rf"{MARKER}|[-–—−o]|[*†‡]+|(?:Item|Note|Article|Section) \d[\w.]*")

# A heading's number lies within so many characters of its start, and a last word of its end.
_START = 24
_END = 8

_FIGURE = re.compile(
    r"(?:[A-Z]{1,3}(?=[$€£¥]))?\W*\d[\d\W]*(?:[a-z]{1,2}\W*)?"
    r"|[-–—−.…*†‡#]{1,3}|\(?(?:n\.?/?a\.?|x)\)?",
    re.IGNORECASE,
)
_YEARS = re.compile(r"(?:FY ?)?(?:19|20)\d\d(?: ?[-–/] ?\d{2,4})?\W?")
_OPEN_END = re.compile(r"(?:[,&/、，]|\w[-–]|\b(?:and|or|of|the|for|in|to|with|by|from|on|at))$")

_UNSPOKEN = re.compile(r"[^\w%‰$€£¥<>≤≥]")
_PART_NUMBER = re.compile(r"(?<=[(（])\d{1,2}(?= ?(?:/|of) ?\d{1,2}[)）])")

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
    r"|see (?:foot)?notes "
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
PAGE_LABEL = re.compile(
    r"\b(?:page|seite|página|p\.) ?\d+(?: ?(?:of|/|von|sur|de) ?\d+)?"
    r"|(?:共 ?\d+ ?[頁页]\W{0,3})?第 ?\d+(?: ?/ ?\d+)? ?[頁页](?:\W{0,3}共 ?\d+ ?[頁页][)）]?)?"
    r"|[頁页][次碼码] ?[:：]? ?\d+(?: ?/ ?\d+)?",
    re.IGNORECASE,
)

# The ways to number a heading, from the outermost in. They match text in its NFKC form.
_NUMBERINGS = [
    re.compile(pattern)
    for pattern in (
        rf"第 ?(?:{NUMERAL}|\d+) ?[編编篇部]|(?i:part|annex|appendix) [\dA-Z]{{1,4}}\b",
        rf"第 ?(?:{NUMERAL}|\d+) ?章|제 ?\d+ ?장|(?i:chapter) [\dIVX]+\b",
        rf"第 ?(?:{NUMERAL}|\d+) ?[節节]|제 ?\d+ ?절|(?i:section) [\dA-Z]{{1,4}}\b",
        r"[壹貳贰參参叁肆伍陸陆柒捌玖拾]+ ?[、.,:。 ]|[IVX]{1,4}\. ",
        rf"{NUMERAL} ?[、.,:。 ]|[A-H]\. ",
        rf"\( ?{NUMERAL} ?\)",
        r"\d{1,2}(?: ?[、.] ?| (?=[A-Z]))[^\W\d]",
        r"\d{1,2}\.\d{1,2}\.? ?[^\W\d]",
        r"\d{1,2}(?:\.\d{1,2}){2,}\.? ?[^\W\d]",
        r"\((?:\d{1,2}|[a-z])\) ?[^\W\d]",
    )
]


def numbering_of(text: str) -> int:
    """The rank of the number that a heading starts with, from 1; 0 if it has none."""
    start = normalize("NFKC", text[:_START])
    return next((rank for rank, kind in enumerate(_NUMBERINGS, 1) if kind.match(start)), 0)


def key_of(text: str) -> str:
    """Equal for texts that differ only in case, spacing, punctuation, "continued" or "(2/3)"."""
    words = _PART_NUMBER.sub("", CONTINUED.sub("", text))
    return _UNSPOKEN.sub("", normalize("NFKC", words).casefold())


@lru_cache(maxsize=4096)
def is_figure(text: str) -> bool:
    """A number, a date in digits or a sign for a missing value: what never wraps."""
    return bool(_FIGURE.fullmatch(text))


def is_year(text: str) -> bool:
    return bool(_YEARS.fullmatch(text))


def word_count(text: str) -> float:
    """Two Chinese characters count as one word."""
    spaced, characters = CJK.subn(" ", text)
    return len(spaced.split()) + characters / 2


def is_annotation(text: str) -> bool:
    """Whether it starts as a caption, a note or a line of units does."""
    return any(start.match(text) for start in (CAPTION, FIGURE_CAPTION, NOTE, UNIT_LINE))


def has_open_bracket(text: str) -> bool:
    return text.count("(") + text.count("（") > text.count(")") + text.count("）")


def ends_open(text: str) -> bool:
    """Whether the text breaks off where no cell or sentence would end."""
    return has_open_bracket(text) or bool(_OPEN_END.search(text[-_END:]))


def starts_midway(text: str) -> bool:
    """Whether the text starts as no cell or sentence would."""
    word = text.lstrip("(").partition(" ")[0]
    return word[:1].islower() and word.islower() and not LIST_ITEM.match(text)
