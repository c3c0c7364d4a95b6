/** What a view has taken from a tab or a file. */

import type { Message } from "../protocol.ts";
import type { Content } from "./document.ts";
import type { TabFrames } from "./page.ts";

export interface Capture {
  content: Content;
  address: string;
  /** The tab that shows the document, or the view that has the file open. */
  tabId: number | undefined;
  /** Changes when that tab loads another document, or the same one again. */
  visit: string;
  incognito?: boolean;
  page?: TabFrames;
  closedFrames?: string[];
  warnings?: Message[];
}
