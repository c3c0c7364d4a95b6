"""What lines up on a page as a table does, and is none."""

from collections.abc import Callable
from itertools import pairwise, product

from headrow.model import Box
from headrow.read.layout.geometry import width

from .canvas import Align, aligned
from .flow import Flow


def items(flow: Flow) -> None:
    """A list, a contents page or footnotes."""
    random, font, top = flow.random, flow.font, flow.y
    marker = random.choice(["•", "-", "{}.", "({})", "1.{}", "[{}]", "{}"])
    is_contents, left = random.random() < 0.3, flow.area.left + random.choice([0, 15])
    area = flow.area._replace(left=left + random.uniform(2, 3.5) * font.size)
    most, gap = 4 if is_contents else random.choice([4, 12, 30]), random.choice([0, 0, 0.5])
    is_marked, page = not is_contents or random.random() < 0.5, 1
    for at in range(1, random.randint(3 + 2 * is_contents, 7 + 5 * is_contents)):
        if is_marked:
            flow.canvas.put(marker.format(at), left, flow.y, font)
        line = flow.lines(flow.words.text(2 - is_contents, most, prose=True), font, area=area)
        if is_contents:
            page += random.randint(0, 6)
            flow.canvas.put(str(page), area.right, line.top, font, "right")
        flow.skip(gap)
    box = flow.area._replace(top=top, bottom=flow.y)
    flow.wholes.append(box)
    flow.skip(0.3, 1)


def chart(flow: Flow) -> None:
    random, canvas = flow.random, flow.canvas
    font = flow.font._replace(size=flow.font.size * random.uniform(0.7, 1))
    ticks, bars, step = random.randint(4, 8), random.randint(3, 8), random.choice([1, 10, 5000])
    pitch, left = random.uniform(1.3, 3) * font.size, flow.area.left + 4 * font.size
    plot = Box(left, flow.y, flow.area.right, flow.y + ticks * pitch)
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
    flow.y = plot.bottom + 2 * font.size
    flow.skip(0.5, 1.5)


def drawing(flow: Flow) -> None:
    """A diagram: boxes and wires, with labels here and there."""
    random, canvas, area = flow.random, flow.canvas, flow.area
    em = flow.font.size * random.uniform(0.6, 1)
    xs = sorted(random.uniform(area.left, area.right - 6 * em) for _ in range(6))
    ys = [flow.y + 1.6 * em * at for at in range(random.randint(4, 10))]
    for _ in range(random.randint(3, 12)):
        start, end = sorted(random.sample(xs, 2))
        canvas.level(start, end, random.choice(ys))
        canvas.plumb(random.choice(xs), *sorted(random.sample(ys, 2)))
    label = flow.words.column(random.choice(["code", "small", "word", "measure"]))
    for x, y in product(xs[::2], ys[:-1]):
        if random.random() < 0.5:
            x, y = x + random.uniform(0.2, 2) * em, y + random.uniform(0.1, 0.5) * em
            canvas.put(label()[:8].strip(), x, y, flow.font._replace(size=em))
        elif random.random() < 0.2:
            canvas.curves.append(Box(x, y, x + 2 * em, y + em))
    flow.y = ys[-1]
    flow.skip(1, 2)


def bars(flow: Flow) -> None:
    """A chart whose bars lie level, each with its name."""
    random, canvas, font, area = flow.random, flow.canvas, flow.font, flow.area
    left, top = area.left + width(area) * 0.35, flow.y
    pitch, is_labelled = random.uniform(1.3, 2.2) * font.size, random.random() < 0.6
    for _ in range(random.randint(4, 9)):
        name = font.wrapped(flow.words.text(1, 2), left - area.left)[0]
        canvas.put(name, left - 4, flow.y, font, "right")
        right = random.uniform(left + 3, area.right - 3 * font.size)
        canvas.shade(Box(left, flow.y, right, flow.y + font.size), "#4444aa")
        if is_labelled:
            canvas.put(str(round(right - left)), right + 3, flow.y, font)
        flow.y += pitch
    canvas.plumb(left, top, flow.y)
    for at in range(5):
        canvas.put(str(20 * at), left + at * (area.right - left) / 5, flow.y + 2, font, "center")
    flow.wholes.append(area._replace(top=top, bottom=flow.y))
    flow.skip(2, 3)


def blocks(flow: Flow) -> None:
    """Addresses, signatures, lists or the captions of figures, side by side."""
    random, words, font, area, top = flow.random, flow.words, flow.font, flow.area, flow.y
    across = random.randint(2, max(2, min(4, int(width(area) / font.size / 14))))
    room, bottom, count = width(area) / across, top, random.randint(3, 7)
    name, number = words.column("name"), random.randint
    ways: list[Callable[[], list[str]]] = [
        lambda: [
            words.text(1, 2),
            name(),
            f"{words.text(1, 2)} {number(1, 200)}",
            f"{number(1000, 99999)} {words.text(1, 1)}",
            f"{random.choice(['Tel.', 'Fax:', 'Phone'])} {number(100, 999)} {number(1000, 99999)}",
        ][: max(count, 4)],
        lambda: [name(), words.text(1, 2)],
        lambda: [f"• {words.text(1, 4)}" for _ in range(count + number(0, 1))],
        lambda: [words.text(1, 4), f"Fig. {number(1, 20)} {words.text(1, 3)}", words.text(1, 2)],
    ]
    way = random.choice(ways)
    align: Align = random.choice(["left", "center"]) if way in ways[1::2] else "left"
    is_headed = way is not ways[2] and random.random() < 0.6
    for left in (area.left + at * room for at in range(across)):
        flow.y = top
        for at, text in enumerate(way()):
            own = font._replace(bold=is_headed and not at)
            line = own.wrapped(text, room - 2 * font.size)[0]
            flow.canvas.put(line, aligned(left, left + room, align), flow.y, own, align)
            flow.y += flow.leading * font.size
        bottom = max(bottom, flow.y)
    flow.y = bottom
    flow.skip(1.5, 2.5)


def formulas(flow: Flow) -> None:
    """With fractions, and with their numbers at the margin."""
    random, canvas, area, top = flow.random, flow.canvas, flow.area, flow.y
    font, em = flow.font._replace(italic=True), flow.font.size

    def term() -> str:
        return "".join(random.choices("abdknptxyCV", k=random.randint(1, 3)))

    left = area.left + random.choice([0, 0.2]) * width(area)
    for number in range(1, random.randint(2, 5)):
        x, y = left, flow.y + 0.7 * em
        for sign in ["=", *random.choices("+−×∑", k=random.randint(1, 3))]:
            if x > area.right - 10 * em:
                break
            if random.random() < 0.5:
                for shift in (-0.7, 0.7):
                    canvas.put(term(), x + em, y + shift * em, font, "center")
                canvas.level(x, x + 2 * em, y + em / 2)
                x += 2.3 * em
            x = canvas.put(f"{sign} {term()}", x, y, font).right + 0.3 * em
        canvas.put(f"({number})", area.right, y, flow.font, "right")
        flow.y += 3 * em
    flow.wholes.append(area._replace(top=top, bottom=flow.y))


def stretched(flow: Flow) -> None:
    """Justified text in a narrow column, whose spaces are as wide as gutters."""
    font, top = flow.font, flow.y
    room = min(width(flow.area), flow.random.uniform(10, 22) * font.size)
    for line in font.wrapped(flow.words.sentences(2), room):
        stretch = (room - font.width(line)) / max(line.count(" "), 1)
        flow.canvas.put(line, flow.area.left, flow.y, font, stretch=min(stretch, 3 * font.size))
        flow.y += flow.leading * font.size
    flow.wholes.append(flow.area._replace(top=top, bottom=flow.y))
    flow.skip(0.5, 1)


def letterhead(flow: Flow) -> None:
    """A box with a logo, the document's title, and its number and date."""
    random, canvas, font, area, top = flow.random, flow.canvas, flow.font, flow.area, flow.y
    xs = [area.left + share * width(area) for share in (0, 0.18, random.uniform(0.6, 0.75), 1)]
    ys = [top + 1.7 * font.size * at for at in range(random.randint(3, 5))]
    large = font._replace(size=font.size * random.uniform(1.1, 1.7), bold=True)
    title = large.wrapped(flow.words.text(2, 4), xs[2] - xs[1] - 4)[0]
    canvas.put(title, (xs[1] + xs[2]) / 2, (top + ys[-1] - large.size) / 2, large, "center")
    for y in ys[:-1]:
        value = flow.words.column(random.choice(["date", "code", "small"]))()
        text = font.wrapped(f"{flow.words.text(1, 1)}: {value}", xs[3] - xs[2] - 4)[0]
        canvas.put(text, xs[2] + 3, y + 0.3 * font.size, font)
    for y in ys:
        canvas.level(xs[0 if y in (top, ys[-1]) else 2], area.right, y)
    for x in xs:
        canvas.plumb(x, top, ys[-1])
    flow.y = ys[-1]
    flow.skip(1, 2)


def form(flow: Flow) -> None:
    """Boxes to fill in, of other widths in each row, with a small label in the corner."""
    random, canvas, font, area = flow.random, flow.canvas, flow.font, flow.area
    small, most = font._replace(size=0.75 * font.size), int(width(area) / font.size / 10)
    is_filled = random.random() < 0.6
    canvas.level(area.left, area.right, flow.y)
    for _ in range(random.randint(2, 5)):
        top, bottom = flow.y, flow.y + 2.6 * font.size
        count = random.randint(1, max(min(most, 4), 1))
        inner = [(at + random.uniform(-0.25, 0.25)) / count for at in range(1, count)]
        xs = [area.left + share * width(area) for share in (0, *inner, 1)]
        for left, right in pairwise(xs):
            label = small.wrapped(flow.words.text(1, 3), right - left - 4)[0]
            canvas.put(label, left + 2, top + 1, small)
            if is_filled:
                value = flow.words.column(random.choice(["name", "date", "code", "word"]))()
                value = font.wrapped(value, right - left - 8)[0]
                canvas.put(value, left + 6, top + 1.3 * font.size, font)
        for x in xs:
            canvas.plumb(x, top, bottom)
        canvas.level(area.left, area.right, bottom)
        flow.y = bottom
    flow.skip(1.5, 2.5)
