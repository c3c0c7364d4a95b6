"""Writes down how a table, as the user has corrected it, is got again."""

from collections.abc import Sequence

from ..model import ColumnId, Overrides, Table, source_and_part
from ..model.relocating import relocated, rows_named
from .columns import column_names
from .finding import signs_of, told_apart
from .fitting import proved_in, with_parts, with_rows_corrected, without_rows
from .recipe import Recipe
from .rows import RowFinder
from .texts import Texts


def recipe_for(table: Table, tables: Sequence[Table], own: int, *, hashed: bool = False) -> Recipe:
    """`tables` are all of its document's, with no corrections, and `own` is its place in them."""
    texts, overrides = Texts(hashed), table.overrides
    shown = with_rows_corrected(table, overrides)
    names = column_names(shown)
    order = dict.fromkeys(id for id in (*overrides.column_order, *names) if id in names)
    signs = signs_of(shown, [names[id] for id in order], hashed=hashed)

    def name_of(id: ColumnId) -> str | None:
        source, part = source_and_part(id)
        return texts.written(names[source]) + f".{part}" * bool(part) if source in names else None

    grid = with_rows_corrected(shown, without_rows(overrides)).grid
    corrections = relocated(
        overrides._replace(column_order=()), lambda row: row if row < grid.height else None, name_of
    )
    finder = RowFinder(grid, texts)
    body = shown.rows[0].source if shown.rows else grid.height
    # A role holds whatever the row's figures. Any other correction is of the very texts.
    bound = set(rows_named(corrections._replace(roles={})))
    rows = {
        row: finder.signs(row, in_body=row >= body, figures_may_change=row not in bound)
        for row in sorted({*signs.header, *rows_named(corrections)})
    }
    proofs = proved_in(with_parts(shown, overrides), overrides)
    proved = tuple(sorted(set().union(*proofs.values())))
    recipe = Recipe(signs, hashed=hashed, corrections=corrections, rows=rows, proved=proved)
    return told_apart(recipe, tables, own)


def to_remember(recipe: Recipe) -> Recipe | None:
    """What may be applied unasked: nothing to a row of the body, nor to one with other figures."""
    rows = {
        row: signs if len(signs.wording) == len(signs.texts) else signs._replace(wording=())
        for row, signs in recipe.rows.items()
        if not signs.in_body or row in recipe.table.header
    }
    corrections = relocated(recipe.corrections, lambda row: row if row in rows else None, str)
    return (
        None if corrections == Overrides() else recipe._replace(corrections=corrections, rows=rows)
    )
