"""Passes a parent row's values to its children, and never past the parent's end."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from ..model import Table
from .columns import is_blank, taken
from .matching import Match


def fill_down(table: Table, match: Match) -> Table:
    """Nothing passes from one table or section to the next, so nor between types or headings."""
    places = {rule.name: at for at, rule in sorted(match.rules.items()) if rule.fill_down}
    if not places:
        return table
    filled = list(places.values())
    key = [places[name] for name in match.type.parent_key if name in places]
    origins = list(_origins(table, filled, key))
    kept = [at for at in range(len(table.rows)) if not _only_names_parent(table, at, origins)]
    columns = [
        taken(column, [origins[at].get(place, at) for at in kept])
        for place, column in enumerate(table.columns)
    ]
    return replace(table, columns=columns, rows=[table.rows[at] for at in kept])


def _origins(table: Table, filled: Sequence[int], key: Sequence[int]) -> Iterator[dict[int, int]]:
    """For each row, the row that each of its blanks is filled from, by column."""
    levels = key or filled  # without a key, each column is the parent of those to its right
    latest: dict[int, int] = {}
    section: tuple[int, ...] = ()
    for at, row in enumerate(table.rows):
        if row.role == "total":
            yield {}
            continue
        if row.section_rows != section:
            latest, section = {}, row.section_rows
        stated = [place for place in filled if table.columns[place].texts[at]]
        for level, place in enumerate(levels):
            column = table.columns[place]
            is_same = place in latest and column.texts[latest[place]] == column.texts[at]
            # Two parents may have the same name. Only a key, or one merged cell, makes them one.
            is_restated = not key and table.grid.rows[row.source].texts[column.source]
            if place in stated and (is_restated or not is_same):
                latest = {outer: latest[outer] for outer in levels[:level] if outer in latest}
                break
        latest.update(dict.fromkeys(stated, at))
        yield {
            place: origin
            for place, origin in latest.items()
            if origin != at and is_blank(table, at, table.columns[place])
        }


def _only_names_parent(table: Table, at: int, origins: Sequence[dict[int, int]]) -> bool:
    """A row whose every value passes to the next is no record of its own."""
    inherited = origins[at + 1] if at + 1 < len(origins) else {}
    return at in inherited.values() and all(
        inherited.get(place) == at for place, column in enumerate(table.columns) if column.texts[at]
    )
