/** Computed styles, reduced to what a snapshot reports. read/html/computed.py does so for files. */

import { counterAt } from "./counters.ts";
import type { Drawn, SnapshotElement } from "./snapshot.ts";

const EM = 16;
/** Pixels: further than any hanging indent or nudge. */
const OFF_SCREEN = -500;
/** Pixels of margin that read as a space. */
const WORD_GAP = 3;
/** Pixels by which text must be moved up to read as raised. */
const NUDGE = 2;
/** Pixels; text this small at the top of its line is raised. */
const TINY_FONT = 9.5;
/** Of the font size around it. */
const SMALLER = 0.85;
/** Pixels; cells have one by default. */
const SMALLEST_INDENT = 2;
/** Pixels; smaller text is a spacer or is meant not to be seen. */
const LEGIBLE_FONT = 2;
const BOLD = 600;
const WHITE = "rgb(255, 255, 255)";
const NO_ALPHA = /^rgba\(.*, 0\)$|\/ 0\)$/;
const SHRUNK_AWAY = /^matrix\((0, 0,|[^,]*, 0, 0, 0,)/;
const PICTURE_FONT = /^"?(symbol|wingdings)"?(,|$)/;
/** A narrow layout repeats the column's name before each value, from an attribute such as this. */
export const COLUMN_LABEL = /^data-(label|th|title|header|col|column|colname|name|cell)$/;
const CLIPPED_AWAY = /^(rect\(([01]px[ ,]*){4}\)|inset\((50|100)%\))$/;
/** In place of the file name of a picture that has none. */
const DRAWN = "drawn";
const NAME_LENGTH = 80;
/** Pictures in an icon font. */
const ICON_GLYPHS = /[\ue000-\uf8ff]/g;
const CSS_STRING =
  /url\("(?:[^"\\]|\\.)*"\)|"((?:[^"\\]|\\.)*)"|attr\(([\w-]+)\)|counter\(([\w-]+)\)|(\/)/g;

export interface Look {
  drawn: Drawn;
  display: string;
  visibility: string;
  transparent: boolean;
  /** In pixels. */
  fontSize: number;
  /** Its own text has a size and a colour. That of a child may have them in any case. */
  isLegible: boolean;
  color: string;
  /** A background or a shadow draws the letters, whatever their colour. */
  paintsText: boolean;
  /** It lays its children out side by side. */
  holdsRow: boolean;
  before: SnapshotElement | null;
  after: SnapshotElement | null;
  /** Its `::before` or `::after` is more than a shape, whether or not it is reported. */
  generatesText: boolean;
  /** Whether it is seen may depend on where its content puts it. */
  isPlaced: boolean;
  /** Of a box that cuts its content off: the most that its padding takes of its width or height. */
  padding?: number;
  /** Its parent's other children of the same signature have it too. */
  isShared?: boolean;
  /** The looks of its children by their signatures, if they may share them. */
  known?: Map<string, Look>;
}

export function lookOf(element: Element, parent: Look | null): Look {
  const style = getComputedStyle(element);
  const { display, color } = style;
  const isDrawn = display !== "none";
  const drawn = isDrawn ? drawnOf(element.localName, style, parent) : {};
  const [beforeStyle, afterStyle] = isDrawn ? generatingStyles(element) : [];
  const before = beforeStyle ? generated(element, "::before", beforeStyle) : null;
  const after = afterStyle ? generated(element, "::after", afterStyle) : null;
  const shape = [before, after].find((part) => part && !part.children);
  if (shape) drawn.picture ??= shape.style?.picture ?? DRAWN;
  const fontSize = pixels(style.fontSize);
  const paintsText =
    parent?.paintsText || style.backgroundClip === "text" || style.textShadow !== "none";
  if (parent && color !== parent.color && isInline(display)) {
    drawn.recoloured = true;
    if (color === WHITE && !drawn.background && !drawn.picture) drawn.white = true;
  }
  const hasInk = paintsText || !isClear(color);
  return {
    drawn,
    display,
    visibility: style.visibility,
    transparent: style.opacity === "0",
    fontSize,
    isLegible: hasInk && fontSize >= LEGIBLE_FONT && !isMasked(style),
    color,
    paintsText,
    holdsRow: display.endsWith("flex") && !style.flexDirection.startsWith("column"),
    before: before?.children ? before : null,
    after: after?.children ? after : null,
    generatesText: [beforeStyle, afterStyle].some((part) => part && part.content !== '""'),
    isPlaced: isPlaced(style),
    padding:
      style.overflow === "visible"
        ? undefined
        : 2 * Math.max(...style.padding.split(" ").map(pixels)),
  };
}

function isClear(colour: string): boolean {
  return NO_ALPHA.test(colour);
}

/** It shows dots for its text, as a password field does. */
export function isMasked(style: CSSStyleDeclaration): boolean {
  return /disc|circle|square/.test(style.getPropertyValue("-webkit-text-security"));
}

export function isInline(display: string): boolean {
  return /^(inline|ruby|contents|math)/.test(display);
}

function drawnOf(tag: string, style: CSSStyleDeclaration, parent: Look | null): Drawn {
  // Each reading of a property is a call into the browser.
  const { display } = style;
  const inline = isInline(display);
  const beside = display === "table-cell" || parent?.holdsRow || style.cssFloat !== "none";
  const left = pixels(style.paddingLeft) + pixels(style.marginLeft);
  const indent = left + (inline ? 0 : pixels(style.textIndent));
  const align = /left|center|right/.exec(style.textAlign.replace("end", "right"))?.[0];
  const drawn: Drawn = {};
  if (beside) drawn.apart = true;
  else if (!inline) drawn.block = true;
  else if (Math.max(left, pixels(style.paddingRight) + pixels(style.marginRight)) >= WORD_GAP) {
    drawn.apart = true;
  }
  if (Number(style.fontWeight) >= BOLD) drawn.bold = true;
  if (style.fontStyle !== "normal") drawn.italic = true;
  if (style.textDecorationLine.includes("line-through")) drawn.struck = true;
  const level = inline ? style.verticalAlign : "";
  const hasNeighbours = inline || parent?.holdsRow;
  const isSmaller = hasNeighbours && pixels(style.fontSize) < SMALLER * (parent?.fontSize ?? EM);
  const isSmall = inline && isSmaller;
  if (tag === "sup" || level === "super" || (isSmall && isLifted(style))) drawn.raised = true;
  else if (tag === "sub" || level === "sub") drawn.lowered = true;
  if (isSmaller) drawn.small = true;
  if (display.startsWith("inline-")) drawn.boxed = true;
  if (isSmall && level.endsWith("top")) drawn.at_top = true;
  if (/^(pre|break)/.test(style.whiteSpace)) drawn.keeps_lines = true;
  const font = PICTURE_FONT.exec(style.fontFamily.toLowerCase())?.[1];
  if (font) drawn.font = font as Drawn["font"];
  if (isClipped(style)) drawn.clipped = true;
  if (Math.abs(indent) >= SMALLEST_INDENT) drawn.indent = Math.round((indent / EM) * 100) / 100;
  if (align) drawn.align = align as Drawn["align"];
  const { backgroundColor } = style;
  if (backgroundColor !== "rgba(0, 0, 0, 0)") drawn.background = backgroundColor;
  const picture = /url\("([^"]*)/.exec(style.backgroundImage)?.[1];
  if (picture) drawn.picture = fileName(picture) || DRAWN;
  return drawn;
}

export function fileName(address: string): string {
  if (address.startsWith("data:")) return "";
  return (address.split("?")[0]?.split("/").at(-1) ?? "").slice(0, NAME_LENGTH);
}

function isLifted(style: CSSStyleDeclaration): boolean {
  const isTiny = style.verticalAlign.endsWith("top") && pixels(style.fontSize) <= TINY_FONT;
  const moved = style.position === "relative" ? -pixels(style.top) : 0;
  return isTiny || moved + pixels(style.verticalAlign) >= NUDGE;
}

export function isPlaced({ position }: CSSStyleDeclaration): boolean {
  return position === "absolute" || position === "fixed";
}

export function isClipped(style: CSSStyleDeclaration): boolean {
  const placed = isPlaced(style);
  const isFar = (length: string) => pixels(length) <= OFF_SCREEN;
  if (placed && [style.left, style.top, style.marginLeft].some(isFar)) return true;
  if ((placed && CLIPPED_AWAY.test(style.clip)) || CLIPPED_AWAY.test(style.clipPath)) return true;
  if (style.display === "inline") return style.position === "relative" && isFar(style.left);
  if (style.contentVisibility === "hidden") return true;
  if (isFar(style.textIndent) || SHRUNK_AWAY.test(style.transform)) return true;
  const isTiny = (size: string) => size.endsWith("px") && pixels(size) <= 1;
  return /hidden|clip/.test(style.overflow) && (isTiny(style.width) || isTiny(style.height));
}

function pixels(length: string): number {
  return Number.parseFloat(length) || 0;
}

/** Of its `::before` and its `::after`, where it has them. */
function generatingStyles(element: Element): (CSSStyleDeclaration | null)[] {
  return ["::before", "::after"].map((part) => {
    const style = getComputedStyle(element, part);
    return /^(none|normal)$/.test(style.content) || style.display === "none" ? null : style;
  });
}

/** Without children if it is a shape or an icon rather than text. */
function generated(
  element: Element,
  tag: "::before" | "::after",
  style: CSSStyleDeclaration,
): SnapshotElement | null {
  const { content } = style;
  if (style.visibility !== "visible" || style.opacity === "0") return null;
  let text = "";
  for (const [, quoted, attribute, counter, startsAltText] of content.matchAll(CSS_STRING)) {
    if (startsAltText) break;
    if (counter && tag === "::before" && element instanceof HTMLTableCellElement)
      text += counterAt(element, counter);
    text += attribute ? (element.getAttribute(attribute) ?? "") : unescaped(quoted ?? "");
  }
  if (tag === "::before" && namesColumn(element, text)) return null;
  // An attribute that is drawn in place of a text is the value, not a label before one.
  const isAttribute = text && [...element.attributes].some(({ value }) => value === text);
  const isValue = isAttribute && !element.textContent.trim();
  const part = { tag: isValue ? "span" : tag, style: drawnOf(tag, style, null) };
  return text.replace(ICON_GLYPHS, "").trim() ? { ...part, children: [text] } : part;
}

/** Chromium gives the attribute's value in place of `attr()`, so the text is compared. */
function namesColumn(element: Element, text: string): boolean {
  const label = [...element.attributes].find(
    ({ name, value }) => COLUMN_LABEL.test(name) && value && text.includes(value),
  );
  if (!label) return false;
  // Where no cell of the row has a text beside such a label, the attribute is the value.
  const alike = element.localName === "td" ? element.parentElement?.children : null;
  return [...(alike ?? [element])].some(
    (one) => one.hasAttribute(label.name) && one.textContent.trim(),
  );
}

function unescaped(text: string): string {
  return text.replace(/\\([0-9a-f]{1,2}) ?|\\(.)/g, (_, code, plain) =>
    code ? String.fromCharCode(Number.parseInt(code, 16)) : plain,
  );
}
