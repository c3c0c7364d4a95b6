"""Reads the published sets of a corpus folder."""

import gzip
import json
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any, NamedTuple

from headrow.model import Direction, Grid, Role
from headrow.read.html import read_html
from headrow.text.kinds import kind_of
from headrow.understand.folding import fold

from .example import Example

Label = Mapping[str, Any]

_LABELLED_ROLES: tuple[Role, ...] = ("header", "title", "section", "total", "note")


class Labelled(NamedTuple):
    set_name: str
    label: Label
    example: Example


def read_corpus(folder: Path) -> Iterator[Labelled]:
    for path in sorted((folder / "structure").glob("*.jsonl.gz")):
        for line in gzip.decompress(path.read_bytes()).splitlines():
            label = json.loads(line)
            grid = fold(read_html(label["html"], label["id"])[0].grid)
            example = Example(grid, _roles(grid, label), _direction(label))
            yield Labelled(path.name.split(".")[0], label, example)


def _direction(label: Label) -> Direction | None:
    """Tables that have a header and no stated direction are read row by row."""
    direction: Direction | None = label.get("orientation")
    return direction or ("horizontal" if label.get("header_rows") else None)


def _roles(grid: Grid, label: Label) -> list[Role | None]:
    if "header_rows" not in label:
        # Of the vertical tables, only keys and values are sure to have no header.
        return ["data" if grid.width == 2 else None] * grid.height
    stated = {at: role for role in _LABELLED_ROLES for at in label.get(f"{role}_rows", ())}
    if "section_rows" in label:
        return [stated.get(at, "data") for at in range(grid.height)]
    return [stated.get(at) or _evident_role(grid, at) for at in range(grid.height)]


def _evident_role(grid: Grid, at: int) -> Role | None:
    """Some sets label only their headers. Among their other rows, a lone cell may be anything."""
    cells = [cell for cell in grid.cells_in(at) if cell.text]
    own = [cell for cell in cells if cell.row == at]
    if at == grid.height - 1 or not own:
        return None if len(cells) == 1 else "data"
    if own[0].column and all(cell.columns > 1 and kind_of(cell.text) == "text" for cell in own):
        # Words over the figures alone, such as "percent", describe the rows below.
        return "section" if len(own) == 1 and own[0].column == 1 else None
    if len(cells) != 1:
        return "data"
    gaps = sum("" in row.texts and any(row.texts[1:]) for row in grid.rows[max(at - 3, 2) : at + 4])
    heads_rows = all(grid.rows[at + 1].texts) and not gaps
    return "section" if heads_rows or cells[0].text.endswith((":", "：")) else None
