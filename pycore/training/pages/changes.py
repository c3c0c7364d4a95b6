"""Known pages, changed in ways that keep their answers known.

A grid shows where its cells are. Without its rules it is an unruled table with known answers, and
with the wrapping, the alignment and the surroundings that real ones have.
"""

from collections.abc import Iterator
from random import Random

from headrow.read.layout.geometry import around, height, holds, middle, padded, width
from headrow.read.layout.lines import levels
from headrow.read.layout.page import Rule, Run

from .generate import recognised
from .outline import KnownPage, Outline

# Rules this many points from an outline's edge are on it.
_ON_EDGE = 4.0
# The shares of pages that are also shown as text recognition would give them, and as a last page.
_RECOGNISED = 0.3
_LAST_PAGES = 0.4
# Such a page has at most so many rows of its table, under a margin of so many points.
_MOST_LAST_ROWS = 6
_MARGIN = 80
# They start so many points under its running head.
_UNDER_HEAD = (10.0, 55.0)


def changed_pages(known: KnownPage, random: Random) -> Iterator[KnownPage]:
    plainer = list(_with_fewer_rules(known))
    plainer = random.sample(plainer, min(len(plainer), 1))
    yield from plainer
    if known.tables and random.random() < _RECOGNISED:
        page = random.choice([known, *plainer]).page
        runs = recognised(page.runs, random)
        yield known._replace(page=page._replace(runs=runs, curves=()))
    if known.tables and random.random() < _LAST_PAGES:
        yield from _as_last_page(random.choice([known, *plainer]), random)


def _as_last_page(known: KnownPage, random: Random) -> Iterator[KnownPage]:
    """As if the page began with a table's last few rows."""
    page, table = known.page, random.choice(known.tables)
    rows = table.rows[-random.randint(3, _MOST_LAST_ROWS) :]
    others = [one for one in known.tables if one is not table and rows and one.box.bottom > rows[0]]
    if len(rows) < 3 or any(one.box.top < table.box.bottom for one in others):
        return
    y = rows[0]
    head = _running_head(known, y - random.uniform(*_UNDER_HEAD))
    rest = page._replace(
        box=page.box._replace(top=y - _MARGIN, bottom=y - _MARGIN + height(page.box)),
        runs=[*head, *(run for run in page.runs if middle(run) > y)],
        rules=[r._replace(top=max(r.top, y)) for r in page.rules if r.bottom >= y],
        shades=[s._replace(top=max(s.top, y)) for s in page.shades if s.bottom > y + _ON_EDGE],
        curves=[curve for curve in page.curves if curve.top > y],
    )
    last = table._replace(box=table.box._replace(top=y), rows=rows)
    yield known._replace(page=rest, tables=[last, *others])


def _running_head(known: KnownPage, y: float) -> list[Run]:
    """The page's first line, unless it is a table's, moved down to end at `y`."""
    line = levels(known.page.runs)[0]
    boxes = [*(table.box for table in known.tables), *known.unsure]
    if any(holds(box, run) for box in boxes for run in line):
        return []
    drop = y - around(line).bottom
    return [run._replace(top=run.top + drop, bottom=run.bottom + drop) for run in line]


def _with_fewer_rules(known: KnownPage) -> Iterator[KnownPage]:
    """Ruled as in a book; with only its level rules or only its walls; and with none."""
    page, kept = known.page, known.page.rules
    for keeps_rows, keeps_walls, keeps_header in ((0, 0, 1), (1, 0, 1), (0, 1, 1), (0, 0, 0)):
        rules = []
        for rule in page.rules:
            table = next((t for t in known.tables if holds(padded(t.box, _ON_EDGE), rule)), None)
            if not table:
                rules.append(rule)
            elif height(rule) > width(rule):
                rules += [rule] * keeps_walls
            else:
                rules += [rule] * (keeps_rows if _is_in_body(rule, table) else keeps_header)
        shades = [s for s in page.shades if not any(holds(t.box, s) for t in known.tables)]
        if rules != kept and len(rules) < len(page.rules):
            kept = rules
            yield known._replace(page=page._replace(rules=rules, shades=shades))


def _is_in_body(rule: Rule, table: Outline) -> bool:
    return bool(table.rows) and table.rows[0] + _ON_EDGE < rule.top < table.box.bottom - _ON_EDGE
