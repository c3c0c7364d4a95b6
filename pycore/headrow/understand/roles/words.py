"""Wording that hints at a row's role, in the web's common languages."""

import re
from functools import lru_cache

# Words that name a column. They tell a header from data where every cell is plain text.
COLUMN_WORDS = frozenset(
    """
    name title date year month day time type category class description notes note remarks
    comment comments status result score rank no # id code number country state city region
    location place address phone email team player position pos club season age role author
    company product item price amount value cost quantity qty unit units size total rate change
    percent share count language version format example meaning definition parameter option
    default field key property attribute method event venue opponent source ref term symbol
    department subject level group model period action details feature function jurisdiction
    colour color capital gender sex occupation job contact website url link artist album genre
    director publisher label organization organisation school course room topic question answer
    brand weight height length width duration start end first last points nationality party office
    datum jahr typ art beschreibung bezeichnung land ort stadt preis anzahl wert platz rang nr
    nom titre année pays ville lieu prix montant valeur nombre libellé catégorie
    nombre fecha año tipo descripción país ciudad precio valor cantidad nome ano descrição
    anno descrizione prezzo naam jaar omschrijving nazwa rok название имя дата год тип страна
    описание цена количество
    """.split()  # noqa: SIM905
)
_CJK_COLUMN_WORD = re.compile(
    "(名称|名稱|姓名|项目|項目|序号|序號|编号|編號|日期|类型|類型|类别|類別|金额|金額|数量|數量|备注|備註"
    "|地址|地點|余额|本期数|发生额|关系"
    "|单位|單位|内容|內容|說明|说明|名前|氏名|日付|種類|番号|順位|備考|価格|区分"
    "|이름|명칭|구분|번호|순위|날짜|일자|내용|비고|항목|금액|종류|제목)$"
)
_CALENDAR_NAME = re.compile(
    r"(?:mon|tues?|wed(?:nes)?|thu(?:rs)?|fri|sat(?:ur)?|sun)(?:day)?|(?:jan|feb)(?:r?uary)?"
    r"|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|(?:sept?|oct|nov|dec)(?:[oe]m?ber)?"
    r"|[월화수목금토일](?:요일)?|[月火水木金土日](?:曜日?)?|(?:星期|周)[一二三四五六日]",
    re.IGNORECASE,
)
_WORD = re.compile(r"[^\W\d]+|#")

_SCALE = (
    r"(?:thousands?|millions?|billions?|crores?|lakhs?|mio|mrd|tsd|tausend|millionen|milliarden"
    r"|milliers|milliards|miles|millones|milhares|milhões|migliaia|milioni|['’$€£]\s?000['’]?s?"
    r"|000['’]?s)"
)
_MONEY = r"(?:[a-z]{0,2}[$€£¥₩₹]|usd|eur|gbp|chf|jpy|cny|rmb|dollars?|euros?|yen|pounds)"
_UNIT_LINE = re.compile(
    rf"""[(\[（]?\s*(?:
        (?:units?|einheit|unité|unidad|단위|単位|(?:金额|金額)?[单單]位)\s*[:：]
        | (?:unaudited\W+)?(?:all\s)?(?:(?:amounts?|figures|values|angaben|shares|{_MONEY}
            |u\.?s\.?\s(?:dollars|\$))\s)?(?:and\s\w+\s)?(?:are\s)?(?:(?:expressed|stated)\s)?
            (?:in|en|em)\s(?:{_MONEY}\s?)?(?:{_SCALE}|{_MONEY}|%|per\s?cent|prozent)(?!\w)
        | (?:{_MONEY}\s?)?{_SCALE}(?:\s?(?:of|de|d['’])?\s?{_MONEY})?\s*(?:[)\]）,]|$)
        | unaudited\W*$
        | .{{0,12}}\s단위\W*$
    )""",
    re.IGNORECASE | re.VERBOSE,
)
_UNIT = re.compile(
    rf"""[(\[（]?(?:in\s)?(?:(?:current|constant|\d{{4}})\s)*(?:
        {_MONEY}\s?(?:{_SCALE}|m|mn|bn|k)? | {_SCALE}(?:\s(?:of\s)?{_MONEY})? | 1,000
        | [%‰] | per\s?cent(?:ages?)? | numbers? | ratio | hours | years | tonnes | kilograms
        | (?:°[cf]|[kmcµμ]?[gm]|[kmg]wh?|m?l|t|ha|km²|m[²³]|ft|lbs?|oz|mph|ppm|kcal|kj|min|sec)
          (?:/\w{{1,3}})?
        | [千万萬億亿百]*(?:元|円|人|件|戶|户) | (?:천|백만|억)?\s?(?:원|명)
    )[)\]）]?""",
    re.IGNORECASE | re.VERBOSE,
)
_UNITS_LABEL = re.compile(
    r"(?:units?(?: indicator| of measure\w*)?|einheit|unité|단위|単位|[单單]位)\W*", re.IGNORECASE
)
_DATELINE = re.compile(
    r"""\W?(?:(?:last\s|date\s)?(?:updated|printed|revised(?=:|\son))\b
        | (?:更新|修[訂订正]|[製制]表|列印|公告|[資资]料)(?:日期|[時时][間间]))\D*\d+\D+\d
    | .*\d\s?日?\W?(?:更新|修[訂订正]|[製制]表)\W?$""",
    re.IGNORECASE | re.VERBOSE,
)
_NOTE_START = re.compile(
    r"""\W?(?:(?:data\s)?sources?|(?:foot)?notes?|n\.?b|references?|legend|key|quellen?
        |champ|lecture|anmerkung(?:en)?|hinweis|stand|fuentes?|notas?|fontes?|bron|källa|kilde|источник
        |примечани[ея]|last\s(?:updated|modified)|updated|as\sof)\b
    | \W?(?:注|註|备注|備註|附註|说明|說明|資料|资料|数据来源|來源|来源|出典|出所
        |자료|출처|주\s?[:)\d])
    | [*†‡§※¹²³⁴] | [\[(\\]\w{1,2}(?:[\])]|\s) | \d{1,2}[)/]\s""",
    re.IGNORECASE | re.VERBOSE,
)
_TITLE_START = re.compile(
    r"(?:table|tab\.|tabelle|tableau|tabla|tabela|cuadro|exhibit|schedule|таблица|表|附表|<?표)"
    r"\s?[A-Z]?[.\-]?\d",
    re.IGNORECASE,
)


@lru_cache(maxsize=1024)  # several signals ask about the same cell
def names_a_column(text: str) -> bool:
    words = _WORD.findall(text[:40].casefold())
    if text.isascii():
        return len(words) <= 3 and not COLUMN_WORDS.isdisjoint(words)
    return not COLUMN_WORDS.isdisjoint(words) or bool(_CJK_COLUMN_WORD.search("".join(words)))


def names_day_or_month(text: str) -> bool:
    return bool(_CALENDAR_NAME.fullmatch(text))


def is_dateline(text: str) -> bool:
    """Whether it says when the table was made or revised."""
    return bool(_DATELINE.match(text))


def is_unit_line(text: str) -> bool:
    """A remark such as `(in millions, except per share)` or `단위: 백만원`."""
    return bool(_UNIT_LINE.match(text))


def is_unit(text: str) -> bool:
    """One column's unit, such as `%`, `(kg)` or `$'000`."""
    return bool(_UNIT.fullmatch(text))


def labels_units(text: str) -> bool:
    """The first cell of a row that gives each column's unit."""
    return bool(_UNITS_LABEL.fullmatch(text))


def starts_like_note(text: str) -> bool:
    return bool(_NOTE_START.match(text))


def starts_like_title(text: str) -> bool:
    return bool(_TITLE_START.match(text))
