"""Cross-validation: every table is judged by a model that never saw it or its document."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from random import Random
from typing import NamedTuple, TypeVar

from .augment import augmented
from .boosting import Case
from .corpus import Label, read_corpus
from .documents import read_documents
from .example import Example
from .generate import generated
from .reshape import reshaped

Fitted = TypeVar("Fitted")
Result = TypeVar("Result")

FOLDS = 5
COPIES = 2
GENERATED_TABLES = 6000
# Real tables are few, so each set, whatever its size, weighs this many made-up ones.
SET_WEIGHT = 600


class Entry(NamedTuple):
    set_name: str
    example: Example
    fold: int
    label: Label | None = None  # of a published table
    weight: float = 1.0


def entries_of(corpus: Path, pool_labels: Sequence[Path], seed: int) -> Iterator[Entry]:
    random = Random(seed)
    real = [
        Entry(name, example, random.randrange(FOLDS), label)
        for name, label, example in read_corpus(corpus)
    ]
    real += [
        Entry(name, example, Random(f"{seed} {document.name}").randrange(FOLDS))
        for name, document, example in read_documents(corpus, pool_labels)
    ]
    sizes = Counter(entry.set_name for entry in real)
    for entry in real:
        yield entry._replace(weight=SET_WEIGHT / sizes[entry.set_name])
        for _ in range(COPIES):
            yield Entry("augmented", augmented(entry.example, random), entry.fold)
            if example := reshaped(entry.example, random):
                yield Entry("reshaped", example, entry.fold)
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
