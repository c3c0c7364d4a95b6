"""The rules and the shading of a made-up table."""

from collections.abc import Sequence
from itertools import pairwise

from headrow.model import Box
from headrow.read.layout.geometry import padded

from .canvas import Canvas
from .look import Look
from .parts import Name, Row

Names = Sequence[tuple[Name, Box]]


def draw_rules(
    canvas: Canvas,
    look: Look,
    xs: Sequence[float],
    ys: Sequence[float],
    top: float,
    names: Names,
    rows: Sequence[Row],
) -> None:
    """`ys` are the edges of the body's rows, and `top` that of the header."""
    box = Box(xs[0], top, xs[-1], ys[-1])
    if names:
        _header(canvas, look, box._replace(bottom=ys[0]), xs, names)
    _body(canvas, look, xs, ys, rows)
    is_walled = look.ruling in ("grid", "columns")
    if look.boxed or look.ruling in ("book", "columns", "rows", "grid"):
        for y in (top, box.bottom):
            if look.boxed or canvas.random.random() < 0.85:
                canvas.level(box.left, box.right, y)
    groups = [name for name, _ in names if name.level > 0]
    ends = {1, *(name.first for name in groups), *(name.last + 1 for name in groups)}
    for at, x in enumerate(xs):
        is_side = at in (0, len(xs) - 1)
        if is_side:
            is_drawn = look.boxed and (at or look.unwalled != "labels")
        else:
            is_drawn = at in ends if look.group_walls and groups else is_walled
        if not is_drawn:
            continue
        crossed = (cell.bottom for name, cell in names if name.first < at <= name.last)
        if look.unwalled != "header":
            canvas.plumb(x, max(crossed, default=top), ys[0])
        for row, (upper, lower) in zip(rows, pairwise(ys), strict=True):
            is_open = row.kind == "section" and (not is_side or look.unwalled == "sections")
            if not is_open and look.unwalled != "body":
                canvas.plumb(x, upper, lower)


def _header(canvas: Canvas, look: Look, box: Box, xs: Sequence[float], names: Names) -> None:
    trim = min(look.gutter / 2, 0.6) * look.font.size * (look.ruling not in ("grid", "columns"))
    trim *= canvas.random.choice([0, 1, 1, 1])
    for name, cell in names:
        if look.ruling == "tiles":
            canvas.shade(padded(cell, -0.5), "#8888cc")
        elif name.level > 0 and (look.group_rules or look.ruling == "grid"):
            canvas.level(cell.left + trim, cell.right - trim, cell.bottom)
    if look.shaded_header and look.ruling != "tiles":
        canvas.shade(box, "#8888cc")
    floor = max([cell.bottom for name, cell in names if name.level >= 0])
    if look.ruling == "underlined":
        for left, right in list(pairwise(xs))[canvas.random.choice([0, 1, 1]) :]:
            canvas.level(left + trim, right - trim, floor)
    elif look.ruling not in ("none", "tiles", "stripes"):
        canvas.level(box.left, box.right, floor)


def _body(
    canvas: Canvas, look: Look, xs: Sequence[float], ys: Sequence[float], rows: Sequence[Row]
) -> None:
    phase, is_merged = canvas.random.randint(0, 1), canvas.random.random() < 0.5
    are_groups = look.rule_every > 1 and not all(row.texts[0] for row in rows)
    # Several rows between two rules can be told from one only by their numbers.
    is_told = all(any(text[:1].isdigit() for text in row.texts[1:]) for row in rows)
    for at, (row, (top, bottom)) in enumerate(zip(rows, pairwise(ys), strict=True)):
        box = Box(xs[0], top, xs[-1], bottom)
        if look.ruling == "tiles":
            for left, right in pairwise(xs if row.kind != "section" else (xs[0], xs[-1])):
                canvas.shade(padded(Box(left, top, right, bottom), -0.5))
        elif look.ruling == "stripes" and at % 2 == phase:
            canvas.shade(box)
        elif (
            row.kind == "section" and look.section_rules and look.shaded_header
        ) or canvas.random.random() < look.untidy / 4:
            canvas.shade(box, "#eeeeee")
        is_due = bool(row.texts[0]) if are_groups else at % look.rule_every == 0 or not is_told
        if row.is_close:
            continue
        if at and look.ruling in ("grid", "rows") and is_due:
            canvas.level(
                xs[(is_merged or look.centred_labels) and not row.texts[0]], box.right, top
            )
        elif at and look.section_rules and (row.kind == "section" or (are_groups and is_due)):
            canvas.level(box.left, box.right, top)
        elif row.kind == "total" and look.total_rules:
            is_whole = look.ruling != "underlined"
            for left, right in [(box.left, box.right)] if is_whole else pairwise(xs[1:]):
                for y in (top, bottom)[: 1 + phase]:
                    canvas.level(left + 2 * (not is_whole), right - 2 * (not is_whole), y)
