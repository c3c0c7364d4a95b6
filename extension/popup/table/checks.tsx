import { useEffect, useState } from "preact/hooks";
import type { Check, TableView } from "../../protocol.ts";
import { counted, said, t } from "../../ui/i18n.ts";
import { Item, MenuButton } from "../../ui/popover.tsx";
import type { OpenTable } from "../state/table.ts";

// Milliseconds. The checks can wait, and an export or the next correction should not wait for them.
const PAUSE = 400;

/** What the quality checks found, if anything. Each finding leads to its row. */
export function Checks({ table, view }: { table: OpenTable; view: TableView }) {
  const [found, setFound] = useState<{ view: TableView; checks: Check[] }>();
  const { busy } = table.state;
  useEffect(() => {
    if (busy) return;
    const keep = (checks: Check[]) => setFound({ view, checks });
    // A failure here is the engine's, which the user hears of when asking something of it.
    const timer = setTimeout(() => table.session.checks(view.id).then(keep, console.warn), PAUSE);
    return () => clearTimeout(timer);
  }, [table, view, busy]);
  if (found?.view !== view || found.checks.length === 0) return null;

  const menu = (close: () => void) => (
    <>
      <p class="settings">
        <small>{t("checks_rows")}</small>
      </p>
      {found.checks.map(({ message, row }) => (
        <Item
          key={message.text}
          onClick={() => {
            close();
            table.pointAt(row);
          }}
        >
          {said(message)}
        </Item>
      ))}
    </>
  );
  return (
    <MenuButton look="doubt" icon="alert" heading={t("checks_heading")} menu={menu}>
      {counted("checks_count", found.checks.length)}
    </MenuButton>
  );
}
