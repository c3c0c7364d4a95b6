"""Of the pages that print a table's header, the one on which it was read best."""

from dataclasses import replace

from ...model import Grid
from ...text.captions import words_of
from .chains import Chain, Part
from .heads import Head


def clearer_header(chain: Chain) -> Grid | None:
    """A later page's, if the first ran columns together or lacks words that two others have."""
    first, names = chain.parts[0], chain.head.names
    later = [part for part in chain.parts[1:] if part.repeated and not part.fused][:2]
    if not names or not later:
        return None
    own = words_of(*_texts(first.fragment.grid.cut(0, names.stop)))
    tops = [words_of(*_texts(part.fragment.grid.cut(0, part.repeated))) for part in later]
    if not (first.fused or (len(tops) == 2 and tops[0] == tops[1] > own)):
        return None
    header = _header_of(later[0], chain.model.grid.width)
    wanted = words_of(*_texts(first.fragment.grid.cut(names.start, names.stop)))
    if not header or not words_of(*_texts(header)) >= wanted:
        return None
    return replace(header, rows=[row._replace(page=first.fragment.page) for row in header.rows])


def _header_of(part: Part, width: int) -> Grid | None:
    grid = part.fragment.grid
    names = Head(grid).names
    is_repeat = bool(names) and names.stop <= part.repeated
    return grid.cut(names.start, names.stop).spread(part.placing, width) if is_repeat else None


def _texts(grid: Grid) -> list[str]:
    return [text for row in grid.rows for text in row.texts]
