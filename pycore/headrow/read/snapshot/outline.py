"""The text around each table: its headings, its neighbours and the sentences that refer to it."""

import re
from collections.abc import Iterable, Iterator
from functools import cached_property
from itertools import islice

from ...text.captions import TABLE_NUMBER
from .cells import Setting, read_cell
from .draft import Content
from .format import Snapshot, SnapshotTable
from .leads import leads_of

PARAGRAPHS_BEFORE = 3  # a title, a subtitle and a unit line
PARAGRAPHS_AFTER = 8  # footnotes come one to a paragraph
_REFERENCES = 5  # the first few mentions say what the table is about
# A grid's header and body sit in a few wrappers each; tables further apart are not one widget.
_STEPS_WITHIN_A_WIDGET = 6
# The controls around a table are no title or note of it. A heading may itself be a button.
_PROSE = Setting(reads_fields=False, reads_buttons=False)

_SENTENCE_END = re.compile(r"(?<=[.!?])(?<![Tt]ab\.) (?=[^a-z\d])|(?<=[。！？])|\n")


class Outline:
    def __init__(self, snapshot: Snapshot) -> None:
        self._items = snapshot["outline"]
        self._contents: dict[int, Content] = {}
        self._places: dict[str, int] = {}
        self._trails: dict[str, list[int]] = {}
        trail: list[int] = []
        for at, item in enumerate(self._items):
            if "table" in item:
                self._places[item["table"]], self._trails[item["table"]] = at, trail
            elif "heading" in item:
                outer = [n for n in trail if self._items[n]["heading"] < item["heading"]]
                trail = [*outer, at]

    def headings(self, key: str) -> tuple[str, ...]:
        texts = (self._text(at).replace("\n", " ") for at in self._trails.get(key, ()))
        return tuple(filter(None, texts))

    def lead(self, key: str) -> str:
        return self._leads.get(key, "")

    @cached_property
    def _leads(self) -> dict[str, str]:
        return leads_of(self._items, self._content)

    def before(self, key: str) -> tuple[str, ...]:
        places = range(self._places.get(key, 0) - 1, -1, -1)
        lines = (line for text in self._paragraphs(places) for line in text.split("\n")[::-1])
        return tuple(islice(lines, PARAGRAPHS_BEFORE))[::-1]

    def after(self, key: str) -> tuple[str, ...]:
        places = range(self._places.get(key, len(self._items)) + 1, len(self._items))
        lines = (line for text in self._paragraphs(places) for line in text.split("\n"))
        return tuple(islice(lines, PARAGRAPHS_AFTER))

    def follows_directly(self, table: SnapshotTable) -> bool:
        at = self._places.get(table["key"], 0) - 1
        while at >= 0 and "table" not in self._items[at] and not self._text(at):
            at -= 1
        is_near = 0 < table.get("steps", 0) <= _STEPS_WITHIN_A_WIDGET
        return at >= 0 and "table" in self._items[at] and is_near

    def references(self, titles: Iterable[str]) -> tuple[str, ...]:
        """Sentences that name the table by the number that one of its titles starts with."""
        for title in titles:
            if number := TABLE_NUMBER.match(title):
                sentences = self._sentences_by_table.get(number[1].lower(), ())
                return tuple(islice((s for s in sentences if s not in title), _REFERENCES))
        return ()

    @cached_property
    def _sentences_by_table(self) -> dict[str, dict[str, None]]:
        found: dict[str, dict[str, None]] = {}
        for at, item in enumerate(self._items):
            if "heading" not in item and TABLE_NUMBER.search(text := self._text(at)):
                for sentence in _SENTENCE_END.split(text):
                    for number in TABLE_NUMBER.findall(sentence):
                        found.setdefault(number.lower(), {})[sentence.strip()] = None
        return found

    def _paragraphs(self, places: Iterable[int]) -> Iterator[str]:
        for at in places:
            if "table" in self._items[at] or "heading" in self._items[at]:
                return
            if text := self._text(at):
                yield text

    def _text(self, at: int) -> str:
        return self._content(at).text

    def _content(self, at: int) -> Content:
        if at not in self._contents:
            item = self._items[at]
            setting = Setting() if "heading" in item else _PROSE
            nodes = item.get("children", [])
            self._contents[at] = read_cell({"children": nodes}, item.get("style", {}), setting)
        return self._contents[at]
