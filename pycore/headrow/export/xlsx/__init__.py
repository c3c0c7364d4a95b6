"""Excel workbooks. openpyxl makes the workbook; `rows` writes the cells, many times faster."""

from .workbook import write

__all__ = ["write"]
