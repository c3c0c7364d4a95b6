/** A table's edges and column dividers on the page, each of which can be moved. */

import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Box } from "../../protocol.ts";
import { t } from "../../ui/i18n.ts";
import { Icon } from "../../ui/icon.tsx";
import type { Area } from "./areas.ts";
import { placed, pointIn, type Size, SMALLEST } from "./boxes.ts";
import { Handle } from "./handle.tsx";

const SIDES = ["top", "left", "right", "bottom"] as const;
const NARROWEST = 2; // points between two dividers
const PAUSE = 500; // milliseconds after a key, before the page is read again

interface Props {
  area: Area;
  size: Size;
  /** A divider to add. A new object asks again. */
  wanted: { at: number } | null;
  onChange: (area: Area) => Promise<void>;
}

export function AreaEditor({ area, size, wanted, onChange }: Props) {
  const layer = useRef<HTMLDivElement>(null);
  const [draft, setDraft] = useState<Area | null>(null);
  const unread = useRef<Area>(null);
  const pause = useRef<number>(undefined);
  const toFocus = useRef<number>(null);
  const [hovered, setHovered] = useState<number | null>(null);
  const shown = draft ?? area;
  const { box, onItsSide } = shown;
  const axis = onItsSide ? "y" : "x";
  const [start, end] = onItsSide ? [box.top, box.bottom] : [box.left, box.right];
  const dividers = shown.dividers.filter((at) => start < at && at < end);
  const pointOf = (event: MouseEvent) => pointIn(layer.current as HTMLElement, event, size);

  function change(fields: Partial<Area>) {
    unread.current = { ...shown, ...fields };
    setDraft(unread.current);
  }

  async function read() {
    const changed = unread.current;
    if (!changed) return;
    unread.current = null;
    await onChange(changed);
    setDraft((now) => (now === changed ? null : now));
  }

  function onEnd(atOnce: boolean) {
    clearTimeout(pause.current);
    if (atOnce) void read();
    else pause.current = setTimeout(read, PAUSE);
  }

  function setDividers(places: number[], focused: number) {
    toFocus.current = Math.min(focused, places.length - 1);
    change({ dividers: places, ownDividers: true });
    onEnd(true);
  }

  function add(at: number) {
    const before = dividers.filter((each) => each < at).length;
    setDividers(dividers.toSpliced(before, 0, at), before);
  }

  const answered = useRef(wanted);
  useEffect(() => {
    if (wanted && wanted !== answered.current) add(wanted.at);
    answered.current = wanted;
  });

  useLayoutEffect(() => {
    if (toFocus.current === null) return;
    const handles = [...(layer.current?.querySelectorAll<HTMLElement>(".handle") ?? [])];
    handles[SIDES.length + toFocus.current]?.focus();
    toFocus.current = null;
  });

  const across = (at: number): Box =>
    onItsSide ? { ...box, top: at, bottom: at } : { ...box, left: at, right: at };
  const rail = onItsSide ? { ...box, right: box.left } : { ...box, bottom: box.top };
  return (
    <div ref={layer} class="area">
      {/* biome-ignore lint/a11y: the button “Add a divider” does the same by keyboard. */}
      <div
        class={`rail along-${axis}`}
        style={placed(rail, size)}
        title={t("area_addHere")}
        onPointerMove={(event) => setHovered(pointOf(event)[axis])}
        onPointerLeave={() => setHovered(null)}
        onClick={(event) => add(pointOf(event)[axis])}
      />
      {hovered !== null && <div class="coming" style={placed(across(hovered), size)} />}
      {SIDES.map((side) => (
        <Handle
          key={side}
          label={t(`area_${side}`)}
          class="edge"
          at={box[side]}
          {...reachOf(side, box, size)}
          pointOf={pointOf}
          onMove={(to) => change({ box: { ...box, [side]: to } })}
          onEnd={onEnd}
        />
      ))}
      {dividers.map((at, index) => {
        const remove = () => setDividers(dividers.toSpliced(index, 1), index);
        return (
          <Handle
            // biome-ignore lint/suspicious/noArrayIndexKey: it is the same one wherever it is moved.
            key={index}
            label={t("area_divider", index + 1)}
            class="divider"
            axis={axis}
            at={at}
            least={(dividers[index - 1] ?? start) + NARROWEST}
            most={(dividers[index + 1] ?? end) - NARROWEST}
            style={placed(across(at), size)}
            pointOf={pointOf}
            onMove={(to) => change({ dividers: dividers.with(index, to), ownDividers: true })}
            onEnd={onEnd}
            onRemove={remove}
          >
            {/* biome-ignore lint/a11y: the Delete key does the same. */}
            <span class="remove" title={t("area_remove")} onClick={remove}>
              <Icon name="close" />
            </span>
          </Handle>
        );
      })}
    </div>
  );
}

/** Where an edge is drawn, and how far it can go. */
function reachOf(side: keyof Box, box: Box, size: Size) {
  const { left, top, right, bottom } = box;
  const reaches = {
    left: ["x", 0, right - SMALLEST, { right: left }],
    right: ["x", left + SMALLEST, size.width, { left: right }],
    top: ["y", 0, bottom - SMALLEST, { bottom: top }],
    bottom: ["y", top + SMALLEST, size.height, { top: bottom }],
  } as const;
  const [axis, least, most, flattened] = reaches[side];
  return { axis, least, most, style: placed({ ...box, ...flattened }, size) };
}
