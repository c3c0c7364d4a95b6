"""Which of an element's children are the items of a list, and which is their header."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from ....text.column_names import names_a_column
from ....text.kinds import is_figure, is_year, kind_of
from ....text.totals import label_of
from .fields import Field
from .parts import COLONS, Part
from .splitting import parts_of

_ALIKE = 0.5  # the share of their kinds of element that two items have in common
_MOSTLY = 0.7
MANY_ITEMS = 8  # the lists inside so many items are their fields, and are not proposed
_LONGEST_NAME = 50  # characters, of a column
_HEADER_CLASS = re.compile(r"head|^(?:.*[-_])?(?:hd|hdr|th|tit|titles?|labels|legend)(?:[-_].*)?$")


class Entry(NamedTuple):
    part: Part
    child: int  # which of the children it is, or is in
    is_item: bool = False


def entries_of(children: Sequence[Part]) -> list[Entry]:
    """Each child, or each member of it where the children only group the items."""
    entries = [Entry(child, at) for at, child in enumerate(children) if child.texts]
    members = [Entry(member, at) for child, at, _ in entries for member in _members(child)]
    marked = _marked(members)
    if not _are_grouped(marked):
        return _marked(entries)
    return [] if _are_tables_apart(marked) else marked


def span_of_items(entries: Sequence[Entry]) -> range:
    """From the first item, or the heading of its section, to the last."""
    places = [at for at, entry in enumerate(entries) if entry.is_item]
    if not places:
        return range(0)
    first, last = places[0], places[-1]
    between = {entry.part.kind for entry in entries[first:last] if not entry.is_item}
    above = entries[first - 1].part if first else None
    is_heading = above is not None and not parts_of(above) and above.kind in between
    return range(first - is_heading, last + 1)


def _members(group: Part) -> list[Part]:
    """Its fields, or its heading and the fields of the list under that."""
    parts = [part for part in parts_of(group) if part.texts] or [group]
    if len(parts) == 2 and len(parts[0].texts) == 1 and _holds_items(parts[1]):
        return [parts[0], *(part for part in parts_of(parts[1]) if part.texts)]
    return parts


def _holds_items(part: Part) -> bool:
    return bool(parts_of(part)) and all(parts_of(each) for each in parts_of(part) if each.texts)


def _are_grouped(members: list[Entry]) -> bool:
    """Members that start with the same few labels, or with figures, are the cells of rows."""
    items = [member.part for member in members if member.is_item]
    groups = {member.child for member in members if member.is_item}
    if len(items) < 1.5 * len(groups) or len(groups) < 2:
        return False
    covered = sum(len(item.texts) for item in items) / sum(len(m.part.texts) for m in members)
    firsts = [item.texts[0] for item in items]
    if all(len(item.texts) == 2 for item in items):
        is_figures = 2 * sum(map(is_figure, firsts)) > len(firsts)
        are_cells = is_figures or 2 * len(set(firsts)) <= len(items)
    else:
        are_cells = 2 * len(set(firsts)) <= len(items) and firsts[0].endswith(COLONS)
    return covered >= _MOSTLY and not are_cells


def _are_tables_apart(members: list[Entry]) -> bool:
    """Whether a few groups each have a header. Each was proposed by itself too."""
    groups = [
        [m.part for m in group if m.is_item] for _, group in groupby(members, lambda m: m.child)
    ]
    headed = [g for g in groups if len(g) > 2 and may_be_header(g[0]) and not may_be_header(g[1])]
    return 1 < len(headed) < MANY_ITEMS


def _marked(entries: list[Entry]) -> list[Entry]:
    """Items are those that are built like the commonest kind."""
    rich = [entry.part for entry in entries if parts_of(entry.part)]
    if not rich:
        return entries
    shapes = Counter((part.tag, len(parts_of(part))) for part in rich)
    named = Counter((part.tag, part.classes) for part in rich)
    # From the middle on, since a header is as common a shape as any in a short list.
    model = max(
        rich[len(rich) // 2 :] + rich,
        key=lambda part: shapes[part.tag, len(parts_of(part))] + named[part.tag, part.classes],
    )
    kinds = _kinds_in(model)

    last = max(at for at, entry in enumerate(entries) if entry.part.kind == model.kind)

    def is_item(at: int, part: Part) -> bool:
        own = _kinds_in(part)
        if part.kind == model.kind:
            return bool(parts_of(part) or (model.kind[1] and own & kinds))
        if not parts_of(part):
            return False
        # After the last item, a pager or a row of buttons may have as many parts by chance.
        is_as_wide = part.tag == model.tag and len(parts_of(part)) == len(parts_of(model))
        is_alike = len(own & kinds) >= _ALIKE * len(own | kinds)
        return is_alike or (is_as_wide and at < last) or is_total(part)

    return [entry._replace(is_item=is_item(at, entry.part)) for at, entry in enumerate(entries)]


def is_total(part: Part) -> bool:
    return len(part.texts) > 1 and label_of(part.texts[0]) is not None and is_figure(part.texts[-1])


def _kinds_in(part: Part) -> set[tuple[str, str]]:
    return {inner.kind for inner in part.within() if inner is not part}


def may_be_header(part: Part) -> bool:
    is_short = all(len(text) <= _LONGEST_NAME for text in part.texts)
    figures = sum(kind_of(text) == "number" and not is_year(text) for text in part.texts)
    return bool(parts_of(part)) and is_short and (not figures or _is_called_header(part))


def is_header(part: Part, items: Sequence[Part], fields: Sequence[Field]) -> bool:
    """`fields` are those of the items, named after the parts of `part`."""
    named = [(field.name, field) for field in fields if field.name and field.name.texts]
    is_called_so = _is_called_header(part) and not any(map(_is_called_header, items[:2]))
    # Two texts over labels and their values are more often a title and a subtitle.
    if is_called_so and (len(named) > 2 or any(names_a_column(name.text) for name, _ in named)):
        return True
    if any(name.text.endswith(COLONS) or len(name.text) > _LONGEST_NAME for name, _ in named):
        return False
    if not named or any(name.text in field.texts[:2] for name, field in named):
        return False
    below = [_is_bold(field) for field in parts_of(items[0]) if field.texts]
    is_bold_below = any(below) if len(named) == 2 else all(below)
    if all(_is_bold(name) for name, _ in named) and not (is_bold_below or part.has_heading):
        return True
    over_figures = sum(
        (kind_of(name.text) == "text" or (is_year(name.text) and not is_year(field.texts[0])))
        and not any(map(str.isdecimal, "" if is_year(name.text) else name.text))
        and all(kind_of(text) not in ("text", "placeholder") for text in field.texts[:3])
        for name, field in named
        if field.texts
    )
    is_unlike = part.kind != items[0].kind and part.kind != items[-1].kind
    known = sum(names_a_column(name.text) for name, _ in named)
    # One item may say "Free" or "Sold out" where the others have a price.
    return 2 * known > len(named) or over_figures > (0 if is_unlike else 1)


def _is_called_header(part: Part) -> bool:
    cells = [field for field in parts_of(part) if field.texts]
    return _has_header_name(part) or (bool(cells) and all(map(_has_header_name, cells)))


def _has_header_name(part: Part) -> bool:
    is_header_role = "columnheader" in part.attrs.get("role", "") or part.tag == "header"
    return is_header_role or any(_HEADER_CLASS.search(name.lower()) for name in part.classes)


def _is_bold(part: Part) -> bool:
    holders = (
        p for p in part.within() if any(isinstance(c, str) and c.strip() for c in p.children)
    )
    return all("bold" in holder.style for holder in holders)
