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

if (inPopup) warmUp();
const named = query.has("tab") ? { tabId: Number(query.get("tab")) } : null;
const tab = inPopup ? await globalThis.activeTab : named;
const first = tab ? new OpenDocument(tab) : null;
// Reading starts before the first render, since the engine takes the longest.
await first?.begin();
const picture = query.has("picture") ? await takePicture(query.get("picture")) : null;
document.documentElement.lang = language;
render(<App first={first} picture={picture} />, document.body);
