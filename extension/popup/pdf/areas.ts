/** The areas that the user gave to tables, and reading the PDF again with other ones. */

import type { Listing, Part, Region } from "../../protocol.ts";
import type { OpenDocument } from "../state/document.ts";
import { overlap } from "./boxes.ts";

/** Where one part of a table has its edges and dividers, by the user's word or as found. */
export interface Area extends Region {
  dividers: number[];
  /** The user put them, so they stay when an edge moves. */
  ownDividers: boolean;
  /** Its text runs up or down the page, so its dividers lie level. */
  onItsSide: boolean;
}

export function areaOf(part: Part, regions: Region[]): Area | null {
  const { page, box, onItsSide } = part;
  if (!page || !box) return null;
  const drawn = regions.find((each) => meet(each, { page, box }));
  const ownDividers = Boolean(drawn?.dividers?.length);
  const dividers = (ownDividers && drawn?.dividers) || part.dividers;
  return { page, box: drawn?.box ?? box, dividers, ownDividers, onItsSide };
}

export function regionOf({ page, box, dividers, ownDividers }: Area): Region {
  // With no divider at all the columns would be found again, so one column has one at the margin.
  return ownDividers ? { page, box, dividers: dividers.length ? dividers : [0] } : { page, box };
}

/** Each takes the place of those that it overlaps. The table in `shown` is then opened. */
export function readAreas(open: OpenDocument, areas: Region[], shown: Region): Promise<void> {
  const { regions = [], pages } = open.state.pdf;
  const others = regions.filter((each) => !areas.some((area) => meet(area, each)));
  const wanted = pages && [...new Set([...pages, ...areas.map(({ page }) => page)])];
  return open.reread(
    { regions: [...others, ...areas], pages: wanted?.sort((a, b) => a - b) },
    (listing) => tableIn(listing, shown),
  );
}

export function tableIn({ tables }: Listing, region: Region): string | undefined {
  return tables.find(({ parts }) =>
    parts.some(({ page, box }) => page && box && meet({ page, box }, region)),
  )?.id;
}

function meet(a: Region, b: Region): boolean {
  return a.page === b.page && overlap(a.box, b.box);
}
