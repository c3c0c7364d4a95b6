"""The rules of a page's own style sheets, and which of them match each element.

Most rules of a real page set nothing that we use, or name a class that is not in the page. Only
the others are matched.
"""

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from math import inf
from typing import NamedTuple

import tinycss2

from . import media
from .declarations import DeclarationBlock, block_of
from .matching import Matcher
from .parser import Document
from .selectors import Compound, Selector, parse_selector
from .statements import Statement, selectors_in, statements_in
from .tree import Tag

# Each `&` repeats all the selectors around it, so a few nested rules could fill the memory.
_LONGEST_NESTED_SELECTOR = 20_000
_AT_RULE = re.compile(r"@([\w-]*)\s*(.*)", re.DOTALL)
# Escapes, and all from the first bracket to the last, are passed over.
_CLASS_OR_ID = re.compile(
    r"([.#](?:[\w-]|[^\0-\x7f]|\\[^0-9a-fA-F\\\n])++(?!\\))|\\.|[(\[](?:.*[)\]]|.*)", re.DOTALL
)


class Rule(NamedTuple):
    layer: tuple[float, ...]  # the later, the stronger; a rule outside any layer is last
    specificity: tuple[int, int, int]
    selector: Selector
    part: str | None  # "before" or "after"
    block: DeclarationBlock
    container_queries: tuple[str, ...]


class Matched:
    """The rules that match an element. Elements that match the same ones share it."""

    def __init__(self, weaker: "Matched | None", rule: Rule) -> None:
        self._weaker, self._rule = weaker, rule
        self.has_queries: bool = bool(rule.container_queries or (weaker and weaker.has_queries))

    def rules(self) -> list[Rule]:
        """The weakest first."""
        rules = [self._rule]
        matched = self._weaker
        while matched:
            rules.append(matched._rule)
            matched = matched._weaker
        return rules[::-1]


def match_rules(document: Document) -> dict[Tag, Matched]:
    matches: dict[Tag, Matched] = {}
    for tags in document.tags_by_scope():
        if styles := [tag for tag in tags if tag.name == "style" and _is_in_force(tag)]:
            matches.update(_matches(Matcher(tags), styles))
    return matches


def _matches(matcher: Matcher, styles: Iterable[Tag]) -> Iterator[tuple[Tag, Matched]]:
    reader = _SheetReader(matcher)
    for style in styles:
        # Brackets nested by the thousand are no style sheet that a browser would apply.
        with suppress(RecursionError):
            reader.add(statements_in(style.all_text(), is_sheet=True), _Around())
    matches: dict[int, Matched] = {}
    for rule in sorted(reader.rules, key=lambda rule: (rule.layer, rule.specificity)):
        stronger: dict[Matched | None, Matched] = {}
        with suppress(RecursionError):
            for at in matcher.select(rule.selector):
                if (weaker := matches.get(at)) not in stronger:
                    stronger[weaker] = Matched(weaker, rule)
                matches[at] = stronger[weaker]
    return ((matcher.tags[at], matched) for at, matched in matches.items())


class _Around(NamedTuple):
    """What a rule takes from those that it is nested in."""

    selector: str = ""
    layer: tuple[float, ...] = ()
    container_queries: tuple[str, ...] = ()
    scope_limit: str = ""  # leaves out the elements at which an `@scope` ends


class _SheetReader:
    def __init__(self, matcher: Matcher) -> None:
        self.rules: list[Rule] = []
        self._names = matcher.by_name
        self._layers: dict[object, int] = {}

    def add(self, statements: Iterable[Statement], around: _Around) -> None:
        for head, block in statements:
            if at_rule := _AT_RULE.match(head):
                if (inner := self._entered(at_rule[1], at_rule[2], around)) and block:
                    self._add_block(block, [inner.selector] if inner.selector else [], inner)
            elif block and (selectors := list(filter(self._is_possible, selectors_in(head)))):
                nested = [_nested(each, around.selector) for each in selectors]
                if sum(map(len, nested)) <= _LONGEST_NESTED_SELECTOR or not around.selector:
                    self._add_block(block, nested, around)

    def _add_block(self, content: list[Statement], selectors: list[str], around: _Around) -> None:
        block = block_of(content)
        for parsed in map(parse_selector, selectors if any(block) else ()):
            if parsed and parsed.part in (None, "before", "after"):
                selector, specificity, part = parsed
                if limit := around.scope_limit and parse_selector(around.scope_limit):
                    selector = Compound((selector, limit.selector))
                layer, queries = (*around.layer, inf), around.container_queries
                self.rules.append(Rule(layer, specificity, selector, part, block, queries))
        if inner := [each for each in content if each.block or each.head.startswith("@")]:
            outer = f":is({','.join(selectors)})" if selectors else ""
            self.add(inner, around._replace(selector=outer))

    def _entered(self, keyword: str, condition: str, around: _Around) -> _Around | None:
        match keyword.lower():
            case "media" if media.applies(condition):
                return around
            case "supports" if not condition.startswith("not"):
                return around
            case "container":
                return around._replace(container_queries=(*around.container_queries, condition))
            case "layer":
                layers = [self._layer(around.layer, name.strip()) for name in condition.split(",")]
                return around._replace(layer=layers[0])
            case "scope" if roots := _in_parentheses(condition):
                root, *limits = roots
                beyond = "".join(f":not(:is({limit}), :is({limit}) *)" for limit in limits)
                return around._replace(selector=f":where({root})", scope_limit=beyond)
        return None

    def _layer(self, outer: tuple[float, ...], name: str) -> tuple[float, ...]:
        for step in name.split("."):
            key = (outer, step) if step else object()
            outer = (*outer, self._layers.setdefault(key, len(self._layers)))
        return outer

    def _is_possible(self, selector: str) -> bool:
        """Not if it needs a class or id that the page lacks. One in brackets may be unwanted."""
        names = filter(None, _CLASS_OR_ID.findall(selector))
        return all(name.replace("\\", "") in self._names for name in names)


def _is_in_force(style: Tag) -> bool:
    is_for_scripts_off = style.parent is not None and style.parent.name == "noscript"
    return not is_for_scripts_off and media.applies(style.attributes.get("media", ""))


def _nested(selector: str, outer: str) -> str:
    if not outer:
        return selector
    selector = selector.replace(":scope", "&")
    return selector.replace("&", outer) if "&" in selector else f"{outer} {selector}"


def _in_parentheses(condition: str) -> list[str]:
    tokens = tinycss2.parse_component_value_list(condition)
    return [tinycss2.serialize(token.content) for token in tokens if token.type == "() block"]
