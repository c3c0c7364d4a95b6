"""Tables described for a person at a terminal."""

import shutil
from collections.abc import Iterator, Sequence
from itertools import groupby

from ..api import Table
from ..export.names import one_line, table_name
from ..export.sheet import sheet_of
from ..export.width import padded, shortened, width
from ..model import SURE
from .inputs import Found
from .reasons import reason_rows

# Enough to recognise a table, and few enough to see several on a screen.
_PREVIEW_ROWS = 3
_CELL_WIDTH = 24
_INDENT = "    "


def listing(found: Found, *, explain: bool) -> str:
    summary = f"{one_line(found.file)}: {count(len(found.tables), 'table')}"
    if found.layout_left_out:
        summary += f", and {found.layout_left_out} for layout that --all shows"
    lines = [summary, ""]
    for number, table in found.tables.items():
        details = _explanation(table) if explain else _preview(table)
        lines += [
            f"{number:>2}. {_headline(table)}",
            *((_INDENT + line).rstrip() for line in details),
        ]
        lines += [f"{_INDENT}! {one_line(warning)}" for warning in table.warnings]
        if table.model.has_halves:
            lines.append(f"{_INDENT}Its columns repeat side by side: --stack-halves stacks them.")
        lines.append("")
    return "\n".join(lines) + "\n"


def count(number: int, thing: str) -> str:
    return f"{number:,} {thing}{'' if number == 1 else 's'}" if number else f"no {thing}s"


def _headline(table: Table) -> str:
    facts = [count(len(table), "row"), count(len(table.columns), "column")]
    if pages := [part.page for part in table.fragments if part.page]:
        first, last = pages[0], pages[-1]
        facts.append(f"page {first}" if first == last else f"pages {first}-{last}")
    if table.is_layout:
        facts.append("layout")
    return f"{table_name(table.model) or 'Untitled'} ({', '.join(facts)})"


def _preview(table: Table) -> Iterator[str]:
    sheet = sheet_of(table.model)
    rows = [[column.name for column in sheet.columns], *sheet.shown(0, _PREVIEW_ROWS)]
    numbers = [column.type == "number" for column in sheet.columns]
    room = shutil.get_terminal_size().columns - len(_INDENT)
    for line in _aligned([[_brief(text) for text in row] for row in rows], numbers):
        yield shortened(line, room)


def _explanation(table: Table) -> Iterator[str]:
    rows = [["Row", "Role", "Starts with", "Why"]]
    first = 0
    for verdict, alike in groupby(table.model.verdicts):
        last = first + len(list(alike))
        texts = filter(None, table.model.grid.rows[first].texts)
        doubt = "" if verdict.confidence >= SURE else "?"
        span = str(last) if last == first + 1 else f"{first + 1}-{last}"
        rows.append([span, verdict.role + doubt, _brief(" | ".join(texts)), str(verdict.reason)])
        first = last
    rows += [["", "", "", ""], ["Column", "Type", "Name", "Why"]]
    for number, column in enumerate(table.columns, 1):
        why = column.doubt.message if column.doubt else column.reason
        rows.append([str(number), column.type, _brief(column.name), str(why)])
    yield from _aligned([list(map(one_line, row)) for row in rows], [False] * len(rows[0]))
    bounds = [
        [str(part.page), where, one_line(why)]
        for part in table.fragments
        for where, why in reason_rows(part)
    ]
    if bounds:
        yield ""
        yield from _aligned([["Page", "Where", "Why"], *bounds], [False] * 3)


def _brief(text: str) -> str:
    return shortened(one_line(text), _CELL_WIDTH)


def _aligned(rows: Sequence[Sequence[str]], right: Sequence[bool]) -> Iterator[str]:
    widths = [max(map(width, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        cells = zip(row, widths, right, strict=True)
        yield "  ".join(padded(text, to, right=side) for text, to, side in cells).rstrip()
