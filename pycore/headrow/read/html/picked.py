"""The lists of a saved page that a recipe reads as tables."""

from collections.abc import Iterable, Sequence

from ...model import PickedList
from .matching import Matcher
from .selectors import parse_selector
from .tree import Tag


def items_by_list(tags: Sequence[Tag], picked: PickedList) -> dict[Tag, list[Tag]]:
    matcher = Matcher(tags)

    def selected(selectors: Iterable[str]) -> list[Tag]:
        parsed = filter(None, map(parse_selector, selectors))
        return [
            tags[at] for at in sorted({at for one in parsed for at in matcher.select(one.selector)})
        ]

    lists = set(selected([picked.list]))
    items: dict[Tag, list[Tag]] = {}
    if not picked.items:
        return {holder: [] for holder in lists}
    for item in selected(picked.items):
        for holder in item.ancestors():
            if holder in lists:
                items.setdefault(holder, []).append(item)
                break
    return items
