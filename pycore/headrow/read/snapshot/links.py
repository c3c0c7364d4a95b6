"""A short cut for the commonest cell that is more than a text: one link and nothing else."""

from ...model import UNMARKED, Link, Marks, Style
from . import conventions
from .cells import Setting
from .characters import quickly_cleaned
from .draft import Content
from .format import Drawn, SnapshotCell

_PLAIN_ATTRIBUTES = frozenset({"href", "title", "class"})
_PLAIN_STYLES = frozenset({"bold", "italic", "align", "background", "block", "apart", "recoloured"})


def read_lone_link(
    cell: SnapshotCell, drawn: Drawn, own: Style, setting: Setting
) -> Content | None:
    """What `read_cell` would give, or None if the cell needs it. `own` is the style of `drawn`."""
    if isinstance(cell, str) or setting.in_header or "attrs" in cell or "struck" in drawn:
        return None
    nodes = [node for node in cell["children"] if not isinstance(node, str) or node.strip(" \t\n")]
    if len(nodes) != 1 or isinstance(link := nodes[0], str) or link["tag"] != "a":
        return None
    attrs, style, children = link.get("attrs", {}), link.get("style", {}), link.get("children", ())
    href = attrs.get("href", "#")
    if "#" in href or not (attrs.keys() <= _PLAIN_ATTRIBUTES and style.keys() <= _PLAIN_STYLES):
        return None
    if conventions.purpose_of(attrs.get("class", "")) is not conventions.Purpose.CONTENT:
        return None
    if len(children) != 1 or not isinstance(children[0], str):
        return None
    if not (text := quickly_cleaned(children[0])) or text[0] in "vV":  # as in "v t e"
        return None
    bold, italic, align = "bold" in style, "italic" in style, style.get("align") or own.align
    shown = Style(own.header, own.scope, bold, italic, own.background, align, max(0.0, own.indent))
    url = conventions.exported_url(href, setting.base)
    return Content(text, shown, Marks(links=(Link(text, url),)) if url else UNMARKED)
