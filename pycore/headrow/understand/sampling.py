"""Small helpers for measuring a table from a few of its rows."""

from collections.abc import Sequence
from typing import TypeVar

Item = TypeVar("Item")


def spread(items: Sequence[Item], count: int) -> Sequence[Item]:
    """At most `count` items, evenly spaced."""
    return items[:: -(-len(items) // count) or 1]


def share(flags: Sequence[bool]) -> float:
    return sum(flags) / len(flags) if flags else 0.0
