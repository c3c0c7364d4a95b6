"""Grids as they were read, as one JSON document."""

from collections.abc import Iterable, Sequence

from ..model import Grid, Table
from .json import document
from .options import ExportOptions


def write(tables: Sequence[Table], options: ExportOptions) -> bytes:
    return write_grids((table.source_grid, table.unit) for table in tables)


def write_grids(grids: Iterable[tuple[Grid, str]]) -> bytes:
    """Each with its table's unit, which may stand outside it."""
    return document(_described(grid, unit) for grid, unit in grids)


def _described(grid: Grid, unit: str) -> dict[str, object]:
    return {
        "source": grid.context.source,
        "page": grid.rows[0].page if grid.rows else None,
        "unit": unit,
        "cells": [
            {
                "row": cell.row,
                "row_end": cell.row_end,
                "column": cell.column,
                "column_end": cell.column_end,
                "text": cell.text,
            }
            for cell in grid.cells()
        ],
    }
