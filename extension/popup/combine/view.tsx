/** Many tables as one: the list to tick them in, and their stack as it will be exported. */

import { useLayoutEffect, useState } from "preact/hooks";
import { Button } from "../../ui/controls.tsx";
import { counted, said, t } from "../../ui/i18n.ts";
import { Status } from "../../ui/status.tsx";
import { useStore } from "../../ui/store.ts";
import { ExportBar } from "../export/export-bar.tsx";
import { Notice } from "../notices.tsx";
import { inPopup } from "../place.ts";
import { Screen } from "../screens.tsx";
import type { OpenDocument } from "../state/document.ts";
import { Preview } from "../table/preview.tsx";
import { DoubtNotice } from "../table/table-notices.tsx";
import { ValueOffers } from "../table/value-offers.tsx";
import { undoOnShortcut } from "../undo.ts";
import type { Combination, Stack } from "./combination.ts";
import { StackPanel } from "./stack-panel.tsx";
import { TickList } from "./tick-list.tsx";

interface Props {
  combination: Combination;
  onShow: (open: OpenDocument, table?: string) => void;
}

export function CombineView({ combination, onShow }: Props) {
  const { documents, unread, stack, fault, busy } = useStore(combination);
  const [matching, setMatching] = useState(false);
  // Its tables may have been corrected since it was last shown.
  useLayoutEffect(() => {
    void combination.restack();
    document.querySelector<HTMLElement>(".ticking .find")?.focus();
  }, [combination]);
  const shown = unread.length > 0 || fault ? null : stack;
  const troubles = documents.map((open) => <Trouble key={open} open={open} onShow={onShow} />);

  function withoutStack() {
    if (unread[0]) {
      return (
        <Screen icon="file" title={combination.progressText} text={unread[0].name}>
          <progress
            aria-label={t("reading_title")}
            value={documents.length}
            max={combination.count}
          />
          <Button onClick={() => combination.stopReading()}>{t("combine_stop")}</Button>
        </Screen>
      );
    }
    if (busy) return <Screen icon="spinner" title={t("combine_stacking")} />;
    if (!fault) return <Screen icon="rows" title={t("combine_none")} text={t("combine_hint")} />;
    return (
      <Screen icon="alert" title={t("combine_failed")} text={said(fault.message)}>
        <Button onClick={() => combination.matchByName()}>
          {t(combination.isMended ? "combine_byName" : "action_retry")}
        </Button>
      </Screen>
    );
  }

  return (
    <div class="app">
      {!(inPopup && shown && matching) && <TickList combination={combination} onShow={onShow} />}
      <main>
        {shown && (
          <div class="heading">
            <div>
              <h1>{t("combine_title")}</h1>
              <p>{counted("combine_tables", shown.members.length)}</p>
            </div>
            <Button
              id="match"
              icon="adjust"
              aria-expanded={matching}
              onClick={() => setMatching(!matching)}
            >
              {t("combine_match")}
            </Button>
          </div>
        )}
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it. */}
        <section class="notices" aria-label={t("notices_label")} tabIndex={0}>
          {troubles}
          {shown && <StackNotices stack={shown} />}
        </section>
        {shown ? <StackPreview stack={shown} /> : withoutStack()}
      </main>
      {shown && matching && (
        <StackPanel combination={combination} stack={shown} onClose={() => setMatching(false)} />
      )}
      <footer>
        <Status />
        {shown && (
          <fieldset class="held" role="none" disabled={busy}>
            <ExportBar table={shown.table} listed={[]} />
          </fieldset>
        )}
      </footer>
    </div>
  );
}

/** Why a file gave no table, or what is wrong with the whole of it. */
function Trouble({ open, onShow }: { open: OpenDocument; onShow: Props["onShow"] }) {
  const { fault, listing } = useStore(open);
  const name = "file" in open.session.source ? open.session.source.file.name : "";
  const refusals = listing?.tables.flatMap(({ refusal }) => refusal ?? []) ?? [];
  const texts = [...(fault ? [fault.message] : []), ...refusals, ...(listing?.warnings ?? [])].map(
    said,
  );
  if (listing && open.listed.length === 0) texts.push(t("status_none"));
  if (texts.length === 0) return null;
  return (
    <Notice tone="warning" text={[name, texts.join(" ")].filter(Boolean).join(": ")}>
      {name && (
        <Button aria-label={t("combine_show", name)} onClick={() => onShow(open)}>
          {t("combine_open")}
        </Button>
      )}
    </Notice>
  );
}

function StackNotices({ stack: { table, matching } }: { stack: Stack }) {
  const { view, fault } = useStore(table);
  if (fault) return <Notice tone="warning" text={said(fault.message)} />;
  if (!view) return null;
  const holders = Map.groupBy(matching.tables.flat(), ({ goesTo }) => goesTo);
  const partial = matching.names.filter(
    (_, id) => (holders.get(id)?.length ?? 0) < matching.tables.length,
  );
  return (
    <>
      {partial.length > 0 && <Notice tone="info" text={t("combine_partial", partial.join(", "))} />}
      {view.columns.map((column) => (
        <DoubtNotice key={column.id} table={table} column={column} />
      ))}
      <ValueOffers table={table} view={view} />
      {view.warnings
        .filter(({ key }) => key !== "columnDoubt")
        .map((warning) => (
          <Notice key={warning.text} tone="warning" text={said(warning)} />
        ))}
    </>
  );
}

function StackPreview({ stack: { table } }: { stack: Stack }) {
  const { view } = useStore(table);
  useLayoutEffect(() => undoOnShortcut(() => table.undo()), [table]);
  return view && <Preview table={table} view={view} />;
}
