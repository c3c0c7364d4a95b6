/** Downloads a small text file that the view itself holds. The browser makes the name safe. */
export function downloadText(name: string, text: string): void {
  const link = document.createElement("a");
  link.download = name;
  link.href = `data:application/octet-stream,${encodeURIComponent(text)}`;
  link.click();
}
