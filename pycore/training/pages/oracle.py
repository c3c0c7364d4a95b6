"""A judge that answers from what is known of a page, and keeps each question as a case.

So the models learn from just the questions that the reader asks, in the states that it reaches.
"""

from array import array
from random import Random

from headrow.learned import Signals
from headrow.model import Box
from headrow.read.layout.geometry import (
    Boxed,
    centre,
    height,
    holds,
    overlap,
    padded,
    shared_height,
)
from headrow.read.layout.judging import Judge, Question

from .outline import KnownPage, Outline

_SURE = 8.0
# This often a table is let take in the text or the table above it, and is parted at a weak link.
_MISLEADING = 0.25
_FUSING = 0.4
_PARTING = 0.06
# Cases of which one page has too many alike are thinned to about this many.
_MOST_ALIKE = 14


class Cases:
    """Of one question. They are many, so their signals are packed."""

    def __init__(self) -> None:
        self.names: list[str] = []
        self.signals = array("f")
        self.answers: list[bool] = []
        self.weights: list[float] = []

    def add(self, signals: Signals, answer: bool, weight: float) -> None:
        self.names = self.names or list(signals)
        self.signals.extend(map(signals.__getitem__, self.names))
        self.answers.append(answer)
        self.weights.append(weight)


class Oracle(Judge):
    """With a `pupil`, the reader goes by that one's answers, and so meets its mistakes."""

    def __init__(
        self,
        known: KnownPage,
        cases: dict[Question, Cases],
        weight: float,
        random: Random,
        pupil: Judge | None = None,
    ) -> None:
        self._known, self._cases, self._weight, self._random = known, cases, weight, random
        self._pupil = pupil
        self._alike: dict[tuple[object, ...], int] = {}

    def odds(self, question: Question, signals: Signals, first: Boxed, second: Boxed) -> float:
        answer = self.answer(question, first, second)
        if answer is not None:
            kind = question, answer, *(signals.get(name) for name in _LIKENESS.get(question, ()))
            self._alike[kind] = count = self._alike.get(kind, 0) + 1
            if self._random.random() < (_MOST_ALIKE / count) ** 2 or question == "spans":
                self._cases.setdefault(question, Cases()).add(signals, answer, self._weight)
        if self._pupil:
            return self._pupil.odds(question, signals, first, second)
        if answer is None:
            answer = signals["width"] > 1 if question == "columns" else question == "rows"
        elif self._random.random() < self._slips(question, signals, first, second):
            answer = not answer
        return (_SURE if answer else -_SURE) + self._random.random()

    def _slips(self, question: Question, signals: Signals, upper: Boxed, lower: Boxed) -> float:
        """How often it answers wrongly on purpose, so that later questions see such mistakes."""
        if question not in ("links", "joins"):
            return 0
        own, table = self._table_of(upper), self._table_of(lower)
        if own is not table:
            return _FUSING if own and table else _MISLEADING if table else 0
        if question == "joins":
            return 0
        is_split = min(signals["upper.texts"], signals["lower.texts"]) > 1
        if not own:
            return 1 if is_split else _MISLEADING
        return _PARTING * (not is_split or signals["space.gap"] > 1 or not own.row_of(upper))

    def answer(self, question: Question, first: Boxed, second: Boxed) -> bool | None:
        """None if it is not known."""
        if question == "zones":
            return self._parts(first)
        if question == "tables":
            return self._is_of_table(first)
        own, table = self._table_of(first), self._table_of(second)
        if question == "starts":
            return own is not table if own and table else None
        if question == "joins" and not (own and table):
            return False if own or table else None
        if question in ("links", "joins"):
            is_unsure = any(
                holds(box, one) for box in self._known.unsure for one in (first, second)
            )
            return own is table if own or table else None if is_unsure else False
        if question == "top":
            return own is table if table else None
        if not own or own is not table:
            return None
        if question == "header":
            return own.row_of(first) == 0
        if question == "rows":
            # A label that is centred between two rows counts as the upper one's.
            upper, lower = (own.row_of(_upper_part(line)) for line in (first, second))
            return upper != lower if upper else None
        if question == "columns":
            return own.at(centre(first)) != own.at(centre(second))
        if question == "cuts":
            return own.columns_of(first) != own.columns_of(second)
        inset = min(first.bottom - first.top, (second.right - second.left) / 2, 4)
        return own.columns_of(first) == (own.at(second.left + inset), own.at(second.right - inset))

    def _table_of(self, text: Boxed) -> Outline | None:
        return next((table for table in self._known.tables if holds(table.box, text)), None)

    def _is_of_table(self, area: Boxed) -> bool | None:
        runs = [run for run in self._known.page.runs if holds(area, run)]
        inside = sum(bool(self._table_of(run)) for run in runs)
        if 2 * inside > len(runs):
            return True
        is_unsure = any(overlap(area, box) for box in self._known.unsure)
        return None if is_unsure or 4 * inside > len(runs) else False

    def _parts(self, channel: Boxed) -> bool | None:
        known, inner = self._known, padded(channel, -1)

        def is_cut(box: Boxed) -> bool:
            # The white space beside a table starts within it, at the end of its text.
            is_within = box.left < inner.left and inner.right < box.right
            return is_within and shared_height(padded(box, -2), channel) > 0

        if any(map(is_cut, (*(table.box for table in known.tables), *(known.wholes or ())))):
            return False
        is_beside = any(shared_height(table.box, channel) > 0 for table in known.tables)
        if any(map(is_cut, known.unsure)) or (known.wholes is None and not is_beside):
            return None
        return True


def _upper_part(line: Boxed) -> Box:
    return Box(line.left, line.top, line.right, line.bottom - min(height(line) / 4, 2))


# Cases are alike if they have the same answer and agree in these signals.
_LIKENESS: dict[Question, tuple[str, ...]] = {
    "links": ("upper.texts", "lower.texts"),
    "rows": ("upper.texts", "lower.texts"),
    "header": ("line.record",),
}
