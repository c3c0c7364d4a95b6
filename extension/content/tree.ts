/** The tree as it is drawn: shadow roots in place of children, and slots filled. */

/** Besides custom elements, the only ones that can have a shadow root. */
const HOSTS = new Set(
  "article aside blockquote body div footer h1 h2 h3 h4 h5 h6 header main nav p section span".split(
    " ",
  ),
);

const ROLES = new Set(
  `alert alertdialog application article banner blockquote button caption cell checkbox code
  columngroup columnheader combobox complementary contentinfo definition deletion dialog
  directory document emphasis feed figure form generic grid gridcell group heading img
  insertion link list listbox listitem log main marquee math menu menubar menuitem
  menuitemcheckbox menuitemradio meter navigation none note option paragraph presentation
  progressbar radio radiogroup region row rowgroup rowheader scrollbar search searchbox
  separator slider spinbutton status strong subscript superscript switch tab table tablist
  tabpanel term textbox time timer toolbar tooltip tree treegrid treeitem`.split(/\s+/),
);

export function shadowOf(element: Element): ShadowRoot | null {
  const name = element.localName;
  if (!HOSTS.has(name) && !name.includes("-")) return null;
  if (element.shadowRoot) return element.shadowRoot;
  // Firefox gives extensions a property, and Chromium a function.
  if ("openOrClosedShadowRoot" in element) return element.openOrClosedShadowRoot as ShadowRoot;
  if (!(element instanceof HTMLElement)) return null;
  return globalThis.chrome?.dom?.openOrClosedShadowRoot(element) ?? null;
}

export function childNodesOf(element: Element): Node[] {
  if (element instanceof HTMLSlotElement) {
    const assigned = element.assignedNodes();
    if (assigned.length) return assigned;
  }
  const nodes: Node[] = [];
  for (let node = (shadowOf(element) ?? element).firstChild; node; node = node.nextSibling) {
    nodes.push(node);
  }
  return nodes;
}

export function childrenOf(element: Element): Element[] {
  if (element instanceof HTMLSlotElement) return childNodesOf(element).filter(isElement);
  const children: Element[] = [];
  const first = (shadowOf(element) ?? element).firstElementChild;
  for (let child = first; child; child = child.nextElementSibling) children.push(child);
  return children;
}

/** Nearest first. */
export function ancestorsOf(element: Element): Element[] {
  const ancestors: Element[] = [];
  for (let parent = parentOf(element); parent; parent = parentOf(parent)) ancestors.push(parent);
  return ancestors;
}

function parentOf(element: Element): Element | null {
  const parent = element.assignedSlot ?? element.parentNode;
  return parent instanceof ShadowRoot ? parent.host : parent instanceof Element ? parent : null;
}

export function isElement(node: Node): node is Element {
  return node.nodeType === Node.ELEMENT_NODE;
}

export function isText(node: Node): node is Text {
  return node.nodeType === Node.TEXT_NODE;
}

/** Of several, the first that ARIA knows. */
export function roleOf(element: Element): string {
  const written = element.getAttribute("role");
  if (!written || ROLES.has(written)) return written ?? "";
  const listed = written.toLowerCase().split(/\s+/);
  return listed.find((role) => ROLES.has(role)) ?? "";
}

export function attributesOf(element: Element, names: readonly string[]): Record<string, string> {
  const attrs: Record<string, string> = {};
  for (const name of element.getAttributeNames()) {
    if (names.includes(name)) attrs[name] = element.getAttribute(name) ?? "";
  }
  return attrs;
}
