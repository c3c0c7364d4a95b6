"""Whether a line above a table goes with the names under it, or with the text over it."""

from collections.abc import Iterator, Sequence
from itertools import combinations_with_replacement

from ....learned import Signals
from ....text.captions import is_dateline, starts_like_note
from ..geometry import centre, width
from ..lines import Phrase
from ..rules import Ruling
from ..structure.columns import Columns, Entry
from . import ABSENT, named, only, share

# The names of the columns are on the fullest of so many lines.
_AHEAD = 4
# So many texts of a line are tried as the names of groups, over so many names.
_GROUPS = 3
_NAMES = 16
_LIKENESS = ("size", "bold", "tone", "left", "centre", "right")


def top_signals(
    entries: Sequence[Entry], columns: Columns, ruling: Ruling, count: int
) -> Iterator[Signals]:
    """Of the first `count` lines."""
    lines = [entry.line for entry in entries[: count + _AHEAD]]
    tones = [ruling.tone_behind(line.phrases[-1]) for line in lines]
    walls = [edge.drawn[0][0] for edge in columns.edges[1:-1] if edge.drawn]

    def likeness(at: int, other: int) -> Signals:
        if not 0 <= other < len(lines):
            return only({}, _LIKENESS)
        a, b = lines[at], lines[other]
        return {
            "size": a.size / b.size,
            "bold": a.phrases[-1].bold - b.phrases[-1].bold,
            "tone": tones[at] - tones[other],
            "left": abs(a.left - b.left) / a.size,
            "centre": abs(centre(a) - centre(b)) / a.size,
            "right": abs(a.right - b.right) / a.size,
        }

    for at, line in enumerate(lines[:count]):
        ahead = range(at + 1, min(at + 1 + _AHEAD, len(lines)))
        fullest = max(ahead, key=lambda one: len(entries[one].cells), default=at)
        names = [text for column, text in entries[fullest].cells.items() if column][:_NAMES]
        groups = [text for column, text in entries[at].cells.items() if column][:_GROUPS]
        over = line.top - lines[at - 1].bottom if at else 5 * line.size
        under = lines[at + 1].top - line.bottom if ahead else 0
        yield named(
            to_upper=likeness(at, at - 1),
            to_lower=likeness(at, at + 1),
            to_names=likeness(at, fullest),
        ) | {
            "nearer_lower": (over - under) / line.size,
            "off_names": share([_off_centre(text, names) for text in groups if names]),
            "names_differ": len({name.text for name in names}) / len(names) if names else ABSENT,
            "above_walls": (min(walls) - line.bottom) / line.size if walls else ABSENT,
            "spread": max(width(text) / len(text.text) for text in line.phrases) / line.size,
            "remark": starts_like_note(line.text) or is_dateline(line.text),
        }


def _off_centre(text: Phrase, names: Sequence[Phrase]) -> float:
    """How far it is from the middle of any run of the names."""
    runs = combinations_with_replacement(names, 2)
    return min(abs(a.left + b.right - text.left - text.right) for a, b in runs) / 2 / text.size
