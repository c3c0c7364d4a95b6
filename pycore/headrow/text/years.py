"""The years that a text gives in full, which tell the century of those that it does not."""

from .patterns import lazy_pattern

_YEAR = lazy_pattern(r"(?<!\d)(?:19|20)\d\d(?!\d)")
_DAY_WITH_YEAR = lazy_pattern(
    r"\b\d\d?(?:\w{0,2}\W{1,2}\w{1,10})?\W{1,2}\d{4}|\d{4}[-/.年년] ?\d\d?\b"
)


def full_years(text: str) -> set[int]:
    return set(map(int, _YEAR.findall(text)))


def years_of_dates(text: str) -> set[int]:
    """Four digits alone may be any number."""
    return full_years(" ".join(_DAY_WITH_YEAR.findall(text))) if _YEAR.search(text) else set()
