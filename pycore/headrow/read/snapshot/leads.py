"""Which heading or line a page sets over each table as its name.

A text is over a table only while the box that it opens is still open. So the heading of a side
box, or the last entry of a menu, does not name the table that happens to come next.
"""

import re
from collections.abc import Callable, Iterator, Sequence

from ...text.captions import could_be_title
from .draft import Content
from .format import OutlineItem

# A heading may share its box with a subtitle and a date. The item after those shows its reach.
HEADING_GROUP = 3
# A line that only looks like a heading names a table no further away than this many items.
_LINES_ABOVE = 3
_TITLE_CLASS = re.compile(
    r"(?<!sub)(?<!sub[-_])(?:titl?e|titol|t[ií]tulo|head|caption)", re.IGNORECASE
)
# A shorter word in capitals is an abbreviation.
_SHORTEST_CAPITALS = 6


def leads_of(items: Sequence[OutlineItem], read: Callable[[int], Content]) -> dict[str, str]:
    """By the key of each table that has one. `read` gives the text of the item at a place."""
    leads: dict[str, str] = {}
    headings: dict[int, int] = {}  # the last one of each open box, by the box's depth
    for at, item in enumerate(items):
        headings = {depth: n for depth, n in headings.items() if depth <= item.get("shared", 0)}
        if "table" in item:
            over = (read(n).text for n in sorted(headings.values(), reverse=True))
            leads[item["table"]] = next(_lines_over(items, at, read), "") or next(over, "")
        elif "heading" in item and _is_a_name(read(at).text, items[at + 1 : at + 2]):
            headings[_reach(items, at)] = at
    return leads


def _is_a_name(heading: str, following: Sequence[OutlineItem]) -> bool:
    """With a colon it leads in what comes next, and nothing more."""
    if heading.endswith((":", "：")):
        return could_be_title(heading[:-1]) and any("table" in item for item in following)
    return any(map(str.isalnum, heading))


def _reach(items: Sequence[OutlineItem], heading: int) -> int:
    depths = []
    for item in items[heading + 1 : heading + 1 + HEADING_GROUP]:
        depths.append(item.get("shared", 0))
        if "table" in item or "heading" in item:
            break
    return min(depths, default=0)


def _lines_over(
    items: Sequence[OutlineItem], table: int, read: Callable[[int], Content]
) -> Iterator[str]:
    """Nearest first, up to a heading or another table."""
    with_table = items[table].get("shared", 0)
    for at in reversed(range(max(table - _LINES_ABOVE, 0), table)):
        item, content = items[at], read(at)
        if "table" in item or "heading" in item:
            return
        with_earlier, line = item.get("shared", 0), content.text.rpartition("\n")[2]
        opens_the_box = with_table > with_earlier and at == table - 1
        is_in_a_list = with_table < max(with_earlier, items[at + 1].get("shared", 0))
        is_set_over = opens_the_box or (not is_in_a_list and _stands_out(item, content))
        if is_set_over and could_be_title(line):
            yield line
        with_table = min(with_table, with_earlier)


def _stands_out(item: OutlineItem, content: Content) -> bool:
    children = (node for node in item.get("children", ()) if not isinstance(node, str))
    classes = [item.get("classes", ""), *(n.get("attrs", {}).get("class", "") for n in children)]
    is_capitals = content.text.isupper() and len(content.text) >= _SHORTEST_CAPITALS
    is_set_off = content.style.bold or content.style.align == "center" or is_capitals
    return is_set_off or any(map(_TITLE_CLASS.search, classes))
