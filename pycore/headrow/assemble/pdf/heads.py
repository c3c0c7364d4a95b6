"""The rows above a table's body, and whether a later fragment repeats them or has its own."""

from collections.abc import Sequence
from functools import cached_property
from itertools import takewhile

from ...model import Grid, Overrides, Row
from ...text.captions import key_of, reprint_key
from ...text.kinds import is_figure, is_year
from ...understand.roles import decide_roles
from .page_ends import says_continued
from .usual_row import MOSTLY_FIGURES

# A title and a header together have at most this many rows.
_DEEPEST_HEADER = 6


class Head:
    """A first fragment's titles and header."""

    def __init__(self, grid: Grid) -> None:
        self._grid = grid

    @cached_property
    def _roles(self) -> list[str]:
        roles: list[str] = [verdict.role for verdict in decide_roles(self._grid, Overrides())]
        # A page break may leave the header alone, with no body to tell it by.
        last = self._grid.rows[-1]
        if (
            "header" not in roles
            and roles.count("data") <= 1
            and not any(map(_is_value, last.texts))
        ):
            roles[-1] = "header"
        return roles

    @cached_property
    def rows(self) -> int:
        roles = self._roles
        body = next((at for at, role in enumerate(roles) if role in ("data", "total")), len(roles))
        above = [at for at in range(body) if roles[at] in ("title", "header", "unit")]
        return above[-1] + 1 if above else 0

    @cached_property
    def _keys(self) -> set[str]:
        return {_key(row) for row in self._grid.rows[: self.rows]}

    @cached_property
    def names(self) -> range:
        """The rows from the header's first on, below any title."""
        roles = self._roles[: self.rows]
        return range(roles.index("header") if "header" in roles else self.rows, self.rows)

    @cached_property
    def _header(self) -> list[Row]:
        return [self._grid.rows[at] for at in self.names if self._roles[at] == "header"]

    def repeated_in(self, grid: Grid, start: int = 0) -> int:
        """How many rows from `start` on only say again what the head says."""
        rows = grid.rows[start : start + self.rows + 1]
        same = next((at for at, row in enumerate(rows) if not self._is_said(row)), len(rows))
        # Without rules, the same header may be cut into rows differently on another page.
        recut = (count for count in range(1, len(rows) + 1) if self._has_names_of(rows[:count]))
        return max(same, next(recut, 0))

    def _is_said(self, row: Row) -> bool:
        key = _key(row)
        return (key in self._keys and bool(key or not any(row.texts))) or says_continued(row)

    def _has_names_of(self, rows: Sequence[Row]) -> bool:
        return bool(self._header) and _names(rows) == _names(self._header)

    def is_whole_in(self, grid: Grid) -> bool:
        """Whether `grid` repeats the header down to the names of the columns."""
        repeated = grid.rows[: self.repeated_in(grid)]
        has_last = any(_key(last) in map(_key, repeated) for last in self._header[-1:])
        return has_last or self._has_names_of(repeated)

    def is_missing_in(self, grid: Grid) -> bool:
        """Whether this table has a header, and `grid` starts with a record instead."""
        if not self._header or self.repeated_in(grid):
            return False
        # The rows may start with a section's name.
        first = next((row for row in grid.rows if any(row.texts[1:])), grid.rows[0])
        # Among words alone, only its type tells a header.
        body_looks = _looks(self._grid.rows[self.rows :])
        is_set_apart = _looks(self._header).isdisjoint(body_looks)
        return any(map(_is_value, first.texts)) or (
            is_set_apart and _filled(first) > 1 and _looks([first]) <= body_looks
        )

    def names_columns_of(self, grid: Grid, columns: Sequence[int]) -> bool:
        """Whether `grid` has no header, and figures in the same columns as this table's body."""
        if not self._header or Head(grid)._header:
            return False
        body = self._grid.rows[self.rows :]
        alike = [
            holds_values(grid.rows, own) == holds_values(body, column)
            for own, column in enumerate(columns)
            if any(grid.column_texts[own]) and any(row.texts[column] for row in body)
        ]
        return sum(alike) >= MOSTLY_FIGURES * len(alike)

    def has_rival(self, grid: Grid, columns: Sequence[int]) -> bool:
        """Whether `grid` starts with a title or a header of its own.

        `columns` gives, for each of its columns, the one of the head's table that it falls in.
        """
        start = self.repeated_in(grid)
        rows = grid.rows[start : start + _DEEPEST_HEADER]
        first = next((at for at, row in enumerate(rows) if _filled(row) > 1), len(rows))
        if any(
            _filled(row) and self.repeated_in(grid, start + at)
            for at, row in enumerate(rows[: first + 2])
        ):
            return True
        if self.is_whole_in(grid):
            return False
        if rows and self._has_other_corner(rows[0]):
            return True
        wordy = takewhile(
            lambda row: _filled(row) > 1 and not any(map(_is_value, row.texts)), rows[first:]
        )
        return any(self._is_header(row, columns) for row in wordy)

    def _has_other_corner(self, row: Row) -> bool:
        """The header's names, which may be dates or figures, beside another subject."""
        corner, *names = map(reprint_key, row.texts)
        headers = ([*map(reprint_key, known.texts)] for known in self._header)
        return bool(corner and any(names)) and any(
            names == known and own and own not in corner for own, *known in headers
        )

    def _is_header(self, row: Row, columns: Sequence[int]) -> bool:
        """By sharing names with this header, looking like it, or having words over numbers."""
        head, body = self._grid.rows[: self.rows], self._grid.rows[self.rows :]
        filled = [at for at, text in enumerate(row.texts) if text]
        names = {key_of(text) for above in head for text in above.texts} - {""}
        if 2 * sum(key_of(row.texts[at]) in names for at in filled) > len(filled):
            return True
        header_looks = _looks(head) - _looks(body)
        if all((row.styles[at].bold, row.styles[at].background) in header_looks for at in filled):
            return True
        if any(row.texts[at] == known.texts[columns[at]] for known in body for at in filled):
            return False  # a record, with words such as "unknown" in place of its numbers
        over_values = [row.texts[at] for at in filled if holds_values(body, columns[at])]
        is_full = (2 * len(filled) > len(row.texts) and 0 in filled[:1]) or len(over_values) > 1
        return is_full and bool(over_values) and not any(map(_is_entry, over_values))


def _key(row: Row) -> str:
    return reprint_key(" ".join(row.texts))


def _names(rows: Sequence[Row]) -> str:
    """The words of each column from the top down, column by column."""
    return key_of(" ".join(map(" ".join, zip(*(row.texts for row in rows), strict=True))))


def _looks(rows: Sequence[Row]) -> set[tuple[bool, str]]:
    """Without the first column, which is often set like the header."""
    return {
        (style.bold, style.background)
        for row in rows
        for text, style in zip(row.texts[1:], row.styles[1:], strict=True)
        if text
    }


def _filled(row: Row) -> int:
    return sum(map(bool, row.texts))


def _is_value(text: str) -> bool:
    return _is_entry(text) and any(map(str.isdigit, text))


def _is_entry(text: str) -> bool:
    """A value, or the sign for a missing one. A year may as well be a header."""
    return is_figure(text) and not is_year(text)


def holds_values(body: Sequence[Row], column: int) -> bool:
    texts = [row.texts[column] for row in body if row.texts[column]]
    return bool(texts) and sum(map(_is_entry, texts)) >= MOSTLY_FIGURES * len(texts)
