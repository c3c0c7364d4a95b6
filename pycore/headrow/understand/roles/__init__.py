"""The role of every row: a model scores the rows, the best legal sequence wins, rules refine it."""

from collections.abc import Collection
from typing import cast

from ...model import Grid, Overrides, Role, Verdict
from ..learned import Model, shipped
from ..totals import total_verdicts
from . import reasons, words
from .repeats import repeated_headers
from .scoring import DATA, REMARK_CELLS, chances_by_place
from .sequence import Chances, best_roles
from .survey import Line, Survey

__all__ = ["decide_roles"]

_BLANK = Verdict("blank", reasons.BLANK)
_DATA = Verdict("data", reasons.DATA)


def decide_roles(grid: Grid, overrides: Overrides, model: Model | None = None) -> list[Verdict]:
    """One verdict for each row. `model` stands in for the shipped one while training."""
    survey = Survey(grid)
    verdicts = [_DATA if count else _BLANK for count in survey.filled]
    chosen = {
        at: Verdict(role, reasons.CHOSEN)
        for at, role in _chosen_roles(overrides).items()
        if 0 <= at < grid.height
    }
    if survey.shown:
        chances = chances_by_place(survey, model or shipped("roles"))
        if overrides.header_rows is not None:
            chances = _under_chosen_header(survey, chances, overrides.header_rows, verdicts)
        for place, (role, confidence) in zip(chances, best_roles([*chances.values()]), strict=True):
            if chances[place] is not DATA:
                line = survey.line(place)
                verdicts[line.at] = _verdict(cast(Role, role), confidence, line, survey)
        if overrides.header_rows is None:
            _close_header_gaps(grid, verdicts)
    for at, verdict in chosen.items():
        verdicts[at] = verdict
    for refine in (repeated_headers, total_verdicts):
        for at, verdict in list(refine(grid, verdicts)):
            verdicts[at] = chosen.get(at, verdict)
    return verdicts


def _chosen_roles(overrides: Overrides) -> dict[int, Role]:
    header: dict[int, Role] = dict.fromkeys(overrides.header_rows or (), "header")
    return header | dict(overrides.roles)


def _under_chosen_header(
    survey: Survey, chances: dict[int, Chances], header: Collection[int], verdicts: list[Verdict]
) -> dict[int, Chances]:
    """Settle the rows down to the user's header, and leave the rest no chance of being one."""
    end = max(header, default=-1)
    for at in survey.shown:
        if at > end:
            break
        text = next(filter(None, survey.grid.rows[at].texts))
        is_unit = survey.filled[at] == 1 and words.is_unit_line(text)
        verdicts[at] = Verdict("unit" if is_unit else "title", reasons.ABOVE_CHOSEN)
    barred = ("header", "title") if header else ("header",)
    return {
        place: DATA if odds is DATA else {r: p for r, p in odds.items() if r not in barred}
        for place, odds in chances.items()
        if survey.shown[place] > end
    }


def _close_header_gaps(grid: Grid, verdicts: list[Verdict]) -> None:
    """A row inside the header that only shows cells from above is part of it."""
    header = [at for at in grid.spanned if verdicts[at].role == "header"]
    for at in range(min(header, default=0), max(header, default=0)):
        if verdicts[at].role == "blank" and any(cell.text for cell in grid.cells_in(at)):
            verdicts[at] = Verdict("header", reasons.SPANNED)


def _verdict(role: Role, confidence: float, line: Line, survey: Survey) -> Verdict:
    if line.is_lone and words.is_unit_line(line.cells[0].text) and _is_on_top(role, line, survey):
        return Verdict("unit", reasons.UNIT_LINE)
    if role == "header" and _gives_units(line, survey):
        return Verdict("unit", reasons.UNITS, confidence)
    return Verdict(role, reasons.reason_for(role, line, survey), confidence)


def _is_on_top(role: Role, line: Line, survey: Survey) -> bool:
    """A unit line further down holds only for the rows below it, as a section does."""
    return role in ("title", "header") or (role != "note" and line.place < survey.first_numbers)


def _gives_units(line: Line, survey: Survey) -> bool:
    """Units alone, each under a name of its own: a row that tells columns apart is a header."""
    above = survey.near(line, -1)
    if above is None or len(line.cells) < REMARK_CELLS:
        return False
    names = [above.slots[cell.column] for cell in line.cells]
    if "" in names or len(set(names)) < len(names):
        return False
    return all(words.is_unit(cell.text) or words.is_unit_line(cell.text) for cell in line.cells)
