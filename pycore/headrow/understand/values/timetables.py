"""Tables of times that no header names. Alone, 5.49 is a decimal and 5:49 may be a length."""

from collections.abc import Iterable, Sequence
from itertools import pairwise

from ...text.vocabulary import Vocabulary
from .header_words import ACCOUNTS
from .profile import Profile
from .time_headers import CONTESTS, DURATION, OTHER_MEASURES, TIMETABLE
from .times import DOTTED

# Among so many different decimals, some would end in .60 or more.
FEWEST_TIMES = 12
# Prices end in a few figures, with a last 0, 5 or 9. Times have the first many, or the second
# many others.
FEWEST_MINUTES, FEWEST_ODD_MINUTES = 8, 3
# Measurements below 1 may all be small, while a timetable reaches into the day.
FIRST_HOUR = 4
# Nights are counted on past midnight, up to this hour.
LAST_HOUR = 29
# Of the steps from one stop or one service to the next, this share is no longer than so many
# minutes, and goes the same way.
STEADY_SHARE, LONGEST_STEP = 0.75, 120

_CLOCKS = DOTTED | {shape.replace(".", ":") for shape in DOTTED}
_DAY = 24 * 60
_CALLS = frozenset({"ab", "an", "arr", "dep", "arr.", "dep.", "dép.", "avg.", "ank.", "odj."})
_RATES = Vocabulary("% rate rates yield* zins* taux tasa*")

Clock = tuple[int, int]


def timetable_columns(profiles: Sequence[Profile], title: str, headings: str) -> list[Profile]:
    columns = [
        profile
        for profile in profiles
        if 2 * profile.cells(_CLOCKS) > profile.cells(profile.numerals)
        and not any(
            words.found_in(profile.header) for words in (ACCOUNTS, OTHER_MEASURES, DURATION)
        )
    ]
    clocks = list(map(_clocks, columns))
    times = {clock for column in clocks for clock in column if clock}
    if not times or any(hour > LAST_HOUR or minute >= 60 for hour, minute in times):
        return []
    is_named = all(TIMETABLE.found_in(f"{title} {profile.header}") for profile in columns)
    if is_named or any(len(_CALLS & p.counts.keys()) > 1 for p in profiles):
        return columns
    if any(words.found_in(headings) for words in (CONTESTS, _RATES)):
        return []
    hours, minutes = map(set, zip(*times, strict=True))
    odd = sum(minute % 10 not in (0, 5, 9) for minute in minutes)
    is_varied = len(minutes) >= FEWEST_MINUTES or odd >= FEWEST_ODD_MINUTES
    if not is_varied or len(times) < FEWEST_TIMES or len(hours) < 3 or max(hours) < FIRST_HOUR:
        return []
    return columns if _are_steady(clocks) or _are_steady(zip(*clocks, strict=False)) else []


def _clocks(profile: Profile) -> list[Clock | None]:
    pairs = zip(profile.plain_texts, profile.shapes, strict=True)
    return [(int(text[:-3]), int(text[-2:])) if shape in _CLOCKS else None for text, shape in pairs]


def _are_steady(lines: Iterable[Sequence[Clock | None]]) -> bool:
    steps = [
        (60 * (later[0] - hour) + later[1] - minute) % _DAY
        for line in lines
        for (hour, minute), later in pairwise(filter(None, line))
    ]
    onwards = sum(step <= LONGEST_STEP for step in steps)
    backwards = sum(step >= _DAY - LONGEST_STEP for step in steps)
    return 2 * len(steps) >= FEWEST_TIMES and max(onwards, backwards) >= STEADY_SHARE * len(steps)
