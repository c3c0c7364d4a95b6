import { useEffect, useRef, useState } from "preact/hooks";
import type { Box } from "../../protocol.ts";
import { t } from "../../ui/i18n.ts";
import { ARROWS, between, type Point, placed, pointIn, type Size, SMALLEST } from "./boxes.ts";

const STEP = 10; // points for each press of an arrow key: about a line of text

/** Lets the user frame a table: by dragging, or by moving and sizing a box with the arrow keys. */
export function Drawing({ size, onEnd }: { size: Size; onEnd: (box: Box | null) => void }) {
  const { width, height } = size;
  const layer = useRef<HTMLDivElement>(null);
  const frame = useRef<HTMLDivElement>(null);
  const start = useRef<Point>(null);
  const [box, setBox] = useState(() =>
    between({ x: STEP, y: STEP }, { x: width - STEP, y: height / 3 }, size),
  );
  useEffect(() => layer.current?.focus({ preventScroll: true }), []);

  const pointOf = (event: MouseEvent) => pointIn(layer.current as HTMLElement, event, size);

  function onKeyDown(event: KeyboardEvent) {
    const arrow = ARROWS[event.key];
    if (arrow) {
      const step = { x: arrow.x * STEP, y: arrow.y * STEP };
      const moved = event.shiftKey ? { x: 0, y: 0 } : step;
      const first = { x: box.left + moved.x, y: box.top + moved.y };
      const next = between(first, { x: box.right + step.x, y: box.bottom + step.y }, size);
      if (isLargeEnough(next)) setBox(next);
      requestAnimationFrame(() => frame.current?.scrollIntoView({ block: "nearest" }));
    } else if (event.key === "Enter") onEnd(box);
    else if (event.key === "Escape") onEnd(null);
    else return;
    event.preventDefault();
  }

  return (
    <div
      ref={layer}
      class="drawing"
      role="application"
      aria-label={t("pdf_draw")}
      aria-describedby="drawing-help"
      // biome-ignore lint/a11y/noNoninteractiveTabindex: it takes the arrow keys.
      tabIndex={0}
      onKeyDown={onKeyDown}
      onPointerDown={(event) => {
        event.currentTarget.setPointerCapture(event.pointerId);
        start.current = pointOf(event);
      }}
      onPointerMove={(event) => {
        if (start.current) setBox(between(start.current, pointOf(event), size));
      }}
      onPointerUp={(event) => {
        const drawn = start.current && between(start.current, pointOf(event), size);
        start.current = null;
        if (drawn && isLargeEnough(drawn)) onEnd(drawn);
      }}
    >
      <div ref={frame} class="frame" style={placed(box, size)} />
      <span class="unseen" aria-live="polite">
        {t("pdf_frame", ...[box.left, box.top, box.right, box.bottom].map(Math.round))}
      </span>
    </div>
  );
}

function isLargeEnough({ left, top, right, bottom }: Box): boolean {
  return right - left >= SMALLEST && bottom - top >= SMALLEST;
}
