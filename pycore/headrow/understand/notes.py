"""A table's notes, each tied to the cells that carry its mark."""

from collections.abc import Sequence

from ..model import BodyRow, Grid, Note, PlacedNote, Role
from ..text.captions import NOTE
from ..text.note_marks import MARKED_LINE, bare_mark
from .titles import is_phrase
from .units import row_text


def notes_of(grid: Grid, roles: Sequence[Role], rows: Sequence[BodyRow]) -> list[PlacedNote]:
    marks = [
        (mark, at, column)
        for at, row in enumerate(grid.rows)
        if row.marks and roles[at] != "note"
        for column, cell_marks in row.marks.items()
        for mark in cell_marks.notes
    ]
    used = {bare_mark(mark) for mark, _, _ in marks}
    own = [_note_in(grid, row) for row, role in enumerate(roles) if role == "note"]
    own += [Note("", row_text(grid, row)) for row in _homeless_rows(grid, roles, rows)]
    below = [
        note
        for text in grid.context.after
        if bare_mark((note := _note(text)).mark) in used or NOTE.match(text)
    ]
    written = list(dict.fromkeys([*own, *below]))
    texts = {
        bare_mark(note.mark): note.text for note in reversed([*grid.context.footnotes, *written])
    }
    placed = [
        PlacedNote(Note(mark, texts.get(bare_mark(mark), "")), row, column)
        for mark, row, column in marks
    ]
    placed += _remarks_on_rows(grid, roles)
    placed_texts = {note.note.text for note in placed} - {""}
    loose = dict.fromkeys([*written, *grid.context.footnotes])
    return placed + [PlacedNote(note) for note in loose if note.text not in placed_texts]


def _remarks_on_rows(grid: Grid, roles: Sequence[Role]) -> list[PlacedNote]:
    """Unmarked notes that stand between the rows, as an episode's summary does under its line."""
    if "note" not in roles:
        return []
    under = [
        row for row in range(1, len(roles)) if (roles[row - 1], roles[row]) == ("data", "note")
    ]
    if not under or "data" not in roles[under[0] :]:
        return []
    remarks = [(row, _note_in(grid, row)) for row in under]
    return [
        PlacedNote(note, row - 1, 0)
        for row, note in remarks
        if not note.mark and not NOTE.match(note.text)
    ]


def _homeless_rows(grid: Grid, roles: Sequence[Role], rows: Sequence[BodyRow]) -> list[int]:
    """Titles that the title leaves out, and sections and units in the body that no row carries."""
    if {"title", "section", "unit"}.isdisjoint(roles):
        return []
    carried = {source for row in rows for source in row.section_rows}
    body = rows[0].source if rows else len(roles)
    return [
        row
        for row, role in enumerate(roles)
        if (role == "title" and not is_phrase(grid, row))
        or (row not in carried and (role == "section" or (role == "unit" and row > body)))
    ]


def _note_in(grid: Grid, row: int) -> Note:
    text = row_text(grid, row)
    # The reader takes a raised mark out of the note's own text, too.
    marks = [mark for cell_marks in grid.rows[row].marks.values() for mark in cell_marks.notes]
    return Note(" ".join(marks), text) if marks else _note(text)


def _note(text: str) -> Note:
    found = MARKED_LINE.fullmatch(text)
    return Note(found[1], found[2]) if found else Note("", text)
