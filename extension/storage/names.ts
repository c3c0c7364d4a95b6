/** Saving or importing never replaces what has the same name: the newcomer gets a number. */
export function unusedName(taken: (string | undefined)[], wanted: string): string {
  const names = new Set(taken);
  let name = wanted;
  for (let number = 2; names.has(name); number++) name = `${wanted} ${number}`;
  return name;
}
