"""Tables in preformatted text: columns that spaces line up, or that bars divide."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple
from unicodedata import east_asian_width, normalize

from .... import limits
from ....text.kinds import is_figure, is_year, kind_of
from ....text.patterns import lazy_pattern
from .parts import Part
from .placed import Axis, slots_of
from .rows import Rows, Slot, across_all

_BARS = "|│║┃"
_RULE = lazy_pattern(r"(?=.*(?:[-=_─━═~] ?){3})[-=_~+|: \u2500-\u257f]+")
_PHRASE = lazy_pattern(r"\S+(?: \S+)*")
_WORD = lazy_pattern(r"\S+")
_LEADER = lazy_pattern(r"(?: ?\.){4,}")
# The space in "12 400" or in "2031-05-01 10:00" parts no columns.
_ONE_VALUE = lazy_pattern(r"\W*(?:[1-9]\d{0,2}|\d{3}) \d{3}(?!\d)|\d+[-/.]\d+[-/.]\d+ \d\d?:")
_FILLER = "\0"  # the second half of a wide character
_DEEPEST_HEADER = 4  # lines
_FIGURES_IN_A_ROW = 3  # with single spaces, fewer could be a sentence


class _Phrase(NamedTuple):
    start: int
    end: int


def lines_of(part: Part) -> list[str]:
    return "".join(_written(part)).expandtabs().replace("\xa0", " ").split("\n")


def _written(part: Part) -> Iterator[str]:
    for child in part.children:
        if isinstance(child, str):
            yield child
        elif child.tag == "br":
            yield "\n"
        elif child.texts or not child.children:
            yield from _written(child)
            yield "\n" * ("block" in child.style)


def tables_in(lines: Sequence[str]) -> Iterator[Rows]:
    """Each table's `children` are its lines."""
    for block in _blocks(lines):
        own = [_LEADER.sub(lambda dots: " " * len(dots[0]), lines[at].rstrip()) for at in block]
        written = [line for line in own if line and not _is_rule(line)]
        depth = _header_depth(own)
        bars = Counter(sum(map(line.count, _BARS)) for line in written)
        if written and not bars[0] and 2 * max(bars.values()) > len(written):
            rows = _by_bars(written)
        else:
            rows = _by_spaces(written, depth, [line for line in own if _is_rule(line)])
        yield Rows(rows[:depth], rows[depth:], block, "text")


def _is_rule(line: str) -> bool:
    return _RULE.fullmatch(line) is not None


def _is_tabular(line: str) -> bool:
    if _is_rule(line) or "  " in line.strip() or any(bar in line for bar in _BARS):
        return True
    return sum(map(is_figure, line.split())) >= _FIGURES_IN_A_ROW or bool(_LEADER.search(line))


def _blocks(lines: Sequence[str]) -> list[range]:
    """Runs of tabular lines. One goes on over a blank or a heading, unless a new header follows."""
    blocks: list[range] = []
    for at in (at for at, line in enumerate(lines) if _is_tabular(line)):
        gap = lines[blocks[-1].stop : at] if blocks else None
        is_near = gap is not None and len(gap) <= 2 and sum(bool(s.strip()) for s in gap) <= 1
        goes_on = is_near and (not gap or _has_figures(lines[at]))
        if goes_on and (not gap or _lines_up(lines[at], lines[blocks[-1].stop - 1])):
            blocks[-1] = range(blocks[-1].start, at + 1)
        else:
            blocks.append(range(at, at + 1))
    return [block for block in blocks if len(block) > 2]


def _lines_up(line: str, earlier: str) -> bool:
    return _is_rule(earlier) or len(_PHRASE.findall(line)) == len(_PHRASE.findall(earlier))


def _has_figures(line: str) -> bool:
    cells = _PHRASE.findall(re.sub(f"[{_BARS}]", "  ", line))
    words = [*cells, *(cells[-1].split()[1:] if len(cells) == 1 else ())]
    return any(
        kind_of(word) in ("number", "date", "numeric") and not is_year(word) for word in words
    )


def _header_depth(lines: Sequence[str]) -> int:
    """The lines over the first rule or blank below a text, or else those over the first figures."""
    lines = lines[1:] if _is_rule(lines[0]) else lines
    top = lines[: min(_DEEPEST_HEADER + 1, len(lines) - 1)]
    parted = next((at for at, line in enumerate(top) if _is_rule(line) or not line), 0)
    figures = next((at for at, line in enumerate(top) if _has_values(line)), len(top))
    if 0 < parted <= figures or (parted == 1 and top[1]):
        return parted
    return figures if figures < min(len(top), _DEEPEST_HEADER) else 0


def _has_values(line: str) -> bool:
    """A name such as "24HR" or "2031" makes no row of a header."""
    words = re.sub(f"[{_BARS}]", " ", line).split()
    return any(
        kind_of(word) in ("number", "date") or (":" in word and _is_digits(word)) for word in words
    )


def _by_bars(lines: Sequence[str]) -> list[list[Slot]]:
    rows = [re.split(f"[{_BARS}]", line.strip()) for line in lines]
    start = int(all(not row[0] for row in rows))
    stop = -1 if all(not row[-1] for row in rows) else None
    return [[Slot(_part(text)) for text in row[start:stop]] for row in rows]


def _by_spaces(written: Sequence[str], depth: int, rules: Sequence[str]) -> list[list[Slot]]:
    lines = [_one_place_a_character(line) for line in written]
    tabular = [line for line in lines[depth:] if _is_tabular(line)]
    cuts = _gaps_between_figures(tabular) | _gaps_in_rules(rules)
    phrases = [_cut(_phrases(line), line, cuts) for line in lines]
    in_rows = [own for own in phrases[max(depth - 1, 0) :] if len(own) > 1]
    columns = Axis(phrase for own in in_rows for phrase in own)
    limits.check_cells(len(lines), len(columns.starts))
    rows = []
    for at, (line, own) in enumerate(zip(lines, phrases, strict=True)):
        covered = [columns.covered(*phrase) for phrase in own]
        is_heading = len(own) == 1 and len(covered[0]) != 1 and not _has_figures(line)
        if not all(covered) and at < depth - 1:
            covered = [_or_next(each, len(columns.starts)) for each in covered]
        elif is_heading or not all(covered):
            rows.append(across_all(_part(line)))
            continue
        elif at >= depth - 1 or len(line.split()) == len(columns.starts):
            own = _cut(own, line, _spaces_between_columns(line, columns))
            covered = [_or_next(columns.covered(*phrase), len(columns.starts)) for phrase in own]
        parts = (_part(line[start:end]) for start, end in own)
        rows.append(slots_of(zip(covered, parts, strict=True), len(columns.starts)))
    return rows


def _or_next(covered: range, width: int) -> range:
    start = min(covered.start, width - 1)
    return covered or range(start, start + 1)


def _one_place_a_character(line: str) -> str:
    if line.isascii():
        return line
    return "".join(c + _FILLER * (east_asian_width(c) in "WF") for c in normalize("NFC", line))


def _phrases(line: str) -> list[_Phrase]:
    return [_Phrase(*found.span()) for found in _PHRASE.finditer(line)]


def _cut(phrases: Iterable[_Phrase], line: str, cuts: set[int]) -> list[_Phrase]:
    pieces: list[_Phrase] = []
    for start, end in phrases:
        spaces = (at for at in range(start, end) if at in cuts and line[at] == " ") if cuts else ()
        pieces += [_Phrase(a + 1, b) for a, b in pairwise([start - 1, *spaces, end])]
    return pieces


def _gaps_in_rules(rules: Sequence[str]) -> set[int]:
    """A rule may underline each column by itself."""
    return {gap.start() for rule in rules[:2] for gap in re.finditer(r"(?<=\S\S) (?=\S\S)", rule)}


def _gaps_between_figures(lines: Sequence[str]) -> set[int]:
    """Places that are blank in every line, and where a single space parts two figures."""
    gaps = set()
    for line in lines:
        for left, right in pairwise(_WORD.finditer(line)):
            is_tight = right.start() - left.end() == 1
            is_one_value = is_tight and _ONE_VALUE.match(f"{left[0]} {right[0]}")
            if is_tight and not is_one_value and _is_digits(left[0]) and _is_digits(right[0]):
                gaps.add(left.end())
    return {at for at in gaps if all(line[at : at + 1] in ("", " ") for line in lines)}


def _is_digits(word: str) -> bool:
    return is_figure(word) and any(map(str.isdecimal, word))


def _spaces_between_columns(line: str, columns: Axis) -> set[int]:
    """A long text may leave a single space before the next column."""
    gaps = zip(columns.ends, columns.starts[1:], strict=False)
    spaces = (line.rfind(" ", int(end), int(start)) for end, start in gaps)
    return {at for at in spaces if at >= 0}


def _part(text: str) -> Part:
    return Part.around([text.replace(_FILLER, "").strip()], {})
