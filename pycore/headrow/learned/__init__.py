"""The learned models: boosted trees kept as JSON beside this file, made by `pycore/training`.

A tree is a number (a leaf), or `[signal, threshold, tree if at most, tree if above]`.
"""

import json
import math
import pkgutil
from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from typing import Any, NamedTuple

Signals = Mapping[str, float]
Tree = Any


class Model(NamedTuple):
    trees: Mapping[str, Sequence[Tree]]  # by answer; the leaves reached add up to its log odds

    def chances(self, signals: Signals, answers: Iterable[str]) -> dict[str, float]:
        """The probability of each of `answers`, given that it is one of them."""
        odds = {answer: math.exp(_score(self.trees[answer], signals)) for answer in answers}
        whole = sum(odds.values())
        return {answer: value / whole for answer, value in odds.items()}


def _score(trees: Sequence[Tree], signals: Signals) -> float:
    score = 0.0
    for node in trees:
        while type(node) is list:
            signal, threshold, at_most, above = node
            node = at_most if signals[signal] <= threshold else above
        score += node
    return score


@cache
def shipped(name: str) -> Model:
    return Model(json.loads(pkgutil.get_data(__name__, f"{name}.json") or b""))
