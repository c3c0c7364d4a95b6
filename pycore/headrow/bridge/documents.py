"""A document that is open in the engine, and a web page as one kind of it."""

import json
from collections.abc import Mapping, Sequence
from functools import partial

from ..document import assemble
from ..model import Fragment, HeadrowError, Message
from ..read.snapshot import Snapshot, read_snapshot, with_chunk
from . import shapes
from .listing import listing_of, start_of_listing
from .selection import selection_of
from .shapes import Json
from .tables import OpenTable

_NO_SUCH_TABLE = Message("tableGone", "This table is no longer in the list. Choose one again.")


class OpenDocument:
    def __init__(self) -> None:
        self._tables: dict[str, OpenTable] = {}
        self.whole_listing = partial(listing_of, (), (), None)

    def table(self, id: str) -> OpenTable:
        if id not in self._tables:
            raise HeadrowError(_NO_SUCH_TABLE)
        return self._tables[id]

    @property
    def understood(self) -> list[OpenTable]:
        return [table for table in self._tables.values() if not table.refusal]

    def close(self) -> None:
        self._tables.clear()

    def _list(
        self,
        fragments: Sequence[Fragment],
        joins: Mapping[str, bool] = {},
        picked: str | None = None,
        *,
        likeliest_first: bool = False,
    ) -> shapes.Listing:
        tables = [OpenTable(whole) for whole in assemble(fragments, joins)]
        for selection in list(filter(None, map(selection_of, tables))):
            tables.append(OpenTable(selection))
            fragments = [*selection.fragments, *fragments]
            picked = picked or selection.fragments[0].key
        self._tables = {table.id: table for table in tables}
        self.whole_listing = partial(listing_of, tables, fragments, picked)
        return (likeliest_first and start_of_listing(tables, picked)) or self.whole_listing()


class OpenPage(OpenDocument):
    """Each frame sends a snapshot, and then the rows that did not fit in it."""

    def __init__(self) -> None:
        super().__init__()
        self._frames: dict[int, Snapshot] = {}
        self._shared: dict[str, str] = {}
        self.batches: list[str] = []

    def add_chunk(self, frame: int, chunk: str) -> None:
        self._frames[frame] = with_chunk(self._frames.get(frame), json.loads(chunk), self._shared)

    def listing(
        self, picked: str | None, collection: Json | None = None, *, likeliest_first: bool = False
    ) -> shapes.Listing:
        fragments = [
            fragment._replace(key=f"{frame}/{fragment.key}")
            for frame, page in self._frames.items()
            for fragment in read_snapshot(page)
        ]
        self._frames.clear()
        self._shared.clear()
        if collection is None:
            return self._list(fragments, picked=picked, likeliest_first=likeliest_first)
        from .collections import with_collected

        fragments, collected = with_collected(fragments, self.batches, collection)
        self.batches = []
        return {**self._list(fragments, picked=collected["table"]), "collected": collected}
