"""What a statement such as `(in millions, except per share data)` says of a table's figures."""

import re
from functools import lru_cache
from typing import NamedTuple

from .quantities import scale_power
from .vocabulary import word_set, words_in

# A statement is a phrase; in a longer text, a scale word is about something else.
MAX_LENGTH = 250

BRACKETED = r"[(（\[][^()（）\[\]]+[)）\]]"
_MONEY = (
    r"[$€£¥₩₹元円원]|\b(?:dollars?|euros?|yen|yuan|pounds|francs|rupees|won|rs"
    r"|[tkm]?(?:usd|eur|gbp|chf|jpy|cny|rmb|cad|aud|sek|nok|dkk|inr))\b"
)
_WORD = (
    r"(?:\b(?:in|en|em|в) )?(?:"
    r"(?P<zeros>(?<![\d,.])(?:1[, ]|['’])?000(?:['’]?s)?(?![\d,]))"
    r"|(?P<myriad>[十百千仟]?[万萬億亿]|[千仟](?![克米瓦分])"
    r"|(?:[십백천]?[만억]|천)(?= ?[원명달주톤]))"
    r"|(?:(?<=[$€£¥])|(?<=[$€£¥] )|(?<=(?-i:[A-Z]{3}) ))(?P<after>m|mm|k|b)\b"
    r"|\b(?P<before>[tkm])(?= ?[$€£]|eur\b|usd\b|chf\b|[sn]ek\b)"
    r"|(?P<word>[a-zà-ÿа-я]{2,}\b\.?)"
    r")(?: (?:of|de|di)\b| d['’])?"
)
_EXCEPT = r"\b(?:except(?:ing|o)?|excluding|other than|unless|sauf|außer|salvo)\b|[惟除]"
_SHARES = r"\bshares?\b|[股株주]"
_ENDS = " ,;，、()（）[]"
# Nouns that name a scale, which CLDR has only as they follow a number.
_NOUNS = {"milliers": 3, "milhares": 3, "migliaia": 3, "tsd": 3, "тысячах": 3, "миллионах": 6}
_FILLERS = word_set("""
    in all amounts amount figures values data information numbers number of and or for the as are is
    which where otherwise noted stated indicated expressed reflected presented per share shares
    angaben par value
""")


class Scale(NamedTuple):
    power: int  # of ten
    rest: str  # what the statement still says once the figures are multiplied
    is_for_money: bool  # it names a currency or has exceptions, so counts of things are not meant
    is_for_shares: bool
    excepted: frozenset[str]  # words, without a plural's s


@lru_cache(maxsize=256)
def scale_of(statement: str, language: str) -> Scale | None:
    """None if it gives no scale, or several whose subjects cannot be told."""
    if len(statement) > MAX_LENGTH:
        return None
    head, *tail = re.split(_EXCEPT, statement, maxsplit=1, flags=re.IGNORECASE)
    exceptions = "".join(tail)
    if len(powers_in(head, language)) > 1:
        clauses = re.split("[,;，、；]| and ", head)
        of_shares = [one for one in clauses if _has(_SHARES, one) and not _has(_MONEY, one)]
        head = ", ".join(one.strip() for one in clauses if one not in of_shares)
        exceptions = ", ".join(filter(None, [*of_shares, exceptions]))
    if len(powers := powers_in(head, language)) != 1:
        return None
    rest = re.sub(_WORD, lambda m: "" if _power(m, language) else m[0], head, flags=re.IGNORECASE)
    kept = [rest, exceptions if powers_in(exceptions, language) else ""]
    has_money = _has(_MONEY, head)
    excepts_shares = _has(_SHARES, re.sub(r"(?i)per[- ](?:\w+ )?share|每股", "", exceptions))
    return Scale(
        powers.pop(),
        "; ".join(filter(None, map(_tidied, kept))),
        has_money or bool(exceptions),
        not excepts_shares and (not has_money or _has(r"\bshares\b|[千仟천][股株주]", head)),
        frozenset(word.removesuffix("s") for word in words_in(exceptions) if word not in _FILLERS),
    )


def powers_in(text: str, language: str) -> set[int]:
    return {_power(found, language) for found in re.finditer(_WORD, text, re.IGNORECASE)} - {0}


def _power(found: re.Match[str], language: str) -> int:
    word = found[found.lastgroup or 0].casefold().removesuffix(".")
    if found["zeros"] or word == "t" or found[0].casefold().startswith("en miles"):
        return 3
    if found["word"] and len(word) == 2 and word not in ("mn", "bn"):
        return 0
    in_english = scale_power(word, "en") if word in ("thousands", "millions") else 0
    return _NOUNS.get(word) or in_english or scale_power(word, language)


def _has(pattern: str, text: str) -> bool:
    return bool(re.search(pattern, text, re.IGNORECASE))


def _tidied(text: str) -> str:
    says_nothing = _FILLERS.issuperset(words_in(text)) and not _has(_MONEY, text)
    return "" if says_nothing else " ".join(text.split()).strip(_ENDS).removeprefix("in ")
