"""A snapshot's rows as a grid's: each cell read, and put into its slot."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple, cast

from ...model import UNMARKED, Grid, Marks, Origin, Row, Style
from .cells import Setting, read_cell, style_of
from .characters import are_clean, quickly_cleaned
from .conventions import is_no_filter, is_pager
from .format import Drawn, SnapshotRow, SnapshotTable
from .links import read_lone_link
from .slots import place, without_collapsed

_NO_MARKS: dict[int, Marks] = {}
_NO_ORIGINS: dict[int, Origin] = {}
_KEYS_OF_ANY_ROW = len(SnapshotRow.__required_keys__)
_FEWEST_NAMES = 2  # one text in a header row is a title


class LaidOut(NamedTuple):
    grid: Grid
    note_links: dict[str, str]  # the in-page link of each note mark that has one
    form_fields: int


def lay_out(table: SnapshotTable, setting: Setting, first_id: int) -> LaidOut:
    plain = [type(row["cells"]) is tuple or are_clean(row["cells"]) for row in table["rows"]]
    starts, spans, width = place(table["rows"], plain)

    def read_with(setting: Setting) -> _RowReader:
        reader = _RowReader(table["looks"], setting, width)
        reader.add_all(table["rows"], first_id, starts, plain)
        return reader

    reader = read_with(setting)
    if controls := frozenset(
        name for cells in reader.buttons.values() for name in _controls(cells)
    ):
        reader = read_with(setting._replace(controls=controls))
    for at in {0, len(reader.rows) - 1} if len(reader.rows) > 1 else ():
        if is_pager(reader.rows[at].texts):
            reader.rows[at] = _blank(reader.rows[at])
    grid = without_collapsed(table, Grid(reader.rows, spans))
    return LaidOut(grid, reader.note_links, reader.form_fields)


class _RowReader:
    def __init__(self, looks: list[list[Drawn]], setting: Setting, width: int) -> None:
        self.rows: list[Row] = []
        self.note_links: dict[str, str] = {}
        self.form_fields = 0
        self.buttons: dict[int, list[Sequence[str]]] = {}  # of each cell that has any, by column
        self._setting, self._width, self._drawn = setting, width, looks
        self._header_setting = setting._replace(in_header=True)
        # Rows that look alike share one tuple, by which later stages tell so at a glance.
        self._shared: dict[tuple[Style, ...], tuple[Style, ...]] = {}
        self._looks = [self._share(tuple(map(style_of, look))) for look in looks]
        self._all_headers = [all(s.header and s.scope != "row" for s in x) for x in self._looks]

    def add_all(
        self,
        rows: Sequence[SnapshotRow],
        first_id: int,
        starts: Mapping[int, list[int]],
        plain: Sequence[bool],
    ) -> None:
        """Nearly every row of a long table is only texts in the body, one for each column."""
        looks, all_headers, width = self._looks, self._all_headers, self._width
        # Calling `Row` would take as long as all the rest.
        add, new = self.rows.append, tuple.__new__
        for at, row in enumerate(rows):
            cells: Any = row["cells"]
            is_usual = plain[at] and len(row) == _KEYS_OF_ANY_ROW and len(cells) == width
            if is_usual and at not in starts and not all_headers[row["look"]]:
                texts, look = tuple(cells), looks[row["look"]]
                add(new(Row, (first_id + at, texts, look, _NO_MARKS, "body", None, _NO_ORIGINS)))
            else:
                self._add(first_id + at, row, starts.get(at), plain[at])

    def _add(self, row_id: int, row: SnapshotRow, starts: list[int] | None, is_plain: bool) -> None:
        """`starts` are the cells' columns, unless they simply follow one another."""
        cells, group = row["cells"], row.get("group", "body")
        in_header = group == "head" or (group == "body" and self._all_headers[row["look"]])
        if is_plain and not in_header and "level" not in row:
            texts = tuple(cast("list[str]", cells))
            read = Row(row_id, texts, self._looks[row["look"]], _NO_MARKS, group)
        else:
            read = self._read(row_id, row, self._header_setting if in_header else self._setting)
        if starts or len(cells) != self._width:
            read = self._spread(read, starts or range(len(cells)))
        if in_header and self._is_filter_row(row):
            read = _blank(read)
        self.rows.append(read)

    def _read(self, row_id: int, row: SnapshotRow, setting: Setting) -> Row:
        """A row with one column for each cell."""
        cells, drawn = row["cells"], self._drawn[row["look"]]
        texts = [cell if isinstance(cell, str) else "" for cell in cells]
        styles, marks = list(self._looks[row["look"]]), {}
        texts_are_ready = not setting.in_header and are_clean(texts)
        for at, cell in enumerate(cells):
            if texts_are_ready and texts[at]:
                continue
            is_text = isinstance(cell, str) and not setting.in_header
            if is_text and (text := quickly_cleaned(texts[at])) is not None:
                texts[at] = text
                continue
            link = read_lone_link(cell, drawn[at], styles[at], setting)
            content = link or read_cell(cell, drawn[at], setting)
            texts[at], styles[at] = content.text, content.style
            if content.marks is not UNMARKED:
                marks[at] = content.marks
                self.note_links.update(content.note_links)
            if not isinstance(cell, str) and "selected" in cell:
                marks[at] = content.marks._replace(selected=True)
            self.form_fields += content.form_fields
            if content.buttons:
                self.buttons.setdefault(at, []).append(content.buttons)
        if "level" in row:
            _indent_by_level(texts, styles, row["level"])
        look = self._share(tuple(styles))
        return Row(row_id, tuple(texts), look, marks, row.get("group", "body"))

    def _spread(self, row: Row, columns: Sequence[int]) -> Row:
        moved = row.moved(dict(enumerate(columns)), self._width)
        return moved._replace(styles=self._share(moved.styles))

    def _is_filter_row(self, row: SnapshotRow) -> bool:
        """Whether a header row, below the columns' names, holds only fields and their prompts."""
        if not self.form_fields or not self.rows:
            return False
        if sum(map(bool, self.rows[-1].texts)) < _FEWEST_NAMES:
            return False
        bare = self._header_setting._replace(reads_fields=False)
        cells = zip(row["cells"], self._drawn[row["look"]], strict=True)
        contents = [read_cell(cell, drawn, bare) for cell, drawn in cells]
        has_fields = any(content.form_fields for content in contents)
        return has_fields and all(is_no_filter(content.text) for content in contents)

    def _share(self, look: tuple[Style, ...]) -> tuple[Style, ...]:
        return self._shared.setdefault(look, look)


def _controls(buttons: Sequence[Sequence[str]]) -> set[str]:
    """What the buttons of a column all say is what they do. What only some say may be a value."""
    shared = set(buttons[0]).intersection(*buttons) if len(buttons) > 1 else set()
    return {name for name in shared if not any(map(str.isdecimal, name))}


def _blank(row: Row) -> Row:
    return row._replace(texts=("",) * len(row.texts), marks=_NO_MARKS)


def _indent_by_level(texts: list[str], styles: list[Style], level: int) -> None:
    """A tree grid's depth is the indent of the row's first text."""
    first = next((column for column, text in enumerate(texts) if text), None)
    if first is not None:
        styles[first] = styles[first]._replace(indent=float(level - 1))
