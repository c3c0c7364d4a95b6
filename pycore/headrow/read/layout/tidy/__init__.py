"""A page as its reader takes it: upright, each text once, and typed rules as rules."""

from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Iterable, Sequence
from math import floor
from statistics import median

from ..geometry import Index, height, middle, padded, turned, width
from ..lines import levels
from ..page import Anchor, Page, Rule, Run, Shade, turned_run
from .borders import without_borders
from .broken_words import with_broken_words
from .leaders import without_leaders
from .letters import with_whole_words
from .pieces import with_brackets_joined, with_drop_caps, with_pieces_joined
from .scripts import with_scripts
from .signs import with_drawn_signs, with_signs_joined
from .spanners import with_spanners
from .strokes import with_drawn_dashes, with_drawn_degrees, with_underlined_signs
from .turned_lines import with_turned_lines

# Text printed again within this many em is fake bold or a shadow.
_OVERPRINT = 0.15
# A line within this many em of the middle of a text strikes it out.
_STRIKE = 0.2
# A watermark is this many times the size of most text, and lies across at least so many runs.
_WATERMARK_SIZE = 3.0
_CROSSED_RUNS = 2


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
        [turned_run(run, quarters) for run in page.runs],
        [Rule(*turned(rule, quarters), rule.inked) for rule in page.rules],
        [Shade(*turned(shade, quarters), shade.colour) for shade in page.shades],
        [turned(curve, quarters) for curve in page.curves],
        [turned(picture, quarters) for picture in page.pictures],
        [Anchor(*turned(anchor, quarters), anchor.url) for anchor in page.anchors],
    )


def tidied(page: Page) -> Page:
    runs, typed = without_borders(with_spanners(_without_watermarks(_printed_once(page.runs))))
    runs = with_scripts(with_drop_caps(without_leaders(runs)))
    runs = with_turned_lines(with_whole_words(runs, [*page.rules, *typed]))
    if struck := _struck_out(runs, page.rules):
        runs = [run._replace(struck=True) if run in struck else run for run in runs]
    walls = Index(padded(rule, 0.1) for rule in (*page.rules, *typed) if not width(rule))
    whole = with_pieces_joined(runs, walls)
    if len(whole) < len(runs):
        whole = _printed_once(whole)  # a second printing may come in other pieces
    runs = with_brackets_joined(whole, walls)
    runs, rules = with_underlined_signs(runs, list(page.rules))
    runs, rules = with_drawn_dashes(*with_drawn_signs(runs, rules))
    runs = with_broken_words(with_signs_joined(runs, walls))
    return with_drawn_degrees(page._replace(runs=runs, rules=rules + typed))


def _without_watermarks(runs: list[Run]) -> list[Run]:
    """Large type that is printed across ordinary text, and all else in that type."""
    large = _WATERMARK_SIZE * median(run.size for run in runs) if runs else 0.0
    stamps = [run for run in runs if run.size >= large]
    if not stamps:
        return runs
    texts = Index(run for run in runs if run.size < large)
    crossing = {
        (run.size, run.turns)
        for run in stamps
        if len(texts.inside(padded(run, -run.size / 5))) >= _CROSSED_RUNS
    }
    return [run for run in runs if (run.size, run.turns) not in crossing]


def _struck_out(runs: Sequence[Run], rules: Sequence[Rule]) -> set[Run]:
    """Runs with a line through their middle that starts and ends with their text."""
    strokes = Index(rule for rule in rules if rule.inked and not height(rule))
    struck: set[Run] = set()
    if not strokes.items:
        return struck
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
    places: dict[tuple[str, int, int], int] = {}  # where in `kept`, by text and square
    for run in runs:
        # A twin lies in one of the four squares, twice the reach wide, that meet nearest to it.
        text, side = run.text, 2 * _OVERPRINT * run.size
        x, y = run.left / side, run.top / side
        column, row = round(x), round(y)
        # Places count from 1, so that none is false.
        twin = (
            places.get((text, column, row))
            or places.get((text, column - 1, row))
            or places.get((text, column, row - 1))
            or places.get((text, column - 1, row - 1))
        )
        if twin and _coincide(kept[twin - 1], run):
            kept[twin - 1] = kept[twin - 1]._replace(bold=True)
        else:
            kept.append(run)
            places[text, floor(x), floor(y)] = len(kept)
    return kept


def _coincide(a: Run, b: Run) -> bool:
    reach = _OVERPRINT * a.size
    return abs(a.left - b.left) < min(reach, width(a) / 2) and abs(a.top - b.top) < reach
