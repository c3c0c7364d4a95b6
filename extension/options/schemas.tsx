import { downloadText } from "../storage/files.ts";
import {
  nameAmong,
  readSchemaFile,
  type StoredSchema,
  storedSchemas,
  withSchema,
} from "../storage/schemas.ts";
import { Button, FileButton } from "../ui/controls.tsx";
import { t } from "../ui/i18n.ts";
import { store } from "./stored.ts";

function add(file: File) {
  return store(async () => {
    const schema = await readSchemaFile(file);
    const all = await storedSchemas.update((schemas) => withSchema(schemas, schema));
    return t("schema_imported", nameAmong(all, schema));
  });
}

function remove(name: string) {
  return store(async () => {
    await storedSchemas.update((schemas) => schemas.filter((schema) => schema.name !== name));
    return t("options_removed", name);
  });
}

export function Schemas({ schemas }: { schemas: StoredSchema[] }) {
  return (
    <>
      <ul>
        {schemas.map(({ name, text, tableTypes }) => (
          <li key={name}>
            <span>
              {name}
              <small>{tableTypes.join(", ")}</small>
            </span>
            <Button
              look="quiet"
              icon="download"
              label={t("options_download", name)}
              onClick={() => downloadText(`${name}.toml`, text)}
            />
            <Button
              look="quiet"
              icon="close"
              label={t("options_remove", name)}
              onClick={() => remove(name)}
            />
          </li>
        ))}
      </ul>
      <div class="buttons">
        <FileButton icon="file" accept=".toml" onFile={add}>
          {t("schema_import")}
        </FileButton>
      </div>
    </>
  );
}
