"""Rows of figures among rows of words, as where products or species are compared."""

from collections.abc import Sequence

from .code_headers import names_codes
from .profile import Profile

# One column may hold a name such as 1917. So many that hold figures in one row are no chance.
FEWEST_COLUMNS = 2


def rows_of_figures(texts: Sequence[Profile], labels: Sequence[str]) -> list[int]:
    """The rows in which all of these columns of text hold numbers, or nothing."""
    numbered = [profile for profile in texts if profile.numerals]
    if len(numbered) < FEWEST_COLUMNS or len(labels) != len(numbered[0].shapes):
        return []
    return [
        at
        for at, label in enumerate(labels)
        if all(one.shapes[at] in one.numerals or not one.shapes[at] for one in texts)
        and sum(bool(one.shapes[at]) for one in numbered) >= FEWEST_COLUMNS
        and any(map(str.isalpha, label))
        and not names_codes(label)
    ]
