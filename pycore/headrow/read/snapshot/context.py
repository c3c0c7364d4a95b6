"""What a snapshot says about a table besides its cells."""

import re

from ...model import Context, Markup, Message, Note
from .cells import Setting, text_of
from .characters import one_line
from .format import Snapshot, SnapshotTable
from .layout import LaidOut
from .outline import Outline

_GUESSED_COLUMNS = Message(
    "listGuessedColumns",
    "These rows lack a cell, and nothing shows which: {0}. Check that their values stand in the "
    "right columns.",
)
_ROWS_NAMED = 8
_COUNT = re.compile(r"[0-9]{1,12}")
_BACK_LINKS = re.compile(r"^(?:[\^↑] ?)+|(?: ?↩\ufe0e?)+$")


def context_of(snapshot: Snapshot, index: int, outline: Outline, laid: LaidOut | None) -> Context:
    table = snapshot["tables"][index]
    key, attrs = table["key"], table.get("attrs", {})
    setting = Setting(language=table.get("language", ""))
    caption = (
        text_of(table.get("caption", ()), setting)
        or text_of(table.get("label", ()), setting)
        or one_line(attrs.get("aria-label", ""))
    )
    headings, before = outline.headings(key), outline.before(key)
    first_row = laid.grid.rows[0].texts[:1] if laid and laid.grid.rows else ()
    partial, total_rows = _extent(table, laid) if laid else (False, None)
    return Context(
        source=snapshot["source"],
        table_index=index,
        document_title=one_line(snapshot["title"]),
        language=one_line(setting.language),
        caption=caption.replace("\n", " "),
        lead=outline.lead(key),
        headings=headings,
        before=before,
        after=outline.after(key),
        references=outline.references((caption, *first_row, *before[::-1], *headings[-1:])),
        footnotes=_footnotes(table, laid, setting) if laid else (),
        markup=_markup(table, laid.form_fields if laid else 0),
        partial=partial,
        total_rows=total_rows,
        warnings=_doubts(table),
    )


def _doubts(table: SnapshotTable) -> tuple[Message, ...]:
    rows = [str(row + 1) for row in table.get("doubtful_rows", ())]
    named = ", ".join(rows[:_ROWS_NAMED]) + ", …" * (len(rows) > _ROWS_NAMED)
    return (_GUESSED_COLUMNS.about(named),) if rows else ()


def _markup(table: SnapshotTable, form_fields: int) -> Markup:
    attrs = table.get("attrs", {})
    return Markup(
        kind=table["kind"],
        role=one_line(attrs.get("role", "")).lower(),
        classes=tuple(one_line(attrs.get("class", "")).split()),
        wrapper_classes=tuple(one_line(table.get("wrapper_classes", "")).split()),
        summary=one_line(attrs.get("summary", "")),
        has_border=attrs.get("border", "0").strip() not in ("0", "0px", "none"),
        has_column_elements=table.get("has_column_elements", False),
        holds_tables=table.get("holds_tables", False),
        is_nested=table.get("is_nested", False),
        in_navigation=table.get("in_navigation", False),
        form_fields=form_fields,
        hidden=table.get("hidden", False),
        pinned=table.get("pinned", ""),
        on_screen=table.get("on_screen", 0.0),
    )


def _footnotes(table: SnapshotTable, laid: LaidOut, setting: Setting) -> tuple[Note, ...]:
    targets = table.get("targets", {})
    notes = (
        Note(mark, _footnote_text(mark, text_of(targets[href], setting)))
        for mark, href in laid.note_links.items()
        if href in targets
    )
    return tuple(note for note in notes if note.text)


def _footnote_text(mark: str, text: str) -> str:
    text = _BACK_LINKS.sub("", text.replace("\n", " "))
    return text.removeprefix(mark + " ").strip()


def _extent(table: SnapshotTable, laid: LaidOut) -> tuple[bool, int | None]:
    """Whether the page holds more than was read, and how many rows below the header if it says."""
    attrs = table.get("attrs", {})
    header_rows = [row.group for row in laid.grid.rows].count("head")
    if stated := table.get("stated_rows"):
        return True, stated if stated > len(laid.grid.rows) - header_rows else None
    if unread := table.get("unread", 0):
        return True, len(laid.grid.rows) + unread - header_rows
    rows, columns = attrs.get("aria-rowcount", ""), attrs.get("aria-colcount", "")
    if _COUNT.fullmatch(rows):
        # A grid whose first row of data has the index 1 does not count its header.
        is_from_data = any(row.get("index") == 1 and "group" not in row for row in table["rows"])
        stated = int(rows) - (0 if is_from_data else header_rows)
        if stated > len(laid.grid.rows) - header_rows:
            return True, stated
    width = len(laid.grid.rows[0].texts) if laid.grid.rows else 0
    may_lack_columns = table["kind"] == "aria" and not table.get("has_all_columns")
    lacks_columns = may_lack_columns and _COUNT.fullmatch(columns) and int(columns) > width
    may_lack_rows = rows == "-1" and not table.get("has_all_rows")
    return table.get("has_more", False) or may_lack_rows or bool(lacks_columns), None
