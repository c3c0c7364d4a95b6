"""`python -m training.pages CORPUS`: writes the shipped models of pages."""

from pathlib import Path

import click

from headrow import learned

from ..boosting import save
from .corpus import documents_of
from .designs import designed_documents
from .teaching import taught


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
    """Train on generated and designed pages, and on the outlined PDFs in CORPUS.

    Counts the PDFs' tables by their first fault, as read by models that had not seen them.
    """
    models, verdicts = taught(list(documents_of(corpus)), list(designed_documents()), seed)
    for question, model in models.items():
        save(model, output / f"{question}.json")
    for verdict, count in verdicts.most_common():
        click.echo(f"{verdict:8} {count:6,}")


if __name__ == "__main__":
    main()
