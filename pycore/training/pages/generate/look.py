"""How a made-up table is set and ruled."""

from random import Random
from typing import Literal, NamedTuple

from .canvas import Align, Font, some_align

Ruling = Literal[
    "none", "book", "header", "underlined", "rows", "stripes", "columns", "grid", "tiles"
]
_RULINGS: dict[Ruling, float] = {
    "none": 4,
    "book": 4,
    "header": 2.5,
    "underlined": 3,
    "rows": 2,
    "stripes": 2,
    "columns": 2.5,
    "grid": 2,
    "tiles": 0.5,
}


class Look(NamedTuple):
    """Lengths are in em. A height goes from 0 at the top of a cell to 1 at its foot."""

    font: Font
    header_font: Font
    section_font: Font
    ruling: Ruling
    gutter: float
    leading: float
    padding: float  # between rows
    header_padding: float
    under_groups: float
    under_header: float
    above_section: float
    blank_every: int  # rows
    hanging: float
    text_height: float
    figure_height: float
    name_height: float
    name_align: Align | None  # or as its column
    group_align: Align
    section_align: Align
    jitter: float  # how far a cell may sit off the line of its row
    centred_labels: bool  # in the middle of the rows that they stand for
    stacked_figures: float  # the share of ruled cells that have a second number under the first
    second_figure: str  # its pattern
    untidy: float  # the share of rows with a type, a gap or a fill of their own
    inset: float  # of figures from the right, under a centred name
    stretches: bool
    names_wrap: bool
    names_share_lines: bool  # those of groups and those of columns
    turned_names: bool
    spread_names: bool
    spread_labels: bool  # short Chinese ones
    group_rules: bool
    group_walls: bool
    shaded_header: bool
    total_rules: bool
    section_rules: bool
    rule_every: int  # rows, in a grid or between its columns
    boxed: bool
    # What the vertical rules leave out, so that they make several frames or a smaller one.
    unwalled: Literal["", "sections", "body", "header", "labels"]
    currency: Literal["", "ends", "all"]  # a sign at the far left of the cell
    order: Literal["cells", "lines", "columns"]


def look_of(random: Random, font: Font) -> Look:
    def often(share: float) -> bool:
        return random.random() < share

    ruling = random.choices(list(_RULINGS), list(_RULINGS.values()))[0]
    size = font.size * random.choice([1, 1, 1, 0.9, 0.8, 0.7])
    font = font._replace(size=size)
    header_size = size * random.choice([1, 1, 1, 1, 0.8, 0.9, 1.1, random.uniform(0.7, 1.4)])
    padding = random.choice(
        [0, 0, random.uniform(0, 0.3), random.uniform(0.1, 0.7), random.uniform(0.3, 1.5)]
    )
    height = random.choice([0, 0, 0, 0.5, 0.5, 1])
    rule_every = random.choice([1, 1, 1, 1, 1, 2, 2, 3])
    return Look(
        font,
        font._replace(size=header_size, bold=often(0.6), italic=often(0.05)),
        font._replace(
            size=size * random.choice([1, 1, 1, 1.1]), bold=often(0.55), italic=often(0.15)
        ),
        ruling,
        gutter=random.choice(
            [random.uniform(0.4, 1), random.uniform(0.8, 2), random.uniform(1, 3)] * 4
            + [random.uniform(0.2, 0.45)]
        ),
        leading=random.choice([random.uniform(1.05, 1.3)] * 4 + [random.uniform(1, 1.9)]),
        padding=padding + 0.2 * (ruling in ("grid", "rows", "tiles")),
        header_padding=random.choice([0, padding, padding, random.uniform(0.1, 1)]),
        under_groups=random.choice([0] * 6 + [random.uniform(0.2, 1), random.uniform(1, 3)]),
        under_header=random.choice([0, 0, random.uniform(0, 0.6), random.uniform(0, 1.5)]),
        above_section=random.choice([0, 0, random.uniform(0.2, 1), 1.2, random.uniform(1, 2)]),
        blank_every=random.choice([0] * 12 + [3, 5]),
        hanging=random.choice([0, 0, 0, 0.5, 1]),
        text_height=height,
        figure_height=random.choice([height, height, height, 1 if height == 0 else height]),
        name_height=random.choice([0, 0.5, 1, 1]),
        name_align=None if often(0.4) else some_align(random, left=1, center=3),
        group_align=some_align(random, left=5, center=14, right=3),
        section_align=some_align(random, left=8, center=1),
        jitter=random.choice([0] * 8 + [0.1, 0.3]),
        centred_labels=often(0.5),
        stacked_figures=random.choice([0.1, 0.3, 1])
        * (ruling in ("grid", "rows") and rule_every == 1 and often(0.25)),
        second_figure=random.choice(["({})", "({})", "[{}]", "±{}", "{}%", "{}"]),
        untidy=random.choice([0, 0, 0, 0.1, 0.3]),
        inset=random.choice([0, 0, random.random()]),
        stretches=often(0.6),
        names_wrap=often(0.7),
        names_share_lines=often(0.6),
        turned_names=often(0.025),
        spread_names=often(0.3),
        spread_labels=often(0.3),
        group_rules=often(0.15 if ruling == "none" else 0.55),
        group_walls=often(0.15),
        shaded_header=often(0.6 if ruling in ("stripes", "tiles") else 0.15),
        total_rules=ruling != "none" and often(0.6),
        section_rules=ruling != "none" and often(0.2),
        rule_every=rule_every,
        boxed=often(0.75 if ruling in ("grid", "columns") else 0.08),
        unwalled=random.choice(("sections", "sections", "body", "header", "labels"))
        if often(0.35)
        else "",
        currency="" if often(0.78) else "ends" if often(0.7) else "all",
        order="cells" if often(0.66) else "lines" if often(0.85) else "columns",
    )
