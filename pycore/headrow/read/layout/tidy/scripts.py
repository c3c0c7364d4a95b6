"""Raised and lowered runs."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from math import inf
from typing import Literal

from ..page import Run, baseline

# A raised or lowered run is at most this share of its neighbour's size, and this many em off its
# baseline and away from its side.
_SIZE = 0.88
_SHIFT = (0.1, 0.7)
_GAP = 0.6
# It takes a closer gap to tell one that was not drawn next to its text, or is hardly smaller.
_CLOSE_GAP = 0.2
# One that is hardly smaller is clearly raised, by this many em, and is as short as a note mark.
_CLEAR_RISE = 0.2
_LONGEST_MARK = 3


def with_scripts(runs: Sequence[Run]) -> list[Run]:
    """Marks them, and sets them on the line of the text that they belong to."""
    result = list(runs)
    # A mark follows its text, except at the start of a footnote.
    for places, step in ((range(1, len(runs)), -1), (range(len(runs) - 2, -1, -1), 1)):
        for at in places:
            if result[at].size <= _SIZE * result[at + step].size:
                result[at] = _beside(result[at], result[at + step], _GAP)
    for at, before in _abutting(result):
        run, host = result[at], result[before]
        is_clear = baseline(host) - baseline(run) > _CLEAR_RISE * host.size
        is_mark = is_clear and run.size <= host.size and len(run.text) <= _LONGEST_MARK
        if not run.script and (run.size <= _SIZE * host.size or (is_mark and not host.script)):
            result[at] = _beside(run, host, _CLOSE_GAP)
            if result[at].script and at + 1 < len(runs) and runs[at + 1].top == run.top:
                result[at + 1] = _beside(result[at + 1], result[at], _CLOSE_GAP)
    return result


def with_scripts_set_off(runs: Sequence[Run]) -> Sequence[Run]:
    """Within one cell, small raised type at the end of a line belongs to it, however far off."""
    em = max(run.size for run in runs)
    small = [run for run in runs if run.size <= _SIZE * em]
    if not 0 < sum(len(run.text) for run in small) <= 2 * _LONGEST_MARK:
        return runs
    host = max((run for run in runs if run.size > _SIZE * em), key=lambda run: run.right)
    if any(baseline(run) > baseline(host) for run in small):
        return runs  # an index, which may be that of a line above
    return [
        _beside(run, host, inf)
        if run.size <= _SIZE * em and run.left >= host.right and baseline(run) < baseline(host)
        else run
        for run in runs
    ]


def _abutting(runs: Sequence[Run]) -> Iterator[tuple[int, int]]:
    """The places of each run and of one that ends where it starts, a little higher or lower."""
    lines: dict[tuple[float, float], list[tuple[float, int]]] = {}
    for at, run in enumerate(runs):
        lines.setdefault((round(baseline(run), 1), run.size), []).append((run.right, at))
    keys = sorted(lines)
    for y, size in keys:
        hosts = sorted(lines[y, size])
        reach = _SHIFT[1] * size
        for other in keys[bisect_left(keys, (y - reach, 0)) : bisect_right(keys, (y + reach, 0))]:
            if other[1] <= size and abs(other[0] - y) > _SHIFT[0] * size:
                for _, at in lines[other]:
                    nearest = bisect_left(hosts, (runs[at].left - _CLOSE_GAP * size, 0))
                    if (
                        nearest < len(hosts)
                        and hosts[nearest][0] < runs[at].left + _CLOSE_GAP * size
                    ):
                        yield at, hosts[nearest][1]


def _beside(run: Run, host: Run, widest_gap: float) -> Run:
    gap = max(run.left - host.right, host.left - run.right) / host.size
    rise = (baseline(host) - baseline(run)) / host.size
    if run.turns or host.turns or not _SHIFT[0] < abs(rise) < _SHIFT[1] or abs(gap) >= widest_gap:
        return run
    script: Literal["raised", "lowered"] = "raised" if rise > 0 else "lowered"
    return run._replace(top=host.top, bottom=host.bottom, size=host.size, script=script)
