"""What a column's own cells prove about how it is written, which no earlier choice may overrule."""

import re
from collections.abc import Collection
from typing import Literal

from ...model import Column, ColumnOverrides, DateOrder, DecimalMark, Message
from ...text.language import declared_language
from .codes import why_codes
from .column import ColumnText
from .dates import ORDERS
from .decimal_mark import leading_mark
from .numbers import AS_NUMBERS, COMMA, POINT
from .profile import Profile

Convention = DateOrder | DecimalMark | Literal["padded"]  # codes, such as 007

_OVERRULED = Message(
    "choiceOverruled",
    "The values contradict “{1}”, which was chosen earlier for “{0}”, so it was not applied.",
)
_PADDED = re.compile(r"0\d+")
_MARKS = {".": POINT, ",": COMMA}
# A first field above 12 may be a year as well as a day, so it says nothing against "ymd".
_DISPROVED_BY = {".": ",", ",": ".", "dmy": "mdy", "mdy": "dmy", "ymd": "mdy"}


def proved_by(column: Column, language: str) -> set[Convention]:
    text = ColumnText(column.path, column.texts, column.marks)
    profile = Profile(text, declared_language(language).code)
    proved: set[Convention] = {*profile.date_orders}
    if profile.holds_numbers and not why_codes(profile, ""):
        mark = leading_mark(profile.decimal_votes)
        proved.update([mark] if mark else profile.decimal_votes)
    if any(map(_PADDED.fullmatch, column.texts)):
        proved.add("padded")
    return proved


def without_disproved(
    chosen: ColumnOverrides, name: str, own: Collection[Convention], around: Collection[Convention]
) -> tuple[ColumnOverrides, list[Message]]:
    """Goes by what the column proves, and where that leaves it open by the columns `around` it."""

    def is_disproved(choice: Convention) -> bool:
        return _DISPROVED_BY[choice] in (own if choice in own else {*own, *around})

    notices = []
    if chosen.date_order and is_disproved(chosen.date_order):
        notices.append(_OVERRULED.about(name, ORDERS[chosen.date_order]))
        chosen = chosen._replace(date_order=None)
    if chosen.decimal_mark and is_disproved(chosen.decimal_mark):
        notices.append(_OVERRULED.about(name, _MARKS[chosen.decimal_mark]))
        chosen = chosen._replace(decimal_mark=None)
    if chosen.type == "number" and "padded" in own:
        notices.append(_OVERRULED.about(name, AS_NUMBERS))
        chosen = chosen._replace(type=None)
    return chosen, notices
