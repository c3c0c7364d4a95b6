"""One column of a made-up page: tables, and what real pages have around them."""

from itertools import product

from headrow.model import Box
from headrow.read.layout.geometry import around, width

from ..outline import Outline
from .canvas import Align, Canvas, Font, aligned
from .content import Content, content_of
from .look import Look, look_of
from .table import TableDrawing, column_widths
from .words import Words


class Flow:
    """Each method draws one thing, and moves down past it."""

    def __init__(self, canvas: Canvas, words: Words, font: Font, area: Box) -> None:
        self.canvas, self.words, self.font, self.area = canvas, words, font, area
        self.random, self.y = canvas.random, area.top
        self.tables: list[Outline] = []
        self.unsure: list[Box] = []
        self.wholes: list[Box] = []
        self._leading = self.random.choice([1.15, 1.2, 1.3, 1.5, self.random.uniform(1.1, 2)])
        self._justifies = self.random.random() < 0.4
        self._last: tuple[Content, Look] | None = None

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
            self.y += font.size * self._leading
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
            self.canvas.put(self._stamp(), area.right, box.top, self.font, "right")
        if random.random() < 0.15:
            self.canvas.level(area.left, area.right, self.y)
        elif random.random() < 0.08:
            self.canvas.shade(Box(area.left, box.top - 1, area.right, self.y))
        self.skip(0, 0.3, 0.6, 1)

    def items(self) -> None:
        """A list, a contents page or footnotes."""
        random, font, top = self.random, self.font, self.y
        marker = random.choice(["•", "-", "{}.", "({})", "1.{}", "[{}]", "{}"])
        is_contents, left = random.random() < 0.3, self.area.left + random.choice([0, 15])
        area = self.area._replace(left=left + random.uniform(2, 3.5) * font.size)
        most, gap = 4 if is_contents else random.choice([4, 12, 30]), random.choice([0, 0, 0.5])
        is_marked, page = not is_contents or random.random() < 0.5, 1
        for at in range(1, random.randint(3 + 2 * is_contents, 7 + 5 * is_contents)):
            if is_marked:
                self.canvas.put(marker.format(at), left, self.y, font)
            line = self.lines(self.words.text(2 - is_contents, most, prose=True), font, area=area)
            if is_contents:
                page += random.randint(0, 6)
                self.canvas.put(str(page), area.right, line.top, font, "right")
            self.skip(gap)
        box = self.area._replace(top=top, bottom=self.y)
        self.wholes.append(box)
        self.skip(0.3, 1)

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
                    self.y += font.size * self._leading * (way == "under")
                    self.canvas.put(value, left + tab * (way == "beside"), self.y, font)
                else:
                    text = (
                        f"{label.rstrip(':')}: {value}"
                        if way == "inline"
                        else f"{value} {words.text(1, 1)}"
                    )
                    self.canvas.put(font.wrapped(text, room - font.size)[0], left, self.y, font)
                self.y += font.size * self._leading
            bottom = max(bottom, self.y)
        self.y = bottom
        if way in ("beside", "under"):
            self.unsure.append(self.area._replace(top=top, bottom=bottom))
        self.skip(0.5, 1, 1.5, 2.5)

    def chart(self) -> None:
        random, canvas = self.random, self.canvas
        font = self.font._replace(size=self.font.size * random.uniform(0.7, 1))
        ticks, bars, step = random.randint(4, 8), random.randint(3, 8), random.choice([1, 10, 5000])
        pitch, left = random.uniform(1.3, 3) * font.size, self.area.left + 4 * font.size
        plot = Box(left, self.y, self.area.right, self.y + ticks * pitch)
        is_gridded, is_curve, is_labelled = (random.random() < 0.5 for _ in range(3))
        for at in range(ticks + 1):
            y = plot.bottom - at * pitch
            canvas.put(f"{at * step:,}", left - 3, y - font.size / 2, font, "right")
            if is_gridded or not at:
                canvas.level(left, plot.right, y)
        for at in range(bars):
            x, y = (
                left + (at + 0.5) * width(plot) / bars,
                random.uniform(plot.top + pitch, plot.bottom),
            )
            canvas.put(str(2010 + at), x, plot.bottom + 3, font, "center")
            if is_labelled:
                canvas.put(str(random.randint(1, 99)), x, y - font.size - 1, font, "center")
            if not is_curve:
                canvas.shade(Box(x - 5, y, x + 5, plot.bottom), "#4444aa")
        if is_curve:
            canvas.curves.append(plot)
        self.y = plot.bottom + 2 * font.size
        self.skip(0.5, 1.5)

    def drawing(self) -> None:
        """A diagram: boxes and wires, with labels here and there."""
        random, canvas, area = self.random, self.canvas, self.area
        em = self.font.size * random.uniform(0.6, 1)
        xs = sorted(random.uniform(area.left, area.right - 6 * em) for _ in range(6))
        ys = [self.y + 1.6 * em * at for at in range(random.randint(4, 10))]
        for _ in range(random.randint(3, 12)):
            start, end = sorted(random.sample(xs, 2))
            canvas.level(start, end, random.choice(ys))
            canvas.plumb(random.choice(xs), *sorted(random.sample(ys, 2)))
        label = self.words.column(random.choice(["code", "small", "word", "measure"]))
        for x, y in product(xs[::2], ys[:-1]):
            if random.random() < 0.5:
                x, y = x + random.uniform(0.2, 2) * em, y + random.uniform(0.1, 0.5) * em
                canvas.put(label()[:8].strip(), x, y, self.font._replace(size=em))
            elif random.random() < 0.2:
                canvas.curves.append(Box(x, y, x + 2 * em, y + em))
        self.y = ys[-1]
        self.skip(1, 2)

    def running_line(self) -> None:
        random, area = self.random, self.area
        font = self.font._replace(size=self.font.size * random.choice([0.8, 1]))
        number = random.choice(["{}", "Page {} of 30", "- {} -"]).format(random.randint(1, 30))
        texts = [
            self.words.text(1, 3),
            random.choice([self._stamp(), self.words.text(1, 2)]),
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
        self.skip(0.8, 1.5, 3)

    def table(self, look: Look | None = None) -> None:
        """With a `look`, it starts right here, as one of a pair does."""
        given = look
        random, area = self.random, self.area
        rows = int((area.bottom - self.y) / self.font.size / 1.6)
        for _ in range(8):
            look = given or look_of(random, self.font)
            content = content_of(self.words, int(width(area) / look.font.size / 4.5), min(rows, 24))
            if self._last and random.random() < 0.7:
                look = self._last[1]
                content = self._last[0] if random.random() < 0.5 else content
            if content.rows and (widths := column_widths(self.canvas, content, look, width(area))):
                break
        else:
            return
        left = area.left + random.choice([0, 0.5]) * (width(area) - sum(widths))
        own = area._replace(left=left, right=left + max(sum(widths), 12 * self.font.size))
        if self.tables and not content.names:
            self.prose()  # or its rows would go on with the last table
        is_announced = given or self._before_table(own if random.random() < 0.6 else area, look)
        if self.tables and not is_announced:
            self.skip(1.6, 2.5)
        drawing = TableDrawing(self.canvas, content, look, left, widths)
        self.tables.append(drawing.draw(self.y, area.bottom))
        self.y, self._last = self.tables[-1].box.bottom, (content, look)
        if look.ruling == "grid" and look.boxed and content.names and random.random() < 0.4:
            self._in_same_grid(content, look, left, widths)
        self.skip(0.2, 0.5, 1)
        if random.random() < 0.3:
            font = look.font._replace(size=look.font.size * random.choice([1, 0.9, 0.8]))
            for _ in range(random.randint(1, 3)):
                self.lines(self.words.note(), font, area=own)
        self.skip(0.3, 1, 2)

    def _in_same_grid(self, content: Content, look: Look, left: float, widths: list[float]) -> None:
        """Another table, with other names, under a title row."""
        top, right, words = self.y, left + sum(widths), self.words
        if top > self.area.bottom - 8 * look.font.size:
            return
        names = [
            name._replace(text=words.heading()[: len(name.text)].strip()) if name.first else name
            for name in content.names
        ]
        area = self.area._replace(left=left + 2, right=right)
        self.lines(words.word(), look.header_font, look.section_align, area)
        for x in (left, right):
            self.canvas.plumb(x, top, self.y)
        drawing = TableDrawing(self.canvas, content._replace(names=names), look, left, widths)
        self.tables.append(drawing.draw(self.y, self.area.bottom))
        self.y = self.tables[-1].box.bottom

    def _before_table(self, area: Box, look: Look) -> bool:
        random, words, top = self.random, self.words, self.y
        font = random.choice([self.font, look.font])._replace(bold=random.random() < 0.5)
        way = random.choice(
            ["", "", "heading", "heading", "caption", "titles", "sentence", "fields", *["row"] * 2]
        )
        if way == "heading":
            self.heading(area)
        elif way == "caption":
            self.lines(words.caption(), font, random.choice(["left", "center"]), area)
        elif way == "titles":
            align: Align = random.choice(["left", "center", "center"])
            for text in [words.text(2, 6), words.text(1, 5), words.date()][: random.randint(1, 3)]:
                self.lines(text, font, align, area)
            if random.random() < 0.4:
                self.lines(words.unit_line(), font, align, area)
        elif way == "row":
            inside = area._replace(left=area.left + look.gutter * look.font.size / 2)
            self.lines(words.text(1, 5), look.header_font._replace(bold=font.bold), area=inside)
            return True
        elif way == "sentence":
            self.lines(words.text(4, 22, prose=True) + ":", self.font)
        elif way == "fields":
            self.fields()
        if random.random() < 0.12:
            self.lines(words.unit_line(), look.font, random.choice(["left", "right"]), area)
        self.skip(0.05, 0.3, 0.6, 1.2)
        return bool(way) and self.y > top

    def _stamp(self) -> str:
        return self.random.choice(["", "Date: ", "As of "]) + self.words.date()
