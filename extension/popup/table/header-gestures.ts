import type { HTMLAttributes } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Slot } from "../../protocol.ts";
import { range } from "../../ui/ranges.ts";

/**
 * Choosing header rows as one selects files: a click takes one, a drag or Shift takes a range,
 * and Ctrl or Command adds or removes one. Shift with an arrow key makes a range too.
 */
export function useHeaderGestures(header: number[], choose: (rows: number[]) => void) {
  const [drag, setDrag] = useState<{ from: number; to: number } | null>(null);
  const pressed = useRef<number>(null);
  const anchor = useRef<number>(null); // the fixed end of a range

  useEffect(() => {
    const release = () => {
      pressed.current = null;
      setDrag(null);
    };
    addEventListener("pointerup", release);
    return () => removeEventListener("pointerup", release);
  }, []);

  function chooseRange(from: number, to: number) {
    anchor.current = from;
    choose(range(from, to));
  }

  function onClick(row: number, { shiftKey, ctrlKey, metaKey }: MouseEvent) {
    if (ctrlKey || metaKey) {
      choose(header.includes(row) ? header.filter((each) => each !== row) : [...header, row]);
    } else if (shiftKey) {
      const [top = row, bottom = row] = [header[0], header.at(-1)];
      const last = anchor.current;
      chooseRange(last !== null && header.includes(last) ? last : row < top ? bottom : top, row);
    } else {
      chooseRange(row, row);
    }
  }

  return {
    isDragged: (row: number) => drag !== null && (row - drag.from) * (row - drag.to) <= 0,

    onRow: (row: number): HTMLAttributes<HTMLDivElement> => ({
      onClick: (event) => onClick(row, event),
      onPointerDown: ({ button }) => {
        pressed.current = button === 0 ? row : null;
      },
      onPointerEnter: () => {
        if (pressed.current !== null) setDrag({ from: pressed.current, to: row });
      },
      onPointerUp: () => {
        if (pressed.current !== null && pressed.current !== row) chooseRange(pressed.current, row);
      },
    }),

    onMove(from: Slot, to: Slot, { shiftKey, key }: KeyboardEvent) {
      if (!shiftKey || (key !== "ArrowUp" && key !== "ArrowDown")) anchor.current = null;
      else chooseRange(anchor.current ?? from.row, to.row);
    },
  };
}
