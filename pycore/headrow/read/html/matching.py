"""The elements that a selector matches, found for all of them at once.

Asking each element about each rule takes quadratic time with `:has()`, or with a rule for each row.
Here every step starts from the smaller of its two sets, and no part is matched twice.
"""

from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence, Set
from functools import cache, cached_property

from .selectors import AnyOf, Attribute, Combined, Compound, Has, Named, Nth, Selector, State
from .tree import Tag

_NONE = -1
_FIELDS = frozenset({"button", "input", "select", "textarea", "option", "optgroup", "fieldset"})
_NAMES_BY_STATE = {"root": ["html"], "link": ["a", "area"], "disabled": _FIELDS, "enabled": _FIELDS}
_OPERATORS: dict[str, Callable[[str, str], bool]] = {
    "": lambda value, wanted: True,
    "=": str.__eq__,
    "~=": lambda value, wanted: wanted in value.split(),
    "|=": lambda value, wanted: f"{value}-".startswith(f"{wanted}-"),
    "^=": lambda value, wanted: bool(wanted) and value.startswith(wanted),
    "$=": lambda value, wanted: bool(wanted) and value.endswith(wanted),
    "*=": lambda value, wanted: bool(wanted) and wanted in value,
}


class Matcher:
    """For the elements of one document or shadow root, each known by its place in `tags`."""

    def __init__(self, tags: Sequence[Tag]) -> None:
        self.tags = tags
        self.by_name: dict[str, list[int]] = defaultdict(list)
        for at, tag in enumerate(tags):
            self.by_name[tag.name].append(at)
            if tag.attributes:
                for name in tag.attributes.get("class", "").split():
                    self.by_name[f".{name}"].append(at)
                if "id" in tag.attributes:
                    self.by_name["#" + tag.attributes["id"]].append(at)
        self.select = cache(self._select)
        self._in_order = cache(lambda selector: sorted(self.select(selector)))
        self._by_parent = cache(self._group_by_parent)
        self._by_position = cache(self._group_by_position)
        self._by_value = cache(self._group_by_value)

    def _select(self, selector: Selector) -> Set[int]:
        match selector:
            case Named(name):
                return set(self.by_name.get(name, ()))
            case Compound(wanted, unwanted):
                sets = sorted(map(self.select, wanted), key=len) or [set(range(len(self.tags)))]
                chosen = sets[0]
                for other in sets[1:]:
                    chosen = chosen & other
                for each in unwanted:
                    chosen = chosen - self.select(each)
                return chosen
            case AnyOf(choices):
                return set().union(*map(self.select, choices))
            case Combined(left, _, right):
                if not self.select(right) or not self.select(left):
                    return set()
                is_right_smaller = len(self.select(right)) <= len(self.select(left))
                return set(self._sifted(selector) if is_right_smaller else self._reached(selector))
            case Has(combinator, other):
                return self._leading_to(combinator, self.select(other))
            case Nth():
                return set(self._at_positions(selector))
            case Attribute():
                return set(self._with_attribute(selector))
            case State("lang", language):
                return set(self._in_language(language))
            case State():
                places = self._may_be_in(selector)
                return {at for at in places if _is_in_state(self.tags[at], selector)}

    def _in_language(self, wanted: str) -> Iterator[int]:
        for language, group in self._by_language.items():
            if _OPERATORS["|="](language, wanted):
                yield from group

    def _may_be_in(self, state: State) -> Iterable[int]:
        if state.name not in _NAMES_BY_STATE:
            return range(len(self.tags))
        return (at for name in _NAMES_BY_STATE[state.name] for at in self.by_name.get(name, ()))

    def _sifted(self, selector: Combined) -> Iterable[int]:
        """Asks each element on the right for its partner on the left."""
        left, right, parents = (
            self.select(selector.left),
            self.select(selector.right),
            self._parents,
        )
        if selector.combinator == " ":
            return (at for at in right if not left.isdisjoint(_chain(parents, at)))
        if selector.combinator == "~":
            siblings = self._by_parent(selector.left)
            return (at for at in right if siblings.get(parents[at], [at])[0] < at)
        partners = parents if selector.combinator == ">" else self._previous
        return (at for at in right if partners[at] in left)

    def _reached(self, selector: Combined) -> Iterator[int]:
        """Goes from each element on the left to its partners on the right."""
        left, right, ends = self._in_order(selector.left), selector.right, self._ends
        if selector.combinator == " ":
            ordered, done = self._in_order(right), 0
            for at in left:
                if at >= done:
                    done = ends[at]
                    yield from ordered[bisect_right(ordered, at) : bisect_left(ordered, done)]
        elif selector.combinator == ">":
            children = self._by_parent(right)
            for at in left:
                yield from children.get(at, ())
        elif selector.combinator == "+":
            wanted = self.select(right)
            yield from (
                ends[at] for at in left if ends[at] in wanted and self._previous[ends[at]] == at
            )
        else:
            for parent, (first, *_) in self._by_parent(selector.left).items():
                siblings = self._by_parent(right).get(parent, [])
                yield from siblings[bisect_right(siblings, first) :]

    def _leading_to(self, combinator: str, others: Set[int]) -> Set[int]:
        links = self._parents if combinator in " >" else self._previous
        if combinator in ">+":
            return {links[at] for at in others} - {_NONE}
        leading: set[int] = set()
        for other in others:
            for at in _chain(links, other):
                if at in leading:
                    break
                leading.add(at)
        return leading

    def _at_positions(self, nth: Nth) -> Iterator[int]:
        groups = self._by_position(nth.among or Compound(), nth.from_end, nth.by_type)
        if nth.step > 0:
            first = nth.offset if nth.offset > 0 else (nth.offset - 1) % nth.step + 1
            positions = range(first, len(groups) + 1, nth.step)
        elif nth.step:
            beyond = max(0, nth.offset - len(groups)) // -nth.step
            positions = range(nth.offset + beyond * nth.step, 0, nth.step)
        else:
            positions = range(nth.offset, nth.offset + 1)
        return (at for position in positions for at in groups.get(position, ()))

    def _with_attribute(self, test: Attribute) -> Iterable[int]:
        groups = self._by_value(test.name, test.ignores_case)
        wanted = test.value.lower() if test.ignores_case else test.value
        if test.operator == "=":
            return groups.get(wanted, ())
        holds = _OPERATORS[test.operator]
        return (at for value, group in groups.items() if holds(value, wanted) for at in group)

    def _group_by_parent(self, selector: Selector) -> dict[int, list[int]]:
        groups, parents = defaultdict(list), self._parents
        for at in self._in_order(selector):
            groups[parents[at]].append(at)
        return groups

    def _group_by_position(
        self, among: Selector, from_end: bool, by_type: bool
    ) -> dict[int, list[int]]:
        groups = defaultdict(list)
        for siblings in self._by_parent(among).values():
            counts: dict[str, int] = defaultdict(int)
            for at in reversed(siblings) if from_end else siblings:
                kind = self.tags[at].name if by_type else ""
                counts[kind] += 1
                groups[counts[kind]].append(at)
        return groups

    def _group_by_value(self, name: str, ignores_case: bool) -> dict[str, list[int]]:
        groups = defaultdict(list)
        for at, tag in enumerate(self.tags):
            if (value := tag.attributes.get(name)) is not None:
                groups[value.lower() if ignores_case else value].append(at)
        return groups

    @cached_property
    def _by_language(self) -> dict[str, list[int]]:
        groups = defaultdict(list)
        languages: dict[Tag | None, str] = {}
        for at, tag in enumerate(self.tags):
            if tag.parent not in languages:
                stated = (each.get("lang") for each in tag.ancestors())
                languages[tag.parent] = next(filter(None, stated), "")
            language = languages[tag] = tag.attributes.get("lang") or languages[tag.parent]
            groups[language.lower()].append(at)
        return groups

    @cached_property
    def _parents(self) -> list[int]:
        """An element in a slot is a child of its host, whatever lies between them."""
        places = {tag: at for at, tag in enumerate(self.tags)}
        return [
            places[tag.parent]
            if tag.parent in places
            else next((places[outer] for outer in tag.ancestors() if outer in places), _NONE)
            for tag in self.tags
        ]

    @cached_property
    def _previous(self) -> list[int]:
        previous: list[int] = []
        last: dict[int, int] = {}
        for at, parent in enumerate(self._parents):
            previous.append(last.get(parent, _NONE))
            last[parent] = at
        return previous

    @cached_property
    def _ends(self) -> list[int]:
        """The first place after each element's descendants."""
        ends, parents = list(range(1, len(self.tags) + 1)), self._parents
        for at in reversed(range(len(ends))):
            if (parent := parents[at]) != _NONE and ends[at] > ends[parent]:
                ends[parent] = ends[at]
        return ends


def _chain(links: Sequence[int], at: int) -> Iterator[int]:
    while (at := links[at]) != _NONE:
        yield at


def _is_in_state(tag: Tag, state: State) -> bool:
    """Of an element whose name allows it."""
    attributes = tag.attributes
    match state.name:
        case "root":
            return True
        case "empty":
            return not tag.childNodes
        case "link":
            return "href" in attributes
        case "checked":
            return ("selected" if tag.name == "option" else "checked") in attributes
        case "disabled" | "enabled":
            return ("disabled" in attributes) == (state.name == "disabled")
    return state.name in attributes
