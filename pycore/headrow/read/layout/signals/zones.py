"""Whether white space that runs down a page parts two unrelated things, or two columns of one."""

from collections.abc import Sequence
from itertools import pairwise

from ....learned import Signals
from ....model import Box
from ....text.captions import is_annotation
from ..geometry import Index, around, centre, height, middle, padded, shared_width, width
from ..lines import Line, Phrase
from ..rules import Ruling
from . import ABSENT, FLUSH, flush_share, named, share, typical
from .texts import wording_of

Side = Sequence[Sequence[Phrase]]  # the texts of each line on one side, the nearest first


def zone_signals(
    channel: Box,
    lines: Sequence[Line],
    beyond: Sequence[Line],
    zone: Box,
    ruling: Ruling,
    curves: Index[Box],
) -> Signals:
    """`beyond` are the lines just above and below it."""
    x, em = centre(channel), lines[len(lines) // 2].size
    cut = [(line.phrases, sum([p.left < x for p in line.phrases])) for line in lines]
    left = [phrases[:count][::-1] for phrases, count in cut if count]
    right = [phrases[count:] for phrases, count in cut if count < len(phrases)]
    both = [
        (phrases[count - 1], phrases[count]) for phrases, count in cut if 0 < count < len(phrases)
    ]
    level = sum([abs(a.top + 0.8 * a.size - b.top - 0.8 * b.size) < FLUSH * em for a, b in both])
    drawn = sorted((p.runs[0].order, p.left < x) for line in lines for p in line.phrases)
    left_starts, right_starts = _starts(left), _starts(right)
    left_tops, right_tops = ({round(texts[0].top) for texts in side} for side in (left, right))

    reach = padded(around(lines), em)
    rules = ruling.level_in(reach)
    left_rules = {round(rule.top) for rule in rules if rule.right < channel.right + em}
    right_rules = {round(rule.top) for rule in rules if rule.left > channel.left - em}
    around_rules = ruling.level.between(channel.top - 2 * em, channel.bottom + 2 * em)
    plotted = curves.inside(reach)
    labels = {texts[-1].text for texts in left}
    names = {text.text for texts in left[:2] for text in texts}
    signals = named(left=_side(left, em, -1), right=_side(right, em, 1))
    return signals | {
        "width": width(channel) / em,
        "lines": len(lines),
        "off_centre": abs(x - centre(zone)) / max(width(zone), 1),
        "level_of_fewer": level / min(len(left), len(right)),
        "level_of_more": level / max(len(left), len(right)),
        "left_starts_level": share([top in right_tops for top in left_starts]),
        "right_starts_level": share([top in left_tops for top in right_starts]),
        "starts_together": len(left_starts & right_starts) / len(left_starts | right_starts),
        "turns_in_drawing": (turns := sum([a != b for (_, a), (_, b) in pairwise(drawn)])),
        "turns_a_line": turns / min(len(left), len(right)),
        "top_offset": abs(left[0][0].top - right[0][0].top) / em,
        "bottom_offset": abs(left[-1][0].top - right[-1][0].top) / em,
        "size_offset": abs(signals["left.size"] - signals["right.size"]),
        "left_rules": len(left_rules - right_rules),
        "right_rules": len(right_rules - left_rules),
        "level_rules": len(left_rules & right_rules),
        "crossing_rules": sum(
            [r.left < channel.left < channel.right < r.right for r in around_rules]
        ),
        "walls": sum(map(width, ruling.plumb_in(channel))) / max(height(channel), 1),
        "same_labels": share([texts[0].text in labels for texts in right]),
        "same_names": share([text.text in names for texts in right[:2] for text in texts]),
        "shared_lines": len(both) / len(lines),
        "goes_on": sum([_is_parted_at(x, line) for line in beyond]),
        "rules_end": sum(
            [
                channel.left - em < end < channel.right + em
                for r in rules
                for end in (r.left, r.right)
            ]
        ),
        "curves": sum([shared_width(curve, channel) <= 0 for curve in plotted]),
    }


def _is_parted_at(x: float, line: Line) -> bool:
    return any(a.right < x < b.left for a, b in pairwise(line.phrases))


def _starts(side: Side) -> set[int]:
    """The heights of the lines that follow more space than is usual."""
    pitches = [middle(b[0]) - middle(a[0]) for a, b in pairwise(side)]
    least = 1.2 * min(pitches, default=0)
    later = (texts for texts, pitch in zip(side[1:], pitches, strict=True) if pitch > least)
    return {round(texts[0].top) for texts in (side[0], *later)}


def _side(side: Side, em: float, away: int) -> Signals:
    nearest = [texts[0] for texts in side]
    words = [wording_of(phrase.text) for phrase in nearest]
    leftmost = [wording_of(texts[0 if away > 0 else -1].text) for texts in side]
    widths = [width(phrase) / em for phrase in nearest]
    gaps = [-shared_width(texts[0], texts[1]) / em for texts in side if len(texts) > 1]
    widest = max(widths)
    return {
        "lines": len(side),
        "texts": sum(map(len, side)) / len(side),
        "split": len(gaps) / len(side),
        "next_gap": typical(gaps) if gaps else ABSENT,
        "size": typical([phrase.size for phrase in nearest]) / em,
        "length": typical(widths),
        "longest": widest,
        "full": share([one > 0.85 * widest for one in widths]),
        "prose": share([one.words >= 5 for one in words]),
        "midway": share([one.midway or one.open for one in words]),
        "numeric": share([one.numeric for one in words]),
        "starts_numeric": share([one.numeric for one in leftmost]),
        "markers": share([one.marker for one in words]),
        "colons": share([one.colon for one in words]),
        "flush_left": flush_share([phrase.left for phrase in nearest], em),
        "flush_right": flush_share([phrase.right for phrase in nearest], em),
        "first_bold": nearest[0].bold,
        "first_texts": len(side[0]),
        "items": share([one.item or one.marker for one in leftmost]),
        "ends_numeric": share([wording_of(t[-1 if away > 0 else 0].text).numeric for t in side]),
        "caption": any(is_annotation(texts[0 if away > 0 else -1].text) for texts in side[:2]),
    }
