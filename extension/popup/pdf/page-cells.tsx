/** The open table's cells, laid over the page where they were read. */

import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { PageCell } from "../../protocol.ts";
import { t } from "../../ui/i18n.ts";
import { useStore } from "../../ui/store.ts";
import type { OpenTable } from "../state/table.ts";
import { ARROWS, neighbour, placed, type Size } from "./boxes.ts";

const NONE: PageCell[] = [];

export function PageCells({ table, page, size }: { table: OpenTable; page: number; size: Size }) {
  const { place, selected } = useStore(table);
  const cells = useCells(table, page);
  const mark = useRef<HTMLDivElement>(null);
  const shown = place?.page === page ? place : null;
  /** Ahead of `shown`, so that quick presses of a key each move on. */
  const latest = useRef(shown?.box);

  useLayoutEffect(() => {
    latest.current = shown?.box;
    mark.current?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }, [shown]);

  const boxes = useMemo(
    () =>
      cells.map((cell) => (
        // biome-ignore lint/a11y/noStaticElementInteractions: the layer around them takes the keys.
        <div
          key={cell}
          data-role={cell.role}
          style={placed(cell.box, size)}
          onPointerDown={() => table.select({ position: cell.position }, "page")}
          onDblClick={() => table.startEditing({ position: cell.position }, "page")}
        />
      )),
    [table, cells, size],
  );

  function choose(cell: PageCell | undefined) {
    if (!cell) return;
    latest.current = cell.box;
    void table.select({ position: cell.position }, "page");
  }

  function onKeyDown(event: KeyboardEvent) {
    const step = ARROWS[event.key];
    if (step) choose(latest.current ? neighbour(cells, latest.current, step) : cells[0]);
    else if ((event.key === "Enter" || event.key === "F2") && selected) {
      void table.startEditing({ position: selected.cell.position }, "page");
    } else return;
    event.preventDefault();
  }

  return (
    <div
      class="page-cells"
      role="application"
      aria-label={t("cell_onPage")}
      tabIndex={cells.length ? 0 : undefined}
      onFocus={({ currentTarget }) => {
        if (!shown && currentTarget.matches(":focus-visible")) choose(cells[0]);
      }}
      onKeyDown={onKeyDown}
    >
      {boxes}
      {shown && <div ref={mark} class="shown" style={placed(shown.box, size)} />}
      <span class="unseen" aria-live="polite">
        {selected?.by === "page" && selected.cell.text}
      </span>
    </div>
  );
}

function useCells(table: OpenTable, page: number): PageCell[] {
  const { view, busy } = table.state;
  const [found, setFound] = useState({ page, cells: NONE });
  useEffect(() => {
    if (!view || busy) return;
    // A failure here is the engine's, which the user hears of when asking something of it.
    table.session.pageCells(view.id, page).then((cells) => setFound({ page, cells }), console.warn);
  }, [table, view, busy, page]);
  return found.page === page ? found.cells : NONE;
}
