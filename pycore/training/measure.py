"""Figures for verdicts against labels."""

from collections.abc import Iterator, Sequence

from headrow.model import SURE, Orientation, Role, Verdict
from headrow.understand.roles.sequence import PARTS
from headrow.understand.sampling import share

from .corpus import Label
from .example import Example

Verdicts = Sequence[Verdict]
Figures = Iterator[tuple[str, float]]


def published_figures(results: Sequence[tuple[Label, Verdicts]]) -> Figures:
    """The share of tables with exactly the right header rows, and each role's F1 over rows."""
    headed = [(label, verdicts) for label, verdicts in results if "header_rows" in label]
    right = [has_header(verdicts, set(label["header_rows"])) for label, verdicts in headed]
    yield "header_rows", sum(right) / len(right)
    for role in ("title", "section", "total", "note"):
        if f"{role}_rows" in results[0][0]:
            pairs = [(set(label[f"{role}_rows"]), found(role, vs)) for label, vs in results]
            both = sum(len(wanted & got) for wanted, got in pairs)
            yield f"{role}_f1", 2 * both / sum(len(wanted) + len(got) for wanted, got in pairs)


def own_figures(results: Sequence[tuple[Example, Verdicts]]) -> Figures:
    """For all other tables: right headers and roles, data rows kept, and what warnings tell."""
    known = [(example.roles, vs) for example, vs in results if any(example.roles)]
    faults = [[*wrong_roles(roles, verdicts)] for roles, verdicts in known]
    yield "header_rows", share([all("header" not in pair for pair in own) for own in faults])
    yield "all_rows", share([not own for own in faults])
    warned = [any(one.confidence < SURE for one in verdicts) for _, verdicts in known]
    outcomes = [*zip(map(bool, faults), warned, strict=True)]
    yield (
        "wrong_in_silence",
        share([is_wrong and not is_warned for is_wrong, is_warned in outcomes]),
    )
    yield "right_yet_warned", share([is_warned for is_wrong, is_warned in outcomes if not is_wrong])
    kept = [
        verdict.role in ("data", "total", "blank")
        for roles, verdicts in known
        for role, verdict in zip(roles, verdicts, strict=True)
        if role == "data"
    ]
    yield "data_rows_kept", sum(kept) / len(kept)


def wrong_roles(roles: Sequence[Role | None], verdicts: Verdicts) -> Iterator[tuple[Role, Role]]:
    """The wanted and the found role, among those that the model tells apart."""
    for wanted, verdict in zip(roles, verdicts, strict=True):
        if wanted and wanted != verdict.role and wanted in PARTS and verdict.role in PARTS:
            yield wanted, verdict.role


def orientation_figures(results: Sequence[tuple[str, Orientation]]) -> Figures:
    """Accuracy, over all tables and over those that would be transposed without asking."""
    yield "orientation", sum(wanted == got.direction for wanted, got in results) / len(results)
    sure = [
        wanted == "vertical"
        for wanted, got in results
        if got.direction == "vertical" and got.confidence >= SURE
    ]
    if any(sure):
        yield "orientation_when_transposed", sum(sure) / len(sure)


def has_header(verdicts: Verdicts, wanted: set[int]) -> bool:
    """The sources differ on whether a row of units is a header row, so either reading passes."""
    headers = _rows(verdicts, "header") | _rows(verdicts, "repeat")
    return wanted in (headers, headers | _rows(verdicts, "unit"))


def found(role: str, verdicts: Verdicts) -> set[int]:
    """The sources count a line of units above the header as a title."""
    rows = _rows(verdicts, role)
    if role == "title":
        first_header = min(_rows(verdicts, "header"), default=0)
        rows |= {at for at in _rows(verdicts, "unit") if at < first_header}
    return rows


def _rows(verdicts: Verdicts, role: str) -> set[int]:
    return {at for at, verdict in enumerate(verdicts) if verdict.role == role}
