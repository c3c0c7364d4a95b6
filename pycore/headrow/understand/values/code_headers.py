"""Headers that say that the digits under them are names, not amounts."""

from ...text.vocabulary import Heading, Vocabulary, word_set, words_in

PHONE = Heading("""
    phone telephone tel fax mobile mob telefon téléphone tél teléfono telefone telefono telefoon
    телефон 電話 电话 전화 전화번호 電話番号 手机 手機 傳真 연락처
""")
# These head nothing but numbers to dial, however short, while "Phone" may head a count of calls.
DIALLED = Vocabulary("""
    hotline* helpline* dial dialling tel tél fax phone_n telefonnummer rufnummer notruf*
    contact_no contact_num
    telefoonnummer emergency_n useful_n numéros_utiles 專線 热线 電話番号 電話號碼 电话号码 전화번호
""")
CALL = Heading("call contact nummer numéro número numero номер 番号 號碼 号码 번호")
_CODE = Heading("""
    zip zipcode postcode postal plz cep isbn issn ean upc gtin barcode imei ssn fips sku icd naics
    nace hts htsus ncm taric cuit
    pincode cédula cusip cnpj cpf siren siret dewey postleitzahl postnummer kennziffer schlüssel
    artikelnummer kontonummer bestellnummer postinumero irányítószám psč инн окпо октмо
    郵便番号 邮编 郵遞區號 우편번호 統一編號 代碼 代码 代號 代号 編碼 编码
    コード 코드 帳號 账号 계좌번호
""")
# Over short figures these are a highest score, hours or a brightness.
LONG_CODES = Heading("hs dni ruc rut nit")
_CODE_SIGNS = Vocabulary("〒 a/c_no a/c_num")
# Languages differ on whether it comes first or last: "Código Selic", "Product code".
_CODE_WORD = word_set("""
    code código codigo cód cod codice codi clave kod kód kode koodi kodu kodas kods код шифр
    šifra κωδικός mã รหัส رمز کد קוד कोड
""")
# In English a first "code" only describes the next word, and a last one may be what is counted.
_COUNTS = word_set("lines size coverage count total quality length changes reviews per by")
_DOTTED = Heading("""
    version versión versão versione versie wersja verze sürüm ver release firmware build
    sdk kernel revision section clause chapter версия exhibit article paragraph annex appendix
    バージョン 版本 版本号 版本號 버전
""")
LISTS = Heading("""
    lines routes buses platforms tracks pins pages refs references notes footnotes channels zones
    linien lignes líneas pin ref
""")
_NUMBERING = word_set("""
    # no no. nr nr. number item ref ref. § id s. sl sl. sr sr. s.no s.no. sl.no. sr.no. ítem pos
    pos. position oz nº n° № 項次 項番 編號 序號 序号 番号 번호
""")
# Over figures such as 8471.30.
TARIFF_LINES = Vocabulary("""
    hs heading subheading tariff_item tariff_line tariff_no tariff_num partida subpartida fracción
    posición 稅則 税则 税番 세번
""")
# Under these, the letter of 2W or 12m is no unit.
PLACES = Heading("ward precinct pct district zone seat platform route")
# Under the first, -60 kg means "up to". Under the second, RM 101 is no price in ringgit.
CLASSES = Heading("class category division klasse gewichtsklasse catégorie categoría 階級 체급")
ROOMS = Heading("room location venue office")
# Alone or before "No.", these head names, in which a dot is no decimal mark.
_NUMBERED = word_set("""
    account acct art article artikel cat catalog catalogue conta cuenta invoice item konto
    object order part precinct ward
""")
_NUMBER_WORDS = word_set("no nr number num nº n")
NOTES = Heading("note nota")
ADDRESS = Heading("ip ipv gateway netmask")
DATE = Heading("date datum fecha дата 年月 日期 日付 날짜 일자")


def names_codes(header: str) -> bool:
    is_named = calls_them_codes(header) or names_versions(header) or DIALLED.found_in(header)
    return is_named or PHONE.ends(header) or ADDRESS.ends(header)


def calls_them_codes(header: str) -> bool:
    words = words_in(header)
    has_word = not _CODE_WORD.isdisjoint(words[:1] + words[-1:]) and _COUNTS.isdisjoint(words)
    return has_word or _CODE.ends(header) or _CODE_SIGNS.found_in(header)


def names_numbered_things(header: str) -> bool:
    first, *rest = words_in(header) or [""]
    is_count = first in ("invoice", "order", "part", "item") and not rest  # or an amount
    return first in _NUMBERED and _NUMBER_WORDS.issuperset(rest) and not is_count


def names_entries(header: str) -> bool:
    """Whether it heads the numbers of a list's entries, such as 01.02.10 in a bill."""
    is_named = is_numbering(header) or names_numbered_things(header) or calls_them_codes(header)
    return is_named or TARIFF_LINES.found_in(header)


def is_numbering(header: str) -> bool:
    """Like "No." or "Item number"."""
    return bool(header) and _NUMBERING.issuperset(header.casefold().split())


def names_versions(header: str) -> bool:
    first = header.casefold().partition(" ")[0]
    return _DOTTED.ends(header) or (first.startswith(("versi", "versã", "верси")))
