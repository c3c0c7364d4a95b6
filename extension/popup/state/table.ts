import type { Session } from "../../client/index.ts";
import type {
  CellView,
  Fault,
  Overrides,
  Place,
  TableEntry,
  TableView,
  WhichCell,
} from "../../protocol.ts";
import { t } from "../../ui/i18n.ts";
import { announce, announcer, explain, report } from "../../ui/status.tsx";
import { Store } from "../../ui/store.ts";
import { sizeText } from "../words.ts";
import { tidy, withEdit } from "./corrections.ts";
import { faultOf } from "./faults.ts";
import type { Memory } from "./memory.ts";

/** Where the user chose a cell. The other views bring it into sight. */
type Chooser = "preview" | "page" | "elsewhere";

export interface Selection {
  cell: CellView;
  by: Chooser;
}

interface TableState {
  view: TableView | null;
  fault: Fault | null;
  /** `view` does not show the latest corrections yet. */
  busy: boolean;
  overrides: Overrides;
  /** A source row that the user asked to see. A new object asks again. */
  pointedAt: { row: number } | null;
  selected: Selection | null;
  /** Asks the bar to take the focus. */
  editing: boolean;
  /** What the page is to show: the selected cell, or what a warning speaks of. */
  place: Place | null;
}

/** The table on screen. `history` holds its earlier corrections, for undo. */
export class OpenTable extends Store<TableState> {
  #latestRequest = 0;
  #latestChoice: { which: WhichCell; by: Chooser } | null = null;
  /** Set while the latest correction is yet to be remembered and announced. */
  #announceCorrection: typeof announce | null = null;

  constructor(
    readonly session: Session,
    readonly entry: TableEntry,
    readonly memory: Memory,
    readonly history: Overrides[],
  ) {
    super({
      view: null,
      fault: entry.refusal && { kind: "input", message: entry.refusal },
      busy: false,
      overrides: session.overrides(entry.id),
      pointedAt: null,
      selected: null,
      editing: false,
      place: null,
    });
  }

  async refresh(): Promise<void> {
    if (this.entry.refusal) return;
    const request = ++this.#latestRequest;
    const isLatest = () => request === this.#latestRequest;
    if (this.state.fault) announce(""); // takes back what was said of the failure
    const announceFailure = announcer();
    this.set({ busy: true });
    try {
      const view = await this.session.view(this.entry.id, (draft) => {
        if (isLatest()) this.set({ view: draft, fault: null });
      });
      if (!isLatest()) return;
      this.set({ view, fault: null, busy: false });
      if (this.#latestChoice) void this.select(this.#latestChoice.which, this.#latestChoice.by);
      await this.#remember(view);
    } catch (error) {
      if (!isLatest()) return;
      this.set({ fault: faultOf(error), busy: false });
      announceFailure(t("table_failed"), "error");
    }
  }

  /** Resolves with its next view or fault, or after so long without one. */
  viewed(milliseconds: number): Promise<void> {
    if (this.state.fault) return Promise.resolve();
    return new Promise((resolve) => {
      const unsubscribe = this.subscribe(end);
      setTimeout(end, milliseconds);
      function end() {
        unsubscribe();
        resolve();
      }
    });
  }

  correct(change: (overrides: Overrides) => Overrides): void {
    const before = this.state.overrides;
    const after = tidy(change(before));
    if (JSON.stringify(after) === JSON.stringify(before)) return;
    this.history.push(before);
    this.#apply(after);
  }

  undo(): void {
    const before = this.history.pop();
    if (before) this.#apply(before);
  }

  async forget(): Promise<void> {
    try {
      await this.memory.forget(this.entry.id);
    } catch (error) {
      return report(error);
    }
    this.history.push(this.state.overrides);
    this.set({ overrides: {} });
    await this.refresh();
    announce(t("memory_forgotten"), "done");
  }

  pointAt(row: number): void {
    this.set({ pointedAt: { row } });
    if (this.entry.parts[0]?.page) void this.select({ position: { row, column: 0 } });
  }

  /** Shows a cell in the preview, on the page, and in the bar that edits it. */
  async select(which: WhichCell, by: Chooser = "elsewhere"): Promise<void> {
    const choice = { which, by };
    this.#latestChoice = choice;
    try {
      const cell = await this.session.cell(this.entry.id, which);
      if (choice !== this.#latestChoice) return;
      this.set({ selected: cell && { cell, by }, place: cell?.place ?? null });
    } catch (error) {
      report(error);
    }
  }

  async startEditing(which: WhichCell, by: Chooser = "elsewhere"): Promise<void> {
    await this.select(which, by);
    if (this.state.selected) this.set({ editing: true });
  }

  showPlace(place: Place): void {
    this.#latestChoice = null;
    this.set({ selected: null, place: { ...place } });
  }

  /** Given its own text, it says that the cell was read rightly. */
  edit({ edit }: CellView, text: string): void {
    if (edit) this.correct((now) => withEdit(now, { ...edit, text }));
  }

  #apply(overrides: Overrides): void {
    this.session.correct(this.entry.id, overrides);
    this.memory.note(this.entry.id);
    announce(t("status_updating"), "busy");
    this.#announceCorrection = announcer();
    this.set({ overrides, fault: null });
    void this.refresh();
  }

  async #remember(view: TableView): Promise<void> {
    const announceCorrection = this.#announceCorrection;
    if (!announceCorrection) return;
    this.#announceCorrection = null;
    const size = sizeText(view.preview.height, view.preview.columns.length);
    try {
      const kept = await this.memory.keep(view.id);
      announceCorrection(t(kept ? "status_remembered" : "status_updated", size));
    } catch (error) {
      announce(t("memory_failed", explain(error)), "error");
    }
  }
}
