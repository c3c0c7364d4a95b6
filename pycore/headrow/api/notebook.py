"""A sheet as a notebook shows it."""

from collections.abc import Iterator
from html import escape

from ..export.flat import Sheet

# A notebook saves its outputs, so a long table shows only its start and its end.
_ROWS_AT_EACH_END = 10
_MOST_COLUMNS = 50
_LONGEST_TEXT = 200


def notebook_view(sheet: Sheet) -> str:
    (table,) = sheet.tables
    height, columns = len(sheet.rows), sheet.columns[:_MOST_COLUMNS]
    if height <= 2 * _ROWS_AT_EACH_END:
        rows = [*_rows(sheet, 0, height)]
    else:
        gap = f"<tr>{'<td>…</td>' * len(columns)}</tr>"
        rows = [
            *_rows(sheet, 0, _ROWS_AT_EACH_END),
            gap,
            *_rows(sheet, height - _ROWS_AT_EACH_END, height),
        ]
    header = "".join(f"<th>{_text(column.name)}</th>" for column in columns)
    caption = " · ".join(filter(None, (sheet.name, table.unit)))
    remarks = [f"{height:,} rows × {len(sheet.columns):,} columns", *map(str, table.warnings)]
    # The classes keep Jupyter from reading the text between two "$" as a formula.
    return (
        '<div class="tex2jax_ignore mathjax_ignore">'
        f"<table><caption>{_text(caption)}</caption><thead><tr>{header}</tr></thead>"
        f"<tbody>{''.join(rows)}</tbody></table><p>{'<br>'.join(map(_text, remarks))}</p></div>"
    )


def _rows(sheet: Sheet, start: int, stop: int) -> Iterator[str]:
    sides = [
        "right" if column.type == "number" else "left" for column in sheet.columns[:_MOST_COLUMNS]
    ]
    for row, texts in zip(sheet.rows[start:stop], sheet.shown(start, stop), strict=False):
        cells = "".join(
            f'<td style="text-align:{side}">{_text(text)}</td>'
            for side, text in zip(sides, texts, strict=False)
        )
        yield (
            f'<tr style="font-weight:bold">{cells}</tr>'
            if row.role == "total"
            else f"<tr>{cells}</tr>"
        )


def _text(text: str) -> str:
    brief = text if len(text) <= _LONGEST_TEXT else f"{text[:_LONGEST_TEXT]}…"
    return escape(brief).replace("\n", "<br>")
