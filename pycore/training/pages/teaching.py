"""Models for all the questions about a page, learned from an oracle's answers."""

from collections.abc import Iterator, Mapping, Sequence
from random import Random

import numpy as np

from headrow.learned import Model, Signals
from headrow.read.layout.finding.tables import find_tables
from headrow.read.layout.geometry import Boxed
from headrow.read.layout.judging import Judge, Question
from headrow.read.layout.tidy import tidied

from ..boosting import Size, fit_rows
from .corpus import Document, with_fewer_rules
from .generate import generated_page, recognised
from .oracle import Cases, Oracle
from .outline import KnownPage

GENERATED_PAGES = 2000
# A case from a real page counts as so many generated ones; less if the page was changed.
_REAL_WEIGHT = 6.0
_CHANGED_WEIGHT = 1.5
# The share of real pages that are also shown as text recognition would give them.
_RECOGNISED = 0.3
# These are asked about what the other answers lead to, so they also learn from the others' faults.
_LATER: tuple[Question, ...] = ("tables", "joins", "starts")
# A question costs about a tenth of a millisecond.
SIZES: dict[Question, Size] = {
    "zones": Size(120, 16, 0.1),
    "links": Size(140, 28, 0.15, 0.15, 50, 30),
    "top": Size(120, 24, 0.15, 0.15, 50, 30),
    "tables": Size(100, 12, 0.1, 0.2),
    "joins": Size(100, 12, 0.1, 0.2),
    "starts": Size(100, 8, 0.1, 0.2, 10),
    "header": Size(120, 24, 0.15, 0.15, 50, 30),
    "columns": Size(120, 18, 0.12, 0.2, 30, 15),
    "cuts": Size(50, 10, 0.15),
    "rows": Size(140, 28, 0.15, 0.15, 50, 30),
    "spans": Size(120, 24, 0.15, 0.25, 50, 30),
}

Lesson = dict[Question, Cases]


class Pupil(Judge):
    def __init__(self, models: Mapping[Question, Model]) -> None:
        self.models = models

    def odds(self, question: Question, signals: Signals, first: Boxed, second: Boxed) -> float:
        return self.models[question].log_odds(signals, "yes")


class Teacher:
    def __init__(self, seed: int) -> None:
        self._seed, self._random = seed, Random(seed)
        self._generated: Lesson = {}
        for _ in range(GENERATED_PAGES):
            known = generated_page(self._random)
            self._ask(known._replace(page=tidied(known.page)), self._generated, 1.0)

    def taught(self, documents: Sequence[Document]) -> Pupil:
        # The pages of one document are much alike.
        pages = [(known, len(own) ** -0.5) for own in documents for known in own]
        real: Lesson = {}
        for known, weight in pages:
            self._ask(known, real, _REAL_WEIGHT * weight)
            for changed in self._changed(known):
                self._ask(changed, real, _CHANGED_WEIGHT * weight)
        lessons = [self._generated, real]
        models = {question: self._fitted(question, lessons) for question in SIZES}
        lessons.append({})
        for known, weight in pages:
            self._ask(known, lessons[-1], _REAL_WEIGHT * weight, Pupil(models))
        return Pupil(models | {question: self._fitted(question, lessons) for question in _LATER})

    def _ask(
        self, known: KnownPage, lesson: Lesson, weight: float, pupil: Pupil | None = None
    ) -> None:
        """Reads the page, and adds every question that comes up to the lesson."""
        find_tables(known.page, Oracle(known, lesson, weight, self._random, pupil))

    def _changed(self, known: KnownPage) -> Iterator[KnownPage]:
        random, plainer = self._random, list(with_fewer_rules(known))
        yield from random.sample(plainer, min(len(plainer), 1))
        if known.tables and random.random() < _RECOGNISED:
            page = random.choice([known, *plainer[:1]]).page
            runs = recognised(page.runs, random)
            yield known._replace(page=page._replace(runs=runs, curves=()))

    def _fitted(self, question: Question, lessons: Sequence[Lesson]) -> Model:
        own = [lesson[question] for lesson in lessons if question in lesson]
        names = own[0].names
        rows = np.concatenate([cases.signals for cases in own]).reshape(-1, len(names))
        answers = ["yes" if answer else "no" for cases in own for answer in cases.answers]
        weights = [weight for cases in own for weight in cases.weights]
        return fit_rows(names, rows, answers, weights, SIZES[question], self._seed)
