"""A picked list as a table: splits each item into fields and lines the fields up in columns."""

from collections import Counter
from collections.abc import Sequence

from ... import limits
from .conventions import Purpose, direction_in, purpose_of
from .format import Element, Node, SnapshotCell, SnapshotRow, SnapshotTable

Column = list[Element | None]  # an entry for each row

# Items that share no structure would give a column for every field of every item.
_MOST_COLUMNS = 200
_QUALIFYING = frozenset({"raised", "lowered", "clipped"})


def with_fields(table: SnapshotTable) -> SnapshotTable:
    """Each row comes as one cell, which holds the whole item."""
    items: Column = [
        {"tag": "div", "style": table["looks"][row["look"]][0], "children": _nodes(row["cells"][0])}
        for row in table["rows"]
    ]
    columns = _columns(items)
    rows: list[SnapshotRow] = [
        {"cells": [{"children": [field]} if field else "" for field in fields], "look": 0}
        for fields in zip(*columns, strict=True)
    ]
    return {**table, "rows": rows, "looks": [[{} for _ in columns]]}


def _nodes(cell: SnapshotCell) -> list[Node]:
    return [cell] if isinstance(cell, str) else cell["children"]


def _columns(column: Column) -> list[Column]:
    """Splits a column for as long as every row's entry consists of separate parts."""
    parts = [_parts(entry) if entry else [] for entry in column]
    if any(each is None for each in parts) or not any(parts):
        return [column]
    aligned = _aligned([each or [] for each in parts])
    limits.check_cells(len(column), len(aligned))
    return [inner for outer in aligned for inner in _columns(outer)] if aligned else [column]


def _parts(element: Element) -> list[Element] | None:
    """None if the element is one field: it has text of its own, or its parts touch."""
    parts: list[Element] = []
    is_separated = True
    for child in element.get("children", ()):
        if isinstance(child, str):
            if child.strip():
                return None
            is_separated = True
        elif child["tag"] == "br":
            is_separated = True
        elif "hidden" not in (style := child.get("style", {})):
            stands_alone = "block" in style or "apart" in style
            if not (is_separated or stands_alone) or _qualifies_a_neighbour(child):
                return None
            parts.append(child)
            is_separated = stands_alone
    # A link, struck text or text beside a picture keeps its meaning only as a whole.
    is_whole = len(parts) == 1 and "href" in element.get("attrs", {})
    is_whole |= not element.get("style", {}).keys().isdisjoint(("struck", "picture"))
    return None if is_whole else parts or None


def _qualifies_a_neighbour(element: Element) -> bool:
    """Raised text, arrows, spoken words and generated signs mean nothing in a column alone."""
    style, attrs = element.get("style", {}), element.get("attrs", {})
    classes = attrs.get("class", "")
    is_arrow = not element.get("children") and direction_in(f"{classes} {attrs.get('src', '')}")
    return (
        element["tag"].startswith("::")
        or not style.keys().isdisjoint(_QUALIFYING)
        or purpose_of(classes) is not Purpose.CONTENT
        or bool(is_arrow)
    )


def _aligned(rows: Sequence[list[Element]]) -> list[Column]:
    """By position if every row has as many parts, and otherwise by tag and class."""
    counts = {len(parts) for parts in rows if parts}
    if len(counts) == 1:
        return [[parts[at] if parts else None for parts in rows] for at in range(counts.pop())]
    keyed = [_by_key(parts) for parts in rows]
    order: list[tuple[str, str, int]] = []
    for keys in dict.fromkeys(map(tuple, keyed)):
        at = 0
        for key in keys:
            if key not in order:
                order.insert(at, key)
            at = order.index(key) + 1
            if len(order) > _MOST_COLUMNS:
                return []
    return [[parts.get(key) for parts in keyed] for key in order]


def _by_key(parts: list[Element]) -> dict[tuple[str, str, int], Element]:
    seen: Counter[tuple[str, str]] = Counter()
    keyed = {}
    for part in parts:
        kind = part["tag"], part.get("attrs", {}).get("class", "").strip().partition(" ")[0]
        seen[kind] += 1
        keyed[(*kind, seen[kind])] = part
    return keyed
