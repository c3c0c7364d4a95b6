"""The visible nodes of a cell or paragraph, as a snapshot holds them."""

import re
from collections.abc import Mapping, Sequence
from typing import Protocol

from ..snapshot.format import Element, Node
from .computed import Computed, drawn
from .declarations import file_name
from .styles import Styles
from .tree import Tag

_REPORTED = frozenset(
    {"class", "href", "alt", "title", "role", "aria-label", "aria-checked", "src"}
)
_UNREAD = frozenset(
    {"script", "style", "template", "noscript", "iframe", "object", "audio", "video", "canvas"}
)
_CHILDLESS = frozenset({"input", "select", "textarea", "progress", "meter", "img", "svg"})
_NAMING = ("type", "autocomplete", "name", "id")
_SECRET = re.compile(r"passw|pwd|cc-csc|one-time-code", re.IGNORECASE)
_SPOKEN_LENGTH = 40  # of hidden text only a few words can matter: those of a screen-reader label


class _Keyed(Protocol):
    @property
    def key(self) -> str: ...


class Serializer:
    def __init__(self, styles: Styles, tables: Mapping[Tag, _Keyed]) -> None:
        self.styles = styles
        self.tables = tables
        self.hrefs: list[str] = []  # every link met, for the caller to look up and clear

    def content_of(self, tag: Tag, style: Computed) -> list[Node]:
        children = _shown_in_details(tag) if tag.name == "details" else tag.childNodes
        nodes = self.nodes(children, style)
        for part, text, own in style.generated:
            element: Element = {"tag": part, "style": drawn(own), "children": [text]}
            nodes.insert(0 if part == "::before" else len(nodes), element)
        return nodes

    def nodes(self, children: Sequence[Tag | str], parent: Computed) -> list[Node]:
        shows_text = parent.is_legible and parent.visibility == "visible"
        if len(children) == 1 and isinstance(children[0], str):  # as in most elements
            return [children[0]] if shows_text else []
        nodes: list[Node] = []
        texts: list[str] = []
        for child in children:
            if isinstance(child, str):
                if shows_text:
                    texts.append(child)
            elif child.name not in _UNREAD and (element := self._element(child, parent)):
                if texts:
                    nodes.append("".join(texts))
                    texts = []
                nodes.append(element)
        if texts:
            nodes.append("".join(texts))
        return nodes

    def _element(self, tag: Tag, parent: Computed) -> Element | None:
        if tag in self.tables:
            return {"tag": "table", "style": {"block": True}, "table": self.tables[tag].key}
        style = self.styles.of(tag, parent)
        attrs = {} if _REPORTED.isdisjoint(tag.attributes) else _reported(tag)
        if style.display == "none":
            if "class" not in attrs or tag.name in _CHILDLESS:
                return None
            words = tag.all_text().strip()[:_SPOKEN_LENGTH]
            return {"tag": "span", "attrs": attrs, "style": {"hidden": True}, "children": [words]}
        if style.transparent and tag.name not in _CHILDLESS:
            style = style._replace(clipped=True)
        element: Element = {"tag": tag.name, "attrs": attrs, "style": drawn(style)}
        if "src" in attrs:
            attrs["src"] = file_name(attrs["src"])
        if "href" in attrs and "#" in attrs["href"]:
            self.hrefs.append(attrs["href"])
        if tag.name in _CHILDLESS:
            if style.visibility != "visible" or tag.attributes.get("type", "").lower() == "hidden":
                return None
            attrs.update({} if style.masked else _state(tag))
        else:
            element["children"] = self.content_of(tag, style)
            if style.visibility != "visible":
                attrs.clear()
        return element


def _reported(tag: Tag) -> dict[str, str]:
    return {name: value for name, value in tag.attributes.items() if name in _REPORTED}


def _shown_in_details(tag: Tag) -> Sequence[Tag | str]:
    return tag.childNodes if "open" in tag.attributes else [c for c in tag if c.name == "summary"]


def _state(tag: Tag) -> dict[str, str]:
    """What a field or picture shows."""
    attributes = tag.attributes
    if tag.name == "select":
        return {"value": "\n".join(_chosen_options(tag))}
    if tag.name == "textarea":
        return {"value": tag.all_text()}
    if tag.name == "svg":
        words = (inner.all_text() for inner in tag.descendants() if inner.name in ("title", "text"))
        title = next(words, "")
        symbols = (inner.attributes for inner in tag.descendants() if inner.name == "use")
        hrefs = (value for use in symbols for name, value in use.items() if name[-4:] == "href")
        state = {"title": title, "src": next(hrefs, "").rpartition("#")[2]}
        return {name: value for name, value in state.items() if value}
    kind = attributes.get("type", "").lower()
    state = {"type": kind} if kind else {}
    if "checked" in attributes:
        state["checked"] = ""
    # A password that the user has made readable is still a password.
    is_secret = _SECRET.search(" ".join(attributes.get(name, "") for name in _NAMING))
    if "value" in attributes and not is_secret and kind not in ("file", "checkbox", "radio"):
        state["value"] = attributes["value"]
    return state


def _chosen_options(select: Tag) -> list[str]:
    options = [tag for tag in select.descendants() if tag.name == "option"]
    chosen = [option for option in options if "selected" in option.attributes]
    if "multiple" not in select.attributes:
        chosen = chosen[-1:] or [o for o in options if "disabled" not in o.attributes][:1]
    return [" ".join((o.attributes.get("label") or o.all_text()).split()) for o in chosen]
