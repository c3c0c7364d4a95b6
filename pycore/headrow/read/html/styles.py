"""The style of a saved page's elements: from its sheets, its attributes and its classes."""

import re
from collections.abc import Hashable, Iterator, Mapping
from functools import cached_property, lru_cache

from . import utilities
from .cascade import ByPart, Cascade
from .computed import INITIAL, Computed, computed
from .counters import counters_at
from .declarations import DRAWN, Declarations, colour, generated_text
from .parser import Document
from .tree import Tag

# A narrow layout repeats the column's name before each value, from an attribute such as this.
_COLUMN_LABEL = re.compile(
    r"attr\( ?(data-(?:label|th|title|header|col|column|colname|name|cell)) ?\)"
)
_STYLES_KEPT = 4096


class Styles:
    def __init__(self, document: Document) -> None:
        self._cascade = Cascade(document)
        self._known: dict[Hashable, tuple[Computed, Computed]] = {}
        self._root = document.root
        sheets = [tag for tag in document.tags if tag.name in ("style", "link")]
        has_own = any(tag.name == "style" for tag in sheets)
        self._lacks_sheets = not has_own or any(map(_is_linked_sheet, sheets))

    def of(self, tag: Tag, parent: Computed) -> Computed:
        # Tags that are written alike share their attributes, and styles are shared too. To compare
        # either by value would take longer than all the rest.
        key = tag.name, id(tag.attributes), id(parent), self._cascade.matches.get(tag)
        if known := self._known.get(key):
            return known[0]
        declared = self._cascade.declarations(tag)
        style = self._computed(tag, declared, parent)
        if not ("before" in declared or "after" in declared or self._cascade.depends_on_place(tag)):
            if len(self._known) >= _STYLES_KEPT:
                self._known.clear()
            self._known[key] = style, parent  # while it lives, no other takes its id
        return style

    def _computed(self, tag: Tag, declared: ByPart, parent: Computed) -> Computed:
        hints = _hints(tag.name, tag.attributes) if tag.attributes else ()
        if self._lacks_sheets and "class" in tag.attributes:
            hints += utilities.declarations_of(tag.attributes["class"])
        style = computed(tag.name, hints + declared.get(None, ()), parent)
        if "before" in declared or "after" in declared:
            parts = list(self._generated(tag, declared, style))
            shapes = (own.picture or DRAWN for _, text, own in parts if not text)
            style = style._replace(
                generated=tuple(part for part in parts if part[1]),
                picture=style.picture or next(shapes, ""),
            )
        return style

    def declared(self, tag: Tag) -> dict[str, str]:
        return dict(self._cascade.declarations(tag).get(None, ()))

    def in_place(self, tag: Tag) -> Computed:
        """The style of an element that is reached from elsewhere in the page."""
        style = INITIAL
        for each in [tag, *tag.ancestors()][::-1]:
            style = self.of(each, style)
        return style

    def _generated(
        self, tag: Tag, declared: ByPart, parent: Computed
    ) -> Iterator[tuple[str, str, Computed]]:
        for part in ("before", "after"):
            declarations = declared.get(part, ())
            content = dict(declarations).get("content", "none")
            if part == "before" and _names_column(tag, content):
                continue
            style = computed("", declarations, parent)
            is_shown = style.display != "none" and style.visibility == "visible"
            if content not in ("none", "normal", "unset") and is_shown and not style.transparent:
                is_counted = part == "before" and tag.name in ("td", "th") and "counter(" in content
                counters = self._counters.get(tag, {}) if is_counted else {}
                text = generated_text(content, tag.attributes, counters)
                is_value = text and text in tag.attributes.values() and not tag.all_text().strip()
                yield "span" if is_value else f"::{part}", text, style

    @cached_property
    def _counters(self) -> dict[Tag, dict[str, int]]:
        return counters_at(self._root, self._cascade.declarations)


def column_label_of(cell: Tag) -> str:
    labels = (v for name, v in cell.attributes.items() if _COLUMN_LABEL.match(f"attr({name})"))
    return next(labels, "")


def _is_linked_sheet(tag: Tag) -> bool:
    return tag.name == "link" and "stylesheet" in tag.attributes.get("rel", "").lower()


def _names_column(tag: Tag, content: str) -> bool:
    """Where no cell of the row has a text beside such a label, the attribute is the value."""
    label = _COLUMN_LABEL.search(content)
    alike = tag.parent if tag.name == "td" and tag.parent else [tag]
    return label is not None and any(
        label[1] in t.attributes and t.all_text().strip() for t in alike
    )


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
