"""Names for the parts of a split column, from its header where that tells them apart."""

import re
from collections.abc import Sequence

from ...text.quantities import unit_named

_BRACKETS = re.compile(r"(.*\S)\s*[(\[（]([^()\[\]]+)[)\]）]")
_WORDS = {"value": "", "first": "1", "second": "2", "third": "3"}
_ENDS = ("low", "high", "first", "second", "third")


def part_names(heading: str, parts: Sequence[str], language: str) -> dict[str, str]:
    """`Mean (SD)` gives `Mean` and `Mean SD`, `W–L` gives `W` and `L`, and `Days` `Days low`."""
    words, aside = dict(_WORDS), "in brackets"
    bracketed = _BRACKETS.fullmatch(heading)
    if bracketed and parts[-1].startswith("aside") and not _is_own_unit(bracketed, language):
        heading, aside = bracketed.groups()
    if "error" in parts and (found := re.fullmatch(r"(.*[^\s(]) ?± ?([^()]+)", heading)):
        heading, words["error"] = found.groups()
    ends, pieces = [part for part in parts if part in _ENDS], re.split(r" ?[-–/:] ?", heading)
    is_list = len(pieces) == len(ends) and all(piece and " " not in piece for piece in pieces)
    own = dict(zip(ends, pieces, strict=True)) if is_list else {}

    def name(part: str) -> str:
        kind = part.removeprefix("aside_")
        return " ".join(filter(None, (heading, aside * (kind != part), words.get(kind, kind))))

    return {part: own.get(part) or name(part) for part in parts}


def _is_own_unit(heading: re.Match[str], language: str) -> bool:
    """As in `Weight (kg)`, and not in `Height, cm (in)`."""
    last = heading[1].split()[-1]
    return (
        bool(unit_named(heading[2], language))
        and not heading[2].isupper()
        and not unit_named(last, language)
    )
