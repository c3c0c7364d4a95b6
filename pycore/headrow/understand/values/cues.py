"""Signs that a page gives beside a number: an icon, or a word for screen readers.

They are written into the text, as `▼ 1,100`, so that one set of rules reads every arrow and a cell
that stays text still shows its sign.
"""

import re
from collections.abc import Mapping, Sequence
from functools import lru_cache

from ...model import Marks
from ...text.kinds import kind_of
from ...text.numerals import ARROWS
from ...text.quantities import is_quantity
from ...text.shapes import plain
from ...text.vocabulary import Vocabulary

_DOWN = Vocabulary("""
    down dn decreas* declin* fall falls falling fell drop dropped loss lower minus
    arrowdown downarrow baisse gefallen fallend runter baja bajada queda снижение падение
    하락 하향 하한 감소 下落 下降 下跌 減少 减少 値下 マイナス ▼
""")
_UP = Vocabulary("""
    up increas* rise rises rising rose gain higher plus arrowup uparrow
    hausse gestiegen steigend sube subida alta рост
    상승 상향 상한 증가 上昇 上升 上涨 上漲 増加 增加 値上 ▲
""")
# Controls that point up or down and say nothing of the number.
_CONTROLS = Vocabulary("sort* expand* collaps* toggle* menu thumb* vote* drop-down scroll* move")
_MINUS_WORDS = frozenset({"minus", "negative", "-", "moins", "menos", "마이너스", "マイナス"})
_CAMEL_CASE = re.compile(r"(?<=[a-z])(?=[A-Z])")


def with_cues(texts: Sequence[str], marks: Mapping[int, Marks]) -> Sequence[str]:
    signs = {at: sign for at, mark in marks.items() if mark.cues and (sign := _sign(mark.cues))}
    if not signs:
        return texts
    signed = list(texts)
    for at, sign in signs.items():
        if _lacks_sign(texts[at], sign) and not marks[at].struck:
            signed[at] = sign + texts[at]
    return signed


def _lacks_sign(text: str, sign: str) -> bool:
    written = plain(text)
    # A cell that will stay text needs no ▲, but must not lose its ▼: "▼ 5–10".
    is_number = kind_of(text) in ("number", "year") or is_quantity(text)
    if not is_number and (sign == "▲ " or not re.match(r"\W{0,2}\d", written)):
        return False
    agreeing = "+" if sign == "▲ " else "-"
    return agreeing not in written and not any(arrow in written for arrow in ARROWS)


@lru_cache(maxsize=256)
def _sign(cues: tuple[str, ...]) -> str:
    spaced = (_CAMEL_CASE.sub(" ", plain(cue)) for cue in cues)
    words = " ".join(cue for cue in spaced if not _CONTROLS.found_in(cue))
    whole = {plain(cue).strip().casefold() for cue in cues}
    # Both stand around the number in a stepper, "− 2 +".
    down, up = _DOWN.found_in(words) or "-" in whole, _UP.found_in(words) or "+" in whole
    if not up and whole & _MINUS_WORDS:
        return "-"
    return "" if down == up else "▼ " if down else "▲ "
