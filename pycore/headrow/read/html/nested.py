"""Builds the tree directly for as long as the markup is well nested, which is most of a page.

html5lib is ready to repair the page at every tag, and that takes ten calls or so. Here each step
leaves its parser in the state that it would have reached itself, so it can take over at any tag.
"""

from typing import Any

from html5lib.treebuilders.base import Marker

from .plain import PLAIN_TO_FIRST_END, REFERRED, tag_of
from .tree import XHTML, Tag

_CELLS = ("td", "th")
_TABLE_PARTS = frozenset({"tr", *_CELLS})
_ROW_GROUPS = ("thead", "tbody", "tfoot")
# html5lib's rules for start tags, by the names of its methods.
_INLINE, _BLOCK, _ITEM = "startTagOther", "startTagCloseP", "startTagListItem"
_LINK, _FORMATTING, _VOID = "startTagA", "startTagFormatting", "startTagVoidFormatting"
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
        opened = self._opened
        takes_content = self._takes_content()
        if not (takes_content or self._takes_table_parts()):
            return at
        for plain in PLAIN_TO_FIRST_END.finditer(text, at):
            kind = plain.lastgroup
            if kind == "tag":
                is_end, name, attributes, closes_itself, has_open_quote = tag_of(plain[0])
                if has_open_quote:
                    break
                if not is_end:
                    start = self._start_content if takes_content else self._start_part
                    if not start(name, attributes):
                        break
                    takes_content = name != "tr"
                    if not (closes_itself and self._is_xml) or self._rules.get(name) == _VOID:
                        continue
                if name in _TABLE_PARTS:
                    if not self._end_part(name):
                        break
                    takes_content = False
                elif not (takes_content and self._end_content(name)):
                    break
                elif not self._needs_no_repair():
                    return plain.end()
            elif kind == "cell":
                if not self._add_cell(plain["start"], plain["words"]):
                    break
            elif takes_content and kind in ("text", "gap", "space"):
                opened[-1].childNodes.append(plain[0])
            elif takes_content and kind == "reference":
                opened[-1].childNodes.append(REFERRED[plain[0]])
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

    def _add_cell(self, start: str, words: str | None) -> bool:
        _, name, attributes, closes_itself, has_open_quote = tag_of(start)
        if closes_itself or has_open_quote or self._parser.phase is not self._in_row:
            return False
        cell = self._tree.open(name, attributes)
        if words:
            cell.childNodes.append(words)
        self._opened.pop()
        return True

    def _start_part(self, name: str, attributes: dict[str, str]) -> bool:
        holder = self._opened[-1].name
        if name in _CELLS and holder == "tr":
            self._formatting.extend([Marker])  # its own `append` looks for duplicates
            self._parser.phase = self._in_cell
        elif name == "tr" and holder in _ROW_GROUPS:
            self._parser.phase = self._in_row
        else:
            return False
        self._tree.open(name, attributes)
        return True

    def _end_part(self, name: str) -> bool:
        parser = self._parser
        if name != self._opened[-1].name:
            return False
        if name in _CELLS and parser.phase is self._in_cell:
            self._tree.clearActiveFormattingElements()
            parser.phase = self._in_row
        elif name == "tr" and parser.phase is self._in_row:
            parser.phase = self._in_group
        else:
            return False
        self._opened.pop()
        return True

    def _start_content(self, name: str, attributes: dict[str, str]) -> bool:
        rule, tree = self._rules.get(name, _INLINE), self._tree
        if rule == _INLINE:
            tree.open(name, attributes)
        elif rule in (_LINK, _FORMATTING) and not tree.elementInActiveFormattingElements(name):
            self._formatting.extend([tree.open(name, attributes)])
        elif rule == _VOID:
            tree.open(name, attributes)
            self._opened.pop()
        elif self._is_block(name, rule) and not self._is_in_paragraph():
            tree.open(name, attributes)
        else:
            return False
        return True

    def _is_block(self, name: str, rule: str) -> bool:
        """An item right in its list has no earlier one to close."""
        return rule == _BLOCK or (name == "li" and self._opened[-1].name in ("ul", "ol"))

    def _is_in_paragraph(self) -> bool:
        """A block may have to close it. One around the cell is out of its reach."""
        for tag in reversed(self._opened):
            if tag.name == "p" or tag.name in _CELLS:
                return tag.name == "p"
        return False

    def _end_content(self, name: str) -> bool:
        innermost, rule = self._opened[-1], self._rules.get(name, _INLINE)
        if name != innermost.name:
            return False
        if self._formatting and self._formatting[-1] is innermost:
            self._formatting.pop()
        elif rule not in (_INLINE, _BLOCK, _ITEM):
            return False
        self._opened.pop()
        return True
