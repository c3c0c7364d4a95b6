"""Which rows and columns a table's "in millions" is not meant for."""

import re
from collections.abc import Sequence

from ..text.scales import BRACKETED, Scale, powers_in
from ..text.vocabulary import words_in

# A longer label that holds an excepted word is about something else.
_MOST_WORDS = 4

_NEVER_SCALED = (
    r"[%％]\W*$|^\W*[%％]|% (?:of|change)|\b(?:per|percent\w*|pro[sz]ent|eps|dps|je|cents|pence)\b"
    r"|par action|por acción|\((?:in )?(?:x|times|years|months|days|dollars|\$|€|£)\)"
    r"|\b(?:rates?|ratios?|prices?|index|par value)\W*$"
    r"|^(?:days|age)\b"
    r"|^(?:years?|notes?|ref|rank|no|附註|附注|注記|주석)\W*$|每股|주당|株当たり|[率比율률]$"
)
_SHARE_COUNTS = (
    r"^(?!.*(?:par value|authori[sz]ed))(?:shares\b(?! (?:re|issued for|with))|denominator"
    r"|.*(?:(?:number of|weighted|average|diluted|basic)\b.*\bshares|shares outstanding|dilutive"
    r"|股數|股数|株式数|주식 ?수))"
)
_COUNTS = r"\bnumber of\b|\b(?:employees|headcount|staff|stores|branches)\W*$|人數|人数|従業員数"
_PER_SHARE_ROWS = r"^(?:basic|diluted)\b|^(?:基本|稀釋|稀释)$"


def is_meant(scale: Scale, labels: Sequence[str], language: str) -> bool:
    """`labels` are a header, or a row's label and those above it. The first that tells decides."""
    for label in map(str.casefold, labels):
        if powers := powers_in(" ".join(re.findall(BRACKETED, label)), language):
            return powers == {scale.power}
        if re.search(_SHARE_COUNTS, label):
            return scale.is_for_shares
        if re.search(_NEVER_SCALED, label) or (scale.is_for_money and re.search(_COUNTS, label)):
            return False
        words = {word.removesuffix("s") for word in words_in(label)}
        if len(words) <= _MOST_WORDS and words & scale.excepted:
            return False
    return not re.search(_PER_SHARE_ROWS, labels[0].casefold())
