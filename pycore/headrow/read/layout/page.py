"""What is printed on a page, free of PDFium. All later stages read only this."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from ...model import Box
from .geometry import turned

# A line of text reaches this many em above its baseline, and the rest of one em below.
ASCENT = 0.8
# In em. Glyphs that are closer than this touch, even if a space was typed between them.
NO_GAP = 0.04
WHITE = "#ffffff"


class Run(NamedTuple):
    """Text drawn in one go, in one font, with no gap wider than a space."""

    left: float
    top: float
    right: float
    bottom: float
    text: str  # from left to right, even in a script that is read the other way
    size: float  # of the font: one em
    bold: bool = False
    italic: bool = False
    monospaced: bool = False
    turns: int = 0  # clockwise quarter turns from upright
    script: Literal["", "raised", "lowered"] = ""  # such a run has its line's top, bottom and size
    spaced: bool = False  # a space was typed before it
    legible: bool = True  # its font says which characters the glyphs are
    struck: bool = False
    order: int = 0  # of drawing, among the runs of a tidied page


def baseline(run: Run) -> float:
    return run.top + ASCENT * run.size


def turned_run(run: Run, quarters: int) -> Run:
    left, top, right, bottom = turned(run, quarters)
    turns = (run.turns + quarters) % 4
    return run._replace(left=left, top=top, right=right, bottom=bottom, turns=turns)


class Rule(NamedTuple):
    """A horizontal or vertical line, as a box without thickness."""

    left: float
    top: float
    right: float
    bottom: float
    inked: bool = True  # else only white, or the edge of a shaded area


class Shade(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float
    colour: str
    layer: int = 0  # a higher one is painted later


class Anchor(NamedTuple):
    """The area of a link."""

    left: float
    top: float
    right: float
    bottom: float
    url: str


class Page(NamedTuple):
    box: Box
    runs: Sequence[Run]  # in the order of drawing
    rules: Sequence[Rule] = ()
    shades: Sequence[Shade] = ()  # in the order of drawing
    curves: Sequence[Box] = ()  # around each slanted or curved drawing
    pictures: Sequence[Box] = ()
    anchors: Sequence[Anchor] = ()
