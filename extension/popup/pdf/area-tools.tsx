import { useRef } from "preact/hooks";
import type { Place } from "../../protocol.ts";
import { Button } from "../../ui/controls.tsx";
import { t } from "../../ui/i18n.ts";
import { parseRanges, range } from "../../ui/ranges.ts";
import { announce } from "../../ui/status.tsx";
import type { OpenDocument } from "../state/document.ts";
import { type Area, readAreas, regionOf } from "./areas.ts";

interface Props {
  open: OpenDocument;
  area: Area;
  pageCount: number;
  onDivider: (at: number) => void;
}

/** Adds a divider without a pointer, and takes an area to other pages. */
export function AreaTools({ open, area, pageCount, onDivider }: Props) {
  const input = useRef<HTMLInputElement>(null);

  function applyToPages(event: Event) {
    event.preventDefault();
    const text = input.current?.value.trim();
    const pages = text
      ? parseRanges(text, pageCount)
      : (open.state.pdf.pages ?? range(1, pageCount));
    if (!pages) return announce(t("pdf_badPages", pageCount), "error");
    const region = regionOf({ ...area, ownDividers: true });
    void readAreas(
      open,
      pages.map((page) => ({ ...region, page })),
      region,
    );
  }

  return (
    <>
      <small>{t("area_help")}</small>
      <Button
        icon="plus"
        onClick={() => onDivider(placeForDivider(area, open.state.table?.state.place))}
      >
        {t("area_add")}
      </Button>
      {pageCount > 1 && (
        <form class="inline-form" onSubmit={applyToPages}>
          <label>
            {t("area_pages")}
            <input ref={input} type="text" placeholder={t("pdf_pagesExample")} />
          </label>
          <Button type="submit">{t("area_apply")}</Button>
        </form>
      )}
    </>
  );
}

/** The middle of the selected cell's column, or else of the widest. */
function placeForDivider({ page, box, dividers, onItsSide }: Area, selected?: Place | null) {
  const [from, to] = onItsSide ? (["top", "bottom"] as const) : (["left", "right"] as const);
  const inner = dividers.filter((at) => box[from] < at && at < box[to]);
  const columns = [box[from], ...inner]
    .map((start, index) => ({ start, end: inner[index] ?? box[to] }))
    .sort((a, b) => b.end - b.start - (a.end - a.start));
  const chosen = selected?.page === page ? (selected.box[from] + selected.box[to]) / 2 : -1;
  const column = columns.find(({ start, end }) => start < chosen && chosen < end) ?? columns[0];
  return column ? (column.start + column.end) / 2 : box[from];
}
