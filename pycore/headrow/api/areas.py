"""Areas and column dividers as Tabula's and Camelot's users write them, turned into Regions."""

from collections.abc import Sequence
from math import isfinite
from numbers import Real
from typing import TYPE_CHECKING, Literal, NamedTuple, cast

from ..model import Box

if TYPE_CHECKING:
    from ..read.pdf import PdfReader, Region

Numbers = str | Sequence[float]  # "72,90.5" or (72, 90.5); as text, "%" first makes them percent
SomeNumbers = Numbers | Sequence[Numbers]  # one list, or several


class Measures(NamedTuple):
    values: tuple[float, ...]
    percent: bool = False

    def along(self, *lengths: float) -> list[float]:
        """In points. The values are measured along each of the lengths in turn."""
        if not self.percent:
            return list(self.values)
        return [value / 100 * lengths[at % len(lengths)] for at, value in enumerate(self.values)]


class Area(NamedTuple):
    sides: Measures | None  # None: wherever tables are found
    style: Literal["tabula", "camelot"] = "tabula"
    dividers: Measures = Measures(())


def areas_of(area: SomeNumbers, table_areas: SomeNumbers, columns: SomeNumbers) -> list[Area]:
    """Raises ValueError for what is no area, or no list of dividers."""
    areas = [
        *(Area(_tabula_sides(one)) for one in _lists(area)),
        *(Area(_camelot_sides(one), "camelot") for one in _lists(table_areas)),
    ]
    dividers = list(map(_measures, _lists(columns)))
    if not dividers:
        return areas
    areas = areas or [Area(None)]
    if len(dividers) not in (1, len(areas)):
        raise ValueError("give the columns once, or once for each area")
    return [one._replace(dividers=dividers[at % len(dividers)]) for at, one in enumerate(areas)]


def regions_on(page: int, areas: Sequence[Area], reader: "PdfReader") -> "list[Region]":
    from ..read.layout.reading import PageTable
    from ..read.pdf import Region

    # A scan is measured as it was straightened, so the page is read before its size is asked.
    found = [item.shown for item in reader.read_page(page).items if isinstance(item, PageTable)]
    width, height = reader.page_size(page)
    regions = []
    for sides, style, dividers in areas:
        if sides is None:
            boxes = found
        elif style == "tabula":
            top, left, bottom, right = sides.along(height, width)
            boxes = [Box(left, top, right, bottom)]
        else:
            x1, y1, x2, y2 = sides.along(width, height)
            boxes = [Box(min(x1, x2), height - max(y1, y2), max(x1, x2), height - min(y1, y2))]
        places = tuple(sorted(set(dividers.along(width))))
        regions += [Region(page, box, places, exclusive=sides is not None) for box in boxes]
    return regions


def _lists(given: SomeNumbers) -> Sequence[Numbers]:
    if len(given) and (isinstance(given, str) or isinstance(given[0], Real)):
        return [cast(Numbers, given)]
    return cast(Sequence[Numbers], given)


def _measures(given: Numbers) -> Measures:
    is_percent = isinstance(given, str) and given.strip().startswith("%")
    parts = given.strip().removeprefix("%").split(",") if isinstance(given, str) else given
    try:
        values = tuple(map(float, parts))
    except ValueError:
        values = ()
    if not values or not all(map(isfinite, values)):
        raise ValueError(f"write numbers with commas between them, like 72,90.5, not {given!r}")
    return Measures(values, is_percent)


def _tabula_sides(given: Numbers) -> Measures:
    sides = _measures(given)
    match sides.values:
        case top, left, bottom, right if top < bottom and left < right:
            return sides
    raise ValueError(f"an area is top,left,bottom,right from the top left corner, not {given!r}")


def _camelot_sides(given: Numbers) -> Measures:
    sides = _measures(given)
    match sides.values:
        case x1, y1, x2, y2 if x1 != x2 and y1 != y2:
            return sides
    raise ValueError(f"a table area is x1,y1,x2,y2 from the bottom left corner, not {given!r}")
