"""One column of a made-up page, and the plain text in it."""

from headrow.model import Box
from headrow.read.layout.geometry import around, width

from ..outline import Outline
from .canvas import Align, Canvas, Font, aligned
from .content import Content
from .look import Look
from .words import Words


class Flow:
    """Each method draws one thing, and moves down past it."""

    def __init__(self, canvas: Canvas, words: Words, font: Font, area: Box) -> None:
        self.canvas, self.words, self.font, self.area = canvas, words, font, area
        self.random, self.y = canvas.random, area.top
        self.tables: list[Outline] = []
        self.unsure: list[Box] = []
        self.wholes: list[Box] = []
        self.leading = self.random.choice([1.15, 1.2, 1.3, 1.5, self.random.uniform(1.1, 2)])
        self._justifies = self.random.random() < 0.4
        self.last_table: tuple[Content, Look] | None = None

    def skip(self, *ems: float) -> None:
        self.y += self.random.choice(ems) * self.random.uniform(0.6, 1.3) * self.font.size

    def lines(self, text: str, font: Font, align: Align = "left", area: Box | None = None) -> Box:
        area, boxes = area or self.area, []
        lines = font.wrapped(text, width(area))
        for line in lines:
            slack = (width(area) - font.width(line)) / max(line.count(" "), 1)
            is_justified = self._justifies and align == "left" and line is not lines[-1]
            stretch = slack if is_justified and slack < font.size and not font.monospaced else 0
            x = aligned(area.left, area.right, align)
            boxes.append(self.canvas.put(line, x, self.y, font, align, stretch))
            self.y += font.size * self.leading
        return around(boxes)

    def prose(self) -> None:
        self.lines(self.words.sentences(self.random.randint(1, 4)), self.font)
        self.skip(0, 0.5, 1)

    def heading(self, area: Box | None = None) -> None:
        random, area = self.random, area or self.area
        size = self.font.size * random.choice([1, 1, 1, 1.15, 1.4])
        font = self.font._replace(size=size, bold=random.random() < 0.7)
        box = self.lines(
            self.words.numbered_heading(), font, random.choice(["left", "left", "center"]), area
        )
        if random.random() < 0.15 and box.right < area.right - 12 * size:
            self.canvas.put(self.stamp(), area.right, box.top, self.font, "right")
        if random.random() < 0.15:
            self.canvas.level(area.left, area.right, self.y)
        elif random.random() < 0.08:
            self.canvas.shade(Box(area.left, box.top - 1, area.right, self.y))
        self.skip(0, 0.3, 0.6, 1)

    def fields(self) -> None:
        """Labels with their values, or addresses, as at the head of a letter or an invoice."""
        random, font, words, top = self.random, self.font, self.words, self.y
        across = random.randint(1, max(1, min(4, int(width(self.area) / font.size / 16))))
        room, bottom = width(self.area) / across, top
        way, count = (
            random.choice(["beside", "beside", "under", "inline", "address"]),
            random.randint(1, 5),
        )
        colon, label_font = random.choice([":", ":", ""]), font._replace(bold=random.random() < 0.5)
        for left in (self.area.left + at * room for at in range(across)):
            self.y, tab = top, min(room / 2, random.uniform(8, 25) * font.size)
            for _ in range(1 if way == "under" else random.choice([count, count, count + 1])):
                label = label_font.wrapped(words.text(1, 2), tab - font.size)[0] + colon
                value = words.column(random.choice(["date", "code", "name", "whole", "word"]))()
                value = font.wrapped(value, room - tab)[0]
                if way in ("beside", "under"):
                    self.canvas.put(label, left, self.y, label_font)
                    self.y += font.size * self.leading * (way == "under")
                    self.canvas.put(value, left + tab * (way == "beside"), self.y, font)
                else:
                    text = (
                        f"{label.rstrip(':')}: {value}"
                        if way == "inline"
                        else f"{value} {words.text(1, 1)}"
                    )
                    self.canvas.put(font.wrapped(text, room - font.size)[0], left, self.y, font)
                self.y += font.size * self.leading
            bottom = max(bottom, self.y)
        self.y = bottom
        if way in ("beside", "under"):
            self.unsure.append(self.area._replace(top=top, bottom=bottom))
        self.skip(0.5, 1, 1.5, 2.5)

    def running_line(self) -> None:
        random, area = self.random, self.area
        font = self.font._replace(size=self.font.size * random.choice([0.8, 1]))
        number = random.choice(["{}", "Page {} of 30", "- {} -"]).format(random.randint(1, 30))
        texts = [
            self.words.text(1, 3),
            random.choice([self.stamp(), self.words.text(1, 2)]),
            number,
        ]
        aligns: list[Align] = ["left", "center", "right"]
        for text, align in zip(
            texts[-random.randint(1, 3) :], random.sample(aligns, 3), strict=False
        ):
            self.canvas.put(text, aligned(area.left, area.right, align), self.y, font, align)
        if random.random() < 0.3:
            self.canvas.level(area.left, area.right, self.y + random.choice([-2, font.size + 2]))
        self.y += font.size
        if random.random() < 0.2:
            self.y += 0.2 * font.size
            self.canvas.put(self.words.text(1, 4), area.left, self.y, font)
            self.canvas.put(
                random.choice([number, self.stamp()]), area.right, self.y, font, "right"
            )
            self.y += font.size
        self.skip(0.8, 1.5, 3)

    def stamp(self) -> str:
        return self.random.choice(["", "Date: ", "As of "]) + self.words.date()
