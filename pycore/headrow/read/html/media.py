"""Media queries, answered for the screen of a laptop."""

import operator
import re
from collections.abc import Mapping

from .lengths import EM

SCREEN_WIDTH, _SCREEN_HEIGHT = 1280, 800
_KEYWORDS = {
    "orientation": "landscape",
    "hover": "hover",
    "pointer": "fine",
    "prefers-color-scheme": "light",
}
_LENGTH = r"(\d+(?:\.\d+)?)(px|r?em|)"
_BOUND = re.compile(rf"(min|max)-(?:device-)?(width|height):{_LENGTH}")
_RANGE = re.compile(rf"(?:{_LENGTH}([<>]=?))?(width|height)(?:([<>]=?){_LENGTH})?")
_COMPARE = {"<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge}


def applies(queries: str, width: float = SCREEN_WIDTH) -> bool:
    """`width` is that of the container, for a container query."""
    sizes = {"width": width, "height": _SCREEN_HEIGHT}
    listed = queries.lower().replace("inline-size", "width").replace(" or ", ",").split(",")
    return any(_holds(query, sizes) for query in listed)


def _holds(query: str, sizes: Mapping[str, float]) -> bool:
    words = re.sub(r"\([^()]*\)", " ", query).split()
    features = re.findall(r"\(([^()]*)\)", "".join(query.split()))
    is_screen = set(words) <= {"not", "only", "all", "screen", "and"}
    return (is_screen and all(_has(each, sizes) for each in features)) != ("not" in words)


def _has(feature: str, sizes: Mapping[str, float]) -> bool:
    if bound := _BOUND.fullmatch(feature):
        side, size, number, unit = bound.groups()
        return _compares(sizes[size], ">=" if side == "min" else "<=", _pixels(number, unit))
    if between := _RANGE.fullmatch(feature):
        low, low_unit, low_sign, size, high_sign, high, high_unit = between.groups()
        return (not low or _compares(_pixels(low, low_unit), low_sign, sizes[size])) and (
            not high or _compares(sizes[size], high_sign, _pixels(high, high_unit))
        )
    name, _, value = feature.partition(":")
    return _KEYWORDS.get(name) == value


def _compares(left: float, sign: str, right: float) -> bool:
    return bool(_COMPARE[sign](left, right))


def _pixels(number: str, unit: str) -> float:
    return float(number) * (EM if unit.endswith("em") else 1)
