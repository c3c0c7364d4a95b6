"""Words that name a column, in the web's common languages."""

import re
from functools import lru_cache

from .patterns import lazy_pattern
from .vocabulary import word_set

# They tell a header from data where every cell is plain text.
COLUMN_WORDS = word_set("""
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
    summary output input argument variable command syntax usage setting
    purpose explanation reason effect behavior behaviour condition requirement specification info
    information characteristic ingredient material component part sku serial manufacturer vendor
    supplier customer owner manager member employee user username student teacher instructor
    speaker candidate winner driver coach actor character composer writer song track film movie
    book game episode series edition release platform license licence file filename path host port
    county province district area zone site station route destination origin departure
    arrival hour deadline frequency fee charge salary tax balance currency ticker volume capacity
    population grade credit section chapter step task activity service program programme project
    plan sector industry institution agency species family abbreviation acronym word
    translation reference tel telephone fax zip postcode availability download indicator
    datum jahr typ art beschreibung bezeichnung land ort stadt preis anzahl wert platz rang nr
    nom titre année pays ville lieu prix montant valeur nombre libellé catégorie
    nombre fecha año tipo descripción país ciudad precio valor cantidad nome ano descrição
    anno descrizione prezzo naam jaar omschrijving nazwa rok название имя дата год тип страна
    описание цена количество наименование адрес номер город сумма время место значение
    titel zeit uhrzeit adresse telefon kategorie bemerkung menge betrag einheit größe artikel
    heure résultat désignation quantité unité équipe producto estado hora dirección teléfono
    concepto importe equipo provincia categoría código produto cidade endereço quantidade preço
    data titolo città indirizzo tipologia importo plaats prijs aantal bedrag soort opis cena adres
    miasto název popis namn pris antal nimi tarih adı açıklama nama tanggal keterangan tên ngày
    """)
_CJK_COLUMN_WORD = lazy_pattern(
    "(名称|名稱|姓名|项目|項目|序号|序號|编号|編號|日期|类型|類型|类别|類別|金额|金額|数量|數量|备注|備註"
    "|地址|地點|余额|本期数|发生额|关系"
    "|单位|單位|内容|內容|說明|说明|名前|氏名|日付|種類|番号|順位|備考|価格|区分"
    "|이름|명칭|구분|번호|순위|날짜|일자|내용|비고|항목|금액|종류|제목)$"
)
_CALENDAR_NAME = lazy_pattern(
    r"(?:mon|tues?|wed(?:nes)?|thu(?:rs)?|fri|sat(?:ur)?|sun)(?:day)?|(?:jan|feb)(?:r?uary)?"
    r"|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|(?:sept?|oct|nov|dec)(?:[oe]m?ber)?"
    r"|[월화수목금토일](?:요일)?|[月火水木金土日](?:曜日?)?|(?:星期|周)[一二三四五六日]",
    re.IGNORECASE,
)
_REFERENCES = lazy_pattern(
    r"(?:notes?|notas?|noot|not|sch(?:edule)?|anhang|anm|toelichting|annexe|catatan|прим(?:ечание)?)"
    r"(?:nos?|number|ref)?|附[註注]|注記(?:番号)?|주석",
    re.IGNORECASE,
)
_WORD = lazy_pattern(r"[^\W\d]+|#")


@lru_cache(maxsize=1024)  # several signals ask about the same cell
def names_a_column(text: str) -> bool:
    words = _WORD.findall(text[:40].casefold())
    words = [word if word in COLUMN_WORDS else word.removesuffix("s") for word in words]
    if text.isascii():
        return len(words) <= 3 and not COLUMN_WORDS.isdisjoint(words)
    return not COLUMN_WORDS.isdisjoint(words) or bool(_CJK_COLUMN_WORD.search("".join(words)))


def names_references(text: str) -> bool:
    """Whether it heads the column in which a statement refers to its notes."""
    return bool(_REFERENCES.fullmatch("".join(_WORD.findall(text[:40]))))


def names_day_or_month(text: str) -> bool:
    return bool(_CALENDAR_NAME.fullmatch(text))
