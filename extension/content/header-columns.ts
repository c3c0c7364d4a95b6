/** Some grids number their cells by column, but their headers only among those that are drawn. */

import { TABLE_SELECTOR } from "./tables.ts";
import { ancestorsOf } from "./tree.ts";

/** Pixels. A header and its cells may differ by a border. */
const ALIGNED = 2;
/** Enough for a few rows of all the columns that a grid draws. */
const COMPARED_CELLS = 100;

/** The `aria-colindex` of the cells that scroll sideways with a header, right under it. */
export function columnUnder(header: Element): number | undefined {
  const around = ancestorsOf(header);
  const grid = around.find((box) => box.ariaColCount && box.matches(TABLE_SELECTOR));
  if (!grid) return undefined;
  const scrolled = scrolledIn(grid, header);
  if (!scrolled) return undefined;
  const { left, right } = header.getBoundingClientRect();
  const cells = [...grid.querySelectorAll("[aria-colindex]:is(td, [role=gridcell], [role=cell])")];
  const columns = cells.slice(0, COMPARED_CELLS).flatMap((cell) => {
    const box = cell.getBoundingClientRect();
    const isUnder = Math.abs(box.left - left) <= ALIGNED && Math.abs(box.right - right) <= ALIGNED;
    return isUnder && scrolledIn(grid, cell) === scrolled ? Number(cell.ariaColIndex) : [];
  });
  // A pinned column may lie right over another.
  return columns.includes(Number(header.ariaColIndex)) ? undefined : columns[0];
}

function scrolledIn(grid: Element, cell: Element): number {
  const around = ancestorsOf(cell);
  return around.slice(0, around.indexOf(grid) + 1).find((box) => box.scrollLeft)?.scrollLeft ?? 0;
}
