import { Session, type Source } from "../../client/index.ts";
import type { Fault, Listing, PdfOptions, Place, Progress, TableEntry } from "../../protocol.ts";
import { counted, t } from "../../ui/i18n.ts";
import { announce, announcer, explain } from "../../ui/status.tsx";
import { Store } from "../../ui/store.ts";
import { announceCollected } from "../collect/status.ts";
import { inPopup, openFullTab, takeHandover } from "../place.ts";
import { progressText } from "../words.ts";
import { Carrier } from "./carrier.ts";
import { faultOf } from "./faults.ts";
import { History } from "./history.ts";
import { Memory } from "./memory.ts";
import { changeSettings, exportOptions, preferences, preferencesLoaded } from "./preferences.ts";
import { OpenTable } from "./table.ts";

interface DocumentState {
  listing: Listing | null;
  fault: Fault | null;
  reading: boolean;
  progress: Progress | null;
  /** How the PDF is to be read. */
  pdf: PdfOptions;
  showLayout: boolean;
  table: OpenTable | null;
}

/** The list waits so long for its table, since drawing both at once is quicker than in turn. */
const FIRST_VIEW_MS = 50;

/** Names the table to open on, if there is a better one than the likeliest. */
type Prefer = (listing: Listing) => string | undefined;

interface Approach {
  prefer?: Prefer;
  /** What the user did to its rows goes to the tables that then hold them. */
  shown?: Listing | null;
  /** Of very many tables, the likeliest is opened before the others are listed. */
  likeliestFirst?: boolean;
}

/** One tab or file: reads it, lists its tables and keeps one of them open. */
export class OpenDocument extends Store<DocumentState> {
  readonly session: Session;
  readonly tabId: number | undefined;
  /** Of a PDF, once reading all of it has begun. */
  pageCount = 0;
  readonly memory: Memory;
  readonly #carrier: Carrier;
  readonly #history = new History();
  readonly #unsubscribe: () => void;
  #reading = new AbortController();
  #lastRereading = Promise.resolve();

  constructor(source: Source) {
    super({
      listing: null,
      fault: null,
      reading: false,
      progress: null,
      pdf: {},
      showLayout: false,
      table: null,
    });
    this.session = new Session(source);
    this.tabId = "tabId" in source ? source.tabId : undefined;
    this.memory = new Memory(this.session);
    this.#carrier = new Carrier(this.session);
    this.session.options = exportOptions();
    this.#unsubscribe = preferences.subscribe(() => {
      this.session.options = exportOptions();
      void this.state.table?.refresh();
    });
  }

  /** The tables in the list, in document order. */
  get listed() {
    return this.#listedIn(this.state.listing);
  }

  /** Starts the first reading of a tab, from where the popup left off if this is the full tab. */
  async begin(): Promise<void> {
    const { table, pdf, settings, place } = await takeHandover(this.tabId);
    if (settings) await preferencesLoaded.then(() => changeSettings(settings));
    if (inPopup) return void this.#read(pdf, { likeliestFirst: true });
    void this.read(pdf, () => table).then(() => place && this.state.table?.showPlace(place));
  }

  async continueInFullTab(place?: Place): Promise<void> {
    await this.memory.settled;
    const { table, pdf } = this.state;
    const { settings } = preferences.state;
    // A password is kept nowhere, so the full tab asks for it again.
    const handover = { table: table?.entry.id, pdf: { ...pdf, password: undefined }, settings };
    await openFullTab(this.tabId, { ...handover, place });
  }

  read(change: PdfOptions = {}, prefer?: Prefer): Promise<void> {
    const { pdf, reading, listing } = this.state;
    return this.#read({ ...pdf, ...change }, { prefer, shown: reading ? null : listing });
  }

  async #read(pdf: PdfOptions, { prefer, shown, likeliestFirst }: Approach): Promise<void> {
    this.#reading.abort();
    const reading = new AbortController();
    this.#reading = reading;
    this.set({ reading: true, fault: null, progress: null, pdf });
    announce(t("status_reading"), "busy");
    try {
      const onProgress = (progress: Progress) => {
        if (reading.signal.aborted) return;
        if (progress.stage !== "fetching" && !pdf.pages) this.pageCount = progress.total;
        this.set({ progress });
        announce(progressText(progress), "busy");
      };
      if (shown?.pdf) await this.#carrier.take(shown.tables);
      const stored = this.memory.stored();
      const { signal } = reading;
      let listing = await this.session.read({ pdf, onProgress, likeliestFirst, signal });
      // What was remembered has to find its table among all of them.
      if (listing.unfinished && this.memory.forSite(await stored.catch(() => [])).length > 0) {
        listing = await this.session.finishListing();
      }
      await preferencesLoaded;
      await this.memory
        .recall(listing.tables, stored)
        .catch((error) => preferences.set({ trouble: explain(error) }));
      const lost = await this.#carrier.give(listing.tables);
      if (reading !== this.#reading) return;
      const table = this.#open(listing, this.#wantedIn(listing, prefer?.(listing)));
      await table?.viewed(FIRST_VIEW_MS);
      if (reading !== this.#reading) return;
      this.set({ listing, reading: false, progress: null });
      this.#show(table);
      announceCollected(this, listing.collected);
      if (lost) announce(counted("cell_lost", lost), "error");
      if (listing.unfinished) await this.#listTheRest(reading);
    } catch (error) {
      if (reading !== this.#reading) return;
      const fault = faultOf(error);
      this.set({ reading: false, fault, listing: null, table: null });
      announce(t(`fault_${fault.kind}`), fault.kind === "engine" ? "error" : "plain");
    }
  }

  async #listTheRest(reading: AbortController): Promise<void> {
    const announceFound = announcer();
    const listing = await this.session.finishListing();
    if (reading !== this.#reading) return;
    this.set({ listing });
    announceFound(this.#foundIn(listing));
  }

  /** Reads the PDF in another way, which can be undone. */
  reread(change: PdfOptions, prefer?: Prefer): Promise<void> {
    // In turn, so that each carries the corrections on from the one before.
    this.#lastRereading = this.#lastRereading.then(() => {
      this.#history.addReading(this.state.pdf, this.state.table?.entry.id);
      return this.read(change, prefer);
    });
    return this.#lastRereading;
  }

  get canUndo(): boolean {
    return this.#history.hasReadings || Boolean(this.state.table?.history.length);
  }

  /** Takes back the open table's last correction or the PDF's last reading, whichever is later. */
  async undo(): Promise<void> {
    const { table, reading } = this.state;
    if (reading) return;
    const earlier = this.#history.takeReading(table?.history);
    if (earlier) await this.#read(earlier.pdf, { prefer: () => earlier.table });
    else table?.undo();
  }

  /** Lets the user click a table on the page. The popup closes for that, and reopens after. */
  async pick(): Promise<void> {
    if (this.tabId === undefined) return;
    const picking = this.session.pick();
    if (inPopup) return window.close();
    const here = await chrome.tabs.getCurrent();
    await chrome.tabs.update(this.tabId, { active: true });
    await picking;
    if (here?.id) await chrome.tabs.update(here.id, { active: true });
    await this.read({}, ({ likeliest }) => likeliest ?? undefined);
  }

  cancel(): void {
    this.#reading.abort();
  }

  choose(id: string | undefined): void {
    const { listing } = this.state;
    const entry = listing?.tables.find((each) => each.id === id);
    this.#show(this.#open(listing, entry));
  }

  showLayout(showLayout: boolean): void {
    this.set({ showLayout });
    const { table } = this.state;
    if (!table || !this.listed.includes(table.entry)) this.choose(this.listed[0]?.id);
  }

  close(): Promise<void> {
    this.#reading.abort();
    this.#reading = new AbortController(); // so that the aborted read announces nothing
    this.#unsubscribe();
    return this.session.close();
  }

  #listedIn(listing: Listing | null): TableEntry[] {
    return (listing?.tables ?? []).filter((entry) => this.state.showLayout || !entry.layout);
  }

  #foundIn(listing: Listing | null): string {
    const found = this.#listedIn(listing).length;
    return found ? counted("status_found", found) : t("status_none");
  }

  #wantedIn(listing: Listing, preferred: string | undefined): TableEntry | undefined {
    const { tables, collected, likeliest } = listing;
    const ids = [preferred, collected?.table, this.state.table?.entry.id, likeliest];
    const named = ids.flatMap((id) => tables.find((entry) => entry.id === id) ?? []);
    return named[0] ?? this.#listedIn(listing)[0];
  }

  #open(listing: Listing | null, entry: TableEntry | undefined): OpenTable | null {
    // Also ends what was said about the table before.
    if (!listing?.unfinished) announce(this.#foundIn(listing));
    if (!entry) return null;
    const table = new OpenTable(this.session, entry, this.memory, this.#history.of(entry));
    void table.refresh();
    return table;
  }

  #show(table: OpenTable | null): void {
    void this.session.highlight(table?.entry.id ?? null);
    this.set({ table, showLayout: this.state.showLayout || Boolean(table?.entry.layout) });
  }
}
