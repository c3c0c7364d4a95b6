"""Gives a Grid its meaning."""

from .table import understand

__all__ = ["understand"]
