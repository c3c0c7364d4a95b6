"""The lists that every signal joins. The model knows a signal by its function's name."""

from collections.abc import Callable, Sequence

from ..line import Line
from ..lines import Lines

Signal = Callable[[Line, Lines], float]

OF_ROW: list[Signal] = []
OF_NEIGHBOURS: list[Signal] = []

# Counts past this tell nothing more, and would tie the model to the sizes that it was trained on.
MANY = 8
ABSENT = -1.0


def signal(function: Signal) -> Signal:
    OF_ROW.append(function)
    return function


def shared_signal(function: Signal) -> Signal:
    """A signal that the rows above and below see too."""
    OF_NEIGHBOURS.append(function)
    return function


def mean(numbers: Sequence[float]) -> float:
    return sum(numbers) / len(numbers) if numbers else ABSENT
