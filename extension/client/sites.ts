/** The optional permission for one site. */

export function isAllowed(origin: string): Promise<boolean> {
  return chrome.permissions.contains({ origins: [patternOf(origin)] });
}

export function askToAllow(origin: string): Promise<boolean> {
  return chrome.permissions.request({ origins: [patternOf(origin)] });
}

/** Without the port, which Firefox does not accept in a pattern. */
function patternOf(origin: string): string {
  const { protocol, hostname } = new URL(origin);
  return `${protocol}//${hostname}/*`;
}
