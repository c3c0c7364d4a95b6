"""How the tables found on a page differ from its outlines."""

from bisect import bisect_left, bisect_right
from collections.abc import Callable, Hashable, Iterable, Sequence
from typing import Literal

from headrow.read.layout.finding.tables import FoundTable
from headrow.read.layout.geometry import centre, holds, middle
from headrow.read.layout.page import Run
from headrow.read.layout.structure.layout import Layout

from .outline import KnownPage, Outline

Verdict = Literal["right", "missed", "bounds", "columns", "header", "rows", "spans", "false"]


def verdicts_on(found: Sequence[FoundTable], known: KnownPage) -> list[tuple[Verdict, int | None]]:
    """One for each outline, and for each table that has none, with its place in `found`."""
    layouts = [one.layout for one in found]
    false = [at for at, one in enumerate(found) if not one.is_short and is_false(one.layout, known)]
    return [
        *(judged(one, known, layouts) for one in known.tables),
        *(("false", at) for at in false),
    ]


def judged(table: Outline, known: KnownPage, found: Sequence[Layout]) -> tuple[Verdict, int | None]:
    """The first thing that is wrong, and which of `found` has most of the table's text."""
    wanted = _places(run for run in known.page.runs if holds(table.box, run))
    shared = [len(wanted & _places(layout.runs)) for layout in found]
    if not any(shared):
        return "missed", None
    at = shared.index(max(shared))
    return "bounds" if wanted != _places(found[at].runs) else _inside(table, found[at]), at


def is_false(layout: Layout, known: KnownPage) -> bool:
    boxes = [*(table.box for table in known.tables), *known.unsure]
    return not any(holds(box, run) for box in boxes for run in layout.runs)


def _places(runs: Iterable[Run]) -> set[tuple[float, float]]:
    return {(run.left, run.top) for run in runs}


def _inside(table: Outline, layout: Layout) -> Verdict:
    cells = {run: cell for cell in layout.cells for text in cell.phrases for run in text.runs}
    plain = [
        run
        for run, cell in cells.items()
        if table.row_of(run) and cell.column == cell.last_column
        if not any(holds(span, run) for span in table.spans)
    ]
    if _differ(plain, lambda run: table.at(centre(run)), lambda run: cells[run].column):
        return "columns"
    # A header of one line, or one whose rows are ruled, has the same cells as if it were none.
    names = [run for run in cells if not table.row_of(run) or cells[run].row < layout.header]
    floors = [edge.at for edge in layout.rows if edge.drawn and layout.ruled]

    def band(run: Run) -> int:
        return sum(floor < middle(run) for floor in floors)

    def own_row(run: Run) -> int:
        return sum(edge.at < middle(run) for edge in layout.rows[layout.header : -1])

    if _differ(names, lambda r: (band(r), table.row_of(r)), lambda r: (band(r), own_row(r))):
        return "header"
    body = [run for run in cells if table.row_of(run) and cells[run].row == cells[run].last_row]
    if _differ(body, table.row_of, lambda run: cells[run].row):
        return "rows"
    # Columns without values do not count.
    wanted = sorted({table.at(centre(run)) for run in plain})
    found = sorted({cells[run].column for run in plain})
    is_spanned = (
        _among(wanted, *table.columns_of(text)) == _among(found, cell.column, cell.last_column)
        for cell in layout.cells
        for text in cell.phrases
        if not table.row_of(text)
    )
    return "right" if all(is_spanned) else "spans"


def _among(columns: Sequence[int], first: int, last: int) -> tuple[int, int]:
    return bisect_left(columns, first), bisect_right(columns, last)


def _differ(runs: Sequence[Run], *keys: Callable[[Run], Hashable]) -> bool:
    """Whether the two keys group the runs in different ways."""
    pairs = {tuple(key(run) for key in keys) for run in runs}
    return any(len(set(side)) < len(pairs) for side in zip(*pairs, strict=True))
