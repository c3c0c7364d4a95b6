/** Each of the user's gestures, as a change to a table's `Overrides`. */

import type { ColumnId, ColumnOverrides, Edit, Overrides, Role } from "../../protocol.ts";

/** Leaves out what is undefined or has nothing in it, so that no correction at all is `{}`. */
export function tidy<Fields extends object>(fields: Fields): Fields {
  const isEmpty = (value: unknown) => value === undefined || JSON.stringify(value) === "{}";
  return Object.fromEntries(Object.entries(fields).filter(([, each]) => !isEmpty(each))) as Fields;
}

export function isCorrected(overrides: Overrides): boolean {
  return Object.keys(overrides).length > 0;
}

export function withHeader(overrides: Overrides, headerRows: number[]): Overrides {
  const chosen = new Set(headerRows);
  const roles = Object.entries(overrides.roles ?? {}).filter(
    ([row, role]) => role !== "header" && !chosen.has(Number(row)),
  );
  return {
    ...overrides,
    headerRows: headerRows.toSorted((a, b) => a - b),
    roles: Object.fromEntries(roles),
  };
}

/** `header` is the header as it stands, found or chosen. */
export function withRole(overrides: Overrides, header: number[], row: number, role: Role) {
  const others = header.filter((each) => each !== row);
  if (role === "header") return withHeader(overrides, [...others, row]);
  const base = others.length < header.length ? withHeader(overrides, others) : overrides;
  return { ...base, roles: { ...base.roles, [row]: role } };
}

export function withoutRowCorrections(overrides: Overrides): Overrides {
  return { ...overrides, headerRows: undefined, roles: undefined };
}

export function withColumn(overrides: Overrides, id: ColumnId, change: ColumnOverrides) {
  const column = tidy({ ...overrides.columns?.[id], ...change });
  return { ...overrides, columns: tidy({ ...overrides.columns, [id]: column }) };
}

export function withEdit(overrides: Overrides, edit: Edit): Overrides {
  return { ...overrides, mends: [...(overrides.mends ?? []), edit] };
}

/** The corrections of a column's parts go with them. */
export function withSplit(overrides: Overrides, id: ColumnId, split: boolean): Overrides {
  const others = Object.entries(overrides.columns ?? {}).filter(
    ([each]) => !each.startsWith(`${id}.`),
  );
  const columns = Object.fromEntries(others);
  return withColumn({ ...overrides, columns }, id, { split: split || undefined });
}

/** Corrections to rows and columns are dropped, since their numbers now mean something else. */
export function transposed(overrides: Overrides, transpose: boolean): Overrides {
  const { totals, mergedHeader, repeatMerged, asDisplayed, applyScale, mends } = overrides;
  return {
    totals,
    mergedHeader,
    repeatMerged,
    asDisplayed,
    applyScale,
    mends,
    stackHalves: overrides.stackHalves,
    transpose: transpose || undefined,
  };
}

/** The header stays where it is, and so do the columns of the first half. Other rows move. */
export function withHalvesStacked(overrides: Overrides, on: boolean): Overrides {
  return { ...overrides, roles: undefined, columnOrder: undefined, stackHalves: on || undefined };
}
