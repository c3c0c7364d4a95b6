// Bundles the extension's TypeScript.
// Usage: node bundle.mjs BROWSER OUTPUT_FOLDER READS_PICTURES PYTHON_BUILD

import { build } from "esbuild";

const [browser, outdir, readsPictures, pythonBuild] = process.argv.slice(2);

const modules = [
  "popup/main.tsx",
  "options/main.tsx",
  "engine/worker.ts",
  ...(readsPictures === "true" ? ["engine/recognition.ts"] : []),
  `background/${browser}.ts`,
  ...(browser === "chrome" ? ["engine/offscreen.ts"] : []),
];

// Not minified: the stores' reviewers, and users, can read what they are given.
const common = {
  bundle: true,
  outdir,
  outbase: "extension",
  target: "es2023",
  logLevel: "warning",
};

try {
  await Promise.all([
    build({
      ...common,
      entryPoints: modules.map((path) => `extension/${path}`),
      format: "esm",
      define: { READS_PICTURES: readsPictures, PYTHON_BUILD: JSON.stringify(pythonBuild) },
      // Pyodide imports the first two only when it runs under Node. The last is loaded on use.
      external: ["node:*", "ws", "./recognition.js"],
    }),
    // An injected script cannot be a module, and a module would wait for the popup to load.
    build({
      ...common,
      entryPoints: ["extension/content/index.ts", "extension/popup/early.ts"],
      format: "iife",
    }),
  ]);
} catch {
  process.exitCode = 1; // esbuild has printed the errors
}
