"""Whether two parts are one table, and whether a row within one starts another."""

from collections.abc import Sequence

from ....learned import Signals
from ....model import Box
from ....text.captions import key_of
from ..geometry import around, centre, encloses, padded, shared_width, width
from ..lines import Line, line_of
from ..rules import SNAP, Ruling
from ..structure.columns import Columns
from . import ABSENT, FLUSH, named, only, share
from .parts import Cells, Part
from .texts import line_signals, wording_of

_OF_TITLE = (
    *("texts", "most_words", "bold", "italic", "capitals", "ends_colon", "ends_stop"),
    *("caption", "note", "units", "numbered", "page_label", "total", "labelled"),
)


def join_signals(
    upper: Part,
    lower: Part,
    between: Sequence[Line],
    frames: Sequence[Box],
    ruling: Ruling,
) -> Signals:
    a, b, em = upper.box, lower.box, min(upper.em, lower.em)
    ends = [a.bottom, *(y for line in between for y in (line.top, line.bottom)), b.top]
    gaps = [(end - start) / em for start, end in zip(ends[::2], ends[1::2], strict=True)]
    both = around([a, b])
    walls = ruling.plumb_in(both)
    last, first = upper.rows[-1][-1].phrases[-1].runs[-1], lower.rows[0][0].phrases[0].runs[0]
    return named(
        upper=upper.signals,
        lower=lower.signals,
        down=_fit(lower, upper),
        up=_fit(upper, lower),
        last=_row(upper.split[-1] if upper.split else upper.rows[-1], upper, lower),
        first=_row(lower.split[0] if lower.split else lower.rows[0], lower, upper),
        title=_titles(between, em, both),
        start=_titles([_line(lower.rows[0])], em, a),
        end=_titles([_line(upper.rows[-1])], em, b),
        look=_look(lower.split[0] if lower.split else lower.rows[0], upper, ruling),
    ) | {
        "over_row_gap": max(gaps) - max(upper.row_gap, lower.row_gap),
        "labels_again": _labels_again(lower.split[:4], upper.sample),
        "gap": (b.top - a.bottom) / em,
        "widest_gap": max(gaps),
        "first_gap": gaps[0],
        "last_gap": gaps[-1],
        "left": (b.left - a.left) / em,
        "right": (b.right - a.right) / em,
        "unlike_sides": max(abs(b.left - a.left), abs(b.right - a.right)) / em,
        "shared_of_upper": shared_width(a, b) / max(width(a), 1),
        "shared_of_lower": shared_width(a, b) / max(width(b), 1),
        "size": lower.em / upper.em,
        "more_columns": lower.count - upper.count,
        "one_frame": any(encloses(padded(frame, em), both) for frame in frames),
        "walls_through": sum([w.left < a.bottom - SNAP and b.top + SNAP < w.right for w in walls]),
        "step": max(-9, min(first.order - last.order, 9)),
    }


def start_signals(part: Part, title: int, names: int, ruling: Ruling) -> Signals:
    """Row `names` looks like a header. The rows from `title` on stand over it with few texts."""
    rows, edges, em = part.rows, part.layout.rows, part.em
    above, own, below = rows[title - 1], rows[names], rows[names + 1 :][:3]
    titles = list(map(_line, rows[title:names]))
    top, bottom = (around(p for c in row for p in c.phrases) for row in (rows[title], above))
    first = next((row for row in below if not row[0].column), below[0])
    return named(
        table=part.signals,
        names=_row(own, part, part),
        above=_row(above, part, part),
        below=_row(below[0], part, part),
        title=_titles(titles, em, part.box),
        look=_look(own, part, ruling),
    ) | {
        "over_row_gap": (top.top - bottom.bottom) / em - part.row_gap,
        "rule_below_header": edges[part.layout.header].drawn_length() / width(part.box),
        "rows_above": title - part.layout.header,
        "rows_below": len(rows) - names - 1,
        "gap": (top.top - bottom.bottom) / em,
        "rule_above": edges[rows[title][0].row].drawn_length() / width(part.box),
        "rule_below": edges[own[0].row + 1].drawn_length() / width(part.box),
        "labels_again": _labels_again(below, rows[part.layout.header : title]),
        "counts_anew": first[0].text == "1"
        and any(row[0].text.isdecimal() for row in rows[:title]),
        "other_corner": _has_other_corner(own, part),
        "titled_before": len(rows[0]) == 1,
    }


def _labels_again(rows: Sequence[Cells], earlier: Sequence[Cells]) -> float:
    labels = {key_of(row[0].text) for row in earlier}
    return share([key_of(row[0].text) in labels for row in rows])


def _look(cells: Cells, part: Part, ruling: Ruling) -> Signals:
    """How a row's type and shading differ from those of the first row, and of the nearest later."""
    first, *later = part.split[:5] or part.rows[:1]
    own = cells[-1].phrases[0]
    head, *body = (
        row[-1].phrases[0] for row in (first, *later) if row is not cells or row is first
    )
    tone = ruling.tone_behind(own)
    return {
        "tone": tone,
        "head.tone": abs(tone - ruling.tone_behind(head)),
        "head.bold": own.bold - head.bold,
        "head.size": own.size / head.size,
        "body.tone": min([abs(tone - ruling.tone_behind(one)) for one in body], default=ABSENT),
        "body.bold": share([own.bold - one.bold for one in body]),
        "same_corner": key_of(cells[0].text) in {key_of(c.text) for c in part.head if not c.column},
    }


def _has_other_corner(cells: Cells, part: Part) -> bool:
    """Whether a row repeats the header, but for the name over the labels."""
    names = {key_of(name.text) for name in part.head}
    corner, *others = (key_of(cell.text) in names for cell in cells)
    is_named = any(not name.column for name in part.head) and not cells[0].column
    return is_named and not corner and len(others) > 1 and all(others)


def _line(cells: Cells) -> Line:
    return line_of(sorted(phrase for cell in cells for phrase in cell.phrases))


def _titles(lines: Sequence[Line], em: float, table: Box) -> Signals:
    """Of the lines between two rows, which may be a title or a section's name."""
    own = [line_signals(line) for line in lines] or [only({}, _OF_TITLE)]
    return {
        **{name: max(one[name] for one in own) for name in _OF_TITLE},
        "lines": len(lines),
        "size": max([line.size / em for line in lines], default=ABSENT),
        "left": min([(line.left - table.left) / em for line in lines], default=ABSENT),
        "off_centre": min([abs(centre(one) - centre(table)) / em for one in lines], default=ABSENT),
    }


def _fit(part: Part, other: Part) -> Signals:
    """How a part's texts lie in the other's columns."""
    columns, reach = Columns(other.layout.columns), FLUSH * other.em
    rows = [row for row in part.sample if len(row) > 1]
    placed = [[(cell, columns.reach(cell.phrases[0])) for cell in row] for row in rows]
    single = [(cell, first) for row in placed for cell, (first, last) in row if first == last]
    records = [(c, at) for c, at in single if c.row >= part.layout.header and at in other.body]
    return {
        "single": len(single) / max(sum(map(len, rows)), 1),
        "apart": share([len({first for _, (first, _) in row}) / len(row) for row in placed]),
        "filled": len({at for _, at in single}) / columns.count,
        "edges": share(
            [
                any(edge.low - SNAP < e.high and e.low < edge.high + SNAP for e in columns.edges)
                for edge in part.layout.columns[1:-1]
            ]
        ),
        "flush": share(
            [
                any(
                    min(abs(a.left - b.left), abs(a.right - b.right), abs(centre(a) - centre(b)))
                    < reach
                    for a in cell.phrases[:1]
                    for known in other.body[at][:5]
                    for b in known.phrases[:1]
                )
                for cell, at in records
            ]
        ),
        "same_kind": share(
            [1 - abs(wording_of(cell.text).numeric - other.numeric[at]) for cell, at in records]
        ),
    }


def _row(cells: Cells, part: Part, other: Part) -> Signals:
    """Beside the header and the body of `other`."""
    columns, words = Columns(other.layout.columns), [wording_of(cell.text) for cell in cells]
    places = [columns.at(centre(cell.phrases[0])) for cell in cells]
    known = [(at, one) for at, one in zip(places, words, strict=True) if at in other.body]
    names = {key_of(name.text) for name in other.names}
    named_shapes = {(name.column, wording_of(name.text).shape) for name in other.names}
    return {
        "filled": len(cells) / part.count,
        "label": cells[0].column == 0,
        "differ": len({cell.text for cell in cells}) / len(cells),
        "lines": max(len(cell.phrases) for cell in cells),
        "values": share([one.value for one in words]),
        "years": share([one.year for one in words]),
        "numeric": share([one.numeric for one in words]),
        "labelled": share([one.labelled for one in words]),
        "words": share([one.words for one in words]),
        "bold": share([cell.phrases[0].bold for cell in cells]),
        "spanning": share([cell.column < cell.last_column for cell in cells]),
        "same_names": share([key_of(cell.text) in names for cell in cells]),
        "like_names": share([(at, one.shape) in named_shapes for at, one in known]),
        "like_body": share([other.shapes[at][w.shape] / len(other.body[at]) for at, w in known]),
        "names_values": share([not one.value for at, one in known if other.numeric[at] > 0.5]),
    }
