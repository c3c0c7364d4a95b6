"""What each model learns from one example."""

from collections.abc import Sequence

from headrow.model import Verdict
from headrow.understand.orientation import orientation_signals
from headrow.understand.roles.lines import Lines
from headrow.understand.roles.scoring import sparse_places
from headrow.understand.roles.sequence import PARTS
from headrow.understand.roles.signals import RowSignals

from .boosting import Case
from .example import Example

# The product asks about the rows down to the first few of data, and about the sparse ones.
FIRST_DATA_ROWS = 3


def role_cases(example: Example, weight: float) -> list[Case]:
    lines = Lines(example.grid)
    if not lines.shown:
        return []
    roles = [example.roles[at] for at in lines.shown]
    data = [place for place, role in enumerate(roles) if role in ("data", "total")]
    # Totals, and notes on single rows, are told from data later, by rules.
    answers = [
        "data" if role == "total" or (role == "note" and place < max(data, default=0)) else role
        for place, role in enumerate(roles)
    ]
    head = range(max(data[:FIRST_DATA_ROWS], default=-1) + 1)
    signals = RowSignals(lines)
    return [
        Case(signals.of(place), str(answer), weight)
        for place in sorted({*head, *sparse_places(lines)})
        if (answer := answers[place]) in PARTS
    ]


def orientation_cases(example: Example, verdicts: Sequence[Verdict], weight: float) -> list[Case]:
    """`verdicts` are the product's own, so that the model learns to live with their faults."""
    signals = orientation_signals(example.grid, verdicts)
    return [Case(signals, example.direction, weight)] if signals and example.direction else []
