/** Line icons on a grid of 16. They decorate: the control beside one carries the words. */

const RING = "M8 1.75a6.25 6.25 0 1 0 0 12.5a6.25 6.25 0 0 0 0-12.5";
const PATHS = {
  adjust: "M2 4.5h6.5M12 4.5h2M2 11.5h2M7.5 11.5H14M10.25 2.5v4M5.75 9.5v4",
  alert: "M8 2.2 1.6 13.3h12.8zM8 6.5v3M8 11.4v.1",
  check: "m3 8.5 3.2 3.2L13 4.5",
  close: "m4 4 8 8M12 4l-8 8",
  copy: "M5.5 5.5h8v8h-8zM10.5 3.2v-.7h-8v8h.7",
  down: "m4.5 6.5 3.5 3.5 3.5-3.5",
  download: "M8 2.5v7.5M5 7.2l3 3 3-3M3 13.25h10",
  draw: "M2.5 5V2.5H5M11 2.5h2.5V5M13.5 11v2.5H11M5 13.5H2.5V11M8 6v4M6 8h4",
  expand: "M9.5 2.5h4v4M13.5 2.5 8.5 7.5M11.5 9.5v4h-9v-9h4",
  file: "M3.5 1.75h5.5l3.5 3.5v9h-9zM9 1.75v3.5h3.5",
  info: `${RING}M8 7.5V11M8 5.1v.1`,
  left: "M9.75 4 5.75 8l4 4",
  lock: "M3.5 7h9v6.5h-9zM5.5 7V5a2.5 2.5 0 0 1 5 0v2",
  memory: "M4 2.25h8v11.5l-4-3-4 3z",
  minus: "M3.5 8h9",
  options: "M8 1.75l5.4 3.1v6.3L8 14.25l-5.4-3.1v-6.3zM8 6a2 2 0 1 0 0 4a2 2 0 0 0 0-4",
  pick: "m7 7 2.6 7 1.2-3.2L14 9.6zM4.5 11.5h-2v-9h9v2",
  plus: "M3.5 8h9M8 3.5v9",
  right: "m6.25 4 4 4-4 4",
  rows: "M2.5 3h11v3.5h-11zM2.5 9.5h11V13h-11z",
  table: "M2 3h12v10H2zM2 6.5h12M6.5 6.5V13",
  transpose: "M3 6h10l-2.5-2.5M13 10H3l2.5 2.5",
  undo: "M5.5 3 2.5 6l3 3M2.5 6h7.25a3.5 3.5 0 0 1 0 7H7",
  up: "m4.5 9.5 3.5-3.5 3.5 3.5",
  widen: "M2 8h12M4.5 5.5 2 8l2.5 2.5M11.5 5.5 14 8l-2.5 2.5",
};

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }) {
  return (
    <svg class="icon" viewBox="0 0 16 16" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}

export function Brand() {
  return (
    <span class="brand">
      <img src="../icons/48.png" alt="" width="20" height="20" />
      Headrow
    </span>
  );
}
