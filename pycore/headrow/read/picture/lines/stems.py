"""The parts of plumb rules that are a letter's stem, which happens to stand in line with a rule."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

import numpy as np

from ....model import Box
from ...layout.geometry import Index, centre, height, middle, padded, shared_height, united, width
from ...layout.page import Rule
from ..patches import Patch
from ..pixels import Mask, Pixels, window

# In em. A stem and the gaps to the rules of its row are no longer than this.
LONGEST_STEM = 3.5
# In em. In lower rows, stems that stand one over another pass for a line.
_TIGHT_ROW = 1.8
# Blurred, the gap between a stem and a rule still has less than this share of the stem's darkness.
_GAP = 0.7
# In em. A stroke this short may be a letter, even close beside a wall.
_LETTER = 1.25
# In em. A first or last letter reaches this far beyond its core.
_BEYOND_CORE = 0.35
# A rule is broken where it has less than this share of its usual darkness.
_BROKEN = 0.25
# A rule that is broken along more than this share of its length is dotted, or worn.
_WORN = 0.03
# In em: the most that a wall is thick, and the least that a row is high.
_THIN, _LOWEST_ROW = 0.3, 1.1
# A wall has this share of its usual darkness all along.
_UNBROKEN = 0.85


def without_stems(
    rules: Sequence[Rule], pixels: Pixels, cores: Index[Box], em: float
) -> tuple[list[Rule], list[Rule]]:
    """The rules, and the stems."""
    floors = Index(rule for rule in rules if width(rule))
    kept, stems = list[Rule](), list[Rule]()
    for rule in rules:
        parts = _parts(rule, floors, em) if height(rule) and rule.inked else []
        own = _stems_among(parts, rule, pixels, cores, em)
        tails = _tails_among([part for part in parts if part not in own], rule, pixels, cores, em)
        stems += (tail._replace(top=tail.top - em / 3) for tail in tails)
        stems += own
        own += tails
        rest = united((part.top, part.bottom) for part in parts if part not in own)
        kept += [rule._replace(top=top, bottom=bottom) for top, bottom in rest] if own else [rule]
    return kept, stems


def rejected(plumb: Sequence[Rule], rules: Sequence[Rule], em: float) -> list[Rule]:
    """The short pieces that became part of no wall. They may be strokes of letters."""
    walls = [rule for rule in rules if height(rule)]
    return [
        piece
        for piece in plumb
        if height(piece) < LONGEST_STEM * em
        and not any(
            abs(one.left - piece.left) < (em / 3 if height(piece) < _LETTER * em else em / 2)
            and shared_height(one, piece) > -em
            for one in walls
        )
    ]


def short_walls(
    marks: Sequence[Patch], rules: Sequence[Rule], pixels: Pixels, em: float
) -> Iterator[Rule]:
    """In one tight row a wall is no higher than a letter, but runs unbroken from rule to rule."""
    floors = Index(rule for rule in rules if width(rule) > LONGEST_STEM * em)
    for mark in marks:
        if width(mark) < _THIN * em and em / 2 < height(mark) < _TIGHT_ROW * em:
            x, near = centre(mark), floors.between(mark.top - em / 3, mark.bottom + em / 3)
            ys = [one.top for one in near if one.left - em / 4 < x < one.right + em / 4]
            if len(ys) == 2 and ys[1] - ys[0] > max(height(mark), _LOWEST_ROW * em):
                wall = Rule(x, ys[0], x, ys[1])
                if _is_unbroken(wall, pixels, em):
                    yield wall


def _is_unbroken(wall: Rule, pixels: Pixels, em: float) -> bool:
    zone, line = (
        pixels[window(Box(wall.left - reach, wall.top, wall.left + reach, wall.bottom))]
        for reach in (em / 2, em / 8)
    )
    depths = np.percentile(zone, 80) - line.min(axis=1)
    return bool(depths.min() > _UNBROKEN * np.median(depths) > 0)


def _parts(wall: Rule, floors: Index[Rule], em: float) -> list[Rule]:
    """From one level rule to the next."""
    near = floors.between(wall.top + em / 2, wall.bottom - em / 2)
    cuts = [one.top for one in near if one.left - em / 2 < wall.left < one.right + em / 2]
    return [wall._replace(top=a, bottom=b) for a, b in pairwise([wall.top, *cuts, wall.bottom])]


def _stems_among(
    parts: Sequence[Rule], wall: Rule, pixels: Pixels, cores: Index[Box], em: float
) -> list[Rule]:
    """They touch a text and stop short of it, though the rest of the wall is whole."""
    if parts and all(
        height(part) < _TIGHT_ROW * em and _is_letter(part, pixels, em) for part in parts
    ):
        return list(parts)
    reach = _BEYOND_CORE * em
    suspects = [
        part
        for part in parts
        if height(part) < LONGEST_STEM * em
        and any(
            part.top < middle(core) < part.bottom
            for core in cores.touching(
                Box(part.left - reach, part.top, part.left + reach, part.bottom)
            )
        )
    ]
    if not suspects:
        return []
    broken = _breaks(wall, pixels, em)
    places = np.arange(len(broken)) + int(wall.top)
    rows = {part: (part.top <= places) & (places < part.bottom) for part in suspects}
    stems = [one for one in suspects if em / 8 < broken[rows[one]].sum() < height(one) - em / 2]
    rest = broken[~np.any([rows[stem] for stem in stems], axis=0)] if stems else broken
    return stems if len(stems) <= 2 and rest.sum() <= _WORN * len(rest) + em / 8 else []


def _tails_among(
    parts: Sequence[Rule], wall: Rule, pixels: Pixels, cores: Index[Box], em: float
) -> list[Rule]:
    """Its top, if that reaches beyond a level rule and across a gap to the tail of a letter."""
    if len(parts) < 2 or parts[0].top != wall.top or height(parts[0]) > _LETTER * em:
        return []
    is_under_text = any(middle(one) < wall.top for one in cores.touching(padded(parts[0], em / 4)))
    if not is_under_text:
        return []
    broken, end = _breaks(wall, pixels, em), int(height(parts[0]))
    is_tail = broken[:end].sum() > em / 8 and broken[end:].mean() < _WORN
    return [parts[0]] if is_tail else []


def _is_letter(part: Rule, pixels: Pixels, em: float) -> bool:
    """One stroke that touches neither rule. The detection model overlooks a lone "1" or "F"."""
    zone = pixels[window(Box(part.left - em / 2, part.top, part.left + em / 2, part.bottom))]
    line = pixels[window(Box(part.left - em / 8, part.top, part.left + em / 8, part.bottom))]
    if len(line) < 3 or not line.size:
        return False
    top, stem, foot = np.array_split(np.percentile(zone, 80) - line.min(axis=1), 3)
    return bool(max(top.min(), foot.min()) < _GAP * stem.min())


def _breaks(wall: Rule, pixels: Pixels, em: float) -> Mask:
    """For each row of its pixels. Where a level rule crosses it, all is dark."""
    wide, narrow = (
        pixels[window(Box(wall.left - reach, wall.top, wall.left + reach, wall.bottom))]
        for reach in (em / 2, em / 5)
    )
    darkest = narrow.min(axis=1).astype(float)
    paper = np.percentile(wide, 70, axis=1)
    usual = np.median(paper - darkest)
    is_light = darkest > np.median(darkest) + usual / 2
    broken: Mask = is_light & (paper - darkest < _BROKEN * usual)
    return broken
