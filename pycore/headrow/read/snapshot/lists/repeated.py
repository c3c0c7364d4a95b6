"""A list whose items are built alike, as rows or as cards."""

import re
from collections.abc import Sequence

from ....model import TableKind
from ....text.kinds import is_figure
from .fields import Field, fields_of, fields_under
from .items import Entry, is_header, may_be_header, span_of_items
from .parts import COLONS, Part
from .placed import with_header
from .rows import Rows, Slot, across_all
from .splitting import parts_of

_SHORTEST_COLUMN = 4  # cells, with its name
_COLUMN_CLASS = re.compile(r"(?<![a-z])col(?:umn)?(?![a-z])")
_TERM_CLASS = re.compile(r"(?<![a-z])(?:label|key|term)(?![a-z])|[a-z](?:Label|Key)")


def rows_of_items(entries: Sequence[Entry], lead: Part | None) -> Rows | None:
    """`lead` stands before the list, and may be its header. If so, the children start at -1."""
    if not (span := span_of_items(entries)):
        return None
    first, last = span[0], span[-1]
    if columns := _as_columns([entry.part for entry in entries if entry.is_item]):
        return with_header(columns, range(entries[first].child, entries[last].child + 1))
    above = entries[first - 1] if first else Entry(lead, -1) if lead else None
    body = list(entries[first : last + 1])
    for header, rest in ((body[0], body[1:]), (above, body)):
        items = [entry.part for entry in rest if entry.is_item]
        if header and items and may_be_header(header.part):
            fields = fields_under(header.part, items)
            if fields and is_header(header.part, items, fields):
                return _rows(rest, fields, header.child, are_cards=False)
    items = [entry.part for entry in body if entry.is_item]
    fields = fields_of(items)
    are_cards = any(field.name for field in fields) or _look_like_cards(items)
    return _rows(body, fields, body[0].child, are_cards)


def _as_columns(items: Sequence[Part]) -> list[list[Slot]]:
    """The rows, if each item is a column: they stand side by side, each of one kind of cell."""
    cells = [parts_of(item) for item in items]
    if len(set(map(len, cells))) > 1 or len(cells[0]) < _SHORTEST_COLUMN:
        return []
    are_named_so = all(_COLUMN_CLASS.search(item.attrs.get("class", "")) for item in items)
    if not (are_named_so or all(map(_are_side_by_side, items, items[1:]))):
        return []
    are_figures = [{is_figure(cell.text) for cell in own[1:] if cell.texts} for own in cells]
    is_even = all(len({cell.kind for cell in own[1:]}) <= 2 for own in cells)
    # Cards are all alike; columns are of names or of figures.
    if not is_even or {False} not in are_figures or {True} not in are_figures:
        return []
    return [list(map(Slot, row)) for row in zip(*cells, strict=True)]


def _rows(body: Sequence[Entry], fields: Sequence[Field], start: int, are_cards: bool) -> Rows:
    filled = zip(*(field.entries for field in fields), strict=True)
    rows = [
        [Slot(part) for part in next(filled, ())] if entry.is_item else across_all(entry.part)
        for entry in body
    ]
    head = [[Slot(field.name) for field in fields]] if any(f.name for f in fields) else []
    row_of_item = [at for at, entry in enumerate(body) if entry.is_item]
    doubtful = sorted({row_of_item[item] for field in fields for item in field.doubtful})
    terms = [entry for entry in fields[0].entries if entry] if len(fields) == 2 else []
    has_terms = bool(terms) and all(map(_is_term, terms))
    kind: TableKind = "cards" if are_cards and not has_terms else "repeated"
    return Rows(head, rows, range(start, body[-1].child + 1), kind, has_terms, doubtful)


def _is_term(part: Part) -> bool:
    is_named_so = _TERM_CLASS.search(part.attrs.get("class", "")) is not None
    return part.tag == "dt" or part.text.endswith(COLONS) or is_named_so


def _look_like_cards(items: Sequence[Part]) -> bool:
    """They stand side by side, or each has a heading, or its fields one below the other."""
    if any(map(_are_side_by_side, items, items[1:3])):
        return True
    return 2 * sum(item.has_heading or _is_stacked(item) for item in items) > len(items)


def _are_side_by_side(one: Part, other: Part) -> bool:
    if one.box and other.box:
        return other.box[1] < one.box[1] + one.box[3] / 2 and one.box[0] != other.box[0]
    return "apart" in one.style and "apart" in other.style


def _is_stacked(item: Part) -> bool:
    boxes = [field.box for field in parts_of(item) if field.box and field.texts]
    return len(boxes) > 1 and boxes[1][1] >= boxes[0][1] + boxes[0][3] - 1
