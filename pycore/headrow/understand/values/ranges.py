"""A range such as 5.49% – 12.99% may be set in two columns, with its dash in the second."""

from collections.abc import Sequence

from ...text.kinds import rough_number
from .header_words import CHANGE
from .profile import Profile

# So many losses in a row are seldom all larger than the figures beside them.
FEWEST_RANGES = 3
ROWS_READ = 200


def ends_ranges(profile: Profile, profiles: Sequence[Profile]) -> bool:
    if any(one.sign != "-" for one in profile.numerals.values()) or profile not in profiles[1:]:
        return False
    before = profiles[profiles.index(profile) - 1]
    rows = zip(before.texts[:ROWS_READ], profile.texts, profile.shapes, strict=False)
    pairs = [(low, high) for low, high, shape in rows if shape in profile.numerals]
    if len(pairs) < FEWEST_RANGES or CHANGE.found_in(profile.header):
        return False
    return all(_is_range(low, high) for low, high in pairs)


def _is_range(low: str, high: str) -> bool:
    if not high.startswith(("–", "- ")) or low.endswith("%") != high.endswith("%"):
        return False
    start, end = rough_number(low), rough_number(high)
    return start is not None and end is not None and 0 <= start < -end
