"""An element of a list, and the parts that a reader tells apart in it."""

import re
from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import groupby

from ....text.numerals import is_currency
from ....text.units import is_unit
from ..conventions import Purpose, direction_in, purpose_of
from ..format import Drawn, Element, Node

COLONS = (":", "：")
_HEADINGS = frozenset({"h1", "h2", "h3", "h4", "h5", "h6"})
_SEPARATORS = frozenset("|·•")
_SIGNS = frozenset("+-−–▲▼")
_DIGITS = re.compile(r"\d+")
_DECIMALS = re.compile(r"[.,]\d")
_UNSEEN = (Purpose.SPOKEN, Purpose.FURNITURE, Purpose.ICON_NAME)


class Part:
    def __init__(self, node: Element, children: Sequence["Part | str"] | None = None) -> None:
        self.node, self.tag = node, node["tag"]
        self.attrs, self.box = node.get("attrs", {}), node.get("box")
        self.style: Drawn = node.get("style", {})
        if children is None:
            children = [n if isinstance(n, str) else Part(n) for n in node.get("children", ())]
        self.children = children
        self.purpose = purpose_of(self.attrs.get("class", ""))
        self.texts: list[str] = []  # those that are seen, each of one text node
        if not ("hidden" in self.style or "clipped" in self.style or self.purpose in _UNSEEN):
            for child in children:
                if not isinstance(child, str):
                    self.texts += child.texts
                elif text := " ".join(child.split()):
                    self.texts.append(text)

    @classmethod
    def around(cls, children: Sequence["Part | str"], style: Drawn) -> "Part":
        """One part for several nodes, or the only one that there is."""
        shown = [child for child in children if not isinstance(child, str) or child.strip()]
        if len(shown) == 1 and isinstance(shown[0], Part):
            return shown[0]
        nodes: list[Node] = [child if isinstance(child, str) else child.node for child in children]
        inherited: Drawn = {"bold": True} if "bold" in style else {}
        return cls({"tag": "span", "style": inherited, "children": nodes}, children)

    @cached_property
    def text(self) -> str:
        return " ".join(self.texts)

    @cached_property
    def classes(self) -> frozenset[str]:
        """Without the numbers by which a page counts its items."""
        return frozenset(_DIGITS.sub("", self.attrs.get("class", "")).split())

    @cached_property
    def kind(self) -> tuple[str, str]:
        return self.tag, next(iter(self.attrs.get("class", "").split()), "")

    def within(self) -> Iterator["Part"]:
        """Itself and all inside it."""
        yield self
        for child in self.children:
            if isinstance(child, Part):
                yield from child.within()

    @cached_property
    def has_heading(self) -> bool:
        return any(part.tag in _HEADINGS for part in self.within())

    @cached_property
    def stands_alone(self) -> bool:
        if "block" in self.style or "apart" in self.style or "boxed" in self.style:
            return True
        return any(isinstance(c, Part) and "block" in c.style for c in self.children)

    @cached_property
    def fields(self) -> list["Part"]:
        """As the row or card that it is: any gap parts two fields. Empty if it is one whole."""
        return _split(self, is_item=True)

    @cached_property
    def parts(self) -> list["Part"]:
        """As a field: a line of text stays whole, but for its label."""
        return _split(self, is_item=False)


def _split(part: Part, is_item: bool) -> list[Part]:
    # Struck text, or text beside a picture, keeps its meaning only as a whole.
    if len(part.texts) < 2 or "struck" in part.style or ("picture" in part.style and not is_item):
        return []
    lines = _lines(part)
    has_bare_text = any(
        isinstance(child, str) and child.strip() for line in lines for child in line
    )
    if len(lines) == 1:
        pieces = _labelled(lines[0], part) or _in_line(lines[0], part, is_item)
    elif has_bare_text and not is_item and not any(_labelled(line, part) for line in lines):
        return []
    else:
        pieces = [Part.around(line, part.style) for line in lines]
    pieces = _with_affixes_joined(_with_terms_paired(pieces), part.style)
    written = [piece for piece in pieces if piece.texts]
    if len(written) > 1:
        return _with_link(pieces, part)
    if not written or not any(written[0] is child for child in part.children):
        return []
    at, inner = pieces.index(written[0]), written[0].fields if is_item else written[0].parts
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
        elif child.stands_alone and not _is_a_mark(child):
            lines += [[child], []]
        else:
            lines[-1].append(child)
    return [line for line in lines if any(not isinstance(c, str) or c.strip() for c in line)]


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
        return []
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


def _with_affixes_joined(pieces: list[Part], style: Drawn) -> list[Part]:
    """Signs, units, decimals and marks mean nothing in a column of their own."""
    has_one_text = sum(bool(piece.texts) for piece in pieces) == 1
    groups: list[list[Part | str]] = []
    before = None
    for piece in pieces:
        if before and _belong_together(before, piece, has_one_text):
            is_unit_word = piece.text[:1].isalpha() or before.text[-1:].isalpha()
            groups[-1] += [" ", piece] if is_unit_word else [piece]
        else:
            groups.append([piece])
        before = piece
    return [Part.around(_on_one_line(group), style) for group in groups]


def _on_one_line(group: list[Part | str]) -> list[Part | str]:
    def inline(part: Part) -> Part:
        style = part.style.copy()
        style.pop("block", None)
        style.pop("apart", None)
        return Part({**part.node, "style": style}, part.children)

    return group if len(group) == 1 else [c if isinstance(c, str) else inline(c) for c in group]


def _belong_together(left: Part, right: Part, has_one_text: bool) -> bool:
    if _is_a_mark(right) and ("raised" in right.style or "lowered" in right.style or has_one_text):
        return True
    if _is_a_mark(left) and "raised" not in left.style:
        return True
    if _is_arrow(left) and (has_one_text or not left.stands_alone):
        return right.text[:1].isdecimal() or has_one_text
    if _is_arrow(right) and (has_one_text or not right.stands_alone):
        return left.text[-1:].isdecimal() or has_one_text
    if not (left.text and right.text):
        return False
    if left.text[-1].isdecimal():
        is_affix = right.text == "%" or is_unit(right.text) or is_currency(right.text)
        is_last = right.text[0] not in "$£¥"  # those are written before the next figure
        return (is_affix and is_last and not right.text[0].isupper()) or bool(
            _DECIMALS.match(right.text)
        )
    is_open = left.text[-1] in ".," and left.text[-2:-1].isdecimal() and "small" in right.style
    # A dash in a box of its own is an empty cell.
    is_sign = left.text in _SIGNS and not left.stands_alone
    is_prefix = is_sign or (is_currency(left.text) and not left.text.isalpha())
    return right.text[0].isdecimal() and (is_open or is_prefix)


def _is_a_mark(part: Part) -> bool:
    """Raised text, spoken words and generated signs, which qualify a neighbour."""
    is_shifted = "raised" in part.style or "lowered" in part.style or "clipped" in part.style
    return is_shifted or part.tag.startswith("::") or part.purpose is not Purpose.CONTENT


def _is_arrow(part: Part) -> bool:
    names = f"{part.attrs.get('class', '')} {part.attrs.get('src', '')}"
    return not part.texts and bool(direction_in(names))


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
