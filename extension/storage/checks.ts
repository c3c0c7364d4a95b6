/** Checks on JSON from storage or from a file. A failed one names the key at fault. */

import { t } from "../ui/i18n.ts";

export type Check<Value> = (value: unknown, path: string) => Value;

function check<Value>(holds: (value: unknown) => boolean): Check<Value> {
  return (value, path) => {
    if (!holds(value)) throw new Error(t("storage_invalid", path));
    return value as Value;
  };
}

export const text = check<string>((value) => typeof value === "string");
export const flag = check<boolean>((value) => typeof value === "boolean");
export const count = check<number>((value) => Number.isSafeInteger(value) && Number(value) >= 0);
const array = check<unknown[]>(Array.isArray);
export const object = check<Record<string, unknown>>(
  (value) => typeof value === "object" && value !== null && !Array.isArray(value),
);

export function matching(pattern: RegExp): Check<string> {
  return check((value) => typeof value === "string" && pattern.test(value));
}

export function oneOf<const Value>(...choices: Value[]): Check<Value> {
  return check((value) => choices.includes(value as Value));
}

export function optional<Value>(present: Check<Value>): Check<Value | undefined> {
  return (value, path) => (value === undefined ? undefined : present(value, path));
}

export function listOf<Item>(item: Check<Item>): Check<Item[]> {
  return (value, path) => array(value, path).map((each, at) => item(each, `${path}[${at}]`));
}

/** An object with these fields. Others are dropped. */
export function fields<Shape>(checks: { [Key in keyof Shape]-?: Check<Shape[Key]> }): Check<Shape> {
  return (value, path) => {
    const given = object(value, path);
    const entries = Object.entries<Check<unknown>>(checks).map(([key, field]) => [
      key,
      field(given[key], path ? `${path}.${key}` : key),
    ]);
    return Object.fromEntries(entries.filter(([, each]) => each !== undefined)) as Shape;
  };
}
