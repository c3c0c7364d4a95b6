"""Where a saved page's styles put the children of a list, as far as they say without layout."""

import re
from collections.abc import Iterator, Mapping, Sequence

import tinycss2

from . import lengths

Box = tuple[int, int, int, int]  # left, top, width, height

_ROW = 1200  # pixels: the width that a list is taken to have
_LINE = 20
_SPAN = re.compile(r"span (\d{1,3})")
_TRANSLATE = re.compile(r"translate(?:3d)?\(([^,)]*),? ?([^,)]*)")


def boxes_of(
    holder: Mapping[str, str], children: Sequence[Mapping[str, str]]
) -> Sequence[Box | None]:
    """From the declarations of a list and of its children."""
    if any(child.get("position") == "absolute" for child in children):
        return [_placed(child) for child in children]
    if holder.get("display", "").endswith("grid"):
        count = _track_count(holder.get("grid-template-columns", ""))
        widths = [_ROW // count * min(_tracks_taken(c), count) if count else 0 for c in children]
    else:
        shares = (child.get("width") or child.get("flex-basis", "") for child in children)
        widths = [int(lengths.within(s, _ROW) or 0) if s.endswith("%") else 0 for s in shares]
    return list(_wrapped(widths)) if all(widths) else [None] * len(children)


def _placed(style: Mapping[str, str]) -> Box | None:
    moved = _TRANSLATE.match(style.get("transform", ""))
    if not (moved or "left" in style or "top" in style):
        return None
    across, down = (lengths.pixels(each) or 0 for each in (moved.groups() if moved else ("", "")))
    left, top, width, height = (
        lengths.within(style.get(name, ""), _ROW) or 0
        for name in ("left", "top", "width", "height")
    )
    return round(left + across), round(top + down), round(width) or 1, round(height) or 1


def _track_count(tracks: str) -> int:
    """0 where it depends on the room."""
    count = 0
    for token in tinycss2.parse_component_value_list(tracks):
        if token.type == "function" and token.lower_name == "repeat":
            times, _, repeated = tinycss2.serialize(token.arguments).partition(",")
            if not re.fullmatch(r" *\d{1,3} *", times) or "repeat" in repeated:
                return 0
            count += int(times) * _track_count(repeated)
        elif token.type not in ("whitespace", "[] block"):
            count += 1
    return count


def _tracks_taken(style: Mapping[str, str]) -> int:
    stated = style.get("grid-column", "")
    span = _SPAN.search(stated)
    return _ROW if stated.endswith("-1") else int(span[1]) if span else 1


def _wrapped(widths: Sequence[int]) -> Iterator[Box]:
    left = top = 0
    for width in widths:
        if left + width > _ROW:
            left, top = 0, top + _LINE
        yield left, top, width, _LINE
        left += width
