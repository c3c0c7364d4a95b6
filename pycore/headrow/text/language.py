"""A table's language, as its page declares it or as its own words show it."""

import re
from collections import Counter
from typing import NamedTuple

from .vocabulary import words_in

# A script that only one language of tables is written in, or several with the same conventions.
_SCRIPTS = (
    ("ko", "\uac00", "\ud7a3"),
    ("ja", "\u3041", "\u30fa"),
    ("zh", "\u4e00", "\u9fff"),
    ("th", "\u0e01", "\u0e5b"),
    ("hi", "\u0900", "\u097f"),
    ("he", "\u05d0", "\u05ea"),
    ("ru", "\u0410", "\u044f"),
)
# Common in the headers and titles of one language, and not words of the others. English words
# that other languages have borrowed, such as "team" and "total", are left out.
_WORDS = {
    "en": """the of and by with from year years month week day country city state county town amount
        price number value sales revenue income cost count average rate share change rank votes
        attendance height weight length quantity units people residents visitors employees salary
        company product item area size growth other ended balance players goals""",
    "de": """der die das und für von im nach jahr anzahl einwohner preis wert betrag menge umsatz
        stadt gesamt summe fläche veränderung zuschauer bundesland gemeinde ort""",
    "fr": """le les du et pour année pays ville prix montant valeur cours habitants quantité""",
    "es": """los las año población precio importe cantidad ciudad provincia fecha ventas""",
    "pt": """ano população preço quantidade cidade município pessoas vendas não são""",
    "it": """il della delle degli anno popolazione prezzo importo abitanti città comune totale""",
    "nl": """het een voor jaar aantal inwoners prijs bedrag gemeente totaal waarde""",
    "pl": """rok liczba ludność wartość miasto kraj razem ogółem""",
    "tr": """yıl nüfus fiyat tutar toplam sayısı ilçe ülke""",
    "id": """tahun jumlah penduduk harga kabupaten provinsi nilai""",
    "vi": """năm giá số tổng tỉnh lượng""",
}
# Of the letters: a few names in another script do not make it the table's language.
SCRIPT_SHARE = 0.15
# Characters in forms that Chinese does not use. With the kana, they are this share of Japanese.
_JAPANESE = frozenset("円県増売発対歳経営総収険関産続実剰価図庁労児権検広駅込払繰団択拠済様")
JAPANESE_SHARE = 0.02
# One language must have this many times the words of all the others.
CLEAR_LEAD = 2


class Language(NamedTuple):
    code: str = ""
    region: str = ""


def declared_language(tag: str) -> Language:
    code, *rest = re.split("[-_]", tag.strip().lower())
    return Language(code, next((part for part in rest if len(part) in (2, 3)), ""))


def written_language(text: str) -> Language:
    return Language(script_language(text) or _by_words(text))


def script_language(text: str) -> str:
    counts = Counter("" if text.isascii() else filter(str.isalpha, text))
    for code, first, last in _SCRIPTS:
        own = sum(count for letter, count in counts.items() if first <= letter <= last)
        if own > SCRIPT_SHARE * counts.total():
            return "ja" if code == "zh" and _is_japanese(counts, own) else code
    return ""


def _is_japanese(letters: Counter[str], characters: int) -> bool:
    """Headers and lists of names have few kana or none."""
    own = sum(n for one, n in letters.items() if "\u3041" <= one <= "\u30fa" or one in _JAPANESE)
    return own > JAPANESE_SHARE * characters


def _by_words(text: str) -> str:
    found = set(words_in(text))
    counts = {code: len(found.intersection(words.split())) for code, words in _WORDS.items()}
    best = max(counts, key=counts.__getitem__)
    others = sum(counts.values()) - counts[best]
    return best if counts[best] and counts[best] >= CLEAR_LEAD * others else ""
