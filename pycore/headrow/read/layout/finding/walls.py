"""How far the vertical rules between a table's columns go on, above it and below it."""

from statistics import median_high, median_low

from ....model import Box
from ..geometry import height
from ..rules import SNAP, Ruling, flipped
from ..structure.layout import Layout


def along_walls(layout: Layout, ruling: Ruling) -> Box:
    """The table's area, as long as most of them are."""
    box, tops, bottoms = layout.box, [], []
    far = box._replace(top=box.top - height(box), bottom=box.bottom + height(box))
    for edge in layout.columns[1:-1]:
        near = map(flipped, ruling.plumb_in(far._replace(left=edge.low, right=edge.high)))
        own = [
            wall for wall in near if wall.top < box.bottom + SNAP and box.top - SNAP < wall.bottom
        ]
        tops.append(min([box.top, *(wall.top for wall in own)]))
        bottoms.append(max([box.bottom, *(wall.bottom for wall in own)]))
    return box._replace(top=median_high(tops), bottom=median_low(bottoms))
