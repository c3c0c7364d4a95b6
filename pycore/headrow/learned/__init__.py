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

# Each tree only corrects those before it, so log odds this large are not overturned.
_CLEAR = 5.0
_TREES_AT_A_TIME = 20


class Model(NamedTuple):
    trees: Mapping[str, Sequence[Tree]]  # by answer; the leaves reached add up to its log odds

    def chances(self, signals: Signals, answers: Iterable[str]) -> dict[str, float]:
        """The probability of each of `answers`, given that it is one of them."""
        odds = {answer: math.exp(_score(self.trees[answer], signals)) for answer in answers}
        whole = sum(odds.values())
        return {answer: value / whole for answer, value in odds.items()}

    def log_odds(self, signals: Signals, answer: str) -> float:
        """Of the second of two answers. The later trees are left out once it is clear."""
        trees, score = self.trees[answer], 0.0
        for start in range(0, len(trees), _TREES_AT_A_TIME):
            score += _score(trees[start : start + _TREES_AT_A_TIME], signals)
            if abs(score) > _CLEAR:
                break
        return score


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
