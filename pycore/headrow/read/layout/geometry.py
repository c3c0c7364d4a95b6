"""Boxes and intervals on a page. Lengths are in points, and y grows downwards."""

from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterable
from typing import Generic, Protocol, TypeVar

from ...model import Box

Interval = tuple[float, float]
T = TypeVar("T")


class Boxed(Protocol):
    @property
    def left(self) -> float: ...
    @property
    def top(self) -> float: ...
    @property
    def right(self) -> float: ...
    @property
    def bottom(self) -> float: ...


B = TypeVar("B", bound=Boxed)


def width(box: Boxed) -> float:
    return box.right - box.left


def height(box: Boxed) -> float:
    return box.bottom - box.top


def area(box: Boxed) -> float:
    return width(box) * height(box)


def centre(box: Boxed) -> float:
    return (box.left + box.right) / 2


def middle(box: Boxed) -> float:
    return (box.top + box.bottom) / 2


def around(boxes: Iterable[Boxed]) -> Box:
    first, *others = boxes
    left, top, right, bottom = first.left, first.top, first.right, first.bottom
    # Every cell and phrase comes through here, and this is three times as fast as min and max.
    for box in others:
        left = box.left if box.left < left else left
        top = box.top if box.top < top else top
        right = box.right if box.right > right else right
        bottom = box.bottom if box.bottom > bottom else bottom
    return Box(left, top, right, bottom)


def common(a: Boxed, b: Boxed) -> Box:
    """With a negative width or height if they have nothing in common."""
    return Box(
        max(a.left, b.left), max(a.top, b.top), min(a.right, b.right), min(a.bottom, b.bottom)
    )


def padded(box: Boxed, by: float) -> Box:
    return Box(box.left - by, box.top - by, box.right + by, box.bottom + by)


def shared_width(a: Boxed, b: Boxed) -> float:
    """Negative for boxes that stand side by side: the distance between them."""
    return min(a.right, b.right) - max(a.left, b.left)


def shared_height(a: Boxed, b: Boxed) -> float:
    return min(a.bottom, b.bottom) - max(a.top, b.top)


def overlap(a: Boxed, b: Boxed) -> bool:
    return shared_width(a, b) > 0 and shared_height(a, b) > 0


def holds(outer: Boxed, inner: Boxed) -> bool:
    """Whether the centre of `inner` lies in `outer`."""
    return outer.left <= centre(inner) <= outer.right and outer.top <= middle(inner) <= outer.bottom


def encloses(outer: Boxed, inner: Boxed) -> bool:
    is_within = outer.left <= inner.left and inner.right <= outer.right
    return is_within and outer.top <= inner.top and inner.bottom <= outer.bottom


def turned(box: Boxed, quarters: int) -> Box:
    """The box after clockwise quarter turns about the origin."""
    left, top, right, bottom = box.left, box.top, box.right, box.bottom
    for _ in range(quarters % 4):
        left, top, right, bottom = -bottom, left, -top, right
    return Box(left, top, right, bottom)


def united(intervals: Iterable[Interval], gap: float = 0.0) -> list[Interval]:
    """The same stretches, in order, with those at most `gap` apart made one."""
    result: list[Interval] = []
    for start, end in sorted(intervals):
        if result and start <= result[-1][1] + gap:
            result[-1] = (result[-1][0], max(end, result[-1][1]))
        else:
            result.append((start, end))
    return result


def clusters(items: Iterable[T], position: Callable[[T], float], reach: float) -> list[list[T]]:
    """Items in order of position, in groups that each lie within `reach` of their first."""
    groups: list[list[T]] = []
    first = 0.0
    for item in sorted(items, key=position):
        if not groups or position(item) - first > reach:
            first = position(item)
            groups.append([])
        groups[-1].append(item)
    return groups


class Index(Generic[B]):
    """Things on a page, to be looked up by place without going through them all."""

    def __init__(self, items: Iterable[B]) -> None:
        self.items = sorted(items, key=middle)
        self._middles = [middle(item) for item in self.items]
        self._reach = max(map(height, self.items), default=0.0) / 2

    def between(self, top: float, bottom: float) -> list[B]:
        return self.items[bisect_left(self._middles, top) : bisect_right(self._middles, bottom)]

    def inside(self, box: Boxed) -> list[B]:
        """Those whose centre lies in the box, from the top down."""
        left, right = box.left, box.right
        return [item for item in self.between(box.top, box.bottom) if left <= centre(item) <= right]

    def touching(self, box: Boxed) -> list[B]:
        near = self.between(box.top - self._reach, box.bottom + self._reach)
        return [item for item in near if overlap(item, box)]
