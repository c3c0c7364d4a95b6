import type { Session } from "../../client/index.ts";
import type { Clipping, Download, Format, TableEntry } from "../../protocol.ts";
import { said, t } from "../../ui/i18n.ts";
import { announce, report } from "../../ui/status.tsx";

/** Downloads the tables as one file, and says how that ended. */
export function save(session: Session, tables: TableEntry[], format: Format): Promise<void> {
  const ids = tables.map(({ id }) => id);
  return announceDownload(tables, () => session.export(ids, format));
}

export async function announceDownload(tables: TableEntry[], start: () => Promise<Download>) {
  announce(t("export_working"), "busy");
  try {
    const download = await start();
    if (download.state === "saved") announceDone(t("export_saved", download.fileName), tables);
    else if (download.state === "cancelled") announce(t("export_cancelled"));
    else announce(said(download.message), "error");
  } catch (error) {
    report(error);
  }
}

export async function copy(session: Session, table: TableEntry): Promise<void> {
  announce(t("export_copying"), "busy");
  try {
    putOnClipboard(await session.copy(table.id));
    announceDone(t("export_copied"), [table]);
  } catch (error) {
    report(error);
  }
}

/** Not `navigator.clipboard`, with which Firefox strips the attributes that give the cells' types. */
function putOnClipboard({ text, html }: Clipping): void {
  const fill = (event: ClipboardEvent) => {
    event.preventDefault();
    event.clipboardData?.setData("text/plain", text);
    if (html) event.clipboardData?.setData("text/html", html);
  };
  document.addEventListener("copy", fill);
  const copied = document.execCommand("copy");
  document.removeEventListener("copy", fill);
  if (!copied) throw new Error(t("export_copyRefused"));
}

function announceDone(text: string, tables: TableEntry[]): void {
  announce(tables.some(({ partial }) => partial) ? t("export_partial", text) : text, "done");
}
