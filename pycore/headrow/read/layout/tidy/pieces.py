"""Words and numbers that were drawn in several goes become one run, which nothing later parts."""

import re
from collections.abc import Sequence
from itertools import pairwise

from ....model import Box
from ..geometry import Index, middle, width
from ..lines import levels
from ..page import NO_GAP, Run
from .signs import AMOUNT, CURRENCY

# The last character of one piece and the first of the next, within a word or a number.
_SEAM = re.compile(r"[^\W\d][a-zß-ÿ]|\d[\d.,]|[.,]\d")
# The parts of an amount in brackets: opening, sign of currency, figure, figure with its end, end.
_PART = re.compile(
    rf"(?P<o>\( ?{CURRENCY}?|{CURRENCY} ?\()|(?P<s>{CURRENCY})|(?P<f>{AMOUNT.pattern})"
    rf"|(?P<g>{AMOUNT.pattern} ?\))|(?P<e>\))"
)
_BRACKETED = re.compile(r"os?(fe|g)")

# Distances in em. Kerning draws a piece back over the one before by up to this.
_KERNING = 0.15
# A closing bracket is no further from its amount than this.
_CLOSING_GAP = 0.6
# A drop cap is this many times the size of its text, whose first line is level with its top.
_DROP_CAP = 2.0


def with_pieces_joined(runs: Sequence[Run], walls: Index[Box]) -> list[Run]:
    result = list(runs[:1])
    for run in runs[1:]:
        last = result[-1]
        if (
            -_KERNING < (run.left - last.right) / run.size < NO_GAP
            and abs(run.top - last.top) < NO_GAP * run.size
            and _SEAM.match(last.text[-1] + run.text[0])
            and not run.turns
            and _style(run) == _style(last)
            # A word that overflows its cell goes on, while two figures may meet at a rule.
            and (run.text[0].isalpha() or not _is_walled(last, run, walls))
        ):
            result[-1] = _joined(last, run)
        else:
            result.append(run)
    return result


def _style(run: Run) -> tuple[object, ...]:
    return round(run.size, 1), run.bold, run.italic, run.turns, run.script, run.struck


def _joined(first: Run, second: Run) -> Run:
    legible = first.legible and second.legible
    return first._replace(right=second.right, text=first.text + second.text, legible=legible)


def _is_walled(before: Run, after: Run, walls: Index[Box]) -> bool:
    y = middle(after)
    return bool(walls.touching(Box(before.right - 1, y - 1, after.left + 1, y + 1)))


def with_brackets_joined(runs: list[Run], walls: Index[Box]) -> list[Run]:
    """The brackets of a negative amount may stand at the edges of its cell, by its neighbours'."""
    tops = {run.top for run in runs if "(" in run.text[:1] + run.text[-1] and len(run.text) < 5}
    changed: dict[Run, Run | None] = {}
    for line in levels(run for run in runs if run.top in tops and not run.turns):
        for found in _BRACKETED.finditer("".join(map(_part, line))):
            parts = line[found.start() : found.end()]
            at = found.start(1) - found.start()
            opening, amount = parts[0], parts[at]
            is_closed = parts[-1].left - amount.right < _CLOSING_GAP * amount.size
            if is_closed and not _is_walled(opening, amount, walls):
                room = sum(width(part) for part in parts[:at])
                changed |= dict.fromkeys(parts)
                changed[amount] = amount._replace(
                    left=max(opening.left, amount.left - room),
                    right=parts[-1].right,
                    text="".join(part.text for part in parts),
                )
    return list(filter(None, (changed.get(run, run) for run in runs))) if changed else runs


def _part(run: Run) -> str:
    found = None if run.script else _PART.fullmatch(run.text)
    return found.lastgroup or " " if found else " "


def with_drop_caps(runs: list[Run]) -> list[Run]:
    """A large initial joins its word, or it would draw all the lines beside it into one."""
    result = runs[:1]
    for cap, run in pairwise(runs):
        if (
            cap.size > _DROP_CAP * run.size
            and len(cap.text) == 1
            and cap.text.isupper()
            and run.text[0].isalpha()
            and abs(run.left - cap.right) < run.size
            and cap.top - run.size < run.top < middle(cap) - run.size
        ):
            result[-1] = run._replace(left=cap.left, text=cap.text + " " * run.spaced + run.text)
        else:
            result.append(run)
    return result
