"""An element's declarations: its rules and `style` attribute in order, with variables filled in."""

import re
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from typing import Any, NamedTuple, TypeAlias

import tinycss2

from . import lengths, media
from .declarations import DeclarationBlock, Declarations, inline_block, uses_variable
from .parser import Document
from .sheets import Matched, Rule, match_rules
from .tree import Tag

ByPart: TypeAlias = Mapping[str | None, Declarations]  # its own under None; "before" and "after"

_LONGEST_VALUE = 10_000  # characters; variables that each repeat the last would double for ever
_QUERY = re.compile(r"(?!not\b)([\w-]*)\s*(.*)", re.DOTALL)


class _Cascaded(NamedTuple):
    declarations: ByPart
    variables: Mapping[str | None, Mapping[str, str]]
    uses_variables: bool


_UNSTYLED = _Cascaded({}, {}, False)


class Cascade:
    def __init__(self, document: Document) -> None:
        self.matches = match_rules(document)
        self._known: dict[tuple[Matched | None, str], _Cascaded] = {}
        self._in_containers: dict[Tag, _Cascaded] = {}
        self._values: dict[tuple[Tag, str | None, str], str | None] = {}

    def depends_on_place(self, tag: Tag) -> bool:
        """Whether another element with the same rules and attributes may be declared otherwise."""
        return self._cascaded(tag).uses_variables or tag in self._in_containers

    def declarations(self, tag: Tag) -> ByPart:
        cascaded = self._cascaded(tag)
        if not cascaded.uses_variables:
            return cascaded.declarations
        parts = cascaded.declarations.items()
        return {part: self._filled_in(tag, part, declared) for part, declared in parts}

    def _cascaded(self, tag: Tag) -> _Cascaded:
        matched, inline = key = self.matches.get(tag), tag.attributes.get("style", "")
        if not (matched or inline):
            return _UNSTYLED
        if matched and matched.has_queries:
            if tag not in self._in_containers:
                rules = [rule for rule in matched.rules() if self._applies(rule, tag)]
                self._in_containers[tag] = _cascade(rules, inline)
            return self._in_containers[tag]
        if key not in self._known:
            self._known[key] = _cascade(matched.rules() if matched else [], inline)
        return self._known[key]

    def _filled_in(self, tag: Tag, part: str | None, declared: Declarations) -> Declarations:
        filled: list[tuple[str, str]] = []
        for name, value in declared:
            if uses_variable(value):
                text = self._substituted(tag, part, _tokens(value))
                filled += inline_block(f"{name}:{(text or '').strip() or 'unset'}").normal
            else:
                filled.append((name, value))
        return tuple(filled)

    def _substituted(self, tag: Tag, part: str | None, tokens: Sequence[Any]) -> str | None:
        """None if a variable has no value and no fallback."""
        text = ""
        for token in tokens:
            if token.type != "function":
                written = token.serialize()
            elif token.lower_name != "var":
                inner = self._substituted(tag, part, token.arguments)
                written = None if inner is None else f"{token.name}({inner})"
            else:
                arguments = token.arguments
                comma = arguments.index(",") if "," in arguments else len(arguments)
                written = self._variable(tag, part, tinycss2.serialize(arguments[:comma]).strip())
                if written is None and arguments[comma:]:
                    written = self._substituted(tag, part, arguments[comma + 1 :])
            if written is None or len(text := text + written) > _LONGEST_VALUE:
                return None
        return text

    def _variable(self, tag: Tag, part: str | None, name: str) -> str | None:
        key = tag, part, name
        if key not in self._values:
            self._values[key] = None  # which is the value of one that depends on itself
            value = self._cascaded(tag).variables.get(part, {}).get(name, "inherit")
            if value not in ("inherit", "unset", "initial"):
                self._values[key] = self._substituted(tag, part, _tokens(value))
            elif value != "initial" and (outer := tag if part else tag.parent):
                self._values[key] = self._variable(outer, None, name)
        return self._values[key]

    def _applies(self, rule: Rule, tag: Tag) -> bool:
        return all(self._holds(query, tag) for query in rule.container_queries)

    def _holds(self, query: str, tag: Tag) -> bool:
        """A container is taken to be as wide as the screen, unless it or a box around it says."""
        named = _QUERY.fullmatch(query.lower())
        name, condition = named.groups() if named else ("", query)
        boxes = [dict(self.declarations(outer).get(None, ())) for outer in tag.ancestors()]
        for at, box in enumerate(boxes):
            names, _, kind = box.get("container", "").partition("/")
            is_named = not name or name in box.get("container-name", names).split()
            if is_named and "size" in box.get("container-type", kind):
                return media.applies(condition, _width_within(reversed(boxes[at:])))
        return False


def _width_within(boxes: Iterable[Mapping[str, str]]) -> float:
    width: float = media.SCREEN_WIDTH
    for box in boxes:
        stated = lengths.within(box.get("width", ""), width) or width
        width = min(stated, lengths.within(box.get("max-width", ""), width) or stated)
    return width


@lru_cache(maxsize=4096)
def _tokens(value: str) -> Sequence[Any]:
    return tuple(tinycss2.parse_component_value_list(value, skip_comments=True))


def _cascade(rules: Sequence[Rule], inline: str) -> _Cascaded:
    declarations, variables = {}, {}
    for part in {None, *(rule.part for rule in rules)}:
        own = [rule for rule in rules if rule.part == part]
        attribute = DeclarationBlock() if part else inline_block(inline)
        ordered = [each for rule in own for each in rule.block.normal] + [*attribute.normal]
        # Among important declarations, the first layer is the strongest.
        for rule in sorted(own, key=lambda rule: rule.layer, reverse=True):
            ordered += rule.block.important
        ordered += attribute.important
        declarations[part] = tuple(each for each in ordered if not each[0].startswith("--"))
        variables[part] = {name: value for name, value in ordered if name.startswith("--")}
    values = (value for declared in declarations.values() for _, value in declared)
    return _Cascaded(declarations, variables, any(map(uses_variable, values)))
