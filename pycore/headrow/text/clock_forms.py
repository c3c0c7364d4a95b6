"""The grammar of a written time of day, alone or after a date."""

import re
from functools import lru_cache
from typing import NamedTuple

_MORNING = r"[aA]\.? ?[mM]\.?|上午|午前|오전"
_AFTERNOON = r"[pP]\.? ?[mM]\.?|下午|午後|오후"
_PERIOD = f"{_MORNING}|{_AFTERNOON}"
# For shapes. A dot parts the fields only where something else says that it is a time.
CLOCK = (
    rf"(?:(?P<before>{_PERIOD}) ?)?(?P<h>[09]{{1,2}})"
    rf"(?:(?:[:h]|[時时시] ?|\.(?=[09]{{2}} ?(?:{_PERIOD}|Uhr)))(?P<nn>[09]{{2}})[分분]?"
    r"(?::(?P<ss>[09]{2}))?)?"
    rf"(?: ?(?P<after>{_PERIOD})| Uhr)?"
)


class ClockForm(NamedTuple):
    fields: tuple[slice, ...]  # the hour, and the minute and second if they are written
    half: int | None  # hours from midnight to the half of the day that it names
    pattern: str  # as in `Look`
    has_words: bool  # so it is surely a time of day, unlike 3:45
    last_hour: int = 12  # of a half of the day

    def seconds(self, text: str) -> int | None:
        """Since midnight. None if there is no such time."""
        hour, minute, second = (*(int(text[field]) for field in self.fields), 0, 0)[:3]
        if self.half is not None:
            if hour > self.last_hour:
                return None
            hour = hour % 12 + self.half
        is_real = hour < 24 and minute < 60 and second < 60
        return 3600 * hour + 60 * minute + second if is_real else None


@lru_cache(maxsize=1024)
def clock_form_of(shape: str, start: int = 0) -> ClockForm | None:
    """Of all that follows `start`."""
    match = re.compile(CLOCK).fullmatch(shape, start)
    period = match and (match["before"] or match["after"])
    if not match or not (period or match["nn"]):
        return None
    names = [name for name in ("h", "nn", "ss") if match[name]]
    pattern = ":".join(f"{{{name}}}" for name in names)
    if match["h"] == "09":
        pattern = pattern.replace("{h}", "{hh}")
    if period:
        pattern = f"{{ampm}} {pattern}" if match["before"] else f"{pattern} {{ampm}}"
    half = (12 if re.fullmatch(_AFTERNOON, period) else 0) if period else None
    fields = tuple(slice(*match.span(name)) for name in names)
    has_words = bool(period) or match[0].endswith(("Uhr", "分", "분"))
    # 午前12時 is noon in opening hours, and midnight to a computer.
    return ClockForm(fields, half, pattern, has_words, 11 if period == "午前" else 12)
