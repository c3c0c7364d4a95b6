/** What the background does for the extension's other pages. */

import { enter, point } from "../collect/orders.ts";
import type { Order } from "../protocol.ts";
import { isOwnPage } from "../sender.ts";
import { command } from "../tab.ts";
import { download } from "./downloads.ts";
import { captureArea } from "./pictures.ts";
import { markUnsaved } from "./unsaved.ts";

export function takeOrders(): void {
  chrome.runtime.onMessage.addListener((order: Order, sender, respond) => {
    if (!isOwnPage(sender)) return false;
    switch (order.name) {
      case "captureArea":
        captureArea().then(respond);
        return true;
      case "download":
        download(order.url, order.fileName).then(respond);
        return true;
      case "markUnsaved":
        markUnsaved().then(respond);
        return true;
      case "pick":
        pick(order, { fromPopup: !sender.tab }).then(respond);
        return true;
      case "enter":
        enter(order.job).then(respond);
        return true;
      case "point":
        point(order, { fromPopup: !sender.tab }).then(respond);
        return true;
      default:
        return false;
    }
  });
}

/** Every frame offers its own tables, and the first to end the pick ends it for all. */
async function pick(
  { tabId, frames, words }: Extract<Order, { name: "pick" }>,
  { fromPopup }: { fromPopup: boolean },
): Promise<void> {
  const picked = await Promise.race(frames.map((frame) => command(tabId, frame, "pick", words)));
  await Promise.all(frames.map((frame) => command(tabId, frame, "cancelPick")));
  // Where the browser declines, the pick waits in the page for the user's next click on the icon.
  if (picked && fromPopup) await chrome.action.openPopup().catch(console.warn);
}
