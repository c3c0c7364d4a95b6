"""Whether one of the first lines is in the table at all, and whether it is in the header."""

from collections import Counter
from collections.abc import Sequence
from itertools import pairwise

from ....learned import Signals
from ....model import Box
from ..geometry import centre
from ..lines import Line
from ..structure.columns import Columns, Entry
from . import ABSENT, FLUSH, named, only, share, typical
from .drawing import drawing_signals
from .spaces import Space, cover, space_signals
from .texts import line_signals, type_of, wording_of

# A rule along this share of the table runs across it.
_ACROSS = 0.85
# So many of the last lines stand for the body.
_BODY_LINES = 30
_PLAIN_BODY = 4
_OF_NEIGHBOUR = (
    *("filled", "labelled_row", "values", "years", "bold", "midway", "like_body", "names_values"),
    *("spanning", "size", "off_centre", "caption", "units", "ends_open", "ends_colon"),
    *("past_labels", "amounts", "counts", "body_type"),
)


def before_body(entries: Sequence[Entry]) -> int:
    """How many lines there are until the body has plainly begun, with several full of values."""
    in_a_row = 0
    for at, entry in enumerate(entries):
        values = sum([wording_of(text.text).value for text in entry.cells.values()])
        in_a_row = in_a_row + 1 if 0 in entry.cells and 2 * values >= len(entry.cells) > 2 else 0
        if in_a_row == _PLAIN_BODY:
            return at
    return len(entries)


def head_signals(
    entries: Sequence[Entry], spaces: Sequence[Space], columns: Columns, count: int
) -> list[Signals]:
    """Of the first `count` lines."""
    table = Box(columns.edges[0].at, 0, columns.edges[-1].at, 0)
    start = max(min(len(entries) // 2, _BODY_LINES // 2), len(entries) - _BODY_LINES)
    body = _Body(entries[start:], columns)
    own = [body.compared(entry) for entry in entries[: count + 2]]
    gaps = [space.gap for space in spaces[max(start, 1) : -1]]
    usual_gap, least_gap = typical(gaps), min(gaps, default=ABSENT)
    across = [
        max(cover(space.inked, table), cover(space.shaded, table)) > _ACROSS for space in spaces
    ]
    of_body = {
        "lines": len(entries),
        "columns": columns.count,
        "ruled": columns.ruled,
        "numeric": share(body.numeric.values()),
        "bold": body.bold,
        "row_rules": share(across[max(start, 1) : -1]),
        "shaded": share([space.shade_below for space in spaces[start:-1]]),
        "gap": usual_gap,
    }
    split = next((at for at, entry in enumerate(entries) if len(entry.cells) > 1), 0)
    full = next((at for at, one in enumerate(own) if one["filled"] > 0.6), count)
    record = next((at for at, one in enumerate(own) if one["record"]), count + 2)
    drawing = drawing_signals([entry.line for entry in entries[: count + _PLAIN_BODY]])
    # The first rule under the names, and the first line of amounts.
    floor = next((at for at in range(full + 1, len(entries)) if across[at]), None)
    amounts = next((at for at, one in enumerate(own) if one["amounts"] > 0.5), count + 2)
    headings = [entry.line for entry in entries[record:] if len(entry.cells) == 1][:_BODY_LINES]
    named_columns: set[int] = set()
    found: list[Signals] = []
    for at, entry in enumerate(entries[:count]):
        above, below = own[split:at], own[at + 1 :]
        rule_above = next((one for one in range(at, -1, -1) if across[one]), None)
        rule_below = next((one for one in range(at + 1, len(across)) if across[one]), None)
        signals = named(
            line=own[at],
            upper=only(own[at - 1] if at else {}, _OF_NEIGHBOUR),
            lower=only(below[0] if below else {}, _OF_NEIGHBOUR),
            next_lower=only(below[1] if below[1:] else {}, _OF_NEIGHBOUR[:8]),
            over=space_signals(spaces[at], table),
            under=space_signals(spaces[at + 1], table),
            body=of_body,
            drawing=drawing[at],
        )
        found.append(
            signals
            | {
                "place": at,
                "after_split": at - split,
                "after_full": at - full,
                "after_record": at - record,
                "after_amounts": at - amounts,
                "after_floor": ABSENT if floor is None else at - floor,
                "above_floor": ABSENT if floor is None or floor > amounts else at < floor,
                "drawing.new_row_below": drawing[at + 1]["new_row"],
                "like_heading": len(entry.cells) == 1
                and any(_are_set_alike(entry.line, one) for one in headings),
                "upper_type": _same_type(entry, entries[at - 1]) if at else ABSENT,
                "lower_type": _same_type(entry, entries[at + 1]) if below else ABSENT,
                "records_above": sum([one["record"] for one in above]),
                "full_above": sum([one["filled"] > 0.6 for one in above]),
                "labels_above": sum([one["labelled_row"] for one in above]),
                "bold_above": share([one["bold"] for one in above]),
                "like_body_above": max([one["like_body"] for one in above], default=ABSENT),
                "names_below": max([one["names_values"] for one in below[:5]], default=ABSENT),
                "named": len(named_columns) / columns.count,
                "newly_named": len(entry.cells.keys() - named_columns) / columns.count,
                "rules_above": sum(across[split + 1 : at + 1]),
                "rules_since_full": sum(across[full + 1 : at + 1]),
                "rules_to_record": sum(across[at + 1 : record + 1]),
                "to_rule_above": ABSENT if rule_above is None else at - rule_above,
                "to_rule_below": ABSENT if rule_below is None else rule_below - at,
                "over.extra": spaces[at].gap - usual_gap,
                "over.over_least": spaces[at].gap - least_gap,
                "under.extra": spaces[at + 1].gap - usual_gap,
                "widest_above": max([s.gap for s in spaces[full + 1 : at + 1]], default=ABSENT),
                "widest_below": max([s.gap for s in spaces[at + 1 : full + 1]], default=ABSENT),
            }
        )
        named_columns.update(entry.cells if at >= split else ())
    return found


def _are_set_alike(line: Line, other: Line) -> bool:
    text, twin = line.phrases[0], other.phrases[0]
    offset = min(abs(line.left - other.left), abs(centre(line) - centre(other)))
    return (
        line is not other
        and offset < FLUSH * line.size
        and (type_of(text), text.text.isupper()) == (type_of(twin), twin.text.isupper())
    )


def _same_type(entry: Entry, other: Entry) -> bool:
    return type_of(entry.line.phrases[-1]) == type_of(other.line.phrases[-1])


def _counts(texts: Sequence[str]) -> float:
    """How many of its numbers follow the one before by the usual step, as those of names do."""
    numbers = [int(one) for text in texts if (one := text.replace(".", "")[:9]).isdecimal()]
    steps = Counter(b - a for a, b in pairwise(numbers) if a != b)
    return max(steps.values()) / (len(numbers) - 1) if steps.total() > 1 else ABSENT


class _Body:
    """What the texts of each column are like, low in the table."""

    def __init__(self, entries: Sequence[Entry], columns: Columns) -> None:
        self._columns = columns
        self._texts = [
            [entry.cells[at] for entry in entries if at in entry.cells]
            for at in range(columns.count)
        ]
        words = [[wording_of(text.text) for text in texts] for texts in self._texts]
        self._shapes = [Counter(one.shape for one in column) for column in words]
        self._forms = [{one.form for one in column} for column in words]
        self._types = {type_of(text) for texts in self._texts for text in texts[-6:]}
        self.numeric = {
            at: share([one.numeric for one in column]) for at, column in enumerate(words) if column
        }
        self._size = typical([entry.line.size for entry in entries])
        self.bold = share([text.bold for texts in self._texts for text in texts])

    def compared(self, entry: Entry) -> dict[str, float]:
        line, cells, columns = entry.line, entry.cells, self._columns
        em, edges = self._size, columns.edges
        words = {at: wording_of(text.text) for at, text in cells.items()}
        known = [at for at in cells if self._texts[at]]
        over_numbers = [at for at in known if self.numeric[at] > 0.5]
        values = sum([one.value for at, one in words.items() if at])
        reaches = [columns.reach(phrase) for phrase in line.phrases]
        others = {at: [t for t in self._texts[at][-6:] if t is not cells[at]] for at in known}
        return line_signals(line) | {
            "filled": len(cells) / columns.count,
            "crowded": len(line.phrases) - len(cells),
            "labelled_row": 0 in cells,
            "first_column": min(cells) / columns.count,
            "record": 0 in cells and 2 * values >= max(len(cells) - 1, 1),
            "spanning": share([first < last for first, last in reaches]),
            "label_reach": reaches[0][1] if 0 in cells else ABSENT,
            "names_values": share([not words[at].value for at in over_numbers]),
            "like_body": share(
                [self._shapes[at][words[at].shape] / len(self._texts[at]) for at in known]
            ),
            "form_in_body": share([words[at].form in self._forms[at] for at in known if at]),
            "body_type": share([type_of(text) in self._types for text in cells.values()]),
            "amounts": share([one.amount for at, one in words.items() if at]),
            "counts": _counts([text.text for text in cells.values()]),
            "text_in_body": share(
                [any(t.text == cells[at].text for t in others[at]) for at in known]
            ),
            "flush": share(
                [
                    any(
                        min(abs(t.left - cells[at].left), abs(t.right - cells[at].right))
                        < FLUSH * em
                        for t in others[at]
                    )
                    for at in known
                ]
            ),
            "size": line.size / em,
            "left": (line.left - edges[0].at) / em,
            "right": (line.right - edges[-1].at) / em,
            "off_centre": abs(centre(line) - (edges[0].at + edges[-1].at) / 2) / em,
            "past_labels": (line.left - edges[1].at) / em,
            "off_values_centre": abs(centre(line) - (edges[1].high + edges[-1].at) / 2) / em,
        }
