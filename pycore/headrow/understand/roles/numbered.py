"""Sections whose name has a number in a cell of its own, as "II | Health" has."""

import re
from collections.abc import Iterator, Sequence

from ...model import Grid, Verdict
from ...text.kinds import kind_of
from . import reasons

_SECTION = Verdict("section", reasons.NUMBERED_SECTION, 0.85)
# With fewer columns beside the number and the name, one blank is no sign.
_FEWEST_COLUMNS = 4

_NUMBER = re.compile(r"[(（]?(?:([IVX]{1,4}|[A-H])|([一二三四五六七八九十]{1,2})|\d{1,2})[.)）、]?")


def numbered_sections(grid: Grid, verdicts: Sequence[Verdict]) -> Iterator[tuple[int, Verdict]]:
    """No row with values is numbered as they are, and each stands above one."""
    if grid.width < _FEWEST_COLUMNS or 2 not in grid.filled:
        return
    data = [at for at, verdict in enumerate(verdicts) if verdict.role == "data"]
    numbers, names = grid.column_texts[:2]
    bare = [at for at in data if grid.filled[at] == 2 and kind_of(names[at]) == "text"]
    named = {at: way for at in bare if (way := _way_of(numbers[at])) is not None}
    if not named:
        return
    full = {at for at in data if grid.filled[at] > 2}
    ways = set(named.values()) - {_way_of(numbers[at]) for at in full}
    sections = [at for at, way in named.items() if way in ways]
    if len(sections) > 1 and all(at + 1 in full or at + 1 in sections for at in sections):
        yield from ((at, _SECTION) for at in sections)


def _way_of(number: str) -> int | None:
    found = _NUMBER.fullmatch(number)
    return found.lastindex or 0 if found else None
