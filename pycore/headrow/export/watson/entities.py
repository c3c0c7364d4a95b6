"""Places, addresses, organizations and people. A text is left unnamed rather than guessed at."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import Literal, NamedTuple

from ...text.cldr import is_place
from ...text.kinds import kind_of

EntityType = Literal["Location", "Address", "Organization", "Person"]


class Entity(NamedTuple):
    type: EntityType
    begin: int
    end: int


# What a header calls its column. "Name" is not here: it may be the name of anything.
_HEADER_WORDS: dict[EntityType, str] = {
    "Address": "address addresses adresse anschrift dirección endereço indirizzo адрес"
    " 주소 소재지 地址 住址 住所 所在地",
    "Location": "location country countries nation city cities town county province region"
    " territory prefecture municipality district continent birthplace hometown headquarters land"
    " staat bundesland stadt ort pays ville país ciudad cidade paese città страна город регион"
    " 국가 도시 지역 國家 国家 城市 縣市 地區 地区 地點 省份 国名 都市 都道府県",
    "Organization": "company companies organization organisation employer manufacturer publisher"
    " supplier vendor agency institution university school club team airline bank issuer"
    " subsidiary unternehmen firma verein hersteller entreprise société empresa azienda компания"
    " организация 회사 기업 기관 업체 公司 機關 机关 機構 机构 廠商 企業 企业 会社 學校 学校",
    "Person": "person player author director actor actress coach manager captain employee ceo"
    " president chairman governor mayor senator candidate athlete officer founder surname spieler"
    " autor trainer auteur joueur jugador jogador giocatore автор игрок фио 성명 선수 저자 감독"
    " 대표자 姓名 氏名 作者 著者 球員 球员 選手 负责人 負責人 聯絡人",
}
_BY_WORD = {word: type for type, words in _HEADER_WORDS.items() for word in words.split()}
_PERSONAL_NAMES = ("full", "first", "last", "family", "given")
_ASIDE = re.compile(r"[(（][^()（）]*[)）]|[:：*]")
_NAME = re.compile(r"^name of (?:the )?|(?:'s)? names?$|名稱$|名称$|(?<=\w\w)[名명]$")
_PLACE_OF = re.compile(r"(?:place|country|city) of \w+")
# "Sales by region" and "IP address" end in a listed word without naming one.
_QUALIFIER = re.compile(r"\b(?:by|per|of|in|at|for|to|from|with|ip|mac|e-?mail|web|memory|wallet) ")
_UNSPACED = re.compile("[\u3040-\u9fff가-힣]")
_NO_NAME = re.compile(
    r"(?:(?:sub|grand )?totals?|others?|all|unknown|none|various|vacant|multiple|not|no|yes|rest"
    r"|tb[adc]|average|unassigned|remote|online|gesamt|sonstige|autres|otros)\b"
    r"|合計|合计|總計|总计|小計|其他|その他|不明|無$|无$|합계|기타|없음",
    re.IGNORECASE,
)

# Longer than the names of nearly all places, organizations and people, and than an address.
_LONGEST_NAME = 80
_LONGEST_ADDRESS = 200
_CAPITALISED = r"[A-ZÀ-ÖØ-Þ][\w'’&.-]{0,30}"
_PERSONAL_NAME = r"[A-ZÀ-Þ][a-zß-ÿ][\w-]{0,20}"
_PATTERNS: dict[EntityType, re.Pattern[str]] = {
    "Address": re.compile(
        rf"(?<![\w.,])\d{{1,5}}[A-Z]? (?:{_CAPITALISED} |\d{{1,3}}(?:st|nd|rd|th) ){{1,3}}"
        r"(?:Street|St|Avenue|Ave|Road|Rd|Boulevard|Blvd|Drive|Dr|Lane|Ln|Parkway|Pkwy)\b\.?"
        r"(?=$|[,\n])(?:, [A-Z][a-zA-Z .]{1,30}, [A-Z]{2} \d{5}(?:-\d{4})?)?"
        r"|\b[A-ZÄÖÜ][\w-]{2,30}(?:straße|strasse|str\.|gasse|allee) \d{1,4}[a-z]?\b"
        r"|^\w{1,4}[市縣县]\w{1,12}[路街道]\w{0,12}\d[號号]\w{0,8}$"
        r"|^[가-힣]{2,8}[시도] (?:[가-힣]{1,6} ){1,3}[가-힣\d]{1,12}[로길] \d{1,4}(?:-\d{1,3})?"
    ),
    "Organization": re.compile(
        rf"(?<![\w&.-]){_CAPITALISED}(?: (?:{_CAPITALISED}|&|and|of)){{0,5}},? "
        r"(?:Inc|Ltd|LLC|LLP|PLC|plc|Corp|Corporation|GmbH|S\.A|N\.V|S\.p\.A)\b\.?"
        rf"|^University of(?: {_CAPITALISED}){{1,3}}$|^(?:{_CAPITALISED} ){{1,3}}University$"
        r"|^\w{2,20}(?:有限公司|株式会社)$|^(?:株式会社|주식회사 ?|\(주\) ?|㈜ ?)\w{2,20}$"
    ),
    # A title and one word, as in "Dr No" or "Mr. Robot", is as often the name of a work.
    "Person": re.compile(
        rf"\b(?:Mr|Mrs|Ms|Prof)\.?(?:(?: [A-Z]\.){{1,2}}| {_PERSONAL_NAME}) {_PERSONAL_NAME}"
        r"(?=$|[,;\n]| [a-z(])"
    ),
}


@lru_cache(maxsize=1024)
def named_by(header: str) -> EntityType | None:
    """What a column holds, going by the last word of its header."""
    if len(header) > _LONGEST_NAME:
        return None
    header = " ".join(_ASIDE.sub("", header).replace("_", " ").casefold().split())
    subject = _NAME.sub("", header)
    if subject != header and subject in _PERSONAL_NAMES:
        return "Person"
    if _PLACE_OF.fullmatch(subject):
        return "Location"
    if _QUALIFIER.search(subject):
        return None
    last = re.split("[ /]", subject)[-1]
    endings = (last[at:] for at in range(len(last))) if _UNSPACED.match(last) else (last,)
    return _BY_WORD.get(header) or next(filter(None, map(_BY_WORD.get, endings)), None)


def mostly_places(texts: Sequence[str]) -> bool:
    """Jordan and Georgia are people too, so a name counts as a place only among other places."""
    distinct = set(filter(None, texts))
    places = sum(map(is_place, distinct))
    return places > 1 and 2 * places > len(distinct)


def entities(text: str, expected: EntityType | None) -> list[Entity]:
    """`expected` is what the text's header or key, or the rest of its column, says that it is."""
    if expected == "Address" and _is_address(text):
        return [Entity("Address", 0, len(text))]
    found = list(_by_pattern(text))
    # A pattern may find only the end of a name, so one that agrees with the header gives way.
    agrees = [entity.type for entity in found] in ([], [expected])
    if expected is None or expected == "Address" or not agrees:
        return found
    # An aside in brackets is no part of a name, and each line holds one.
    lines = re.finditer(r"^([^\n(（]*[^\s(（,]),?(?: ?[(（][^\n]*)?$", text, re.MULTILINE)
    named = [Entity(expected, *line.span(1)) for line in lines if _is_name(line[1], expected)]
    return named or found


def _by_pattern(text: str) -> Iterator[Entity]:
    matches = [
        Entity(type, *match.span())
        for type, pattern in _PATTERNS.items()
        for match in pattern.finditer(text)
    ]
    end = 0
    for entity in sorted(matches, key=lambda entity: entity.begin):
        if entity.begin >= end:
            end = entity.end
            yield entity


def _is_address(text: str) -> bool:
    """It has a number and words, and is not the address of a mailbox or a machine."""
    return (
        len(text) <= _LONGEST_ADDRESS
        and kind_of(text) == "text"
        and any(map(str.isdigit, text))
        and bool(" " in text or _UNSPACED.search(text))
        and not re.search("@|://", text)
    )


def _is_name(text: str, type: EntityType) -> bool:
    if (
        len(text) > _LONGEST_NAME
        or kind_of(text) not in ("text", "numeric")
        or _NO_NAME.match(text)
    ):
        return False
    first, last = text[0], text.split()[-1][0]
    if type == "Organization":  # 3M and 1. FC Köln
        return any(map(str.isalpha, text)) and not first.islower() and not last.islower()
    is_plain = not re.search(r"[\d@:;/%?!&]| and ", text) and text.count(",") <= 1
    return is_plain and first.isalpha() and not first.islower() and not last.islower()
