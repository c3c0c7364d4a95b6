"""Chooses a table's type from its header."""

from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import pairwise
from typing import NamedTuple

from ..model import Column, Table
from .names import match_key
from .schema import ColumnRule, TableType

UNKNOWN_TABLE = "unknown_table"

# One shared name, such as "Name", says nothing about what a table is.
_FEWEST_SHARED = 2
# Unrelated tables often share two, such as "No." and "Name".
_FEWEST_SHARED_AMONG_OTHERS = 3


class Match(NamedTuple):
    type: TableType
    rules: Mapping[int, ColumnRule]  # by position in `Table.columns`


def best_matches(table: Table, types: Sequence[TableType]) -> list[Match]:
    """More than one when nothing tells them apart."""
    spellings = _spellings(table.columns)
    matches = (Match(type, _mapped(spellings, type)) for type in types)
    ranked = [(_rank(match, table), match) for match in matches if _fits(match, table)]
    best = max((rank for rank, _ in ranked), default=None)
    return [match for rank, match in ranked if rank == best]


def _spellings(columns: Sequence[Column]) -> list[tuple[int, str]]:
    """Whole names, then the lowest level of a header wherever no other column shares it."""
    headed = [(at, column) for at, column in enumerate(columns) if column.path]
    lowest = [(at, match_key(column.path[-1])) for at, column in headed]
    counts = Counter(key for _, key in lowest)
    return [
        *((at, match_key(column.name)) for at, column in headed),
        *((at, match_key(" ".join(column.path))) for at, column in headed if column.unit),
        *((at, key) for at, key in lowest if counts[key] == 1),
    ]


def _mapped(spellings: Sequence[tuple[int, str]], type: TableType) -> dict[int, ColumnRule]:
    by_key = {match_key(name): rule for rule in type.columns for name in (rule.name, *rule.aliases)}
    rules: dict[int, ColumnRule] = {}
    used: set[str] = set()
    for at, key in spellings:
        rule = by_key.get(key)
        if rule and at not in rules and rule.name not in used:
            rules[at] = rule
            used.add(rule.name)
    return rules


def _fits(match: Match, table: Table) -> bool:
    """It has every required column, and shares most of the type's columns or of its own."""
    found = {rule.name for rule in match.rules.values()}
    wanted = match.type.columns
    fewest = _FEWEST_SHARED_AMONG_OTHERS if is_loose(match, table) else _FEWEST_SHARED
    return (
        all(rule.name in found for rule in wanted if rule.required)
        and len(found) >= min(fewest, len(wanted))
        and 2 * len(found) > min(len(wanted), len(table.columns))
    )


def is_loose(match: Match, table: Table) -> bool:
    """Whether each side has columns that the other lacks, and the schema gives no other sign."""
    type = match.type
    is_vouched_for = any(rule.required for rule in type.columns) or _in_section(type, table)
    return len(match.rules) < min(len(type.columns), len(table.columns)) and not is_vouched_for


def _in_section(type: TableType, table: Table) -> bool:
    headings = [match_key(text) for text in (*table.context.headings, table.title)]
    return any(match_key(words) in text for words in type.sections for text in headings)


def _rank(match: Match, table: Table) -> tuple[int, bool, int, bool]:
    places = {rule.name: at for at, rule in enumerate(match.type.columns)}
    order = [places[rule.name] for _, rule in sorted(match.rules.items())]
    return (
        len(match.rules),
        _in_section(match.type, table),
        -len(match.type.columns),
        all(a < b for a, b in pairwise(order)),
    )
