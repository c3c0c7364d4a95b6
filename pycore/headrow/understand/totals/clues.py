"""What a body row shows, apart from arithmetic, of being a total."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from ...model import Grid, Style
from ..learned.sampling import share, spread
from ..values import kind_of
from .words import Label, label_of, labelled_places

# A total's label stands in one of the first columns.
LABEL_COLUMNS = 4
SAMPLE_ROWS = 12


class Clue(NamedTuple):
    label: Label | None = None
    emphasised: bool = False  # bold or `th` where the body is not
    unnamed: bool = False  # no label where the other rows have one
    in_foot: bool = False


NO_CLUE = Clue()


def clues_of(grid: Grid, body: Sequence[int], figure_columns: Collection[int]) -> dict[int, Clue]:
    """For the `body` rows that have any."""
    rows = [grid.rows[at] for at in body]
    sample = spread(rows, SAMPLE_ROWS)
    labels: dict[int, Label | None] = {}
    for column in reversed(range(min(grid.width, LABEL_COLUMNS))):
        texts = [row.texts[column] for row in rows]
        for place in labelled_places(texts):
            # "Total" among a row's values, after its figures, is a value.
            if not any(kind_of(text) == "number" for text in rows[place].texts[1:column]):
                labels[body[place]] = label_of(texts[place])

    watched = {0, max(figure_columns, default=0)}
    plain = [c for c in watched if share([_is_strong(row.styles[c]) for row in sample]) <= 0.5]
    looks = {id(row.styles): row.styles for row in rows}
    strong = {key for key, styles in looks.items() if any(_is_strong(styles[c]) for c in plain)}
    emphasised = {at for at in body if id(grid.rows[at].styles) in strong} if strong else set()

    unnamed: set[int] = set()
    if share([bool(row.texts[0]) for row in sample]) > 0.5:
        gaps = [at for at, row in zip(body, rows, strict=True) if not row.texts[0]]
        unnamed = {at for at in gaps if not name_of(grid, at) and not grid.cell(at, 0).text}
    # A `tfoot` with no body before it is the body.
    foot = {at for at, row in zip(body, rows, strict=True) if row.group == "foot"}
    if rows[0].group == "foot":
        foot.clear()
    return {
        at: Clue(labels.get(at), at in emphasised, at in unnamed, at in foot)
        for at in {*labels, *emphasised, *unnamed, *foot}
    }


def name_of(grid: Grid, at: int) -> str:
    """The words that label a row."""
    texts = grid.rows[at].texts[:LABEL_COLUMNS]
    return next((text for text in texts if kind_of(text) == "text"), "")


def _is_strong(style: Style) -> bool:
    return style.bold or style.header
