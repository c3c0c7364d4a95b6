"""Real pages with their outlines, as they are and with rules taken away.

A grid shows where its cells are. Without its rules it is an unruled table with known answers, and
with the wrapping, the alignment and the surroundings that real ones have.
"""

import json
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from typing import Any

import pypdfium2

from headrow.model import Box
from headrow.read.layout.geometry import height, holds, padded, width
from headrow.read.layout.page import Rule
from headrow.read.layout.tidy import main_direction, turned_page
from headrow.read.pdf.load import load_page

from .outline import KnownPage, Outline

OUTLINES = Path(__file__).parents[1] / "labels" / "outlines.jsonl"
# Rules this many points from an outline's edge are on it.
_ON_EDGE = 4.0


def known_pages(corpus: Path) -> Iterator[tuple[str, KnownPage]]:
    """With the name of each one's file. Files that `corpus` lacks are left out."""
    for label in map(json.loads, OUTLINES.read_text("utf-8").splitlines()):
        if (path := corpus / label["file"]).exists():
            with closing(pypdfium2.PdfDocument(path)) as document:
                page = load_page(document[label["page"] - 1])
            upright = turned_page(page, -main_direction(page))
            tables = list(map(_outline, label["tables"]))
            yield label["file"], KnownPage(upright, tables, [Box(*b) for b in label["unsure"]])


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
