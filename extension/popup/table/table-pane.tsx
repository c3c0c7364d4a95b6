import type { Fault, TableView } from "../../protocol.ts";
import { Button } from "../../ui/controls.tsx";
import { counted, said, t } from "../../ui/i18n.ts";
import { Icon } from "../../ui/icon.tsx";
import { useStore } from "../../ui/store.ts";
import { DocumentNotices } from "../notices.tsx";
import { Screen } from "../screens.tsx";
import { isCorrected } from "../state/corrections.ts";
import type { OpenDocument } from "../state/document.ts";
import type { OpenTable } from "../state/table.ts";
import { nameOf, pagesOf } from "../words.ts";
import { HeaderPicker } from "./header-picker.tsx";
import { Preview } from "./preview.tsx";
import { TableNotices } from "./table-notices.tsx";

interface Props {
  open: OpenDocument;
  table: OpenTable;
  adjusting: boolean;
  onAdjust: () => void;
}

export function TablePane({ open, table, adjusting, onAdjust }: Props) {
  const { view, fault } = useStore(table);
  if (fault) return <TableFault table={table} fault={fault} />;
  const title = view ? view.title || nameOf({ ...table.entry, title: "" }) : nameOf(table.entry);
  const facts = [view?.unit, pagesOf(table.entry)].filter(Boolean).join(" · ");
  return (
    <>
      <div class="heading">
        <div>
          <h1 dir="auto" title={title}>
            {title}
          </h1>
          {facts && <p title={facts}>{facts}</p>}
        </div>
        <Button
          look="quiet"
          icon="undo"
          idle={!open.canUndo}
          id="undo"
          onClick={() => open.undo().then(keepFocus)}
        >
          {t("action_undo")}
        </Button>
        <Button id="adjust" icon="adjust" aria-expanded={adjusting} onClick={onAdjust}>
          {t("adjust_title")}
        </Button>
      </div>
      {view ? (
        <>
          <DocumentNotices open={open}>
            <TableNotices open={open} table={table} view={view} />
          </DocumentNotices>
          <HeaderPicker table={table} view={view} />
          <Preview table={table} view={view} />
          <Notes notes={view.notes} />
        </>
      ) : (
        <div class="placeholder" />
      )}
    </>
  );
}

/** Another reading of a PDF brings a new pane, with a new button. */
function keepFocus(): void {
  requestAnimationFrame(() => {
    if (document.activeElement === document.body) document.getElementById("undo")?.focus();
  });
}

function TableFault({ table, fault }: { table: OpenTable; fault: Fault }) {
  return (
    <Screen icon="alert" title={t("table_failed")} text={said(fault.message)}>
      {!table.entry.refusal && (
        <Button look="primary" onClick={() => table.refresh()}>
          {t("action_retry")}
        </Button>
      )}
      {table.history.length > 0 && (
        <Button icon="undo" onClick={() => table.undo()}>
          {t("action_undo")}
        </Button>
      )}
      {isCorrected(table.state.overrides) && (
        <Button onClick={() => table.correct(() => ({}))}>{t("adjust_reset")}</Button>
      )}
    </Screen>
  );
}

function Notes({ notes }: { notes: TableView["notes"] }) {
  const lines = notes.map(({ mark, text }) => `${mark} ${text}`.trim());
  if (lines.length === 0) return null;
  return (
    <details class="notes">
      <summary>
        <Icon name="right" />
        <strong>{counted("notes_count", lines.length)}</strong>
        <span class="first">{lines[0]}</span>
      </summary>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it. */}
      <ul tabIndex={0}>
        {lines.map((line) => (
          <li key={line} dir="auto">
            {line}
          </li>
        ))}
      </ul>
    </details>
  );
}
