import { Session } from "../../client/index.ts";
import type { Fault, Matching, Overrides, StackRequest, TableEntry } from "../../protocol.ts";
import { counted, grouped, t } from "../../ui/i18n.ts";
import { announce, report } from "../../ui/status.tsx";
import { Store } from "../../ui/store.ts";
import { announceDownload } from "../export/exports.ts";
import { OpenDocument } from "../state/document.ts";
import { faultOf } from "../state/faults.ts";
import { Memory } from "../state/memory.ts";
import { exportOptions, preferences } from "../state/preferences.ts";
import { OpenTable } from "../state/table.ts";
import { sizeText } from "../words.ts";

/** A table that can be ticked. */
export interface Listed {
  open: OpenDocument;
  entry: TableEntry;
  key: string;
}

export interface Stack {
  table: OpenTable;
  members: Listed[];
  matching: Matching;
}

interface CombinationState {
  documents: OpenDocument[];
  /** The files that are yet to be read, the one being read first. */
  unread: File[];
  ticked: ReadonlySet<string>;
  stack: Stack | null;
  fault: Fault | null;
  /** `stack` does not show the latest ticks or mends yet. */
  busy: boolean;
}

/** The tables of one or more documents: those that are ticked, and their stack. */
export class Combination extends Store<CombinationState> {
  readonly #session = new Session({ stack: () => this.#request() });
  readonly #memory = new Memory(this.#session);
  readonly #renames = new Map<string, Record<string, string>>();
  readonly #unsubscribe = preferences.subscribe(() => void this.restack());
  #members: Listed[] = [];
  #isStale = false;
  #reading: OpenDocument | null = null;

  constructor(first: OpenDocument | null) {
    const documents = first ? [first] : [];
    super({ documents, unread: [], ticked: new Set(), stack: null, fault: null, busy: false });
    const shown = this.listed.find(({ entry }) => entry === first?.state.table?.entry);
    if (shown) this.set({ ticked: new Set([shown.key]) });
  }

  /** Of its documents, read or not. */
  get count(): number {
    return this.state.documents.length + this.state.unread.length;
  }

  get listed(): Listed[] {
    return this.state.documents.flatMap((open, at) => listedIn(open, at));
  }

  get ticked(): Listed[] {
    return this.listed.filter(({ key }) => this.state.ticked.has(key));
  }

  /** Reads them in turn, and ticks a table of each. One that fails keeps its fault. */
  async addFiles(files: File[]): Promise<void> {
    const isReading = this.state.unread.length > 0;
    this.set({ unread: [...this.state.unread, ...files] });
    if (isReading) return;
    for (let [file] = this.state.unread; file; [file] = this.state.unread) {
      const open = new OpenDocument({ file });
      this.#reading = open;
      const read = open.read();
      announce(this.progressText, "busy");
      await read;
      const { documents, unread, ticked } = this.state;
      const wanted = this.#likeliest(listedIn(open, documents.length));
      this.set({
        documents: [...documents, open],
        unread: unread.slice(1),
        ticked: wanted ? new Set(ticked).add(wanted.key) : ticked,
      });
    }
    await this.restack();
  }

  get progressText(): string {
    return t("combine_reading", grouped(this.state.documents.length + 1), grouped(this.count));
  }

  /** Keeps the files that have been read. */
  stopReading(): void {
    this.set({ unread: this.state.unread.slice(0, 1) });
    this.#reading?.cancel();
  }

  tick(tables: Listed[], on: boolean): void {
    const ticked = new Set(this.state.ticked);
    for (const { key } of tables) ticked[on ? "add" : "delete"](key);
    this.set({ ticked });
    void this.restack();
  }

  /** Puts these tables' column under another name in the stack. */
  rename(tables: Listed[], own: string, name: string): void {
    for (const { key } of tables)
      this.#renames.set(key, { ...this.#renames.get(key), [own]: name });
    void this.restack();
  }

  get isMended(): boolean {
    return this.#renames.size > 0;
  }

  matchByName(): void {
    this.#renames.clear();
    void this.restack();
  }

  /** Ticks that come while it works are taken together afterwards. */
  async restack(): Promise<void> {
    this.#isStale = true;
    if (this.state.busy || this.state.unread.length > 0) return;
    this.set({ busy: true });
    while (this.#isStale) {
      this.#isStale = false;
      try {
        this.set({ stack: await this.#stacked(), fault: null });
      } catch (error) {
        this.set({ fault: faultOf(error) });
      }
    }
    this.set({ busy: false });
    this.#announceStack();
  }

  /** The ticked tables as they are, in one workbook. */
  exportSheets(): Promise<void> {
    const tables = this.ticked;
    const entries = tables.map(({ entry }) => entry);
    return announceDownload(entries, async () => {
      const members = await Promise.all(
        tables.map(({ open, entry }) => open.session.member(entry.id)),
      );
      return (tables[0] as Listed).open.session.exportMembers(members, "xlsx");
    });
  }

  close(): void {
    this.#unsubscribe();
    for (const each of [this.#session, ...this.state.documents]) each.close().catch(report);
  }

  /** The table that is headed like the first ticked one, since files that come together are alike. */
  #likeliest(tables: Listed[]): Listed | undefined {
    const header = this.ticked[0]?.entry.names.toSorted().join("\n");
    const alike = tables.filter(({ entry }) => entry.names.toSorted().join("\n") === header);
    const among = alike.length > 0 ? alike : tables;
    return among.find(({ open, entry }) => entry === open.state.table?.entry) ?? among[0];
  }

  async #request(): Promise<StackRequest> {
    const members = this.#members.map(async ({ open, entry, key }) => ({
      ...(await open.session.member(entry.id)),
      renames: this.#renames.get(key) ?? {},
    }));
    return { members: await Promise.all(members), schema: exportOptions().schema };
  }

  async #stacked(): Promise<Stack | null> {
    const [session, members] = [this.#session, this.ticked];
    if (members.length === 0) return null;
    announce(t("combine_stacking"), "busy");
    this.#members = members;
    session.options = { ...exportOptions(), schema: undefined }; // it shapes each table instead
    const entry = (await session.read()).tables[0] as TableEntry;
    const matching = await session.matching(entry.id);
    const before = this.state.stack?.matching.names ?? [];
    session.correct(entry.id, byName(session.overrides(entry.id), before, matching.names));
    const table = new OpenTable(session, entry, this.#memory, []);
    await table.refresh();
    this.#followMatching(table);
    return { table, members, matching };
  }

  /** A correction, such as stacking halves, may change the columns. */
  #followMatching(table: OpenTable): void {
    let { view } = table.state;
    table.subscribe(async () => {
      if (view === table.state.view) return;
      view = table.state.view;
      const matching = await this.#session.matching(table.entry.id).catch(report);
      const { stack, busy } = this.state;
      if (matching && stack?.table === table && !busy) this.set({ stack: { ...stack, matching } });
    });
  }

  #announceStack(): void {
    const { stack, fault, documents } = this.state;
    const preview = stack?.table.state.view?.preview;
    const failed = documents.filter(({ state }) => state.fault).length;
    const size = preview && sizeText(preview.height, preview.columns.length);
    const stacked = size ? `${counted("combine_stacked", stack.members.length)} ${size}` : "";
    const text = fault ? t("combine_failed") : stacked || t("combine_none");
    if (failed) announce(`${text} · ${counted("combine_unread", failed)}`, "error");
    else announce(text, fault ? "error" : "plain");
  }
}

function listedIn(open: OpenDocument, at: number): Listed[] {
  const readable = open.listed.filter(({ refusal }) => !refusal);
  return readable.map((entry) => ({ open, entry, key: `${at} ${entry.id}` }));
}

/** Keeps each correction with its column, wherever that now stands. */
function byName(overrides: Overrides, before: string[], now: string[]): Overrides {
  const moved = Object.entries(overrides.columns ?? {}).map(
    ([id, chosen]) => [now.indexOf(before[Number(id)] ?? ""), chosen] as const,
  );
  return { ...overrides, columns: Object.fromEntries(moved.filter(([id]) => id >= 0)) };
}
