"""Footnotes that are set as small tables, below the table that they belong to or inside it."""

import re
from collections.abc import Sequence
from dataclasses import replace

from ...model import Assembled, Grid, Note, Row
from ...text.note_marks import bare_mark

_MARK = re.compile(r"\[\w{1,3}\]|\(\w{1,2}\)|\w{1,2}[.)]|[*†‡§¶※]{1,3}|[⁰¹²³⁴-⁹]{1,2}|[a-z]|\d\d?")


def with_footnotes(tables: Sequence[Assembled]) -> list[Assembled]:
    result = list(tables)
    found: dict[int, list[Note]] = {}
    owner = None
    for at, table in enumerate(tables):
        notes = _notes_in(table.grid)
        if not notes:
            owner = at
        elif owner is not None:
            found.setdefault(owner, []).extend(notes)
    for at, notes in found.items():
        grid = tables[at].grid
        marks = {mark for row in grid.rows for cell in row.marks.values() for mark in cell.notes}
        # A later note with the same mark belongs to some other text.
        texts = {bare_mark(note.mark): note.text for note in reversed(notes)}
        own = [Note(m, texts[bare]) for m in sorted(marks) if (bare := bare_mark(m)) in texts]
        context = grid.context._replace(footnotes=(*grid.context.footnotes, *own))
        result[at] = tables[at]._replace(grid=replace(grid, context=context))
    return result


def _notes_in(grid: Grid) -> list[Note]:
    """Nothing, unless every row with text is a mark and its note."""
    notes = []
    for row in grid.rows:
        parts = _parts(row)
        if len(parts) == 2 and _MARK.fullmatch(parts[0]) and " " in parts[1]:
            notes.append(Note(*parts))
        elif parts:
            return []
    return notes


def _parts(row: Row) -> list[str]:
    """A row's texts. A cell with only a raised mark gives the mark."""
    marks = {column: "".join(cell.notes) for column, cell in row.marks.items()}
    return list(filter(None, (text or marks.get(at, "") for at, text in enumerate(row.texts))))
