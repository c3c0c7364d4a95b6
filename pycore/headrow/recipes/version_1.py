"""The corrections that Headrow 1.0.0 remembered.

One holds hashes of a table's header and nothing else about the table, so it can become a recipe
only when a table that it fits is next seen.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import combinations
from typing import NamedTuple

from ..model import Grid, Overrides, Table
from ..model.relocating import rows_named
from ..model.typed_json import from_json
from ..naming import digest
from ..understand import understand

# The header that 1.0.0 found may not be the one found now, but it lay within this many rows.
_TOP_ROWS = 6


class _Correction(NamedTuple):
    version: int
    shape: str  # of the table before any correction
    header: str  # of the rows that the correction made the header
    overrides: Overrides


def is_version_1(fields: Mapping[str, object]) -> bool:
    return fields.get("version") == 1


def overrides_of(fields: Mapping[str, object]) -> Overrides:
    return from_json(_Correction, fields).overrides


def first_fitting(fields: Mapping[str, object], tables: Sequence[Table]) -> int | None:
    correction = from_json(_Correction, fields)
    return next((at for at, table in enumerate(tables) if _fits(correction, table)), None)


def _fits(correction: _Correction, table: Table) -> bool:
    overrides = correction.overrides
    height = table.grid.width if overrides.transpose else table.grid.height
    if correction.shape not in _shapes(table) or max(rows_named(overrides), default=0) >= height:
        return False
    corrected = understand(table.source_grid, overrides)
    header = _header_rows(corrected)
    rows = {*header, *(row for row in overrides.roles if not header or row > header[0])}
    return correction.header == digest(repr(_cells_in(corrected.grid, sorted(rows))))


def _shapes(table: Table) -> Iterator[str]:
    grid = table.grid
    yield digest(repr((grid.width, [], [column.type for column in table.columns])))
    runs = (range(*ends) for ends in combinations(range(min(_TOP_ROWS, grid.height) + 1), 2))
    for header in (_header_rows(table), *runs):
        yield digest(repr((grid.width, _cells_in(grid, header), [])))


def _header_rows(table: Table) -> list[int]:
    return [row for row, verdict in enumerate(table.verdicts) if verdict.role == "header"]


def _cells_in(grid: Grid, rows: Iterable[int]) -> list[tuple[int, str, int, int]]:
    cells = (cell for row in rows for cell in grid.cells_in(row))
    return [(cell.row, cell.text, cell.rows, cell.columns) for cell in cells]
