"""Printed names that are sections because others like them are."""

from collections.abc import Collection, Hashable, Iterator, Sequence

from ...model import INDENT_STEP, SURE, Grid, Verdict
from ...text.totals import has_no_amount
from . import reasons
from .line import look_of

HEADING = Verdict("section", reasons.HEADING, 0.85)
# Nothing but its lack of values tells it from the rows below.
_MAY_BE_RECORD = HEADING._replace(confidence=0.7)


def like_sections(
    grid: Grid, verdicts: Sequence[Verdict], headings: Collection[int]
) -> Iterator[tuple[int, Verdict]]:
    """Names alone in their rows, set as a section is, or as the body's first row is."""
    peers: dict[Hashable, dict[int, str]] = {}
    for at, count in enumerate(grid.filled):
        if count == 1 and verdicts[at].role in ("data", "section"):
            cell = next(cell for cell in grid.cells_in(at) if cell.text)
            peers.setdefault(look_of(cell), {})[at] = cell.text

    def heads(at: int, rows: int) -> bool:
        return sum(count > 1 for count in grid.filled[at + 1 : at + 1 + rows]) == rows

    for names in peers.values():
        sections = {at for at in names if verdicts[at].role == "section"}
        sections.update(names.keys() & headings)
        first = min(names)
        opens_body = first > 0 and verdicts[first - 1].role == "header"
        if opens_body and len(names) > 1 and verdicts[first].confidence < SURE:
            sections.add(first)
        if sections and all(heads(at, 2) for at in names.keys() - sections):
            forms = {form_of(names[at]) for at in sections}
            alike = (at for at, name in names.items() if form_of(name) in forms)
            for at in (at for at in alike if heads(at, 2) and not has_no_amount(names[at])):
                is_plain = at not in sections and _is_set_as_record(grid, at)
                yield at, _MAY_BE_RECORD if is_plain else HEADING
        if len(names) > 1 and 2 * len(sections) >= len(names):
            doubtful = (at for at in names if verdicts[at].confidence < SURE)
            above = (at for at in doubtful if heads(at, 1) or _is_over_section(at, verdicts))
            yield from ((at, HEADING) for at in above)


def _is_set_as_record(grid: Grid, at: int) -> bool:
    own, below = grid.cell(at, 0), grid.cell(at + 1, 0)
    if not own.text or not below.text or below.style.indent > own.style.indent + INDENT_STEP:
        return False
    return look_of(own) == look_of(below) and form_of(own.text) == form_of(below.text)


def _is_over_section(at: int, verdicts: Sequence[Verdict]) -> bool:
    return [one.role for one in verdicts[at + 1 : at + 2]] == ["section"]


def form_of(name: str) -> tuple[bool, ...]:
    return (
        any(map(str.isdigit, name)),
        name.isupper(),
        name[0].islower(),
        name.endswith((":", "：")),
    )
