"""Gives a Grid its meaning."""

from .table import understand, understand_if_data

__all__ = ["understand", "understand_if_data"]
