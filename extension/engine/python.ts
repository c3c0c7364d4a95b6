/** Starts Pyodide from the extension's own files, and calls `headrow.bridge`. */

import { loadPyodide, type PyodideAPI } from "pyodide";
import type { PyProxy } from "pyodide/ffi";
import { info } from "pyodide/pyodide-lock.json";
import type { RequestName } from "../protocol.ts";
import { forgetImage, keepImage, keptImage } from "./image.ts";
import type { Answer } from "./queue.ts";
import { filesIn } from "./tar.ts";

const FOLDER = new URL("/python/", self.location.href).href;
const PACKAGES = "/packages";
const SETTINGS = {
  indexURL: FOLDER,
  stdLibURL: `${FOLDER}stdlib.zip`,
  lockFileContents: JSON.stringify({ info, packages: {} }),
  env: { PYTHONPATH: PACKAGES },
  // Python is given nothing of the browser: no `fetch`, no storage.
  jsglobals: {},
};

/** Installed on first use, since a web page's preview takes none. */
type Archive = "libraries" | "pdfium" | "numpy";

export interface Python {
  call(name: RequestName | "takeOutcome", payload: object, data?: string | Uint8Array): Answer;
  /** Imports what the likeliest export needs. */
  prepareExport(): Promise<void>;
  need(archive: Archive): Promise<void>;
}

export async function loadPython(): Promise<Python> {
  const image = await keptImage();
  const pyodide = await (image ? resume(image) : startAnew());
  const answer = pyodide.pyimport("headrow.bridge").answer;
  const installed = new Map<Archive, Promise<void>>();

  async function add(name: Archive): Promise<void> {
    install(pyodide.FS, await load(`${name}.tar`));
    pyodide.pyimport("importlib").invalidate_caches();
  }

  function need(name: Archive): Promise<void> {
    if (!installed.has(name)) installed.set(name, add(name));
    return installed.get(name) as Promise<void>;
  }

  return {
    call(name, payload, data) {
      const reply: PyProxy = answer(name, JSON.stringify(payload), data);
      const [json, bytes]: [string, Uint8Array | undefined] = reply.toJs();
      reply.destroy();
      return { ...JSON.parse(json), bytes };
    },
    async prepareExport() {
      await need("libraries");
      pyodide.pyimport("headrow.export.xlsx").destroy();
      pyodide.pyimport("headrow.records").destroy(); // its checks become the cells' comments
    },
    need,
  };
}

async function startAnew(): Promise<PyodideAPI> {
  const core = load("core.tar");
  const pyodide = await loadPyodide({
    ...SETTINGS,
    _makeSnapshot: true,
    fsInit: async (files) => install(files, await core),
  });
  pyodide.runPython(`import headrow_startup; headrow_startup.start("${PACKAGES}/headrow.marshal")`);
  const image = pyodide.makeMemorySnapshot() as Uint8Array<ArrayBuffer>;
  keepImage(new Blob([image])).catch(console.warn);
  image.buffer.transfer(0); // frees it now
  return pyodide;
}

async function resume(kept: Response): Promise<PyodideAPI> {
  const image = kept.arrayBuffer();
  const script = import(`${FOLDER}pyodide.asm.mjs`);
  try {
    const pyodide = await loadPyodide({
      ...SETTINGS,
      _loadSnapshot: image,
      // Pyodide makes no room for an image that is larger than its memory at the start.
      async createPyodideModule(settings) {
        const module = await (await script).default(settings);
        module.growMemory((await image).byteLength);
        return module;
      },
    });
    (await image).transfer(0); // Pyodide would hold on to it
    return pyodide;
  } catch (error) {
    await forgetImage(); // so that the worker which replaces this one starts anew
    throw error;
  }
}

async function load(name: string): Promise<Uint8Array> {
  return new Uint8Array(await (await fetch(FOLDER + name)).arrayBuffer());
}

function install(files: PyodideAPI["FS"], archive: Uint8Array): void {
  for (const { name, content } of filesIn(archive)) {
    const path = `${PACKAGES}/${name}`;
    files.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    files.writeFile(path, content, { canOwn: true });
  }
}
