"""Fits boosted trees with scikit-learn, and turns them into the form that Headrow ships."""

import json
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from sklearn.ensemble import HistGradientBoostingClassifier

from headrow.learned import Model, Signals, Tree

# A signal is split at fewer places than this.
BINS = 63


class Case(NamedTuple):
    signals: Signals
    answer: str
    weight: float = 1.0


class Size(NamedTuple):
    rounds: int
    leaves: int
    learning_rate: float
    signals: float = 0.3  # the share of them that a split chooses from
    smallest_leaf: int = 20  # cases
    restraint: float = 3.0  # on the value of a leaf with little weight


def fit(cases: Sequence[Case], size: Size, seed: int) -> Model:
    rows = np.array([list(case.signals.values()) for case in cases], dtype=float)
    answers, weights = [case.answer for case in cases], [case.weight for case in cases]
    return fit_rows(list(cases[0].signals), rows, answers, weights, size, seed)


def fit_rows(
    names: Sequence[str],
    rows: Any,
    answers: Sequence[str],
    weights: Sequence[float],
    size: Size,
    seed: int,
) -> Model:
    """`rows` is an array with a column for each name."""
    classifier = HistGradientBoostingClassifier(
        max_iter=size.rounds,
        max_leaf_nodes=size.leaves,
        learning_rate=size.learning_rate,
        l2_regularization=size.restraint,
        max_features=size.signals,
        min_samples_leaf=size.smallest_leaf,
        max_bins=BINS,
        early_stopping=False,
        random_state=seed,
    )
    classifier.fit(rows, answers, sample_weight=weights)
    return exported(classifier, names)


def exported(classifier: Any, names: Sequence[str]) -> Model:
    """scikit-learn has no public view of these trees; a test holds ours to its predictions."""
    answers = [str(answer) for answer in classifier.classes_]
    starts = classifier._baseline_prediction.ravel()
    trees: dict[str, list[Tree]] = {answer: [] for answer in answers}
    # Of two answers, only the second has trees.
    for at, answer in enumerate(answers[-len(starts) :]):
        grown = (_tree(step[at].nodes, 0, names) for step in classifier._predictors)
        trees[answer] = [round(float(starts[at]), 3), *grown]
    return Model(trees)


def _tree(nodes: Any, at: int, names: Sequence[str]) -> Tree:
    node = nodes[at]
    if node["is_leaf"]:
        return round(float(node["value"]), 3)
    # Rounded upwards, so that a value exactly on the threshold stays on its side.
    threshold = round(float(node["num_threshold"]) + 0.00005, 4)
    below, above = (_tree(nodes, node[side], names) for side in ("left", "right"))
    return [names[node["feature_idx"]], threshold, below, above]


def save(model: Model, path: Path) -> None:
    """One tree a line."""
    answers = [
        f'"{answer}": [\n' + ",\n".join(json.dumps(t, separators=(",", ":")) for t in trees) + "\n]"
        for answer, trees in model.trees.items()
    ]
    path.write_text("{\n" + ",\n".join(answers) + "\n}\n", encoding="utf-8")
