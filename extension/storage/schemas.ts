import { checkSchema } from "../client/index.ts";
import { fields, listOf, matching, text } from "./checks.ts";
import { readText } from "./files.ts";
import { unusedName } from "./names.ts";
import { StoredValue } from "./stored-value.ts";

export interface StoredSchema {
  name: string;
  /** The TOML file, which carries its own version. */
  text: string;
  tableTypes: string[];
}

// A schema is a page or two of text. Anything this large is some other file.
const MOST_MEGABYTES = 1;

export const storedSchemas = new StoredValue<StoredSchema[]>(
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

/** The name that a schema has among these once it is added: that of its twin, or a new one. */
export function nameAmong(schemas: StoredSchema[], { name, text }: StoredSchema): string {
  const others = schemas.filter((schema) => schema.text !== text);
  return unusedName(
    others.map((schema) => schema.name),
    name,
  );
}

export function withSchema(schemas: StoredSchema[], added: StoredSchema): StoredSchema[] {
  const name = nameAmong(schemas, added);
  return schemas.some((each) => each.name === name) ? schemas : [...schemas, { ...added, name }];
}
