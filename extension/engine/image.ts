/**
 * Python's memory as it is once the core is loaded, before it has seen any document. The first start
 * of a build keeps it, and later ones take it up in place of starting Python and importing the core.
 *
 * A cache writes an entry whole or not at all. Where the browser allows none, each start is a first.
 */

/** A digest of the files that the image is made from. */
declare const PYTHON_BUILD: string;

const CACHE = "engine";
/** A cache's keys must look like web addresses. Nothing is requested. */
const KEY = `https://image.invalid/${PYTHON_BUILD}`;

export async function keptImage(): Promise<Response | undefined> {
  try {
    return await caches.match(KEY, { cacheName: CACHE });
  } catch {
    return undefined;
  }
}

export async function keepImage(image: Blob): Promise<void> {
  await forgetImage(); // of an earlier build
  await (await caches.open(CACHE)).put(KEY, new Response(image));
}

export async function forgetImage(): Promise<void> {
  await caches.delete(CACHE);
}
