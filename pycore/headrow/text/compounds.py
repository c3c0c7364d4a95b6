"""The grammar of a cell with more than a number: `182 (70)`, `3.2 ± 0.4`, `5–10`, `<0.1`."""

import re
from functools import lru_cache
from typing import Literal, NamedTuple

from .kinds import rough_number
from .numerals import Numeral, numeral_of
from .quantities import quantity_of
from .shapes import shape_of

# Room for an estimate, its stars and its interval.
MAX_LENGTH = 60

Joint = Literal["", "±", "-", ":", "/", " "]

# The patterns are for plain texts.
_CELL = re.compile(r"(.+?)([*†‡]*)(?:\s?[(\[]([^()\[\]]+)[)\]])?([*†‡]*)", re.DOTALL)
_BOUND = re.compile(r"([<>]=?|[≤≥≦≧~≈]) ?(.+)|(.+)\+")
_JOINTS: dict[Joint, str] = {
    "±": r" ?(?:±|\+/?-) ?",
    "-": r" to | bis | à |(?<=[^\s(-]) ?[-~〜] ?",
    ":": " ?: ?",
    "/": " ?/ ?",
    " ": r"\s",
}
_IN_INTERVAL = r"[,;] |;"
_ENDING = re.compile(r"\D*$")


class Figures(NamedTuple):
    texts: tuple[str, ...] = ()  # each with the currency, scale and unit that they share
    joint: Joint = ""
    bound: str = ""


class Compound(NamedTuple):
    main: Figures
    aside: Figures = Figures()  # in brackets
    mark: str = ""

    @property
    def is_single(self) -> bool:
        return not (self.main.joint or self.main.bound or self.aside.texts or self.mark)


@lru_cache(maxsize=4096)
def compound_of(text: str, language: str) -> Compound | None:
    """`text` is plain. A shape will do, to learn which parts its cells have."""
    if len(text) > MAX_LENGTH:
        return None
    if amount_of(text, language):
        return Compound(Figures((text,)))
    cell = _CELL.fullmatch(text)
    if not cell or not (main := _figures(cell[1].strip(), language)):
        return None
    aside = _figures(re.sub(_IN_INTERVAL, " to ", cell[3]), language) if cell[3] else Figures()
    return Compound(main, aside, cell[2] + cell[4]) if aside and not aside.bound else None


def amount_of(text: str, language: str) -> Numeral | None:
    shape = shape_of(text)
    return numeral_of(shape) or quantity_of(shape, language)


def _figures(text: str, language: str) -> Figures | None:
    if amount_of(text, language):
        return Figures((text,))
    if (bound := _BOUND.fullmatch(text)) and amount_of(bound[2] or bound[3], language):
        return Figures((bound[2] or bound[3],), bound=bound[1] or "≥")
    for joint, between in _JOINTS.items():
        texts = re.split(between, text)
        fits = len(texts) == 2 or (len(texts) == 3 and joint != "±")
        if fits and all(amount_of(one, language) for one in texts):
            if joint in ("±", "-") and len(texts) == 2:
                return Figures(_sharing(texts[0], texts[1], joint, language), joint)
            return Figures(tuple(texts), joint)
    return None


def _sharing(first: str, last: str, joint: Joint, language: str) -> tuple[str, str]:
    """In `$5–10 million`, both are dollars and both are millions."""
    one, other = amount_of(first, language), amount_of(last, language)
    ending = _ENDING.search(last)
    if not (one and other and ending) or one.suffix or one.percent or one.currency_after:
        return first, last
    bare = last.removesuffix(ending[0])
    if other.power and joint == "-" and (rough_number(first) or 0) > (rough_number(bare) or 0):
        return first, last  # 800,000–1.2 million
    if other.percent and joint == "±":
        return first, last  # 230 ± 5% may be a share of the 230
    return first + ending[0], last if other.currency else one.currency + last
