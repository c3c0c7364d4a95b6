"""Puts what was found or doubted about a table on its cells, as `Marks.comments`."""

from collections.abc import Iterator
from dataclasses import replace

from ..model import SURE, UNMARKED, Message, Table
from .parts import Part

_UNSURE_OF_ROLE = {
    "data": Message("unsureOfData", "Headrow took this row for data, but is not sure."),
    "total": Message("unsureOfTotal", "Headrow took this row for a total, but is not sure."),
}

Comment = tuple[int, str, Message]  # a row of the grid, a column's name, and what is said


def with_comments(part: Part) -> Part:
    table = part.table
    findings = ((problem.row, problem.column, problem.finding) for problem in part.problems)
    comments = [*findings, *_doubtful_roles(table)]
    if not comments:
        return part
    positions = {row.source: at for at, row in enumerate(table.rows)}
    marks = {column.name: dict(column.marks) for column in table.columns}
    for row, name, message in comments:
        own = marks[name].get(positions[row], UNMARKED)
        marks[name][positions[row]] = own._replace(comments=(*own.comments, message))
    columns = [column._replace(marks=marks[column.name]) for column in table.columns]
    return replace(part, table=replace(table, columns=columns))


def _doubtful_roles(table: Table) -> Iterator[Comment]:
    for row in table.rows if table.columns else ():
        if table.verdicts[row.source].confidence < SURE:
            yield row.source, table.columns[0].name, _UNSURE_OF_ROLE[row.role]
