/** Ways to more tables, which the list and the empty screens both offer. */

import type { Order } from "../protocol.ts";
import { LOCAL_FILES } from "../storage/recipes.ts";
import { Button, type ButtonProps, FileButton, type OnFiles } from "../ui/controls.tsx";
import { t } from "../ui/i18n.ts";
import { announce, report } from "../ui/status.tsx";
import { canChooseFiles, inPopup, openFullTab } from "./place.ts";
import type { OpenDocument } from "./state/document.ts";

const READABLE =
  ".pdf,.html,.htm,.xhtml,.mhtml,.mht,.png,.jpg,.jpeg,.webp,application/pdf,text/html";

interface OpenFileProps {
  look: ButtonProps["look"];
  onFile: OnFiles;
}

/** Files are read in the full tab, which stays open for as long as they take. */
export function OpenFileButton({ look, onFile }: OpenFileProps) {
  const shared = { look, icon: "file", children: t("action_openFile") } as const;
  if (inPopup) return <Button {...shared} onClick={() => openFullTab()} />;
  return <FileButton {...shared} accept={READABLE} multiple onFile={onFile} />;
}

interface ImportProps {
  accept: string;
  onFile: (file: File) => Promise<void>;
  children: string;
}

/** Leads to the options page where the popup cannot ask for a file. */
export function ImportButton({ accept, onFile, children }: ImportProps) {
  if (!canChooseFiles)
    return <Button onClick={() => chrome.runtime.openOptionsPage()}>{children}</Button>;
  return (
    <FileButton accept={accept} onFile={(file) => onFile(file).catch(report)}>
      {children}
    </FileButton>
  );
}

export function PickButton({ look, open }: { look: ButtonProps["look"]; open: OpenDocument }) {
  return (
    <Button look={look} icon="pick" onClick={() => open.pick().catch(report)}>
      {t("action_pick")}
    </Button>
  );
}

/** For what is on screen but not in the page's text: a canvas, a video, a remote desktop. */
export function CaptureButton({ look }: { look: ButtonProps["look"] }) {
  const capture = () => chrome.runtime.sendMessage<Order>({ name: "captureArea" });
  return (
    <Button look={look} icon="draw" onClick={() => capture().then(() => window.close(), report)}>
      {t("action_capture")}
    </Button>
  );
}

interface AllowProps {
  look: ButtonProps["look"];
  open: OpenDocument;
  origin: string;
}

/** Has the browser ask for one site's permission, and reads again if it is given. */
export function AllowButton({ look, open, origin }: AllowProps) {
  const site = origin === LOCAL_FILES ? t("frame_files") : origin.replace(/^https:\/\//, "");
  async function allow() {
    if (await open.session.allow(origin)) await open.read();
    else announce(t("frame_refused", origin));
  }
  return (
    <Button look={look} icon="lock" title={origin} onClick={() => allow().catch(report)}>
      <span>{t("frame_allow", site)}</span>
    </Button>
  );
}
