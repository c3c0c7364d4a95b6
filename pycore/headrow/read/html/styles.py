"""The style of a saved page's elements: from its sheets, its attributes and its classes."""

import re
from collections.abc import Iterator, Mapping
from functools import lru_cache

from . import utilities
from .cascade import Cascade
from .computed import Computed, computed
from .declarations import DRAWN, Declarations, colour, generated_text
from .parser import Document
from .tree import Tag

# A narrow layout repeats the column's name before each value, from an attribute such as this.
_COLUMN_LABEL = re.compile(
    r"attr\( ?data-(?:label|th|title|header|col|column|colname|name|cell) ?\)"
)


class Styles:
    def __init__(self, document: Document) -> None:
        self._cascade = Cascade(document)
        has_own = any(tag.name == "style" for tag in document.tags)
        self._lacks_sheets = not has_own or any(map(_is_linked_sheet, document.tags))

    def of(self, tag: Tag, parent: Computed) -> Computed:
        declared = self._cascade.declarations(tag)
        hints = _hints(tag.name, tag.attributes) if tag.attributes else ()
        if self._lacks_sheets and "class" in tag.attributes:
            hints += utilities.declarations_of(tag.attributes["class"])
        style = computed(tag.name, hints + declared.get(None, ()), parent)
        if "before" in declared or "after" in declared:
            parts = list(_generated(tag, declared, style))
            shapes = (own.picture or DRAWN for _, text, own in parts if not text)
            style = style._replace(
                generated=tuple(part for part in parts if part[1]),
                picture=style.picture or next(shapes, ""),
            )
        return style

    def in_place(self, tag: Tag) -> Computed:
        """The style of an element that is reached from elsewhere in the page."""
        style = Computed()
        for each in [tag, *tag.ancestors()][::-1]:
            style = self.of(each, style)
        return style


def _is_linked_sheet(tag: Tag) -> bool:
    return tag.name == "link" and "stylesheet" in tag.attributes.get("rel", "").lower()


def _generated(
    tag: Tag, declared: Mapping[str | None, Declarations], parent: Computed
) -> Iterator[tuple[str, str, Computed]]:
    for part in ("before", "after"):
        declarations = declared.get(part, ())
        content = dict(declarations).get("content", "none")
        if part == "before" and _COLUMN_LABEL.search(content) and _holds_value(tag):
            continue
        style = computed("", declarations, parent)
        is_shown = style.display != "none" and style.visibility == "visible"
        if content not in ("none", "normal", "unset") and is_shown and not style.transparent:
            yield f"::{part}", generated_text(content, tag.attributes), style


def _holds_value(tag: Tag) -> bool:
    return tag.name == "td" or bool(tag.all_text().strip())


def _hints(name: str, attributes: Mapping[str, str]) -> Declarations:
    """Styles given by attributes, which any style sheet overrules."""
    hints = []
    is_closed = (name == "dialog" or "popover" in attributes) and "open" not in attributes
    if "hidden" in attributes or is_closed:
        hints.append(("display", "none"))
    if "align" in attributes and name not in ("table", "img"):
        hints.append(("text-align", attributes["align"].lower()))
    if "face" in attributes:
        hints.append(("font-family", attributes["face"].lower()))
    if name == "font" and "color" in attributes:
        is_white = _attribute_colour(attributes["color"]) == "rgb(255, 255, 255)"
        hints.append(("color", "white" if is_white else "opaque"))
    if "bgcolor" in attributes:
        hints.append(("background-color", _attribute_colour(attributes["bgcolor"])))
    return tuple(hints)


@lru_cache(maxsize=256)
def _attribute_colour(written: str) -> str:
    value = re.sub(r"[^#\w]", "", written)
    return colour(value) or colour(f"#{value}")
