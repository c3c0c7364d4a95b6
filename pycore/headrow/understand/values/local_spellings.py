"""Spellings that are numbers, or are none, only beside others of their column."""

from collections.abc import Mapping, Sequence
from itertools import pairwise

from ...text.numerals import Numeral, numeral_of
from ...text.patterns import lazy_pattern

# Quetzales, lempiras, rand and the like. Without such an amount, Q1.10 and R2 are names.
_LETTERED_AMOUNT = lazy_pattern(r"([QLRPKN])\.? ?[09]{1,3}(?:[, ][09]{3})+\.99")
_PAIR = lazy_pattern(r"(?:[09.]+|-) ?/ ?[09.]+")
_BAND = lazy_pattern(r"[$€£₹]?(\d[\d,]{0,14}) ?[-–+]")
_RANGE = lazy_pattern(r"[$€£₹]?[09][09,.]*%? ?- ?[$€£₹]?[09][09,.]*%?")


def with_local_spellings(
    shapes: Sequence[str], plain: Mapping[str, Numeral], texts: Sequence[str]
) -> dict[str, Numeral]:
    """`shapes` are the column's others with digits, beside the `plain` numerals."""
    if any(map(_PAIR.fullmatch, shapes)):  # beside 3/2, 5/- is a pair too, and no price
        plain = {shape: one for shape, one in plain.items() if "/-" not in shape.replace(" ", "")}
    if any(map(_RANGE.fullmatch, shapes)):  # after 1,000-4,999, 5,000- is open, and not negative
        plain = {s: one for s, one in plain.items() if not (one.sign and s.endswith("-"))}
    if _are_bands(texts):
        return {}
    found = _ending_in_point(shapes, plain, texts) | _ending_in_sign(shapes, plain)
    return {**plain, **found, **_lettered(shapes)}


def _are_bands(texts: Sequence[str]) -> bool:
    """Like 500-, 1,000- and 5,000+, which are where the bands start."""
    if not all(map(_BAND.fullmatch, texts)):
        return False
    starts = [int(band[1].replace(",", "")) for band in map(_BAND.fullmatch, texts) if band]
    return len(starts) > 2 and all(low < high for low, high in pairwise(starts))


def _ending_in_point(
    shapes: Sequence[str], plain: Mapping[str, Numeral], texts: Sequence[str]
) -> dict[str, Numeral]:
    """Among decimals or beside `0.`, `140.` is a number. Before `140.1` it is in an outline."""
    found = {
        shape: numeral._replace(with_comma=None)
        for shape in shapes
        if shape.endswith(("9.", "0."))
        and (numeral := numeral_of(shape[:-1]))
        and numeral.with_point
        and not numeral.with_point.decimals
    }
    are_amounts = "9,999." in found or ("0." in found and list(texts[:2]) != ["0.", "1."])
    if not found or not (are_amounts or any(one.only_mark == "." for one in plain.values())):
        return {}
    is_outline = any(
        text.endswith(".") and following.removeprefix(text).rstrip(".") in ("1", "01")
        for text, following in pairwise(filter(None, texts))
        if following.startswith(text)
    )
    return {} if is_outline else found


def _ending_in_sign(shapes: Sequence[str], plain: Mapping[str, Numeral]) -> dict[str, Numeral]:
    """Beside `1,200-`, `350-` and `12+` have signs too. Alone, they are open ranges."""
    if not any(shape.endswith("9-") and numeral.sign for shape, numeral in plain.items()):
        return {}
    signed = (shape for shape in shapes if shape[-1] in "+-" and shape != "9999-")
    return {shape: one for shape in signed if (one := numeral_of(shape[-1] + shape[:-1]))}


def _lettered(shapes: Sequence[str]) -> dict[str, Numeral]:
    letters = {found[1] for found in map(_LETTERED_AMOUNT.fullmatch, shapes) if found}
    return {
        shape: numeral._replace(currency=shape[0])
        for shape in shapes
        if shape[0] in letters and (numeral := numeral_of(shape[1:].lstrip(". ")))
    }
