"""The steps from many tables to the one that stacks them."""

from collections.abc import Sequence
from dataclasses import replace

from ... import limits
from ...model import Column, ColumnId, ColumnOverrides, HeadrowError, Message, Overrides, Table
from ...understand import understand
from ..columns import retyped
from ..parts import Part, StackedTable, part_of
from ..schema import Schema
from .columns import Renames, StackColumn, matched
from .conventions import corrections_for
from .table import stacked_table
from .values import settled

_NO_TABLES = Message("stackEmpty", "There is no table to stack.")


class Stack:
    """The tables, each brought to the schema's shape if there is one, and their matched columns."""

    def __init__(
        self,
        tables: Sequence[Table],
        renames: Sequence[Renames] | None = None,
        schema: Schema | None = None,
    ) -> None:
        if not tables:
            raise HeadrowError(_NO_TABLES)
        self._tables, self._schema = tables, schema
        self._renames = renames or [{}] * len(tables)

    def table(self, overrides: Overrides) -> StackedTable:
        """Of its corrections, those to rows have no effect: they are made in each table."""
        tables = [_with_switches(table, overrides) for table in self._tables]
        parts = [part_of(table, self._schema, turn=False) for table in tables]
        shaped = [part.table for part in parts]
        columns = matched(shaped, self._renames)
        limits.check_cells(sum(len(table.rows) for table in shaped), len(columns))
        chosen = {id: one for id, one in overrides.columns.items() if isinstance(id, int)}
        corrections = corrections_for(shaped, columns, chosen)
        parts = list(map(self._corrected, tables, parts, corrections))
        return stacked_table(parts, columns, [_shares(parts, one) for one in columns], overrides)

    def _corrected(
        self, table: Table, part: Part, corrections: dict[ColumnId, ColumnOverrides]
    ) -> Part:
        if not corrections:
            return part
        if part.turned:  # its columns are not those of its source
            return replace(part, table=retyped(part.table, corrections))
        overrides = table.overrides._replace(columns={**table.overrides.columns, **corrections})
        return part_of(understand(table.source_grid, overrides), self._schema, turn=False)


def _with_switches(table: Table, stack: Overrides) -> Table:
    """A switch that is thrown for the stack is thrown for each of its tables."""
    own = table.overrides
    wanted = own._replace(
        totals=own.totals and stack.totals,
        as_displayed=own.as_displayed or stack.as_displayed,
        apply_scale=own.apply_scale or stack.apply_scale,
    )
    if stack.stack_halves and table.has_halves:
        wanted = wanted._replace(stack_halves=True, roles={})
    return table if wanted == own else understand(table.source_grid, wanted)


def _shares(parts: Sequence[Part], column: StackColumn) -> dict[int, Column]:
    tables = [parts[number].table for number in column.places]
    own = [table.columns[at] for table, at in zip(tables, column.places.values(), strict=True)]
    return dict(zip(column.places, settled(column.name, tables, own), strict=True))
