/** A PDF's page as a picture, with its tables outlined. */

import { useEffect, useState } from "preact/hooks";
import type { Box, Place, Region } from "../../protocol.ts";
import { Button, Switch } from "../../ui/controls.tsx";
import { t } from "../../ui/i18n.ts";
import { useStore } from "../../ui/store.ts";
import type { OpenDocument } from "../state/document.ts";
import { nameOf } from "../words.ts";
import { AreaEditor } from "./area-editor.tsx";
import { AreaTools } from "./area-tools.tsx";
import { areaOf, readAreas, regionOf, tableIn } from "./areas.ts";
import { placed, type Size } from "./boxes.ts";
import { Desk, ZOOMS } from "./desk.tsx";
import { Drawing } from "./drawing.tsx";
import { Joins } from "./joins.tsx";
import { PageCells } from "./page-cells.tsx";
import { PageChoice } from "./page-choice.tsx";

interface Props {
  open: OpenDocument;
  pageCount: number;
  hidden: boolean;
}

export function PagePane({ open, pageCount, hidden }: Props) {
  const { listing, table, pdf } = useStore(open);
  const [page, setPage] = useState(table?.entry.parts[0]?.page ?? 1);
  const [drawing, setDrawing] = useState(false);
  const [zoom, setZoom] = useState(1);
  const [wide, setWide] = useState(false);
  const [divider, setDivider] = useState<{ at: number } | null>(null);
  const regions = pdf.regions ?? [];
  const elsewhere = regions.filter((region) => region.page !== page);
  const areas = (table?.entry.parts ?? [])
    .filter((part) => part.page === page)
    .flatMap((part) => areaOf(part, regions) ?? []);

  useEffect(() => {
    const parts = table?.entry.parts ?? [];
    setPage((now) => (parts.some((part) => part.page === now) ? now : (parts[0]?.page ?? now)));
  }, [table]);

  useEffect(() => {
    let last: Place | null = null;
    function follow() {
      const place = table?.state.place ?? null;
      if (place && place !== last) setPage(place.page);
      last = place;
    }
    follow();
    return table?.subscribe(follow);
  }, [table]);

  function turnTo(wanted: number) {
    if (Number.isInteger(wanted)) setPage(Math.max(1, Math.min(wanted, pageCount)));
  }

  function endDrawing(box: Box | null) {
    setDrawing(false);
    document.getElementById("draw")?.focus();
    if (box) void readAreas(open, [{ page, box }], { page, box });
  }

  function zoomBy(steps: number) {
    setZoom((now) => ZOOMS[ZOOMS.indexOf(now) + steps] ?? now);
  }

  function forget(kept: Region[]) {
    void open.reread({ regions: kept }, (read) => areas[0] && tableIn(read, areas[0]));
  }

  return (
    <aside class={`side pages${wide ? " wide" : ""}`} aria-label={t("pdf_pane")} hidden={hidden}>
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
        <Button
          look="quiet"
          icon="minus"
          label={t("pdf_zoomOut")}
          idle={zoom === ZOOMS[0]}
          onClick={() => zoomBy(-1)}
        />
        <Button
          look="quiet"
          icon="plus"
          label={t("pdf_zoomIn")}
          idle={zoom === ZOOMS.at(-1)}
          onClick={() => zoomBy(1)}
        />
        <Button
          look="quiet"
          icon="widen"
          label={t("pdf_widen")}
          aria-pressed={wide}
          onClick={() => setWide(!wide)}
        />
        <Button id="draw" icon="draw" aria-pressed={drawing} onClick={() => setDrawing(!drawing)}>
          {t("pdf_draw")}
        </Button>
      </div>
      {drawing && <p id="drawing-help">{t("pdf_drawHelp")}</p>}
      <Desk open={open} page={page} zoom={zoom} onZoom={zoomBy}>
        {(size) => (
          <>
            <Outlines open={open} page={page} size={size} />
            {table && <PageCells key={table} table={table} page={page} size={size} />}
            {areas.map((area, at) => (
              <AreaEditor
                // biome-ignore lint/suspicious/noArrayIndexKey: it keeps the focus when its box moves.
                key={at}
                area={area}
                size={size}
                wanted={at === 0 ? divider : null}
                onChange={(changed) => readAreas(open, [regionOf(changed)], changed)}
              />
            ))}
            {drawing && <Drawing size={size} onEnd={endDrawing} />}
          </>
        )}
      </Desk>
      <div class="groups">
        {areas[0] && (
          <AreaTools
            open={open}
            area={areas[0]}
            pageCount={pageCount}
            onDivider={(at) => setDivider({ at })}
          />
        )}
        {regions.length > 0 && (
          <div class="buttons">
            {elsewhere.length < regions.length && (
              <Button icon="close" onClick={() => forget(elsewhere)}>
                {t("pdf_removeDrawn")}
              </Button>
            )}
            {elsewhere.length > 0 && (
              <Button icon="close" onClick={() => forget([])}>
                {t("pdf_removeAllDrawn")}
              </Button>
            )}
          </div>
        )}
        {listing && table && <Joins open={open} entry={table.entry} />}
        {listing?.pdf?.hasText && (
          <Switch
            label={t("pdf_ocr")}
            on={pdf.ocr ?? false}
            onChange={(ocr) => open.reread({ ocr, regions: [] })}
          />
        )}
        {pageCount > 1 && <PageChoice open={open} pageCount={pageCount} />}
      </div>
    </aside>
  );
}

function Outlines(props: { open: OpenDocument; page: number; size: Size }) {
  const { open, page, size } = props;
  const others = open.listed.filter((entry) => entry !== open.state.table?.entry);
  return others.flatMap((entry) =>
    entry.parts.map(
      (part) =>
        part.page === page &&
        part.box && (
          <button
            key={part.key}
            type="button"
            class="outline"
            style={placed(part.box, size)}
            aria-label={t("pdf_showTable", nameOf(entry))}
            onClick={() => open.choose(entry.id)}
          />
        ),
    ),
  );
}
