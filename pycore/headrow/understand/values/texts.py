"""A column that stays text."""

import re

from ...model import Doubt, Message, Value
from .column import TypedColumn
from .kinds import is_dash
from .survey import Survey

TEXT = Message("typeText", "Its values are text.")
ORDINALS = Message("typeOrdinals", "Its values are places in an order.")

_ORDINAL = re.compile(r"(?:T-?|=)?9+(?:st|nd|rd|th|er|re|e|ème|\.|\.?[ºª°]|位|위)=?|第9+[名位]?")


def as_text(survey: Survey, reason: Message = TEXT, doubt: Doubt | None = None) -> TypedColumn:
    values: list[Value] = list(survey.texts)
    if "" in survey.counts:
        values = [text or None for text in survey.texts]
    return TypedColumn("text", reason, values, [None] * len(values), doubt)


def without_dashes(survey: Survey, reason: Message = TEXT) -> TypedColumn:
    """Text in which a lone dash stands for no value."""
    blanks = {shape for shape in survey.counts if not shape or is_dash(shape)}
    pairs = zip(survey.texts, survey.shapes, strict=True)
    values: list[Value] = [None if shape in blanks else text for text, shape in pairs]
    return TypedColumn("text", reason, values, [None] * len(values))


def holds_ordinals(survey: Survey) -> bool:
    return survey.is_mostly(filter(_ORDINAL.fullmatch, survey.with_digits))
