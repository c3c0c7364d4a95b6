"""Running text, and the zones into which its columns cut a page."""

import math
from collections.abc import Iterator, Sequence
from itertools import pairwise

from ....model import Box
from ....text.joining import starts_midway, word_count
from ..geometry import Index, around, centre, middle, shared_width, width
from ..lines import Line, Phrase, cut_at
from ..page import Rule

# A line of prose has this many words and is this many em long. A paragraph has this many lines.
_WORDS = 5
_LENGTH = 13
_LINES = 3
# Lines of a paragraph are at most this many em apart, double spacing included.
_LEADING = 2.6
# All but the last reach this share of the paragraph's width.
_FULL = 0.8
# Two of its lines have this share of their width in common, even with an indent.
_ALIKE = 0.65
# A column beside a paragraph has this share of its number of lines.
_BESIDE = 1 / 3
# A rule that reaches this many points past a gap on both sides closes it.
_PAST_GAP = 40
# A page has few columns of text. This bounds the work on one that is made to have thousands.
_MOST_CUTS = 12


def is_wordy(phrase: Phrase) -> bool:
    return width(phrase) >= _LENGTH * phrase.size and word_count(phrase.text) >= _WORDS


def _paragraphs_in(lines: Sequence[Line]) -> list[list[Phrase]]:
    """Stacks of long lines that read on from one to the next."""
    stacks: list[list[Phrase]] = []
    growing: list[list[Phrase]] = []
    for line in lines:
        growing = [s for s in growing if middle(line) - middle(s[-1]) <= _LEADING * s[-1].size]
        for phrase in filter(is_wordy, line.phrases):
            stack = next((s for s in growing[-_MOST_CUTS:] if _is_under(s[-1], phrase)), None)
            if stack is None:
                stacks.append(stack := [])
                growing.append(stack)
            stack.append(phrase)
    return [stack for stack in stacks if _reads_on(stack)]


def _is_under(above: Phrase, phrase: Phrase) -> bool:
    alike = shared_width(above, phrase) > _ALIKE * max(width(above), width(phrase))
    return alike and phrase.top > above.top and abs(above.size - phrase.size) < 1


def _reads_on(stack: Sequence[Phrase]) -> bool:
    if len(stack) < _LINES:
        return False
    widest = max(map(width, stack))
    flowing = sum(
        width(above) >= _FULL * widest and (starts_midway(line.text) or _is_sentence(line.text))
        for above, line in pairwise(stack)
    )
    return 2 * flowing >= len(stack)


def _is_sentence(text: str) -> bool:
    """Chinese has no capitals to go by, but a name in a column has no commas or full stops."""
    return "，" in text or "。" in text


def zones_of(lines: Sequence[Line], rules: Sequence[Rule], tables: Index[Box]) -> list[list[Line]]:
    """The lines, cut apart wherever a column of prose stands beside something else.

    `tables` are areas that look like tables: a paragraph there is a cell.
    """
    zones, pending, cuts = [], [list(lines)], 0
    while pending:
        zone = pending.pop()
        parts = next(_cuts(zone, rules, tables), None) if cuts < _MOST_CUTS else None
        if parts:
            pending += [part for part in reversed(parts) if part]
            cuts += 1
        else:
            zones.append(zone)
    return zones


def _cuts(
    lines: list[Line], rules: Sequence[Rule], tables: Index[Box]
) -> Iterator[list[list[Line]]]:
    for paragraph in sorted(_paragraphs_in(lines), key=len, reverse=True)[:_MOST_CUTS]:
        box, em = around(paragraph), paragraph[0].size
        if tables.touching(box):
            continue
        beside = [line for line in lines if box.top <= middle(line) <= box.bottom]
        for x in (box.right + em / 4, box.left - em / 4):
            others = [
                p for line in beside for p in line.phrases if (centre(p) < x) != (centre(box) < x)
            ]
            if not _is_neighbour(others, paragraph) or any(_crosses(line, x) for line in beside):
                continue
            start, end = _clear_stretch(lines, rules, box, x)
            if start < end:
                yield [lines[:start], *cut_at(lines[start:end], x), lines[end:]]


def _is_neighbour(others: Sequence[Phrase], paragraph: Sequence[Phrase]) -> bool:
    """A column beside a paragraph has many lines. The other cells of a row have few."""
    return len({round(phrase.top) for phrase in others}) >= max(_LINES, _BESIDE * len(paragraph))


def _crosses(line: Line, x: float) -> bool:
    return any(phrase.left < x < phrase.right for phrase in line.phrases)


def _clear_stretch(
    lines: Sequence[Line], rules: Sequence[Rule], box: Box, x: float
) -> tuple[int, int]:
    """The lines around a paragraph, as far as nothing crosses the gap at `x`."""
    left, right = min(x - _PAST_GAP, centre(box)), max(x + _PAST_GAP, centre(box))
    barriers = [rule.top for rule in rules if rule.left < left and right < rule.right]
    barriers += [middle(line) for line in lines if _crosses(line, x)]
    top = max((y for y in barriers if y < middle(box)), default=-math.inf)
    bottom = min((y for y in barriers if y >= middle(box)), default=math.inf)
    inside = [at for at, line in enumerate(lines) if top < middle(line) < bottom]
    return (inside[0], inside[-1] + 1) if inside else (0, 0)
