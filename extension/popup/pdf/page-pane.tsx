/** A PDF's page as a picture, with its tables outlined. */

import { useEffect, useState } from "preact/hooks";
import type { Box, Listing, PagePicture, Region } from "../../protocol.ts";
import { Button, Switch } from "../../ui/controls.tsx";
import { t } from "../../ui/i18n.ts";
import { report } from "../../ui/status.tsx";
import { useStore } from "../../ui/store.ts";
import type { OpenDocument } from "../state/document.ts";
import { nameOf } from "../words.ts";
import { overlap, placed } from "./boxes.ts";
import { Drawing } from "./drawing.tsx";
import { Joins } from "./joins.tsx";
import { PageCells } from "./page-cells.tsx";
import { PageChoice } from "./page-choice.tsx";

const PICTURE_WIDTH = 640; // in CSS pixels: the pane at its widest

interface Props {
  open: OpenDocument;
  pageCount: number;
  hidden: boolean;
}

export function PagePane({ open, pageCount, hidden }: Props) {
  const { listing, table, pdf } = useStore(open);
  const [page, setPage] = useState(table?.entry.parts[0]?.page ?? 1);
  const [drawing, setDrawing] = useState(false);
  const picture = usePicture(open, page);
  const regions = pdf.regions ?? [];

  useEffect(() => {
    const parts = table?.entry.parts ?? [];
    setPage((now) => (parts.some((part) => part.page === now) ? now : (parts[0]?.page ?? now)));
  }, [table]);

  useEffect(() => {
    let last = table?.state.place;
    return table?.subscribe(() => {
      const { place } = table.state;
      if (place && place !== last) setPage(place.page);
      last = place;
    });
  }, [table]);

  function turnTo(wanted: number) {
    if (Number.isInteger(wanted)) setPage(Math.max(1, Math.min(wanted, pageCount)));
  }

  function endDrawing(box: Box | null) {
    setDrawing(false);
    document.getElementById("draw")?.focus();
    if (!box) return;
    const region = { page, box };
    const others = regions.filter((each) => each.page !== page || !overlap(each.box, box));
    const pages = pdf.pages && [...new Set([...pdf.pages, page])].sort((a, b) => a - b);
    void open.read({ regions: [...others, region], pages }, (read) => tableIn(read, region));
  }

  return (
    <aside class="side pages" aria-label={t("pdf_pane")} hidden={hidden}>
      <div class="top">
        <Button
          look="quiet"
          icon="left"
          label={t("pdf_previous")}
          idle={page === 1}
          onClick={() => turnTo(page - 1)}
        />
        <input
          type="number"
          aria-label={t("pdf_pageNumber")}
          min={1}
          max={pageCount}
          value={page}
          onChange={(event) => turnTo(event.currentTarget.valueAsNumber)}
        />
        <span>/ {pageCount}</span>
        <Button
          look="quiet"
          icon="right"
          label={t("pdf_next")}
          idle={page === pageCount}
          onClick={() => turnTo(page + 1)}
        />
        <Button id="draw" icon="draw" aria-pressed={drawing} onClick={() => setDrawing(!drawing)}>
          {t("pdf_draw")}
        </Button>
      </div>
      {drawing && <p id="drawing-help">{t("pdf_drawHelp")}</p>}
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it. */}
      <div class="desk" tabIndex={0}>
        {picture && (
          <div class="sheet" style={`aspect-ratio:${picture.width}/${picture.height}`}>
            <img src={picture.url} alt={t("pdf_page", page)} />
            <Outlines open={open} page={page} picture={picture} />
            {table && <PageCells key={table} table={table} page={page} size={picture} />}
            {drawing && <Drawing size={picture} onEnd={endDrawing} />}
          </div>
        )}
      </div>
      <div class="groups">
        {regions.some((region) => region.page === page) && (
          <Button
            icon="close"
            onClick={() => open.read({ regions: regions.filter((each) => each.page !== page) })}
          >
            {t("pdf_removeDrawn")}
          </Button>
        )}
        {listing && table && <Joins open={open} entry={table.entry} />}
        {listing?.pdf?.hasText && (
          <Switch
            label={t("pdf_ocr")}
            on={pdf.ocr ?? false}
            onChange={(ocr) => open.read({ ocr, regions: [] })}
          />
        )}
        {pageCount > 1 && <PageChoice open={open} pageCount={pageCount} />}
      </div>
    </aside>
  );
}

function Outlines(props: { open: OpenDocument; page: number; picture: PagePicture }) {
  const { open, page, picture } = props;
  return open.listed.flatMap((entry) =>
    entry.parts.map(
      (part) =>
        part.page === page &&
        part.box && (
          <button
            key={part.key}
            type="button"
            class="outline"
            style={placed(part.box, picture)}
            aria-label={t("pdf_showTable", nameOf(entry))}
            aria-pressed={entry === open.state.table?.entry}
            onClick={() => open.choose(entry.id)}
          />
        ),
    ),
  );
}

/** The picture of this very page, or null while it is being drawn. */
function usePicture(open: OpenDocument, page: number): PagePicture | null {
  const [drawn, setDrawn] = useState<{ page: number; picture: PagePicture } | null>(null);
  useEffect(() => {
    open.session
      .pagePicture(page, Math.round(PICTURE_WIDTH * Math.max(devicePixelRatio, 1.5)))
      .then((picture) => setDrawn({ page, picture }), report);
  }, [open, page]);
  return drawn?.page === page ? drawn.picture : null;
}

function tableIn({ tables }: Listing, { page, box }: Region): string | undefined {
  return tables.find(({ parts }) =>
    parts.some((part) => part.page === page && part.box && overlap(part.box, box)),
  )?.id;
}
