/** What came of the page's own requests. The browser tells of each only once it is over. */

/** Not 404 or 400, with which many servers answer a request for the page after the last. */
const REFUSALS = new Set([401, 403, 408, 429]);
const SERVER_ERROR = 500;

/** Both last as long as the document: a batch that failed in one job is missing in the next too. */
const failed = new Set<string>();
const answeredPaths = new Set<string>();
let observer: PerformanceObserver | undefined;

export function watchRequests(): void {
  if (observer) return;
  observer = new PerformanceObserver((list) => {
    for (const entry of list.getEntries() as PerformanceResourceTiming[]) {
      if (!["fetch", "xmlhttprequest"].includes(entry.initiatorType)) continue;
      const { name, responseStatus } = entry;
      // No status is a lost connection, or another site that keeps its answer to itself.
      if (responseStatus ? isFailure(responseStatus) : isOwn(name)) {
        failed.add(name);
      } else if (responseStatus) {
        failed.delete(name);
        answeredPaths.add(pathOf(name));
      }
    }
  });
  observer.observe({ type: "resource", buffered: true });
}

/** A request like those that were answered has failed, and was never made good. */
export function hasLostBatch(): boolean {
  return [...failed].some((address) => answeredPaths.has(pathOf(address)));
}

/** Weaker than `hasLostBatch`: what failed may have nothing to do with the table. */
export function hasFailedRequest(): boolean {
  return [...failed].some(isOwn);
}

export function hasFetched(): boolean {
  return answeredPaths.size > 0;
}

export function isErrorPage(): boolean {
  const [entry] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  return isFailure(entry?.responseStatus ?? 0);
}

function isFailure(status: number): boolean {
  return status >= SERVER_ERROR || REFUSALS.has(status);
}

function isOwn(address: string): boolean {
  return new URL(address).origin === location.origin;
}

/** Without the page's number, wherever that stands. */
function pathOf(address: string): string {
  const { origin, pathname } = new URL(address);
  return origin + pathname.replace(/\d+/g, "");
}
