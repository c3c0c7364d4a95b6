"""Figures with a colon or a dot: times of day, durations, or neither."""

import re
from collections.abc import Callable, Mapping
from functools import reduce

from ...model import Doubt, DurationFields, Look, Message, Timed, Value
from ...text.clock_forms import ClockForm, clock_form_of
from ...text.kinds import is_dash
from ...text.vocabulary import word_set
from .column import TypedColumn
from .header_words import ACCOUNTS
from .profile import Profile
from .texts import as_text
from .time_headers import (
    CONTESTS,
    DURATION,
    IN_HOURS,
    IN_MINUTES,
    OTHER_MEASURES,
    SCORES,
    TIME,
    TIME_OF_DAY,
    TIMETABLE,
)

TIMES = Message("typeTimes", "Its values are times of day.")
DURATIONS = Message("typeDurations", "Its values are durations.")
TWO_LENGTHS = Message("doubtDuration", "{0} could be hours or minutes, so it is kept as text.")
_FIELDS: dict[DurationFields, Message] = {
    "h:mm": Message("choiceHours", "Hours and minutes"),
    "m:ss": Message("choiceMinutes", "Minutes and seconds"),
}

# People plan in steps of so many minutes, while measured figures end in any digit.
PLANNED_MINUTES = 5

_LENGTH = re.compile(r"(?:([09]{1,4}):)?([09]{1,4}):([09]{2})(?:[.,]([09]{1,3}))?")
DOTTED = word_set("9.99 99.99 09.99 0.99")


Reader = Callable[[str], float | None]  # from a plain text to its seconds


def type_times(profile: Profile, headings: str) -> TypedColumn | None:
    """None if the column holds neither. `headings` are the table's title and all its headers."""
    chosen, header = profile.column.overrides, profile.header
    clocks = _clock_forms(profile)
    if chosen.type == "time":
        dotted = DOTTED & profile.counts.keys()
        clocks |= {s: form for s in dotted if (form := clock_form_of(s.replace(".", ":")))}
        return _as_clocks(profile, clocks)
    lengths = {shape: found for shape in profile.with_digits if (found := _LENGTH.fullmatch(shape))}
    if chosen.type == "duration" or (chosen.duration_fields and profile.is_mostly(lengths)):
        return _as_durations(profile, lengths)
    if not profile.is_mostly({*clocks, *lengths}):
        return None
    if any(form.has_words for form in clocks.values()):
        return _as_clocks(profile, {s: form for s, form in clocks.items() if form.has_words})
    if SCORES.found_in(header):
        return None
    names_time = TIME.found_in(header) or TIME_OF_DAY.found_in(header)
    names_length = any(words.found_in(header) for words in (DURATION, IN_MINUTES))
    if names_length or (names_time and any(found[4] for found in lengths.values())):
        return _as_durations(profile, lengths)
    if _are_clocks(profile, clocks, headings):
        return _as_clocks(profile, clocks)
    is_length = names_time or IN_HOURS.found_in(header)
    return _as_durations(profile, lengths) if is_length else None


def type_clocks(profile: Profile) -> TypedColumn:
    return _as_clocks(profile, _clock_forms(profile))


def _clock_forms(profile: Profile) -> dict[str, ClockForm]:
    return {shape: form for shape in profile.with_digits if (form := clock_form_of(shape))}


def _are_clocks(profile: Profile, clocks: Mapping[str, ClockForm], headings: str) -> bool:
    distinct = set(zip(profile.shapes, profile.plain_texts, strict=True))
    timed = [(clocks[shape], text) for shape, text in distinct if shape in clocks]
    if not timed or any(form.seconds(text) is None and text != "24:00" for form, text in timed):
        return False
    if TIME_OF_DAY.found_in(profile.header) or TIMETABLE.found_in(headings):
        return True
    # A day goes past ten o'clock, or its hours are padded, which a song's minutes are not.
    has_two_digits = any(shape[1] != ":" for shape in clocks)
    names_time = TIME.found_in(profile.header)
    if not any((form.seconds(text) or 0) % (60 * PLANNED_MINUTES) for form, text in timed):
        return (has_two_digits or names_time) and not IN_HOURS.found_in(profile.header)
    return has_two_digits and names_time and not CONTESTS.found_in(headings)


def _as_clocks(profile: Profile, clocks: Mapping[str, ClockForm]) -> TypedColumn:
    readers = {shape: (form.seconds, form.pattern) for shape, form in clocks.items()}
    return TypedColumn("time", TIMES, *_converted(profile, readers, is_duration=False))


def _as_durations(profile: Profile, lengths: Mapping[str, re.Match[str]]) -> TypedColumn | None:
    chosen = profile.column.overrides
    fields = chosen.duration_fields or _stated_fields(profile.header, lengths)
    if not lengths:
        return None
    if not fields:
        choices = tuple(
            (label, chosen._replace(type="duration", duration_fields=choice))
            for choice, label in _FIELDS.items()
        )
        doubt = Doubt(TWO_LENGTHS.about(profile.texts_of(lengths)[0]), choices)
        text = as_text(profile, doubt.message)
        return text._replace(doubt=doubt) if chosen.type else text._replace(offer=doubt)
    readers = {shape: _length_reader(found, fields) for shape, found in lengths.items()}
    return TypedColumn("duration", DURATIONS, *_converted(profile, readers, is_duration=True))


def _stated_fields(header: str, lengths: Mapping[str, re.Match[str]]) -> DurationFields | None:
    """What the two fields of 2:35 count, by the header or beside 1:02:35 or 2:35.4."""
    if any(found[1] or found[4] for found in lengths.values()):
        return "m:ss"
    return "h:mm" if IN_HOURS.found_in(header) else "m:ss" if IN_MINUTES.found_in(header) else None


def _length_reader(shape: re.Match[str], fields: DurationFields) -> tuple[Reader, str]:
    in_hours = fields == "h:mm" and not (shape[1] or shape[4])
    pattern = "{[h]}:{nn}:{ss}" if shape[1] else "{[h]}:{nn}" if in_hours else "{[m]}:{ss}"

    def seconds(text: str) -> float | None:
        first, *others = map(float, text.replace(",", ".").split(":"))
        total = reduce(lambda total, field: 60 * total + field, others, first)
        return round(total * (60 if in_hours else 1), 3) if max(others) < 60 else None

    return seconds, f"{pattern}{{.{'0' * len(shape[4])}}}" if shape[4] else pattern


def _converted(
    profile: Profile, readers: Mapping[str, tuple[Reader, str]], *, is_duration: bool
) -> tuple[list[Value], list[Look | None]]:
    by_shape = {shape: Look(pattern=pattern) for shape, (_, pattern) in readers.items()}
    values: list[Value] = []
    looks: list[Look | None] = []
    for text, plain, shape in zip(profile.texts, profile.plain_texts, profile.shapes, strict=True):
        seconds = readers[shape][0](plain) if shape in readers else None
        if seconds is None:
            values.append(text if text and not is_dash(shape) else None)
        else:
            values.append(timed := Timed(text))
            timed.seconds, timed.is_duration = seconds, is_duration
        looks.append(None if seconds is None else by_shape[shape])
    return values, looks


def are_dotted_times(profile: Profile, title: str) -> bool:
    """Like 8.30 and 17.00 under "Opens". Under "Open" or "Time" they may be prices or seconds."""
    if not profile.numerals.keys() <= DOTTED:
        return False
    header = profile.header
    if ACCOUNTS.found_in(header) or OTHER_MEASURES.found_in(header):
        return False
    is_named = TIME_OF_DAY.found_in(header) or TIMETABLE.found_in(title)
    if not (is_named or TIME.found_in(header)):
        return False
    fields = [text.split(".") for text in profile.texts_of(profile.numerals)]
    if not all(int(hour) <= 24 and int(minute) < 60 for hour, minute in fields):
        return False
    return is_named or not any(int(minute) % PLANNED_MINUTES for _, minute in fields)
