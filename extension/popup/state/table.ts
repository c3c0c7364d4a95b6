import type { Session } from "../../client/index.ts";
import type { Fault, Overrides, TableEntry, TableView } from "../../protocol.ts";
import { t } from "../../ui/i18n.ts";
import { announce, announcer, explain, report } from "../../ui/status.tsx";
import { Store } from "../../ui/store.ts";
import { sizeText } from "../words.ts";
import { tidy } from "./corrections.ts";
import { faultOf } from "./faults.ts";
import type { Memory } from "./memory.ts";

interface TableState {
  view: TableView | null;
  fault: Fault | null;
  /** `view` does not show the latest corrections yet. */
  busy: boolean;
  overrides: Overrides;
  /** A source row that the user asked to see. A new object asks again. */
  pointedAt: { row: number } | null;
}

/** The table on screen. `history` holds its earlier corrections, for undo. */
export class OpenTable extends Store<TableState> {
  #latestRequest = 0;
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
      await this.#remember(view);
    } catch (error) {
      if (!isLatest()) return;
      this.set({ fault: faultOf(error), busy: false });
      announceFailure(t("table_failed"), "error");
    }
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
