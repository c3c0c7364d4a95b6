"""Where a reader sees one field of an item end and the next begin."""

from collections.abc import Sequence
from itertools import groupby

from ..conventions import Purpose
from ..format import Element
from .affixes import is_a_mark, with_affixes_joined
from .parts import COLONS, Part

_SEPARATORS = frozenset("|·•")


def parts_of(part: Part, is_item: bool = True) -> list[Part]:
    """Empty if it is one whole. Any gap parts an item; a field keeps a line of text together."""
    if is_item not in part.splits:
        part.splits[is_item] = _split(part, is_item)
    return part.splits[is_item]


def _split(part: Part, is_item: bool) -> list[Part]:
    # Struck text, or text beside a picture, keeps its meaning only as a whole.
    if not part.texts or "struck" in part.style or ("picture" in part.style and not is_item):
        return []
    lines = _lines(part)
    if len(part.texts) == 1:  # a name and its ticks
        cells = [line[0] for line in lines if isinstance(line[0], Part) and line[0].stands_alone]
        return cells if is_item and len(cells) == len(lines) > 2 else []
    has_bare_text = any(
        isinstance(child, str) and child.strip() for line in lines for child in line
    )
    if len(lines) == 1:
        pieces = _labelled(lines[0], part) or _in_line(lines[0], part, is_item)
    elif has_bare_text and not is_item and not any(_labelled(line, part) for line in lines):
        return []
    else:
        pieces = [piece for line in lines for piece in _of_line(line, part, is_item)]
    pieces = with_affixes_joined(_with_terms_paired(pieces), part.style, is_item)
    written = [piece for piece in pieces if piece.texts]
    if len(written) > 1:
        return _with_link(pieces, part)
    if not written or not any(written[0] is child for child in part.children):
        return []
    at, inner = pieces.index(written[0]), parts_of(written[0], is_item)
    return _with_link([*pieces[:at], *inner, *pieces[at + 1 :]], part) if inner else []


def _lines(part: Part) -> list[list[Part | str]]:
    """Each child that stands alone, and each run of others."""
    lines: list[list[Part | str]] = [[]]
    for child in part.children:
        if isinstance(child, str):
            if child.strip() in _SEPARATORS:
                lines.append([])
            else:
                lines[-1].append(child)
        elif child.tag == "br":
            lines.append([])
        elif "hidden" in child.style and child.purpose is not Purpose.SPOKEN:
            continue
        elif child.stands_alone and not is_a_mark(child):
            lines += [[child], []]
        else:
            lines[-1].append(child)
    return [line for line in lines if any(not isinstance(c, str) or c.strip() for c in line)]


def _of_line(line: Sequence[Part | str], around: Part, is_item: bool) -> list[Part]:
    """One of several lines is one piece, unless it is only elements that the page has named."""
    is_named = all(
        child.classes if isinstance(child, Part) else not child.strip() for child in line
    )
    if is_item and is_named and not _labelled(line, around):
        return [child for child in line if isinstance(child, Part)]
    return [Part.around(line, around.style)]


def _labelled(line: Sequence[Part | str], around: Part) -> list[Part]:
    """A label that ends with a colon, and what follows it."""
    starts = [at for at, child in enumerate(line) if _text(child)]
    if len(starts) < 2:
        return []
    label, rest = line[: starts[0] + 1], list(line[starts[0] + 1 :])
    if isinstance(rest[0], str) and rest[0].lstrip().startswith(COLONS):
        label, rest[0] = [*label, ":"], rest[0].lstrip()[1:]
    elif not _text(label[-1]).endswith(COLONS):
        return []
    is_named = any(map(str.isalpha, "".join(map(_text, label))))
    return [Part.around(label, around.style), Part.around(rest, around.style)] if is_named else []


def _in_line(line: Sequence[Part | str], around: Part, is_item: bool) -> list[Part]:
    """Elements with spaces between them. A saved page may have lost what sets others apart."""
    if any(isinstance(child, str) and child.strip() for child in line):
        shown = [child for child in line if _text(child)]
        is_pair = is_item and len(shown) == 2 and any(map(str.isalpha, _text(shown[0])))
        cut = line.index(shown[0]) + 1
        return (
            [Part.around(side, around.style) for side in (line[:cut], line[cut:])]
            if is_pair
            else []
        )
    elements = [child for child in line if isinstance(child, Part)]
    written = [element for element in elements if element.texts]
    if is_item and (len(written) > 2 or any(map(str.isalpha, written[0].text if written else ""))):
        return elements
    runs = (
        list(run) for is_space, run in groupby(line, lambda c: isinstance(c, str)) if not is_space
    )
    return [Part.around(run, around.style) for run in runs]


def _with_terms_paired(pieces: list[Part]) -> list[Part]:
    """A `dt` and its `dd`s are one field, where there are other fields."""
    groups: list[list[Part]] = []
    for piece in pieces:
        if piece.tag == "dd" and groups and groups[-1][0].tag == "dt":
            groups[-1].append(piece)
        else:
            groups.append([piece])
    paired = [[group[0], Part.around(group[1:], {})] if group[1:] else group for group in groups]
    return paired[0] if len(paired) == 1 else [Part.around(pair, {}) for pair in paired]


def _with_link(pieces: list[Part], around: Part) -> list[Part]:
    """The link around a whole item goes to its first text."""
    if "href" not in around.attrs:
        return pieces
    at = next(at for at, piece in enumerate(pieces) if piece.texts)
    first = pieces[at]
    link: Element = {"tag": "a", "attrs": {"href": around.attrs["href"]}}
    inner = Part({**link, "children": first.node.get("children", [])}, first.children)
    return [
        *pieces[:at],
        Part({**first.node, "children": [inner.node]}, [inner]),
        *pieces[at + 1 :],
    ]


def _text(child: Part | str) -> str:
    return child.strip() if isinstance(child, str) else child.text
