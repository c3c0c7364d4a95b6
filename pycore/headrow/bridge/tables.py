"""One open table, which remembers what was last worked out about it."""

from functools import cached_property

from ..export import ExportOptions
from ..export.sheet import Sheet, sheet_of
from ..model import Assembled, Grid, HeadrowError, Message, Overrides, Table
from ..naming import loosely
from ..understand import understand
from .wire import unexpected

# Up to this many rows, understanding the whole is as quick as a person can notice.
LONG_TABLE_ROWS = 1_500
# A longer table is first shown from this many: several screenfuls, and any header.
DRAFT_ROWS = 150
# A correction reuses much, and up to this many cells its draft would only flash by.
_QUICKLY_CORRECTED_CELLS = 150_000

UNCORRECTED = Overrides()


class OpenTable:
    is_editable = True

    def __init__(self, assembled: Assembled) -> None:
        self.grid = assembled.grid
        self.fragments = assembled.fragments
        self._whole: Table | None = None
        self._sheet: tuple[Table, ExportOptions, Sheet] | None = None

    @property
    def id(self) -> str:
        return self.fragments[0].key

    @cached_property
    def outline(self) -> Table:
        """Enough to list the table by: uncorrected, and only its first rows if it is long."""
        return understand(self._first_rows) if self.is_long else self.whole(UNCORRECTED)

    @cached_property
    def refusal(self) -> Message | None:
        """Why it could not be understood."""
        try:
            _ = self.outline
        except HeadrowError as error:
            return error.message
        except MemoryError:
            raise
        except Exception as error:
            return unexpected(error)
        return None

    def whole(self, overrides: Overrides) -> Table:
        if self._whole is None or self._whole.overrides != overrides:
            self._whole = self._sheet = None  # so that two large tables are never held at once
            self._whole = understand(self.grid, overrides)
        return self._whole

    def draft(self, overrides: Overrides) -> Table | None:
        """Its first rows alone, when the whole would keep the user waiting."""
        is_ready = self._whole is not None and self._whole.overrides == overrides
        has_late_header = max(overrides.header_rows or [0]) >= DRAFT_ROWS
        needs_all = any(
            (overrides.transpose, overrides.stack_halves, overrides.mends, has_late_header)
        )
        is_quick = self._whole and self.grid.height * self.grid.width <= _QUICKLY_CORRECTED_CELLS
        if is_ready or is_quick or needs_all or not self.is_long:
            return None
        if overrides == UNCORRECTED:
            return self.outline
        roles = {row: role for row, role in overrides.roles.items() if row < DRAFT_ROWS}
        return understand(self._first_rows, overrides._replace(roles=roles))

    def sheet(self, table: Table, options: ExportOptions) -> Sheet:
        if self._sheet is None or self._sheet[:2] != (table, options):
            self._sheet = (table, options, sheet_of(table, options))
        return self._sheet[2]

    def mentions(self, text: str) -> bool:
        return all(word in self._searched_text for word in loosely(text).split())

    @cached_property
    def _searched_text(self) -> str:
        context = self.grid.context
        around = (self.outline.title, *context.headings, context.source.rpartition("/")[2])
        return loosely("\0".join([*around, *map("\0".join, self.grid.column_texts)]))

    @property
    def is_long(self) -> bool:
        return self.grid.height > LONG_TABLE_ROWS

    @cached_property
    def _first_rows(self) -> Grid:
        return self.grid.cut(0, DRAFT_ROWS)
