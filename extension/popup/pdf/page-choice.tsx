import { useRef } from "preact/hooks";
import { Button } from "../../ui/controls.tsx";
import { t } from "../../ui/i18n.ts";
import { formatRanges, parseRanges } from "../../ui/ranges.ts";
import { announce } from "../../ui/status.tsx";
import type { OpenDocument } from "../state/document.ts";

/** Reads the PDF again, only on the pages that the user names. */
export function PageChoice({ open, pageCount }: { open: OpenDocument; pageCount: number }) {
  const input = useRef<HTMLInputElement>(null);

  function onSubmit(event: Event) {
    event.preventDefault();
    const text = input.current?.value.trim();
    const pages = text ? parseRanges(text, pageCount) : undefined;
    if (pages === null) announce(t("pdf_badPages", pageCount), "error");
    else void open.reread({ pages });
  }

  return (
    <form class="inline-form" onSubmit={onSubmit}>
      <label>
        {t("pdf_choosePages")}
        <input
          key={open.state.pdf.pages}
          ref={input}
          type="text"
          defaultValue={formatRanges(open.state.pdf.pages ?? [])}
          placeholder={t("pdf_pagesExample")}
        />
      </label>
      <Button type="submit">{t("pdf_readPages")}</Button>
    </form>
  );
}
