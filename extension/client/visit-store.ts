/** What is kept in memory until the browser closes: it outlasts views, and never reaches the disk. */

/** A private window shares the extension's storage with the others, but has its own Web Storage. */
const inOwnStorage = chrome.extension.inIncognitoContext;

export async function getKept<Value>(key: string): Promise<Value | null> {
  if (inOwnStorage) return JSON.parse(localStorage.getItem(key) ?? "null");
  return (await chrome.storage.session.get<Record<string, Value>>(key))[key] ?? null;
}

export async function setKept(key: string, value: unknown): Promise<void> {
  if (inOwnStorage) localStorage.setItem(key, JSON.stringify(value));
  else await chrome.storage.session.set({ [key]: value });
}
