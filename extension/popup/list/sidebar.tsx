import { Button, Switch } from "../../ui/controls.tsx";
import { grouped, t } from "../../ui/i18n.ts";
import { Brand } from "../../ui/icon.tsx";
import { useStore } from "../../ui/store.ts";
import { AllowButton, CaptureButton, OpenFileButton, PickButton } from "../actions.tsx";
import { inPopup } from "../place.ts";
import type { OpenDocument } from "../state/document.ts";
import { offersFile } from "../state/faults.ts";
import { useSearch } from "./search.tsx";
import { TableList } from "./table-list.tsx";

const LONG_LIST = 15; // tables: more than two screenfuls

export interface SidebarProps {
  open: OpenDocument;
  onFile: (file: File) => void;
  /** It is one of several files that were opened together. */
  amongFiles: boolean;
  onCombine: () => void;
}

export function Sidebar({ open, onFile, amongFiles, onCombine }: SidebarProps) {
  const { listing, showLayout, table, fault } = useStore(open);
  const { remembered } = useStore(open.memory);
  const search = useSearch([open]);
  const isLong = open.listed.length > LONG_LIST;
  const layout = listing?.tables.filter((entry) => entry.layout).length ?? 0;
  const onWebPage = open.tabId !== undefined && listing !== null && !listing.pdf;
  const toFullTab = () => open.continueInFullTab();
  return (
    <nav class="sidebar" aria-label={t("list_tables")}>
      <div class="top">
        <Brand />
        {inPopup && listing && (
          <Button look="quiet" icon="expand" label={t("action_fullTab")} onClick={toFullTab} />
        )}
        <Button
          look="quiet"
          icon="options"
          label={t("options_title")}
          onClick={() => chrome.runtime.openOptionsPage()}
        />
      </div>
      {isLong && search.field}
      <div class="entries">
        <TableList
          entries={open.listed}
          isFound={(entry) => !isLong || search.isFound(entry)}
          chosen={table?.entry}
          remembered={remembered}
          onChoose={(id) => open.choose(id)}
        />
        {onWebPage && <ClosedFrames open={open} />}
      </div>
      <div class="bottom">
        {layout > 0 && (
          <Switch
            label={t("list_layout", grouped(layout))}
            on={showLayout}
            onChange={(on) => open.showLayout(on)}
          />
        )}
        {(amongFiles || open.listed.length > 1) && (
          <Button id="combine" look="quiet" icon={amongFiles ? "left" : "rows"} onClick={onCombine}>
            {t(amongFiles ? "combine_back" : "combine_start")}
          </Button>
        )}
        {onWebPage && table && <PickButton look="quiet" open={open} />}
        {onWebPage && table && inPopup && <CaptureButton look="quiet" />}
        {inPopup && listing?.pdf && (
          <Button look="quiet" icon="draw" onClick={toFullTab}>
            {t("pdf_showPages")}
          </Button>
        )}
        {!offersFile(fault) && <OpenFileButton look="quiet" onFile={onFile} />}
      </div>
    </nav>
  );
}

function ClosedFrames({ open }: { open: OpenDocument }) {
  const origins = open.session.closedFrames;
  if (origins.length === 0) return null;
  return (
    <section class="frames">
      <h2>{t("frame_heading")}</h2>
      <p>{t("frame_text")}</p>
      {origins.map((origin) => (
        <AllowButton key={origin} look="plain" open={open} origin={origin} />
      ))}
    </section>
  );
}
