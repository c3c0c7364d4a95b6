"""A fragment's key, which says where it is."""

from collections.abc import Sequence

from ....model import Box, Fragment
from ..geometry import overlap


def key_at(page: int, box: Box) -> str:
    return f"{page}:" + ",".join(str(round(side)) for side in box)


def key_now(key: str, fragments: Sequence[Fragment]) -> str | None:
    """Of the first fragment in the place that a key names, whose edges may have moved since."""
    page, _, sides = key.partition(":")
    box = Box(*map(float, sides.split(",")))
    there = [f.key for f in fragments if f.page == int(page) and f.box and overlap(f.box, box)]
    return key if key in there else next(iter(there), None)
