"""Sections that print gives a second cell, or no look of their own, so that they pass for data."""

import re
from collections.abc import Iterator, Sequence
from itertools import takewhile

from ...model import Cell, Grid, Role, Verdict
from ...text.column_names import names_references
from ...text.kinds import kind_of
from ...text.totals import has_no_amount, label_of
from ..sampling import share, spread
from .body import SAMPLE_ROWS
from .line import FIGURES, look_of
from .peers import HEADING, form_of, like_sections

# A name, with its number before it and a remark after it.
_MOST_CELLS = 3
# A section's first row with values comes within this many rows.
_NESTED = 3
# A variable has no more categories than this, and their rounded shares miss 100 by no more.
_CATEGORIES = 12
_ROUNDING = 1.1

_CODE = re.compile(
    r"[(（]?(?:[\d.]{1,8}|[IVX]{1,4}|[A-H]|[一二三四五六七八九十壹貳參]{1,2})[.)）、]?"
)
_OUTER_NUMBER = re.compile(r"[(（]?[IVXA一壹]")
_REFERENCE = re.compile(r"(?!.*[a-z]{4})(?=.*[\d一二三四五六七八九十]).{1,24}")
_REMARK = re.compile(r"[(（][^\W\d].*[)）]|(?i:vote for) .*")
_SHARE = re.compile(r"(?:[\d,]+ ?\((\d+(?:\.\d+)?) ?%?\))|(\d+(?:\.\d+)?) ?%")
_VARIABLE = re.compile(r".*\b(?:n|no\.?) ?\(%\)|sexo?|gender|race|ethnicity", re.IGNORECASE)


def printed_headings(grid: Grid, verdicts: Sequence[Verdict]) -> Iterator[tuple[int, Verdict]]:
    roles = [verdict.role for verdict in verdicts]
    if grid.context.markup.kind != "pdf" or "data" not in roles:
        return
    table = _Table(grid, roles)
    candidates = [*table.candidates()]
    headings = [at for at in candidates if table.is_heading(at)]
    if len(opening := [at for at in candidates if table.opens_block(at)]) > 1:
        headings += opening
    yield from ((at, HEADING) for at in headings)
    yield from like_sections(grid, verdicts, headings)


class _Table:
    def __init__(self, grid: Grid, roles: Sequence[Role]) -> None:
        self._grid, self._roles = grid, roles
        self._data = [at for at, role in enumerate(roles) if role == "data"]
        self._header = [at for at in range(self._data[0]) if roles[at] == "header"]
        self._references = {
            column
            for at in self._header
            for column, text in enumerate(grid.rows[at].texts)
            if 0 < column < grid.width - 1 and names_references(text)
        }
        self._sample = [at for at in spread(self._data, 2 * SAMPLE_ROWS) if self._has_values(at)]

    def candidates(self) -> Iterator[int]:
        """The header's last rows are among them: a first section is often taken for one."""
        grid, most = self._grid, min(_MOST_CELLS, self._grid.width - 1)
        if 2 * len(self._sample) < len(spread(self._data, 2 * SAMPLE_ROWS)):
            return
        last = takewhile(self._names_no_column, reversed(self._header[1:]))
        for at in (*last, *self._data):
            is_under_span = any(span.row < at for span in grid.spanned.get(at, {}).values())
            if grid.filled[at] <= most and not is_under_span and not self._has_values(at):
                yield at

    def is_heading(self, at: int) -> bool:
        cells = [cell for cell in self._grid.cells_in(at) if cell.text]
        code = cells.pop(0).text if len(cells) > 1 and _CODE.fullmatch(cells[0].text) else ""
        name, *others = cells
        below = self._first_row_below(at)
        if below is None or kind_of(name.text) != "text" or has_no_amount(name.text):
            return False
        if label_of(name.text) and others:
            return False
        if others and all(self._is_aside(cell, name, below) for cell in others):
            return True
        if code and not others and _is_outer(code, self._grid.rows[below].texts[0]):
            return True
        if at in self._header:
            return False
        if name.text[0].islower():
            return False  # more likely the end of a wrapped cell
        is_bold = all(cell.style.bold for cell in cells) and not self._is_bold_column(name.column)
        if not (name.column or self._grid.cell(below, 0).text) and self._is_empty_column(0):
            return True
        if is_bold and name.column <= 1 and len(others) <= 1:
            return True
        is_alone = self._grid.filled[at] == 1 and not name.column
        if is_alone and name.style.bold and name.columns > self._grid.cell(below, 0).columns:
            return True
        return is_alone and (self._stands_among_figures(name) or self._names_categories(at, name))

    def opens_block(self, at: int) -> bool:
        """A code and a name, straight under the header or a total and straight above values."""
        grid = self._grid
        if self._roles[at] != "data" or grid.filled[at] != 2 or self._first_row_below(at) != at + 1:
            return False
        above = next((row for row in range(at - 1, at - _NESTED, -1) if grid.filled[row]), at - 1)
        is_first = at == self._data[0] or any(map(label_of, grid.rows[above].texts))
        is_like_record = all(
            look_of(cell) == look_of(under := grid.cell(at + 1, cell.column))
            and bool(under.text)
            and form_of(cell.text) == form_of(under.text)
            for cell in grid.cells_in(at)
            if cell.text
        )
        return is_first and not is_like_record and not any(map(label_of, grid.rows[at].texts))

    def _has_values(self, at: int) -> bool:
        texts = self._grid.rows[at].texts
        values = (text for c, text in enumerate(texts) if c and c not in self._references)
        return any(kind_of(text) in (*FIGURES, "placeholder") for text in values)

    def _names_no_column(self, at: int) -> bool:
        """Whether a row has texts only where the body has none of its figures."""
        rows = self._grid.rows
        return self._grid.filled[at] > 1 and not any(
            kind_of(rows[row].texts[column]) in FIGURES
            for column, text in enumerate(rows[at].texts)
            if text and column
            for row in self._sample
        )

    def _first_row_below(self, at: int) -> int | None:
        following = range(at + 1, min(at + 1 + _NESTED, self._grid.height))
        below = next((row for row in following if self._has_values(row)), None)
        return None if below is None or label_of(self._grid.rows[below].texts[0]) else below

    def _is_aside(self, cell: Cell, name: Cell, below: int) -> bool:
        """The name again, a note's number, or a remark such as "(Vote for 1)"."""
        is_remark = name.style.bold and _REMARK.fullmatch(cell.text)
        is_reference = cell.column in self._references and bool(_REFERENCE.fullmatch(cell.text))
        if is_reference and self._grid.cell(below, cell.column).text:
            # Among items that each have a note, it may be one that has no amount.
            is_reference = look_of(name) != look_of(self._grid.cell(below, name.column))
        is_again = cell.text == name.text and not name.column and cell.column > 1
        return is_again or is_reference or bool(is_remark)

    def _column(self, column: int) -> list[Cell]:
        return [cell for at in self._sample if (cell := self._grid.cell(at, column)).text]

    def _is_empty_column(self, column: int) -> bool:
        """Whether the rows with values leave it to the names of their groups."""
        return all(label_of(cell.text) for cell in self._column(column))

    def _is_bold_column(self, column: int) -> bool:
        return share([cell.style.bold for cell in self._column(column)]) >= 0.5

    def _stands_among_figures(self, name: Cell) -> bool:
        """Words in a first column of numbers, years or codes."""
        others = [cell.text for cell in self._column(0) if not label_of(cell.text)]
        is_coded = len(others) > _NESTED and share([_has_digit(text) for text in others]) > 0.8
        return is_coded and not _has_digit(name.text)

    def _names_categories(self, at: int, name: Cell) -> bool:
        """As "Sex" does: by its wording, or as the shares of the rows below make a whole."""
        grid = self._grid
        following = range(at + 1, min(at + 1 + _CATEGORIES, grid.height))
        rows = [grid.rows[row].texts for row in takewhile(self._has_values, following)]
        if len(rows) < 2 or not self._header:
            return False
        if _VARIABLE.fullmatch(name.text):
            return True
        return any(map(_make_a_whole, [*zip(*rows, strict=True)][1:]))


def _has_digit(text: str) -> bool:
    return any(map(str.isdigit, text))


def _is_outer(code: str, inner: str) -> bool:
    """As "2" is to "2.1" or to no number, "4000" to "4010", and "I" to "1"."""
    if not inner:
        return True
    stem = code.rstrip(".0") if code.endswith("00") else code.rstrip(".") + "."
    is_stem = bool(stem) and inner != code and inner.startswith(stem)
    return is_stem or bool(_OUTER_NUMBER.match(code) and inner.rstrip(".") == "1")


def _make_a_whole(texts: Sequence[str]) -> bool:
    whole = 0.0
    for count, found in enumerate(takewhile(bool, map(_SHARE.fullmatch, texts))):
        whole += float(found[1] or found[2]) if found else 0
        if count and abs(whole - 100) <= _ROUNDING:
            return True
    return False
