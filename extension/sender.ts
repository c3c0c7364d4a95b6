/** A content script runs in a page's process, so only the extension's own pages give orders. */
export function isOwnPage(sender: chrome.runtime.MessageSender | undefined): boolean {
  return sender?.url?.startsWith(chrome.runtime.getURL("")) ?? false;
}
