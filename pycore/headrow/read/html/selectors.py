"""A selector as a value, so that equal parts of many rules are matched once."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, NamedTuple, TypeAlias

from cssselect2 import SelectorError, parser
from tinycss2 import serialize
from tinycss2.nth import parse_nth


@dataclass(frozen=True, slots=True)
class Named:
    name: str  # "td", ".class" or "#id"


@dataclass(frozen=True, slots=True)
class Attribute:
    name: str
    operator: str
    value: str
    ignores_case: bool


@dataclass(frozen=True, slots=True)
class State:
    name: str
    argument: str = ""


@dataclass(frozen=True, slots=True)
class Nth:
    step: int
    offset: int
    from_end: bool = False
    by_type: bool = False
    among: "Selector | None" = None


@dataclass(frozen=True, slots=True)
class Compound:
    wanted: tuple["Selector", ...] = ()
    unwanted: tuple["Selector", ...] = ()


@dataclass(frozen=True, slots=True)
class AnyOf:
    choices: tuple["Selector", ...] = ()


@dataclass(frozen=True, slots=True)
class Combined:
    left: "Selector"
    combinator: str
    right: "Selector"


@dataclass(frozen=True, slots=True)
class Has:
    combinator: str
    other: "Selector"


Selector: TypeAlias = Named | Attribute | State | Nth | Compound | AnyOf | Combined | Has

_STATES = frozenset({"root", "empty", "checked", "disabled", "enabled", "link", "open", "lang"})
_SYNONYMS = {"scope": "root", "any-link": "link"}
# Nobody points at, or types into, a saved page.
_NEVER = frozenset(
    {"hover", "active", "focus", "focus-within", "focus-visible", "visited", "target", "host"}
    | {"popover-open", "modal", "fullscreen", "user-valid", "user-invalid", "indeterminate"}
)
_ENDS = {"first": (False,), "last": (True,), "only": (False, True)}


class Parsed(NamedTuple):
    selector: Selector
    specificity: tuple[int, int, int]
    part: str | None  # the pseudo-element


@lru_cache(maxsize=4096)  # the pages of one site share their sheets
def parse_selector(text: str) -> Parsed | None:
    """None if it is invalid or unknown. Browsers skip those too."""
    try:
        (parsed,) = parser.parse(text)
        return Parsed(_selector(parsed.parsed_tree), parsed.specificity, parsed.pseudo_element)
    except (ValueError, AttributeError):  # cssselect2 stumbles over a few invalid ones
        return None


def _selector(node: Any) -> Selector:
    match node:
        case parser.CombinedSelector():
            return Combined(_selector(node.left), node.combinator, _selector(node.right))
        case parser.CompoundSelector():
            return _compound(node.simple_selectors)
        case parser.LocalNameSelector():
            return Named(node.lower_local_name)
        case parser.ClassSelector():
            return Named(f".{node.class_name}")
        case parser.IDSelector():
            return Named(f"#{node.ident}")
        case parser.AttributeSelector():
            ignores_case = node.case_sensitive is False
            return Attribute(node.lower_name, node.operator or "", node.value or "", ignores_case)
        case parser.PseudoClassSelector():
            return _pseudo_class(_SYNONYMS.get(node.name, node.name))
        case parser.FunctionalPseudoClassSelector():
            return _function(node.name, serialize(node.arguments).strip())
        case parser.RelationalSelector():
            relative = node.selector_list
            return AnyOf(
                tuple(_has(s.combinator, _selector(s.selector.parsed_tree)) for s in relative)
            )
    return _any_of(node.selector_list)


def _compound(parts: list[Any]) -> Selector:
    wanted = tuple(_selector(s) for s in parts if not isinstance(s, parser.NegationSelector))
    unwanted = tuple(_selector(s) for s in parts if isinstance(s, parser.NegationSelector))
    return wanted[0] if len(wanted) == 1 and not unwanted else Compound(wanted, unwanted)


def _any_of(choices: Iterable[Any]) -> AnyOf:
    return AnyOf(tuple(_selector(choice.parsed_tree) for choice in choices))


def _has(combinator: str, other: Selector) -> Has:
    """`:has(a > b)` is `:has(a:has(> b))`."""
    while isinstance(other, Combined):
        left, step = other.left, Has(other.combinator, other.right)
        if isinstance(left, Combined):
            other = Combined(left.left, left.combinator, Compound((left.right, step)))
        else:
            other = Compound((left, step))
    return Has(combinator, other)


def _pseudo_class(name: str) -> Selector:
    end, _, kind = name.partition("-")
    if end in _ENDS and kind in ("child", "of-type"):
        return Compound(tuple(Nth(0, 1, from_end, kind != "child") for from_end in _ENDS[end]))
    if name in _STATES:
        return State(name)
    if name in _NEVER:
        return AnyOf()
    if name == "defined":
        return Compound()
    raise SelectorError(name)


def _function(name: str, arguments: str) -> Selector:
    if name == "lang" and arguments:
        return AnyOf(tuple(State(name, tag.strip("\"' ").lower()) for tag in arguments.split(",")))
    formula, _, among = arguments.partition(" of ")
    if not name.startswith("nth-") or not (steps := parse_nth(formula)):
        raise SelectorError(name)
    others = _any_of(parser.parse(among)) if among else None
    return Nth(steps[0], steps[1], "last" in name, name.endswith("type"), others)
