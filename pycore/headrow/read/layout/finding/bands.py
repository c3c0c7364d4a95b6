"""Lines that stand beside each other, as those of a row do when its cells are centred in it."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from ..geometry import around
from ..lines import Line, Phrase, line_of

# Such lines share this many em of their height.
_SHARED = 0.2
# More of them in a row are two columns of text that are out of step.
_MOST_LINES = 7


def bands_of(lines: Sequence[Line]) -> Iterator[range]:
    """The places of each band's lines."""
    breaks = [at for at, pair in enumerate(pairwise(lines), 1) if not _are_abreast(*pair)]
    for start, end in pairwise([0, *breaks, len(lines)]):
        if end - start > _MOST_LINES:
            yield from (range(at, at + 1) for at in range(start, end))
        else:
            yield range(start, end)


def as_one_line(band: Sequence[Line]) -> Line:
    """The first of the texts that stand one under another is kept, as wide as them all."""
    if len(band) == 1:
        return band[0]
    kept: list[Phrase] = []
    for phrase in sorted(phrase for line in band for phrase in line.phrases):
        if kept and phrase.left < (last := kept[-1]).right:
            first = min(last, phrase, key=lambda one: one.top)
            kept[-1] = first._replace(left=last.left, right=max(last.right, phrase.right))
        else:
            kept.append(phrase)
    box = around(band)
    return line_of(kept)._replace(top=box.top, bottom=box.bottom)


def _are_abreast(upper: Line, lower: Line) -> bool:
    return upper.bottom - lower.top > _SHARED * min(upper.size, lower.size)
