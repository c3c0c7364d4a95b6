"""Puts a made-up table on its page, with what stands just above, below and round it."""

from itertools import pairwise
from random import Random

from headrow.model import Box
from headrow.read.layout.geometry import around, centre, height, holds, padded, width
from headrow.read.layout.page import Rule, Run

from ..outline import Outline
from .canvas import Align
from .content import content_of
from .flow import Flow
from .look import Look, look_of
from .parts import Column, Content, Row
from .table import TableDrawing, column_widths
from .words import Words


def add_table(flow: Flow, look: Look | None = None, content: Content | None = None) -> None:
    """With a `look`, it starts right here, as one of a pair does."""
    random, area, is_announced = flow.random, flow.area, bool(look)
    if not (chosen := _one_that_fits(flow, look, content)):
        return
    content, look, widths = chosen
    left = area.left + random.choice([0, 0.5]) * (width(area) - sum(widths))
    own = area._replace(left=left, right=left + max(sum(widths), 12 * flow.font.size))
    if flow.tables and not content.names:
        flow.prose()  # or its rows would go on with the last table
    start = len(flow.canvas.runs)
    is_announced = is_announced or _announce(flow, own if random.random() < 0.6 else area, look)
    if flow.tables and not is_announced:
        flow.skip(1.6, 2.5)
    _draw(flow, content, look, left, widths)
    if content.names and random.random() < (0.4 if look.ruling == "grid" else 0.12):
        _close_under(flow, content, look, left, widths)
    elif content.names and len(widths) > 2 and random.random() < 0.1:
        _go_on(flow, content, look, left, widths)
    _annotate(flow, own, look)
    if random.random() < 0.06:
        _border(flow, padded(around([*flow.canvas.runs[start:], flow.tables[-1].box]), 0.5))
    flow.skip(0.3, 1, 2)


def _one_that_fits(
    flow: Flow, given: Look | None, wanted: Content | None
) -> tuple[Content, Look, list[float]] | None:
    random, room = flow.random, width(flow.area)
    rows = int((flow.area.bottom - flow.y) / flow.font.size / 1.6)
    for _ in range(8):
        look = given or look_of(random, flow.font)
        content = wanted or _varied(flow, int(room / look.font.size / 4.5), min(rows, 24))
        if flow.last_table and random.random() < 0.7:
            look = flow.last_table[1]
            content = flow.last_table[0] if random.random() < 0.5 else content
        if content.rows and (widths := column_widths(flow.canvas, content, look, room)):
            return content, look, widths
    return None


def _varied(flow: Flow, most_columns: int, most_rows: int) -> Content:
    """Some have what looks like a second table: a row of words, or the other half of a list."""
    random, words = flow.random, flow.words
    if most_rows > 5 and random.random() < 0.06:
        return _key_list(words, random.randint(6, min(most_rows, 14)))
    content = content_of(words, most_columns, most_rows)
    columns, rows, count = content.columns, list(content.rows), len(content.columns)
    records = [at for at, row in enumerate(rows) if row.kind == "data"]
    if len(records) > 3 and columns[-1].is_figures and random.random() < 0.15:
        word = words.column(random.choice(["category", "yes_no", "word"]))
        at = random.choice(records)
        texts = zip(rows[at].texts, columns, strict=True)
        rows[at] = rows[at]._replace(
            texts=[word()[:8].strip() if c.is_figures else t for t, c in texts]
        )
    elif content.names and count < 5 and len(records) == len(rows) > 5 and random.random() < 0.1:
        again = [n._replace(first=n.first + count, last=n.last + count) for n in content.names]
        halves = [Row(a.texts + b.texts) for a, b in list(pairwise(rows))[::2]]
        return content._replace(columns=columns * 2, names=content.names + again, rows=halves)
    return content._replace(rows=rows)


def _key_list(words: Words, count: int) -> Content:
    """Properties with values of all kinds, as on a data sheet. It has no header."""
    random, colon = words.random, words.random.choice([":", ":", ""])
    kinds = ["name", "code", "date", "measure", "word", "yes_no", "phrase", "phrase", "sentence"]
    keys = Column(lambda: words.text(1, 3) + colon, "left", wraps=True)
    values = Column(lambda: words.column(random.choice(kinds))(), "left", wraps=True)
    return Content([keys, values], [], [Row([keys.make(), values.make()]) for _ in range(count)])


def _draw(flow: Flow, content: Content, look: Look, left: float, widths: list[float]) -> None:
    canvas, first_rule, first_run = flow.canvas, len(flow.canvas.rules), len(flow.canvas.runs)
    table = TableDrawing(canvas, content, look, left, widths).draw(flow.y, flow.area.bottom)
    flow.tables.append(table)
    flow.y, flow.last_table = table.box.bottom, (content, look)
    if look.ruling in ("grid", "columns") and flow.random.random() < 0.3:
        canvas.rules[first_rule:] = _cut_short(canvas.rules[first_rule:], table, flow.random)
    elif look.ruling in ("none", "header") and flow.random.random() < 0.15:
        canvas.runs[first_run:] = [_between_dashes(run, table) for run in canvas.runs[first_run:]]


def _between_dashes(run: Run, table: Outline) -> Run:
    """A typed report draws a group's name out over its columns with dashes."""
    for span in table.spans:
        is_whole = holds(span, run) and abs(centre(run) - centre(span)) < 0.01
        if (
            is_whole
            and span.bottom < table.rows[0]
            and height(span) < 1.5 * run.size
            and not run.spaced
        ):
            return run._replace(
                left=min(span.left + 4, run.left), right=max(span.right - 4, run.right)
            )
    return run


def _cut_short(rules: list[Rule], table: Outline, random: Random) -> list[Rule]:
    """They stop short of the names of the groups, or of the last row."""
    is_open_above, keeps_level = random.random() < 0.7, random.random() < 0.4
    groups = [span.bottom + 1 for span in table.spans if span.bottom < table.rows[0]]
    top = min(groups, default=table.box.top) if is_open_above else table.box.top
    floor = table.rows[-1] if not is_open_above and len(table.rows) > 2 else table.box.bottom
    return [
        rule._replace(top=max(rule.top, top), bottom=min(rule.bottom, floor))
        if height(rule)
        else rule
        for rule in rules
        if (top <= rule.bottom and rule.top <= floor) or (keeps_level and not height(rule))
    ]


def _close_under(
    flow: Flow, content: Content, look: Look, left: float, widths: list[float]
) -> None:
    """Another table in the same columns, with other names. It may share the first one's grid."""
    random, words, top, right = flow.random, flow.words, flow.y, left + sum(widths)
    if top > flow.area.bottom - 8 * look.font.size:
        return
    others = [text.replace("\n", " ") for text in words.names(len(content.names))]
    names = [
        name._replace(text=text[: len(name.text.split("\n")[0])].strip()) if name.first else name
        for name, text in zip(content.names, others, strict=True)
    ]
    is_one_grid = look.ruling == "grid" and look.boxed
    if not is_one_grid:
        flow.skip(0.6, 1, 1.5)
    if random.random() < (0.8 if is_one_grid else 0.4):
        area = flow.area._replace(left=left + 2, right=right)
        flow.lines(words.word(), look.header_font, look.section_align, area)
    for x in (left, right) * is_one_grid:
        flow.canvas.plumb(x, top, flow.y)
    rows = content.rows if random.random() < 0.4 else content.rows[len(content.rows) // 2 :]
    _draw(flow, content._replace(names=names, rows=rows), look, left, widths)


def _go_on(flow: Flow, content: Content, look: Look, left: float, widths: list[float]) -> None:
    """After a gap in its rules comes a section under a heading, or a last row."""
    random, rows = flow.random, [row for row in content.rows if row.kind != "section"]
    if flow.y > flow.area.bottom - 8 * look.font.size or not rows:
        return
    upper, tops, spans = flow.tables.pop(), [], []
    flow.skip(0.4, 1, 2)
    if random.random() < 0.6:
        font = look.section_font._replace(size=look.font.size * random.choice([1, 1, 1.2]))
        area, tops = upper.box._replace(left=left + look.gutter * font.size / 2), [flow.y]
        heading = flow.lines(flow.words.text(1, 4), font, look.section_align, area)
        spans = [heading._replace(left=left, right=area.right)]
        flow.skip(0.1, 0.5, 1)
    rest = content._replace(names=[], rows=rows[len(rows) // 2 :] if tops else rows[-1:])
    lower = TableDrawing(flow.canvas, rest, look, left, widths).draw(flow.y, flow.area.bottom)
    box, flow.y = around([upper.box, lower.box]), lower.box.bottom
    tops, spans = [*upper.rows, *tops, *lower.rows], [*upper.spans, *spans, *lower.spans]
    flow.tables.append(Outline(box, upper.columns, tops, spans))


def _announce(flow: Flow, area: Box, look: Look) -> bool:
    random, words, top = flow.random, flow.words, flow.y
    font = random.choice([flow.font, look.font])._replace(bold=random.random() < 0.5)
    way = random.choice(
        ["", "", "heading", "heading", "caption", "titles", "sentence", "fields", *["row"] * 2]
    )
    if way == "heading":
        flow.heading(area)
    elif way == "caption":
        flow.lines(words.caption(), font, random.choice(["left", "center"]), area)
    elif way == "titles":
        align: Align = random.choice(["left", "center", "center"])
        own = area._replace(
            left=area.left + random.choice([0, 0, 4]) * font.size * (align == "left")
        )
        for text in [words.text(2, 6), words.text(1, 5), flow.stamp()][: random.randint(1, 3)]:
            flow.lines(text, font, align, own)
        if random.random() < 0.4:
            flow.lines(words.unit_line(), font, align, own)
    elif way == "row":
        inside = area._replace(left=area.left + look.gutter * look.font.size / 2)
        flow.lines(words.text(1, 5), look.header_font._replace(bold=font.bold), area=inside)
        return True
    elif way == "sentence":
        flow.lines(words.text(4, 22, prose=True) + ":", flow.font)
    elif way == "fields":
        flow.fields()
    if random.random() < 0.12:
        flow.lines(words.unit_line(), look.font, random.choice(["left", "right"]), area)
    flow.skip(0.05, 0.3, 0.6, 1.2)
    return bool(way) and flow.y > top


def _annotate(flow: Flow, area: Box, look: Look) -> None:
    """Notes, or a key to the table's signs."""
    random, words = flow.random, flow.words
    font = look.font._replace(size=look.font.size * random.choice([1, 0.9, 0.8]))
    flow.skip(0.2, 0.5, 1)
    if (chance := random.random()) < 0.28:
        for _ in range(random.randint(1, 3)):
            flow.lines(words.note(), font, area=area)
    elif chance < 0.34:
        hanging, top = area._replace(left=area.left + 1.8 * font.size), flow.y
        for at in range(1, random.randint(2, 4)):
            flow.canvas.put(f"({at})" if chance < 0.31 else str(at), area.left, flow.y, font)
            flow.lines(words.sentences(1), font, area=hanging)
        flow.wholes.append(area._replace(top=top, bottom=flow.y))
    elif chance < 0.38:
        x = area.left + random.choice([0, 0.2]) * width(area)
        for sign in random.sample(["*", "x", "S", "ND", "KB"], random.randint(1, 3)):
            if x + font.width(text := f"{sign} = {words.text(1, 2)}") < flow.area.right:
                x = flow.canvas.put(text, x, flow.y, font).right + 3 * font.size
        flow.y += 1.2 * font.size


def _border(flow: Flow, box: Box) -> None:
    for x in (box.left, box.right):
        flow.canvas.plumb(x, box.top, box.bottom)
    for y in (box.top, box.bottom):
        flow.canvas.level(box.left, box.right, y)
    flow.y = max(flow.y, box.bottom) + flow.font.size / 2
