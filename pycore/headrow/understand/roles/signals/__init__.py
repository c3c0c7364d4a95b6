"""What the model sees of a row: its own signals, some of its neighbours', and the table's."""

from ..survey import Survey
from . import content, likeness, position, rules, shape, style
from .registry import ABSENT, MANY, OF_NEIGHBOURS, OF_ROW

__all__ = ["RowSignals", "content", "likeness", "position", "rules", "shape", "style"]


def _of_table(survey: Survey) -> dict[str, float]:
    body = survey.body
    return {
        "table.columns": min(survey.width, MANY),
        "table.figure_columns": len(body.figure_columns) / survey.width,
        "table.fill": body.fill / survey.width,
        "table.lone_rows": 1 - len(survey.full) / len(survey.shown),
        "table.th_labels": body.th_labels,
        "table.bold_labels": body.bold_labels - body.bold_values,
        "table.colon_labels": body.colon_labels,
        "table.column_words_as_labels": body.named_labels,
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

    def __init__(self, survey: Survey) -> None:
        self._survey = survey
        self._table = _of_table(survey)
        self._shared = dict.fromkeys((-1, len(survey.shown)), [ABSENT] * len(OF_NEIGHBOURS))

    def of(self, place: int) -> dict[str, float]:
        survey = self._survey
        line = survey.line(place)
        signals = {function.__name__: function(line, survey) for function in OF_ROW}
        for step, names in self._NEIGHBOURS:
            if place + step not in self._shared:
                near = survey.line(place + step)
                self._shared[place + step] = [function(near, survey) for function in OF_NEIGHBOURS]
            signals.update(zip(names, self._shared[place + step], strict=True))
        return signals | self._table
