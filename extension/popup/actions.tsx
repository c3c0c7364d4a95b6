/** Ways to more tables, which the list and the empty screens both offer. */

import { Button, type ButtonProps, FileButton } from "../ui/controls.tsx";
import { t } from "../ui/i18n.ts";
import { announce, report } from "../ui/status.tsx";
import { inPopup, openFullTab } from "./place.ts";
import type { OpenDocument } from "./state/document.ts";

const READABLE = ".pdf,.html,.htm,.xhtml,application/pdf,text/html";

interface OpenFileProps {
  look: ButtonProps["look"];
  onFile: (file: File) => void;
}

/** Files are read in the full tab, which stays open for as long as they take. */
export function OpenFileButton({ look, onFile }: OpenFileProps) {
  const shared = { look, icon: "file", children: t("action_openFile") } as const;
  if (inPopup) return <Button {...shared} onClick={() => openFullTab()} />;
  return <FileButton {...shared} accept={READABLE} onFile={onFile} />;
}

export function PickButton({ look, open }: { look: ButtonProps["look"]; open: OpenDocument }) {
  return (
    <Button look={look} icon="pick" onClick={() => open.pick().catch(report)}>
      {t("action_pick")}
    </Button>
  );
}

/** Call it straight from a click: the browser asks only then. */
export async function allowSite(open: OpenDocument, origin: string): Promise<void> {
  try {
    if (await open.session.allow(origin)) await open.read();
    else announce(t("frame_refused", origin));
  } catch (error) {
    report(error);
  }
}
