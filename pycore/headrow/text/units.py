"""What states a unit: a line for a whole table, or a word for one column."""

import re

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
        | \w+\sin\s(?:thousands|millions|billions|percent)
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
_UNIT_PHRASE = re.compile(
    rf"\([^()]{{0,30}}\b(?:in|en)\b[^()]{{0,12}}?(?:{_SCALE}|000)[^()]{{0,120}}\)"
    r"|[(（]?(?:[單单単]位|단위|Units?)\s*[:：][^)）\n]{1,40}[)）]?",
    re.IGNORECASE,
)


def is_unit_line(text: str) -> bool:
    """A remark such as `(in millions, except per share)` or `단위: 백만원`."""
    return bool(_UNIT_LINE.match(text))


def is_unit(text: str) -> bool:
    """One column's unit, such as `%`, `(kg)` or `$'000`."""
    return bool(_UNIT.fullmatch(text))


def labels_units(text: str) -> bool:
    """The first cell of a row that gives each column's unit."""
    return bool(_UNITS_LABEL.fullmatch(text))


def unit_phrase(text: str) -> str:
    """The part of a caption or a sentence that states a unit, such as "(in millions)"."""
    return found[0].strip() if (found := _UNIT_PHRASE.search(text)) else ""


def with_unit(name: str, unit: str) -> str:
    """A column's name that says its unit, once."""
    if not unit or re.search(rf"(?<![^\W\d]){re.escape(unit)}(?!\w)", name, re.IGNORECASE):
        return name
    return f"{name} ({unit})" if name else unit
