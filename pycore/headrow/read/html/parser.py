"""HTML as a tree."""

import html5lib

from .tree import CountingBuilder, Tag


def parse(data: bytes | str) -> Tag:
    """The document's `html` element."""
    parser = html5lib.HTMLParser(tree=CountingBuilder)
    decoding = {"default_encoding": "utf-8", "useChardet": False} if isinstance(data, bytes) else {}
    document: Tag = parser.parse(data, **decoding)
    root = next(iter(document))
    root.parent = None
    return root
