"""Signs, units, decimals and marks, which mean nothing in a column of their own."""

import re

from ....text.numerals import is_currency
from ....text.units import is_unit
from ..conventions import Purpose, direction_in
from ..format import Drawn
from .parts import Part

_SIGNS = frozenset("+-−–▲▼")
_DECIMALS = re.compile(r"[.,]\d")


def with_affixes_joined(pieces: list[Part], style: Drawn, is_item: bool) -> list[Part]:
    has_one_text = sum(bool(piece.texts) for piece in pieces) == 1
    groups: list[list[Part | str]] = []
    before = None
    for piece in pieces:
        if before and (
            _qualify(before, piece, has_one_text) or _are_one_figure(before, piece, is_item)
        ):
            is_unit_word = piece.text[:1].isalpha() or before.text[-1:].isalpha()
            groups[-1] += [" ", piece] if is_unit_word else [piece]
        else:
            groups.append([piece])
        before = piece
    return [Part.around(_on_one_line(group), style) for group in groups]


def _on_one_line(group: list[Part | str]) -> list[Part | str]:
    def inline(part: Part) -> Part:
        style = part.style.copy()
        style.pop("block", None)
        style.pop("apart", None)
        return Part({**part.node, "style": style}, part.children)

    return group if len(group) == 1 else [c if isinstance(c, str) else inline(c) for c in group]


def _qualify(left: Part, right: Part, has_one_text: bool) -> bool:
    """Whether one is a mark or an arrow that belongs to the other."""
    if is_a_mark(right) and ("raised" in right.style or "lowered" in right.style or has_one_text):
        return True
    if is_a_mark(left) and "raised" not in left.style:
        return True
    if _is_arrow(left) and (has_one_text or not left.stands_alone):
        return right.text[:1].isdecimal() or has_one_text
    if _is_arrow(right) and (has_one_text or not right.stands_alone):
        return left.text[-1:].isdecimal() or has_one_text
    return False


def _are_one_figure(left: Part, right: Part, is_item: bool) -> bool:
    if not (left.text and right.text):
        return False
    if left.text[-1].isdecimal():
        if "small" in right.style and len(right.text) == 2 and right.text.isdecimal():
            return "block" not in right.style  # its cents
        is_affix = right.text == "%" or is_unit(right.text) or is_currency(right.text)
        is_last = right.text[0] not in "$£¥"  # those are written before the next figure
        return (is_affix and is_last and not right.text[0].isupper()) or bool(
            _DECIMALS.match(right.text)
        )
    is_open = left.text[-1] in ".," and left.text[-2:-1].isdecimal() and "small" in right.style
    # Among a row's cells, a dash is an empty one.
    is_sign = left.text in _SIGNS and not (is_item and left.stands_alone and left.text in "-–")
    is_prefix = is_sign or (is_currency(left.text) and not left.text.isalpha())
    return right.text[0].isdecimal() and (is_open or is_prefix)


def is_a_mark(part: Part) -> bool:
    """Raised text, spoken words and generated signs, which qualify a neighbour."""
    is_shifted = "raised" in part.style or "lowered" in part.style or "clipped" in part.style
    is_set_so = is_shifted or part.tag.startswith("::") or part.purpose is not Purpose.CONTENT
    # However a currency is set, it goes with the figure after it.
    return is_set_so and not (part.texts and is_currency(part.text))


def _is_arrow(part: Part) -> bool:
    names = f"{part.attrs.get('class', '')} {part.attrs.get('src', '')}"
    return not part.texts and bool(direction_in(names))
