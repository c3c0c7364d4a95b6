"""Lays a recipe over one table: its header, its rows, its columns, and then its corrections."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from ..model import ColumnId, Message, Overrides, Table, column_id
from ..model.relocating import relocated, rows_named
from ..understand import understand
from ..understand.mending import quoted
from ..understand.table import mended_grid
from ..understand.values.proof import Convention, proved_by, without_disproved
from .columns import ColumnMatch, match_columns
from .recipe import Recipe
from .rows import RowFinder
from .texts import Texts

_ADDED = Message("recipeAdded", "These columns are new since the recipe was saved: {0}.")
_MOVED = Message("recipeMoved", "The table now stands under “{0}”, and not under “{1}”.")
_BY_PLACE = Message(
    "recipeByPlace", "Only its place tells this table from others like it: it is number {0} of {1}."
)
_ROW_GONE = Message(
    "recipeRowGone", "The row “{0}” has changed or gone, so its correction was not applied."
)


class Fit(NamedTuple):
    table: Table  # with the recipe's corrections to its rows, and none to its columns
    rows: Mapping[int, int]  # where the recipe's rows are now
    columns: ColumnMatch

    @property
    def is_whole(self) -> bool:
        """Without a header, nothing says which of the columns is the new one."""
        has_header = any(column.path for column in self.table.columns)
        return not self.columns.missing and (has_header or not self.columns.added)


class Replay(NamedTuple):
    overrides: Overrides
    notices: list[Message]  # of what has changed


def with_rows_corrected(table: Table, overrides: Overrides) -> Table:
    """Enough to know a table and its columns by. Its values need not be typed for that."""
    wanted = _untyped(relocated(overrides, lambda row: row, lambda _: None))
    wanted = wanted._replace(apply_scale=False)
    return table if _untyped(table.overrides) == wanted else understand(table.source_grid, wanted)


def _untyped(overrides: Overrides) -> Overrides:
    return overrides._replace(as_displayed=True, totals=True, merged_header=False)


def without_rows(overrides: Overrides) -> Overrides:
    """What is left decides the grid in which rows are counted."""
    return relocated(overrides, lambda _: None, lambda _: None)._replace(header_rows=None)


def fit(recipe: Recipe, table: Table) -> Fit:
    """`table` has no corrections."""
    corrections, header = recipe.corrections, recipe.table.header
    table = with_rows_corrected(table, without_rows(corrections))
    finder = RowFinder(table.grid, Texts(recipe.hashed))
    found = finder.find_header(header, recipe.rows)
    if found is None:
        return Fit(table, {}, match_columns(recipe, table))
    others = {was: signs for was, signs in recipe.rows.items() if was not in header}
    rows = {was: row for was in others if (row := finder.find(was, others[was])) is not None}
    rows |= dict(zip(header, found, strict=True))
    overrides = relocated(corrections, rows.get, lambda _: None)
    corrected = with_rows_corrected(table, overrides)
    first = Fit(corrected, rows, match_columns(recipe, corrected))
    if first.is_whole or overrides.header_rows is not None:
        return first
    # Other data may lead to another guess at the header, but the recipe knows which it is.
    corrected = with_rows_corrected(table, overrides._replace(header_rows=tuple(found)))
    second = Fit(corrected, rows, match_columns(recipe, corrected))
    return second if second.is_whole else first


def replay(recipe: Recipe, fitted: Fit) -> Replay:
    found = fitted.columns.found

    def column(name: ColumnId) -> ColumnId | None:
        whole, _, part = str(name).rpartition(".")
        if str(name) not in found and whole in found:
            return column_id(int(found[whole]), part)
        return found.get(str(name))

    overrides = relocated(recipe.corrections, fitted.rows.get, column)
    overrides = overrides._replace(header_rows=fitted.table.overrides.header_rows)
    overrides, notices = _where_the_data_allows(overrides, fitted.table, recipe)
    if overrides.mends:
        source = fitted.table.source_grid
        grid, made = mended_grid(source, overrides)
        overrides = overrides._replace(mends=made)
        notices += grid.context.warnings[len(source.context.warnings) :]
    if recipe.hashed:
        return Replay(overrides, notices)
    order = tuple(found.values())
    if order != tuple(column.id for column in fitted.table.columns[: len(order)]):
        overrides = overrides._replace(column_order=order)
    return Replay(overrides, [*notices, *_changes(recipe, fitted)])


def with_parts(table: Table, overrides: Overrides) -> Table:
    """With the columns that the corrections split in their parts, each of which is evidence."""
    is_split = any(chosen.split for chosen in overrides.columns.values())
    return understand(table.source_grid, overrides) if is_split else table


def proved_in(table: Table, overrides: Overrides) -> dict[ColumnId, set[Convention]]:
    """What each column proves, if the corrections choose any convention."""
    chosen = overrides.columns.values()
    if not any(one.date_order or one.decimal_mark or one.type == "number" for one in chosen):
        return {}
    return {column.id: proved_by(column, table.context.language) for column in table.columns}


def _where_the_data_allows(overrides: Overrides, table: Table, recipe: Recipe) -> Replay:
    table = with_parts(table, overrides)
    proved = proved_in(table, overrides)
    around = set().union(*proved.values()).difference(recipe.proved)
    columns, notices = dict(overrides.columns), []
    for column in table.columns:
        if proved and (chosen := columns.pop(column.id, None)):
            name = chosen.name or column.name
            # Whoever read codes as numbers meant it for the codes of another day too.
            own = proved[column.id] - {"padded"}.intersection(recipe.proved)
            kept, overruled = without_disproved(chosen, name, own, around)
            columns |= {column.id: kept} if any(kept) else {}
            notices += overruled
    return Replay(overrides._replace(columns=columns), notices)


def _changes(recipe: Recipe, fitted: Fit) -> Iterator[Message]:
    signs, texts = recipe.table, Texts(hashed=False, any_number=True)
    then, now = "".join(signs.headings[:1]), "".join(fitted.table.context.headings[-1:])
    if (
        signs.title is not None
        and then
        and now
        and texts.key(then).undated != texts.key(now).undated
    ):
        yield _MOVED.about(now, then)
    if "place" in signs.told_by:
        yield _BY_PLACE.about(signs.place + 1, signs.among)
    if fitted.columns.added:
        yield _ADDED.about(", ".join(fitted.columns.added))
    for row in rows_named(recipe.corrections):
        if row not in fitted.rows:
            yield _ROW_GONE.about(quoted(recipe.rows[row].texts))
