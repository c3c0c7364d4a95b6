"""Whether a label starts as those of the table's plain rows do, or as its wrapped lines do."""

from collections import Counter
from collections.abc import Sequence
from itertools import pairwise

from ....learned import Signals
from ..lines import Phrase
from ..structure.columns import Entry
from . import ABSENT, typical
from .spaces import Space
from .texts import wording_of

# Indents are compared in steps of this many em.
_STEP = 0.25


class Labels:
    """Of the first column with words. `keyed` are the lines that have the key column's text."""

    def __init__(
        self, entries: Sequence[Entry], spaces: Sequence[Space], column: int, keyed: Sequence[int]
    ) -> None:
        self._spaces = spaces
        self._texts = texts = [entry.cells.get(column) for entry in entries]
        self._step = _STEP * entries[0].line.size
        starts = [at for before, at in pairwise(keyed) if at == before + 1]
        self._row_pitch = typical([spaces[at].pitch for at in starts])
        self._starts = Counter(self._left(text) for at in starts if (text := texts[at]))
        wraps = [
            (at, upper, lower)
            for at, (upper, lower) in enumerate(pairwise(texts), 1)
            if upper and lower and (wording_of(upper.text).open or wording_of(lower.text).midway)
        ]
        self._hangs = Counter(self._left(lower) - self._left(upper) for _, upper, lower in wraps)
        self._wrap_pitch = typical([spaces[at].pitch for at, _, _ in wraps])
        self._repeats = Counter(text.text for text in texts if text)

    def above(self, at: int) -> Signals:
        upper, lower = self._texts[at - 1 : at + 1]
        pitch, starts, hangs = self._spaces[at].pitch, self._starts, self._hangs
        hang = self._left(lower) - self._left(upper) if upper and lower else None
        return {
            "over_rows": ABSENT if self._row_pitch == ABSENT else pitch - self._row_pitch,
            "over_wraps": ABSENT if self._wrap_pitch == ABSENT else pitch - self._wrap_pitch,
            "lower_as_starts": _share_at(starts, self._left(lower)) if lower else ABSENT,
            "upper_as_starts": _share_at(starts, self._left(upper)) if upper else ABSENT,
            "hangs_as_wraps": ABSENT if hang is None else _share_at(hangs, hang),
            "lower_repeats": self._repeats[lower.text] if lower else ABSENT,
            "upper_repeats": self._repeats[upper.text] if upper else ABSENT,
            "upper_colon": _ends_with_colon(upper) if upper else ABSENT,
            "upper_last_word": len(upper.text.rpartition(" ")[2]) if upper else ABSENT,
        }

    def _left(self, text: Phrase) -> int:
        return round(text.left / self._step)


def _share_at(counts: Counter[int], place: int) -> float:
    return counts[place] / counts.total() if counts else ABSENT


def _ends_with_colon(text: Phrase) -> bool:
    """A note's mark may follow it."""
    return next((run.text[-1] in ":：" for run in reversed(text.runs) if not run.script), False)
