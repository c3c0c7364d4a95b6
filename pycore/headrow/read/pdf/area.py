"""A part of a page that is made of many boxes, and quick to ask whether another touches it."""

from itertools import repeat
from math import ceil, floor

from ...model import Box
from ..layout.geometry import common


class Area:
    """To the nearest two points: a number for each row, a bit for each spot."""

    def __init__(self, page: Box) -> None:
        self._page = page
        self._rows: dict[int, int] = {}

    def __bool__(self) -> bool:
        return bool(self._rows)

    def add(self, box: Box) -> None:
        rows, bits = self._spots(box)
        for row in rows:
            self._rows[row] = self._rows.get(row, 0) | bits

    def touches(self, box: Box) -> bool:
        rows, bits = self._spots(box)
        return any(map(bits.__and__, map(self._rows.get, rows, repeat(0))))

    def _spots(self, box: Box) -> tuple[range, int]:
        left, top, right, bottom = common(box, self._page)
        if not (left <= right and top <= bottom):
            return range(0), 0
        first, start = ceil(top / 2 - 0.25), round(left / 2)
        last, end = max(floor(bottom / 2 - 0.25), first), max(round(right / 2), start + 1)
        return range(first, last + 1), (1 << end) - (1 << start)
