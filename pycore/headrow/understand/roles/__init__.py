"""The role of every row: a model scores the rows, the best legal sequence wins, rules refine it."""

from bisect import bisect_left
from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import cast

from ...learned import Model, shipped
from ...model import Grid, Overrides, Role, Verdict
from ...text.captions import CAPTION, PAGE_LABEL, is_dateline
from ...text.units import is_unit_line
from ..totals import total_verdicts
from . import reasons
from .doubts import role_doubts
from .first_section import corner_section, first_section
from .foot import closing_rows, remarks_under_total
from .headings import printed_headings
from .line import Line
from .lines import HEAD_ROWS, Lines
from .numbered import numbered_sections
from .repeats import repeated_headers
from .scattered import describes_row_above
from .scoring import DATA, chances_by_place
from .sequence import Chances, best_roles
from .typed_rules import typed_rules
from .units import unit_verdict

__all__ = ["corner_section", "decide_roles", "role_doubts"]

Changes = Iterable[tuple[int, Verdict]]

# A header this deep is written a line to a row, so one heading may run on below the others.
_STACKED_ROWS = 3

_BLANK = Verdict("blank", reasons.BLANK)
_DATA = Verdict("data", reasons.DATA)


def decide_roles(grid: Grid, overrides: Overrides, model: Model | None = None) -> list[Verdict]:
    """One verdict for each row. `model` stands in for the shipped one while training."""
    lines = Lines(grid)
    if grid.context.markup.kind == "selection" and overrides.header_rows is None:
        # A few cells say too little of which is the header. The whole table has shown it.
        head = tuple(at for at, row in enumerate(grid.rows) if row.group == "head")
        overrides = overrides._replace(header_rows=head)
    verdicts = [_DATA if count else _BLANK for count in lines.filled]
    if lines.shown:
        chances = chances_by_place(lines, model or shipped("roles"))
        if overrides.header_rows is not None:
            chances = _under_chosen_header(lines, chances, overrides.header_rows)
        _update(verdicts, _likeliest(lines, chances))
    if overrides.header_rows is None:
        _update(verdicts, _rest_of_header(lines, verdicts))
    else:
        _update(verdicts, _above_chosen_header(lines, overrides.header_rows))
    chosen = {
        at: Verdict(role, reasons.CHOSEN)
        for at, role in _chosen_roles(overrides).items()
        if 0 <= at < grid.height
    }
    if grid.context.markup.kind == "cards":
        chosen = dict(_of_cards(grid, lines, overrides)) | chosen
    _update(verdicts, chosen.items())
    for refine in (
        closing_rows,
        typed_rules,
        repeated_headers,
        numbered_sections,
        printed_headings,
        first_section,
        total_verdicts,
        remarks_under_total,
    ):
        _update(verdicts, (found for found in refine(grid, verdicts) if found[0] not in chosen))
    return verdicts


def _of_cards(grid: Grid, lines: Lines, overrides: Overrides) -> Changes:
    """A card is one thing, however it is worded or set off. Only its labels make a header."""
    headings = {span.row for span in grid.spans}
    for at in lines.shown:
        if grid.rows[at].group == "head":
            if overrides.header_rows is None:
                yield at, Verdict("header", reasons.CARD_LABELS)
        elif at not in headings and at > max(overrides.header_rows or (), default=-1):
            yield at, Verdict("data", reasons.CARD)


def _update(verdicts: list[Verdict], changes: Changes) -> None:
    # All are found before any is made, since finding them reads the verdicts.
    for at, verdict in list(changes):
        verdicts[at] = verdict


def _likeliest(lines: Lines, chances: Mapping[int, Chances]) -> Changes:
    alike: dict[int, Verdict] = {}  # rows of one shape share their chances, and so their verdict
    best = best_roles([*chances.values()])
    for (place, own), (role, confidence) in zip(chances.items(), best, strict=True):
        if own is DATA:
            continue
        if id(own) not in alike:
            line = lines.line(place)
            alike[id(own)] = _verdict(cast(Role, role), confidence, line, lines)
        yield lines.shown[place], alike[id(own)]


def _verdict(role: Role, confidence: float, line: Line, lines: Lines) -> Verdict:
    if role == "data" and describes_row_above(line, lines):
        return Verdict("note", reasons.DESCRIPTION, confidence)
    is_above = role == "header" and line.is_lone and line.place < lines.full[0]
    if is_above and (is_dateline(line.cells[0].text) or 1 < line.cells[0].columns == lines.width):
        role = "title"
    if role == "header" and not line.place and _is_caption(line, lines):
        role = "title"
    verdict = Verdict(role, reasons.reason_for(role, line, lines), confidence)
    return unit_verdict(role, line, lines) or verdict


def _is_caption(line: Line, lines: Lines) -> bool:
    """A table's number and name, or a page's head, in cells above the real header."""
    if len(line.cells) < lines.width and PAGE_LABEL.fullmatch(line.cells[-1].text):
        return True
    below = lines.near(line, 1)
    is_numbered = [bool(CAPTION.match(cell.text)) for cell in line.cells] == [True, False]
    return is_numbered and below is not None and below.is_emphasised


def _rest_of_header(lines: Lines, verdicts: Sequence[Verdict]) -> Changes:
    """Rows that only show the header's cells from above, a heading's last lines, and dashes."""
    head = enumerate(lines.shown[:HEAD_ROWS])
    places = [place for place, at in head if verdicts[at].role == "header"]
    if not places:
        return
    last = lines.line(places[-1])
    for at in range(lines.shown[places[0]], last.at):
        if not lines.filled[at] and any(cell.text for cell in lines.grid.cells_in(at)):
            yield at, Verdict("header", reasons.SPANNED)
    below = lines.near(last, 1)
    is_stacked = len(places) >= _STACKED_ROWS
    while below and _continues_heading(below, last, verdicts, is_stacked):
        yield below.at, Verdict("header", reasons.SPANNED)
        last, below = below, lines.near(below, 1)
    if below and below.slots[0] and not "".join(below.slots).strip("-=_") and not below.is_lone:
        yield below.at, Verdict("header", reasons.RULE)


def _continues_heading(
    line: Line, above: Line, verdicts: Sequence[Verdict], is_stacked: bool
) -> bool:
    if verdicts[line.at].role != "section" or not line.is_lone or line.at > above.at + 1:
        return False
    (cell,) = line.cells
    if cell.column == 0:
        # A corner names the rows and the columns, with a stroke between the two.
        return cell.columns == 1 and above.slots[0].endswith(("/", "\\"))
    return is_stacked and any(
        (one.column, one.columns, one.style) == (cell.column, cell.columns, cell.style)
        for one in above.cells
    )


def _chosen_roles(overrides: Overrides) -> dict[int, Role]:
    header: dict[int, Role] = dict.fromkeys(overrides.header_rows or (), "header")
    return header | dict(overrides.roles)


def _under_chosen_header(
    lines: Lines, chances: Mapping[int, Chances], header: Collection[int]
) -> dict[int, Chances]:
    """The rows below the user's header, with no chance of being another."""
    end = max(header, default=-1)
    barred = {"header", "title"} if header else {"header"}
    return {
        place: own
        if barred.isdisjoint(own)
        else {role: own[role] for role in own if role not in barred}
        for place, own in chances.items()
        if lines.shown[place] > end
    }


def _above_chosen_header(lines: Lines, header: Collection[int]) -> Changes:
    for at in lines.shown[: bisect_left(lines.shown, max(header, default=0))]:
        text = next(filter(None, lines.grid.rows[at].texts))
        is_unit = lines.filled[at] == 1 and is_unit_line(text)
        yield at, Verdict("unit" if is_unit else "title", reasons.ABOVE_CHOSEN)
