"""What the model sees of a row: its own signals, some of its neighbours', and the table's."""

from ..lines import Lines
from . import content, grouping, likeness, position, rules, shape, style
from .registry import ABSENT, MANY, OF_NEIGHBOURS, OF_ROW

__all__ = ["RowSignals", "content", "grouping", "likeness", "position", "rules", "shape", "style"]


def _of_table(lines: Lines) -> dict[str, float]:
    body = lines.body
    return {
        "table.columns": min(lines.width, MANY),
        "table.figure_columns": len(body.figure_columns) / lines.width,
        "table.fill": body.fill / lines.width,
        "table.lone_rows": 1 - len(lines.full) / len(lines.shown),
        "table.th_labels": body.th_labels,
        "table.bold_labels": body.bold_labels - body.bold_values,
        "table.colon_labels": body.colon_labels,
        "table.column_words_as_labels": body.named_labels,
        "table.column_words_as_values": body.named_values,
        "table.marked_head": any(lines.line(place).is_emphasised for place in lines.full[:2]),
        "table.uniform_columns": body.uniformity,
    }


class RowSignals:
    """All the signals of a table's rows, each computed when first asked for."""

    _NAMES = tuple(function.__name__ for function in OF_NEIGHBOURS)
    _NEIGHBOURS = (
        (0, _NAMES),
        (-1, tuple(f"above.{name}" for name in _NAMES)),
        (1, tuple(f"below.{name}" for name in _NAMES)),
    )

    def __init__(self, lines: Lines) -> None:
        self._lines = lines
        self._table = _of_table(lines)
        self._shared = dict.fromkeys((-1, len(lines.shown)), [ABSENT] * len(OF_NEIGHBOURS))

    def of(self, place: int) -> dict[str, float]:
        lines = self._lines
        line = lines.line(place)
        signals = {function.__name__: function(line, lines) for function in OF_ROW}
        for step, names in self._NEIGHBOURS:
            if place + step not in self._shared:
                near = lines.line(place + step)
                self._shared[place + step] = [function(near, lines) for function in OF_NEIGHBOURS]
            signals.update(zip(names, self._shared[place + step], strict=True))
        return signals | self._table
