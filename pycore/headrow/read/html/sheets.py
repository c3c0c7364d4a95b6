"""The declarations that a page's own style sheets and `style` attributes give an element."""

from functools import lru_cache

from .tree import Tag

Declarations = tuple[tuple[str, str], ...]


class Sheets:
    def __init__(self, root: Tag) -> None:
        self.root = root

    def declarations(self, tag: Tag) -> Declarations:
        return _inline(tag.attributes.get("style", ""))


@lru_cache(maxsize=4096)
def _inline(text: str) -> Declarations:
    pairs = (part.partition(":") for part in text.lower().split(";"))
    return tuple((name.strip(), value.strip()) for name, _, value in pairs)
