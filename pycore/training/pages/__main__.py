"""`python -m training.pages CORPUS`: writes the shipped models of pages."""

from collections.abc import Iterable
from pathlib import Path
from random import Random

import click
import numpy as np

from headrow import learned
from headrow.read.layout.judging import Question
from headrow.read.layout.reading import read_page

from ..boosting import Size, fit_rows, save
from .corpus import known_pages, with_fewer_rules
from .generate import generated_page
from .oracle import Cases, Oracle
from .outline import KnownPage

GENERATED_PAGES = 2000
# A case from a real page counts as so many generated ones; less if rules were taken away.
REAL_WEIGHT = 4.0
CHANGED_WEIGHT = 1.0
# A question costs about a tenth of a millisecond.
SIZES: dict[Question, Size] = {
    "zones": Size(120, 16, 0.1),
    "links": Size(140, 28, 0.15),
    "top": Size(100, 22, 0.15),
    "header": Size(110, 22, 0.15),
    "columns": Size(120, 18, 0.12),
    "cuts": Size(50, 10, 0.15),
    "rows": Size(120, 28, 0.15),
    "spans": Size(110, 24, 0.15),
}


@click.command()
@click.argument("corpus", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.option("--seed", default=1, show_default=True)
@click.option(
    "--output",
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    default=Path(learned.__file__).parent / "pages",
    help="The folder for the models, if not the package's own.",
)
def main(corpus: Path, seed: int, output: Path) -> None:
    """Train on generated pages, and on the PDFs in CORPUS that labels/outlines.jsonl names."""
    random = Random(seed)
    cases: dict[Question, Cases] = {}
    ask((generated_page(random) for _ in range(GENERATED_PAGES)), cases, 1.0, random)
    for _, known in known_pages(corpus):
        ask([known], cases, REAL_WEIGHT, random)
        ask(with_fewer_rules(known), cases, CHANGED_WEIGHT, random)
    for question, own in cases.items():
        save(fitted(own, SIZES[question], seed), output / f"{question}.json")
        click.echo(f"{question:8} {len(own.answers):7,} cases, {sum(own.answers):7,} of them yes")


def ask(
    pages: Iterable[KnownPage], cases: dict[Question, Cases], weight: float, random: Random
) -> None:
    """Reads the pages, and adds every question that comes up to the cases."""
    for known in pages:
        read_page(known.page, judge=Oracle(known, cases, weight, random))


def fitted(cases: Cases, size: Size, seed: int) -> learned.Model:
    rows = np.asarray(cases.signals).reshape(-1, len(cases.names))
    answers = ["yes" if answer else "no" for answer in cases.answers]
    return fit_rows(cases.names, rows, answers, cases.weights, size, seed)


if __name__ == "__main__":
    main()
