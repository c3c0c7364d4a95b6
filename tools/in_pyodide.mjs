// Runs one step of bytecode.py in Pyodide, since bytecode belongs to the Python that made it.
// Usage: node in_pyodide.mjs STDLIB_ZIP STEP INPUT_FOLDER OUTPUT_FOLDER

import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { loadPyodide } from "pyodide";

const [stdLibURL, step, input, output] = process.argv.slice(2);

// A fixed hash seed keeps the order of sets, and so the bytecode, the same in every build.
// Tracebacks keep their lines but not their columns, which would take a megabyte of the zip.
const env = { PYTHONHASHSEED: "0", PYTHONDONTWRITEBYTECODE: "1", PYTHONNODEBUGRANGES: "1" };
const pyodide = await loadPyodide({ stdLibURL, env });
pyodide.mountNodeFS("/input", input);
pyodide.mountNodeFS("/output", output);
pyodide.mountNodeFS("/build/tools", fileURLToPath(new URL(".", import.meta.url)));
try {
  pyodide.runPython(readFileSync(new URL("bytecode.py", import.meta.url), "utf8"));
  await pyodide.globals.get(`compile_${step}`)();
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
