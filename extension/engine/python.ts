/** Starts Pyodide from the extension's own files, and calls `headrow.bridge`. */

import { loadPyodide, type PyodideAPI } from "pyodide";
import type { PyProxy } from "pyodide/ffi";
import lock from "pyodide/pyodide-lock.json";
import type { RequestName } from "../protocol.ts";
import type { Answer } from "./queue.ts";
import { filesIn } from "./tar.ts";

const FOLDER = new URL("/python/", self.location.href).href;
const PACKAGES = "/packages";

export interface Python {
  call(name: RequestName, payload: object, data?: string | Uint8Array): Answer;
  /** Imports what the likeliest export needs. */
  prepareExport(): void;
  installPdfium(): Promise<void>;
}

export async function loadPython(): Promise<Python> {
  const archives = Promise.all([load("core.tar"), load("libraries.tar")]);
  const pyodide = await loadPyodide({
    indexURL: FOLDER,
    stdLibURL: `${FOLDER}stdlib.zip`,
    lockFileContents: JSON.stringify({ info: lock.info, packages: {} }),
    env: { PYTHONPATH: PACKAGES },
    // Python is given nothing of the browser: no `fetch`, no storage.
    jsglobals: {},
    async fsInit(files) {
      for (const archive of await archives) install(files, archive);
    },
  });
  const answer = pyodide.pyimport("headrow.bridge").answer;
  let pdfium: Promise<void> | undefined;

  return {
    call(name, payload, data) {
      const reply: PyProxy = answer(name, JSON.stringify(payload), data);
      const [json, bytes]: [string, Uint8Array | undefined] = reply.toJs();
      reply.destroy();
      return { ...JSON.parse(json), bytes };
    },
    prepareExport() {
      pyodide.pyimport("headrow.export.xlsx").destroy();
    },
    installPdfium() {
      pdfium ??= load("pdfium.tar").then((archive) => {
        install(pyodide.FS, archive);
        pyodide.pyimport("importlib").invalidate_caches();
      });
      return pdfium;
    },
  };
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
