"""Whether a column is worth offering to split."""

import re

from ...model import Doubt, Message
from ...text.compounds import Compound, compound_of
from .code_headers import is_numbering, names_codes
from .profile import Profile
from .time_headers import SCORES

SEVERAL = Message("offerSplit", "{0} is more than a plain number.")
SPLIT = Message("choiceSplit", "Split into columns")

# Seasons, phone numbers and codes.
_NO_RANGE = re.compile(r"9999[-/][09]{2}$|999-9999$|(?:.*[- /])?0[09]")


def split_offer(profile: Profile) -> Doubt | None:
    header, numbers = profile.header, profile.written_numbers
    if profile.mixed or names_codes(header) or is_numbering(header):
        return None
    others = (shape for shape in profile.with_digits if shape not in numbers)
    several = {
        shape
        for shape in others
        if (found := compound_of(shape, profile.language))
        and _is_worth_splitting(shape, found, header)
    }
    if len({one.unit for one in numbers.values()}) > 1 and not profile.unit:
        several |= {shape for shape, one in numbers.items() if one.unit}
    if not several or not profile.is_mostly({*several, *numbers}):
        return None
    example = next(
        t for t, shape in zip(profile.texts, profile.shapes, strict=True) if shape in several
    )
    choice = SPLIT, profile.column.overrides._replace(split=True)
    return Doubt(SEVERAL.about(example), (choice,))


def _is_worth_splitting(shape: str, compound: Compound, header: str) -> bool:
    main = compound.main
    if compound.is_single or (main.joint not in ("", "±") and _NO_RANGE.match(shape)):
        return False
    if len(main.texts) == 3 or main.joint in (":", "/"):  # more often a date, a time or a fraction
        return SCORES.found_in(header) or len(re.findall("[-–/:]", header)) == len(main.texts) - 1
    return True
