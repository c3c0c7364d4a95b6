"""Pages with known answers, and with what real pages have in and around their tables."""

from collections.abc import Callable, Sequence
from random import Random

from headrow.model import Box
from headrow.read.layout.geometry import width
from headrow.read.layout.lines import levels
from headrow.read.layout.page import Page, Run

from ..outline import KnownPage
from . import lookalikes
from .canvas import Canvas, Font
from .flow import Flow
from .look import look_of
from .placing import add_table
from .words import Words

# The share of pages that are as text recognition gives them.
_RECOGNISED = 0.1
# With how often each comes.
_OTHERS: dict[Callable[[Flow], None], float] = {
    Flow.prose: 8,
    Flow.heading: 2,
    Flow.fields: 1,
    lookalikes.items: 2,
    lookalikes.chart: 1,
    lookalikes.drawing: 1,
    lookalikes.blocks: 1.5,
    lookalikes.bars: 0.4,
    lookalikes.formulas: 0.5,
    lookalikes.stretched: 0.5,
    lookalikes.form: 0.5,
}


def generated_page(random: Random) -> KnownPage:
    box = random.choice([Box(0, 0, 595, 700), Box(0, 0, 595, 700), Box(0, 0, 842, 520)])
    canvas, words = Canvas(random), Words(random)
    font = Font(random.uniform(7.5, 11), monospaced=random.random() < 0.06)
    whole = Flow(canvas, words, font, Box(45, 30, box.right - 45, box.bottom - 50))
    flows = [whole]
    if random.random() < 0.5:
        whole.running_line()
    elif random.random() < 0.1:
        lookalikes.letterhead(whole)
    while whole.y < whole.area.bottom - 6 * font.size:
        if (chance := random.random()) < 0.16:
            flows += _side_by_side(whole)
        elif chance < 0.19:
            whole.prose()
            flows.append(_beside_a_table(whole))
            whole.prose()
        else:
            _add(whole, tables=0.65)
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
    if random.random() < tables:
        add_table(flow)
    else:
        random.choices(list(_OTHERS), list(_OTHERS.values()))[0](flow)


def _beside_a_table(whole: Flow) -> Flow:
    """A caption, an address or a paragraph in the margin."""
    random, area, em = whole.random, whole.area._replace(top=whole.y), whole.font.size
    room, gap = width(area) * random.uniform(0.18, 0.35), random.uniform(1, 3) * em
    sides = area._replace(right=area.left + room), area._replace(left=area.left + room + gap)
    if random.random() < 0.3:
        sides = area._replace(left=area.right - room), area._replace(right=area.right - room - gap)
    margin, main = (Flow(whole.canvas, whole.words, whole.font, side) for side in sides)
    margin.skip(0, 0, 0.5, 2)
    margin.lines(random.choice([whole.words.caption(), whole.words.sentences(1)]), whole.font)
    look = look_of(random, whole.font)
    add_table(main, look._replace(ruling="book") if look.ruling == "none" else look)
    whole.y = max(margin.y, main.y) + 2 * em
    return main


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
    twin = look_of(random, whole.font) if random.random() < 0.25 else None
    is_repeated = random.random() < 0.4
    for flow in flows:
        if twin:
            if twin.ruling == "none" or random.random() < 0.3:
                flow.lines(whole.words.text(1, 2), flow.font._replace(bold=True))
                flow.y += em / 2
            earlier = flows[0].last_table if is_repeated else None
            add_table(flow, twin, earlier[0] if earlier else None)
        tables = random.choice([0, 0.4, 0.9])
        if random.random() < 0.1:
            lookalikes.chart(flow)
        while flow.y < bottom - 4 * em:
            _add(flow, tables)
    whole.y = max(flow.y for flow in flows) + em
    if random.random() < 0.15:
        whole.canvas.plumb(x, sides[0].top, whole.y - em)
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
