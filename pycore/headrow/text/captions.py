"""What stands around a table: captions, notes, numbered headings and page labels."""

import re
from collections import Counter
from unicodedata import normalize

from .joining import NUMERAL
from .patterns import lazy_pattern
from .units import is_unit_line

# A heading's number lies within so many characters of its start.
_START = 24

_UNSPOKEN = lazy_pattern(r"[^\w%‰$€£¥<>≤≥]")
_WORD = lazy_pattern(r"\d+|[^\W\d\u2e80-\uffff]+|[\w%‰$€£¥<>≤≥]")
_PART_NUMBER = lazy_pattern(r"(?<=[(（])\d{1,2}(?= ?(?:/|of) ?\d{1,2}[)）])")

_TABLE = (
    "table|tab\\.|tableau|tabelle|tabla|tabella|tabela|tabel|cuadro|quadro|exhibit|schedule"
    "|таблиц[аеыу]"
)
CAPTION = lazy_pattern(
    rf"(?:(?:appendix|annex|supplementary) )?(?:{_TABLE})\s?"
    r"(?:[A-Z]?[-. ]?\d|(?-i:[A-Z]{2,3}[-. ]?\d|[IVX]+\b|(?<= )[A-Z]\b))"
    rf"|(?:[<\[【〈] ?)?(?:附表|附件|表|표)\s?(?:[A-Z]?[-.]?\d|{NUMERAL})",
    re.IGNORECASE,
)
# In a caption or in a sentence that speaks of the table.
TABLE_NUMBER = lazy_pattern(
    rf"(?:\b(?:{_TABLE})|[表표])\s?([A-Z]?\d+(?:[.-]\d+)*[a-z]?|[IVX]+\b)", re.IGNORECASE
)
FIGURE_CAPTION = lazy_pattern(
    r"(?:figure|fig\.|chart|graph|abbildung|figura) ?[A-Z]{0,3}[-. ]?\d"
    rf"|[圖图図] ?(?:\d|{NUMERAL})",
    re.IGNORECASE,
)
_NOTE = (
    r"(?:other\s|data\s)?(?:sources?|(?:foot)?notes?)|quellen?|anmerkung(?:en)?|fuentes?|notas?"
    r"|fontes?|bron|källa|kilde|источник|примечани[ея]|abbreviations?"
)
_CJK_NOTE = r"(?:資料|资料|数据)?[來来]源|[附備备]?[註注]|[說说]明|出典|出所|자료|출처"
# Surely a note, wherever it stands.
NOTE = lazy_pattern(
    rf"(?:{_NOTE}) ?\d? ?[:：.)]|see (?:foot)?notes |(?:{_CJK_NOTE}|주) ?\d? ?[:：)]|※",
    re.IGNORECASE,
)
_LIKELY_NOTE = lazy_pattern(
    rf"""\W?(?:{_NOTE}|n\.?b|references?|legend|key|champ|lecture|hinweis|stand
        |last\s(?:updated|modified)|updated|as\sof)\b
    | \W?(?:{_CJK_NOTE}|[資资]料|주\s?[:)\d])
    | [*†‡§※¹²³⁴] | [\[(\\]\w{{1,2}}(?:[\])]|\s) | \d{{1,2}}[)/]\s
    | [^\s=]{{1,6}}\s=\s | \d+\s(?:records|rows|entries)\b""",
    re.IGNORECASE | re.VERBOSE,
)
_DATELINE = lazy_pattern(
    r"""\W?(?:(?:last\s|date\s)?(?:updated|printed|revised(?=:|\son))\b
        | (?:更新|修[訂订正]|[製制]表|列印|公告|[資资]料)(?:日期|[時时][間间]))\D*\d+\D+\d
    | .*\d\s?日?\W?(?:現在|时点|時点|현재|기준|更新|修[訂订正]|[製制]表)\W?$""",
    re.IGNORECASE | re.VERBOSE,
)
_IN_BRACKETS = lazy_pattern(r"(?:[(（][^()（）]*[)）]\s*)+")
# The end of a sentence, a label with its figure, tick boxes, a page's footer, or a control.
_NO_TITLE = lazy_pattern(
    r"[.。:：,!…»›>]$|(?<!\d)[:：]\s*\d[^:：]{0,12}(?::\d\d)*$|[☐☑☒]|\|\s*\d+$"
    r"|^(?:show(?:ing)?|search|filter|sort(?:ed)?|download|print|view|click|select"
    r"|(?:export|share)(?:$| (?:this|to|as|on|via|with|data|table|all|csv|excel|pdf))"
    r"|scroll|swipe|read more|back to|advertisement|table of contents|open in)\b",
    re.IGNORECASE,
)
# In characters. A longer line is running text, whatever it ends with.
_LONGEST_TITLE = 100
# A longer one than this is a title that ends in its date.
_LONGEST_STAMP = 24
# Ordinary words too, so they count only in brackets or before the word for a table.
_GOES_ON = (
    "cont|suite(?: et fin)?|fin|contin[uú]a(?:ção|zione)?|conclus(?:ão|ión)|segue|vervolg|forts"
    "|jatkuu|c\\.?d|dok|ciąg dalszy|pokračování|dokončení|folytatás|continuare|nastavak|devam[ıi]?"
    "|продолжение|окончание|продовження|συνέχεια|lanjutan|sambungan|tiếp theo"
)
CONTINUED = lazy_pattern(
    r"[-–—,(（\[ ]{0,4}"
    r"(?:\b(?:continued|cont['’]?d|cont\.|concl(?:uded|['’]?d)|fortsetzung|continuación)"
    r"(?: (?:on|from) [\w ]+| overleaf)?"
    rf"|(?<=[(（])(?:{_GOES_ON}|[續续][\d完]*|続き|つづき|계속|ต่อ)\.?(?=[)）])"
    rf"|^(?:{_GOES_ON}|noch)\W{{1,2}}(?={_TABLE})|^[續续](?=表)"
    r"|\bP\.T\.O|次(?:ページ|頁)[にへ](?:続く|つづく)|前(?:ページ|頁)(?:から|より)の?(?:続き|つづき)"
    r"|(?:다음|앞) ?(?:페이지|면|장|쪽)에서? ?계속|[接承續续][上下次前][頁页表])[.…)）\]]*",
    re.IGNORECASE,
)
# A sum that is only printed again on the two sides of a page break.
CARRIED = lazy_pattern(
    r"\b(?:(?:carried|brought|carry) (?:forward|fwd|over)|(?:balance|totals?) forward|[bc]/fw?d?"
    r"|übertrag|à reporter|reports?$|suma y sigue|suma anterior|a riportare|riporto|a transportar"
    r"|transporte?$|z przeniesienia|do przeniesienia)"
    r"|[過过接承轉转][次前上下][頁页]|[次前]頁.?繰越|이월",
    re.IGNORECASE,
)
_NOTHING_FOLLOWS = lazy_pattern(
    r"(?:本[頁页]|[以此]下)(?:[為为]?空白|[餘余]白|[無无]正文)|(?:이하|아래)(?:여백|빈칸)"
    r"|nothing(?:else)?follows|last(?:item|entry)|endof(?:report|list|table|statement|data)"
)
_OF_PAGES = r" ?(?:of|/|von|sur|de|di|van|a[fv]|z|из|dari) ?\d+"
_TIME_OF_PRINTING = lazy_pattern(r"\b\d\d?:\d\d:\d\d|(?<=\d[-/.]\d{4}),? \d\d?:\d\d(?::\d\d)?")
PAGE_LABEL = lazy_pattern(
    rf"\b(?:page|seite|p[aá]gina|p\.|p[aá]g\.|strona|страница|стр\.|sayfa):? ?\d+(?:{_OF_PAGES})?"
    rf"|\b(?:sheet|blatt|hoja|folha|sid[ae]|sivu|strana|halaman|trang):? ?\d+{_OF_PAGES}"
    r"|(?:共 ?\d+ ?[頁页]\W{0,3})?第 ?\d+(?: ?/ ?\d+)? ?[頁页](?:\W{0,3}共 ?\d+ ?[頁页][)）]?)?"
    r"|[頁页][次碼码] ?[:：]? ?\d+(?: ?/ ?\d+)?",
    re.IGNORECASE,
)

# The ways to number a heading, from the outermost in. They match text in its NFKC form.
_NUMBERINGS = [
    lazy_pattern(pattern)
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


def reprint_key(text: str) -> str:
    """Also equal for a line on two pages, though it gives each one's number or time of printing."""
    return key_of(PAGE_LABEL.sub("", _TIME_OF_PRINTING.sub("", text) if ":" in text else text))


def words_of(*texts: str) -> Counter[str]:
    """What stays the same however the texts are cut into lines and cells."""
    text = " ".join(PAGE_LABEL.sub("", CONTINUED.sub("", text)) for text in texts)
    return Counter(_WORD.findall(normalize("NFKC", text).casefold()))


def is_annotation(text: str) -> bool:
    """Whether it starts as a caption, a note or a line of units does."""
    return is_unit_line(text) or any(start.match(text) for start in (CAPTION, FIGURE_CAPTION, NOTE))


def is_aside(text: str) -> bool:
    """Whether it only qualifies a title, as "(Unaudited)" or a unit does."""
    is_stamp = len(text) <= _LONGEST_STAMP and is_dateline(text)
    return is_stamp or bool(_IN_BRACKETS.fullmatch(text)) or is_unit_line(text)


def could_be_title(line: str) -> bool:
    """Whether a line that is not marked as a heading reads like the name of something."""
    if len(line) > _LONGEST_TITLE or _NO_TITLE.search(line) or line[:1].islower():
        return False
    is_remark = is_unit_line(line) or is_dateline(line) or NOTE.match(line)
    return (
        any(map(str.isalpha, line))
        and line[0].isalnum()
        and not is_remark
        and not FIGURE_CAPTION.match(line)
    )


def starts_like_note(text: str) -> bool:
    return bool(_LIKELY_NOTE.match(text))


def says_nothing_follows(text: str) -> bool:
    """An official list closes so, that nobody may add to it."""
    return bool(_NOTHING_FOLLOWS.fullmatch(key_of(text)))


def is_dateline(text: str) -> bool:
    """Whether it says when the table was made or revised."""
    return bool(_DATELINE.match(text))
