"""Models for all the questions about a page, learned from an oracle's answers."""

from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import chain
from random import Random
from typing import Any, NamedTuple

import numpy as np

from headrow.learned import Model, Signals
from headrow.read.layout.geometry import Boxed
from headrow.read.layout.judging import Judge, Question

from ..boosting import BINS, Size, fit_rows
from .corpus import Document
from .lessons import Lesson, Source, from_documents, from_generated, from_mistakes

GENERATED_PAGES = 2000
# A designed page counts this much beside a real one.
_DESIGNED = 0.4
# These are asked about what the other answers lead to, so they also learn from the others' faults.
_LATER: tuple[Question, ...] = ("tables", "joins", "starts", "sound")
_FOLDS = 3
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
    "sound": Size(100, 6, 0.06, 0.2, 20, 15),
}


class Pupil(Judge):
    def __init__(self, models: Mapping[Question, Model]) -> None:
        self.models = models

    def odds(self, question: Question, signals: Signals, first: Boxed, second: Boxed) -> float:
        return self.models[question].log_odds(signals, "yes")


class Teaching(NamedTuple):
    models: Mapping[Question, Model]
    verdicts: Counter[str]  # on the real tables, each by models that had not seen its document


def taught(real: Sequence[Document], designed: Sequence[Document], seed: int) -> Teaching:
    """Each third of the documents is also read by models of the rest, to show their mistakes."""
    random, verdicts = Random(seed), Counter[str]()
    real = random.sample(real, len(real))
    folds = [
        [
            Source(real[at::_FOLDS], 1.0, verdicts),
            Source(designed[at::_FOLDS], _DESIGNED, Counter()),
        ]
        for at in range(_FOLDS)
    ]
    generated = from_generated(GENERATED_PAGES, random)
    lessons = [[from_documents(source, random) for source in fold] for fold in folds]
    mistakes: list[Lesson] = []
    for fold, own in zip(folds, lessons, strict=True):
        others = [generated, *(one for other in lessons if other is not own for one in other)]
        pupil = Pupil({q: fitted(q, others, seed) for q in SIZES if q != "sound"})
        mistakes += (from_mistakes(source, pupil, random) for source in fold)
    whole = [generated, *chain(*lessons)]
    models = {q: fitted(q, whole + mistakes if q in _LATER else whole, seed) for q in SIZES}
    return Teaching(models, verdicts)


def fitted(question: Question, lessons: Sequence[Lesson], seed: int) -> Model:
    own = [lesson[question] for lesson in lessons if question in lesson]
    names = own[0].names
    rows = np.concatenate([cases.signals for cases in own]).reshape(-1, len(names))
    answers = ["yes" if answer else "no" for cases in own for answer in cases.answers]
    weights = [weight for cases in own for weight in cases.weights]
    rows = np.apply_along_axis(_coarse, 0, rows)
    return fit_rows(names, rows, answers, weights, SIZES[question], seed)


def _coarse(values: Any) -> Any:
    """Each as the nearest of a few. scikit-learn's weighted binning takes longer than its trees."""
    kept = np.unique(values)
    if len(kept) > BINS:
        kept = np.unique(np.quantile(values, np.linspace(0.002, 0.998, BINS), method="nearest"))
    return kept[np.searchsorted((kept[1:] + kept[:-1]) / 2, values)]
