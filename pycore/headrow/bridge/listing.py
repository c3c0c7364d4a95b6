"""The list of a document's tables."""

from collections.abc import Sequence

from ..export.names import table_name
from ..model import Fragment, Grid, Message, Table
from ..naming import digest
from . import shapes
from .contents import contents_of
from .tables import OpenTable
from .wire import message_json

_NAMES_SHOWN = 6
_LONGEST_NAME = 80  # characters: as many as an entry of the list shows


def listing_of(
    tables: Sequence[OpenTable], fragments: Sequence[Fragment], picked: str | None
) -> shapes.Listing:
    """Tables that were refused, or that could not be understood, are listed with the reason."""
    entries = [_entry(one.grid, [one], one.refusal) for one in fragments if one.refusal]
    entries += (_entry(one.grid, one.fragments, one.refusal) for one in tables if one.refusal)
    understood = [table for table in tables if not table.refusal]
    contents = contents_of([table.outline for table in understood])
    entries += map(_with_meaning, understood, contents)
    places = {fragment.key: place for place, fragment in enumerate(fragments)}
    return {
        "tables": sorted(entries, key=lambda entry: places[entry["id"]]),
        "likeliest": _likeliest(understood, picked),
        "pdf": None,
        "warnings": [],
    }


def _likeliest(tables: Sequence[OpenTable], picked: str | None) -> str | None:
    for table in tables:
        if any(fragment.key == picked for fragment in table.fragments):
            return table.id
    data = [table for table in tables if not table.outline.layout]
    # Long tables are judged by their first rows, so between two of them the size decides.
    best = max(data, key=lambda table: (table.outline.interest, table.grid.height), default=None)
    return best.id if best else None


def _entry(grid: Grid, fragments: Sequence[Fragment], refusal: Message | None) -> shapes.TableEntry:
    context = grid.context
    return {
        "id": fragments[0].key,
        "title": context.caption,
        "rows": grid.height,
        "columns": grid.width,
        "names": [],
        "contents": "",
        "layout": None,
        "hidden": context.markup.hidden,
        "partial": context.partial,
        "totalRows": context.total_rows,
        "refusal": message_json(refusal) if refusal else None,
        "digest": "",
        "parts": list(map(_part, fragments)),
    }


def _part(fragment: Fragment) -> shapes.Part:
    return {
        "key": fragment.key,
        "page": fragment.page,
        "box": fragment.box._asdict() if fragment.box else None,
        "dividers": fragment.dividers,
        "onItsSide": fragment.turns % 2 == 1,
    }


def _with_meaning(table: OpenTable, contents: str) -> shapes.TableEntry:
    outline = table.outline
    return {
        **_entry(table.grid, table.fragments, None),
        "contents": contents,
        "title": table_name(outline),
        "columns": outline.grid.width,
        "names": _names(outline),
        "layout": message_json(outline.layout) if outline.layout else None,
        "digest": digest(" ".join(digest("\x1f".join(texts)) for texts in table.grid.column_texts)),
    }


def _names(table: Table) -> list[str]:
    columns = table.columns[:_NAMES_SHOWN]
    first_row = [text[:_LONGEST_NAME] for column in columns for text in column.texts[:1]]
    return [column.name for column in columns if column.path] or first_row
