/**
 * Reads the build's own tar files: plain files, with names of under 100 bytes.
 * Pyodide's `unpackArchive` does it in Python, which would add a third to the engine's start.
 */

const BLOCK = 512;
const decoder = new TextDecoder();

export function* filesIn(archive: Uint8Array): Generator<{ name: string; content: Uint8Array }> {
  const field = (start: number, length: number) =>
    decoder.decode(archive.subarray(start, start + length)).replace(/\0.*/s, "");

  for (let header = 0; archive[header]; ) {
    const size = Number.parseInt(field(header + 124, 12), 8);
    const start = header + BLOCK;
    yield { name: field(header, 100), content: archive.subarray(start, start + size) };
    header = start + Math.ceil(size / BLOCK) * BLOCK;
  }
}
