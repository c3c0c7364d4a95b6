/** Steps through the cells that may be misread, each one's pixels beside the field that edits it. */

import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { CellView, DoubtfulCell, PagePicture, Place, TableView } from "../../protocol.ts";
import { Button } from "../../ui/controls.tsx";
import { said, t } from "../../ui/i18n.ts";
import { report } from "../../ui/status.tsx";
import { Notice } from "../notices.tsx";
import type { OpenTable } from "../state/table.ts";

const PICTURE_WIDTH = 1600; // in pixels: an A4 page at about 200 dpi
const AROUND_CELL = 2; // points

/** Of the page that was last asked for. */
const pictures = new WeakMap<OpenTable, { page: number; picture: Promise<PagePicture> }>();

interface Props {
  table: OpenTable;
  view: TableView;
}

export function ReviewNotice({ table, view }: Props) {
  const [first] = view.doubtfulCells;
  const warning = view.warnings.find(({ key }) => key.startsWith("recognitionCheck"));
  if (!first || !warning) return null;
  return (
    <Notice tone="warning" text={said(warning)}>
      <Button onClick={() => table.startEditing({ position: first.position })}>
        {t("review_start")}
      </Button>
    </Notice>
  );
}

/** Its child is the bar that edits the cell. */
export function Review(props: Props & { cell: CellView; children: ComponentChildren }) {
  const { table, view, cell, children } = props;
  if (!view.recognised || !cell.place) return <>{children}</>;
  const all = view.doubtfulCells;
  const order = ({ position: { row, column } }: DoubtfulCell) =>
    row - cell.position.row || column - cell.position.column;
  const own = all.find((each) => order(each) === 0);
  const others = all.filter((each) => each !== own);
  const next = others.find((each) => order(each) > 0) ?? others[0];
  const previous = others.findLast((each) => order(each) < 0) ?? others.at(-1);

  function go(to: DoubtfulCell | undefined) {
    if (to) void table.startEditing({ position: to.position });
  }

  function confirm() {
    table.edit(cell, cell.text);
    go(next);
  }

  /** The bar has by now kept what was typed. */
  function onKeyDown({ key, defaultPrevented, target }: KeyboardEvent) {
    if (!own || key !== "Enter" || !defaultPrevented) return;
    if ((target as HTMLTextAreaElement).value.trim() === cell.text) confirm();
    else go(next);
  }

  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it hears the Enter of the field inside it.
    <div class="review" onKeyDown={onKeyDown}>
      <div class="pair">
        <Pixels table={table} place={cell.place} />
        {children}
      </div>
      {all.length > 0 && (
        <div class="steps">
          <p aria-live="polite">
            {own
              ? `${t("review_count", all.indexOf(own) + 1, all.length)} ${said(own.reason)}`
              : t("review_left", all.length)}
          </p>
          {own && (
            <Button icon="check" onClick={confirm}>
              {t("review_confirm")}
            </Button>
          )}
          <Button
            look="quiet"
            icon="left"
            label={t("review_previous")}
            idle={!previous}
            onClick={() => go(previous)}
          />
          <Button
            look="quiet"
            icon="right"
            label={t("review_next")}
            idle={!next}
            onClick={() => go(next)}
          />
        </div>
      )}
    </div>
  );
}

function Pixels({ table, place: { page, box } }: { table: OpenTable; place: Place }) {
  const [drawn, setDrawn] = useState<{ page: number; picture: PagePicture } | null>(null);
  useEffect(() => {
    if (pictures.get(table)?.page !== page) {
      pictures.set(table, { page, picture: table.session.pagePicture(page, PICTURE_WIDTH) });
    }
    pictures.get(table)?.picture.then((picture) => setDrawn({ page, picture }), report);
  }, [table, page]);
  const width = box.right - box.left + 2 * AROUND_CELL;
  const height = box.bottom - box.top + 2 * AROUND_CELL;
  return (
    <svg
      class="pixels"
      role="img"
      aria-label={t("review_pixels")}
      viewBox={`${box.left - AROUND_CELL} ${box.top - AROUND_CELL} ${width} ${height}`}
      style={`--width:${width};aspect-ratio:${width}/${height}`}
    >
      {drawn?.page === page && (
        <image href={drawn.picture.url} width={drawn.picture.width} height={drawn.picture.height} />
      )}
    </svg>
  );
}
