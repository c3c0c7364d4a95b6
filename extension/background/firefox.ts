/** Firefox's background page, which hosts the engine itself. */

import { enter } from "../collect/orders.ts";
import { serveViews } from "../engine/host.ts";
import { download } from "./downloads.ts";
import { offerMenus } from "./menus.ts";
import { takeOrders } from "./orders.ts";
import { markUnsaved } from "./unsaved.ts";

/** Firefox unloads the page after 30 seconds without a call to an extension API, busy or not. */
const HEARTBEAT_MS = 20_000;

let heartbeat: number | undefined;

offerMenus();
takeOrders();
serveViews({
  // This page serves private windows too, whose downloads must stay out of the history.
  download: (url, fileName, incognito) => download(url, fileName, { incognito }),
  markUnsaved,
  enter,
  onWake() {
    heartbeat ??= setInterval(() => chrome.runtime.getPlatformInfo(), HEARTBEAT_MS);
  },
  onSleep() {
    clearInterval(heartbeat);
    heartbeat = undefined;
  },
});
