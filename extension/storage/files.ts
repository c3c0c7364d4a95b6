import { t } from "../ui/i18n.ts";

/** A file's text. One that is too large or not UTF-8 is refused, rather than read wrongly. */
export async function readText(file: File, mostMegabytes: number): Promise<string> {
  if (file.size > mostMegabytes * 1e6) {
    throw new Error(t("storage_tooLarge", file.name, mostMegabytes));
  }
  const bytes = await file.arrayBuffer();
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    throw new Error(t("storage_notUtf8", file.name));
  }
}

/** Downloads a small text file that the view itself holds. The browser makes the name safe. */
export function downloadText(name: string, text: string): void {
  const link = document.createElement("a");
  link.download = name;
  link.href = `data:application/octet-stream,${encodeURIComponent(text)}`;
  link.click();
}
