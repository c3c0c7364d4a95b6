"""A spreadsheet's column letters and row numbers. A tight crop may show only one of the two."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from statistics import median
from typing import NamedTuple

from ...layout.geometry import centre, clusters, middle, padded
from ...layout.lines import levels
from ...layout.page import Run
from ..ink.darkness import paper_and_contrast
from ..pixels import Pixels, scaled, window

_FEWEST_PAIRED, _FEWEST_ALONE = 2, 3
# Hidden columns, and labels that were not read, leave gaps of at most this many in the count.
_LONGEST_STEP = 3
# In em. A row's number stands at most this far under the letters, or under the number before it.
_HIGHEST_ROW = 4
# In em: how far the centres of numbers lie apart, and how far from the picture's side.
_STRIP, _WIDEST_GUTTER = 1.5, 4
# A program's labels lie on a tone that differs by the first, of 255, from that of the cells, or
# have at most the second share of their contrast.
_GUTTER_TONE, _PALER = 4, 0.75
# So many texts show the tones of a sheet's cells.
_SAMPLES = 40


class Label(NamedTuple):
    run: Run
    number: int


class Headings(NamedTuple):
    letters: Sequence[Label]
    numbers: Sequence[Label]


class Tones(NamedTuple):
    """A screen, with the size of one of its pixels."""

    pixels: Pixels
    points: float

    def differences(self, labels: Sequence[Run], cells: Sequence[Run]) -> int:
        """One for another paper, and one for paler ink."""
        (gutter, own), (paper, usual) = self._of(labels), self._of(cells)
        return (abs(gutter - paper) >= _GUTTER_TONE) + (own < _PALER * usual)

    def _of(self, runs: Sequence[Run]) -> tuple[float, float]:
        boxes = (scaled(padded(run, run.size / 10), 1 / self.points) for run in runs[-_SAMPLES:])
        tones = [paper_and_contrast(self.pixels[window(box)]) for box in boxes]
        return median(one[0] for one in tones), median(abs(one[1]) for one in tones)


def headings_in(runs: Sequence[Run]) -> Iterator[Headings]:
    """What may be such, the likeliest first."""
    alone = []
    for line in levels(runs):
        if letters := _letters(line):
            first = letters[0].run
            numbers = _numbers_under(first, runs)
            if len(numbers) >= _FEWEST_PAIRED and not _is_named(numbers, line, first):
                yield Headings(letters, numbers)
            elif len(letters) == len(line) >= _FEWEST_ALONE:
                alone.append(Headings(letters, ()))
    yield from alone
    for strip in _strips([run for run in runs if run.right < _WIDEST_GUTTER * run.size]):
        if len(numbers := _counting(strip)) >= _FEWEST_ALONE:
            yield Headings((), numbers)


def _letters(line: Sequence[Run]) -> list[Label]:
    letters = _counting([Label(run, n) for run in line if (n := _column_number(run.text))])
    if len(letters) < _FEWEST_PAIRED:
        return []
    among = sum(letters[0].run.left <= run.left <= letters[-1].run.left for run in line)
    return letters if 2 * len(letters) > among else []


def _column_number(text: str) -> int:
    """0 for a text that names no column. A lone letter is often read in the wrong case."""
    name = text.upper() if len(text) == 1 else text
    if len(name) > 2 or not all("A" <= letter <= "Z" for letter in name):
        return 0
    return sum((ord(letter) - 64) * 26**at for at, letter in enumerate(reversed(name)))


def _counting(labels: Sequence[Label]) -> list[Label]:
    """The most that count upwards, if they mostly do so by one."""
    chains: list[list[Label]] = []
    for label in labels:
        before = (c for c in chains if 0 < label.number - c[-1].number <= _LONGEST_STEP)
        chains.append([*max(before, key=len, default=[]), label])
    best = max(chains, key=len, default=[])
    return best if 2 * sum(b.number - a.number == 1 for a, b in pairwise(best)) >= len(best) else []


def _rising(labels: Sequence[Label]) -> list[Label]:
    """Those from the top that follow closely. A filter, or a frozen header, skips any number."""
    for at, (above, below) in enumerate(pairwise(labels), 1):
        if below.number <= above.number or not _follows(above.run, below.run):
            return list(labels[:at])
    return list(labels)


def _follows(above: Run, below: Run) -> bool:
    return below.top - above.bottom < _HIGHEST_ROW * above.size


def _strips(runs: Sequence[Run]) -> Iterator[list[Label]]:
    if figures := [run for run in runs if run.text.isdecimal()]:
        for strip in clusters(figures, centre, _STRIP * figures[0].size):
            yield [Label(run, int(run.text)) for run in sorted(strip, key=middle)]


def _numbers_under(letter: Run, runs: Sequence[Run]) -> list[Label]:
    for strip in _strips([r for r in runs if r.right < letter.left and r.top > middle(letter)]):
        ways = [_counting(strip), _rising(strip) if strip[0].number == 1 else []]
        if found := [way for way in ways if way and _follows(letter, way[0].run)]:
            return max(found, key=len)
    return []


def _is_named(numbers: Sequence[Label], line: Sequence[Run], letter: Run) -> bool:
    left = min(one.run.left for one in numbers) - letter.size
    corner = (run.text for run in line if left < run.right and run.left < letter.left)
    return any(text in ("#", "＃", "№") or (text.isalnum() and len(text) > 1) for text in corner)
