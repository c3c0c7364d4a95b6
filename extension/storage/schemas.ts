import { checkSchema } from "../client/index.ts";
import { fields, listOf, matching, text } from "./checks.ts";
import { readText } from "./files.ts";
import { Shelf } from "./shelf.ts";

export interface StoredSchema {
  name: string;
  /** The TOML file, which carries its own version. */
  text: string;
  tableTypes: string[];
}

// A schema is a page or two of text. Anything this large is some other file.
const MOST_MEGABYTES = 1;

export const schemasShelf = new Shelf<StoredSchema[]>(
  "schemas",
  listOf(fields<StoredSchema>({ name: matching(/./), text, tableTypes: listOf(text) })),
  [],
);

/** Has the engine check the text. A mistake in it is a `Failure` that names the key. */
export async function schemaFrom(name: string, toml: string): Promise<StoredSchema> {
  return { name, text: toml, tableTypes: await checkSchema(toml) };
}

export async function readSchemaFile(file: File): Promise<StoredSchema> {
  return schemaFrom(file.name.replace(/(.)\.toml$/i, "$1"), await readText(file, MOST_MEGABYTES));
}

/** `added` take the place of schemas with the same names. */
export function withSchemas(schemas: StoredSchema[], added: StoredSchema[]): StoredSchema[] {
  return [...new Map([...schemas, ...added].map((schema) => [schema.name, schema])).values()];
}

export function unusedName(schemas: StoredSchema[], wanted: string): string {
  const names = new Set(schemas.map((schema) => schema.name));
  let name = wanted;
  for (let number = 2; names.has(name); number++) name = `${wanted} ${number}`;
  return name;
}
