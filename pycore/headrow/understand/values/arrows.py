"""What an arrow beside a number means: up or down, a minus in accounts, or only a trend."""

from collections.abc import Mapping

from .header_words import CHANGE, LEVEL
from .profile import Profile
from .surroundings import Surroundings

_UP_AND_DOWN = {"▲": "+", "△": "+", "▼": "-"}
# Accounts in these languages write a triangle for minus.
_MINUS_TRIANGLES = {"ja": "▲△", "ko": "△", "zh": "△"}


def arrow_signs(profile: Profile, around: Surroundings) -> Mapping[str, str]:
    """The sign that each arrow gives. Empty if that is not settled."""
    pointed = [numeral for numeral in profile.numerals.values() if numeral.arrow]
    arrows = {numeral.arrow for numeral in pointed}
    is_forced = profile.column.overrides.type == "number"
    if "▼" in arrows:
        return _UP_AND_DOWN if is_forced or _holds_changes(profile) else {}
    if profile.has_cues or around.points_down or all(numeral.sign for numeral in pointed):
        return _UP_AND_DOWN
    if len(arrows) > 1:
        return {"△": "+", "▲": "-"} if is_forced else {}  # as Japanese market pages have it
    (arrow,) = arrows
    sign = _lone_sign(arrow, profile, around)
    if not sign and is_forced:
        sign = "-" if arrow == "△" else "+"
    return {arrow: sign} if sign else {}


def _holds_changes(profile: Profile) -> bool:
    """Beside a price or a rank, ▼ says that it fell, not that it is below zero."""
    falling = [numeral for numeral in profile.numerals.values() if numeral.arrow == "▼"]
    if CHANGE.found_in(profile.header) or all(numeral.sign == "-" for numeral in falling):
        return True
    is_named = any(map(str.isalpha, profile.header)) and not profile.mixed
    is_rate = all(numeral.percent for numeral in falling)
    return is_named and is_rate and not LEVEL.found_in(profile.header)


def _lone_sign(arrow: str, profile: Profile, around: Surroundings) -> str:
    """Of a triangle that points up, in a table where none points down."""
    if any(arrow in _MINUS_TRIANGLES.get(code, "") for code in around.language_codes):
        has_other_minus = profile.numbers(lambda n: n.sign == "-") or around.page.points_down
        return "" if has_other_minus else "-"
    # Japanese accounts may be in translation, or have nothing but characters shared with Chinese.
    has_unmarked = profile.numbers(lambda n: not (n.arrow or n.sign) and n.figures[0] != "0")
    may_be_japanese = around.written.code == "zh" and around.declared.code != "zh"
    return "" if arrow == "△" or may_be_japanese or (has_unmarked and not profile.mixed) else "+"
