"""Cells without row elements: only their places, or their order, say which row each is in."""

from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Iterable, Sequence

from .... import limits
from ....text.column_names import names_a_column
from ....text.kinds import is_year, kind_of
from .parts import Part
from .rows import Rows, Slot

_LONGEST_CYCLE = 12  # a row of more cells than this has an element of its own


class Axis:
    """The columns, or the rows, that some stretches lie in. The shortest stretches set them."""

    def __init__(self, stretches: Iterable[tuple[float, float]]) -> None:
        self.starts: list[float] = []
        self.ends: list[float] = []
        for start, end in sorted(set(stretches), key=lambda s: (s[1] - s[0], s)):
            covered = self.covered(start, end)
            if not covered:
                self.starts.insert(covered.start, start)
                self.ends.insert(covered.start, end)
            elif len(covered) == 1:
                at = covered.start
                self.starts[at], self.ends[at] = (
                    min(self.starts[at], start),
                    max(self.ends[at], end),
                )

    def covered(self, start: float, end: float) -> range:
        return range(bisect_right(self.ends, start), bisect_left(self.starts, end))


def slots_of(cells: Iterable[tuple[range, Part]], width: int) -> list[Slot]:
    """One row, from its cells and the columns that each covers."""
    groups: list[tuple[range, list[Part | str]]] = []
    for columns, part in sorted(cells, key=lambda cell: cell[0].start):
        if groups and columns.start < groups[-1][0].stop:
            groups[-1][1].extend((" ", part))
        else:
            groups.append((columns, [part]))
    slots: list[Slot] = []
    reached = 0
    for columns, parts in groups:
        slots += [Slot(None)] * (columns.start - reached)
        slots.append(Slot(Part.around(parts, {}), len(columns)))
        reached = columns.stop
    return slots + [Slot(None)] * (width - reached)


def rows_by_place(children: Sequence[Part]) -> Rows | None:
    if any(child.texts and not child.box for child in children):
        return None
    cells = [(child, _stretches(child.box)) for child in children if child.box and _tells(child)]
    across = Axis(horizontal for _, (horizontal, _) in cells)
    down = Axis(vertical for _, (_, vertical) in cells)
    if len(across.starts) < 2 or len(down.starts) < 2:
        return None
    limits.check_cells(len(down.starts), len(across.starts))
    lines: list[list[tuple[range, Part]]] = [[] for _ in down.starts]
    for child, (horizontal, vertical) in cells:
        lines[down.covered(*vertical).start].append((across.covered(*horizontal), child))
    rows = [slots_of(line, len(across.starts)) for line in lines]
    order = [columns.start for columns, _ in max(lines, key=len)]
    if order == sorted(order, reverse=True):  # written from right to left
        rows = [row[::-1] for row in rows]
    return with_header(rows, range(len(children)))


def _tells(child: Part) -> bool:
    return bool(child.texts) or any(part.tag in ("img", "svg", "i") for part in child.within())


def _stretches(box: Sequence[int]) -> tuple[tuple[float, float], tuple[float, float]]:
    """Neighbours may overlap by a border."""
    left, top, width, height = box
    return _inset(left, width), _inset(top, height)


def _inset(start: int, length: int) -> tuple[float, float]:
    margin = min(2, length / 4)
    return start + margin, start + length - margin


def rows_by_cycle(children: Sequence[Part]) -> Rows | None:
    """Where no place is known: a run of children that repeats the same few kinds in turn."""
    kinds = [child.kind for child in children]
    counts = Counter(kinds)
    best = range(0)
    for start in range(min(len(kinds), _LONGEST_CYCLE + 1)):
        ahead = kinds[start + 1 : start + 1 + _LONGEST_CYCLE]
        if counts[kinds[start]] > 2 and kinds[start] in ahead[1:] and ahead[0] != kinds[start]:
            length = ahead.index(kinds[start]) + 1
            stop = start
            while kinds[stop : stop + length] == kinds[start : start + length]:
                stop += length
            best = max(best, range(start, stop, length), key=lambda run: run.stop - run.start)
    # A list that goes on in another rhythm would lose its other rows.
    if len(best) < 2 or counts[kinds[best.start]] > len(best):
        return None
    start = best.start - best.step if best.start == best.step else best.start
    starts = range(start, best.stop, best.step)
    rows = [[Slot(part) for part in children[at : at + best.step]] for at in starts]
    return with_header(rows, range(start, best.stop))


def with_header(rows: list[list[Slot]], children: range) -> Rows:
    names = [slot.part for slot in rows[0] if slot.part and slot.text]
    below = {slot.part.kind for row in rows[1:] for slot in row if slot.part}
    are_words = len(names) > 1 and all(kind_of(n.text) == "text" or is_year(n.text) for n in names)
    is_marked = all("columnheader" in name.attrs.get("role", "") for name in names)
    is_set_off = all(name.kind not in below or "bold" in name.style for name in names)
    is_known = 2 * sum(names_a_column(name.text) for name in names) > len(names)
    depth = int(bool(names) and (is_marked or (are_words and (is_set_off or is_known))))
    return Rows(rows[:depth], rows[depth:], children)
