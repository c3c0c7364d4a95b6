"""The `headrow` command. docs/command.md is its manual."""

from .command import main

__all__ = ["main"]
