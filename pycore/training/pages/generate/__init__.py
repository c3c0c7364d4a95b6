"""Pages with known answers, and with what real pages have in and around their tables."""

from collections.abc import Sequence
from random import Random

from headrow.model import Box
from headrow.read.layout.geometry import width
from headrow.read.layout.lines import levels
from headrow.read.layout.page import Page, Run

from ..outline import KnownPage
from .canvas import Canvas, Font
from .flow import Flow
from .look import look_of
from .words import Words

# The share of pages that are as text recognition gives them.
_RECOGNISED = 0.1


def generated_page(random: Random) -> KnownPage:
    box = random.choice([Box(0, 0, 595, 700), Box(0, 0, 595, 700), Box(0, 0, 842, 520)])
    canvas, words = Canvas(random), Words(random)
    font = Font(random.uniform(7.5, 11), monospaced=random.random() < 0.06)
    whole = Flow(canvas, words, font, Box(45, 30, box.right - 45, box.bottom - 50))
    flows = [whole]
    if random.random() < 0.5:
        whole.running_line()
    while whole.y < whole.area.bottom - 6 * font.size:
        if random.random() < 0.16:
            flows += _side_by_side(whole)
        else:
            _add(whole, tables=0.7)
    whole.skip(0, 0, 1, 3)
    if random.random() < 0.6:
        whole.running_line()
    runs = recognised(canvas.runs, random) if random.random() < _RECOGNISED else canvas.runs
    return KnownPage(
        Page(box, runs, canvas.rules, canvas.shades, canvas.curves),
        [table for flow in flows for table in flow.tables],
        [area for flow in flows for area in flow.unsure],
        [area for flow in flows for area in flow.wholes],
    )


def _add(flow: Flow, tables: float) -> None:
    random = flow.random
    others = [flow.prose, flow.heading, flow.items, flow.fields, flow.chart, flow.drawing]
    (flow.table if random.random() < tables else random.choices(others, (8, 2, 2, 1, 1, 1))[0])()


def _side_by_side(whole: Flow) -> list[Flow]:
    random, area, em = whole.random, whole.area, whole.font.size
    x = area.left + width(area) * random.choice([0.5, 0.5, 0.5, random.uniform(0.27, 0.73)])
    gap, bottom = (
        random.uniform(0.7, 1.8) * em,
        min(area.bottom, whole.y + random.uniform(10, 50) * em),
    )
    sides = Box(area.left, whole.y, x - gap, bottom), Box(x + gap, whole.y, area.right, bottom)
    fonts = [whole.font._replace(size=em * random.choice([1, 1, 1, 0.85])) for _ in sides]
    flows = [
        Flow(whole.canvas, whole.words, font, side) for side, font in zip(sides, fonts, strict=True)
    ]
    twin = look_of(random, whole.font) if random.random() < 0.15 else None
    for flow in flows:
        if twin and twin.ruling != "none":
            flow.table(twin)
        tables = random.choice([0, 0.4, 0.9])
        if random.random() < 0.1:
            flow.chart()
        while flow.y < bottom - 4 * em:
            _add(flow, tables)
    whole.y = max(flow.y for flow in flows) + em
    return flows


def recognised(runs: Sequence[Run], random: Random) -> list[Run]:
    """Without type, in the order of their lines, and a little out of place."""
    moved: list[Run] = []
    unevenness = random.choice([0, 0.03])
    for run in (run for line in levels(runs) for run in line):
        x, y, size = (
            random.gauss(0, 0.3),
            random.gauss(0, 0.3),
            run.size * random.gauss(1, unevenness),
        )
        box = run.left + x, run.top + y, run.right + x, run.bottom + y
        is_spaced = bool(moved) and 0 < run.left - moved[-1].right < size / 2
        moved.append(Run(*box, run.text, size, turns=run.turns, spaced=is_spaced))
    return moved
