"""Gives each body row its sections and the rows that it is indented under."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from functools import partial
from itertools import groupby, pairwise, takewhile
from typing import NamedTuple

from ..model import INDENT_STEP, BodyRow, Cell, Grid, Role, Row
from ..text.totals import is_detail, is_rate, is_ratio
from .headers import one_line
from .units import row_text

# "USA" among "Canada" and "Mexico" is not set in capitals for emphasis; "ASSETS" is.
_LONGEST_ACRONYM = 5
# No outline has more levels of sections or of indents, and each row carries all that are above it.
DEEPEST = 16

_new = tuple.__new__  # a third as costly as calling the class


class _Prominence(NamedTuple):
    """How much a section row stands out. Compared as a tuple: greater is further out."""

    is_unit: bool
    outdent: int
    centred: bool
    emphasis: int
    capitals: bool
    upright: bool


class _Section(NamedTuple):
    row: int
    text: str
    prominence: _Prominence
    indent: float
    is_header: bool  # it names the columns anew, and holds until the table's header returns


def body_rows(
    grid: Grid,
    roles: Sequence[Role],
    unit_rows: Collection[int],
    covered: Mapping[int, Sequence[int]],
    corner: Cell | None,
) -> list[BodyRow]:
    """The data and total rows. Each of `unit_rows` heads the rows below it, as a section does.

    So does `corner`, a cell of the header.
    """
    headings = {row for row, role in enumerate(roles) if role == "section"} | set(unit_rows)
    rows = [
        _new(BodyRow, (row, role, (), (), (), covered.get(row, ()) if role == "total" else ()))
        for row, role in enumerate(roles)
        if role == "data" or role == "total"
    ]
    if headings:
        header = [grid.rows[row] for row, role in enumerate(roles) if role == "header"]
        sections = [_section(grid, row, header, row in unit_rows) for row in sorted(headings)]
        if corner:
            sections.insert(0, sections[0]._replace(row=corner.row_end, text=one_line(corner.text)))
        rows = _with_sections(grid, roles, rows, _with_content(sections, roles))
        rows = _lift_totals(grid, _end_at_totals(grid, rows))
    return _with_parents(grid, rows)


def _section(grid: Grid, row: int, header: Sequence[Row], is_unit: bool) -> _Section:
    cell = next((cell for cell in grid.cells_in(row) if cell.text), grid.cell(row, 0))
    # "Defenders | Apps | Goals" repeats the header beside the section's name.
    repeats = grid.width > 1 and any(one.texts[1:] == grid.rows[row].texts[1:] for one in header)
    style, text = cell.style, one_line(cell.text) if repeats else row_text(grid, row)
    centred = style.align == "center" or (cell.column > 0 and cell.columns > 1)
    indent = 0.0 if centred else style.indent + cell.column
    prominence = _Prominence(
        is_unit,
        -round(indent / INDENT_STEP),
        centred,
        style.header + style.bold,
        text.isupper() and len(text) > _LONGEST_ACRONYM,
        not style.italic,
    )
    return _Section(row, text, prominence, indent, text != one_line(cell.text))


def _with_content(sections: Sequence[_Section], roles: Sequence[Role]) -> list[_Section]:
    """A heading that a gap parts from the next of its own rank stands alone, not over it."""
    alone = {
        one.row
        for one, following in pairwise(sections)
        if one.prominence == following.prominence
        and set(roles[one.row + 1 : following.row]) == {"blank"}
        and roles[following.row + 1 : following.row + 2] != ["blank"]
    }
    return [one for one in sections if one.row not in alone]


def _with_sections(
    grid: Grid, roles: Sequence[Role], rows: Sequence[BodyRow], sections: list[_Section]
) -> list[BodyRow]:
    placed: list[BodyRow] = []
    waiting = sections[::-1]
    opened: list[_Section] = []
    latest: list[_Section] = []  # as they were before any of them closed
    indented: set[int] = set()  # sections whose rows are set further in than their own name
    for row in rows:
        run = []
        while waiting and waiting[-1].row < row.source:
            run.append(waiting.pop())
        indent = _indent(grid, row.source)
        if opened and roles[row.source - 1] == "repeat" and opened[-1].is_header:
            opened.pop()
        if run:
            opened = [*opened[: _depth(latest, run)], *run][-DEEPEST:]
            latest = list(opened)
            indented.update(one.row for one in run if indent > one.indent + INDENT_STEP)
        while row.role == "data" and opened and _is_outside(opened[-1], indented, indent):
            opened.pop()
        names, sources = tuple([one.text for one in opened]), tuple([one.row for one in opened])
        placed.append(BodyRow(row.source, row.role, names, sources, covers=row.covers))
        if row.role == "total":
            named = [_names(grid, row.source, one.text) for one in opened]
            opened = opened[: named.index(True)] if any(named) else opened
    return placed


def _depth(latest: list[_Section], run: list[_Section]) -> int:
    """How many of the latest sections hold a run of section rows, each of which holds the next."""
    head = run[0].prominence
    if len(run) > 1 and head.is_unit and not run[-1].prominence.is_unit:
        return 0
    peers = [depth for depth, one in enumerate(latest) if one.prominence == head]
    if peers:
        # Levels that look the same are told apart by how many of them are named again.
        named = sum(one.prominence == head for one in run)
        return peers[max(0, len(peers) - named)]
    return len(list(takewhile(lambda one: one.prominence > head, latest)))


def _is_outside(section: _Section, indented: Collection[int], indent: float) -> bool:
    return section.row in indented and indent <= section.indent + INDENT_STEP


def _names(grid: Grid, total: int, section: str) -> bool:
    """Whether a total closes a section by name, as "Total assets" does "Assets:"."""
    words = grid.cell(total, 0).text.casefold().split()
    name = section.casefold().rstrip(":：").split()
    return bool(name) and name in (words[1:], words[:-1])


def _end_at_totals(grid: Grid, rows: list[BodyRow]) -> list[BodyRow]:
    """A section ends at the total of its rows, but for the figures that go with that total."""
    names = Counter(grid.rows[row.source].texts[0] for row in rows)

    def goes_with(total: BodyRow, row: BodyRow) -> bool:
        name = grid.rows[row.source].texts[0]
        is_inside = _indent(grid, row.source) > _indent(grid, total.section_rows[-1]) + INDENT_STEP
        is_about = is_ratio(name) or is_rate(name) or is_detail(name) or names[name] > 1
        return row.role == "total" or is_inside or is_about

    placed: list[BodyRow] = []
    for sections, members in groupby(rows, lambda row: row.section_rows):
        group = list(members)
        end = next((at for at, row in enumerate(group) if row.role == "total"), 0)
        total, rest = group[end], group[end + 1 :]
        is_whole = sections and end and list(total.covers) == [row.source for row in group[:end]]
        if is_whole and not any(_names(grid, row.source, row.section[-1]) for row in rest):
            kept = end + 1 + len([*takewhile(partial(goes_with, total), rest)])
            group[kept:] = [
                row._replace(section=row.section[:-1], section_rows=sections[:-1])
                for row in group[kept:]
            ]
        placed += group
    return placed


def _lift_totals(grid: Grid, rows: list[BodyRow]) -> list[BodyRow]:
    """A total belongs to the sections that all of its rows share, and a grand total to none."""
    data = {row.source: row for row in rows if row.role == "data"}
    last_data = max(data, default=-1)
    has_subtotals = any(row.role == "total" and row.source < last_data for row in rows)
    lifted = []
    for row in rows:
        if row.role == "total":
            parts = {data[part].section_rows for part in row.covers if part in data}
            closes_table = row.source > last_data and not has_subtotals
            if len(row.covers) == len(data) or (closes_table and not parts):
                parts.add(())
            if grid.rows[row.source].group == "foot":
                parts.add(())
            levels = zip(row.section_rows, *parts, strict=False)
            depth = len(list(takewhile(lambda level: len(set(level)) == 1, levels)))
            row = row._replace(section=row.section[:depth], section_rows=row.section_rows[:depth])
        lifted.append(row)
    return lifted


def _indent(grid: Grid, row: int) -> float:
    style = grid.rows[row].styles[0]
    return 0.0 if style.align in ("center", "right") else style.indent


def _with_parents(grid: Grid, rows: list[BodyRow]) -> list[BodyRow]:
    if len({styles[0].indent for styles in grid.looks.values() if styles}) < 2:
        return rows
    placed: list[BodyRow] = []
    above: list[BodyRow] = []
    for row in rows:
        if grid.rows[row.source].texts[0]:
            outdented = _indent(grid, row.source) - INDENT_STEP
            while above and (
                above[-1].section_rows != row.section_rows
                or _indent(grid, above[-1].source) > outdented
            ):
                above.pop()
            # Filings indent a total under the last row that it adds up.
            if not (above and above[-1].source in row.covers):
                row = row._replace(parents=tuple(parent.source for parent in above))
                if len(above) < DEEPEST:
                    above.append(row)
        placed.append(row)
    return placed
