/** A page's picture at some zoom, and whatever is laid over it. */

import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { PagePicture } from "../../protocol.ts";
import { t } from "../../ui/i18n.ts";
import { report } from "../../ui/status.tsx";
import type { OpenDocument } from "../state/document.ts";
import type { Size } from "./boxes.ts";

/** At 1 the page is as wide as its pane. */
export const ZOOMS = [1, 1.5, 2, 3, 4];
/** Pictures come in multiples of this many pixels, so that a small change needs no new one. */
const PICTURE_STEP = 480;
/** How far a wheel or a pinch goes for one step of zoom: one notch of a mouse. */
const WHEEL_STEP = 50;
const ZOOM_KEYS: Record<string, number> = { "+": 1, "=": 1, "-": -1 };

interface Props {
  open: OpenDocument;
  page: number;
  zoom: number;
  onZoom: (steps: number) => void;
  children: (size: Size) => ComponentChildren;
}

export function Desk({ open, page, zoom, onZoom, children }: Props) {
  const desk = useRef<HTMLDivElement>(null);
  const [room, setRoom] = useState(0);
  const pixels = room * zoom * Math.max(devicePixelRatio, 1.5);
  const picture = usePicture(open, page, Math.ceil(pixels / PICTURE_STEP) * PICTURE_STEP);
  const wheeled = useRef(0);

  useLayoutEffect(() => {
    const element = desk.current as HTMLElement;
    const resizes = new ResizeObserver(() => setRoom((last) => element.offsetWidth || last));
    resizes.observe(element);
    return () => resizes.disconnect();
  }, []);

  // What the user was looking at stays in the middle.
  const lastZoom = useRef(zoom);
  const scrolled = { left: desk.current?.scrollLeft ?? 0, top: desk.current?.scrollTop ?? 0 };
  useLayoutEffect(() => {
    const element = desk.current as HTMLElement;
    const growth = zoom / lastZoom.current;
    lastZoom.current = zoom;
    if (growth === 1) return;
    const kept = (offset: number, length: number) => (offset + length / 2) * growth - length / 2;
    element.scrollTo(
      kept(scrolled.left, element.clientWidth),
      kept(scrolled.top, element.clientHeight),
    );
    element.querySelector(".shown")?.scrollIntoView({ block: "center", inline: "center" });
  });

  function onWheel(event: WheelEvent) {
    if (!event.ctrlKey && !event.metaKey) return;
    event.preventDefault();
    wheeled.current -= event.deltaY;
    if (Math.abs(wheeled.current) < WHEEL_STEP) return;
    onZoom(Math.sign(wheeled.current));
    wheeled.current = 0;
  }

  function onKeyDown({ key, ctrlKey, metaKey }: KeyboardEvent) {
    const steps = ZOOM_KEYS[key];
    if (steps && !ctrlKey && !metaKey) onZoom(steps);
  }

  return (
    // biome-ignore lint/a11y: it scrolls, so the keyboard must reach it.
    <div ref={desk} class="desk" tabIndex={0} onWheel={onWheel} onKeyDown={onKeyDown}>
      {picture && (
        <div style={`width:${zoom * 100}%`}>
          <div class="sheet" style={`aspect-ratio:${picture.width}/${picture.height}`}>
            <img src={picture.url} alt={t("pdf_page", page)} draggable={false} />
            {children(picture)}
          </div>
        </div>
      )}
    </div>
  );
}

/** The picture of this very page, or null until there is one. A sharper one may be on its way. */
function usePicture(open: OpenDocument, page: number, width: number): PagePicture | null {
  const [drawn, setDrawn] = useState<{ page: number; picture: PagePicture } | null>(null);
  useEffect(() => {
    if (!width) return;
    open.session.pagePicture(page, width).then((picture) => setDrawn({ page, picture }), report);
  }, [open, page, width]);
  return drawn?.page === page ? drawn.picture : null;
}
