import { useState } from "preact/hooks";
import type { Part, TableEntry } from "../../protocol.ts";
import { Button, Select } from "../../ui/controls.tsx";
import { t } from "../../ui/i18n.ts";
import type { OpenDocument } from "../state/document.ts";

/** Joins a PDF's table to the one before or after it, or splits it where it crosses a page. */
export function Joins({ open, entry }: { open: OpenDocument; entry: TableEntry }) {
  const tables = open.state.listing?.tables ?? [];
  const at = tables.indexOf(entry);
  const next = tables[at + 1];
  const cuts = entry.parts.slice(1);
  const [chosen, setChosen] = useState<Part>();
  const cut = cuts.find((part) => part === chosen) ?? cuts[0];
  if (tables.length < 2 && entry.parts.length < 2) return null;

  function join(key: string, continues: boolean) {
    // The last word on a part counts, under whichever of its keys.
    const { [key]: _, ...others } = open.state.pdf.joins ?? {};
    void open.reread(
      { joins: { ...others, [key]: continues } },
      (listing) =>
        listing.tables.find(({ parts }) => parts.some(({ key }) => key === entry.id))?.id,
    );
  }

  return (
    <fieldset aria-label={t("pdf_joins")}>
      <div class="buttons">
        {at > 0 && <Button onClick={() => join(entry.id, true)}>{t("pdf_joinPrevious")}</Button>}
        {next && <Button onClick={() => join(next.id, true)}>{t("pdf_joinNext")}</Button>}
        {cut && (
          <Button onClick={() => join(cut.key, false)}>{t("pdf_split", cut.page ?? "")}</Button>
        )}
      </div>
      {cuts.length > 1 && (
        <Select
          label={t("pdf_splitWhere")}
          value={cut}
          choices={cuts.map((part) => [part, t("pdf_page", part.page ?? "")] as const)}
          onChange={setChosen}
        />
      )}
    </fieldset>
  );
}
