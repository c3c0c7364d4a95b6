"""Sets made-up text as the runs of a Page, without a PDF."""

import re
from random import Random
from typing import Literal, NamedTuple

from headrow.model import Box
from headrow.read.layout.page import Rule, Run, Shade
from headrow.text.joining import CJK

Align = Literal["left", "center", "right"]
_SHARE: dict[Align, float] = {"left": 0, "center": 0.5, "right": 1}
_WIDTHS = {
    **dict.fromkeys(" .,:;()ijlft/-I", 0.28),
    **dict.fromkeys("ABCDEFGHJKLNOPQRSTUVXYZ&", 0.68),
    **dict.fromkeys("mwMW%—", 0.85),
    "\t": 1.12,
}
_BREAKS = re.compile(rf"(?:{CJK.pattern})|(?:(?!{CJK.pattern})[^ -])+-? ?|[ -]")


class Font(NamedTuple):
    size: float
    bold: bool = False
    italic: bool = False
    monospaced: bool = False

    def width(self, text: str) -> float:
        if self.monospaced:
            return self.size * sum(0.6 if c < "\u2e80" else 1.2 for c in text)
        ems = sum(_WIDTHS.get(c, 0.52) if c < "\u2e80" else 1 for c in text)
        return ems * self.size * (1.05 if self.bold and text.isascii() else 1)

    def wrapped(self, text: str, width: float) -> list[str]:
        lines = []
        for paragraph in text.split("\n"):
            line, used = "", 0.0
            hanging = " " * 6 * ("\t" in paragraph and not self.monospaced)
            for word in _BREAKS.findall(paragraph):
                if line.strip() and used + self.width(word.rstrip()) > width + 0.01:
                    lines.append(line.rstrip())
                    line, used = hanging, self.width(hanging)
                line, used = line + word, used + self.width(word)
            lines.append(line.rstrip())
        return [line for line in lines if line.strip()]

    def narrowest(self, text: str) -> float:
        return max(map(self.width, _BREAKS.findall(text.replace("\n", " "))), default=0)


class Canvas:
    def __init__(self, random: Random) -> None:
        self.random = random
        self.runs: list[Run] = []
        self.rules: list[Rule] = []
        self.shades: list[Shade] = []
        self.curves: list[Box] = []
        # Programs draw a line in one go, word by word, or as it comes.
        self._breaks = random.choice([0, 0, 0.1, 0.4, 1])
        self._types_spaces = random.random() < 0.7

    def put(
        self, text: str, x: float, y: float, font: Font, align: Align = "left", stretch: float = 0
    ) -> Box:
        """One line, with its top at `y`. `stretch` widens each of its spaces."""
        left = x = x - _SHARE[align] * font.width(text)
        text = text.replace("\t", "  " if font.monospaced else "    ")
        pieces: list[str] = []
        for word in text.split(" "):
            is_apart = font.monospaced or stretch > font.size / 12
            if (
                not pieces
                or not word
                or not pieces[-1]
                or is_apart
                or self.random.random() < self._breaks
            ):
                pieces.append(word)
            else:
                pieces[-1] += f" {word}"
        for at, piece in enumerate(pieces):
            right = x + font.width(piece)
            if piece:
                spaced = at > 0 and self._types_spaces
                self.runs.append(Run(x, y, right, y + font.size, piece, *font, spaced=spaced))
            x = right + font.width(" ") + stretch
        return Box(left, y, right, y + font.size)

    def level(self, left: float, right: float, y: float, *, inked: bool = True) -> None:
        self.rules.append(Rule(left, y, right, y, inked))

    def plumb(self, x: float, top: float, bottom: float) -> None:
        self.rules.append(Rule(x, top, x, bottom))

    def shade(self, box: Box, colour: str = "#dddddd") -> None:
        self.shades.append(Shade(*box, colour))


def aligned(left: float, right: float, align: Align) -> float:
    return left + _SHARE[align] * (right - left)


def some_align(random: Random, left: float, center: float, right: float = 0) -> Align:
    """The numbers say how often each comes."""
    return random.choices(list(_SHARE), (left, center, right))[0]
