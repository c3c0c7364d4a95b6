import { useMemo } from "preact/hooks";
import type { TableEntry } from "../../protocol.ts";
import { grouped, type TextKey, t } from "../../ui/i18n.ts";
import { nameOf, pagesOf, sizeText } from "../words.ts";

interface Props {
  entries: TableEntry[];
  /** Only the tables that a search has found are listed. */
  isFound: (entry: TableEntry) => boolean;
  chosen: TableEntry | undefined;
  remembered: { has(id: string): boolean };
  onChoose: (id: string) => void;
}

const GROUPS = ["list_tables", "list_hidden", "list_layoutHeading"] as const;

function groupOf(entry: TableEntry): TextKey {
  if (entry.layout) return "list_layoutHeading";
  return entry.hidden ? "list_hidden" : "list_tables";
}

function bringIntoView(element: HTMLElement | null): void {
  requestAnimationFrame(() => element?.scrollIntoView({ block: "nearest" }));
}

/** Radio buttons, so that the arrow keys move through the tables. */
export function TableList({ entries, isFound, chosen, remembered, onChoose }: Props) {
  // biome-ignore lint/correctness/useExhaustiveDependencies: again, once the others are listed.
  const keepInView = useMemo(() => bringIntoView.bind(null), [entries.length > 1]);
  const groups = Map.groupBy(entries.filter(isFound), groupOf);
  const byTitle = Map.groupBy(entries, ({ title }) => title);
  /** Its title does not tell it from others, so it goes by what it holds. */
  const isAlike = ({ title, contents }: TableEntry) =>
    Boolean(title && contents) && (byTitle.get(title)?.length ?? 0) > 1;
  if (entries.length > 0 && groups.size === 0)
    return <p class="shared-title">{t("list_noMatch")}</p>;
  return GROUPS.filter((group) => groups.has(group)).map((group) => (
    <fieldset key={group}>
      <legend>
        {t(group)} <span class="count">{grouped(groups.get(group)?.length ?? 0)}</span>
      </legend>
      {groups.get(group)?.map((entry, at, all) => [
        isAlike(entry) && entry.title !== all[at - 1]?.title && (
          <p key={`over ${entry.id}`} class="shared-title" dir="auto" aria-hidden="true">
            {entry.title}
          </p>
        ),
        <label
          key={entry.id}
          class={isAlike(entry) ? "entry alike" : "entry"}
          ref={entry === chosen ? keepInView : undefined}
        >
          <input
            type="radio"
            title={isAlike(entry) ? `${entry.title}: ${entry.contents}` : nameOf(entry)}
            name="table"
            checked={entry === chosen}
            onChange={() => onChoose(entry.id)}
          />
          <span class="name" dir="auto">
            {isAlike(entry) && <span class="unseen">{entry.title}: </span>}
            {isAlike(entry) ? entry.contents : nameOf(entry)}
          </span>
          <Facts entry={entry} remembered={remembered.has(entry.id)} />
        </label>,
      ])}
    </fieldset>
  ));
}

export function Facts({ entry, remembered }: { entry: TableEntry; remembered: boolean }) {
  const pages = pagesOf(entry);
  return (
    <small>
      {entry.refusal ? (
        <span class="tag">{t("list_refused")}</span>
      ) : (
        <span>{sizeText(entry.rows, entry.columns)}</span>
      )}
      {pages && <span>{pages}</span>}
      {entry.partial && <span class="tag">{t("list_partial")}</span>}
      {remembered && <span class="tag calm">{t("list_remembered")}</span>}
    </small>
  );
}
