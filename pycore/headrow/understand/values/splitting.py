"""Splits a column of `182 (70)` or `5–10` into columns of one figure each."""

from collections.abc import Mapping, Sequence

from ...model import ColumnOverrides
from ...text.compounds import Compound, Figures, amount_of, compound_of
from ...text.kinds import rough_number
from ...text.quantities import unit_named
from .column import ColumnText
from .part_names import part_names
from .profile import Profile
from .time_headers import SCORES

# The parts, in the order of their columns.
_PLACES = ("first", "second", "third")
_FIGURES = ("value", "low", "high", *_PLACES, "error")
_ORDER = ("bound", *_FIGURES, "unit", "currency", "mark", *(f"aside_{one}" for one in _FIGURES))


def split(
    column: ColumnText, language: str, chosen: Mapping[str, ColumnOverrides]
) -> dict[str, ColumnText]:
    """By part; empty if no cell has several. `chosen` holds the parts' own corrections."""
    profile = Profile(column, language)
    compounds = [_compound_at(profile, at) for at in range(len(column.texts))]
    found = list(filter(None, compounds))
    main = _names_of([one.main for one in found], profile.header, language)
    aside = _names_of([one.aside for one in found], "", language)
    cells = [
        _parts(one, main, aside) if one else {main[0]: text}
        for one, text in zip(compounds, profile.texts, strict=True)
    ]
    _part_with_units(cells, language)
    parts = [part for part in _ORDER if any(cell.get(part) for cell in cells)]
    if len(parts) < 2:
        return {}
    heading = column.overrides.name or " ".join(column.path[-1:])
    above = () if column.overrides.name else column.path[:-1]
    # The cues are now in the texts, and the figures apart.
    marks = {at: one._replace(cues=(), has_two_figures=False) for at, one in column.marks.items()}
    inherited = ColumnOverrides(decimal_mark=column.overrides.decimal_mark)
    return {
        part: ColumnText(
            (*above, name) if heading else (),
            [cell.get(part, "") for cell in cells],
            marks if part == main[0] else {},
            column.totals,
            chosen.get(part, inherited),
        )
        for part, name in part_names(heading, parts, language).items()
    }


def _compound_at(profile: Profile, at: int) -> Compound | None:
    text, marks = profile.plain_texts[at], profile.column.marks.get(at)
    if marks and marks.struck:
        return None
    return compound_of(
        text.replace(" ", "\n") if marks and marks.has_two_figures else text, profile.language
    )


def _names_of(column: Sequence[Figures], header: str, language: str) -> Sequence[str]:
    """What the figures of each cell are: the ends of a range, places in a score, or a value."""
    joined = [one for one in column if one.joint not in ("", "±")]
    if not joined:
        return ("value",)
    rise = (
        one.joint == "-" and len(one.texts) == 2 and _rises(one.texts, language) for one in joined
    )
    return ("low", "high") if all(rise) and not SCORES.found_in(header) else _PLACES


def _rises(texts: Sequence[str], language: str) -> bool:
    low, high = (amount_of(text, language) for text in texts)
    if not low or not high or low.power != high.power:
        return True
    figures = (text.removesuffix(one.suffix) for text, one in zip(texts, (low, high), strict=True))
    first, second = (rough_number(text) or 0 for text in figures)
    return first <= second


def _parts(compound: Compound, main: Sequence[str], aside: Sequence[str]) -> dict[str, str]:
    in_brackets = {f"aside_{part}": text for part, text in _placed(compound.aside, aside).items()}
    return {
        "bound": compound.main.bound,
        "mark": compound.mark,
        **_placed(compound.main, main),
        **in_brackets,
    }


def _placed(figures: Figures, names: Sequence[str]) -> dict[str, str]:
    if figures.joint == "±":
        return dict(zip((names[0], "error"), figures.texts, strict=True))
    if names[0] == "low" and len(figures.texts) == 1:
        # Among ranges, 7 is both ends, and <5 only the upper one.
        ends = {"": names, "<": ["high"], "≤": ["high"], "≦": ["high"], "~": names, "≈": names}
        return dict.fromkeys(ends.get(figures.bound[:1], ["low"]), figures.texts[0])
    return dict(zip(names, figures.texts, strict=False))


def _part_with_units(cells: Sequence[dict[str, str]], language: str) -> None:
    """Moves units, or currencies, to a part of their own where the cells do not agree on one."""
    amounts = [
        (cell, part, amount)
        for cell in cells
        for part in _FIGURES
        if part in cell and (amount := amount_of(cell[part], language))
    ]
    currencies = {amount.currency for _, _, amount in amounts} - {""}
    units = {
        unit_named(one.unit, language) or one.unit for _, _, one in amounts if one.figures != "0"
    }
    name = "currency" if len(currencies) > 1 else "unit" if len(units) > 1 else ""
    for cell, part, amount in amounts if name else ():
        word = amount.currency if name == "currency" else amount.unit
        # The upper end of `500 g–2 kg` keeps its unit, which one column cannot hold.
        if word and cell.setdefault(name, word) == word:
            cell[part] = "".join(cell[part].rsplit(word, 1)).strip()
