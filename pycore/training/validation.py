"""Cross-validation: every table is judged by a model that saw neither it nor a copy of it."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from random import Random
from typing import NamedTuple, TypeVar

from .augment import augmented
from .boosting import Case
from .corpus import Label, read_corpus
from .example import Example
from .generate import generated

Fitted = TypeVar("Fitted")
Result = TypeVar("Result")

FOLDS = 5
COPIES = 2
GENERATED_TABLES = 6000
# Published tables are few and real, so each set, whatever its size, weighs this many made-up ones.
SET_WEIGHT = 600


class Entry(NamedTuple):
    set_name: str
    example: Example
    fold: int
    label: Label | None = None  # of a published table
    weight: float = 1.0


def entries_of(corpus: Path, seed: int) -> Iterator[Entry]:
    random = Random(seed)
    published = list(read_corpus(corpus))
    sizes = Counter(one.set_name for one in published)
    for name, label, example in published:
        fold = random.randrange(FOLDS)
        yield Entry(name, example, fold, label, SET_WEIGHT / sizes[name])
        for _ in range(COPIES):
            yield Entry("augmented", augmented(example, random), fold)
    for example in generated(GENERATED_TABLES, random):
        yield Entry("generated", example, random.randrange(FOLDS))


def cross_validated(
    entries: Sequence[Entry],
    cases: Sequence[Sequence[Case]],
    fit: Callable[[list[Case]], Fitted],
    judge: Callable[[Fitted, int], Result],
) -> list[Result]:
    """One result for each entry. `cases` are by entry, and `judge` is given an entry's index."""
    models = [
        fit([case for e, own in zip(entries, cases, strict=True) if e.fold != fold for case in own])
        for fold in range(FOLDS)
    ]
    return [judge(models[entry.fold], at) for at, entry in enumerate(entries)]
