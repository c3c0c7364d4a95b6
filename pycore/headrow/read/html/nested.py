"""Builds the tree directly for as long as the markup is well nested, which is most of a page.

html5lib is ready to repair the page at every tag, and that takes ten calls or so. Here each step
leaves its parser in the state that it would have reached itself, so it can take over at any tag.
"""

from typing import Any

from html5lib.treebuilders.base import Marker

from .plain import PLAIN_WITH_LEAVES, REFERRED, tag_of
from .tree import XHTML, Tag

_CELLS = ("td", "th")
_TABLE_PARTS = frozenset({"tr", *_CELLS})
_ROW_GROUPS = ("thead", "tbody", "tfoot")
# html5lib's rules for start tags, by the names of its methods.
_INLINE, _BLOCK, _ITEM = "startTagOther", "startTagCloseP", "startTagListItem"
_FORMATTING, _VOID = ("startTagA", "startTagFormatting"), "startTagVoidFormatting"
_LEFT_TO_HTML5LIB = ""


class NestedBuilder:
    def __init__(self, parser: Any, is_xml: bool) -> None:
        self._parser = parser
        self._is_xml = is_xml  # any element may close itself
        self._tree = parser.tree
        self._opened: list[Tag] = parser.tree.openElements
        self._formatting: list[Any] = parser.tree.activeFormattingElements
        self._in_body, self._in_cell, self._in_row, self._in_group = (
            parser.phases[name] for name in ("inBody", "inCell", "inRow", "inTableBody")
        )
        handlers = vars(type(self._in_body))["startTagHandler"]
        self._rules = {name: handler.__name__ for name, handler in handlers.items()}
        self._rules["template"] = _LEFT_TO_HTML5LIB  # the tokenizer must see it

    def build(self, text: str, at: int) -> int:
        """Gives the place in `text` from which html5lib has to go on."""
        takes_content = self._takes_content()
        if not (takes_content or self._takes_table_parts()):
            return at
        for plain in PLAIN_WITH_LEAVES.finditer(text, at):
            kind = plain.lastgroup
            if kind == "leaf" or kind == "start":
                _, name, attributes, closes_itself, has_open_quote = tag_of(plain["start"])
                fits = self._is_content(name) if takes_content else self._is_next_part(name)
                is_empty = (closes_itself and self._is_xml) or self._rules.get(name) == _VOID
                if has_open_quote or not fits or (kind == "leaf" and (is_empty or name == "tr")):
                    break
                if kind == "leaf" or is_empty:
                    self._add_leaf(name, attributes, plain["words"])
                else:
                    self._open(name, attributes)
                    takes_content = name != "tr"
            elif kind == "end":
                _, name, _, _, has_open_quote = tag_of(plain[0])
                if has_open_quote or not self._close(name):
                    break
                takes_content = name not in _TABLE_PARTS
                if takes_content and not self._needs_no_repair():
                    return plain.end()
            elif takes_content and kind in ("text", "gap", "space"):
                self._opened[-1].childNodes.append(plain[0])
            elif takes_content and kind == "reference":
                self._opened[-1].childNodes.append(REFERRED[plain[0]])
            elif kind not in ("gap", "comment"):
                break
        return plain.start()

    def _takes_content(self) -> bool:
        parser, body = self._parser, self._in_body
        if parser.phase is body:
            # After `pre`, it waits to drop a line break.
            if body.processSpaceCharacters != body.processSpaceCharactersNonPre:
                return False
        elif parser.phase is not self._in_cell:
            return False
        return not parser.framesetOK and self._needs_no_repair()

    def _takes_table_parts(self) -> bool:
        phase = self._parser.phase
        return (phase is self._in_row and self._opened[-1].name == "tr") or (
            phase is self._in_group and self._opened[-1].name in _ROW_GROUPS
        )

    def _needs_no_repair(self) -> bool:
        """Not in `svg` or `math`, and with no formatting that was closed early, to be reopened."""
        last = self._formatting[-1] if self._formatting else Marker
        return self._opened[-1].namespace == XHTML and (last is Marker or last in self._opened)

    def _is_next_part(self, name: str) -> bool:
        return name in _CELLS if self._parser.phase is self._in_row else name == "tr"

    def _is_content(self, name: str) -> bool:
        """Whether it goes into the innermost element, and closes none."""
        rule = self._rules.get(name, _INLINE)
        if rule in (_INLINE, _VOID):
            return True
        if rule in _FORMATTING:
            return not self._tree.elementInActiveFormattingElements(name)
        is_block = rule == _BLOCK or (name == "li" and self._opened[-1].name in ("ul", "ol"))
        return is_block and not self._is_in_paragraph()

    def _is_in_paragraph(self) -> bool:
        """A block may have to close it. One around the cell is out of its reach."""
        for tag in reversed(self._opened):
            if tag.name == "p" or tag.name in _CELLS:
                return tag.name == "p"
        return False

    def _add_leaf(self, name: str, attributes: dict[str, str], words: str | None) -> None:
        leaf = self._tree.add(name, attributes)
        if words:
            leaf.childNodes.append(REFERRED[words] if words[0] == "&" else words)

    def _open(self, name: str, attributes: dict[str, str]) -> None:
        self._opened.append(element := self._tree.add(name, attributes))
        # The list's own `append` looks for duplicates, and there are none.
        if name in _CELLS:
            self._formatting.extend([Marker])
            self._parser.phase = self._in_cell
        elif name == "tr":
            self._parser.phase = self._in_row
        elif self._rules.get(name) in _FORMATTING:
            self._formatting.extend([element])

    def _close(self, name: str) -> bool:
        """Only if that takes no more than leaving the innermost element."""
        innermost, parser = self._opened[-1], self._parser
        if name != innermost.name:
            return False
        if name in _CELLS and parser.phase is self._in_cell:
            self._tree.clearActiveFormattingElements()
            parser.phase = self._in_row
        elif name == "tr" and parser.phase is self._in_row:
            parser.phase = self._in_group
        elif self._formatting and self._formatting[-1] is innermost:
            self._formatting.pop()
        elif self._rules.get(name, _INLINE) not in (_INLINE, _BLOCK, _ITEM):
            return False
        self._opened.pop()
        return True
