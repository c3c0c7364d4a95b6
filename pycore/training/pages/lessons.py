"""The cases that the models learn from: each question that comes up on known pages."""

from collections import Counter
from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from headrow.read.layout.finding.tables import find_tables
from headrow.read.layout.judging import Judge, Question
from headrow.read.layout.soundness import Witness
from headrow.read.layout.tidy import tidied

from .changes import changed_pages
from .corpus import Document
from .generate import generated_page
from .measure import verdicts_on
from .oracle import Cases, Oracle
from .outline import KnownPage

Lesson = dict[Question, Cases]

# A case from a document counts as so many generated ones; less if its page was changed.
_REAL_WEIGHT = 6.0
_CHANGED_WEIGHT = 1.5


class Source(NamedTuple):
    documents: Sequence[Document]
    weight: float
    verdicts: Counter[str]  # to which `from_mistakes` adds

    def pages(self) -> list[tuple[KnownPage, float]]:
        """With their weights. Those of one document are much alike."""
        return [(known, self.weight / len(own) ** 0.5) for own in self.documents for known in own]


def from_generated(count: int, random: Random) -> Lesson:
    lesson: Lesson = {}
    for _ in range(count):
        known = generated_page(random)
        known = known._replace(page=tidied(known.page))
        find_tables(known.page, Oracle(known, lesson, 1.0, random))
    return lesson


def from_documents(source: Source, random: Random) -> Lesson:
    lesson: Lesson = {}
    for known, weight in source.pages():
        find_tables(known.page, Oracle(known, lesson, _REAL_WEIGHT * weight, random))
        for changed in changed_pages(known, random):
            find_tables(changed.page, Oracle(changed, lesson, _CHANGED_WEIGHT * weight, random))
    return lesson


def from_mistakes(source: Source, pupil: Judge, random: Random) -> Lesson:
    """The reader goes by the answers of a `pupil` that has not seen the documents."""
    lesson: Lesson = {}
    for known, weight in source.pages():
        oracle = Oracle(known, lesson, _REAL_WEIGHT * weight, random, pupil)
        witness = Witness(known.page, oracle)
        found = find_tables(known.page, witness).tables
        verdicts = verdicts_on(found, known)
        source.verdicts.update(verdict for verdict, _ in verdicts)
        for at, (layout, is_short) in enumerate(found):
            if not is_short and (own := {verdict for verdict, of in verdicts if of == at}):
                cases = lesson.setdefault("sound", Cases())
                cases.add(witness.signals(layout), own == {"right"}, _REAL_WEIGHT * weight)
    return lesson
