"""The list of a document's tables."""

from collections.abc import Sequence
from math import inf

from ..export.names import table_name
from ..model import Fragment, Grid, Message, Table
from ..naming import digest
from ..understand.layout import is_plainly_layout, most_interest
from . import shapes
from .contents import contents_of
from .tables import OpenTable
from .wire import message_json

MANY_TABLES = 50  # understanding so many takes a fifth of a second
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
    likeliest = _likeliest(understood, picked)
    places = {fragment.key: place for place, fragment in enumerate(fragments)}
    return {
        "tables": sorted(entries, key=lambda entry: places[entry["id"]]),
        "likeliest": likeliest.id if likeliest else None,
        "pdf": None,
        "warnings": [],
    }


def start_of_listing(tables: Sequence[OpenTable], picked: str | None) -> shapes.Listing | None:
    """The likeliest alone, if the others are so many that the user would wait for them."""
    if len(tables) < MANY_TABLES or not (best := _likeliest(tables, picked)):
        return None
    return {**listing_of([best], best.fragments, best.id), "unfinished": True}


def _likeliest(tables: Sequence[OpenTable], picked: str | None) -> OpenTable | None:
    """Understands only those that could be it."""
    for table in tables:
        if any(fragment.key == picked for fragment in table.fragments) and not table.refusal:
            return table
    best, data = -inf, set()
    for table in sorted(tables, key=lambda table: -most_interest(table.grid)):
        if most_interest(table.grid) < best:
            break
        if not (is_plainly_layout(table.grid) or table.refusal or table.outline.layout):
            data.add(table)
            best = max(best, table.outline.interest)
    # Long tables are judged by their first rows, so between two of them the size decides.
    in_order = filter(data.__contains__, tables)
    return max(in_order, key=lambda one: (one.outline.interest, one.grid.height), default=None)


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
