"""The values of CSS counters, with which a page numbers its rows."""

import re
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass

from .declarations import Declarations
from .tree import Tag

_CHANGE = re.compile(r"([A-Za-z_-][\w-]*)(?: (-?\d{1,9}))?")


@dataclass
class _Counter:
    value: int = 0


def counters_at(
    root: Tag, declared_for: Callable[[Tag], Mapping[str | None, Declarations]]
) -> dict[Tag, dict[str, int]]:
    """As each `::before` shows them."""
    shown: dict[Tag, dict[str, int]] = {}

    def count(tag: Tag, scope: dict[str, _Counter]) -> None:
        """An element shares `scope` with its later siblings."""
        declared = declared_for(tag)
        own, before = dict(declared.get(None, ())), dict(declared.get("before", ()))
        if own.get("display", "none" if "hidden" in tag.attributes else "") == "none":
            return
        _change(own, scope)
        inner = dict(scope)
        if before.get("content", "none") != "none":
            _change(before, inner)
            shown[tag] = {name: counter.value for name, counter in inner.items()}
        for child in tag:
            count(child, inner)

    count(root, {})
    return shown


def _change(style: Mapping[str, str], scope: dict[str, _Counter]) -> None:
    for name, value in _changes_in(style.get("counter-reset", ""), 0):
        scope[name] = _Counter(value)
    for name, step in _changes_in(style.get("counter-increment", ""), 1):
        scope.setdefault(name, _Counter()).value += step


def _changes_in(declared: str, usual: int) -> Iterator[tuple[str, int]]:
    return ((name, int(n or usual)) for name, n in _CHANGE.findall(declared) if name != "none")
