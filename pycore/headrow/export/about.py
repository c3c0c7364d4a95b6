"""What belongs to a table without being its data: source, title, unit, notes and warnings."""

from collections.abc import Callable, Iterator

from ..model import Note, PlacedNote
from .flat import Sheet

Fact = tuple[str, str]  # what it is, and what it says
Address = Callable[[int, int], str]  # names a cell by its column and its row of the body

_RECOGNISED = "The text was recognised from a picture, so it may hold misreadings."
_HEADER = -1  # the row just above the body


def facts_about(sheet: Sheet, address: Address | None = None) -> Iterator[Fact]:
    (table,) = sheet.tables
    context = table.context
    pages = [row.page for row in (*table.grid.rows[:1], *table.grid.rows[-1:]) if row.page]
    described = [
        ("Title", table.title),
        ("Unit", table.unit),
        ("Source", context.source),
        ("Pages", "–".join(map(str, dict.fromkeys(pages)))),
        ("Recognised", _RECOGNISED if context.recognised else ""),
        ("Document", context.document_title),
        ("Under", " › ".join(context.headings)),
    ]
    yield from (fact for fact in described if fact[1])
    yield from ((f"Note {mark}".rstrip(), text) for mark, text in notes_of(sheet, address))
    yield from (("Warning", str(warning)) for warning in table.warnings)


def notes_of(sheet: Sheet, address: Address | None = None) -> Iterator[Note]:
    """Each once, naming the cells that carried its mark, since a value has no room for one."""
    (table,) = sheet.tables
    rows = {row.source: at for at, row in enumerate(sheet.rows)} if table.notes else {}
    columns = {column.source: at for at, column in enumerate(sheet.columns)}

    def in_words(column: int, row: int) -> str:
        name = f"“{sheet.columns[column].name}”"
        return name if row == _HEADER else f"{name} in row {row + 1}"

    def place_of(placed: PlacedNote) -> str | None:
        _, row, column = placed
        if row is None or column is None or column not in columns:
            return None
        if row not in rows and table.verdicts[row].role not in ("header", "unit"):
            return None
        return (address or in_words)(columns[column], rows.get(row, _HEADER))

    places: dict[Note, list[str | None]] = {}
    for placed in table.notes:
        places.setdefault(placed.note, []).append(place_of(placed))
    for note, cells in places.items():
        where = ", ".join(dict.fromkeys(filter(None, cells)))
        yield note._replace(text=f"{note.text} (at {where})".lstrip()) if where else note
