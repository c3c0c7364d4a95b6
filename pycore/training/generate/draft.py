"""A table being written row by row, in one of the looks that pages and PDFs have."""

from collections.abc import Sequence
from random import Random

from headrow.model import PLAIN, Cell, Direction, Role, Style

from ..example import Example, example_of
from .text import Writer

_TH = Style(header=True, bold=True, align="center")
# How a header is set apart, and how often. PDFs and old pages have no `th`.
_HEADER_STYLES = {
    _TH: 5,
    Style(header=True): 2,
    _TH._replace(scope="col", background="grey"): 2,
    Style(bold=True): 3,
    Style(bold=True, background="grey", align="center"): 1,
    Style(background="grey"): 1,
    PLAIN: 5,
}


class Draft:
    def __init__(self, random: Random, width: int) -> None:
        self.random, self.width = random, width
        self.writer = Writer(random)
        self.cells: list[Cell] = []
        self.roles: list[Role] = []
        self.header_style = random.choices([*_HEADER_STYLES], [*_HEADER_STYLES.values()])[0]
        self.label_style = self.header_style._replace(scope="") if self.chance(0.2) else PLAIN
        self._striped = self.chance(0.15)

    def chance(self, probability: float) -> bool:
        return self.random.random() < probability

    def add(self, role: Role, cells: Sequence[Cell]) -> None:
        self.cells += [cell._replace(row=len(self.roles)) for cell in cells]
        self.roles.append(role)

    def row(self, role: Role, texts: Sequence[str], style: Style, start: int = 0) -> None:
        self.add(role, [Cell(0, at, text, style=style) for at, text in enumerate(texts, start)])

    def header(self, texts: Sequence[str]) -> None:
        if self.width > 2 and self.label_style.header and self.chance(0.25):
            # Some pages put `th` down the first column, and nowhere else.
            cells = enumerate(texts)
            self.add(
                "header", [Cell(0, at, text, style=PLAIN if at else _TH) for at, text in cells]
            )
        else:
            self.row("header", texts, self.header_style)

    def data(self, texts: Sequence[str], indent: float = 0.0, start: int = 0) -> None:
        style = Style(background="pale") if self._striped and len(self.roles) % 2 else PLAIN
        label = self.label_style._replace(indent=indent, background=style.background)
        cells = enumerate(texts, start)
        self.add("data", [Cell(0, at, text, style=style if at else label) for at, text in cells])

    def across(self, role: Role, text: str, style: Style = PLAIN, start: int = 0) -> None:
        self.add(role, [Cell(0, start, text, columns=self.width - start, style=style)])

    def maybe_title(self, probability: float) -> None:
        if not self.chance(probability):
            return
        if self.width > 2 and self.chance(0.1):
            number = self.random.choice(["", "Table "]) + str(self.random.randint(1, 20))
            self.row("title", [number, self.writer.phrase(4, 12)], PLAIN)
        elif self.width > 2 and self.chance(0.1):
            # Whoever wrote the page miscounted its columns.
            style = self.random.choice([self.header_style, _TH])
            title = Cell(0, 0, self.writer.title(), columns=self.width - 1, style=style)
            self.add("title", [title])
        elif self.width > 2 and self.chance(0.1):
            remark = self.random.choice(["Updated: ", "Unit: ", "As of "]) + self.writer.date()
            title = Cell(0, 0, self.writer.phrase(4, 9), columns=self.width - 1)
            self.add("title", [title, Cell(0, self.width - 1, remark)])
        elif self.width < 3 or self.chance(0.85):
            self.across("title", self.writer.title(), self.random.choice([self.header_style, _TH]))
        else:
            self.row("title", [self.writer.title()], Style(bold=self.chance(0.7)))
        if self.chance(0.15):
            self.across("title", self.writer.title())

    def maybe_notes(self, probability: float) -> None:
        if not self.chance(probability):
            return
        if self.width > 2 and self.chance(0.15):
            text = Cell(0, 1, self.writer.phrase(3, 25), columns=self.width - 1)
            self.add("note", [Cell(0, 0, self.random.choice(["備註", "Note", "Source:"])), text])
            return
        numbered = self.width > 2 and self.chance(0.3)
        mark, width = (
            self.random.choice(["[{}]", "({})", "{}"]),
            self.random.choice([1, self.width - 1]),
        )
        spanning = self.width < 3 or self.chance(0.85)
        for number in range(1, self.random.choice([2, 2, 2, 3, 4])):
            if numbered:
                text = Cell(0, 1, self.writer.phrase(5, 20) + ".", columns=width)
                self.add("note", [Cell(0, 0, mark.format(number)), text])
            elif spanning:
                self.across("note", self.writer.note())
            else:
                self.row("note", [self.writer.note().removesuffix(".") + "."], PLAIN)

    def finished(self, direction: Direction | None) -> Example:
        thead = self.chance(0.5 if self.header_style.header else 0.1)
        return example_of(self.cells, self.roles, direction, thead=thead, tfoot=self.chance(0.2))
