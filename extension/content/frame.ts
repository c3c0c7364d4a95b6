/** The snapshot of this frame, around the tables that have been read. */

import { type OutlineItem, type Snapshot, type SnapshotTable, VERSION } from "./snapshot.ts";

export function snapshotOf(tables: SnapshotTable[], outline: OutlineItem[]): Snapshot {
  return {
    version: VERSION,
    source: bareAddress(location.protocol === "about:" ? document.baseURI : location.href),
    title: document.title,
    base: bareAddress(document.baseURI),
    tables,
    outline,
  };
}

/** Without credentials, session parameter, query or fragment, any of which may hold a secret. */
function bareAddress(address: string): string {
  const url = new URL(address);
  if (url.protocol === "data:") return url.protocol;
  url.username = url.password = url.search = url.hash = "";
  url.pathname = url.pathname.replace(/;[^/]*=[^/]*/g, "");
  return url.href;
}
