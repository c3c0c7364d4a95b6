"""The grammar of a number with a scale or a unit: `1.2 million`, `$3.4bn`, `12 kg`, `3.5万円`."""

from functools import lru_cache
from itertools import pairwise

from . import cldr
from .numerals import MAX_LENGTH, Numeral, Reading, is_currency, numeral_of
from .patterns import lazy_pattern
from .shapes import plain, shape_of
from .vocabulary import word_set

# The patterns are for shapes.
_QUANTITY = lazy_pattern(r"([^09]*[09](?:[09.,' ]*[09])?\)?)( ?[^09\s().,][^09()]*)(\)?)")
_TERM = lazy_pattern(r"([09][09,]*) ?([十百千십백천]?)([万萬만億亿억兆조]?) ?")
# A scale ends with a word, or before a currency (5 MEUR) or a character (5億円).
_SCALE_END = lazy_pattern(r"\S(?=\W|$|[A-Z]{3}$)|[^\0-\u2e7f]")
_UNSPACED = "\u2e80"

# Characters that multiply each other, as in 百万. CLDR lists only some of their products.
_NUMERAL_POWERS = {"十": 1, "십": 1, "百": 2, "백": 2, "千": 3, "仟": 3, "천": 3}
# Usual in the English press and in accounts, but not in CLDR.
_OTHER_SCALES = {"mn": 6, "mm": 6, "trn": 12}
_OTHER_SCALES |= {"thousands": 3, "millions": 6, "billions": 9, "lakhs": 5, "crores": 7}
# India's crore and lakh, and China's giga, but as often a credit, a litre and a gram.
_NOT_SCALES = word_set("cr kcr lcr l g")
_SURE_ABBREVIATIONS = word_set("mn bn")

# CLDR has only the commonest prefixes of each of these.
_PREFIXED = lazy_pattern(
    r"[pnμumkKMGT]i?(?:Wh?|Wp|VA?|Ah?|Hz|J|Pa|B|bit|bps|mol|N|Ω|F|t|L|l|Sv|Bq)"
)
_OTHER_UNITS = word_set("""
    Wh Ah dB rpm fps bps bpm Nm cc sqm sqft lbs hrs mins secs pcs pts mcg IU mo ℃ ℉ ㎡ ㎞ ㎏ °
    dollars euros yen yuan pounds people 人 名 件 歳 歲 岁 戶 户 世帯 個 个 台 株 股 坪 美元 ドル
    명 개 건 세 대 평 달러 개소 곳 床 室 家 所 箇所 か所 ヶ所 棟 校 園 枚 冊 輛 筆 ราย คน
    stk stück ea nos pc pce unit units und unid ¢ ct cent c€ p.p pp ppt dBm dBi dBA UF UTM UIT
""")
_PERIODS = {
    "a": "year",
    "年": "year",
    "月": "month",
    "日": "day",
    "월": "month",
    "일": "day",
}  # after a stroke
_SAME_UNITS = {"㎡": "m²", "㎞": "km", "㎏": "kg", "℃": "°C", "℉": "°F", "名": "人"}
_SAME_UNITS |= {f"{ring}{scale}": f"°{scale}" for ring in "º˚" for scale in "CF"}
# After a number these name a year, a day or an hour, or make an ordinal.
_NOT_UNITS = word_set("年 月 日 時 时 点 點 년 월 일 시 st nd rd th am pm e er re º ª")
# With no space, other single letters make names: 4G, 3D, 12A, 5c.
_UNSPACED_LETTERS = "mgtshlLVW"


@lru_cache(maxsize=4096)
def quantity_of(shape: str, language: str, *, short_scales: bool = False) -> Numeral | None:
    """With `short_scales`, or a currency, the m of `5m` is millions and the K of `4K` thousands."""
    if len(shape) > MAX_LENGTH:
        return None
    match = _QUANTITY.fullmatch(shape)
    numeral = match and numeral_of(match[1] + match[3])
    if not match or not numeral or numeral.percent or numeral.currency_after:
        return None if shape.isascii() else _in_terms(shape, language)
    suffix = match[2]
    numeral = numeral._replace(suffix=suffix)
    for end in reversed([found.end() for found in _SCALE_END.finditer(suffix)]):
        scale, rest = suffix[:end].strip(), suffix[end:]
        power = scale_power(scale, language)
        scaled = _with_rest(numeral._replace(power=power), scale, rest, language) if power else None
        if scaled and (not _is_short(scale) or _may_scale(scale, scaled.currency, short_scales)):
            return scaled
    return _with_rest(numeral, "", suffix, language)


def is_quantity(text: str) -> bool:
    """Whether it may be one, seen without its column."""
    shape = shape_of(plain(text[: MAX_LENGTH + 1]))
    return bool(quantity_of(shape, "", short_scales=True))


def scale_power(word: str, language: str) -> int:
    """The power of ten that a scale such as `million`, `Mio.` or `百万` stands for, or 0."""
    word = word.casefold().removesuffix(".")
    if small := _NUMERAL_POWERS.get(word[:1]):
        large = cldr.scale_power(word[1:], language)
        return small + large if large or len(word) == 1 else 0
    if word in _NOT_SCALES:
        return 0
    in_english = _OTHER_SCALES.get(word, 0) if language in ("", "en") else 0
    return in_english or cldr.scale_power(word, language)


def unit_named(word: str, language: str) -> str:
    """Equal for the ways to write one unit, such as `day` and `days`; empty if it is no unit."""
    word = word.removesuffix(".").replace("µ", "μ")
    word = _SAME_UNITS.get(word, word)
    if word.casefold() in _NOT_UNITS:
        return ""
    if name := cldr.unit_named(word, language):
        return name
    if word in _OTHER_UNITS or _PREFIXED.fullmatch(word):
        return word
    if "/" in word:
        return word if all(unit_named(part, language) for part in word.split("/")) else ""
    return unit_named(word.lower(), language) if len(word) > 1 and word != word.lower() else ""


def _is_short(scale: str) -> bool:
    """Whether it may as well be a unit or the end of a name. So is 兆, a megabit in China."""
    word = scale.casefold().removesuffix(".")
    if word == "兆":
        return True
    return len(word) <= 2 and word < _UNSPACED and word not in _SURE_ABBREVIATIONS


def _may_scale(letters: str, currency: str, short_scales: bool) -> bool:
    if not currency:
        return short_scales and letters not in ("b", "t")  # a note mark, and tonnes
    return not currency.startswith(("Rp", "IDR"))  # whose M is a billion, on pages of any language


def _with_rest(numeral: Numeral, scale: str, rest: str, language: str) -> Numeral | None:
    """`rest` is what follows the figures and the scale: nothing, a currency or a unit."""
    word, is_apart = rest.strip(), rest[:1] == " " or rest >= _UNSPACED
    if not word:
        return numeral
    if numeral.currency:  # only a rate: "$5/h"
        is_rate = word[0] == "/" and unit_named(word[1:], language)
        return numeral._replace(unit=word) if is_rate else None
    if scale and is_currency(word):
        if scale == "T":
            return None  # a thousand in German accounts, and a trillion in English
        unit = word if word >= _UNSPACED else ""
        return numeral._replace(currency=word, currency_after=True, unit=unit)
    if scale and not is_apart:
        return None
    if word in ("x", "p") and numeral.only_mark:  # a multiple, and pence
        return numeral._replace(unit=word)
    if not is_apart and word.isascii() and len(word) == 1 and word not in _UNSPACED_LETTERS:
        return None
    money, per, measure = word.partition("/")
    is_rate = (
        per
        and money
        and is_currency(money)
        and unit_named(_PERIODS.get(measure, measure), language)
    )
    return numeral._replace(unit=word) if is_rate or unit_named(word, language) else None


def _in_terms(shape: str, language: str) -> Numeral | None:
    """Like `1億2000万円` or `3억 5천만`: a sum of figures, each with a smaller scale."""
    sign = "-" if shape.startswith("-") else ""
    found, at = [], len(sign)
    while term := _TERM.match(shape, at):
        found.append(term.groups())
        at = term.end()
    terms, large = [], 0
    for figures, small_scale, large_scale in reversed(found):
        # In 2천 5백만, the 만 counts for both.
        large = scale_power(large_scale, language) or large
        terms.append((len(figures.replace(",", "")), scale_power(small_scale, language) + large))
    steps = list(pairwise(power for _, power in terms))
    # People leave out a last scale: 1万5 is 15,000 and 3억 5천 is 350 million.
    if not steps or terms[0] == (1, 0) or not all(0 < b - a <= 4 for a, b in steps):
        return None
    reading = Reading(0, ",")
    numeral = Numeral("9,999", reading, reading, sign=sign, terms=tuple(reversed(terms)))
    return _with_rest(numeral._replace(suffix=shape[at:]), "万", shape[at:], language)
