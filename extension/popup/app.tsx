import { useLayoutEffect, useState } from "preact/hooks";
import type { Picture } from "../client/pictures.ts";
import type { OnFiles } from "../ui/controls.tsx";
import { Brand } from "../ui/icon.tsx";
import { report, Status } from "../ui/status.tsx";
import { useStore } from "../ui/store.ts";
import { JobNotice, useCollecting } from "./collect/panel.tsx";
import { Combination } from "./combine/combination.ts";
import { CombineView } from "./combine/view.tsx";
import { ExportBar } from "./export/export-bar.tsx";
import { Sidebar, type SidebarProps } from "./list/sidebar.tsx";
import { PagePane } from "./pdf/page-pane.tsx";
import { AreaChoice } from "./picture/area-choice.tsx";
import { inPopup } from "./place.ts";
import { RecipeOffers } from "./recipes/notices.tsx";
import { FaultScreen, NoTables, Reading, Welcome } from "./screens.tsx";
import { OpenDocument } from "./state/document.ts";
import { Adjust } from "./table/adjust.tsx";
import { TablePane } from "./table/table-pane.tsx";
import { undoOnShortcut } from "./undo.ts";

const A_MOMENT = 1_500; // milliseconds

export function App({ first, picture }: { first: OpenDocument | null; picture: Picture | null }) {
  const [open, setOpen] = useState(first);

  // It is shown while no one document is.
  const [combination, setCombination] = useState<Combination | null>(null);
  const amongFiles = combination !== null && combination.count > 1;

  function combine(next = combination ?? new Combination(open)) {
    setCombination(next);
    setOpen(null);
    return next;
  }

  function show(one: OpenDocument, table = one.state.table?.entry.id) {
    if (one.state.listing) one.choose(table);
    setOpen(one);
    requestAnimationFrame(() => document.getElementById("combine")?.focus());
  }

  function openFile(file: File, ...more: File[]) {
    if (combination && (amongFiles || !open)) return void combine().addFiles([file, ...more]);
    if (combination) combination.close();
    else open?.close().catch(report);
    setCombination(null);
    if (more.length > 0) {
      document.title = "Headrow";
      return void combine(new Combination(null)).addFiles([file, ...more]);
    }
    const next = new OpenDocument({ file });
    void next.read();
    setOpen(next);
    document.title = `${file.name} – Headrow`;
  }

  useLayoutEffect(() => (inPopup ? undefined : acceptFiles(openFile)));
  useLayoutEffect(() => {
    if (!open && !combination && picture && !picture.isScreenshot) openFile(picture.file);
  });

  if (open) {
    const shared = { open, amongFiles, onFile: openFile, onCombine: () => combine() };
    return <Workspace key={open} {...shared} />;
  }
  if (combination) return <CombineView combination={combination} onShow={show} />;
  return (
    <div class="app">
      <header class="sidebar bare">
        <Brand />
      </header>
      <main>
        {picture ? (
          <AreaChoice screenshot={picture.file} onFile={openFile} />
        ) : (
          <Welcome onFile={openFile} />
        )}
      </main>
    </div>
  );
}

function Workspace(props: SidebarProps) {
  const { open, onFile } = props;
  const { listing, fault, reading, table } = useStore(open);
  const [adjusting, setAdjusting] = useState(false);
  const isSlow = useLasting(reading);
  useLayoutEffect(() => undoOnShortcut(() => open.undo()), [open]);
  const isCollecting = useCollecting(open);
  const shown = reading ? null : table;
  const adjusted = adjusting ? shown : null;

  // After a divider is moved, the table stays in sight for the moment that one page takes.
  const isBrief = reading && listing?.pdf && table && !isSlow;
  function content() {
    if (reading && !isBrief) return <Reading open={open} />;
    if (fault) return <FaultScreen open={open} fault={fault} onFile={onFile} />;
    if (!table) return <NoTables open={open} />;
    return (
      <TablePane
        key={table}
        open={open}
        table={table}
        adjusting={adjusting}
        onAdjust={() => setAdjusting(!adjusting)}
      />
    );
  }

  return (
    <div class="app">
      {!(inPopup && adjusted) && <Sidebar {...props} />}
      <main inert={Boolean(isBrief)}>
        <JobNotice open={open} />
        <RecipeOffers open={open} />
        {content()}
      </main>
      {adjusted && <Adjust open={open} table={adjusted} onClose={() => setAdjusting(false)} />}
      {!inPopup && listing?.pdf && (
        <PagePane open={open} pageCount={listing.pdf.pageCount} hidden={adjusted !== null} />
      )}
      <footer>
        <Status />
        {shown && (
          <fieldset class="held" role="none" disabled={isCollecting}>
            <ExportBar table={shown} listed={open.listed} />
          </fieldset>
        )}
      </footer>
    </div>
  );
}

/** Whether it has been so for long enough that the user wants to see progress, or to cancel. */
function useLasting(isSo: boolean): boolean {
  const [lasts, setLasts] = useState(false);
  useLayoutEffect(() => {
    setLasts(false);
    const timer = setTimeout(() => setLasts(isSo), A_MOMENT);
    return () => clearTimeout(timer);
  }, [isSo]);
  return lasts;
}

/** Opens the files that are dropped anywhere on the page, or pasted. Returns the way to stop. */
function acceptFiles(onFile: OnFiles): () => void {
  const listening = new AbortController();
  const { signal } = listening;
  addEventListener("dragover", (event) => event.preventDefault(), { signal });
  function take(event: Event, transfer: DataTransfer | null) {
    const [file, ...more] = transfer?.files ?? [];
    if (!file) return;
    event.preventDefault();
    onFile(file, ...more);
  }
  addEventListener("drop", (event) => take(event, event.dataTransfer), { signal });
  // Text that is copied from a spreadsheet comes with a picture of itself.
  const isTyping = () => document.activeElement?.matches("input, textarea");
  addEventListener("paste", (event) => isTyping() || take(event, event.clipboardData), { signal });
  return () => listening.abort();
}
