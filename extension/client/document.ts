/** A view's copy of what it gave the engine, so that it can give it again to a new one. */

import type { Collection } from "../collect/protocol.ts";
import { Failure } from "../failure.ts";
import type {
  Listing,
  Payload,
  PdfOptions,
  Progress,
  ReadingProgress,
  RequestName,
  Result,
  StackRequest,
} from "../protocol.ts";
import { ask, sendFile } from "./engine.ts";

export interface Chunk {
  frame: number;
  chunk: string;
}

export interface Snapshot {
  chunks: Chunk[];
  picked: string | null;
  /** The rows that were collected for one of its tables. */
  batches?: string[];
  collection?: Collection;
}

interface NamedFile {
  name: string;
  file: Blob;
}

/** Tables of other documents. Asking for them gives those documents to a new engine too. */
export interface Stacked {
  stack: () => Promise<StackRequest>;
}

export type Content = Snapshot | NamedFile | Stacked;

export interface Reading {
  pdf?: PdfOptions;
  onProgress?: (progress: Progress) => void;
  /** Is given the top frame's chunks as they are captured. */
  onChunk?: (chunk: Chunk) => void;
  /** A page of many tables may answer with an unfinished listing. */
  likeliestFirst?: boolean;
  signal: AbortSignal;
}

/** A small PDF can hold many pages, each as much work as this much of a web page. */
const PAGE_AS_BYTES = 50_000;

/** A stack may have as many cells as the largest table, which takes about this much markup. */
const STACK_AS_BYTES = 20_000_000;

type Fields<Name extends RequestName> = Omit<Payload<Name>, "document">;

export class EngineDocument {
  readonly id = crypto.randomUUID();
  #content: Content | undefined;
  #size = 0;
  #pdf: PdfOptions = {};
  #isSent = false;
  #sentAhead: { chunk: Chunk; receipt: Promise<unknown> }[] = [];
  #recovery: Promise<unknown> = Promise.resolve();

  /** Has the engine take in the start of a page while the rest is being captured. */
  sendAhead(chunk: Chunk): void {
    if (this.#content) return;
    const receipt = this.#askOnce("addChunk", { index: this.#sentAhead.length, ...chunk });
    receipt.catch(() => {}); // `list` reports it
    this.#sentAhead.push({ chunk, receipt });
  }

  async list(content: Content, reading: Reading): Promise<Listing> {
    this.#content = content;
    this.#size = Math.max(this.#size, sizeOf(content));
    this.#pdf = reading.pdf ?? {};
    try {
      return await this.#load(reading);
    } catch (error) {
      if (!(error instanceof Failure && error.fault.recoverable)) throw error;
      return this.#load(reading);
    }
  }

  /** If the engine crashed or went to sleep, it is given the document again and asked once more. */
  async ask<Name extends RequestName>(name: Name, fields: Fields<Name>): Promise<Result<Name>> {
    const recovery = this.#recovery;
    try {
      return await this.#askOnce(name, fields);
    } catch (error) {
      if (!(error instanceof Failure && error.fault.recoverable)) throw error;
      // Requests that failed together share one recovery.
      if (this.#recovery === recovery) this.#recovery = this.#load({});
      await this.#recovery;
      return this.#askOnce(name, fields);
    }
  }

  /** Also stops whatever the engine is doing for it, except an export. */
  close(): void {
    this.#askOnce("close", {}).catch(console.warn);
    this.#isSent = false;
  }

  #load(reading: Partial<Reading>): Promise<Listing> {
    const content = this.#content as Content;
    if ("stack" in content) return content.stack().then((all) => this.#askOnce("openStack", all));
    return "chunks" in content
      ? this.#loadPage(content, reading)
      : this.#loadFile(content, reading);
  }

  async #loadPage(
    { chunks, picked, batches = [], collection }: Snapshot,
    { likeliestFirst }: Partial<Reading>,
  ): Promise<Listing> {
    const ahead = this.#sentAhead.splice(0);
    // A collected table may have taken the page's place.
    const isUsed = ahead.every(({ chunk }, index) => chunk === chunks[index]);
    const sent = isUsed ? ahead.map(({ receipt }) => receipt) : [];
    for (const chunk of chunks.slice(sent.length)) {
      sent.push(this.#askOnce("addChunk", { index: sent.length, ...chunk }));
    }
    for (const chunk of batches)
      sent.push(this.#askOnce("addBatch", { index: sent.length, chunk }));
    const listed = this.#askOnce("openPage", { picked, collection, likeliestFirst });
    return (await Promise.all([listed, ...sent]))[0];
  }

  async #loadFile(content: NamedFile, { onProgress, signal }: Partial<Reading>): Promise<Listing> {
    if (!this.#isSent) {
      await sendFile(content.file, (file) =>
        this.#askOnce("openFile", { name: content.name, file }),
      );
      this.#isSent = true;
    }
    const pdf = this.#pdf;
    let progress: ReadingProgress | undefined;
    do {
      signal?.throwIfAborted();
      progress = await this.#askOnce("readFile", { pdf, first: !progress });
      const { done, total, recognising } = progress;
      onProgress?.({ stage: recognising ? "recognising" : "reading", done, total });
    } while (progress.done < progress.total);
    this.#size = Math.max(this.#size, progress.total * PAGE_AS_BYTES);
    return this.#askOnce("listFile", { pdf });
  }

  async #askOnce<Name extends RequestName>(
    name: Name,
    fields: Fields<Name>,
  ): Promise<Result<Name>> {
    try {
      return await ask(name, { document: this.id, ...fields } as Payload<Name>, this.#size);
    } catch (error) {
      if (error instanceof Failure && error.kind === "engine") this.#isSent = false;
      throw error;
    }
  }
}

function sizeOf(content: Content): number {
  if ("stack" in content) return STACK_AS_BYTES;
  if ("file" in content) return content.file.size;
  const texts = [...content.chunks.map(({ chunk }) => chunk), ...(content.batches ?? [])];
  return texts.reduce((sum, json) => sum + json.length, 0);
}
