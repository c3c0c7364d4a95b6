/** The entry of both the toolbar's popup and the full-tab view. */

import { render } from "preact";
import { warmUp } from "../client/index.ts";
import { takePicture } from "../client/pictures.ts";
import { language } from "../ui/i18n.ts";
import { App } from "./app.tsx";
import { inPopup } from "./place.ts";
import { OpenDocument } from "./state/document.ts";
import "./main.css";

const query = new URLSearchParams(location.search);

async function wantedTab(): Promise<number | undefined> {
  if (!inPopup) return query.has("tab") ? Number(query.get("tab")) : undefined;
  const [tab] = await chrome.tabs.query({ active: true, currentWindow: true });
  return tab?.id;
}

if (inPopup) warmUp();
const tabId = await wantedTab();
const first = tabId === undefined ? null : new OpenDocument({ tabId });
// Reading starts before the first render, since the engine takes the longest.
await first?.begin();
const picture = query.has("picture") ? await takePicture(query.get("picture")) : null;
document.documentElement.lang = language;
render(<App first={first} picture={picture} />, document.body);
