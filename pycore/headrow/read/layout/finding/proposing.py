"""The parts that the user's regions, the frames and the stretches of lines propose."""

from collections.abc import Sequence

from ....model import Box
from ..geometry import Index, around, encloses, holds, overlap, padded
from ..lines import Line
from ..page import Run
from ..reasons import DRAWN, FRAMED, Reason
from ..region import Region
from ..signals.parts import Part
from ..structure.laying_out import lay_out
from ..structure.layout import Layout
from .aligned import Aligned
from .search import Search
from .trimming import beside_plot, rest_of, without_caption_and_notes


def in_region(search: Search, region: Region) -> Layout | None:
    runs = [run for run in search.runs.inside(region.box) if run not in search.taken]
    if not runs:
        return None
    # The user draws roughly. The table ends where its text or its rules do.
    area = around([*runs, *search.ruling.level_in(region.box)])
    layout = lay_out(area, runs, search.ruling, search.judge, region.dividers)
    search.taken.update(layout.runs if layout else ())
    return layout and layout.because(Reason(DRAWN, layout.box))


def in_frame(search: Search, frame: Box) -> None:
    if scales := search.scales.intersection(search.runs.inside(frame)):
        frame = beside_plot(frame, around(scales), search.free(frame), search.ruling)
    if not (runs := search.free(frame)):
        return
    if len(runs) < len(search.runs.inside(frame)):
        frame = rest_of(frame, runs, search.ruling)
    layout = search.laid_out(without_caption_and_notes(frame, runs, search.ruling))
    search.add(layout and layout.because(Reason(FRAMED, layout.box)), framed=True)


def in_loose_frame(search: Search, frame: Box) -> None:
    """Shading may mark out less than a table, or more. It counts if it holds one in parts."""
    inside, rest = [part for part in search.parts if overlap(part.box, frame)], search.free(frame)
    headed = sum(search.parts[p] and 0 < p.layout.header < len(p.split) - 1 for p in inside)
    crossing = [part for part in inside if not encloses(padded(frame, part.em), part.box)]
    is_whole = all(_is_stray(part, frame, rest) for part in crossing)
    if is_whole and headed < 2 and (len(inside) > 1 or crossing):
        for part in inside:
            if search.parts.pop(part):
                search.taken.difference_update(part.layout.runs)
    elif not rest or any(search.parts[p] and encloses(around(rest), p.box) for p in inside):
        return  # it is the background of the page
    in_frame(search, frame)


def in_text(search: Search, zone: Sequence[Line]) -> None:
    turned = Index(run for run in search.turned if run not in search.taken)
    for layout, is_faint in Aligned(zone, turned, search.ruling, search.judge).layouts():
        if search.taken.isdisjoint(layout.runs):
            search.add(layout, framed=False, is_faint=is_faint)


def _is_stray(part: Part, frame: Box, rest: Sequence[Run]) -> bool:
    """Whether it is a few of a frame's rows, with text that stands beside them."""
    is_level = frame.top < part.box.top and part.box.bottom < frame.bottom
    return is_level and sum(holds(frame, run) for run in part.layout.runs) < len(rest) / 2
