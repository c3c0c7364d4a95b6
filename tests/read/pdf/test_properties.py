"""The layout and joining code on random pages, without PDFium."""

import random
import re
from collections import Counter
from itertools import pairwise

import pytest

from headrow.assemble.pdf import assemble_pdf
from headrow.model import Box, Context, Grid
from headrow.read.layout.flow.fragments import fragments_of
from headrow.read.layout.page import Page, Rule, Run, Shade
from headrow.read.layout.reading import read_page
from headrow.read.layout.region import Region

PAGE = Box(0, 0, 400, 400)
WORDS = [
    "Port",
    "of the",
    "quay (",
    "x)",
    "12",
    "3.5",
    "2024",
    "-",
    "$",
    "•",
    "1.",
    "港口",
    "區",
    "一、",
]
WORDS += [
    "Table 1",
    "Source:",
    "(continued)",
    "Page 2",
    "*",
    ".....",
    "-----",
    "│",
    "a long text of many words",
]


def random_page(chance, xs, names):
    """A grid with rules and texts left out or moved. Some texts are unique, to be traced."""
    ys = sorted(chance.sample(range(20, 380, chance.choice([6, 12, 20])), chance.randint(2, 9)))
    inked, filled, stray = (chance.choice([0, 0.5, 0.9, 1]) for _ in range(3))
    runs, rules, shades = [], [], []
    for top, bottom in pairwise(ys):
        for left, right in pairwise(xs):
            sides = [(left, y, right, y) for y in (top, bottom)] + [
                (x, top, x, bottom) for x in (left, right)
            ]
            rules += [Rule(*side) for side in sides if chance.random() < inked]
            if chance.random() < stray / 5:
                shades.append(
                    Shade(left, top, right, bottom, chance.choice(["#cccccc", "#ffffff"]))
                )
            for y in range(top + 2, bottom - 4, 11)[:3]:
                if chance.random() < max(filled, 0.3):
                    text = chance.choice(WORDS) if chance.random() < 0.7 else f"Q{next(names)}Q"
                    x = left + 2 + chance.random() * stray * 20
                    size = chance.choice([9, 9, 9, 9, 5, 14]) if stray else 9
                    box = x, y, x + len(text) * size / 2, y + size
                    bold, turns = chance.random() < 0.1, int(chance.random() < 0.02)
                    runs.append(Run(*box, text, size, bold, turns=turns))
    return Page(PAGE, runs, rules, shades)


def traced(grids):
    texts = (" ".join([cell.text, *cell.marks.notes]) for grid in grids for cell in grid.cells())
    return Counter(name for text in texts for name in re.findall(r"Q\d+Q", text))


def assert_sound(grid):
    assert grid.height and {len(row.texts) for row in grid.rows} == {len(grid.rows[0].styles)}
    assert sum(cell.rows * cell.columns for cell in grid.cells()) == grid.height * grid.width
    assert all(0 < span.rows <= grid.height - span.row for span in grid.spans)
    assert all(0 < span.columns <= grid.width - span.column for span in grid.spans)
    assert sum(span.rows * span.columns for span in grid.spans) == sum(
        map(len, grid.spanned.values())
    )
    assert len({row.id for row in grid.rows}) == grid.height


@pytest.mark.parametrize("seed", range(60))
def test_any_pages_give_sound_grids_that_lose_and_double_no_text(seed):
    chance, names = random.Random(seed), iter(range(10**6))
    xs = sorted(chance.sample(range(10, 390, 10), chance.randint(2, 7)))
    pages = [random_page(chance, [x for x in xs if chance.random() < 0.9], names) for _ in range(3)]
    regions = [Region(1, Box(0, 0, 400, chance.randint(1, 400)), tuple(xs[: seed % 3]))]
    regions = regions if chance.random() < 0.3 else []
    readings = {number: read_page(page, number, regions) for number, page in enumerate(pages, 1)}
    fragments = fragments_of(readings, Context())
    joins = {fragment.key: True for fragment in fragments if chance.random() < 0.5}
    tables = assemble_pdf(fragments, joins)

    read, joined = [fragment.grid for fragment in fragments], [table.grid for table in tables]
    for grid in read + joined:
        assert_sound(grid)
    assert len({fragment.key for fragment in fragments}) == len(fragments)
    assert set(traced(read).values()) <= {1}
    below = " ".join(text for grid in joined for text in grid.context.after)  # a footer goes there
    between = [Grid(one.subheadings) for one in fragments if one.subheadings]
    assert traced(joined) <= traced(read + between)
    assert [name for name in traced(read) - traced(joined) if name not in below] == []
