"""Chinese and Japanese names whose characters are spread evenly along a rule of their own."""

from collections.abc import Sequence
from itertools import pairwise

from ....text.joining import CJK
from ..geometry import centre, middle, width
from ..lines import Line, line_of, phrase_of
from ..page import Rule, Run

# In em: how far the rule may lie under the name and reach past it, and how much its gaps differ.
_DROP = 1.0
_FLUSH = 0.8
_EVEN = 0.3
# A rule along this share of the table is under all of its names.
_ACROSS = 0.9
_HEADER_LINES = 8


def with_spread_names(lines: Sequence[Line], rules: Sequence[Rule], table: float) -> list[Line]:
    """Each is one phrase that no gutter cuts. `table` is the table's width."""
    return [
        _gathered(line, rules, table) if at < _HEADER_LINES and CJK.search(line.text) else line
        for at, line in enumerate(lines)
    ]


def _gathered(line: Line, rules: Sequence[Rule], table: float) -> Line:
    runs = [run for phrase in line.phrases for run in phrase.runs]
    names: list[list[Run]] = []
    for rule in rules:
        if middle(line) < rule.top < line.bottom + _DROP * line.size:
            own = [run for run in runs if rule.left < centre(run) < rule.right]
            if rule.inked and width(rule) < _ACROSS * table and _is_spread(own, rule):
                names.append(own)
                runs = [run for run in runs if run not in own]
    if not names:
        return line
    rests = ([run for run in phrase.runs if run in runs] for phrase in line.phrases)
    wholes = (phrase_of(name)._replace(is_whole=True) for name in names)
    return line_of(sorted([*(phrase_of(rest) for rest in rests if rest), *wholes]))


def _is_spread(runs: Sequence[Run], rule: Rule) -> bool:
    if len(runs) < 2 or not all(len(run.text) == 1 and CJK.match(run.text) for run in runs):
        return False
    em, gaps = runs[0].size, [b.left - a.right for a, b in pairwise(runs)]
    return (
        max(runs[0].left - rule.left, rule.right - runs[-1].right) < _FLUSH * em
        and max(gaps) - min(gaps) < _EVEN * em
        # Names of one character each come round again: 男 女 男 女.
        and 2 * len({run.text for run in runs}) > len(runs)
    )
