"""Real pages with their outlines, as they are and with rules taken away.

A grid shows where its cells are. Without its rules it is an unruled table with known answers, and
with the wrapping, the alignment and the surroundings that real ones have.
"""

import json
from collections.abc import Iterator
from contextlib import closing
from itertools import groupby
from pathlib import Path
from typing import Any

import pypdfium2

from headrow.model import Box
from headrow.read.layout.geometry import height, holds, padded, width
from headrow.read.layout.page import Page, Rule
from headrow.read.layout.tidy import main_direction, tidied, turned_page
from headrow.read.pdf.load import load_page

from .outline import KnownPage, Outline

OUTLINES = Path(__file__).parents[1] / "labels" / "outlines.jsonl"
# Rules this many points from an outline's edge are on it.
_ON_EDGE = 4.0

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


def with_fewer_rules(known: KnownPage) -> Iterator[KnownPage]:
    """Ruled as in a book; with only its level rules or only its walls; and with none."""
    page, kept = known.page, known.page.rules
    for keeps_rows, keeps_walls, keeps_header in ((0, 0, 1), (1, 0, 1), (0, 1, 1), (0, 0, 0)):
        rules = []
        for rule in page.rules:
            table = next((t for t in known.tables if holds(padded(t.box, _ON_EDGE), rule)), None)
            if not table:
                rules.append(rule)
            elif height(rule) > width(rule):
                rules += [rule] * keeps_walls
            else:
                rules += [rule] * (keeps_rows if _is_in_body(rule, table) else keeps_header)
        shades = [s for s in page.shades if not any(holds(t.box, s) for t in known.tables)]
        if rules != kept and len(rules) < len(page.rules):
            kept = rules
            yield known._replace(page=page._replace(rules=rules, shades=shades))


def _is_in_body(rule: Rule, table: Outline) -> bool:
    return bool(table.rows) and table.rows[0] + _ON_EDGE < rule.top < table.box.bottom - _ON_EDGE
