/** A line over the page that is moved by dragging or with the arrow keys. */

import type { ComponentChildren, TargetedPointerEvent } from "preact";
import { useRef } from "preact/hooks";
import { ARROWS, type Point } from "./boxes.ts";

const LONG_STEP = 10; // points, with Shift: about a line of text

interface Props {
  label: string;
  class: string;
  /** The one along which it moves. */
  axis: keyof Point;
  at: number;
  least: number;
  most: number;
  style: string;
  pointOf: (event: MouseEvent) => Point;
  onMove: (to: number) => void;
  /** `atOnce` is false after a key, which others may follow. */
  onEnd: (atOnce: boolean) => void;
  onRemove?: () => void;
  children?: ComponentChildren;
}

export function Handle(props: Props) {
  const { axis, at, least, most, pointOf, onEnd, onRemove } = props;
  /** From the pointer to the line, so that it does not jump when it is taken. */
  const offset = useRef<number>(null);

  function moveTo(wanted: number) {
    const to = Math.max(least, Math.min(wanted, most));
    if (to !== at) props.onMove(to);
  }

  function onKeyDown(event: KeyboardEvent) {
    const step = ARROWS[event.key]?.[axis];
    if (step) {
      moveTo(at + step * (event.shiftKey ? LONG_STEP : 1));
      onEnd(false);
    } else if (event.key === "Enter") onEnd(true);
    else if (onRemove && (event.key === "Delete" || event.key === "Backspace")) onRemove();
    else return;
    event.preventDefault();
  }

  function onPointerDown(event: TargetedPointerEvent<HTMLElement>) {
    if (event.button !== 0 || event.target !== event.currentTarget) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    offset.current = at - pointOf(event)[axis];
  }

  return (
    <div
      class={`handle ${props.class} along-${axis}`}
      style={props.style}
      role="slider"
      tabIndex={0}
      title={props.label}
      aria-label={props.label}
      aria-orientation={axis === "x" ? "horizontal" : "vertical"}
      aria-valuenow={Math.round(at)}
      aria-valuemin={Math.floor(least)}
      aria-valuemax={Math.ceil(most)}
      onKeyDown={onKeyDown}
      onPointerDown={onPointerDown}
      onPointerMove={(event) => {
        if (offset.current !== null) moveTo(pointOf(event)[axis] + offset.current);
      }}
      onLostPointerCapture={() => {
        offset.current = null;
        onEnd(true);
      }}
    >
      {props.children}
    </div>
  );
}
