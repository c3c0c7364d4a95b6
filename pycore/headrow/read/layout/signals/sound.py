"""Whether a table, as it was laid out in the end, hangs together and leaves nothing out."""

import math
from collections import Counter
from collections.abc import Sequence
from itertools import pairwise
from statistics import median
from typing import NamedTuple

from ....learned import Signals
from ....model import Box
from ....text.kinds import is_figure
from .. import reasons
from ..geometry import Boxed, Index, around, height, holds, middle, overlap, padded, width
from ..lines import Line, is_wordy, levels, lines_of
from ..page import Run
from ..reasons import Reason
from ..structure.columns import Columns
from ..structure.spans import PlacedCell
from . import ABSENT, named, only, share
from .parts import Cells, Part
from .texts import line_signals, wording_of

_VERDICTS = {
    "starts": (reasons.STARTS,),
    "ends": (reasons.ENDS,),
    "goes_on": (reasons.GOES_ON,),
    "left_over": (reasons.LEFT_OVER,),
    "header": (reasons.HEADER, reasons.NO_HEADER),
    "spans": (reasons.SPANS,),
    "gap": (reasons.COLUMN_GAP,),
    "no_gap": (reasons.NO_COLUMN_GAP,),
    "new_row": (reasons.NEW_ROW,),
    "wraps": (reasons.WRAPS,),
}
_KINDS = {message.key: kind for kind, own in _VERDICTS.items() for message in own}
# In log odds. A greater lead says nothing more.
_CLEAR = 9.0
# Text is looked for this many em from the table.
_REACH = 5
_OF_LINE = ("texts", "values", "years", "bold", "most_words", "caption", "note", "units")


class Answer(NamedTuple):
    box: Boxed
    odds: float


def sound_signals(
    part: Part,
    runs: Index[Run],
    curves: Index[Box],
    cuts: Sequence[Answer],
    areas: Sequence[Answer],
) -> Signals:
    """Of the whole page: whether its channels were `cuts`, and whether its `areas` were tables."""
    box, reach = part.box, _REACH * part.em
    above = runs.inside(box._replace(top=box.top - reach, bottom=box.top))
    below = runs.inside(box._replace(top=box.bottom, bottom=box.bottom + reach))
    left = runs.inside(box._replace(left=box.left - 2 * reach, right=box.left))
    right = runs.inside(box._replace(left=box.right, right=box.right + 2 * reach))
    near = [
        cut
        for cut in cuts
        if overlap(cut.box, box._replace(left=box.left - reach, right=box.right + reach))
    ]
    own = [area.odds for area in areas if overlap(area.box, box)]
    return named(
        table=part.signals,
        verdicts=_of_verdicts(part.layout.reasons),
        head=_of_head(part),
        body=_of_body(part),
        first=_of_row(part.rows[0], part),
        last=_of_row(part.rows[-1], part),
        above=_of_neighbour([x for own in levels(above)[-1:] for x in lines_of(own)], part),
        below=_of_neighbour([x for own in levels(below)[:1] for x in lines_of(own)], part),
    ) | {
        "uncut": max([cut.odds for cut in near if holds(box, cut.box)], default=-_CLEAR),
        "cut": min([c.odds for c in near if c.odds > 0 and not holds(box, c.box)], default=_CLEAR),
        "is_table": max(own, default=_CLEAR),
        "areas": len(own),
        "beside_left": len(levels(left)) / len(part.rows),
        "beside_right": len(levels(right)) / len(part.rows),
        "curves": len(curves.inside(box)),
        "curves_near": len(curves.inside(padded(box, reach))),
    }


def _of_verdicts(found: Sequence[Reason]) -> Signals:
    """For each kind, how many of them are expected to be wrong."""
    risks = dict.fromkeys(_VERDICTS, 0.0)
    for reason in found:
        if reason.lead < _CLEAR and (kind := _KINDS.get(reason.message.key)):
            risks[kind] += 1 / (1 + math.exp(reason.lead))
    return {kind: math.log(max(risk, math.exp(-_CLEAR))) for kind, risk in risks.items()} | {
        "all": math.log(sum(risks.values()) + math.exp(-_CLEAR))
    }


def _of_head(part: Part) -> Signals:
    names = part.names
    covered = {at for name in names for at in range(name.column, name.last_column + 1)}
    own = {name.column for name in names if name.column == name.last_column}
    lines = [len(name.phrases) for name in names]
    tops = [round(min(map(middle, name.phrases)) / part.em) for name in names]
    return {
        "unnamed": len(part.body.keys() - covered - {0}) if names else ABSENT,
        "only_grouped": len(covered - own),
        "without_values": len(own - part.body.keys()),
        "groups": len([name for name in names if name.column < name.last_column]),
        "values": share([wording_of(name.text).value for name in names]),
        "most_words": max([wording_of(name.text).words for name in names], default=ABSENT),
        "most_lines": max(lines, default=ABSENT),
        "stacked": share([count > 1 for count in lines]),
        "highest": tops.count(min(tops)) / part.count if tops else ABSENT,
        "distinct": len({name.text for name in names}) / len(names) if names else ABSENT,
        "sizes": len({round(phrase.size) for name in names for phrase in name.phrases}),
    }


def _of_body(part: Part) -> Signals:
    rows = [row for row in part.sample if row[0].row >= part.layout.header]
    cells = [cell for row in rows for cell in row]
    counts = [len(column) for column in part.body.values()]
    figures = [cell for at, own in part.body.items() if part.numeric[at] > 0.5 for cell in own]
    odd = Counter(cell.row for cell in figures if not wording_of(cell.text).numeric)
    edges = part.layout.rows[part.layout.header :]
    heights = [b.at - a.at for a, b in pairwise(edges)] or [part.em]
    return {
        "emptiest": min(counts, default=0) / max(counts, default=1),
        "sparse": len([count for count in counts if 3 * count < len(rows)]),
        "least_regular": min([max(s.values()) / s.total() for s in part.shapes.values()] or [0]),
        "words_in_figures": odd.total() / len(figures) if figures else ABSENT,
        "most_words_in_figures": max(odd.values(), default=0) / part.count,
        "several_figures": share([_has_figures(cell) for cell in cells]),
        "stacked_figures": share([len(cell.phrases) > 1 for cell in figures]),
        "lone": share([len(row) == 1 for row in rows]),
        "unlabelled": share([row[0].column > 0 for row in rows]),
        "midway": share([wording_of(cell.text).midway for cell in cells]),
        "open": share([wording_of(cell.text).open for cell in cells]),
        "wordy": share([is_wordy(cell.phrases[0]) for cell in cells]),
        "spanning": share([cell.column < cell.last_column for cell in cells]),
        "tall": share([cell.row < cell.last_row for cell in cells]),
        "patterns": len({tuple(cell.column for cell in row) for row in rows}),
        "one_size": share([abs(cell.phrases[0].size / part.em - 1) < 0.05 for cell in cells]),
        "tallest_row": max(heights) / max(median(heights), 1),
        "narrowest_gap": min([e.high - e.low for e in part.layout.columns[1:-1]] or [0]) / part.em,
    }


def _has_figures(cell: PlacedCell) -> bool:
    words = cell.text.split(maxsplit=2)
    return len(words) > 1 and is_figure(words[0]) and is_figure(words[1])


def _of_row(cells: Cells, part: Part) -> Signals:
    return {
        "filled": len(cells) / part.count,
        "labelled": cells[0].column == 0,
        "values": share([wording_of(cell.text).value for cell in cells]),
        "most_words": max([wording_of(cell.text).words for cell in cells]),
        "size": cells[0].phrases[0].size / part.em,
        "height": height(around(phrase for cell in cells for phrase in cell.phrases)) / part.em,
    }


def _of_neighbour(lines: Sequence[Line], part: Part) -> Signals:
    """Of the nearest line outside the table, if there is one."""
    box, columns, signals = part.box, Columns(part.layout.columns), dict[str, float]()
    for line in lines:
        reaches = list(map(columns.reach, line.phrases))
        signals = line_signals(line) | {
            "gap": max(box.top - line.bottom, line.top - box.bottom) / part.em,
            "size": line.size / part.em,
            "length": width(line) / max(width(box), 1),
            "first_column": reaches[0][0],
            "fits": share([first == last for first, last in reaches]),
        }
    return only(signals, (*_OF_LINE, "gap", "size", "length", "first_column", "fits"))
