"""The declarations that a page's own style sheets and `style` attributes give an element.

Most rules of a real page set nothing that we use, or name a class that is not in the page. Only
the others are compiled.
"""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from functools import cached_property, lru_cache
from itertools import pairwise
from typing import Any

import cssselect2
import tinycss2

from . import media
from .declarations import DeclarationBlock, Declarations, block_of, inline_block
from .parser import Document
from .tree import Tag

# Counting siblings by type takes quadratic time. In a list this long they are all of one type.
_LONG_LIST = 500
_BY_TYPE = re.compile(
    r"(?<![^ >+~(])([\w*-]*)([^ >+~(]{0,200}?:(?:nth-last|nth|first|last))-of-type"
)
_SIBLINGS_SEARCHED = 100
# cssselect2 stumbles over a few invalid selectors, such as `:lang()`. Browsers skip them too.
_BAD_SELECTOR = (cssselect2.SelectorError, SyntaxError, AttributeError)
_NO_DECLARATIONS: dict[str | None, Declarations] = {}


class _Wrapper(cssselect2.ElementWrapper):  # type: ignore[misc]
    @cached_property
    def children(self) -> list["_Wrapper"]:
        return list(self.iter_children())

    @cached_property
    def lang(self) -> str:
        inherited = self.parent.lang if self.parent else ""
        return str(self.etree_element.get("lang", inherited)).lower()

    @property
    def previous_siblings(self) -> Iterator["_Wrapper"]:
        sibling = self
        for _ in range(min(self.index, _SIBLINGS_SEARCHED)):
            yield (sibling := sibling.previous)

    def iter_next_siblings(self) -> Iterator["_Wrapper"]:
        first = self.index + 1
        return iter(self.parent.children[first : first + _SIBLINGS_SEARCHED] if self.parent else ())


class Sheets:
    def __init__(self, document: Document) -> None:
        self._document = document
        self._matchers: dict[Tag | None, cssselect2.Matcher] = {}
        self._wrappers: dict[Tag, _Wrapper] = {
            document.root: _Wrapper.from_html_root(document.root)
        }
        self._subjects: set[str] = set()  # an element with none of these names matches no rule
        styles = [tag for tag in document.tags if tag.name == "style" and _is_in_force(tag)]
        self._names = _names_in(document.tags) if styles else set()
        self._listed = _listed_tags(document.tags) if styles else set()
        for style in styles:
            # Brackets nested by the thousand are no style sheet that a browser would apply.
            with suppress(RecursionError):
                rules = tinycss2.parse_stylesheet(style.all_text(), True, True)
                self._add(rules, document.scopes.get(style), "")

    def declarations(self, tag: Tag) -> dict[str | None, Declarations]:
        """In cascade order: the element's own under None, and its `before` and `after`."""
        blocks: dict[str | None, list[DeclarationBlock]] = {}
        matcher = self._matchers.get(self._document.scopes.get(tag))
        if matcher and not self._subjects.isdisjoint(_names_of(tag)):
            for _, _, pseudo, block in matcher.match(self._wrapper(tag)):
                blocks.setdefault(pseudo, []).append(block)
        if "style" in tag.attributes:
            blocks.setdefault(None, []).append(inline_block(tag.attributes["style"]))
        if not blocks:
            return _NO_DECLARATIONS
        return {part: _cascade(each) for part, each in blocks.items()}

    def _wrapper(self, tag: Tag) -> _Wrapper:
        if tag not in self._wrappers and tag.parent:
            siblings = self._wrapper(tag.parent).children
            self._wrappers.update((sibling.etree_element, sibling) for sibling in siblings)
        return self._wrappers[tag]

    def _add(self, rules: Iterable[Any], scope: Tag | None, outer: str) -> None:
        for rule in rules:
            if rule.type == "at-rule" and rule.content and _is_entered(rule):
                self._add_block(rule.content, [outer] if outer else [], scope)
            elif rule.type == "qualified-rule" and (selectors := self._possible(rule.prelude)):
                self._add_block(rule.content, [_nested(each, outer) for each in selectors], scope)

    def _add_block(self, content: Sequence[Any], selectors: list[str], scope: Tag | None) -> None:
        nodes = tinycss2.parse_blocks_contents(content, True, True)
        block = block_of(nodes)
        for selector in selectors if any(block) else ():
            with suppress(*_BAD_SELECTOR):
                for compiled in _compiled(self._linear(selector)):
                    if compiled.pseudo_element in (None, "before", "after"):
                        matcher = self._matchers.setdefault(scope, cssselect2.Matcher())
                        matcher.add_selector(compiled, block)
                        self._subjects.add(_subject_of(compiled))
        self._add(nodes, scope, f":is({','.join(selectors)})" if selectors else "")

    def _possible(self, prelude: Sequence[Any]) -> list[str]:
        """A rule's selectors, but for those that need a class or id that the page lacks."""
        commas = [-1, *(at for at, token in enumerate(prelude) if token == ","), len(prelude)]
        selectors = (prelude[start + 1 : end] for start, end in pairwise(commas))
        possible = (each for each in selectors if self._names.issuperset(_names_needed(each)))
        return [tinycss2.serialize(selector).strip() for selector in possible]

    def _linear(self, selector: str) -> str:
        def by_position(found: re.Match[str]) -> str:
            return f"{found[1]}{found[2]}-child" if found[1] in self._listed else found[0]

        return _BY_TYPE.sub(by_position, selector) if self._listed else selector


@lru_cache(maxsize=4096)  # the pages of one site share their sheets
def _compiled(selector: str) -> Sequence[Any]:
    return tuple(cssselect2.compile_selector_list(selector))


def _is_in_force(style: Tag) -> bool:
    is_for_scripts_off = style.parent is not None and style.parent.name == "noscript"
    return not is_for_scripts_off and media.applies(style.attributes.get("media", ""))


def _is_entered(rule: Any) -> bool:
    condition = tinycss2.serialize(rule.prelude).strip()
    if rule.lower_at_keyword == "media":
        return media.applies(condition)
    return rule.lower_at_keyword in ("layer", "supports") and not condition.startswith("not")


def _nested(selector: str, outer: str) -> str:
    # Each `&` repeats all the selectors around it, so only the first is honoured.
    return selector.replace("&", outer, 1) if "&" in selector else f"{outer} {selector}"


def _names_in(tags: Iterable[Tag]) -> set[str]:
    attributes = [tag.attributes for tag in tags if tag.attributes]
    classes = " ".join({each.get("class", "") for each in attributes})
    return {*classes.split(), *("#" + each["id"] for each in attributes if "id" in each)}


def _names_of(tag: Tag) -> list[str]:
    attributes = tag.attributes
    return ["*", tag.name, attributes.get("id", "*"), *attributes.get("class", "").split()]


def _subject_of(selector: Any) -> str:
    return str(selector.id or selector.class_name or selector.lower_local_name or "*")


def _names_needed(selector: Sequence[Any]) -> Iterator[str]:
    for before, token in zip([None, *selector], selector, strict=False):
        if token.type == "hash":
            yield "#" + token.value
        elif token.type == "ident" and before == ".":
            yield token.value


def _listed_tags(tags: Iterable[Tag]) -> set[str]:
    """The names of elements that stand in long lists, and of the selector for any element."""
    long = (Counter(c.name for c in tag) for tag in tags if len(tag.childNodes) > _LONG_LIST)
    names = {name for counts in long for name, count in counts.items() if count > _LONG_LIST}
    return names | {"", "*"} if names else names


def _cascade(blocks: list[DeclarationBlock]) -> Declarations:
    if len(blocks) == 1:
        return blocks[0].normal + blocks[0].important
    normal = [declaration for block in blocks for declaration in block.normal]
    return (*normal, *(declaration for block in blocks for declaration in block.important))
