"""Where each record came from."""

from typing import TypedDict

from .parts import Part, StackedTable


class Provenance(TypedDict):
    page: int | None  # of a PDF, from 1
    table_index: int  # among its document's tables, from 0
    table_type: str
    section: str | None  # the outermost heading above the table
    subsection: str | None  # the headings below that one
    source_file: str
    raw_row: list[str]  # the cells as displayed; a joined record has a line for each of its rows
    parse_warning: str | None


PROVENANCE = tuple(Provenance.__annotations__)

_HEADING_SEPARATOR = " > "


def provenance_of(part: Part) -> list[Provenance]:
    """One for each row of the part's table."""
    table = part.table
    if isinstance(table, StackedTable):
        own = [row for member in table.members for row in provenance_of(member.part)]
        return [own[row.source - table.members[0].first_row] for row in table.rows]
    section, *subsections = table.context.headings or (None,)
    subsection = _HEADING_SEPARATOR.join(filter(None, subsections)) or None
    warnings = list(map(str, table.warnings))
    problems: dict[int, list[str]] = {}
    for problem in part.problems:
        problems.setdefault(problem.row, []).append(str(problem.message))
    return [
        {
            "page": table.grid.rows[row.source].page,
            "table_index": table.context.table_index,
            "table_type": part.type_name,
            "section": section,
            "subsection": subsection,
            "source_file": table.context.source,
            "raw_row": _raw_row(part, row.source),
            "parse_warning": " ".join((*problems.get(row.source, ()), *warnings)) or None,
        }
        for row in table.rows
    ]


def _raw_row(part: Part, source: int) -> list[str]:
    rows = part.table.grid.rows
    if source not in part.joined:
        return list(rows[source].texts)
    cells = zip(*(rows[at].texts for at in part.joined[source]), strict=True)
    return ["\n".join(filter(None, texts)) for texts in cells]
