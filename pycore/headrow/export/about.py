"""What belongs to a table without being its data: source, title, unit, notes and warnings."""

from collections.abc import Callable, Iterator

from ..model import Note, PlacedNote, Table

Fact = tuple[str, str]  # what it is, and what it says


def facts_about(
    table: Table, place_of: Callable[[PlacedNote], str | None] = lambda note: None
) -> Iterator[Fact]:
    """`place_of` names the cell of the export that carried a note's mark."""
    context = table.context
    pages = [row.page for row in (*table.grid.rows[:1], *table.grid.rows[-1:]) if row.page]
    described = [
        ("Title", table.title),
        ("Unit", table.unit),
        ("Source", context.source),
        ("Pages", "–".join(map(str, dict.fromkeys(pages)))),
        ("Document", context.document_title),
        ("Under", " › ".join(context.headings)),
    ]
    yield from (fact for fact in described if fact[1])
    places: dict[Note, list[str | None]] = {}
    for placed in table.notes:
        places.setdefault(placed.note, []).append(place_of(placed))
    for note, cells in places.items():
        where = ", ".join(dict.fromkeys(filter(None, cells)))
        yield (
            f"Note {note.mark}".rstrip(),
            f"{note.text} (at {where})".lstrip() if where else note.text,
        )
    yield from (("Warning", str(warning)) for warning in table.warnings)
