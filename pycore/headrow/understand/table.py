"""Runs the stages that turn a Grid and the user's Overrides into a Table."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple, TypeVar
from weakref import WeakKeyDictionary

from ..model import (
    SURE,
    BodyRow,
    Grid,
    Message,
    Overrides,
    Role,
    Table,
    Verdict,
)
from .body import body_columns
from .columns import typed_columns, without_totals
from .doubts import reading_doubts
from .folding import fold
from .halves import halves_of, stacked_halves
from .headers import header_paths, one_line
from .layout import interest, is_plainly_layout, layout_reason
from .mending import Mended, mended
from .notes import notes_of
from .orientation import orientation_of
from .recognition import recognition_warnings, unsure_texts, with_doubtful_cells
from .roles import corner_section, decide_roles, role_doubts
from .row_headers import count_row_header_columns, is_key_value
from .scaling import with_scale
from .sections import body_rows
from .titles import title_of
from .totals import covered_rows, summed_columns
from .transposing import transposed
from .units import Units, sort_units

_PARTIAL = Message("partialTable", "Only part of this table was on the page: {0} rows.")
_PARTIAL_OF = Message("partialTableOf", "Only part of this table was on the page: {0} of {1} rows.")
IN_COLUMN = Message("columnDoubt", "Column “{0}”: {1}")

T = TypeVar("T")
_NO_OVERRIDES = Overrides()
# A correction reuses the folded grid, and with it whatever later stages remember about it.
_folded: WeakKeyDictionary[Grid, Grid | None] = WeakKeyDictionary()


class _SortedRows(NamedTuple):
    """What is known of a table before its columns are looked at."""

    grid: Grid
    verdicts: list[Verdict]
    roles: list[Role]
    units: Units
    body: list[BodyRow]
    layout: Message | None


def understand(source: Grid, overrides: Overrides = _NO_OVERRIDES) -> Table:
    if overrides.transpose:
        return with_scale(_understand_transposed(source, overrides))
    grid = mended_grid(source, overrides).grid
    return with_scale(_table(source, _sorted_rows(grid, overrides), overrides))


def understand_if_data(source: Grid) -> Table | None:
    """Most of a page's tables are layout, and telling so takes a part of the work."""
    if is_plainly_layout(source):
        return None
    sorted_rows = _sorted_rows(_folded_grid(source), _NO_OVERRIDES)
    return None if sorted_rows.layout else with_scale(_table(source, sorted_rows, _NO_OVERRIDES))


def mended_grid(source: Grid, overrides: Overrides) -> Mended:
    """A mend was made before or after the halves were stacked, which the texts of its row tell."""
    wide = mended(_folded_grid(source), overrides.mends)
    if not overrides.stack_halves:
        return wide
    grid = wide.grid.with_context(source.context)
    header = Overrides(None if overrides.transpose else overrides.header_rows)
    stacked = stacked_halves(grid, [verdict.role for verdict in decide_roles(grid, header)])
    if stacked is None:
        return wide
    long = mended(stacked, [mend for mend in overrides.mends if mend not in wide.made])
    return Mended(long.grid, (*wide.made, *long.made))


def _folded_grid(source: Grid) -> Grid:
    if source not in _folded:
        # A grid that is its own value would never be freed.
        _folded[source] = None if (grid := fold(source)) is source else grid
    return _folded[source] or source


def _understand_transposed(source: Grid, overrides: Overrides) -> Table:
    before = Overrides(stack_halves=overrides.stack_halves, mends=overrides.mends)
    shown = understand(source, before._replace(as_displayed=True))
    roles = [verdict.role for verdict in shown.verdicts]
    first_body_row = shown.rows[0].source if shown.rows else len(roles)
    header = [row for row, role in enumerate(roles) if role == "header"]
    header += sort_units(shown.grid, roles, first_body_row).of_columns
    grid = transposed(shown.grid, sorted(header), shown.rows)
    labels = grid.height - shown.grid.width + max(1, shown.row_header_columns)
    # What named the rows now names the columns, and the other way round.
    turned = overrides._replace(
        header_rows=_chosen(overrides.header_rows, tuple(range(min(labels, grid.height)))),
        row_header_columns=_chosen(overrides.row_header_columns, len(header)),
    )
    notes = [note._replace(row=None, column=None) for note in shown.notes]
    wording = f"{shown.title}\n{shown.unit}"
    table = _table(source, _sorted_rows(grid, turned), turned, wording)
    return replace(
        table,
        overrides=overrides,
        mended_grid=shown.grid,
        turned_rows=[*sorted(header), *(row.source for row in shown.rows)],
        title=shown.title,
        unit=shown.unit,
        notes=list(dict.fromkeys(notes)),
        layout=shown.layout,
        interest=shown.interest,
    )


def _chosen(given: T | None, default: T) -> T:
    return default if given is None else given


def _sorted_rows(grid: Grid, overrides: Overrides) -> _SortedRows:
    verdicts = decide_roles(grid, overrides)
    roles = [verdict.role for verdict in verdicts]
    first_body_row = next(
        (n for n, role in enumerate(roles) if role in ("data", "total")), len(roles)
    )
    units = sort_units(grid, roles, first_body_row)
    corner = corner_section(grid, roles)
    rows = body_rows(grid, roles, units.of_rows, covered_rows(grid, verdicts), corner)
    return _SortedRows(grid, verdicts, roles, units, rows, layout_reason(grid, roles, rows))


def _table(
    source: Grid, sorted_rows: _SortedRows, overrides: Overrides, wording: str = ""
) -> Table:
    grid, verdicts, roles, units, rows, layout = sorted_rows
    header = [row for row, role in enumerate(roles) if role == "header"]
    paths = header_paths(grid, header, units.of_columns)
    if (corner := corner_section(grid, roles)) and grid.filled[roles.index("section")] == 1:
        paths[0] = tuple(level for level in paths[0] if level != one_line(corner.text))
    body = body_columns(grid, roles, rows, repeat_merged=overrides.repeat_merged)
    sources = [column for column in range(grid.width) if paths[column] or any(body[column].texts)]
    places = {column: place for place, column in enumerate(overrides.column_order)}
    sources.sort(key=lambda column: places.get(column, len(places)))
    title, notes = title_of(grid, roles), notes_of(grid, roles, rows)
    key_value = not header and is_key_value(grid, rows, sources)
    orientation = orientation_of(grid, verdicts)
    vertical = orientation.direction == "vertical" and orientation.confidence >= SURE
    columns = typed_columns(
        sources,
        paths,
        body,
        rows,
        grid.context,
        overrides,
        wording="\n".join([wording, title, units.of_table, *{n.note.text: 0 for n in notes}]),
        mixed=key_value or vertical,
        sums=summed_columns(grid, verdicts),
        unsure=unsure_texts(grid),
    )
    if halves := halves_of(paths):
        columns = [one._replace(half=halves[one.source]._replace(part=one.part)) for one in columns]
    labels = _chosen(overrides.row_header_columns, count_row_header_columns(grid, rows, sources))
    omitted = {column for column, chosen in overrides.columns.items() if chosen.omit}
    columns = [column for column in columns if omitted.isdisjoint((column.id, column.source))]
    table = Table(
        source_grid=source,
        overrides=overrides,
        grid=grid,
        mended_grid=grid,
        verdicts=verdicts,
        columns=columns,
        rows=rows,
        title=title,
        unit=units.of_table,
        notes=notes,
        row_header_columns=sum(column.source in sources[:labels] for column in columns),
        orientation=orientation,
        key_value=key_value,
        layout=layout,
        interest=interest(grid, rows, columns),
        warnings=(),
    )
    if grid.context.recognised:
        table = with_doubtful_cells(table)
    if not overrides.totals:
        columns = [without_totals(column, rows) for column in table.columns]
        table = replace(table, columns=columns, rows=[row for row in rows if row.role == "data"])
    return with_warnings(table)


def with_warnings(table: Table) -> Table:
    return replace(table, warnings=list(_warnings(table)))


def _warnings(table: Table) -> Iterator[Message]:
    context, columns = table.grid.context, table.columns
    if context.partial:
        rows = sum(row.role == "data" for row in table.rows)
        yield (
            _PARTIAL_OF.about(rows, context.total_rows)
            if context.total_rows
            else _PARTIAL.about(rows)
        )
    yield from context.warnings
    yield from reading_doubts(table)
    yield from role_doubts(table.grid, table.verdicts)
    yield from recognition_warnings(table)
    yield from (IN_COLUMN.about(one.name, one.doubt.message) for one in columns if one.doubt)
