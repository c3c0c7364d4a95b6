"""One table in the service's schema."""

import re
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from itertools import groupby
from typing import NamedTuple

from ...model import Table
from .attributes import Attributes
from .cells import Kind, Placed, label_columns, write_cells
from .document import NOWHERE, Document, Located
from .headers import Links, chosen_names, column_links, headers_over, normalized_texts, row_links
from .pairs import pairs_in

Fields = dict[str, object]

_NUMBERED_TITLE = re.compile(
    r"(?:Table|Tabelle|Tableau|Tabla|Tabela|Tabella|Таблица) [A-Z]?[\d.-]*\d\s*[.:–—-] "
    r"|[<\[]?[表표] ?\d[\d.-]*[>\]:：\s]",
    re.IGNORECASE,
)
_DEEPEST_HEADING = 6


class _Written(NamedTuple):
    """Where a table, and the texts around it, stand in the document."""

    whole: Located
    cells: Sequence[Placed]
    section_title: Located
    title: Located
    contexts: Sequence[Located]


def described(table: Table, number: int, document: Document) -> tuple[Fields, Iterator[Fields]]:
    """Writes it into the document. Gives its body cells apart from its other fields."""
    whole, cells, section_title, title, contexts = _write(table, number, document)
    columns, rows = column_links(table, cells, label_columns(table)), row_links(table, cells)
    linked = {placed.id for stack in (*columns.values(), *rows.values()) for placed in stack}
    headers = [p for p in cells if p.kind != "bodyCell" and (p.cell.text or p.id in linked)]
    normalized = normalized_texts(p for p in headers if p.kind in ("colHeader", "rowHeader"))
    normalized |= chosen_names(table, columns)
    pairs = pairs_in(table, cells)

    def headers_of(kind: Kind) -> list[Fields]:
        own = (placed for placed in headers if placed.kind == kind)
        return [placed.fields() | {"text_normalized": normalized[placed.id]} for placed in own]

    fields = {
        "source": table.context.source,
        **whole.fields(),
        "section_title": section_title.fields(),
        "title": title.fields(),
        "table_headers": [placed.fields() for placed in headers if placed.kind == "tableHeader"],
        "column_headers": headers_of("colHeader"),
        "row_headers": headers_of("rowHeader"),
        "key_value_pairs": [pair.fields() for pair in pairs],
        "contexts": [text.fields() for text in contexts],
        "warnings": list(map(str, table.warnings)),
    }
    return fields, _body_cells(cells, rows, columns, normalized, Attributes(table, pairs))


def _write(table: Table, number: int, document: Document) -> _Written:
    context = table.context
    document.markup("<section>\n")
    headings = [
        document.block(f"h{min(level, _DEEPEST_HEADING)}", text)
        for level, text in enumerate(context.headings, 1)
    ]
    before = [document.block("p", text) for text in context.before if text != context.caption]
    document.markup("<table>")
    begin = document.length
    captions = [document.block("caption", context.caption)] if context.caption else []
    cells = write_cells(table, number, document)
    whole = Located(_plain_text(cells), begin, document.length)
    document.markup("</table>\n")
    notes = [placed.content for placed in cells if placed.kind == "note" and placed.cell.text]
    after = [document.block("p", text) for text in _texts_after(table, [*before, *notes])]
    document.markup("</section>\n")
    title = next(iter([*captions, *_titles(table, cells, before)]), NOWHERE)
    contexts = [text for text in (*before, *notes, *after) if text is not title]
    return _Written(whole, cells, headings[-1] if headings else NOWHERE, title, contexts)


def _plain_text(cells: Sequence[Placed]) -> str:
    rows = groupby((placed for placed in cells if placed.cell.text), lambda placed: placed.rows[0])
    return "\n".join(" ".join(placed.cell.text for placed in row) for _, row in rows)


def _texts_after(table: Table, written: Sequence[Located]) -> list[str]:
    """Paragraphs below the table, then its other footnotes, then sentences that refer to it."""
    context = table.context
    known = {context.caption, *context.headings, *(located.text for located in written)}
    footnotes = (" ".join(note).strip() for note in context.footnotes if note.text)
    texts = dict.fromkeys((*context.after, *footnotes, *context.references))
    return [text for text in texts if text not in known]


def _titles(table: Table, cells: Sequence[Placed], before: Sequence[Located]) -> list[Located]:
    """Its title rows, or else a paragraph just above it such as "Table 2: Rates"."""
    headers = (placed for placed in cells if placed.kind == "tableHeader" and placed.cell.text)
    own = [placed.content for placed in headers if table.verdicts[placed.cell.row].role == "title"]
    return own or [text for text in reversed(before) if _NUMBERED_TITLE.match(text.text)]


def _body_cells(
    cells: Sequence[Placed],
    rows: Links,
    columns: Links,
    normalized: Mapping[str, str],
    attributes: Attributes,
) -> Iterator[Fields]:
    def links(axis: str, headers: Sequence[Placed]) -> Fields:
        return {
            f"{axis}_header_ids": [header.id for header in headers],
            f"{axis}_header_texts": [header.cell.text for header in headers],
            f"{axis}_header_texts_normalized": [normalized[header.id] for header in headers],
        }

    @cache
    def of_rows(first: int, count: int) -> Fields:
        return links("row", headers_over(rows, first, count))

    @cache
    def of_columns(first: int, count: int) -> Fields:
        return links("column", headers_over(columns, first, count))

    for placed in cells:
        cell = placed.cell
        if placed.kind != "bodyCell" or cell.column not in columns:
            continue
        yield {
            **placed.fields(),
            **of_rows(cell.row, cell.rows),
            **of_columns(cell.column, cell.columns),
            "attributes": [{"type": type, **text.fields()} for type, text in attributes.of(placed)],
        }
