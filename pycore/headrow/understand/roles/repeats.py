"""Header rows that come again further down, in the same words or in others."""

import re
from collections.abc import Collection, Iterator, Sequence
from itertools import compress, count, pairwise
from operator import not_

from ...model import Grid, Style, Verdict
from ...text.column_names import names_a_column
from ...text.kinds import FIRST_YEAR, LAST_YEAR, kind_of
from ...text.totals import label_of
from ..sampling import share, spread
from . import reasons
from .body import SAMPLE_ROWS

_REPEAT = Verdict("repeat", reasons.REPEAT)
_RENAMED = Verdict("section", reasons.RENAMED_HEADER, 0.9)
_SECOND_HEADER = Verdict("section", reasons.SECOND_HEADER, 0.7)
_LIKE_HEADER = Verdict("data", reasons.LIKE_HEADER, 0.5)

# Fewer cells than this may equal the header's by chance.
TELLING_CELLS = 2
# With this many of the header's cells, a row is a copy although it has one of its own.
NEAR_COPY_CELLS = 5
# A look that more than this share of the rows have is that of stripes, not of a header.
RARE_LOOK = 0.35
# Colours whose channels differ by no more than this, of 255, look the same.
SAME_COLOUR = 10

# A unit in brackets, or after a comma.
_QUALIFIER = re.compile(r"(?<=.)[(（\[,].*")

_RGB = re.compile("#[0-9a-f]{6}")
_DIGITS = re.compile(r"\d+")

Texts = Sequence[str]


def repeated_headers(grid: Grid, verdicts: Sequence[Verdict]) -> Iterator[tuple[int, Verdict]]:
    """New verdicts for the rows that copy the header, wholly or nearly, or stand in for it."""
    head = [at for at, verdict in enumerate(verdicts) if verdict.role in ("header", "unit")]
    if not head:
        return
    rows = grid.rows
    originals = [_plain(rows[at].texts) for at in head]
    marked = _marked_rows(grid, head)
    periods = _rows_of_years(grid, head[-1]) | _rows_of_other_dates(grid, head[-1])
    suspects = _sharing_rows(grid, head) | marked | periods
    copies = {at for at in suspects if _is_copy(_plain(rows[at].texts), originals)}
    telling = {at for at in copies if _words(rows[at].texts) >= TELLING_CELLS or grid.width == 1}
    for at in suspects:
        # Alone, a copy of one cell, such as a unit, names the rows below it instead.
        if at in copies and not telling.isdisjoint(range(at - len(head) + 1, at + len(head))):
            yield at, _REPEAT
        elif verdicts[at].role == "data" and (
            verdict := _reworded(grid, at, originals, at in marked or at in periods)
        ):
            yield at, verdict


def _reworded(grid: Grid, at: int, originals: Sequence[Texts], is_marked: bool) -> Verdict | None:
    """Other words may give the columns another meaning, so they are kept, as a section's name."""
    row = grid.rows[at]
    if _words(row.texts) < TELLING_CELLS:
        return None
    texts = _plain(row.texts)
    is_last = not any(grid.filled[at + 1 : at + SAMPLE_ROWS])
    if _words(row.texts[1:]) >= TELLING_CELLS and any(texts[1:] == o[1:] for o in originals):
        is_header = is_marked or row.styles[-1].bold or _is_over_figures(grid, at)
        if is_header and not is_last and _follows_printed_gap(grid, at):
            return _SECOND_HEADER
        return _REPEAT if is_last and is_header else _RENAMED if is_header else _LIKE_HEADER
    same = _same_cells(texts, originals)
    if same.count(False) == 1 and len(same) > NEAR_COPY_CELLS and not is_last and not texts[0]:
        return _SECOND_HEADER
    kinds = {kind_of(text) for text in row.texts if text}
    if not kinds <= {"text", "year", "date"} or label_of(row.texts[0]):
        return None
    is_th = is_marked and all(cell.style.header for cell in grid.cells_in(at) if cell.text)
    names = share([names_a_column(text) for text in row.texts if text]) >= 0.5
    is_akin = 2 * sum(same) >= max(grid.width, 2 * TELLING_CELLS)
    if is_last:
        return _REPEAT if kinds == {"text"} and (is_akin or (is_th and names)) else None
    if _is_over_figures(grid, at) and (is_th or is_akin or (is_marked and "" not in texts[1:])):
        return _SECOND_HEADER
    return _SECOND_HEADER if is_marked and (is_akin or (is_th and names)) else None


def _follows_printed_gap(grid: Grid, at: int) -> bool:
    """There a header may as well start another table, which was not told from this one."""
    return grid.context.markup.kind == "pdf" and not grid.filled[at - 1]


def _sharing_rows(grid: Grid, head: Sequence[int]) -> set[int]:
    """The rows below the header that have its first, second or last name."""
    start = head[-1] + 1
    found: set[int] = set()
    for original in (grid.rows[at].texts for at in head):
        named = [column for column, text in enumerate(original) if text]
        for column in {*named[:2], *named[-1:]}:
            below = grid.column_texts[column][start:]
            if original[column] in below:
                found.update(compress(count(start), map(original[column].__eq__, below)))
    return found


def _rows_of_years(grid: Grid, header: int) -> set[int]:
    """Under a header of years, the rows of other years that are as far apart."""

    def steps(texts: Texts) -> list[int]:
        years = [int(text) for text in texts[1:] if text.isdecimal() and kind_of(text) == "year"]
        is_full = len(years) == len(texts) - 1
        return [after - before for before, after in pairwise(years)] if is_full else []

    if not any(own := steps(grid.rows[header].texts)):
        return set()
    below = enumerate(grid.column_texts[1][header + 1 :], header + 1)
    dated = (at for at, text in below if len(text) == 4 and FIRST_YEAR <= text <= LAST_YEAR)
    return {at for at in dated if steps(grid.rows[at].texts) == own}


def _rows_of_other_dates(grid: Grid, header: int) -> set[int]:
    """The rows without a label that differ from such a header only in their digits."""
    own = grid.rows[header].texts
    if own[0] or not any(kind_of(text) in ("text", "date") for text in own):
        return set()
    wording = [_DIGITS.sub("9", text) for text in own]
    unlabelled = compress(count(header + 1), map(not_, grid.column_texts[0][header + 1 :]))
    return {
        at
        for at in unlabelled
        if all(_DIGITS.sub("9", a) == b for a, b in zip(grid.rows[at].texts, wording, strict=True))
    }


def _marked_rows(grid: Grid, head: Sequence[int]) -> set[int]:
    """The rows with `th`, or the header's own look, beside their first cell. The body has not."""
    column, start = min(grid.width - 1, 1), head[-1] + 1
    below = grid.rows[start:]

    def look_of(styles: Sequence[Style]) -> tuple[bool, str]:
        return styles[-1].bold, styles[-1].background

    own = {look_of(grid.rows[at].styles) for at in head} - {(False, "")}
    th = {key for key, look in grid.looks.items() if any(style.header for style in look[column:])}
    alike = {key for key, look in grid.looks.items() if _is_among(look_of(look), own)}
    sample = [id(row.styles) for row in below[:SAMPLE_ROWS]]
    sample += [id(row.styles) for row in spread(below, SAMPLE_ROWS)]
    rare = th if share([key in th for key in sample]) <= 0.5 else set()
    if share([key in alike for key in sample]) <= RARE_LOOK:
        rare = rare | alike
    return {at for at, row in enumerate(below, start) if id(row.styles) in rare} if rare else set()


def _is_among(look: tuple[bool, str], looks: Collection[tuple[bool, str]]) -> bool:
    """Behind bold type, a colour that was picked twice by eye counts as one."""
    bold, colour = look
    return look in looks or any(
        bold and other_bold and _is_near(colour, other) for other_bold, other in looks
    )


def _is_near(one: str, other: str) -> bool:
    if not (_RGB.fullmatch(one) and _RGB.fullmatch(other)):
        return False
    channels = zip(bytes.fromhex(one[1:]), bytes.fromhex(other[1:]), strict=True)
    return all(abs(a - b) <= SAME_COLOUR for a, b in channels)


def _is_over_figures(grid: Grid, at: int) -> bool:
    """Whether the row has a text that is no number above a number of the next, past a section."""
    full = (row for row in range(at + 1, min(at + 3, grid.height)) if grid.filled[row] > 1)
    below = next((grid.rows[row].texts for row in full), ())
    pairs = zip(grid.rows[at].texts[1:], below[1:], strict=False)
    return any(
        kind_of(lower) == "number" and kind_of(upper) in ("text", "year", "date")
        for upper, lower in pairs
    )


def _is_copy(texts: Texts, originals: Sequence[Texts]) -> bool:
    """Every cell is the header's own. A copy may leave cells out, or gather several levels."""
    if texts in originals:
        return any(texts)
    same = _same_cells(texts, originals)
    return all(same) and 2 * len(same) > len(texts)


def _same_cells(texts: Texts, originals: Sequence[Texts]) -> list[bool]:
    """For each filled cell, whether it is a heading of its column, with or without its unit."""
    return [
        any(text in (o[column], _QUALIFIER.sub("", o[column])) for o in originals)
        for column, text in enumerate(texts)
        if text
    ]


def _words(texts: Texts) -> int:
    return sum(kind_of(text) not in ("empty", "placeholder") for text in texts)


def _plain(texts: Texts) -> list[str]:
    """Without spacing, case and the arrows that mark a sorted column."""
    return ["".join(text.casefold().split()).strip("▲▼△▽↑↓⇅") for text in texts]
