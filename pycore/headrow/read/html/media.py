"""Media queries, answered for the screen of a laptop."""

import operator
import re

from .lengths import EM

_SCREEN = {"width": 1280, "height": 800}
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


def applies(queries: str) -> bool:
    return any(map(_holds, queries.lower().replace(" or ", ",").split(",")))


def _holds(query: str) -> bool:
    words = re.sub(r"\([^()]*\)", " ", query).split()
    features = re.findall(r"\(([^()]*)\)", "".join(query.split()))
    is_screen = set(words) <= {"not", "only", "all", "screen", "and"}
    return (is_screen and all(map(_has, features))) != ("not" in words)


def _has(feature: str) -> bool:
    if bound := _BOUND.fullmatch(feature):
        side, size, number, unit = bound.groups()
        return _compares(_SCREEN[size], ">=" if side == "min" else "<=", _pixels(number, unit))
    if between := _RANGE.fullmatch(feature):
        low, low_unit, low_sign, size, high_sign, high, high_unit = between.groups()
        return (not low or _compares(_pixels(low, low_unit), low_sign, _SCREEN[size])) and (
            not high or _compares(_SCREEN[size], high_sign, _pixels(high, high_unit))
        )
    name, _, value = feature.partition(":")
    return _KEYWORDS.get(name) == value


def _compares(left: float, sign: str, right: float) -> bool:
    return bool(_COMPARE[sign](left, right))


def _pixels(number: str, unit: str) -> float:
    return float(number) * (EM if unit.endswith("em") else 1)
