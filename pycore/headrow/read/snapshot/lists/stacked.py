"""A table that is redrawn as cards for a narrow screen, with its columns' names in each row."""

from itertools import islice

from ..format import SnapshotCell, SnapshotTable
from .fields import Field, fields_of, without_label
from .parts import Part
from .rows import Rows, Slot


def unstacked(table: SnapshotTable) -> SnapshotTable:
    """Any other table is returned as it is."""
    rows_of_body = (row["cells"] for row in table["rows"] if row.get("group") != "head")
    names, body = table.get("stacked_names"), list(islice(rows_of_body, 1))
    if not names and not (body and len(body[0]) == 1):
        return table
    body += rows_of_body
    if names:
        if len(body) < len(table["rows"]) or any(len(cells) != len(names) for cells in body[:1]):
            return table
        if any(len(cells) != len(names) for cells in body):
            header = Rows([[Slot(Part.around([name], {})) for name in names]], [], range(0))
            return _under(header.written_into(table), table)
        columns = zip(*([_part(cell) for cell in cells] for cells in body), strict=True)
        named = zip(columns, names, strict=True)
        fields = [without_label(Field(list(own), Part.around([n], {}))) for own, n in named]
    elif len(body) > 1 and all(len(cells) == 1 and not isinstance(cells[0], str) for cells in body):
        fields = fields_of([_part(cells[0]) for cells in body])
        if 2 * sum(bool(field.name) for field in fields) <= max(len(fields), 2):
            return table
    else:
        return table
    head = [[Slot(field.name) for field in fields]]
    rows = [list(map(Slot, parts)) for parts in zip(*(f.entries for f in fields), strict=True)]
    return Rows(head, rows, range(0), table["kind"]).written_into(table)


def _under(header: SnapshotTable, table: SnapshotTable) -> SnapshotTable:
    names = header["rows"][0].copy()
    names["look"] = len(table["looks"])
    return {**table, "rows": [names, *table["rows"]], "looks": table["looks"] + header["looks"]}


def _part(cell: SnapshotCell) -> Part:
    if isinstance(cell, str):
        return Part({"tag": "div", "children": [cell]})
    return Part({"tag": "div", "children": cell["children"], "selected": "selected" in cell})
