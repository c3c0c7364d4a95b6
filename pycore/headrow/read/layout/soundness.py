"""The chance that a table was read rightly in every way."""

import math

from ...learned import Signals
from .geometry import Boxed, Index
from .judging import Judge, Question
from .page import Page
from .signals.parts import Part
from .signals.sound import Answer, sound_signals
from .structure.layout import Layout


class Witness(Judge):
    """Passes on a judge's answers about one page, and keeps those that no table has as a reason."""

    def __init__(self, page: Page, judge: Judge) -> None:
        self._runs, self._curves, self._judge = Index(page.runs), Index(page.curves), judge
        self._answers: dict[Question, list[Answer]] = {"zones": [], "tables": []}

    def odds(self, question: Question, signals: Signals, first: Boxed, second: Boxed) -> float:
        odds = self._judge.odds(question, signals, first, second)
        if question in self._answers:
            self._answers[question].append(Answer(first, odds))
        return odds

    def signals(self, layout: Layout) -> Signals:
        part, answers = Part(layout, framed=layout.ruled), self._answers
        return sound_signals(part, self._runs, self._curves, answers["zones"], answers["tables"])

    def soundness(self, layout: Layout) -> float:
        return 1 / (1 + math.exp(-self.odds("sound", self.signals(layout), layout.box, layout.box)))
