"""The user's word on where a table is."""

from typing import NamedTuple

from ...model import Box
from .geometry import turned


class Region(NamedTuple):
    """An area that the user says is a table, on the page as it is shown."""

    page: int
    box: Box
    # Where its columns part: in points from the page's left, or from its top if the text is turned
    # on its side. With none, the columns are found as usual.
    dividers: tuple[float, ...] = ()
    exclusive: bool = False  # nothing outside the regions of its page is a table


def turned_region(region: Region, quarters: int) -> Region:
    dividers = (turned(Box(at, at, at, at), quarters).left for at in region.dividers)
    return region._replace(box=turned(region.box, quarters), dividers=tuple(sorted(dividers)))
