"""A page as its reader takes it: upright, each text once, and typed rules as rules."""

import re
from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby, pairwise

from ..geometry import Index, centre, height, middle, turned, width
from ..lines import levels
from ..page import ASCENT, Anchor, Page, Rule, Run, Shade
from .glyphs import BOX_DRAWING

# Text printed again within this many em is fake bold or a shadow.
_OVERPRINT = 0.15
# A raised or lowered run is at most this share of its neighbour's size, and this many em off its
# baseline and away from its side.
_SCRIPT_SIZE = 0.88
_SCRIPT_SHIFT = (0.1, 0.7)
_SCRIPT_GAP = 0.6
# A line within this many em of the middle of a text strikes it out.
_STRIKE = 0.2

# Fewer dashes than this may stand for a missing value.
_TYPED_RULE = re.compile(r"[-_=—]{5,}|[─━═]{2,}")
_LEADER = re.compile(r"(?: ?[.·]){4,}|[…‥]{2,}")


def main_direction(page: Page) -> int:
    """The clockwise quarter turns of most of the text."""
    lengths = Counter[int]()
    for run in page.runs:
        lengths[run.turns] += len(run.text)
    return max(lengths, key=lengths.__getitem__, default=0)


def turned_page(page: Page, quarters: int) -> Page:
    if quarters % 4 == 0:
        return page
    return Page(
        turned(page.box, quarters),
        [
            Run._make((*turned(run, quarters), *run[4:]))._replace(turns=(run.turns + quarters) % 4)
            for run in page.runs
        ],
        [Rule(*turned(rule, quarters), rule.inked) for rule in page.rules],
        [Shade(*turned(shade, quarters), shade.colour) for shade in page.shades],
        [turned(curve, quarters) for curve in page.curves],
        [turned(picture, quarters) for picture in page.pictures],
        [Anchor(*turned(anchor, quarters), anchor.url) for anchor in page.anchors],
    )


def tidied(page: Page) -> Page:
    runs: list[Run] = []
    rules = list(page.rules)
    boxed = any(run.text in BOX_DRAWING and "t" in BOX_DRAWING[run.text] for run in page.runs)
    for run in _printed_once(page.runs):
        if boxed and run.text in BOX_DRAWING:
            rules += _arms(run)
        elif _TYPED_RULE.fullmatch(run.text):
            rules.append(Rule(run.left, middle(run), run.right, middle(run)))
        else:
            runs.append(run)
    runs = _with_scripts(list(_without_leaders(runs)))
    struck = _struck_out(runs, page.rules)
    runs = [run._replace(struck=True) if run in struck else run for run in runs] if struck else runs
    return page._replace(runs=runs, rules=rules)


def _struck_out(runs: Sequence[Run], rules: Sequence[Rule]) -> set[Run]:
    """Runs with a line through their middle that starts and ends with their text."""
    strokes = Index(rule for rule in rules if rule.inked and not height(rule))
    struck: set[Run] = set()
    for line in levels(run for run in runs if not run.turns):
        y, em, lefts = middle(line[0]), line[0].size, [run.left for run in line]
        for stroke in strokes.between(y - _STRIKE * em, y + _STRIKE * em):
            first = bisect_right(lefts, stroke.left + em / 2) - 1
            last = bisect_left(lefts, stroke.right - em / 4) - 1
            if (
                0 <= first <= last
                and stroke.left < line[first].right
                and stroke.right < line[last].right + em / 2
            ):
                struck.update(line[first : last + 1] if width(stroke) > em / 3 else ())
    return struck


def _printed_once(runs: Iterable[Run]) -> list[Run]:
    kept: list[Run] = []
    places: dict[tuple[str, int, int], int] = {}
    for run in runs:
        reach = _OVERPRINT * run.size
        x, y = int(run.left / reach / 2 - 0.5), int(run.top / reach / 2 - 0.5)
        near = [(run.text, x + dx, y + dy) for dx in (0, 1) for dy in (0, 1)]
        twin = next((places[place] for place in near if place in places), None)
        if twin is not None and _coincide(kept[twin], run):
            kept[twin] = kept[twin]._replace(bold=True)
        else:
            places[run.text, int(run.left / reach / 2), int(run.top / reach / 2)] = len(kept)
            kept.append(run)
    return kept


def _coincide(a: Run, b: Run) -> bool:
    reach = _OVERPRINT * a.size
    return abs(a.left - b.left) < min(reach, width(a) / 2) and abs(a.top - b.top) < reach


def _arms(run: Run) -> Iterator[Rule]:
    """The strokes of a box-drawing character, lengthened to meet those of the next line."""
    x, y, sides = centre(run), middle(run), BOX_DRAWING[run.text]
    if "l" in sides or "r" in sides:
        yield Rule(run.left if "l" in sides else x, y, run.right if "r" in sides else x, y)
    if "t" in sides or "b" in sides:
        yield Rule(x, y - run.size * ("t" in sides), x, y + run.size * ("b" in sides))


def _without_leaders(runs: Sequence[Run]) -> Iterator[Run]:
    """Rows of dots lead the eye to the next column and would hide the gap before it."""
    for is_dot, group in groupby(runs, lambda run: run.text == "."):
        together = list(group)
        if not is_dot:
            yield from (part for run in together for part in _around_leaders(run))
        elif not _LEADER.match("." * len(together)) or _widest_gap(together) > together[0].size:
            yield from together


def _widest_gap(runs: Sequence[Run]) -> float:
    return max(after.left - before.right for before, after in pairwise(runs))


def _around_leaders(run: Run) -> Iterator[Run]:
    leader = _LEADER.search(run.text)
    if not leader or run.turns:
        yield run
        return
    before, after = run.text[: leader.start()].rstrip(), run.text[leader.end() :].lstrip(". ")
    # The run keeps no character's position. A dot is about half as wide as a letter.
    dots = len(run.text) - len(before) - len(after)
    letter = width(run) / (len(run.text) - (0 if run.monospaced else dots / 2))
    if before:
        yield run._replace(text=before, right=run.left + letter * len(before))
    if after:
        yield run._replace(text=after, left=run.right - letter * len(after))


def _with_scripts(runs: list[Run]) -> list[Run]:
    """Mark raised and lowered runs, and seat them on the line of the text that they belong to."""
    result = list(runs)
    hosts = [(at, at - 1) for at in range(1, len(runs))]
    hosts += [(at - 1, at) for at, _ in reversed(hosts)]
    for at, beside in hosts:
        run, host = result[at], result[beside]
        if run.size > _SCRIPT_SIZE * host.size or run.turns or host.turns:
            continue
        gap = max(run.left - host.right, host.left - run.right)
        rise = (_baseline(host) - _baseline(run)) / host.size
        if gap < _SCRIPT_GAP * host.size and _SCRIPT_SHIFT[0] < abs(rise) < _SCRIPT_SHIFT[1]:
            result[at] = run._replace(
                top=host.top,
                bottom=host.bottom,
                size=host.size,
                script="raised" if rise > 0 else "lowered",
            )
    return result


def _baseline(run: Run) -> float:
    return run.top + ASCENT * run.size
