/** Gets pictures from a tab with no request and no permission but that of the user's click. */

import { isOwnPage } from "../sender.ts";

export interface Picture {
  file: File;
  /** The user has yet to say which part of it is wanted. */
  isScreenshot: boolean;
}

/** What the background sends to the full tab that it opened for a picture. */
interface Sent {
  base64: string;
  name: string;
  isScreenshot: boolean;
}

/** What `drawPicture` found: the picture as a data URL, or else its size and the screen's. */
type Found = string | { width: number; height: number; across: number; down: number } | null;

/** `MOST_PIXELS` of the core: it would shrink a larger picture itself. */
const MOST_PIXELS = 12_000_000;
/** Chromium takes at most two screenshots a second. */
const BETWEEN_SCREENSHOTS_MS = 550;

export async function screenshot(
  windowId: number = chrome.windows.WINDOW_ID_CURRENT,
): Promise<Blob> {
  return fromDataUrl(await chrome.tabs.captureVisibleTab(windowId, { format: "png" }));
}

/**
 * An image of the page at its own resolution. A script may not read one from another site, so that
 * is shown over the page, a screenful at a time, and photographed. Null if it cannot be reached.
 */
export async function pictureIn(
  { id: tabId = 0, windowId }: chrome.tabs.Tab,
  frameId: number,
  address: string,
): Promise<Blob | null> {
  async function draw(part: [number, number] | "whole" | "end"): Promise<Found> {
    const target = { tabId, frameIds: [frameId] };
    const results = await chrome.scripting
      .executeScript({ target, func: drawPicture, args: [address, MOST_PIXELS, part] })
      .catch(() => []);
    return results[0]?.result ?? null;
  }

  const found = await draw("whole");
  if (!found || typeof found === "string") return found === null ? null : fromDataUrl(found);
  const canvas = new OffscreenCanvas(found.width, found.height);
  try {
    for (let top = 0; top < found.height; top += found.down) {
      for (let left = 0; left < found.width; left += found.across) {
        if (left || top) await new Promise((done) => setTimeout(done, BETWEEN_SCREENSHOTS_MS));
        // Once the user has gone to another tab, a screenshot would show that one.
        if (!(await draw([left, top])) || !(await chrome.tabs.get(tabId)).active) return null;
        const shot = await createImageBitmap(await screenshot(windowId));
        canvas.getContext("2d")?.drawImage(shot, left, top);
      }
    }
  } finally {
    await draw("end");
  }
  return canvas.convertToBlob();
}

/** Runs in the page, so it uses nothing else of this file. */
async function drawPicture(
  address: string,
  mostPixels: number,
  part: [number, number] | "whole" | "end",
): Promise<Found> {
  const id = "headrow-picture";
  const imagesIn = (root: Document | ShadowRoot): HTMLImageElement[] =>
    [...root.querySelectorAll("*")].flatMap((element) => {
      if (element instanceof HTMLImageElement) return [element];
      return element.shadowRoot ? imagesIn(element.shadowRoot) : [];
    });
  const image = imagesIn(document).find((one) => [one.currentSrc, one.src].includes(address));
  const screen = window.frameElement || window === window.top ? window.top : null;
  screen?.document.getElementById(id)?.remove();
  if (!image?.naturalWidth || part === "end") return null;

  // A drawing has as many pixels as it is given, and `srcset` understates a picture's.
  const sharpest = /\.svg\b|^data:image\/svg/i.test(address) || image.srcset ? 2 : 1;
  const scale = Math.min(
    Math.sqrt(mostPixels / (image.naturalWidth * image.naturalHeight)),
    sharpest,
  );
  const width = Math.ceil(image.naturalWidth * scale);
  const height = Math.ceil(image.naturalHeight * scale);
  const { clientWidth = 0, clientHeight = 0 } = screen?.document.scrollingElement ?? {};
  const across = Math.floor(clientWidth * devicePixelRatio);
  const down = Math.floor(clientHeight * devicePixelRatio);
  const [left, top] = part === "whole" ? [0, 0] : part;
  const canvas = document.createElement("canvas");
  Object.assign(canvas, part === "whole" ? { width, height } : { width: across, height: down });
  const context = canvas.getContext("2d") as CanvasRenderingContext2D;
  context.fillStyle = "white";
  context.fillRect(0, 0, canvas.width, canvas.height);
  context.drawImage(image, -left, -top, width, height);
  if (part === "whole") {
    try {
      return canvas.toDataURL();
    } catch {
      return across && down ? { width, height, across, down } : null;
    }
  }
  Object.assign(canvas, { id, popover: "manual" });
  const size = `width:${across / devicePixelRatio}px;height:${down / devicePixelRatio}px`;
  canvas.style.cssText = `all:initial;position:fixed;left:0;top:0;${size}`;
  screen?.document.documentElement.append(canvas);
  canvas.showPopover();
  await new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn)));
  return { width, height, across, down };
}

/** The picture is kept in memory only, until the new tab has asked for it. */
export async function openInFullTab({ file, isScreenshot }: Picture, windowId?: number) {
  const id = crypto.randomUUID();
  const base64 = new Uint8Array(await file.arrayBuffer()).toBase64();
  chrome.runtime.onMessage.addListener(function give(asked, sender, respond) {
    if (asked.picture !== id || !isOwnPage(sender)) return;
    chrome.runtime.onMessage.removeListener(give);
    respond({ base64, name: file.name, isScreenshot } satisfies Sent);
  });
  await chrome.tabs.create({ url: `/popup/tab.html?picture=${id}`, windowId });
}

/** Null once it has been taken, as when the tab is reloaded. */
export async function takePicture(id: string | null): Promise<Picture | null> {
  const sent: Sent | undefined = await chrome.runtime.sendMessage({ picture: id }).catch(() => {});
  if (!sent) return null;
  const file = new File([Uint8Array.fromBase64(sent.base64)], sent.name);
  return { file, isScreenshot: sent.isScreenshot };
}

function fromDataUrl(url: string): Blob {
  return new Blob([Uint8Array.fromBase64(url.slice(url.indexOf(",") + 1))]);
}
