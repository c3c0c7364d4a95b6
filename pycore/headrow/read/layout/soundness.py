"""The chance that a table was read rightly in every way."""

import math

from ...learned import Signals
from .geometry import Index
from .judging import Judge
from .page import Page
from .signals.parts import Part
from .signals.sound import sound_signals
from .structure.layout import Layout


class Surroundings:
    def __init__(self, page: Page) -> None:
        self._runs, self._curves = Index(page.runs), Index(page.curves)

    def signals(self, layout: Layout) -> Signals:
        return sound_signals(Part(layout, framed=layout.ruled), self._runs, self._curves)

    def soundness(self, layout: Layout, judge: Judge) -> float:
        odds = judge.odds("sound", self.signals(layout), layout.box, layout.box)
        return 1 / (1 + math.exp(-odds))
