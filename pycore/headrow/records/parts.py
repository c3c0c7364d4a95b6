"""One table brought to the shape of its type: turned, joined, filled, typed, renamed, checked."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import NamedTuple
from weakref import WeakKeyDictionary

from ..model import Column, ColumnOverrides, Message, Table
from ..naming import free_names
from ..text.units import with_unit
from ..understand.values.proof import proved_by, without_disproved
from .checks import Problem, problems_in
from .columns import as_text, retyped
from .continuation import join_rows
from .fields import FieldValue, field_values
from .fill_down import fill_down
from .matching import UNKNOWN_TABLE, Match, best_matches, is_loose
from .row_roles import with_sparse_rows_as_data
from .schema import ColumnRule, Schema
from .turning import oriented

_TIED = Message("schemaTied", "The header fits these types equally well, so none was chosen: {0}.")
_LOOSE = Message(
    "schemaLoose", "This table was taken for the schema's “{0}”, although it lacks: {1}."
)
_NO_FIELD = Message("schemaNoField", "No single value was found for the field “{0}”.")

# An export reuses the checks that the preview has shown.
_checked: WeakKeyDictionary[Table, list[Problem]] = WeakKeyDictionary()


@dataclass(frozen=True, eq=False)
class Part:
    """One table's share of a data set."""

    table: Table
    match: Match | None
    joined: Mapping[int, Sequence[int]] = field(default_factory=dict)  # a record's grid rows
    fields: Mapping[str, FieldValue] = field(default_factory=dict)
    turned: bool = False

    @property
    def type_name(self) -> str:
        return self.match.type.name if self.match else UNKNOWN_TABLE

    @cached_property
    def problems(self) -> list[Problem]:
        if isinstance(self.table, StackedTable) and not self.match:
            return list(self.table.problems())
        if self.match:
            return problems_in(self.table, self.match.rules)
        if self.table not in _checked:
            _checked[self.table] = problems_in(self.table, {})
        return _checked[self.table]


class Member(NamedTuple):
    """One table of a stack."""

    part: Part
    first_row: int  # in the stack's grid
    sources: Mapping[str, int]  # the column of that grid for each of its own, by name

    @property
    def rows(self) -> dict[int | None, int]:
        """The row of the stack's grid for each row of its body."""
        return {row.source: at for at, row in enumerate(self.part.table.rows, self.first_row)}


@dataclass(frozen=True, eq=False)
class StackedTable(Table):
    """Made by `stacking.Stack` from its members, and not by `understand` from its grid."""

    members: Sequence[Member] = ()

    def problems(self) -> Iterator[Problem]:
        """Each table is checked by itself, since its totals know nothing of the others."""
        names = {column.source: column.name for column in self.columns}
        for member in self.members:
            rows = member.rows
            for problem in member.part.problems:
                if name := names.get(member.sources[problem.column]):
                    yield problem._replace(row=rows[problem.row], column=name)


def part_of(table: Table, schema: Schema | None, *, turn: bool) -> Part:
    """`turn` follows the orientation even when the table has no type."""
    schema, displayed = schema or Schema(), table
    matches = best_matches(table, schema.types)
    if not matches and (turn or schema.types):
        turned = oriented(table)
        matches = best_matches(turned, schema.types)
        table = turned if turn or len(matches) == 1 else table
    part = _typed_part(table, matches[0]) if len(matches) == 1 else Part(table, None)
    fields = field_values(schema.fields, table)
    warnings = [_NO_FIELD.about(name) for name, value in fields.items() if value is None]
    if len(matches) > 1:
        warnings.append(_TIED.about(", ".join(match.type.name for match in matches)))
    if warnings:
        part = replace(part, table=replace(part.table, warnings=[*part.table.warnings, *warnings]))
    return replace(part, fields=fields, turned=table is not displayed)


def _typed_part(table: Table, match: Match) -> Part:
    reread = with_sparse_rows_as_data(table, match)
    for rematch in best_matches(reread, [match.type]):
        table, match = reread, rematch
    table, joined = join_rows(_retyped(table, match), match)
    return Part(_renamed(fill_down(table, match), match), match, joined)


def table_type(table: Table, schema: Schema) -> str:
    matches = best_matches(table, schema.types) or best_matches(oriented(table), schema.types)
    return matches[0].type.name if len(matches) == 1 else UNKNOWN_TABLE


def check(tables: Sequence[Table], schema: Schema | None = None) -> list[Problem]:
    parts = (part_of(table, schema, turn=False) for table in tables)
    return [problem for part in parts for problem in part.problems]


def _retyped(table: Table, match: Match) -> Table:
    """The user's word on this table goes before the schema's, and so does what its cells prove."""
    corrections, notices = {}, []
    is_exact = len(match.rules) == len(match.type.columns) == len(table.columns)
    vouched_for = {"padded"} if is_exact else set()
    for place, rule in match.rules.items():
        column = table.columns[place]
        ruled = ColumnOverrides(None, rule.type, rule.decimal_mark, rule.date_order)
        if rule.decimal_mark or rule.date_order or (rule.type, column.type) == ("number", "text"):
            proved = proved_by(column, table.context.language) - vouched_for
            ruled, overruled = without_disproved(ruled, column.name, proved, ())
            notices += overruled
        own = table.overrides.columns.get(column.id, ColumnOverrides())
        wanted = own._replace(
            type=own.type or ruled.type,
            decimal_mark=own.decimal_mark or ruled.decimal_mark,
            date_order=own.date_order or ruled.date_order,
        )
        is_read_so = wanted.type in (None, column.type) and not (wanted.type and column.doubt)
        if not is_read_so or ruled.decimal_mark or ruled.date_order:
            corrections[column.id] = wanted
    if is_loose(match, table):
        found = {rule.name for rule in match.rules.values()}
        lacking = ", ".join(rule.name for rule in match.type.columns if rule.name not in found)
        notices.append(_LOOSE.about(match.type.name, lacking))
    table = retyped(table, corrections)
    return replace(table, warnings=[*table.warnings, *notices])


def _under_rule(column: Column, rule: ColumnRule) -> Column:
    """A name without the cells' unit would lose it, unless the schema asks for numbers."""
    if not rule.type and with_unit(rule.name, column.unit) != rule.name:
        column = as_text(column)
    return column._replace(name=rule.name, path=(rule.name,))


def _renamed(table: Table, match: Match) -> Table:
    unmapped = [c.name for at, c in enumerate(table.columns) if at not in match.rules]
    names = iter(free_names(unmapped, (rule.name for rule in match.type.columns)))
    columns = [
        _under_rule(column, rule)
        if (rule := match.rules.get(at))
        else column._replace(name=next(names))
        for at, column in enumerate(table.columns)
    ]
    return replace(table, columns=columns)
