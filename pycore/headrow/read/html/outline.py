"""A saved page's headings and paragraphs in reading order, with the tables between them."""

from bisect import bisect_left
from collections.abc import Sequence

from ...text.captions import TABLE_NUMBER
from ..snapshot.format import OutlineItem
from ..snapshot.leads import HEADING_GROUP
from ..snapshot.outline import PARAGRAPHS_AFTER, PARAGRAPHS_BEFORE
from .computed import drawn
from .content import Serializer
from .inventory import Inventory, Run, heading_level
from .proposals import Proposal
from .tree import Tag


def outline_of(
    inventory: Inventory, lists: Sequence[Proposal], serializer: Serializer
) -> list[OutlineItem]:
    flow = inventory.flow
    around = range(-PARAGRAPHS_BEFORE, PARAGRAPHS_AFTER + 1)
    tables = inventory.tables
    places = [tables[item].place if isinstance(item, Tag) else item.place for item in flow]
    borders = [table.place for table in tables.values()]
    borders += [place for each in lists for place in each.borders]
    near = {bisect_left(places, border) + n for border in borders for n in around}
    headings = [at for at, item in enumerate(flow) if isinstance(item, Run) and _level(item)]
    openings = {at + n for at in headings for n in range(HEADING_GROUP + 1)}
    items: list[OutlineItem] = []
    earlier: set[Tag] = set()
    for at, item in enumerate(flow):
        if isinstance(item, Tag):
            items.append({"table": inventory.tables[item].key})
        elif at in near or _level(item) or _names_a_table(item):
            items.append(_prose(item, serializer))
        elif at in openings:
            items.append({})
        else:
            continue
        items[-1]["place"] = places[at]
        holder = item if isinstance(item, Tag) else item.holder
        around_it = {holder, *holder.ancestors()}
        items[-1]["shared"], earlier = len(around_it & earlier), around_it
    return items


def _prose(run: Run, serializer: Serializer) -> OutlineItem:
    item: OutlineItem = {
        "children": serializer.nodes(run.nodes, run.style),
        "style": drawn(run.style),
        "classes": run.holder.attributes.get("class", ""),
    }
    return item | {"heading": _level(run)} if _level(run) else item


def _level(run: Run) -> int:
    return heading_level(run.holder)


def _names_a_table(run: Run) -> bool:
    text = "".join(node if isinstance(node, str) else node.all_text() for node in run.nodes)
    return TABLE_NUMBER.search(text) is not None
