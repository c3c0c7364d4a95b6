"""`python -m training CORPUS`: prints cross-validated figures, and writes the shipped models."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import chain
from pathlib import Path
from typing import Any

import click
from sklearn.naive_bayes import GaussianNB
from sklearn.tree import DecisionTreeClassifier

from headrow import learned
from headrow.model import Overrides
from headrow.understand.orientation import CLASSIC_SIGNALS, orientation_of
from headrow.understand.roles import decide_roles

from . import measure
from .boosting import Case, Size, fit, save
from .cases import orientation_cases, role_cases
from .validation import Entry, cross_validated, entries_of

# Together they stay under 300 KB, and cost a row about a tenth of a millisecond.
ROLES_SIZE = Size(rounds=85, leaves=18, learning_rate=0.17)
ORIENTATION_SIZE = Size(rounds=70, leaves=10, learning_rate=0.12)
# A deeper tree on three signals only learns its examples by heart.
CLASSIC_TREE_DEPTH = 3
POOL_LABELS = Path(__file__).parent / "labels"


@click.command()
@click.argument("corpus", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.option("--seed", default=1, show_default=True)
@click.option(
    "--output",
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    default=Path(learned.__file__).parent,
    help="The folder for the models, if not the package's own.",
)
def main(corpus: Path, seed: int, output: Path) -> None:
    """Train on the labelled tables in CORPUS/structure/*.jsonl.gz, and labelled documents."""
    if not any(corpus.glob("structure/*.jsonl.gz")):
        raise click.UsageError(f"{corpus} has no structure/*.jsonl.gz.")
    entries = list(entries_of(corpus, sorted(POOL_LABELS.glob("pool-*.jsonl")), seed))
    verdicts = train_roles(entries, seed, output)
    train_orientation(entries, verdicts, seed, output)


def train_roles(entries: Sequence[Entry], seed: int, output: Path) -> list[measure.Verdicts]:
    cases = [role_cases(entry.example, entry.weight) for entry in entries]
    fitted = partial(fit, size=ROLES_SIZE, seed=seed)
    verdicts: list[measure.Verdicts] = cross_validated(
        entries,
        cases,
        fitted,
        lambda model, at: decide_roles(entries[at].example.grid, Overrides(), model),
    )
    for name, members in _sets(entries):
        published = [(label, verdicts[at]) for at in members if (label := entries[at].label)]
        own = [(entries[at].example, verdicts[at]) for at in members]
        _print(
            name, measure.published_figures(published) if published else measure.own_figures(own)
        )
    save(fitted([*chain(*cases)]), output / "roles.json")
    return verdicts


def train_orientation(
    entries: Sequence[Entry], verdicts: Sequence[measure.Verdicts], seed: int, output: Path
) -> None:
    pairs = zip(entries, verdicts, strict=True)
    cases = [orientation_cases(entry.example, found, entry.weight) for entry, found in pairs]
    fitted = partial(fit, size=ORIENTATION_SIZE, seed=seed)
    found = cross_validated(
        entries,
        cases,
        fitted,
        lambda model, at: orientation_of(entries[at].example.grid, verdicts[at], model),
    )
    for name, members in _sets(entries):
        stated = [at for at in members if "orientation" in (entries[at].label or ())]
        wanted = {at: way for at in stated or members if (way := entries[at].example.direction)}
        if not wanted:
            continue
        _print(name, measure.orientation_figures([(way, found[at]) for at, way in wanted.items()]))
        if stated:
            _print(
                name,
                _classic_figures(
                    [entries[at] for at in stated], [cases[at] for at in stated], seed
                ),
            )
    save(fitted([*chain(*cases)]), output / "orientation.json")


def _classic_figures(
    entries: Sequence[Entry], cases: Sequence[Sequence[Case]], seed: int
) -> measure.Figures:
    """For comparison: two plain learners on header depth and cohesion alone."""
    learners: dict[str, Callable[[], Any]] = {
        "decision_tree": lambda: DecisionTreeClassifier(
            max_depth=CLASSIC_TREE_DEPTH, random_state=seed
        ),
        "naive_bayes": GaussianNB,
    }

    def rows(some: Sequence[Case]) -> list[list[float]]:
        return [[case.signals[name] for name in CLASSIC_SIGNALS] for case in some]

    def fitted(learner: Callable[[], Any], some: list[Case]) -> Any:
        return learner().fit(rows(some), [case.answer for case in some])

    def is_right(model: Any, at: int) -> bool:
        direction = model.predict(rows(cases[at]))[0] if cases[at] else "horizontal"
        return bool(direction == entries[at].example.direction)

    for name, learner in learners.items():
        right = cross_validated(entries, cases, partial(fitted, learner), is_right)
        yield f"orientation_by_{name}", sum(right) / len(right)


def _sets(entries: Sequence[Entry]) -> Iterator[tuple[str, list[int]]]:
    for name in sorted({entry.set_name for entry in entries}):
        yield name, [at for at, entry in enumerate(entries) if entry.set_name == name]


def _print(set_name: str, figures: measure.Figures) -> None:
    for name, value in figures:
        click.echo(f"{set_name + '.' + name:44} {value:.3f}")


if __name__ == "__main__":
    main()
