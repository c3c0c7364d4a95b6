"""`python -m training.pages CORPUS`: writes the shipped models of pages."""

from collections import Counter
from pathlib import Path
from random import Random

import click

from headrow import learned
from headrow.read.layout.finding.tables import find_tables

from ..boosting import save
from .corpus import Document, documents_of
from .measure import is_false, judged
from .teaching import Pupil, Teacher


@click.command()
@click.argument("corpus", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.option("--seed", default=1, show_default=True)
@click.option(
    "--output",
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    default=Path(learned.__file__).parent / "pages",
    help="The folder for the models, if not the package's own.",
)
@click.option(
    "--folds",
    type=click.IntRange(2),
    help="Write nothing, and count what goes wrong in documents that the models have not seen.",
)
def main(corpus: Path, seed: int, output: Path, folds: int | None) -> None:
    """Train on generated pages, and on the PDFs in CORPUS that labels/outlines.jsonl names."""
    documents, teacher = list(documents_of(corpus)), Teacher(seed)
    if not folds:
        for question, model in teacher.taught(documents).models.items():
            save(model, output / f"{question}.json")
        return
    Random(seed).shuffle(documents)
    verdicts = Counter[str]()
    for fold in range(folds):
        pupil = teacher.taught([one for at, one in enumerate(documents) if at % folds != fold])
        for document in documents[fold::folds]:
            verdicts.update(_verdicts(document, pupil))
    for verdict, count in verdicts.most_common():
        click.echo(f"{verdict:8} {count:6,}")


def _verdicts(document: Document, pupil: Pupil) -> list[str]:
    verdicts: list[str] = []
    for known in document:
        found = find_tables(known.page, pupil).tables
        layouts = [table.layout for table in found]
        verdicts += (judged(table, known, layouts)[0] for table in known.tables)
        verdicts += ("false" for one in found if not one.is_short and is_false(one.layout, known))
    return verdicts


if __name__ == "__main__":
    main()
