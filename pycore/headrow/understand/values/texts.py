"""A column that stays text."""

import re
from collections.abc import Sequence

from ...model import Doubt, Message, Value
from ...text.kinds import is_dash
from .column import TypedColumn, no_looks
from .profile import Profile

TEXT = Message("typeText", "Its values are text.")
ORDINALS = Message("typeOrdinals", "Its values are places in an order.")

_ORDINAL = re.compile(r"(?:T-?|=)?9+(?:st|nd|rd|th|er|re|e|ème|\.-?|\.?[ºª°]|位|위)=?|第9+[名位]?")


def as_text(profile: Profile, reason: Message = TEXT, doubt: Doubt | None = None) -> TypedColumn:
    values: Sequence[Value] = profile.texts
    if "" in profile.counts:
        values = [text or None for text in profile.texts]
    return TypedColumn("text", reason, values, no_looks(len(values)), doubt)


def without_dashes(profile: Profile, reason: Message = TEXT) -> TypedColumn:
    """Text in which a lone dash stands for no value."""
    blanks = {shape for shape in profile.counts if not shape or is_dash(shape)}
    pairs = zip(profile.texts, profile.shapes, strict=True)
    values: list[Value] = [None if shape in blanks else text for text, shape in pairs]
    return TypedColumn("text", reason, values, no_looks(len(values)))


def holds_ordinals(profile: Profile) -> bool:
    return profile.is_mostly(filter(_ORDINAL.fullmatch, profile.with_digits))
