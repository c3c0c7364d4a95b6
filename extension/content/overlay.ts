/** What the user sees while picking: a frame around the candidate, and a bar that explains. */

import type { PickWords } from "../protocol.ts";
import { ACCENT } from "./highlight.ts";

// Set through the CSSOM, which a page's content security policy does not restrict.
const FONT = "font: 500 14px/20px system-ui, sans-serif; color: #fff;";
const HOST = `all: initial; position: fixed; inset: 0; z-index: 2147483647; pointer-events: none;`;
const FRAME = `position: fixed; box-sizing: border-box; border-radius: 4px;
  border: 2px solid ${ACCENT}; background: ${ACCENT}1f; box-shadow: 0 0 0 1px #fff;`;
const TAG = `position: fixed; display: none; padding: 2px 8px; border-radius: 4px; ${FONT}
  background: ${ACCENT}; white-space: nowrap;`;
const BAR = `position: fixed; bottom: 24px; left: 50%; translate: -50%; display: flex; gap: 16px;
  align-items: center; width: max-content; max-width: 90vw; padding: 10px 10px 10px 18px; ${FONT}
  border-radius: 12px; background: #1c2426; box-shadow: 0 0 0 1px #fff3, 0 8px 28px #0006;`;
const BUTTON = `padding: 6px 14px; border: 0; border-radius: 8px; background: #ffffff24; ${FONT}
  cursor: pointer; pointer-events: auto;`;
const TAG_HEIGHT = 26;

/** None of these may reach the page: a pick must not follow a link or sort a column. */
export const SWALLOWED = [
  "pointerdown",
  "pointerup",
  "mousedown",
  "mouseup",
  "dblclick",
  "auxclick",
];

export function swallow(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

export class Overlay {
  readonly host = styled("div", HOST);
  private readonly frames = styled("div", "");
  private readonly tag = styled("div", TAG);

  constructor(words: PickWords) {
    const bar = styled("div", BAR);
    bar.append(
      styled("span", "", words.prompt),
      styled("span", "color: #b9c6c8; font-weight: 400;", words.keys),
      styled("button", BUTTON, words.cancel),
    );
    bar.role = this.tag.role = "status";
    const root = this.host.attachShadow({ mode: "closed" });
    root.append(this.frames, this.tag);
    if (window === window.top) root.append(bar);
    document.documentElement.append(this.host);
    // The top layer lies above the page's own dialogs.
    this.host.popover = "manual";
    this.host.showPopover();
  }

  /** With `items`, those are framed in place of the element that holds them. */
  show(element: Element | undefined, label: string, items: Element[] = []): void {
    const framed = items.length ? items : element ? [element] : [];
    const boxes = framed.map((each) => each.getBoundingClientRect());
    const inSight = boxes.filter(({ top, bottom }) => bottom >= 0 && top <= innerHeight);
    this.frames.replaceChildren(...inSight.map(frameAround));
    this.tag.style.display = element ? "block" : "none";
    const { left = 0, top = 0 } = inSight[0] ?? {};
    const corner = { left: Math.max(left, 2), top: Math.max(top - TAG_HEIGHT, 2) };
    Object.assign(this.tag.style, inPixels(corner));
    if (this.tag.textContent !== label) this.tag.textContent = label;
  }
}

function frameAround({ left, top, width, height }: DOMRect): HTMLElement {
  const frame = styled("div", FRAME);
  Object.assign(frame.style, inPixels({ left, top, width, height }));
  return frame;
}

function styled(tag: string, style: string, text = ""): HTMLElement {
  const element = document.createElement(tag);
  element.style.cssText = style;
  element.textContent = text;
  return element;
}

function inPixels(lengths: Record<string, number>): Record<string, string> {
  return Object.fromEntries(Object.entries(lengths).map(([name, value]) => [name, `${value}px`]));
}
