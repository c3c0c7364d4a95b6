"""The text of runs that belong together: a cell's, or a paragraph's."""

import re
from collections.abc import Container, Iterator, Sequence
from itertools import groupby, pairwise

from ....text.joining import BREAK, CJK, joined
from ....text.note_marks import bare_mark, lowered, raised, raised_marks, split_trailing_marks
from ..direction import in_reading_order
from ..geometry import centre
from ..lines import levels, space_between
from ..page import Run, turned_run
from ..tidy.letters import with_whole_words
from ..tidy.scripts import with_scripts, with_scripts_set_off

# Type under this share of the size of other type is clearly smaller.
_OTHER_SIZE = 0.8
# Digits of one figure differ less in size than by this share, even from font to font.
_SMALL_DIGIT = 0.67
_MINUS = ("-", "–", "−")
# After these a raised digit is a power, even on a page that has a footnote of that number.
_TAKES_POWER = re.compile(r"(?:(?<![\d.,])10|(?<![^\W\d])(?:[kcdm]?m|ft|[rRχ]))$")
# After an amount it is a note mark, even if its note is on another page.
_TAKES_NO_POWER = re.compile(
    r"[-−+(]?(?:[$€£¥] ?[\d.,]+|[\d.,]+ ?[%€]|\d{1,3}(?:,\d{3})+(?:\.\d+)?|\d{4,})\)?"
)
_WHOLE_PRICE = re.compile(r"[$€£] ?\d{1,3}[.,]?")
_RAISED_AFTER_FIGURE = re.compile(r"\W*[\d.,]+[%)]?([⁰¹²³⁴-⁹]+)")
# A raised ring is a degree sign, and so is a raised o before the letter of a scale.
_RINGS = ("○", "◦", "∘")
_SCALE = re.compile(r"[CF]\b")
# A Chinese date that is spread out to fill its cell, digits and all.
_SPREAD_DATE = re.compile(r"(?<!\d)\d(?: \d){1,3} ?[年月日](?: ?\d(?: \d)? ?[月日])*")


def text_of(runs: Sequence[Run], footnotes: Container[str] = ()) -> tuple[str, tuple[str, ...]]:
    """The text, and the note marks taken out of it. `footnotes` are the marks that have a note."""
    if not runs[-1].text[-1].isascii():
        runs = _with_typed_script_apart(runs)
    if len(runs) == 1:
        return split_trailing_marks(in_reading_order(runs[0].text.removesuffix(BREAK)))
    if turns := max(runs, key=lambda run: len(run.text)).turns:
        runs = [turned_run(run, -turns) for run in sorted(runs, key=_order)]
        runs = with_whole_words(with_scripts(runs), ())
    if _is_written_downwards(runs):
        return split_trailing_marks("".join(run.text for run in sorted(runs, key=_order)))
    notes: list[str] = []
    paragraphs = [
        joined(*(in_reading_order(_line_text(level, footnotes, notes)) for level in alike))
        for alike in _by_size(levels(with_scripts_set_off(runs)))
    ]
    if not any(paragraphs):
        return " ".join(notes), ()
    text, trailing = split_trailing_marks("\n".join(filter(None, paragraphs)).replace(BREAK, ""))
    return text, (*notes, *trailing)


def _with_typed_script_apart(runs: Sequence[Run]) -> Sequence[Run]:
    """Digits that are raised by their own shape may be a note mark like any others."""
    *earlier, last = runs
    found = _RAISED_AFTER_FIGURE.fullmatch("".join(run.text for run in runs))
    if not found or last.turns or any(run.script for run in runs) or found[1] not in last.text:
        return runs
    mark = last._replace(left=last.right, text=bare_mark(found[1]), script="raised")
    rest = last.text.removesuffix(found[1])
    return [*earlier, *([last._replace(text=rest)] if rest else ()), mark]


def _order(run: Run) -> int:
    return run.order


def _is_written_downwards(runs: Sequence[Run]) -> bool:
    """Whether Chinese characters are drawn down one line, and then down the next to its left."""
    # A short number is set across such a line.
    are_single = all(len(run.text) <= (2 if run.text.isdecimal() else 1) for run in runs)
    if not are_single or not any(CJK.match(run.text) for run in runs):
        return False
    steps = list(pairwise(sorted(runs, key=_order)))
    down = sum(abs(centre(a) - centre(b)) < a.size / 2 and b.top > a.top for a, b in steps)
    back = sum(centre(b) < centre(a) - a.size / 2 and b.top < a.bottom for a, b in steps)
    return down > back > 0 and down + back == len(steps)


def _by_size(lines: Sequence[Sequence[Run]]) -> Iterator[Sequence[Sequence[Run]]]:
    """A line in much smaller or larger type does not go on from the one above."""
    sizes = [max(run.size for run in line) for line in lines]
    changes = [
        at
        for at in range(1, len(lines))
        if min(sizes[at - 1 : at + 1]) < _OTHER_SIZE * max(sizes[at - 1 : at + 1])
    ]
    return (lines[start:end] for start, end in pairwise([0, *changes, len(lines)]))


def _is_mark_of_amount(small: str, before: str) -> bool:
    """A price list raises the cents: $12⁹⁹."""
    if not small.replace(",", "").replace(" ", "").isdecimal() or not _TAKES_NO_POWER.fullmatch(
        before
    ):
        return False
    return len(small) != 2 or not _WHOLE_PRICE.fullmatch(before)


def _apart_if_small(run: Run, before: Run) -> Run:
    """A much smaller digit is no part of the figure before it, even on its baseline."""
    is_small = run.size <= _SMALL_DIGIT * before.size and run.text.isdecimal() and not run.script
    is_next = is_small and before.text[-1].isdecimal() and not space_between(before, run)
    return run._replace(script="raised") if is_next else run


def _line_text(runs: Sequence[Run], footnotes: Container[str], notes: list[str]) -> str:
    runs = [runs[0], *(_apart_if_small(run, before) for before, run in pairwise(runs))]
    text, last = "", runs[0]
    for script, group in groupby(runs, lambda run: run.script):
        if not script:
            for run in group:
                text += (space_between(last, run) if text else "") + run.text
                last = run
            continue
        together = list(group)
        small = together[0].text + "".join(
            space_between(a, b) + b.text for a, b in pairwise(together)
        )
        before, last = last, together[-1]
        if script == "lowered":
            text += lowered(small)
            continue
        following = runs[runs.index(last) + 1 :]
        if small in _RINGS or (small in "oO0" and following and _SCALE.match(following[0].text)):
            text += (space_between(before, together[0]) if text else "") + "°"
            continue
        if small in _MINUS and not text and following and following[0].text[0].isdecimal():
            text = "−"
            continue
        has_note = small.split(",")[0] in footnotes and not _TAKES_POWER.search(text[-4:])
        has_note = has_note or _is_mark_of_amount(small, text)
        marks = raised_marks(small, text, "", linked=has_note)
        notes += marks
        text += "" if marks else raised(small)
    return text if text.isascii() else _SPREAD_DATE.sub(lambda date: date[0].replace(" ", ""), text)
