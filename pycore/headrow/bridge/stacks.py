"""Tables of any of the open documents, stacked. The stack is a document with one table."""

from collections.abc import Mapping, Sequence

from ..model import Assembled, Fragment, Overrides, Table
from ..records.parts import StackedTable
from ..records.stacking import Stack
from . import shapes
from .documents import OpenDocument
from .listing import listing_of
from .tables import OpenTable

_ID = "stack"


class _OpenStackedTable(OpenTable):
    is_editable = False  # a cell is edited in the table that it came from

    def __init__(self, stack: Stack) -> None:
        self._stack = stack
        self._stacked = stack.table(Overrides())
        grid = self._stacked.grid
        super().__init__(Assembled(grid, (Fragment(grid, _ID),)))

    def whole(self, overrides: Overrides) -> StackedTable:
        if self._stacked.overrides != overrides:
            self._stacked = self._stack.table(overrides)
        return self._stacked

    @property
    def is_long(self) -> bool:
        return False  # it has no draft: its types come from all of its tables


class OpenStack(OpenDocument):
    def __init__(self, stack: Stack) -> None:
        super().__init__()
        self._table = _OpenStackedTable(stack)
        self._tables = {_ID: self._table}

    def listing(self) -> shapes.Listing:
        listing = listing_of([self._table], self._table.fragments, _ID)
        # Its corrections outlast a change of its tables.
        return {**listing, "tables": [{**entry, "digest": ""} for entry in listing["tables"]]}

    def matching(self, overrides: Overrides) -> shapes.Matching:
        table = self._table.whole(overrides)
        return {
            "names": table.grid.rows[0].texts if table.grid.rows else (),
            "tables": [_columns_of(member.part.table, member.sources) for member in table.members],
        }


def _columns_of(table: Table, sources: Mapping[str, int]) -> Sequence[shapes.MatchedColumn]:
    return [{"name": column.name, "goesTo": sources[column.name]} for column in table.columns]
