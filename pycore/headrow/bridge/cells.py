"""Leads between a table's cells, their slots in the preview and their places on the page."""

from collections.abc import Mapping

from ..export.sheet import Sheet
from ..model import Cell, Edit, Table
from ..model.typed_json import to_json
from ..understand.mending import known_row
from . import shapes
from .wire import place_json


class Cells:
    """A position counts in `Table.grid`, and a slot in the sheet's body."""

    def __init__(self, table: Table, sheet: Sheet) -> None:
        self._table, self._sheet = table, sheet
        # A schema may turn the table, and its rows are then not those of the grid.
        self._is_traceable = sheet.tables[0].grid is table.grid

    def position_of(self, slot: shapes.Slot) -> shapes.Slot | None:
        rows, columns = self._sheet.rows, self._sheet.columns
        if not (self._is_traceable and slot["row"] < len(rows) and slot["column"] < len(columns)):
            return None
        row, column = rows[slot["row"]], columns[slot["column"]]
        if column.purpose == "section":
            level = sum(one.purpose == "section" for one in columns[: slot["column"]])
            for source in row.section_rows[level : level + 1]:
                texts = self._table.grid.rows[source].texts
                return {"row": source, "column": next((n for n, t in enumerate(texts) if t), 0)}
        source_column = column.source_in(slot["row"])
        return None if source_column is None else {"row": row.source, "column": source_column}

    def view(self, position: shapes.Slot) -> shapes.CellView | None:
        grid = self._table.grid
        if position["row"] >= grid.height or position["column"] >= grid.width:
            return None
        cell = grid.cell(position["row"], position["column"])
        edit = self._edit(cell)
        return {
            "position": {"row": cell.row, "column": cell.column},
            "slot": self._slot(cell),
            "text": cell.text,
            "editedFrom": cell.marks.edited_from,
            "place": place_json(cell.origin) if cell.origin else None,
            "edit": to_json(edit) if edit else None,
        }

    def _slot(self, cell: Cell) -> shapes.Slot | None:
        if not self._is_traceable:
            return None
        columns = self._sheet.columns
        across = range(cell.column, cell.column_end + 1)
        for at, row in enumerate(self._sheet.rows):
            if cell.row in row.section_rows:
                levels = [n for n, one in enumerate(columns) if one.purpose == "section"]
                for column in levels[row.section_rows.index(cell.row) :]:
                    return {"row": at, "column": column}
            if cell.row <= row.source <= cell.row_end:
                for column, one in enumerate(columns):
                    if one.source_in(at) in across:
                        return {"row": at, "column": column}
        return None

    def _edit(self, cell: Cell) -> Edit | None:
        table, row, column = self._table, cell.row, cell.column
        if table.overrides.transpose:
            sections = table.grid.height - table.mended_grid.width
            if row < sections or column >= len(table.turned_rows):
                return None
            row, column = table.mended_grid.cell(table.turned_rows[column], row - sections)[:2]
        return Edit(known_row(table.mended_grid, row), column, cell.text)


def cells_on(table: Table, page: int) -> list[shapes.PageCell]:
    grid = table.grid
    return [
        {
            "position": {"row": at, "column": column},
            "box": origin.box._asdict(),
            "role": table.verdicts[at].role,
        }
        for at, row in enumerate(grid.rows)
        for column, origin in row.origins.items()
        if origin.page == page
    ]


def edited_in(sheet: Sheet, row: int) -> Mapping[int, str]:
    return {
        at: marks.edited_from
        for at, column in enumerate(sheet.columns)
        if (marks := column.marks.get(row)) and marks.edited_from is not None
    }
