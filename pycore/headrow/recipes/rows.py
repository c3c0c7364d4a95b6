"""The texts by which a recipe knows rows, and the rows that have them now."""

from collections.abc import Iterable, Mapping, Sequence

from ..model import Grid
from .recipe import RowSigns
from .texts import Texts

# A header is looked for this many rows further down than it stood, under new titles or notes.
_HEADER_DRIFT = 20


class RowFinder:
    def __init__(self, grid: Grid, texts: Texts) -> None:
        self._grid = grid
        self._texts = texts
        self._exact: dict[str, set[int]] = {}
        self._undated: dict[str, set[int]] = {}
        self._indexed = 0

    def signs(self, row: int, *, in_body: bool, figures_may_change: bool) -> RowSigns:
        own = list(filter(None, self._grid.rows[row].texts))
        words = [text for text in own if any(map(str.isalpha, text))]
        written, wording = (tuple(map(self._texts.written, each)) for each in (own, words))
        stop = self._grid.height if in_body else row + _HEADER_DRIFT
        twins = self._with_texts(written, stop)
        is_told = figures_may_change and self._with_wording(wording, stop) == [row]
        return RowSigns(written, wording if is_told else (), twins.index(row), len(twins), in_body)

    def find(self, was: int, signs: RowSigns) -> int | None:
        stop = self._grid.height if signs.in_body else was + _HEADER_DRIFT
        twins = self._with_texts(signs.texts, stop)
        if signs.place < len(twins) == signs.among:
            return twins[signs.place]
        alike = self._with_wording(signs.wording, stop)
        return alike[0] if len(alike) == 1 else None

    def find_header(self, rows: Iterable[int], signs: Mapping[int, RowSigns]) -> list[int] | None:
        """Each is the next row with most of its texts, so that a missing column can be named."""
        found: list[int] = []
        for was in rows:
            wanted = {self._texts.read(text).undated for text in signs[was].texts}
            start = found[-1] + 1 if found else 0
            nearby = range(start, min(was + _HEADER_DRIFT, self._grid.height))
            ranks = {row: self._likeness(row, wanted) for row in nearby}
            best = max(ranks, key=ranks.__getitem__, default=None)
            if best is None or 2 * ranks[best][0] < len(wanted):
                return None
            found.append(best)
        return found

    def _likeness(self, row: int, wanted: set[str]) -> tuple[int, int]:
        held = {self._texts.key(text).undated for text in self._grid.rows[row].texts if text}
        return len(held & wanted), -len(held - wanted)

    def _with_texts(self, written: Sequence[str], stop: int) -> list[int]:
        if not written:
            return [row for row, filled in enumerate(self._grid.filled[:stop]) if not filled]
        return self._holding(self._exact, [self._texts.read(one).exact for one in written], stop)

    def _with_wording(self, written: Sequence[str], stop: int) -> list[int]:
        keys = [self._texts.read(one).undated for one in written]
        return self._holding(self._undated, keys, stop) if keys else []

    def _holding(self, index: Mapping[str, set[int]], keys: Sequence[str], stop: int) -> list[int]:
        self._index_to(min(stop, self._grid.height))
        rows = set.intersection(*(index.get(key, set()) for key in keys))
        return sorted(row for row in rows if row < stop)

    def _index_to(self, stop: int) -> None:
        for row in range(self._indexed, stop):
            for text in filter(None, self._grid.rows[row].texts):
                key = self._texts.key(text)
                self._exact.setdefault(key.exact, set()).add(row)
                self._undated.setdefault(key.undated, set()).add(row)
        self._indexed = max(self._indexed, stop)
