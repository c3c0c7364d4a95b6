/** How much text each element shows, and of what kind: all that proposing a list goes by. */

/** Of an item; more make a section of the page. */
const MOST_TEXTS = 60;
/** Of cards. */
const MOST_IN_A_ROW = 8;
/** Characters, on average, in a text. */
export const PROSE = 100;
const LONGEST_FIGURE = 20;

export class Measured {
  end = 0;
  texts = 0;
  characters = 0;
  /** Of those, how many are its own and not a child's, and how many are in links. */
  ownCharacters = 0;
  linked = 0;
  /** Short texts with a digit. */
  figures = 0;
  holdsTable = false;
  isBlock = true;
  isDisplayed = true;
  /** It floats, is placed, or is an item of a flex or grid container. */
  isArranged = false;
  isBoxed = false;
  keepsLines = false;
  /** A table, or one of its rows or row groups. */
  isTablePart = false;
  /** No lists are sought in it. */
  isClosed = false;
  language = "";
  hidden = false;
  parent: Measured | undefined;
  /** The nearest siblings that show a text. */
  previous: Measured | undefined;
  next: Measured | undefined;
  readonly children: Measured[] = [];

  /** Places count the page's nodes in reading order. */
  constructor(
    readonly element: Element,
    readonly place: number,
  ) {}

  /** `goesOn` where a script has written one text in several nodes. */
  addText(text: string, goesOn: boolean): void {
    this.texts += Number(!goesOn);
    this.characters += text.length;
    this.ownCharacters += text.length;
    this.figures += Number(text.length <= LONGEST_FIGURE && /\d/.test(text));
  }

  add(child: Measured): void {
    const last = this.children.at(-1);
    child.parent = this;
    child.previous = last?.texts && last.isDisplayed ? last : last?.previous;
    this.children.push(child);
    this.holdsTable ||= child.holdsTable;
    if (!child.isDisplayed) return;
    if (child.texts && child.previous) child.previous.next = child;
    this.texts += child.texts;
    this.characters += child.characters;
    this.figures += child.figures;
    this.linked += child.element.localName === "a" ? child.characters : child.linked;
  }

  get mayBeItem(): boolean {
    const isSmall = this.texts <= MOST_TEXTS || this.isRowOfItems;
    const isParagraph = this.ownCharacters > PROSE;
    // A name and its ticks are one text.
    const hasCells =
      this.texts > 1 ||
      (this.texts > 0 && this.children.filter((child) => child.isBlock).length > 2);
    return hasCells && isSmall && !isParagraph && !this.holdsTable && this.isDisplayed;
  }

  get isRowOfItems(): boolean {
    if (this.children.length > MOST_IN_A_ROW) return false;
    const written = this.children.filter((child) => child.texts);
    const areItems = written.every(({ texts }) => texts > 1 && texts <= MOST_TEXTS);
    return areItems && written.length > 1 && areOfOneKind(written);
  }

  get shown(): Measured[] {
    return this.children.filter((child) => child.isDisplayed);
  }
}

export function tagAndClassOf(element: Element): string {
  return `${element.localName}.${element.classList[0] ?? ""}`;
}

export function areOfOneKind(boxes: Measured[]): boolean {
  return new Set(boxes.map((box) => tagAndClassOf(box.element))).size === 1;
}
