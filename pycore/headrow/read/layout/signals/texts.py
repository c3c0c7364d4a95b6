"""What the words and the type of one text or one line give away."""

import re
from functools import lru_cache
from typing import NamedTuple

from ....text.captions import CAPTION, FIGURE_CAPTION, NOTE, PAGE_LABEL, numbering_of
from ....text.column_names import names_a_column
from ....text.joining import CJK, LIST_ITEM, LIST_MARKER, ends_open, starts_midway, word_count
from ....text.kinds import is_figure, is_year, kind_of
from ....text.totals import label_of
from ....text.units import is_unit_line
from ....text.vocabulary import word_set
from ..geometry import width
from ..lines import Line, Phrase

# What stands in a cell in place of a number.
_MARKS = word_set("+ ++ +++ ± ○ ◯ ● ◎ △ × ✓ ✔ ✗ ✘ 〃 － ―")
# So many texts of a line are looked up among the usual names of columns.
_NAMES = 4
_LABELLED = re.compile(r"\D[:：]")
_DIGITS, _LETTERS = re.compile(r"\d+(?:,\d{3})*"), re.compile(r"[^\W\d]+(?: [^\W\d]+)*")
_AMOUNT = re.compile(r"\d[.,]\d|\d ?[%€]|[$€£¥] ?\d")


class Wording(NamedTuple):
    value: bool  # a figure, but no year
    year: bool
    numeric: bool  # mostly digits: also dates, ranges and measures
    midway: bool
    open: bool
    colon: bool  # at its end
    labelled: bool  # such as "Printed: 3 May"
    stop: bool
    bracket: bool  # at its start
    marker: bool  # of a list, alone
    item: bool  # of a list
    capitals: bool
    cjk: bool
    words: float
    shape: str  # equal for texts that start and end alike
    form: str  # equal for texts that differ only in their letters and the size of their numbers
    amount: bool  # a figure with a sign, a fraction or thousands, which seldom names a column


@lru_cache(maxsize=8192)
def wording_of(text: str) -> Wording:
    figure, year = is_figure(text) or text in _MARKS, is_year(text)
    numeric = figure or kind_of(text) in ("numeric", "date")
    return Wording(
        figure and not year,
        year,
        numeric,
        not figure and starts_midway(text),
        ends_open(text),
        text[-1] in ":：",
        not figure and bool(_LABELLED.search(text)),
        text[-1] in ".。",
        text[0] in "([（",
        bool(LIST_MARKER.fullmatch(text)),
        not figure and bool(LIST_ITEM.match(text)),
        text.isupper(),
        bool(CJK.match(text)),
        1 if figure else word_count(text),
        _class_of(text[0]) + _class_of(text[-1]) + "n" * numeric,
        _LETTERS.sub("a", _DIGITS.sub("9", text)),
        figure and bool(_AMOUNT.search(text)),
    )


def _class_of(character: str) -> str:
    if character.isalpha():
        return "A" if character.isupper() else "a"
    return "9" if character.isdigit() else character


def first_word_width(text: Phrase) -> float:
    """Roughly, with the space that it would need at the end of another line."""
    letters = 1 if wording_of(text.text).cjk else len(text.text.partition(" ")[0]) + 1
    return width(text) * letters / len(text.text)


def type_of(text: Phrase) -> tuple[bool, bool, int]:
    return text.bold, text.runs[0].italic, round(2 * text.size)


def line_signals(line: Line) -> dict[str, float]:
    phrases, count, text = line.phrases, len(line.phrases), line.text
    words = [wording_of(phrase.text) for phrase in phrases]
    first, last = words[0], words[-1]
    return {
        "texts": count,
        "values": sum([one.value for one in words]) / count,
        "years": sum([one.year for one in words]) / count,
        "numeric": sum([one.numeric for one in words]) / count,
        "labelled": sum([one.labelled for one in words]) / count,
        "brackets": sum([one.bracket for one in words]) / count,
        "midway": sum([one.midway for one in words]) / count,
        "bold": sum([phrase.bold for phrase in phrases]) / count,
        "italic": phrases[0].runs[0].italic,
        "turned": sum([phrase.runs[0].turns > 0 for phrase in phrases]) / count,
        "most_words": max([one.words for one in words]),
        "longest": max(map(width, phrases)) / line.size,
        "width": width(line) / line.size,
        "starts_numeric": first.numeric,
        "starts_midway": first.midway,
        "starts_item": first.marker or first.item,
        "starts_raised": phrases[0].runs[0].script == "raised",
        "capitals": first.capitals,
        "ends_value": last.value,
        "ends_open": last.open,
        "ends_colon": last.colon,
        "ends_stop": last.stop,
        "column_names": sum([names_a_column(one.text) for one in phrases[:_NAMES]]),
        "total": not first.numeric and label_of(phrases[0].text) is not None,
        "caption": bool(CAPTION.match(text) or FIGURE_CAPTION.match(text)),
        "note": bool(NOTE.match(text)),
        "units": count < 3 and is_unit_line(phrases[-1].text),
        "numbered": count < 3 and numbering_of(text) > 0,
        "page_label": count < 4 and any(PAGE_LABEL.fullmatch(one.text) for one in phrases),
    }
