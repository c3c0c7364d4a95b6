"""Rules that are typed: with box-drawing characters, or with + - and |."""

import re
from collections.abc import Iterator, Sequence

from ..geometry import Index, centre, middle, padded
from ..page import Rule, Run

# The sides that each character reaches from its centre.
_BOX_DRAWING = {
    character: sides
    for characters, sides in {
        "│┃║": "tb",
        "─━═": "lr",
        "┌┏╔╭": "rb",
        "┐┓╗╮": "lb",
        "└┗╚╰": "rt",
        "┘┛╝╯": "lt",
        "├┣╠╞╟": "tbr",
        "┤┫╣╡╢": "tbl",
        "┬┳╦╤╥": "lrb",
        "┴┻╩╧╨": "lrt",
        "┼╋╬╪╫": "lrtb",
    }.items()
    for character in characters
}
_PIPES = frozenset("|¦")
# These are runs by themselves, since each marks a place.
CORNERS = frozenset(_BOX_DRAWING) - frozenset("─━═") | _PIPES

# Fewer dashes than five may stand for a missing value.
_TYPED_RULE = re.compile(
    r"(?:[-=]+ )*[-_=—–−]{5,}(?: [-=]+)*|={3,}|[─━═]{2,}"
    r"|[+:]?(?:[-=]{2,}[+:]{1,2})+[-=]*|:-{3,}"
)
_STARTS_RULE = "-_=—–−─━═+:"


def without_borders(runs: Sequence[Run]) -> tuple[list[Run], list[Rule]]:
    kept: list[Run] = []
    rules: list[Rule] = []
    boxed = any("t" in _BOX_DRAWING.get(run.text, "") for run in runs)
    pipes = Index(run for run in runs if run.text in _PIPES)
    typed = {run for run in runs if run.text[0] in _STARTS_RULE and _TYPED_RULE.fullmatch(run.text)}
    if typed:
        typed.update(_short_pieces(runs, typed))
    is_typed = bool(pipes.items and typed)
    for run in runs:
        if boxed and run.text in _BOX_DRAWING:
            rules += _arms(run, _BOX_DRAWING[run.text])
        elif is_typed and run.text in _PIPES and _is_stacked(run, pipes):
            rules += _arms(run, "tb")
        elif typed and run in typed:
            rules.append(Rule(run.left, middle(run), run.right, middle(run)))
        else:
            kept.append(run)
    return kept, rules


def _short_pieces(runs: Sequence[Run], typed: set[Run]) -> list[Run]:
    """A narrow column has a short piece of a typed rule, on a line that holds nothing else."""
    tops = {run.top for run in typed}
    rest = [run for run in runs if run.top in tops and run not in typed]
    written = {run.top for run in rest if run.text.strip("-–−=_+ ")}
    return [run for run in rest if run.top not in written]


def _is_stacked(pipe: Run, pipes: Index[Run]) -> bool:
    """A pipe that parts words has no other right above or below it, beyond a typed rule."""
    near = pipes.touching(padded(pipe, 2 * pipe.size))
    return any(other is not pipe and abs(other.left - pipe.left) < pipe.size / 20 for other in near)


def _arms(run: Run, sides: str) -> Iterator[Rule]:
    """The strokes of a character, lengthened to meet those of the next line."""
    x, y = centre(run), middle(run)
    if "l" in sides or "r" in sides:
        yield Rule(run.left if "l" in sides else x, y, run.right if "r" in sides else x, y)
    if "t" in sides or "b" in sides:
        yield Rule(x, y - run.size * ("t" in sides), x, y + run.size * ("b" in sides))
