"""A table, and a document's tables, with all that can be done to them."""

import os
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple, SupportsIndex, Unpack, cast, overload

from ..export import FORMATS, export, format_for
from ..export.formats import AS_DISPLAYED
from ..export.sheet import sheet_of, sheets_of
from ..model import Column, Fragment, Grid, Note, Overrides, Role, Value
from ..model import Table as Model
from ..naming import loosely
from ..understand import understand
from .corrections import Corrections, check_choice, corrected
from .files import write_whole
from .options import Options, export_options, inapplicable

if TYPE_CHECKING:
    import pandas as pd

    from ..recipes.recipe import PdfReading, Recipe
    from ..records import Record, Schema
    from ..records.parts import StackedTable
    from ..records.stacking import Stack

_BEFORE_STACKING = frozenset(
    ("transpose", "header_rows", "roles", "row_header_columns", "repeat_merged", "split_columns")
)


class _Exportable:
    def _tables(self) -> Sequence["Table"]:
        raise NotImplementedError

    def _models(self) -> list[Model]:
        return [table.model for table in self._tables()]

    def export(self, format: str, **options: Unpack[Options]) -> bytes:
        """A file's bytes: xlsx, csv, tsv, markdown, sqlite, json, records, watson or cells."""
        check_choice(format, tuple(FORMATS))
        if name := inapplicable(options, format):
            raise ValueError(f"{name} does not apply to {format}")
        if format == "cells":
            from ..export.cells import write_grids

            return write_grids(
                (part.grid, table.unit) for table in self._tables() for part in table.fragments
            )
        return export(self._models(), format, export_options(options))

    def save(
        self, path: str | os.PathLike[str], format: str | None = None, **options: Unpack[Options]
    ) -> None:
        """Writes a file, whole or not at all. Its extension gives the format."""
        format = format or format_for(os.fspath(path))
        if format is None:
            raise ValueError(f"cannot tell the format from the name {os.fspath(path)!r}")
        write_whole(Path(path).expanduser(), self.export(format, **options))

    def records(self, schema: "Schema | str | os.PathLike[str] | None" = None) -> "list[Record]":
        """Each object as attribute-value pairs, with where it came from. Totals are aggregates."""
        from ..records import records_of

        return records_of(self._models(), export_options({"schema": schema}).schema)


class Extraction(NamedTuple):
    """How a table was got from its document, which a recipe writes down."""

    grids: Sequence[Grid]  # of all the document's tables
    pdf: "PdfReading | None" = None
    recipe: "Recipe | None" = None  # that it was got by


@dataclass(frozen=True, eq=False, repr=False)
class Table(_Exportable):
    """One table, understood. It never changes: `correct` gives a new one."""

    model: Model  # all that is known about it: every verdict, its reason, the grid
    fragments: tuple[Fragment, ...]  # as read: for a PDF, one for each page
    extraction: Extraction | None = None

    def _tables(self) -> Sequence["Table"]:
        return (self,)

    @property
    def source(self) -> str:
        return self.model.context.source

    @property
    def title(self) -> str:
        return self.model.title

    @property
    def unit(self) -> str:
        return self.model.unit

    @property
    def columns(self) -> Sequence[Column]:
        return self.model.columns

    @property
    def names(self) -> list[str]:
        return [column.name for column in self.columns]

    @property
    def rows(self) -> list[tuple[Value, ...]]:
        """The typed values of the data and total rows."""
        return list(zip(*(column.values for column in self.columns), strict=True))

    @property
    def row_roles(self) -> list[Role]:
        """One for each displayed row of the source."""
        return [verdict.role for verdict in self.model.verdicts]

    @property
    def notes(self) -> list[Note]:
        return list(dict.fromkeys(placed.note for placed in self.model.notes))

    @property
    def warnings(self) -> list[str]:
        return list(map(str, self.model.warnings))

    @property
    def is_recognised(self) -> bool:
        """Whether its text was read from pixels."""
        return self.model.context.recognised

    @property
    def is_layout(self) -> bool:
        return self.model.layout is not None

    @property
    def overrides(self) -> Overrides:
        return self.model.overrides

    def correct(self, **corrections: Unpack[Corrections]) -> "Table":
        """The table with these corrections added to its earlier ones."""
        return replace(self, model=corrected(self.model, corrections))

    def with_overrides(self, overrides: Overrides) -> "Table":
        """The table with exactly these corrections, such as another table's."""
        return replace(self, model=understand(self.model.source_grid, overrides))

    def save_recipe(self, path: str | os.PathLike[str], **sheet: bool) -> None:
        """Writes how to get this table again, for `read(recipe=)`, the command or the extension.

        For the last two, `sheet` may turn on `long`, `links`, `provenance` and `formulas`.
        """
        from ..recipes import dump_recipe, recipe_for
        from ..recipes.recipe import SheetOptions

        grids, pdf, earlier = self.extraction or Extraction([self.model.source_grid])
        own = self.model.context.table_index if self.extraction else 0
        recipe = recipe_for(self.model, list(map(understand, grids)), own)
        if earlier:
            recipe = recipe._replace(picked_list=earlier.picked_list, collecting=earlier.collecting)
        recipe = recipe._replace(name=Path(path).stem, pdf=pdf, sheet=SheetOptions(**sheet))
        write_whole(Path(path).expanduser(), dump_recipe(recipe))

    def save_schema(self, path: str | os.PathLike[str]) -> None:
        """Writes the shape of this table or stack, for the `schema` option."""
        from ..records import schema_for

        write_whole(Path(path).expanduser(), schema_for(self.model).encode())

    def mentions(self, text: str | re.Pattern[str]) -> bool:
        """Whether the title or a cell holds the text, ignoring case and spacing, or the pattern."""
        texts = (self.title, *(cell for row in self.model.grid.rows for cell in row.texts))
        if isinstance(text, re.Pattern):
            return any(map(text.search, texts))
        return loosely(text) in loosely("\0".join(texts))

    def to_pandas(
        self, *, flat: bool = False, index: bool = False, **options: Unpack[Options]
    ) -> "pd.DataFrame":
        """Needs the `pandas` extra. A header of several rows becomes a MultiIndex unless `flat`.

        With `index`, the sections and row headers become the index.
        """
        from .frames import frame_of

        return frame_of(sheet_of(self.model, export_options(options)), flat=flat, index=index)

    def _repr_html_(self) -> str:
        from .notebook import notebook_view

        return notebook_view(sheet_of(self.model))

    def __len__(self) -> int:
        return len(self.model.rows)

    def __repr__(self) -> str:
        return f"<Table {self.title!r}: {len(self)} rows, columns {self.names}>"


@dataclass(frozen=True, eq=False, repr=False)
class Stacked(Table):
    """Many tables as one. Their rows are corrected, and their columns split, before stacking."""

    stack: "Stack" = field(kw_only=True)

    @property
    def matching(self) -> dict[str, list[str | None]]:
        """For each column, what each of the tables calls it, or None where one lacks it."""
        members = cast("StackedTable", self.model).members
        names = [{source: name for name, source in one.sources.items()} for one in members]
        return {
            column.name: [own.get(column.source) for own in names]
            for column in self.columns
            if not column.added
        }

    def export(self, format: str, **options: Unpack[Options]) -> bytes:
        if format in AS_DISPLAYED:
            raise ValueError(f"{format} describes tables as displayed, which a stack never was")
        return super().export(format, **options)

    def correct(self, **corrections: Unpack[Corrections]) -> "Stacked":
        if early := _BEFORE_STACKING.intersection(corrections):
            raise TypeError(f"{min(early)} corrects one table: give it before stacking")
        return replace(self, model=corrected(self.model, corrections, self.stack.table))

    def with_overrides(self, overrides: Overrides) -> "Stacked":
        return replace(self, model=self.stack.table(overrides))

    def save_recipe(self, path: str | os.PathLike[str], **sheet: bool) -> None:
        raise TypeError("a recipe is saved from one table, and a stack as a schema")


class Tables(list[Table], _Exportable):
    """A list of tables that can be exported together. So can its slices and sums."""

    @overload
    def __getitem__(self, at: SupportsIndex, /) -> Table: ...
    @overload
    def __getitem__(self, at: slice, /) -> "Tables": ...
    def __getitem__(self, at: SupportsIndex | slice, /) -> "Table | Tables":
        return Tables(super().__getitem__(at)) if isinstance(at, slice) else super().__getitem__(at)

    def __add__(self, others: list[Table], /) -> "Tables":  # type: ignore[override]
        return Tables([*self, *others])

    def _tables(self) -> Sequence[Table]:
        return self

    def to_pandas(
        self, *, flat: bool = False, index: bool = False, **options: Unpack[Options]
    ) -> "list[pd.DataFrame]":
        """A frame for each table, or with a `schema` one for each type of table."""
        from .frames import frame_of

        sheets = sheets_of(self._models(), export_options(options))
        return [frame_of(sheet, flat=flat, index=index) for sheet in sheets]

    def _repr_html_(self) -> str:
        views = "".join(f"<li>{table._repr_html_()}</li>" for table in self)
        return f'<ol start="0">{views}</ol>' if self else "<p>No tables.</p>"

    def stack(
        self,
        *,
        same: Mapping[str, str] = {},
        schema: "Schema | str | os.PathLike[str] | None" = None,
    ) -> Stacked:
        """One table of them all, with their columns matched by name and a leading Source column.

        same: for a column that some tables call otherwise, the name that it has in the stack.
        schema: first brings each table to the shape of its type.
        """
        from .stacking import stack_of

        if any(isinstance(table, Stacked) for table in self):
            raise TypeError("a stack cannot be stacked again: stack all of the tables at once")
        stack = stack_of(self._models(), same, export_options({"schema": schema}).schema)
        return Stacked(stack.table(Overrides()), (), stack=stack)

    def likeliest(self) -> Table:
        """The table that the extension would open on."""
        if not self:
            raise IndexError("there are no tables")
        return max(self, key=lambda table: table.model.interest)
