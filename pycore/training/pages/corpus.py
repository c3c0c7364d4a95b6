"""Real pages with their outlines."""

import json
from collections.abc import Iterator
from contextlib import closing
from itertools import groupby
from pathlib import Path
from typing import Any

import pypdfium2

from headrow.model import Box
from headrow.read.layout.page import Page
from headrow.read.layout.tidy import main_direction, tidied, turned_page
from headrow.read.pdf.load import load_page

from .outline import KnownPage, Outline

OUTLINES = Path(__file__).parents[1] / "labels" / "outlines.jsonl"

Document = list[KnownPage]


def documents_of(corpus: Path) -> Iterator[Document]:
    """Files that `corpus` lacks are left out."""
    labels = map(json.loads, OUTLINES.read_text("utf-8").splitlines())
    for file, own in groupby(labels, lambda label: label["file"]):
        if (path := corpus / file).exists():
            with closing(pypdfium2.PdfDocument(path)) as document:
                yield [known_page(load_page(document[label["page"] - 1]), label) for label in own]


def known_page(page: Page, label: dict[str, Any]) -> KnownPage:
    upright = tidied(turned_page(page, -main_direction(page)))
    tables = list(map(_outline, label["tables"]))
    return KnownPage(upright, tables, [Box(*box) for box in label["unsure"]])


def _outline(label: dict[str, Any]) -> Outline:
    spans = [Box(*span) for span in label["spans"]]
    return Outline(Box(*label["box"]), label["columns"], label["rows"], spans)
