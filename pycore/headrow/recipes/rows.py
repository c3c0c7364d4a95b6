"""The texts by which a recipe knows rows, and the rows that have them now."""

import re
from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from typing import NamedTuple

from ..model import Grid
from .recipe import RowSigns
from .texts import Key, Texts

# A header is looked for this many rows further down than it stood, under new titles or notes.
_HEADER_DRIFT = 20
_LETTER = re.compile(r"[^\W\d_]")
_NO_PLAIN_FIGURE = re.compile(r"[^ -@]")  # ASCII's digits and most of its punctuation lie in there


class _RowsByKey(NamedTuple):
    exact: dict[str, set[int]]
    undated: dict[str, set[int]]


class RowFinder:
    def __init__(self, grid: Grid, texts: Texts) -> None:
        self._grid = grid
        self._texts = texts
        self._worded_rows = cache(self._index_words)

    def signs(self, row: int, *, in_body: bool, figures_may_change: bool) -> RowSigns:
        own = list(filter(None, self._grid.rows[row].texts))
        words = list(filter(_LETTER.search, own))
        written, wording = (tuple(map(self._texts.written, each)) for each in (own, words))
        stop = self._grid.height if in_body else row + _HEADER_DRIFT
        twins = sorted({row, *self._with_texts(written, stop)})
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
        held = {key.undated for key in self._keys_in(row)}
        return len(held & wanted), -len(held - wanted)

    def _with_texts(self, written: Sequence[str], stop: int) -> list[int]:
        if not written:
            return [row for row, filled in enumerate(self._grid.filled[:stop]) if not filled]
        exact = {self._texts.read(text).exact for text in written}
        worded = self._worded_rows(stop).exact
        known = [worded[key] for key in exact if key in worded]
        # Figures are most of a table's cells, so they are compared only where the words agree.
        rows = sorted(set.intersection(*known)) if known else range(min(stop, self._grid.height))
        return [row for row in rows if exact <= {key.exact for key in self._keys_in(row)}]

    def _with_wording(self, written: Sequence[str], stop: int) -> list[int]:
        worded = self._worded_rows(stop).undated
        rows = [worded.get(self._texts.read(text).undated, set()) for text in written]
        return sorted(set.intersection(*rows)) if rows else []

    def _keys_in(self, row: int) -> list[Key]:
        return [self._texts.key(text) for text in self._grid.rows[row].texts if text]

    def _index_words(self, stop: int) -> _RowsByKey:
        rows = _RowsByKey({}, {})
        for at, row in enumerate(self._grid.rows[:stop]):
            for key in map(self._texts.key, filter(_NO_PLAIN_FIGURE.search, row.texts)):
                rows.exact.setdefault(key.exact, set()).add(at)
                rows.undated.setdefault(key.undated, set()).add(at)
        return rows
