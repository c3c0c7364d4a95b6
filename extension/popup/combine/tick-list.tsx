import { Button } from "../../ui/controls.tsx";
import { grouped, t } from "../../ui/i18n.ts";
import { Brand } from "../../ui/icon.tsx";
import { useStore } from "../../ui/store.ts";
import { OpenFileButton } from "../actions.tsx";
import { useSearch } from "../list/search.tsx";
import { Facts } from "../list/table-list.tsx";
import { inPopup } from "../place.ts";
import type { OpenDocument } from "../state/document.ts";
import { nameOf } from "../words.ts";
import type { Combination, Listed } from "./combination.ts";

interface Props {
  combination: Combination;
  /** Leaves for one document, on the table of this id or on the one that it last showed. */
  onShow: (open: OpenDocument, table?: string) => void;
}

export function TickList({ combination, onShow }: Props) {
  const { documents, ticked, unread } = useStore(combination);
  const { field, isFound } = useSearch(documents);
  const { listed } = combination;
  const found = listed.filter(({ entry }) => isFound(entry));
  const count = combination.ticked.length;
  const areAllTicked = found.length > 0 && found.every(({ key }) => ticked.has(key));
  const only = combination.count === 1 ? documents[0] : undefined;

  const row = (table: Listed) => {
    const { open, entry, key } = table;
    const name = only ? nameOf(entry) : `${open.session.address}: ${nameOf(entry)}`;
    return (
      <div key={key} class="tickable">
        <label>
          <input
            type="checkbox"
            aria-label={name}
            checked={ticked.has(key)}
            onChange={(event) => combination.tick([table], event.currentTarget.checked)}
          />
          <span dir="auto">{nameOf(entry)}</span>
          <Facts entry={entry} remembered={open.memory.state.remembered.has(entry.id)} />
        </label>
        <Button
          look="quiet"
          icon="right"
          label={t("combine_show", name)}
          onClick={() => onShow(open, entry.id)}
        />
      </div>
    );
  };

  return (
    <nav class="sidebar ticking" aria-label={t("list_tables")}>
      <div class="top">
        <Brand />
        {only && (
          <Button
            look="quiet"
            icon="close"
            label={t("combine_leave")}
            onClick={() => onShow(only)}
          />
        )}
      </div>
      {field}
      <label class="tick-all">
        <input
          type="checkbox"
          checked={areAllTicked}
          onChange={() => combination.tick(found, !areAllTicked)}
        />
        {t(found.length < listed.length ? "combine_allFound" : "combine_all")}
        <small>{t("combine_count", grouped(count), grouped(listed.length))}</small>
      </label>
      <div class="entries">
        {found.length === 0 && listed.length > 0 && <p class="shared-title">{t("list_noMatch")}</p>}
        {[...Map.groupBy(found, ({ open }) => open)].map(([open, tables]) => (
          <div key={open}>
            {!only && <h2 dir="auto">{open.session.address}</h2>}
            {tables.map(row)}
          </div>
        ))}
      </div>
      <div class="bottom">
        <Button
          look="quiet"
          icon="download"
          idle={count === 0 || unread.length > 0}
          onClick={() => combination.exportSheets()}
        >
          {t("combine_sheets")}
        </Button>
        {!inPopup && <OpenFileButton look="quiet" onFile={(...all) => combination.addFiles(all)} />}
      </div>
    </nav>
  );
}
