"""What the models see: named numbers, with lengths in em. There is a module for each question."""

from collections.abc import Iterable, Sequence
from functools import cache
from statistics import median

from ....learned import Signals

# Stands for a measure of something that is not there.
ABSENT = -9.0
# Texts whose sides differ by less than this many em are flush.
FLUSH = 0.12


def share(flags: Iterable[float]) -> float:
    known = list(flags)
    return sum(known) / len(known) if known else ABSENT


def typical(values: Sequence[float]) -> float:
    return median(values) if values else ABSENT


def flush_share(places: Sequence[float], em: float) -> float:
    """How many of them lie at their median."""
    if len(places) < 2:
        return ABSENT
    usual, reach = sorted(places)[len(places) // 2], FLUSH * em
    return len([x for x in places if -reach < x - usual < reach]) / len(places)


def named(**groups: Signals) -> dict[str, float]:
    """The signals of several things as one set: `upper.bold`, `lower.bold`."""
    signals: dict[str, float] = {}
    for prefix, group in groups.items():
        signals.update(zip(_names(prefix, tuple(group)), group.values(), strict=True))
    return signals


def only(signals: Signals, names: Sequence[str]) -> dict[str, float]:
    """All absent, if there are no signals."""
    return {name: signals.get(name, ABSENT) for name in names}


@cache
def _names(prefix: str, names: tuple[str, ...]) -> list[str]:
    return [f"{prefix}.{name}" for name in names]
