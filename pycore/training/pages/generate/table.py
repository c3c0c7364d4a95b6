"""Draws a made-up table, and gives its outline."""

import re
from collections.abc import Sequence
from itertools import accumulate, pairwise

from headrow.model import Box
from headrow.read.layout.geometry import around, middle
from headrow.read.layout.page import Run

from ..outline import Outline
from .canvas import Canvas, Font, aligned
from .look import Look
from .parts import Content, Name, Row
from .rules import draw_rules


def column_widths(canvas: Canvas, content: Content, look: Look, room: float) -> list[float] | None:
    """With their gutters. None if the table does not fit."""
    random, font, em = canvas.random, look.font, look.font.size
    look = _suited(look, content)
    own = {
        name.first: name.text for name in content.names if not name.level and not look.turned_names
    }
    least, widths = [], []
    for at, column in enumerate(content.columns):
        texts = [row.texts[at] for row in content.rows if row.kind != "section"]
        longest = max(font.width(line) for text in texts for line in text.split("\n"))
        longest += em * (
            2 * (at < 2 and column.wraps) + (column.is_figures and bool(look.currency))
        )
        name, bold = own.get(at, ""), look.header_font
        named = bold.narrowest(name) if look.names_wrap else max(map(bold.width, name.split("\n")))
        narrowest = max(map(font.narrowest, texts)) + 3 * em if column.wraps else longest
        least.append(max(min(narrowest, longest), named, em) + look.gutter * em)
        wanted = longest * random.choice([1, 1, random.uniform(0.4, 1)])
        widths.append(max(least[-1], wanted + look.gutter * em))
    if sum(least) > room:
        return None
    if (excess := sum(widths) - room) > 0:
        kept = 1 - excess / (sum(widths) - sum(least))
        return [low + (high - low) * kept for low, high in zip(least, widths, strict=True)]
    shares = [random.choice([1, 1, 1, random.uniform(0, 3)]) for _ in widths]
    shares[0] *= random.choice([1, 1, 10])
    extra = -excess / sum(shares) * look.stretches
    return [width + extra * share for width, share in zip(widths, shares, strict=True)]


def _suited(look: Look, content: Content) -> Look:
    if content.gutter:
        return look._replace(gutter=content.gutter, stretches=False)
    if any(row.is_close for row in content.rows):
        return look._replace(rule_every=1, stacked_figures=0, blank_every=0, currency="", jitter=0)
    return look


def _spread(text: str, room: float, font: Font) -> str:
    if len(text) < 2 or min(text) < "\u2e80":
        return text
    return (" " * int((room - font.width(text)) / (len(text) - 1) / font.width(" "))).join(text)


class TableDrawing:
    def __init__(
        self, canvas: Canvas, content: Content, look: Look, left: float, widths: Sequence[float]
    ) -> None:
        look = _suited(look, content)
        self._canvas, self._content, self._look = canvas, content, look
        self._xs = list(accumulate(widths, initial=left))
        self._em = look.font.size
        self._margin = look.gutter * self._em / 2
        self._spans: list[Box] = []
        self._longest = [
            max(look.font.width(row.texts[at]) for row in content.rows) for at in range(len(widths))
        ]

    def draw(self, top: float, floor: float) -> Outline:
        """Rows that would pass the `floor` are left out."""
        canvas, look, xs = self._canvas, self._look, self._xs
        start = len(canvas.runs)
        names, y = self._header(top)
        ys, rows, labels = [y], list[Row](), list[range]()
        for at, row in enumerate(self._content.rows):
            if rows and y > floor:
                break
            is_blank = look.blank_every and at % look.blank_every == 0
            above = look.above_section if row.kind == "section" else look.leading * is_blank
            above = above if at else look.under_header * bool(names)
            above += canvas.random.uniform(0, 1.5) * (canvas.random.random() < look.untidy / 2)
            first = len(canvas.runs)
            if row.is_close:
                y -= look.padding * self._em
                ys[-1], above = y + look.padding * self._em / 2, 0
            y = self._row(row, y + above * self._em * (look.ruling != "grid"), not at)
            ys.append(y)
            rows.append(row)
            labels.append(range(first, len(canvas.runs)))
        if look.centred_labels and not any(row.is_close for row in rows):
            self._centre_labels(rows, ys, labels)
        draw_rules(canvas, look, xs, ys, top, names, rows)
        if look.order == "lines":
            canvas.runs[start:] = sorted(
                canvas.runs[start:], key=lambda r: (round(middle(r)), r.left)
            )
        outline = Outline(Box(xs[0], top, xs[-1], y), xs[1:-1], ys[:-1], self._spans)
        if look.order == "cells":
            self._draw_together(rows, labels, outline)
        if look.order == "columns":
            canvas.runs[start:] = sorted(canvas.runs[start:], key=outline.columns_of)
        return outline

    def _draw_together(self, rows: Sequence[Row], drawn: Sequence[range], outline: Outline) -> None:
        """Rows that are close were mostly typed as the lines of one row's cells."""
        runs, starts = self._canvas.runs, [at for at, row in enumerate(rows) if not row.is_close]
        if len(starts) < len(rows) and self._canvas.random.random() < 0.7:
            for first, after in pairwise([*starts, len(rows)]):
                own = slice(drawn[first].start, drawn[after - 1].stop)
                runs[own] = sorted(runs[own], key=outline.columns_of)

    def _centre_labels(
        self, rows: Sequence[Row], ys: Sequence[float], drawn: Sequence[range]
    ) -> None:
        """`drawn` are the places of each row's runs."""
        runs = self._canvas.runs
        starts = [at for at, row in enumerate(rows) if row.texts[0] or row.kind != "data"]
        for start, end in pairwise([*starts, len(rows)]):
            # A label between two rows counts as the upper one's.
            drop = max((ys[end] - ys[start + 1]) / 2 - 0.5, 0) * (rows[start].kind == "data")
            for at in drawn[start]:
                if (run := runs[at]).right < self._xs[1]:
                    runs[at] = run._replace(top=run.top + drop, bottom=run.bottom + drop)

    def _header(self, top: float) -> tuple[list[tuple[Name, Box]], float]:
        """The names with their cells, and where the body starts."""
        look, xs, names = self._look, self._xs, self._content.names
        font, padding = look.header_font, look.header_padding * self._em
        pitch = look.leading * font.size
        lines = {name: self._lines_of(name) for name in names}

        def need(name: Name) -> float:
            is_turned = look.turned_names and name.first and not name.level
            return (font.width(lines[name][0]) if is_turned else len(lines[name]) * pitch) + padding

        def over(name: Name) -> list[int]:
            return [
                n.level for n in names if n.level > name.level and n.first <= name.first <= n.last
            ]

        free = {n for n in names if not n.level and not over(n) and look.names_share_lines}
        heights = {
            level: max((need(n) for n in names if n.level == level and n not in free), default=0)
            for level in (2, 1, 0, -1)
        }
        drop = look.under_groups * self._em * bool(heights[1])
        heights[1] += drop
        heights[0] += max([0, *(need(n) - heights[2] - heights[1] - heights[0] for n in free)])
        tops = dict(zip((2, 1, 0, -1, -2), accumulate(heights.values(), initial=top), strict=True))
        cells = []
        highest = max((name.level for name in names), default=0)
        for name in sorted(names, key=lambda n: (-highest if n in free else -n.level, n.first)):
            upper = top if name in free else tops[name.level]
            cell = Box(xs[name.first], upper, xs[name.last + 1], tops[name.level - 1])
            height = 1 if name.level else look.name_height
            y = upper + padding / 2 + height * (cell.bottom - upper - need(name))
            self._name(name, lines[name], cell, y - drop * (name.level == 1))
            cells.append((name, cell))
        return cells, tops[-2]

    def _lines_of(self, name: Name) -> list[str]:
        look, room = self._look, self._xs[name.last + 1] - self._xs[name.first] - 2 * self._margin
        if look.turned_names and name.first and not name.level:
            return [name.text.replace("\n", " ")[:20].strip()]
        return look.header_font.wrapped(name.text, room)

    def _name(self, name: Name, lines: Sequence[str], cell: Box, y: float) -> None:
        canvas, look, font = self._canvas, self._look, self._look.header_font
        left, right = cell.left + self._margin, cell.right - self._margin
        if look.turned_names and name.first and not name.level:
            x, bottom = (left + right - font.size) / 2, cell.bottom - 0.2
            top = bottom - font.width(lines[0])
            canvas.runs.append(Run(x, top, x + font.size, bottom, lines[0], *font, turns=3))
            return
        own = self._content.columns[name.first].align
        align = look.name_align if name.first and look.name_align else own
        align = "center" if name.level < 0 else look.group_align if name.level else align
        boxes = []
        for at, line in enumerate(lines):
            spaces = int((right - left) / font.size / len(line) * 1.5) - 2
            if (
                look.spread_names
                and max(line) > "\u2e80"
                and " " not in line
                and spaces > 1
                and not font.monospaced
            ):
                line = (" " * min(spaces, 8)).join(re.findall(r"\d+|.", line))
            top = y + at * look.leading * font.size
            boxes.append(canvas.put(line, aligned(left, right, align), top, font, align))
        if name.first < name.last:
            self._spans.append(around(boxes)._replace(left=cell.left, right=cell.right))

    def _row(self, row: Row, top: float, is_first: bool) -> float:
        look, em, xs = self._look, self._em, self._xs
        font = look.section_font if row.kind == "section" else look.font
        font = font._replace(bold=look.section_font.bold) if row.kind == "total" else font
        random = self._canvas.random
        if random.random() < look.untidy:
            size = font.size * random.choice([1, 1, 0.85])
            font = font._replace(
                size=size, bold=random.random() < 0.5, italic=random.random() < 0.2
            )
        pitch, y = look.leading * font.size, top + look.padding * em / 2
        if row.kind == "section":
            left = xs[next(at for at, text in enumerate(row.texts) if text)] + self._margin
            right, align = xs[-1] - self._margin, look.section_align
            lines = font.wrapped("".join(row.texts), right - left)
            for at, line in enumerate(lines):
                box = self._canvas.put(
                    line, aligned(left, right, align), y + at * pitch, font, align
                )
                self._spans.append(box._replace(left=xs[0], right=xs[-1]))
            return top + len(lines) * pitch + look.padding * em
        cells = [self._lines_in(row, at, font) for at in range(len(row.texts))]
        height = max(map(len, cells))
        has_sign = look.currency == "all" or (look.currency and (is_first or row.kind == "total"))
        for at, (lines, column) in enumerate(zip(cells, self._content.columns, strict=True)):
            left, right = xs[at] + self._margin + self._indent(row, at), xs[at + 1] - self._margin
            share = look.figure_height if column.is_figures else look.text_height
            first = y + share * (height - len(lines)) * pitch
            if column.is_figures and random.random() < look.untidy:
                right -= random.random() * max(right - left - self._longest[at] - em, 0) / 4
            first += random.uniform(-1, 1) * min(look.jitter, look.padding / 2) * em
            align = column.align
            if column.is_figures and align == "right" and lines:
                if look.name_align == "center":
                    right -= look.inset * max(right - left - self._longest[at] - em, 0) / 2
                if has_sign and lines[0][0] != "$":
                    self._canvas.put(random.choice(["$"] * 9 + ["-$"]), left, first, font)
                elif look.currency == "all" and lines[0][0] == "(":
                    self._canvas.put("(", left, first, font)
                    lines[0] = lines[0][1:]
            for n, line in enumerate(lines):
                hanging = look.hanging * em * (n > 0 and align == "left")
                if look.spread_labels and not at:
                    line = _spread(line, min(right - left, 6 * em), font)
                self._canvas.put(
                    line, aligned(left, right, align) + hanging, first + n * pitch, font, align
                )
        return top + height * pitch + look.padding * em

    def _indent(self, row: Row, at: int) -> float:
        column = self._content.columns[at]
        return row.indent * self._em * 0.7 * (at < 2 and column.wraps and column.align == "left")

    def _lines_in(self, row: Row, at: int, font: Font) -> list[str]:
        text = row.texts[at]
        column, random = self._content.columns[at], self._canvas.random
        if not column.wraps:
            is_stacked = column.is_figures and random.random() < self._look.stacked_figures
            second = self._look.second_figure.format(self._content.rows[-1].texts[at] or text)
            return [text, *[second] * is_stacked] if text else []
        left, right = list(pairwise(self._xs))[at]
        room = right - left - 2 * self._margin - self._indent(row, at)
        return font.wrapped(text, room - self._look.hanging * self._em)
