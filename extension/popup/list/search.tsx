import { useEffect, useState } from "preact/hooks";
import type { TableEntry } from "../../protocol.ts";
import { t } from "../../ui/i18n.ts";
import { report } from "../../ui/status.tsx";
import type { OpenDocument } from "../state/document.ts";

// Milliseconds. A search asks the engine once for each document, so it waits for a pause in typing.
const PAUSE = 120;

/** A field that narrows a list to the tables with all of its words, in any cell or around it. */
export function useSearch(documents: readonly OpenDocument[]) {
  const [sought, setSought] = useState("");
  const [found, setFound] = useState<Set<TableEntry> | null>(null);
  const listings = documents.map(({ state }) => state.listing);
  // biome-ignore lint/correctness/useExhaustiveDependencies: a new array need not hold new tables.
  useEffect(() => {
    if (!sought.trim()) return setFound(null);
    let isLatest = true;
    const search = () => Promise.all(documents.map((open) => tablesWith(open, sought)));
    const show = (each: TableEntry[][]) => isLatest && setFound(new Set(each.flat()));
    const timer = setTimeout(() => search().then(show, report), PAUSE);
    return () => {
      isLatest = false;
      clearTimeout(timer);
    };
  }, [sought, listings.length, listings.at(-1)]);
  const field = (
    <input
      type="text"
      class="find"
      aria-label={t("list_find")}
      placeholder={t("list_find")}
      onInput={(event) => setSought(event.currentTarget.value)}
      value={sought}
    />
  );
  return { field, isFound: (entry: TableEntry) => found?.has(entry) ?? true };
}

async function tablesWith({ session, state }: OpenDocument, text: string): Promise<TableEntry[]> {
  if (!state.listing) return [];
  const ids = new Set(await session.search(text));
  return state.listing.tables.filter(({ id }) => ids.has(id));
}
