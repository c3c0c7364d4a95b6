"""Examples from whole pages and PDFs. Their labels give columns and rows, and roles follow."""

import json
from collections.abc import Iterator, Sequence
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from headrow.document import read_fragments, tables_of
from headrow.model import PLAIN, Grid, Role, Table
from headrow.text.captions import key_of
from headrow.text.kinds import rough_number
from headrow.text.units import is_unit_line

from .corpus import Label
from .example import Example

# The folders of a corpus that hold real documents, and the set that each one's tables join.
SETS = {"pages": "web", "sites": "web", "pdfs": "pdf", "multipage": "pdf", "pool": "pdf"}
# A labelled row is found where this share of its values stand. Dates and codes are spelled anew.
FOUND = 0.6
# A page's tables resemble one another, so more of them would teach only that page.
TABLES_A_PAGE = 5
# What markup leaves in doubt is no answer.
CERTAIN = 0.95


class Derived(NamedTuple):
    set_name: str
    document: Path
    example: Example


def read_documents(corpus: Path, pool_labels: Sequence[Path]) -> Iterator[Derived]:
    for folder, set_name in SETS.items():
        files = pool_labels if folder == "pool" else corpus.glob(f"{folder}/labels.jsonl")
        labels = [json.loads(line) for file in files for line in file.read_bytes().splitlines()]
        for name in sorted({label["file"] for label in labels}):
            if not (path := corpus / folder / name).exists():
                continue
            tables = _tables_in(path)
            for label in labels:
                if label["file"] == name and (example := labelled_example(label, tables)):
                    yield Derived(set_name, path, example)
            for example in islice(unmarked_examples(tables), TABLES_A_PAGE):
                yield Derived("web_unmarked", path, example)


def _tables_in(path: Path) -> list[Table]:
    tables = tables_of(read_fragments(path.read_bytes(), path.name))
    return [table for table in tables if not table.layout]


def unmarked_examples(tables: Sequence[Table]) -> Iterator[Example]:
    """Tables whose `th` or `thead` gives their roles away, stripped of all markup and style."""
    for table in {table.grid.rows[0].texts: table for table in tables}.values():
        grid = table.grid
        marked = [row.group == "head" or any(s.header for s in row.styles) for row in grid.rows]
        header = [at for at, verdict in enumerate(table.verdicts) if verdict.role == "header"]
        if grid.width > 1 and all(marked[at] for at in header or [r.source for r in table.rows]):
            roles = [one.role if one.confidence >= CERTAIN else None for one in table.verdicts]
            plain = (PLAIN,) * grid.width
            rows = [row._replace(styles=plain, group="body") for row in grid.rows]
            yield Example(Grid(rows, grid.spans), roles)


def labelled_example(label: Label, tables: Sequence[Table]) -> Example | None:
    """None if no table was read well enough to hold the label's first and last rows."""
    for table in tables if "columns" in label else ():
        grid = table.grid
        first = _row_with(label["first_row"], grid, range(grid.height))
        last = _row_with(label["last_row"], grid, range(grid.height)[::-1])
        if first is None or last is None or first > last:
            continue
        head = _head_roles(grid, first, label["columns"])
        if head is not None:
            # With further full rows below, the grid holds more than the labelled table.
            end = max(at for at, count in enumerate(grid.filled) if count > 1 or at == last)
            tail: list[Role | None] = [
                "note" if at > end else None for at in range(last + 1, grid.height)
            ]
            body = _body_roles(table, range(first, last + 1), label["row_count"])
            return Example(grid, [*head, *body, *tail])
    return None


def _row_with(values: Sequence[object], grid: Grid, rows: Sequence[int]) -> int | None:
    wanted = [
        key_of(value) if isinstance(value, str) else value
        for value in values
        if value not in (None, "*")
    ]

    def found(at: int) -> int:
        texts = [cell.text for cell in grid.cells_in(at)]
        numbers = [number for number in map(rough_number, texts) if number is not None]
        shown = {*map(key_of, texts), *numbers, *(round(number / 100, 9) for number in numbers)}
        return sum(value in shown for value in wanted)

    best = max(rows, key=found)
    return best if wanted and found(best) >= FOUND * len(wanted) else None


def _head_roles(grid: Grid, end: int, paths: Sequence[Sequence[str]]) -> list[Role | None] | None:
    """Of the rows above the first of data. None if they hold another table, or not the header."""
    names = [key_of("".join(path)) for path in paths if path]
    roles: list[Role | None] = []
    for row in grid.rows[:end]:
        texts = list(filter(None, row.texts))
        named = sum(any(key_of(text) in name for name in names) for text in texts)
        if not texts or (len(texts) == 1 and is_unit_line(texts[0])):
            roles.append(None)
        elif 2 * named >= len(texts):
            roles.append("header")
        elif len(texts) == 1:
            roles.append("section" if "header" in roles else "title")
        elif any(map(rough_number, texts)) and "header" in roles:
            roles.append("total")
        else:
            return None
    last = max((at for at, role in enumerate(roles) if role == "header"), default=0)
    is_sound = ("header" in roles) == bool(names) and roles.count("total") < 2
    return roles if is_sound and {"section", "total"}.isdisjoint(roles[:last]) else None


def _body_roles(table: Table, rows: range, data_rows: int) -> list[Role | None]:
    """The count of data rows tells what the rows with one cell are, if they are all alike."""
    roles: dict[int, Role | None] = {at: table.verdicts[at].role for at in rows}
    found = [*roles.values()].count("data")
    if found != data_rows:
        lone = [at for at in rows if table.grid.filled[at] == 1]
        full = found - sum(roles[at] == "data" for at in lone)
        by_count: dict[int, Role] = {full: "section", full + len(lone): "data"}
        roles |= dict.fromkeys(lone, by_count.get(data_rows))
    return list(roles.values())
